"""Filters, searches and sorts the rows of a sheet."""

from dataclasses import dataclass

import numpy as np
import polars as pl

from kmeans_gui.core import threads
from kmeans_gui.core.arrays import Flags, Indices
from kmeans_gui.findings.sheets import Sheet


@dataclass(frozen=True, eq=False)
class Query:
    among: Flags | None = None  # the rows to consider, if not all
    text: str = ""
    sort: int | None = None  # a column of the sheet
    descending: bool = False


def run_query(sheet: Sheet, query: Query) -> Indices:
    keep = np.ones(len(sheet), bool) if query.among is None else query.among
    if query.text:
        keep = keep & _contains(sheet, query.text)
    rows = np.flatnonzero(keep)
    if query.sort is None or query.sort >= len(sheet.cells):
        return rows
    key = _sort_key(sheet, query.sort).gather(rows)
    return rows.take(key.arg_sort(descending=query.descending, nulls_last=True).to_numpy())


def _contains(sheet: Sheet, text: str) -> Flags:
    """Looks in the user's own cells and the clusters' names, but not in the numbers we added."""
    own = len(sheet.originals)
    searched = [*sheet.cells[:own], *(c for c in sheet.cells[own:] if c.dtype == pl.String)]
    pattern = f"(?i){pl.escape_regex(text)}"
    found = threads.parallel(lambda cells: cells.cast(pl.String).str.contains(pattern), searched)
    hits: Flags = np.any([column.fill_null(False).to_numpy() for column in found], axis=0)
    return hits


def _sort_key(sheet: Sheet, position: int) -> pl.Series:
    cells = sheet.cells[position]
    values = sheet.originals[position].values if position < len(sheet.originals) else None
    if values is not None:
        return pl.Series(values, nan_to_null=True)
    is_text = cells.dtype in (pl.String, pl.Categorical)
    return cells.cast(pl.String).str.to_lowercase() if is_text else cells
