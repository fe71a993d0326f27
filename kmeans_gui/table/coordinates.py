"""Tables of bare coordinates: an exercise, a drawing or a picture. Nothing is guessed of them."""

from dataclasses import replace

import numpy as np
import polars as pl

from kmeans_gui.table import photo
from kmeans_gui.table.parsing import Parsing
from kmeans_gui.table.table import Column, Grid, Options, Source, Table
from kmeans_gui.text.notes import Note


def table_of_coordinates(source: Source, options: Options, grid: Grid) -> Table:
    parsing = Parsing(codes=options.missing)

    def column(name: str, cells: pl.Series) -> Column:
        if cells.dtype == pl.String:
            return Column(name, None, cells.null_count(), reason=Note("row_names"), identifier=True)
        values = parsing.read(cells).values
        gaps = int(np.count_nonzero(np.isnan(values)))
        reason = Note("pixel_counts") if grid.photo and int(cells.name) == photo.COUNTS else None
        return Column(
            name, values if gaps < len(values) else None, gaps, parsing, reason, treat="number"
        )

    columns = tuple(map(column, grid.headers, grid.cells))
    ticked = tuple(position for position, each in enumerate(columns) if each.reason is None)
    grid = replace(grid, found=replace(grid.found, decimal=grid.found.decimal or "."))
    return Table(source, options, grid, columns, ticked, grid.notes)


def blank_table(name: str) -> Table:
    """To draw on. A table has at least one row, so this has an empty one."""
    grid = Grid.of(("x", "y"), [pl.Series([None], dtype=pl.Float64)] * 2)
    grid = replace(grid, is_coordinates=True, is_typed=True)
    return table_of_coordinates(Source(name, is_edited=True), Options(), grid)


def is_blank(table: Table) -> bool:
    return len(table) == 1 and all(column.gaps for column in table.columns)
