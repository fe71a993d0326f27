"""The one path from a file, or pasted text, to a table."""

import gzip
import io
import re
from collections.abc import Callable, Generator
from dataclasses import replace
from pathlib import PurePath

import polars as pl

from kmeans_gui.files import limits
from kmeans_gui.files.detect.decimal_marks import Marks
from kmeans_gui.files.detect.interpreting import interpret, reinterpret
from kmeans_gui.files.read.arff import read_arff
from kmeans_gui.files.read.arrays import read_numpy
from kmeans_gui.files.read.delimited import read_text
from kmeans_gui.files.read.matlab import read_matlab
from kmeans_gui.files.read.parquet import read_parquet
from kmeans_gui.files.read.readstat import read_spss, read_stata
from kmeans_gui.files.read.workbook import read_workbook
from kmeans_gui.table.rollup import roll_up
from kmeans_gui.table.table import Grid, Options, Source, Table
from kmeans_gui.text.message import Problem

SUFFIXES = "csv tsv txt dat data tab gz xlsx xlsm xlsb xls ods parquet npy mat arff sav zsav dta"
# A file is known by how it starts, since names mislead: many an .xls is tab-separated text.
_READERS: dict[bytes, Callable[[bytes, Options], Grid]] = {
    rb"PK\x03\x04|\xd0\xcf\x11\xe0": read_workbook,
    rb"PAR1[\x00-\x1f]": read_parquet,
    rb"\x93NUMPY": read_numpy,
    rb"MATLAB [57]\.\d MAT-file": read_matlab,
    rb"\$FL[23]@": read_spss,
    rb"<stata_dta>|[\x68-\x73][\x01\x02]\x01": read_stata,
    rb"(?i)(\xef\xbb\xbf)?(\s|%.*\n)*+@relation\s": read_arff,
}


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


def reread(table: Table, options: Options) -> Generator[float, None, Table]:
    """The table read in another way. Unless its layout changes, that needs only its cells."""
    if table.source.is_at_hand and (table.rollup or options.layout != table.options.layout):
        again = yield from read(table.source, options)
        return roll_up(again, table.rollup) if table.rollup else again
    if table.rollup:
        raise Problem("A rolled-up table cannot be read again without its file. Open that file.")
    return (yield from reinterpret(table.source, options, table.grid, Marks.of(table)))


def read_grid(source: Source, options: Options) -> Grid:
    if source.text is not None:
        data = source.text.encode(errors="replace")
        return read_text(data, replace(options, encoding="utf-8"))
    try:
        data = _load(source)
        reader = next((r for start, r in _READERS.items() if re.match(start, data)), None)
        if reader is None and PurePath(source.name).suffix == ".mat" and b"\0" in data[:20]:
            reader = read_matlab  # version 4 has no signature
        if reader is not None:
            return reader(data, options)
    except Problem:
        raise
    except MemoryError:
        raise Problem("There is not enough free memory.") from None
    except (Exception, pl.exceptions.PanicException) as error:  # each library has its own kinds
        if isinstance(error, OSError) and error.strerror:
            raise Problem("{why}.", why=error.strerror) from error
        why = str(error).partition("\n")[0][:120] or type(error).__name__
        raise Problem(
            "It is damaged, locked by a password, or not a table ({why}).", why=why
        ) from error
    return read_text(data, options)


def _load(source: Source) -> bytes:
    if source.path is None or not source.path.exists():
        raise Problem("There is no such file.")
    if source.path.is_dir():
        raise Problem("It is a folder.")
    limits.check(text=source.path.stat().st_size)
    data = source.path.read_bytes()
    if not data.startswith(b"\x1f\x8b"):
        return data
    with gzip.open(io.BytesIO(data)) as packed, io.BytesIO() as unpacked:
        while piece := packed.read(50_000_000):
            unpacked.write(piece)
            limits.check(text=unpacked.tell())
        return unpacked.getvalue()
