"""Turns a grid of cells into a table: numbers, names, and the columns that start ticked."""

import itertools
from collections.abc import Generator, Sequence
from dataclasses import replace

import numpy as np
import polars as pl

from kmeans_gui.core import threads
from kmeans_gui.core.arrays import Floats
from kmeans_gui.files import limits
from kmeans_gui.files.detect import codes
from kmeans_gui.files.detect.decimal_marks import Marks, decide
from kmeans_gui.files.detect.kinds import excerpt
from kmeans_gui.files.detect.names import is_amount, is_identifier
from kmeans_gui.files.detect.roles import judge_numbers
from kmeans_gui.files.detect.scales import find_scales
from kmeans_gui.files.detect.texts import clock_unit, few_words, judge_text
from kmeans_gui.files.detect.ticks import choose_ticks
from kmeans_gui.files.detect.trimming import drop_empty_columns, trim
from kmeans_gui.table import numbers, words
from kmeans_gui.table.coordinates import table_of_coordinates
from kmeans_gui.table.parsing import Parsing, read_columns
from kmeans_gui.table.questions import codes_in
from kmeans_gui.table.table import (
    Answers,
    Column,
    Grid,
    Options,
    Source,
    Table,
    mixes_units,
    unique_names,
)
from kmeans_gui.text.message import Problem
from kmeans_gui.text.notes import Note


def interpret(
    source: Source, options: Options, grid: Grid, like: Marks | None = None
) -> Generator[float, None, Table]:
    """Yields the share done. Where the cells leave a doubt, the decimal marks are `like` these."""
    if grid.is_coordinates:
        return table_of_coordinates(source, options, grid)
    grid = drop_empty_columns(grid)
    _require_rows(grid)
    marks = decide(grid, unique_names(grid.headers), options.decimal, like)
    return (yield from _interpret(source, options, grid, marks, trimmed=False))


def reinterpret(
    source: Source, options: Options, grid: Grid, settled: Marks
) -> Generator[float, None, Table]:
    """For a grid that was trimmed before, and may have lost the cells that `settled` its marks."""
    if grid.is_coordinates:
        return table_of_coordinates(source, options, grid)
    marks = decide(grid, unique_names(grid.headers), options.decimal, settled)
    if options.decimal is None:
        marks = replace(settled, by_name={**marks.by_name, **settled.by_name})
    return (yield from _interpret(source, options, grid, marks, trimmed=True))


def _interpret(
    source: Source, options: Options, grid: Grid, marks: Marks, trimmed: bool
) -> Generator[float, None, Table]:
    names = unique_names(grid.headers)
    parsings = {}
    for name, cells in zip(names, grid.cells, strict=True):
        clock = clock_unit(cells) if cells.dtype in (pl.String, pl.Time) else None
        if (
            clock
            or cells.dtype.is_numeric()
            or (cells.dtype == pl.String and name in marks.by_name)
        ):
            mark = marks.by_name.get(name, marks.usual)
            parsings[cells.name] = Parsing(mark, options.missing, flags=options.flags, clock=clock)
    read = yield from read_columns([(grid.cells[key], how) for key, how in parsings.items()])
    values = {key: parsed.values for key, parsed in zip(parsings, read, strict=True)}
    units = {key: parsed.units for key, parsed in zip(parsings, read, strict=True)}
    flagged = {int(key): p.flagged for key, p in zip(parsings, read, strict=True) if p.flagged}
    del read  # or trimming would hold the values twice
    grid, values, doubts = trim(grid, values, options, trimmed)
    _require_rows(grid)
    found_codes = _find_codes(values, names, units, options)

    def describe(cells: pl.Series) -> tuple[Column, dict[str, int], list[Note]]:
        key = cells.name
        position = int(cells.name)
        column = Column(
            names[position], values.get(key), 0, parsings.get(key), units=units.get(key, {})
        )
        is_index = not position and not grid.headers[0].strip() and any(grid.headers)
        return _describe(
            column, cells, is_index, options, found_codes[key].certain if key in values else ()
        )

    described = threads.parallel(
        describe, grid.cells.get_columns(), alone=grid.cells.height < 20_000
    )
    columns, counts, remarks = map(list, zip(*described, strict=True))
    worded = {i: list(map(words.key, counted)) for i, counted in enumerate(counts) if counted}
    for position, answers in find_scales(worded).items():
        columns[position] = _as_scale(
            columns[position], answers, counts[position], grid.cells.height
        )
        remarks[position] = []  # its words are no strays
    if grid.row_names:
        columns[0] = replace(columns[0], reason=Note("row_names"), identifier=True)
    judged, ticked = choose_ticks(grid, _with_shared_date_order(columns))
    remarks += [_flag_notes(judged, flagged), _code_notes(judged)]
    remarks.append(_clock_notes(judged))
    doubts += [
        *marks.doubts,
        *_date_doubts(judged, grid, options),
        *_code_doubts(judged, found_codes),
    ]
    notes = (*grid.notes, *marks.notes, *itertools.chain(*remarks))
    grid = replace(grid, found=replace(grid.found, decimal=marks.usual))
    return Table(source, options, grid, judged, ticked, notes, tuple(doubts))


