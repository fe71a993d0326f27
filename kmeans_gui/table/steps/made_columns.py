"""Describes a column that a step has made. Its cells have a type, so there is nothing to guess."""

from collections.abc import Sequence

import numpy as np
import polars as pl

from kmeans_gui.table import numbers
from kmeans_gui.table.parsing import Parsing
from kmeans_gui.table.pieces import in_pieces
from kmeans_gui.table.table import MOST_WORDS, Column, Grid, Table, unique_names
from kmeans_gui.text.notes import Note

DIGITS = 13  # that are kept of a sum or a formula's value, so that 0.1 + 0.2 is 0.3
_PLAIN = Parsing()


def figures(values: np.ndarray | pl.Series) -> pl.Series:
    """With null for anything that is no finite number."""
    cells = pl.Series(values, dtype=pl.Float64)
    if not (is_finite := cells.is_finite()).all():
        cells = cells.set(~is_finite.fill_null(True), None)
    whole = numbers.whole_if_possible(cells)
    return (
        whole if whole.dtype.is_integer() else in_pieces(cells, pl.first().round_sig_figs(DIGITS))
    )


def column_of(name: str, cells: pl.Series) -> Column:
    gaps = cells.null_count()
    if gaps == len(cells):
        return Column(name, None, gaps, reason=Note("empty"))
    if cells.dtype.is_numeric():
        values = _PLAIN.read(cells).values
        reason = Note("constant") if np.nanmin(values) == np.nanmax(values) else None
        return Column(name, values, gaps, _PLAIN, reason, treat="number")
    if cells.dtype.is_temporal():
        return Column(name, None, gaps, reason=Note("date"), treat="days")
    if cells.n_unique() > MOST_WORDS:
        return Column(name, None, gaps, reason=Note("text"))
    return Column(name, None, gaps, reason=Note("category"), treat="category")


def grid_like(table: Table, headers: Sequence[str], cells: Sequence[pl.Series]) -> Grid:
    """Of other rows, which are exported with the source's separator and decimal mark."""
    grid = Grid.of(unique_names(headers), cells)
    return Grid(grid.headers, grid.cells, table.grid.found, notes=table.grid.notes)
