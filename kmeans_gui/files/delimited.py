"""Reads text with separators. polars does the reading; irregular text is first rewritten for it."""

import csv
import io
import locale
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import chardet
import polars as pl

from kmeans_gui.core import threads
from kmeans_gui.core.message import Message, Problem
from kmeans_gui.files import limits, separators
from kmeans_gui.files.kinds import REMARK, is_remark
from kmeans_gui.files.layout import find_layout
from kmeans_gui.files.table import Grid, Options

HEAD_BYTES = 1_000_000
# Short words fit many legacy encodings, so only the likely ones may compete.
ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "gb18030"]


def decode(data: bytes, encoding: str | None) -> tuple[bytes, str, list[Message]]:
    """The text in UTF-8 with LF or CRLF line ends, its encoding, and a note if that is a guess."""
    notes, given = [], encoding is not None
    if encoding is None:
        likely = [*ENCODINGS, locale.getencoding()]
        encoding = chardet.detect(data, include_encodings=likely, max_bytes=len(data) + 1)[
            "encoding"
        ]
        if encoding and not encoding.lower().startswith(("utf", "ascii")):
            notes.append(Message("The text's encoding was guessed to be {name}.", name=encoding))
    try:
        data = data.decode(encoding).strip("\ufeff\x1a").encode() if encoding else b"\0"
    except LookupError:
        raise Problem("There is no encoding called {name}.", name=encoding) from None
    except UnicodeError:
        raise Problem("It is not {name} text. Choose another encoding.", name=encoding) from None
    if not encoding or (b"\0" in data and not given):
        raise Problem(
            "It has binary content, and is no kind of table that this program reads. "
            "If it is text after all, choose its encoding."
        )
    data = data.replace(b"\0", b"")
    if b"\r" in data and data.count(b"\r") > data.count(b"\r\n"):
        data = _mend_line_ends(data)
    return data, encoding, notes


def read_text(data: bytes, options: Options) -> Grid:
    data, encoding, notes = decode(data, options.encoding)
    threads.checkpoint()
    separator = options.separator and separators.resolve(options.separator)
    if declared := re.match(rb'"?sep=([^\r\n])"?[,;]*(?=\r?\n)', data, re.IGNORECASE):
        separator = separator or separators.resolve(declared[1].decode())
        data = data[declared.end() :]
    separator = separator or separators.detect(_head(data), options.decimal)
    data = separators.requote(data, separator)
    rows, starts = separators.split(_head(data), separator)
    limits.check(columns=max(map(len, rows), default=0))
    layout = find_layout(rows, options.header)
    skipped, start = starts[layout.first], 0
    for _ in range(skipped):
        start = data.find(b"\n", start) + 1 or len(data)
    data = data[start:]
    cells = read_cells(data, separator, len(layout.headers), skipped, notes)
    found = replace(options, separator=separator, encoding=encoding, header=layout.header_row)
    return Grid(tuple(layout.headers), cells, found, (), (*notes, *layout.notes), layout.row_names)


def read_cells(
    body: bytes, separator: str, width: int, skipped: int, notes: list[Message], **dialect: Any
) -> pl.DataFrame:
    """`width` columns of text. `skipped` lines come before `body`; `notes` may be added to."""
    limits.check(body.count(b"\n"), width, len(body))
    if separator in separators.ALIGNED:
        body, separator = _realign(body, separator, width, skipped, notes), "\t"
    if not dialect and separator.isascii():
        try:
            return _read_regular(body, separator, width)
        except pl.exceptions.PolarsError:
            pass  # a row is too long, and the careful reader will mend it or say where
    out = io.StringIO()
    csv.writer(out).writerows(_careful_rows(body.decode(), separator, width, skipped, dialect))
    return _read_regular(out.getvalue().encode(), ",", width)


def _head(data: bytes) -> str:
    text = data[: data.find(b"\n", HEAD_BYTES) + 1 or None].decode()
    return text.replace("\r\n", "\n").replace("\r", " ")


def _mend_line_ends(data: bytes) -> bytes:
    """Turns a lone carriage return into a line end, except inside a quoted cell."""
    quoted_or_end = rb'((?<![^\r\n,;\t|])"(?:[^"]|"")*+")|\r+\n?'
    return re.sub(quoted_or_end, lambda match: match[1] or b"\n", data)


def _read_regular(body: bytes, separator: str, width: int) -> pl.DataFrame:
    schema = {str(position): pl.String for position in range(width)}
    # polars takes the width from the first line, which in the file may be short or blank.
    full_line = (separator * (width - 1) + "\n").encode()
    cells = pl.read_csv(
        b"x" + full_line + body, separator=separator, has_header=False, schema=schema
    )
    if b'""' in body:
        cells = cells.with_columns(pl.all().replace("", None))
    return cells.slice(1)


def _careful_rows(
    text: str, separator: str, width: int, skipped: int, dialect: dict[str, Any]
) -> Iterator[list[str]]:
    reader, line = (
        csv.reader(io.StringIO(text, newline=""), delimiter=separator, **dialect),
        skipped + 1,
    )
    for row in reader:
        threads.checkpoint()
        filled = [cell for cell in row if cell.strip()]
        if not any(map(str.strip, row[width:])):
            yield row[:width]
        elif separator == "\t" and len(filled) == width:  # doubled tabs
            yield filled
        elif is_remark(row):
            yield [separator.join(row)]
        else:
            raise Problem(
                "Line {line} has {n} cells, but the table has {width} {width:column/columns}. "
                "Mend that line, or choose another separator or header row.",
                line=line,
                n=len(row),
                width=width,
            )
        line = skipped + reader.line_num + 1


def _realign(body: bytes, style: str, width: int, skipped: int, notes: list[Message]) -> bytes:
    """Text that was lined up with blanks, with one tab between its cells."""
    lines = pl.Series([body]).cast(pl.String).str.split("\n").explode().str.strip_chars()
    lines = lines.set(lines.str.contains(REMARK), "")
    cells = lines.str.extract_all(separators.ALIGNED[style])
    if len(short := cells.list.len().is_between(2, width - 1).arg_true()):
        notes.append(
            Message(
                "Line {line} has too few cells. Blanks cannot show which is missing, "
                "so the last is taken to be.",
                line=skipped + short[0] + 1,
            )
        )
    return str(cells.list.join("\t").str.join("\n")[0]).encode()
