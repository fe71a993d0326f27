"""Turns a grid of cells into a table: numbers, names, and the columns that start ticked."""

from collections.abc import Generator
from dataclasses import replace

import numpy as np
import polars as pl

from kmeans_gui.core import threads
from kmeans_gui.core.arrays import Floats
from kmeans_gui.files import limits
from kmeans_gui.files.detect.decimal_marks import Marks, decide
from kmeans_gui.files.detect.kinds import excerpt
from kmeans_gui.files.detect.roles import identity, is_earlier_result, missing_code
from kmeans_gui.files.detect.trimming import drop_empty_columns, trim
from kmeans_gui.table import numbers
from kmeans_gui.table.gaps import gappiest
from kmeans_gui.table.parsing import Parsing, read_columns
from kmeans_gui.table.table import Column, Grid, Options, Source, Table, mixes_units, unique_names
from kmeans_gui.text.message import Problem
from kmeans_gui.text.notes import Note


def interpret(
    source: Source, options: Options, grid: Grid, like: Marks | None = None
) -> Generator[float, None, Table]:
    """Yields the share done. Where the cells leave a doubt, the decimal marks are `like` these."""
    grid = drop_empty_columns(grid)
    _require_rows(grid)
    marks = decide(grid, unique_names(grid.headers), options.decimal, like)
    return _interpret(source, options, grid, marks, trimmed=False)


def reinterpret(
    source: Source, options: Options, grid: Grid, settled: Marks
) -> Generator[float, None, Table]:
    """For a grid that was trimmed before, and may have lost the cells that `settled` its marks."""
    marks = decide(grid, unique_names(grid.headers), options.decimal, settled)
    if options.decimal is None:
        marks = replace(settled, by_name={**marks.by_name, **settled.by_name})
    return (yield from _interpret(source, options, grid, marks, trimmed=True))


def _interpret(
    source: Source, options: Options, grid: Grid, marks: Marks, trimmed: bool
) -> Generator[float, None, Table]:
    names = unique_names(grid.headers)
    parsings = {
        cells.name: Parsing(marks.by_name.get(name, marks.usual), options.missing)
        for name, cells in zip(names, grid.cells, strict=True)
        if cells.dtype.is_numeric() or (cells.dtype == pl.String and name in marks.by_name)
    }
    read = yield from read_columns([(grid.cells[key], how) for key, how in parsings.items()])
    values = {key: found for key, (found, _) in zip(parsings, read, strict=True)}
    units = {key: found for key, (_, found) in zip(parsings, read, strict=True)}
    del read  # or trimming would hold the values twice
    if not trimmed:
        grid, values = trim(grid, values)
        _require_rows(grid)

    def describe(cells: pl.Series) -> tuple[Column, list[Note]]:
        key, position = cells.name, int(cells.name)
        column = Column(
            names[position], values.get(key), 0, parsings.get(key), units=units.get(key, {})
        )
        is_index = not position and not grid.headers[0].strip() and any(grid.headers)
        before = names[position - 1] if position else ""
        return _describe(column, cells, before, is_index, options.missing)

    described = threads.parallel(
        describe, grid.cells.get_columns(), alone=grid.cells.height < 20_000
    )
    columns = [column for column, _ in described]
    if grid.row_names:
        columns[0] = replace(columns[0], reason=Note("row_names"), identifier=True)
    ticked = _tick(columns)
    notes = (*grid.notes, *marks.notes, *(note for _, notes in described for note in notes))
    grid = replace(grid, found=replace(grid.found, decimal=marks.usual))
    return Table(source, options, grid, tuple(columns), ticked, notes, marks.ambiguous)


def _require_rows(grid: Grid) -> None:
    if not grid.cells.height:
        raise Problem("It has no rows of data.")
    limits.check(grid.cells.height)


def _describe(
    column: Column, cells: pl.Series, before: str, is_index: bool, codes: tuple[str, ...]
) -> tuple[Column, list[Note]]:
    """Completes a column that so far has its name, and its values if it may be one of numbers."""
    name, values, empty = column.name, column.values, cells.null_count()
    if values is not None:
        gaps = np.flatnonzero(np.isnan(values))
        strays = _strays(cells, gaps, codes)
        empty = empty if strays else len(gaps)
        if len(values) - len(gaps) > len(strays):
            present = np.delete(values, gaps) if len(gaps) else values
            column = replace(column, gaps=len(gaps), strays=len(strays))
            if is_earlier_result(name, before):
                return replace(column, reason=Note("earlier_result")), []
            if reason := identity(name, is_index, cells, present):
                return replace(column, reason=reason, identifier=True), []
            return _measurement(column, present), _notes(column, cells, strays)
    if empty == len(cells):
        return Column(name, None, empty, reason=Note("empty")), []
    reason = Note("date") if cells.dtype.is_temporal() else Note("text")
    return Column(name, None, empty, reason=reason), []


def _measurement(column: Column, present: Floats) -> Column:
    low, high = present.min(), present.max()
    if low == high:
        return replace(column, reason=Note("constant"))
    if len(present) < column.gaps:
        return replace(column, reason=Note("mostly_empty"))
    code = missing_code(present, low) or missing_code(present, high)
    return replace(column, code=code)


def _strays(cells: pl.Series, gaps: np.ndarray, codes: tuple[str, ...]) -> list[int]:
    """The rows whose cells are neither numbers nor a way to write a gap."""
    if cells.dtype != pl.String or len(gaps) == cells.null_count():
        return []
    unread = cells.gather(gaps).str.strip_chars()
    known = pl.select(numbers.is_missing(pl.lit(unread))).to_series() | unread.is_in(codes)
    if codes:
        known |= numbers.is_number(unread)
    return list(gaps[~known.fill_null(True).to_numpy()])


def _notes(column: Column, cells: pl.Series, strays: list[int]) -> list[Note]:
    notes = []
    if strays:
        notes.append(
            Note(
                "stray_words",
                name=column.name,
                n=len(strays),
                text=excerpt([cells[int(strays[0])]]),
                row=strays[0] + 1,
            )
        )
    if mixes_units(column.units):
        notes.append(
            Note(
                "mixed_units",
                name=column.name,
                cells=list(column.units.values()),
            )
        )
    return notes


def _tick(columns: list[Column]) -> tuple[int, ...]:
    """The columns to start with. Those that would cost over half the rows are given a reason."""
    numeric = [i for i, column in enumerate(columns) if column.values is not None]
    ticked = [i for i in numeric if columns[i].reason is None]
    for position in gappiest(columns, ticked, share=0.5):
        columns[position] = replace(columns[position], reason=Note("too_many_gaps"))
        ticked.remove(position)
    if not ticked:
        ticked = [i for i in numeric if not columns[i].identifier] or numeric
        ticked = sorted(set(ticked) - set(gappiest(columns, ticked, share=0.999)))
    return tuple(ticked)
