"""Numbers the different values of a column, which are merged as a category's words are."""

from dataclasses import dataclass

import numpy as np
import polars as pl

from kmeans_gui.core.arrays import Indices
from kmeans_gui.table import numbers, words
from kmeans_gui.table.table import Table


@dataclass(frozen=True, eq=False)
class Keys:
    codes: Indices  # for each row: the place of its value, or -1 for a gap
    values: pl.Series  # in order of first appearance, and each in its commonest spelling


def keys_of(table: Table, position: int) -> Keys:
    column, cells = table.columns[position], table.grid.cells.to_series(position)
    if column.values is not None and not column.strays and not column.identifier:
        cells = pl.Series(column.values, nan_to_null=True)  # an ID's digits may not fit a float
    elif not (cells.dtype.is_numeric() or cells.dtype.is_temporal()):
        return _of_text(table.text(position), table.options.missing)
    codes, values = numbered(cells.fill_nan(None) if cells.dtype.is_float() else cells)
    return Keys(codes, numbers.whole_if_possible(values) if values.dtype.is_float() else values)


def numbered(cells: pl.Series) -> tuple[Indices, pl.Series]:
    """Each cell's place among the different ones, or -1 for null, and those."""
    different = cells.unique(maintain_order=True).drop_nulls()
    if not len(different):
        return np.full(len(cells), -1), different
    places = pl.int_range(len(different), eager=True)
    return cells.replace_strict(different, places, default=-1).to_numpy(), different


def _of_text(cells: pl.Series, missing: tuple[str, ...]) -> Keys:
    written, different = numbered(cells)
    spellings = different.str.replace_all(r"\s+", " ").str.strip_chars()
    merged, _ = numbered(words.keys(spellings).set(words.is_gap(different, missing), None))
    counts = np.bincount(written + 1, minlength=len(different) + 1)[1:]
    order = np.lexsort((-counts, merged))
    commonest = order[np.flatnonzero(np.diff(merged[order], prepend=-1))]
    return Keys(np.append(merged, -1)[written], spellings.gather(commonest))
