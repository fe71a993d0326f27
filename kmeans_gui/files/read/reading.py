"""The one path from a file, or pasted text, to a table."""

from collections.abc import Generator
from contextlib import suppress
from dataclasses import replace

import polars as pl

from kmeans_gui.files.detect.decimal_marks import Marks
from kmeans_gui.files.detect.interpreting import interpret, reinterpret
from kmeans_gui.files.read.formats import read_bytes
from kmeans_gui.files.read.loading import load, why_unread
from kmeans_gui.files.read.reshaping import take_afresh
from kmeans_gui.table.questions import ROW_KEYS, SECOND_TABLE
from kmeans_gui.table.table import Grid, Options, Source, Table
from kmeans_gui.text.message import Problem


def read(
    source: Source, options: Options, like: Marks | None = None
) -> Generator[float, None, Table]:
    """Yields the share done. Where the cells leave a doubt, the decimal marks are `like` these."""
    try:
        yield 0.05
        grid = read_grid(source, options)
        yield 0.4
        return (yield from interpret(source, options, grid, like))
    except Problem as problem:
        raise Problem(
            "Cannot read {file}. {why}", file=source.name, why=problem.message
        ) from problem


def read_alike(source: Source, first: Table) -> Generator[float, None, Table]:
    """A file to go under another, with that one's options where they fit it."""
    marks = replace(Marks.of(first), notes=(), doubts=())
    with suppress(Problem):
        table = yield from read(source, first.options, marks)
        if any(first.has(column.name) for column in table.columns):
            return table
    return (yield from read(source, Options(missing=first.options.missing), marks))


def reread(table: Table, options: Options) -> Generator[float, None, Table]:
    """The source read in another way, with the table's steps taken again."""
    if (first := table.stages[0]).steps:
        raise Problem("A grouped table cannot be read again without its file. Open that file.")
    return take_afresh((yield from _reread_source(first, options)), table.steps)


def _reread_source(table: Table, options: Options) -> Generator[float, None, Table]:
    """Unless its layout changes, that needs only its cells."""
    old = table.options
    asks_about_rows = any(
        key in ROW_KEYS for key in {*options.yes} ^ {*old.yes} | {*options.no} ^ {*old.no}
    )
    if table.source.is_at_hand and (asks_about_rows or options.layout != old.layout):
        return (yield from read(table.source, options))
    if SECOND_TABLE in options.yes and SECOND_TABLE not in old.yes:
        raise Problem(
            "That needs the file. Open it again, or select those rows and leave them out."
        )
    again = yield from reinterpret(table.source, options, table.grid, Marks.of(table))
    is_open = SECOND_TABLE not in options.no  # its blank row is gone, so it cannot be found again
    kept = (doubt for doubt in table.doubts if doubt.code == "doubt_second_table" and is_open)
    return replace(again, doubts=(*kept, *again.doubts))


def read_grid(source: Source, options: Options) -> Grid:
    try:
        if source.text is None:
            return read_bytes(load(source.path), source.name, options)
        data = source.text.encode(errors="replace")
        return read_bytes(data, source.name, replace(options, encoding="utf-8"))
    except Problem:
        raise
    except MemoryError:
        raise Problem("There is not enough free memory.") from None
    except (Exception, pl.exceptions.PanicException) as error:  # each library has its own kinds
        if isinstance(error, OSError) and error.strerror:
            raise Problem("{why}", why=why_unread(error)) from error
        why = str(error).partition("\n")[0][:120] or type(error).__name__
        raise Problem(
            "It is damaged, locked by a password, or not a table ({why}).", why=why
        ) from error
