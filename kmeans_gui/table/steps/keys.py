"""Numbers the different values of a column, which are merged as a category's words are."""

from dataclasses import dataclass
from typing import cast

import numpy as np
import polars as pl

from kmeans_gui.core.arrays import Indices
from kmeans_gui.table import numbers, words
from kmeans_gui.table.pieces import in_pieces
from kmeans_gui.table.table import Table


@dataclass(frozen=True, eq=False)
class Keys:
    codes: Indices  # for each row: the place of its value, or -1 for a gap
    values: pl.Series  # in order of first appearance, and each in its commonest spelling


def keys_of(table: Table, position: int) -> Keys:
    column, cells = table.columns[position], table.grid.cells.to_series(position)
    if column.values is not None and not column.strays and not table.has_codes(position):
        cells = pl.Series(column.values, nan_to_null=True)
    elif not (cells.dtype.is_numeric() or cells.dtype.is_temporal()):
        return _of_text(table.text(position), table.options.missing)
    cells = numbers.whole_if_possible(cells.fill_nan(None)) if cells.dtype.is_float() else cells
    codes, values = numbered(cells)
    return Keys(codes, values)


def numbered(cells: pl.Series) -> tuple[Indices, pl.Series]:
    """Each cell's place among the different ones, or -1 for null, and those."""
    if cells.dtype == pl.String:  # this hashes each cell only once
        codes = in_pieces(
            cells, pl.first().cast(pl.Categorical(pl.Categories.random())).to_physical()
        )
    elif (span := _span_of_whole_numbers(cells)) is not None and span < 4 * len(cells):
        codes = cells.to_physical() - cells.to_physical().min()
    else:
        codes = cells.rank("dense")
    places, firsts = by_first_appearance(codes.cast(pl.Int64).fill_null(-1).to_numpy())
    return places, cells.gather(firsts)


def by_first_appearance(codes: Indices) -> tuple[Indices, Indices]:
    """The codes numbered afresh from 0, but for -1, and the first row with each."""
    if codes.max(initial=0) > 4 * len(codes):
        codes = np.where(codes < 0, -1, np.unique(codes, return_inverse=True)[1])
    firsts = np.full(codes.max(initial=0) + 2, len(codes))  # the last is for -1
    np.minimum.at(firsts, codes, np.arange(len(codes)))
    order = np.argsort(firsts[:-1])[: np.count_nonzero(firsts[:-1] < len(codes))]
    places = np.full(len(firsts), -1)
    places[order] = np.arange(len(order))
    return places[codes], firsts[order]


def _span_of_whole_numbers(cells: pl.Series) -> int | None:
    if cells.dtype not in (pl.Int64, pl.Date) or not cells.count():
        return None
    return int(cast(int, cells.to_physical().max()) - cast(int, cells.to_physical().min()))


def _of_text(cells: pl.Series, missing: tuple[str, ...]) -> Keys:
    written, different = numbered(cells)
    spellings = different.str.replace_all(r"\s+", " ").str.strip_chars()
    merged, _ = numbered(words.keys(spellings).set(words.is_gap(different, missing), None))
    counts = np.bincount(written + 1, minlength=len(different) + 1)[1:]
    order = np.lexsort((-counts, merged))
    commonest = order[np.flatnonzero(np.diff(merged[order], prepend=-1))]
    return Keys(np.append(merged, -1)[written], spellings.gather(commonest))
