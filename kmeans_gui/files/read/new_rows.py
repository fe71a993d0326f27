"""Reads a file of new rows as the fitted ones were read, unless its own cells say otherwise."""

import contextlib
from collections.abc import Generator
from dataclasses import replace

import polars as pl

from kmeans_gui.encoding.coders import Coder, NumberCoder
from kmeans_gui.encoding.treatments.number import Number
from kmeans_gui.files.detect.decimal_marks import Marks
from kmeans_gui.files.read.decoding import is_unicode
from kmeans_gui.files.read.reading import read
from kmeans_gui.results.result import Result
from kmeans_gui.table.steps.rollup import roll_up
from kmeans_gui.table.table import Options, Source, Table
from kmeans_gui.text.message import Problem


def read_like(fitted: Result, source: Source, given: Options) -> Generator[float, None, Table]:
    """The first reading that has every fitted column, or else the one that has most.

    What is `given` holds in every reading.
    """
    earlier = fitted.table
    sources = {c.name: c.source for c in fitted.encoder.coders if isinstance(c, NumberCoder)}
    by_name = {name: s.parsing.mark for name, s in sources.items() if isinstance(s, Number)}
    marks = Marks(by_name, earlier.grid.found.decimal or ".") if _shows_its_mark(earlier) else None
    best: Table | None = None
    most, refusal = -1, None
    for options in _ways(earlier, given):
        if best and _has_layout(best, options):
            continue
        try:
            table = yield from _read_in_its_encoding(source, options, marks, earlier)
            if earlier.rollup and not all(map(table.has, fitted.encoder.names)):
                table = roll_up(table, replace(earlier.rollup, left_out=b""))
        except Problem as problem:
            refusal = problem
            continue
        found = sum(_can_read(coder, table) for coder in fitted.encoder.coders)
        if found == len(fitted.encoder.coders):
            return table
        if found > most:
            best, most = table, found
    if best is None:
        raise refusal or AssertionError
    return best


def _shows_its_mark(table: Table) -> bool:
    """A table of bare whole numbers tells nothing about a new 1.850."""
    pairs = zip(table.columns, table.grid.cells, strict=True)
    written = (cells for column, cells in pairs if column.parsing and cells.dtype == pl.String)
    is_settled = table.options.decimal or table.grid.known_decimal or table.rollup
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
