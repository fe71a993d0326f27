"""Filters, searches and sorts the rows of a sheet."""

from dataclasses import dataclass

import numpy as np
import polars as pl

from kmeans_gui.core import threads
from kmeans_gui.core.arrays import Indices
from kmeans_gui.table.exports import Sheet
from kmeans_gui.table.features import Features
from kmeans_gui.table.result import Run

ALL, SKIPPED = -1, -2


@dataclass(frozen=True, eq=False)
class Query:
    only: Indices | int | None = ALL  # some rows, a cluster, ALL or SKIPPED
    text: str = ""
    sort: int = -1  # a column of the sheet
    descending: bool = False


def run_query(sheet: Sheet, features: Features | None, run: Run | None, query: Query) -> Indices:
    keep = np.ones(len(sheet), bool)
    if isinstance(query.only, np.ndarray):
        keep = np.isin(np.arange(len(sheet)), query.only, kind="table")
    elif query.only == SKIPPED and features:
        keep[features.rows] = False
    elif query.only != ALL and run:
        keep = run.table_labels() == query.only
    if query.text:
        pattern = f"(?i){pl.escape_regex(query.text)}"
        texts = [*sheet.cells[: len(sheet.originals)], *sheet.cells[len(sheet.originals) + 2 :]]
        found = threads.parallel(lambda cells: cells.cast(pl.String).str.contains(pattern), texts)
        keep &= np.any([hits.fill_null(False).to_numpy() for hits in found], axis=0)
    rows = np.flatnonzero(keep)
    if not 0 <= query.sort < len(sheet.cells):
        return rows
    key = sheet.cells[query.sort]
    if (
        query.sort < len(sheet.originals)
        and (values := sheet.originals[query.sort].values) is not None
    ):
        key = pl.Series(values, nan_to_null=True)
    elif key.dtype in (pl.String, pl.Categorical):
        key = key.cast(pl.String).str.to_lowercase()
    order = key.gather(rows).arg_sort(descending=query.descending, nulls_last=True)
    return rows.take(order.to_numpy())