def _require_rows(grid: Grid) -> None:
    if not grid.cells.height:
        raise Problem("It has no rows of data.")
    limits.check(grid.cells.height)


def _describe(
    column: Column,
    cells: pl.Series,
    is_index: bool,
    options: Options,
    found_codes: tuple[float, ...],
) -> tuple[Column, dict[str, int], list[Note]]:
    """Completes a column that so far has its name, and its values if it may be one of numbers.

    Also gives the counts of its words, if it has a few, and notes.
    """
    if column.values is not None:
        gaps = np.flatnonzero(np.isnan(column.values))
        strays = _strays(cells, gaps, options.missing)
        if len(cells) - len(gaps) > len(strays):
            if (
                strays
                and column.parsing
                and (tight := _with_tight_flags(column.parsing, cells, strays))
            ):
                again = replace(column, parsing=tight, values=tight.read(cells).values)
                return _describe(again, cells, is_index, options, found_codes)
            present = np.delete(column.values, gaps) if len(gaps) else column.values
            column = replace(column, gaps=len(gaps), strays=len(strays))
            if found_codes:
                column, present = _without_codes(column, present, found_codes)
            if not len(present):
                return replace(column, values=None, reason=Note("empty")), {}, []
            column = judge_numbers(column, cells, present, is_index)
            counts = few_words(cells, options.missing) if strays else {}
            return column, counts, [] if column.identifier else _notes(column, cells, strays)
        if not strays:
            return Column(column.name, None, len(cells), reason=Note("empty")), {}, []
    counts = few_words(cells, options.missing)
    return judge_text(column.name, cells, counts), counts, []


def _with_tight_flags(parsing: Parsing, cells: pl.Series, strays: list[int]) -> Parsing | None:
    """If that makes numbers of some strays. Without plain numbers beside it, `3b` is a name."""
    tight = replace(parsing, tight_flags=True)
    is_new = parsing.flags and not parsing.tight_flags
    return tight if is_new and not np.isnan(tight.read(cells.gather(strays)).values).all() else None


def _find_codes(
    values: dict[str, Floats], names: list[str], units: dict[str, dict[str, str]], options: Options
) -> dict[str, codes.Codes]:
    """For each column of numbers. The user's word is certain, and ends any doubt."""

    def suspects(key: str) -> list[codes.Suspects]:
        name = names[int(key)]
        if not options.detect_codes or name in options.keep_codes or is_identifier(name):
            return []
        return codes.suspects(values[key], bool(units[key]) or is_amount(name))

    def answered(key: str, found: codes.Codes) -> codes.Codes:
        yes, no = (codes_in(keys, names[int(key)]) for keys in (options.yes, options.no))
        certain, likely = (tuple(v for v in own if v not in yes + no) for own in found)
        return codes.Codes(certain + yes, likely)

    found = codes.settle(threads.parallel(suspects, list(values), alone=len(values) > 1000))
    return dict(zip(values, map(answered, values, found), strict=True))


