"""Turns a grid of cells into a table: numbers, names, and the columns that start ticked."""

from collections.abc import Generator, Sequence
from dataclasses import replace

import numpy as np
import polars as pl

from kmeans_gui.core import threads
from kmeans_gui.core.arrays import Floats
from kmeans_gui.core.message import Message, Problem
from kmeans_gui.files import marks, numbers
from kmeans_gui.files.columns import judge
from kmeans_gui.files.gaps import gappiest
from kmeans_gui.files.layout import excerpt
from kmeans_gui.files.table import Column, Grid, Options, Source, Table
from kmeans_gui.files.trimming import drop_clutter, find_totals


def interpret(
    source: Source, options: Options, grid: Grid, trim: bool = True
) -> Generator[float, None, Table]:
    """Yields the share done. Without `trim` every row is data, as in a saved table."""
    if trim and grid.cells.height:
        grid = drop_clutter(grid)
    if not grid.cells.height:
        raise Problem("It has no rows of data.")
    names = dict(zip(grid.cells.columns, unique_names(grid.headers), strict=True))
    text = grid.cells.select(pl.col(pl.String))
    decided = marks.decide(text, names, grid.found.separator, options.decimal, grid.known_decimal)

    values: dict[str, Floats] = {}
    for span in threads.spans(grid.cells.width, max(4_000_000 // grid.cells.height, threads.count)):
        batch = grid.cells[:, span].get_columns()
        parsed = threads.parallel(lambda c: _numbers(c, decided, options.missing), batch)
        values |= {c.name: v for c, v in zip(batch, parsed, strict=True) if v is not None}
        yield 0.4 + 0.5 * span.stop / grid.cells.width

    if trim and (totals := find_totals(grid.cells, values)):
        note = Message(
            "{n} {n:row/rows} of totals {n:is/are} left out, starting “{text}”.",
            n=len(totals),
            text=excerpt(grid.cells.row(totals[0])),
        )
        keep = ~np.isin(np.arange(grid.cells.height), totals)
        grid = replace(grid, cells=grid.cells.filter(keep), notes=(*grid.notes, note))
        values = {key: column[keep] for key, column in values.items()}

    def describe(cells: pl.Series) -> tuple[Column, list[Message]]:
        before = names.get(str(int(cells.name) - 1), "")
        return _describe(names[cells.name], before, cells, values.get(cells.name), options.missing)

    described = threads.parallel(describe, grid.cells.get_columns())
    columns = [column for column, _ in described]
    if grid.row_names:
        columns[0] = replace(columns[0], reason=Message("row names"), identifier=True)
    ticked = _tick(columns)
    notes = (*grid.notes, *decided.notes, *(note for _, notes in described for note in notes))
    grid = replace(grid, found=replace(grid.found, decimal=decided.usual))
    return Table(source, options, grid, tuple(columns), ticked, notes, decided.ambiguous)


def unique_names(headers: Sequence[str]) -> list[str]:
    names: dict[str, None] = {}
    for position, header in enumerate(headers, 1):
        name = base = " ".join(header.split()) or f"Column {position}"
        copy = 1
        while name in names:
            copy += 1
            name = f"{base} ({copy})"
        names[name] = None
    return list(names)


def _numbers(cells: pl.Series, decided: marks.Marks, codes: tuple[str, ...]) -> Floats | None:
    mark = decided.by_column.get(cells.name)
    if mark is not None:
        values = numbers.parse(cells, mark).to_numpy()
    elif cells.dtype.is_numeric():
        values = cells.cast(pl.Float64).to_numpy()
        values = np.where(np.isinf(values), np.nan, values)
    else:
        return None
    if codes:
        typed = pl.Series(codes)
        as_numbers = numbers.parse(typed, mark or ".").fill_null(numbers.parse(typed, "."))
        values = np.where(np.isin(values, as_numbers.to_numpy()), np.nan, values)
    return values


def _describe(
    name: str, before: str, cells: pl.Series, values: Floats | None, codes: tuple[str, ...]
) -> tuple[Column, list[Message]]:
    if values is not None:
        gaps = np.flatnonzero(np.isnan(values))
        strays = _strays(cells, gaps, codes)
        if len(values) - len(gaps) > len(strays):
            column = judge(name, before, cells, values, len(strays))
            return column, [] if column.identifier else _notes(name, cells, strays, values)
    empty = len(cells) if values is not None and not strays else cells.null_count()
    if empty == len(cells):
        reason = Message("empty")
    else:
        reason = Message("a date") if cells.dtype.is_temporal() else Message("text")
    return Column(name, None, empty, reason), []


def _strays(cells: pl.Series, gaps: np.ndarray, codes: tuple[str, ...]) -> list[int]:
    """The rows whose cells are neither numbers nor a way to write a gap."""
    if cells.dtype != pl.String or len(gaps) == cells.null_count():
        return []
    unread = cells.gather(gaps).str.strip_chars()
    known = pl.select(numbers.is_missing(pl.lit(unread))).to_series() | unread.is_in(codes)
    if codes:
        known |= numbers.is_number(unread)
    return list(gaps[~known.fill_null(True).to_numpy()])


def _notes(name: str, cells: pl.Series, strays: list[int], values: Floats) -> list[Message]:
    notes = []
    if strays:
        notes.append(
            Message(
                "In {name}, {n:,} {n:cell is not a number/cells are not numbers} and "
                "{n:counts as a gap/count as gaps}, starting with “{text}” in row {row:,}.",
                name=name,
                n=len(strays),
                text=excerpt([cells[int(strays[0])]]),
                row=strays[0] + 1,
            )
        )
    if cells.dtype == pl.String and (units := numbers.mixed_units(cells, values)):
        notes.append(
            Message(
                "{name} mixes units, as in {cells}. The numbers are read as they are written.",
                name=name,
                cells=units,
            )
        )
    return notes


def _tick(columns: list[Column]) -> tuple[int, ...]:
    """The columns to start with. Those that would cost over half the rows are given a reason."""
    numeric = [i for i, column in enumerate(columns) if column.values is not None]
    ticked = [i for i in numeric if columns[i].reason is None]
    for position in gappiest(columns, ticked, share=0.5):
        columns[position] = replace(columns[position], reason=Message("too many gaps"))
        ticked.remove(position)
    if not ticked:
        ticked = [i for i in numeric if not columns[i].identifier] or numeric
        ticked = sorted(set(ticked) - set(gappiest(columns, ticked, share=0.999)))
    return tuple(ticked)
