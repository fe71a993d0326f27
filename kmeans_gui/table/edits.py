"""Changes to a small table by hand. Each gives a new table, and no file is touched."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeAlias

import numpy as np
import polars as pl

from kmeans_gui.core.arrays import Indices
from kmeans_gui.table import mixed_cells, numbers, times
from kmeans_gui.table.coordinates import is_blank
from kmeans_gui.table.steps.step import SameRows
from kmeans_gui.table.table import Column, Table
from kmeans_gui.text.message import Problem

Cell: TypeAlias = float | str | None
MOST_ROWS, MOST_CELLS = 5000, 60_000


@dataclass(frozen=True, eq=False)
class Edit:
    table: Table
    origins: Sequence[int | None]  # each row's place in the table before, unless it is new


def can_edit(table: Table) -> bool:
    """Not rows that a step has made, since the step would make them again."""
    is_small = len(table) <= MOST_ROWS and len(table) * len(table.columns) <= MOST_CELLS
    return is_small and table.grid.photo is None and table.same_rows[0].before is None


def changing(table: Table, row: int, cells: Mapping[int, Cell]) -> Edit:
    """`cells` are by position. In a column of numbers, text is read as the others were."""
    return _edit(table, range(len(table)), {row: cells})


def adding(table: Table, rows: Sequence[Mapping[int, Cell]]) -> Edit:
    kept = range(0 if is_blank(table) else len(table))
    edit = _edit(table, [*kept, *[None] * len(rows)], dict(enumerate(rows, len(kept))))
    if not can_edit(edit.table):
        raise Problem("The table would be too large to edit.")
    return edit


def removing(table: Table, rows: Indices) -> Edit:
    """Without all of its rows, a table has one that is empty."""
    return _edit(table, np.delete(np.arange(len(table)), rows).tolist() or [None], {})


def _edit(
    table: Table, origins: Sequence[int | None], changes: Mapping[int, Mapping[int, Cell]]
) -> Edit:
    """Changes the cells that the table's rows come from, and takes its steps again."""
    first, *later = table.same_rows
    for position in {position for row in changes.values() for position in row}:
        if position >= len(first.columns):
            raise Problem("{name} is calculated by a formula.", name=table.columns[position].name)
    edited = _with_changes(first, origins, changes)
    for step in (stage.steps[-1] for stage in later):
        assert isinstance(step, SameRows)
        edited = step.take(edited)
    return Edit(edited, origins)


def _with_changes(
    table: Table, origins: Sequence[int | None], changes: Mapping[int, Mapping[int, Cell]]
) -> Table:
    taken = pl.Series(origins, dtype=pl.Int64)
    grid = table.grid
    cells, own = ({c.name: c.gather(taken) for c in frame} for frame in (grid.cells, grid.own))
    for position in {position for row in changes.values() for position in row}:
        column = table.columns[position]
        key = str(position)
        new = {at: _read(column, row[position]) for at, row in changes.items() if position in row}
        cells[key] = _with_values(column, cells[key], new)
        if key in own:
            own[key] = _with_values(column, own[key], new)
    return replace(
        table,
        source=replace(table.source, is_from_file=False, is_edited=True),
        grid=replace(grid, cells=pl.DataFrame(cells), own=pl.DataFrame(own)),
        columns=tuple(map(_recounted, table.columns, cells.values())),
    )


def _read(column: Column, cell: Cell) -> Cell:
    if not isinstance(cell, str):
        return cell
    if not cell.strip():
        return None
    if column.parsing is None or column.treat == "ordered":
        return cell.strip()
    if (unit := column.parsing.clock) and times.read(pl.Series([cell]), unit)[0] is not None:
        return cell.strip()
    for mark in (column.parsing.mark, ".", ","):
        if (value := numbers.parse(pl.Series([cell]), mark)[0]) is not None:
            return float(value)
    raise Problem("“{cell}” is no value of {name}.", cell=cell, name=column.name)


def _with_values(column: Column, cells: pl.Series, new: dict[int, Cell]) -> pl.Series:
    rows, values = list(new), list(new.values())
    if cells.dtype == pl.String:
        mark = column.parsing.mark if column.parsing else "."
        unit = column.parsing.clock if column.parsing else None
        write = partial(times.write, unit=unit) if unit else partial(numbers.write, mark=mark)
        texts = [write(v) if isinstance(v, float) else v for v in values]
        return cells.scatter(rows, pl.Series(texts, dtype=pl.String))
    if cells.dtype == mixed_cells.DTYPE:
        places = pl.Series(range(len(cells))).scatter(
            rows, range(len(cells), len(cells) + len(new))
        )
        return pl.concat([cells, mixed_cells.pack(values).alias(cells.name)]).gather(places)
    if not cells.dtype.is_numeric() or any(isinstance(value, str) for value in values):
        raise Problem("The cells of {name} are of a type that cannot be edited.", name=column.name)
    figures = numbers.whole_if_possible(pl.Series(values, dtype=pl.Float64))
    kind = pl.Int64 if cells.dtype.is_integer() and figures.dtype.is_integer() else pl.Float64
    return cells.cast(kind).scatter(rows, figures.cast(kind))


def _recounted(column: Column, cells: pl.Series) -> Column:
    if column.parsing is None:
        return replace(column, gaps=cells.null_count())
    values = column.parsing.read(cells).values
    gaps = int(np.count_nonzero(np.isnan(values)))
    return replace(column, values=values if gaps < len(values) else None, gaps=gaps)