def _code_doubts(columns: Sequence[Column], found: dict[str, codes.Codes]) -> list[Note]:
    counts: dict[float, dict[str, int]] = {}
    for key, own in found.items():
        column = columns[int(key)]
        for code in own.likely if column.values is not None and column.treat == "number" else ():
            counts.setdefault(code, {})[column.name] = int(np.count_nonzero(column.values == code))
    return [
        Note("doubt_code", code=numbers.write(code), names=list(own), n=sum(own.values()))
        for code, own in counts.items()
    ]


def _date_doubts(columns: Sequence[Column], grid: Grid, options: Options) -> list[Note]:
    unclear = {
        column.name: cells.drop_nulls()[0]
        for column, cells in zip(columns, grid.cells, strict=True)
        if column.treat == "days" and column.values is None and cells.dtype == pl.String
        if not (column.date_order or options.date_order)
    }
    cell = next(iter(unclear.values()), None)
    return [Note("doubt_dates", names=list(unclear), cell=excerpt([cell]))] if unclear else []


def _clock_notes(columns: Sequence[Column]) -> list[Note]:
    units = {column.name: column.parsing.clock for column in columns if column.parsing}
    named = {unit: [name for name in units if units[name] == unit] for unit in ("hours", "minutes")}
    return [Note(f"clock_{unit}", names=names) for unit, names in named.items() if names]


def _without_codes(
    column: Column, present: Floats, found: tuple[float, ...]
) -> tuple[Column, Floats]:
    assert column.values is not None and column.parsing is not None
    present = present[~np.isin(present, found)]
    return replace(
        column,
        values=np.where(np.isin(column.values, found), np.nan, column.values),
        gaps=len(column.values) - len(present),
        parsing=replace(column.parsing, numbers=found),
    ), present


def _as_scale(column: Column, answers: Answers, counts: dict[str, int], rows: int) -> Column:
    known = dict(answers)
    answered = sum(count for word, count in counts.items() if words.key(word) in known)
    reason = Note("mostly_empty") if 2 * answered < rows else None
    return replace(column, treat="ordered", answers=answers, gaps=rows - answered, reason=reason)


def _with_shared_date_order(columns: list[Column]) -> list[Column]:
    """Dates that could be read either way are read as the table's others are."""
    orders = {column.date_order for column in columns} - {None, "ymd"}
    if len(orders) != 1:
        return columns
    (order,) = orders
    return [
        replace(column, date_order=column.date_order or order) if column.treat == "days" else column
        for column in columns
    ]


def _flag_notes(columns: Sequence[Column], flagged: dict[int, str]) -> list[Note]:
    cells = {columns[at].name: cell for at, cell in flagged.items() if columns[at].parsing}
    return [Note("flags", names=list(cells), cell=next(iter(cells.values())))] if cells else []


def _code_notes(columns: Sequence[Column]) -> list[Note]:
    holders: dict[float, list[str]] = {}
    for column in columns:
        for code in column.found_codes:
            holders.setdefault(code, []).append(column.name)
    return [Note("code_is_gap", code=f"{code:g}", names=names) for code, names in holders.items()]


def _strays(cells: pl.Series, gaps: np.ndarray, missing: tuple[str, ...]) -> list[int]:
    """The rows whose cells are neither numbers nor a way to write a gap."""
    if cells.dtype != pl.String or len(gaps) == cells.null_count():
        return []
    unread = cells.gather(gaps).str.strip_chars()
    known = pl.select(numbers.is_missing(pl.lit(unread))).to_series() | unread.is_in(missing)
    if missing:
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
