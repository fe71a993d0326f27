"""Reads a file of new rows as the fitted ones were read, unless its own cells say otherwise."""

import contextlib
from collections.abc import Generator, Mapping
from dataclasses import replace

import numpy as np
import polars as pl

from kmeans_gui.encoding.coders import Coder
from kmeans_gui.files.detect.decimal_marks import Marks
from kmeans_gui.files.read.decoding import is_unicode
from kmeans_gui.files.read.reading import read
from kmeans_gui.files.read.reshaping import take, with_appended
from kmeans_gui.results.new_rows import check_sizes, is_before_steps, lacking_inputs
from kmeans_gui.results.result import Result
from kmeans_gui.table.steps.append import Append
from kmeans_gui.table.table import Column, Options, Source, Table
from kmeans_gui.text.message import Problem


def read_like(
    fitted: Result, source: Source, given: Options, matches: Mapping[str, str] | None = None
) -> Generator[float, None, Table]:
    """The first reading that has every fitted column after its steps, or else the one with most.

    What is `given` holds in every reading. `matches` has the new names of some columns.
    """
    earlier = fitted.table.stages[0]
    by_name = {c.name: c.parsing.mark for c in earlier.columns if c.parsing and not earlier.steps}
    marks = Marks(by_name, earlier.grid.found.decimal or ".") if _shows_its_mark(earlier) else None
    best: Table | None = None
    most, refusal = -1, None
    for options in _ways(earlier, given):
        if best and _has_layout(best.stages[0], options):
            continue
        try:
            table = yield from _read_in_its_encoding(source, options, marks, earlier)
            table = _with_steps(fitted, table, matches or {})
        except Problem as problem:
            refusal = refusal if isinstance(refusal, _StepProblem) else problem
            continue
        found = sum(_can_read(coder, table) for coder in fitted.encoder.coders)
        if found == len(fitted.encoder.coders):
            return table
        if found > most and not isinstance(refusal, _StepProblem):
            best, most = table, found
    if best is None:
        raise refusal or AssertionError
    return best


def added_to(fitted: Result, new: Table) -> Table:
    """The fitted table, had the `new` source's rows been under its own before its steps."""
    first, more = fitted.table.stages[0], new.stages[0]
    if first.steps:
        raise Problem(
            "This project was saved without the rows that were grouped. Put them and the new ones "
            "in one file, and label that."
        )
    check_sizes(fitted, more)
    stacking, *later = with_appended(fitted.table.steps, Append((more,)))
    stack = take(first, [stacking])
    repeats = _repeats(stack) - _repeats(fitted.table)
    if 2 * repeats > min(len(more), len(stack) - len(more)):
        raise Problem(
            "{n:,} rows of {file} are in the project already, and would count twice. Add a file "
            "with only the new rows.",
            n=repeats,
            file=more.source.name,
        )
    return take(stack, later)


def _repeats(table: Table) -> int:
    return sum(note.arguments["n"] for note in table.notes if note.code == "rows_repeated")


class _StepProblem(Problem):
    """The file could be read, which makes this the most telling refusal."""


def _with_steps(fitted: Result, table: Table, matches: Mapping[str, str]) -> Table:
    """A table that has been grouped already is taken as it is. One that lacks what the steps need
    takes none, so that its columns can be matched."""
    steps = fitted.table.steps
    if not fitted.table.own_width and all(map(table.has, fitted.encoder.names)):
        steps = steps[len(fitted.table.same_rows[0].steps) :]
    if not steps:
        return table
    source = None
    try:
        table = _renamed(table, {n: matches[n] for n in matches if is_before_steps(fitted, n)})
        table = source = _as_fitted(table, fitted.table.stages[0])
        for step in steps:
            table = take(table, [step.within(table)]) if step.suits_new_rows(table) else table
    except Problem as problem:
        if source is None or not lacking_inputs(fitted, source):
            raise _StepProblem("{why}", why=problem.message) from None
        return source
    return source if lacking_inputs(fitted, table) else table


def _renamed(table: Table, matches: Mapping[str, str]) -> Table:
    """With the fitted names. A column that had such a name gives way."""
    names = {table.find(old): f"{old} (unused)" for old in matches if table.has(old)}
    names |= {table.find(new): old for old, new in matches.items()}
    columns = (replace(c, name=names.get(at, c.name)) for at, c in enumerate(table.columns))
    return replace(table, columns=tuple(columns))


def _as_fitted(table: Table, first: Table) -> Table:
    """With the codes for gaps and the order of dates that its columns had when they were fitted."""

    def alike(column: Column) -> Column:
        if not first.has(column.name):
            return column
        old = first.columns[first.find(column.name)]
        if column.treat == "days" and column.values is None:
            order = column.date_order or first.options.date_order or old.date_order
            return replace(column, date_order=order, last_short_year=old.last_short_year)
        if column.values is None:
            return replace(column, answers=old.answers)
        values = np.where(np.isin(column.values, old.found_codes), np.nan, column.values)
        return replace(column, values=values, treat=old.treat, identifier=old.identifier)

    return replace(table, columns=tuple(map(alike, table.columns)))


def _shows_its_mark(table: Table) -> bool:
    """A table of bare whole numbers tells nothing about a new 1.850."""
    pairs = zip(table.columns, table.grid.cells, strict=True)
    written = (cells for column, cells in pairs if column.parsing and cells.dtype == pl.String)
    is_settled = table.options.decimal or table.grid.known_decimal or table.steps
    return bool(is_settled) or any(cells.str.contains("[.,]").any() for cells in written)


def _ways(earlier: Table, given: Options) -> list[Options]:
    """The layout that the user chose for the fitted rows, any that is detected, and then the one
    that was detected for them. Last comes one with no header, in which a lone line is a row and
    not a list. Each is tried on the fitted sheet before any other."""
    codes = tuple(dict.fromkeys((*earlier.options.missing, *given.missing)))
    ways = [
        replace(
            given,
            separator=given.separator or layout.separator,
            header=layout.header if given.header is None else given.header,
            sheet=given.sheet or sheet,
            missing=codes,
            detect_codes=False,  # the fitted ones hold, and no others
            skip_hidden=given.skip_hidden or earlier.options.skip_hidden,
            yes=(*earlier.options.yes, *given.yes),
            no=(*earlier.options.no, *given.no),
        )
        for sheet in (earlier.grid.found.sheet, None)
        for layout in (earlier.options, Options(), earlier.grid.found, Options(header=0))
    ]
    return list(dict.fromkeys(ways))


def _has_layout(table: Table, options: Options) -> bool:
    """Whether `options` only spell out how the table was read anyway."""
    found = table.grid.found
    return (options.separator, options.header, options.sheet) == (
        found.separator,
        found.header,
        found.sheet,
    )


def _read_in_its_encoding(
    source: Source, options: Options, marks: Marks | None, earlier: Table
) -> Generator[float, None, Table]:
    """An encoding that the user chose before is better than a guess, but Unicode is no guess."""
    if options.encoding or not earlier.options.encoding:
        return (yield from read(source, options, marks))
    with contextlib.suppress(Problem):
        table = yield from read(source, options, marks)
        if is_unicode(table.grid.found.encoding or "utf-8"):
            return table
    return (yield from read(source, replace(options, encoding=earlier.options.encoding), marks))


def _can_read(coder: Coder, table: Table) -> bool:
    try:
        coder.read(table, table.find(coder.name))
    except Problem:
        return False
    return True
