"""Reads text with separators. polars does the reading; irregular text is first rewritten for it."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

import numpy as np
import polars as pl

from kmeans_gui.core import threads
from kmeans_gui.files import limits
from kmeans_gui.files.detect import separators
from kmeans_gui.files.detect.kinds import FOOT, HEAD, NUMBER, REMARK, is_remark, kinds_of
from kmeans_gui.files.detect.layout import find_layout
from kmeans_gui.files.read.decoding import decode
from kmeans_gui.files.read.printed import LONGEST, grid_of, read_printed
from kmeans_gui.table.table import Grid, Options
from kmeans_gui.text.message import Problem
from kmeans_gui.text.notes import Note

HEAD_BYTES, STRETCH = 1_000_000, 50_000


def read_text(data: bytes, options: Options) -> Grid:
    text = decode(data, options.encoding)
    data = text.data
    notes = list(text.notes)
    may_be_printed = options.separator is None and options.header is None and len(data) < LONGEST
    if may_be_printed and (printed := read_printed(data.decode(), options.decimal)):
        return grid_of(printed, replace(options.layout, encoding=text.encoding))
    data = _without_markdown(data)
    separator = options.separator and separators.resolve(options.separator)
    if declared := re.match(rb'"?sep=([ -~\t])"?[,;]*(?=\r?\n)', data, re.IGNORECASE):
        separator = separator or separators.resolve(declared[1].decode())
        data = data[declared.end() :]
    separator = separator or separators.detect(_head(data), options.decimal)
    data = separators.requote(data, separator)
    rows, starts = separators.split(_head(data), separator)
    limits.check(columns=max(map(len, rows), default=0))
    layout = find_layout(rows, options.header, aligned=separator in separators.ALIGNED)
    cells = read_cells(data, separator, len(layout.headers), starts[layout.first], notes)
    found = replace(
        options.layout, separator=separator, encoding=text.encoding, header=layout.header_row
    )
    return Grid(
        headers=tuple(layout.headers),
        cells=cells,
        found=found,
        notes=(*notes, *layout.notes),
        row_names=layout.row_names,
    )


def _without_markdown(data: bytes) -> bytes:
    """A Markdown table as plain cells between bars. It is known by the rule under its header."""
    rule = re.match(rb"(?:\|[^\n]*\n)((?:\| *:?-+:? *)+\|?[ \r]*\n)", data)
    if rule is None:
        return data
    rows = data[: rule.start(1)] + data[rule.end(1) :]
    rows = re.sub(rb"(?m)^\| *| *\| *(?=\r?$)", b"", rows)  # the outer bars
    return re.sub(rb" *\| *", b"|", rows)


def read_cells(
    data: bytes, separator: str, width: int, skipped: int, notes: list[Note]
) -> pl.DataFrame:
    """`width` columns of text from the lines after the first `skipped`. May add to `notes`."""
    threads.checkpoint()
    limits.check(_count_lines(data), width, len(data))
    lines_before = skipped
    if separator in separators.ALIGNED:
        data = _realign(data, separator, width, skipped, notes)
        separator = "\t"
        skipped = 0
    if separator.isascii():
        try:
            return _read_regular(data, separator, width, skipped)
        except pl.exceptions.PolarsError:
            pass  # a row is uneven, and the careful reader will mend it or say where
    out = io.StringIO()
    body = b"".join(data.split(b"\n", skipped)[skipped:]).decode()
    csv.writer(out).writerow("x" * width)  # polars takes the width from the first line
    csv.writer(out).writerows(_careful_rows(body, separator, width, lines_before))
    return _read_regular(out.getvalue().encode(), ",", width, 0).slice(1)


def _count_lines(data: bytes) -> int:
    """Exactly in a small file, and otherwise from a hundred stretches spread over it."""
    step = max(len(data) // 100, STRETCH)
    starts = range(0, len(data), step)
    return sum(data.count(b"\n", start, start + STRETCH) for start in starts) * step // STRETCH


def _head(data: bytes) -> str:
    lines = io.BytesIO(data[: data.find(b"\n", HEAD_BYTES) + 1 or None])
    text = b"".join(islice(lines, 3 * HEAD)).decode()  # a row may have several lines
    return text.replace("\r\n", "\n").replace("\r", " ")


def _read_regular(data: bytes, separator: str, width: int, skipped: int) -> pl.DataFrame:
    schema = {str(position): pl.String for position in range(width)}
    cells = pl.read_csv(
        data, separator=separator, has_header=False, schema=schema, skip_lines=skipped
    )
    return cells.with_columns(pl.all().replace("", None)) if b'"' in data else cells


def _careful_rows(text: str, separator: str, width: int, skipped: int) -> Iterator[list[str]]:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator)
    line, foot = skipped + 1, text.rstrip().count("\n") - FOOT
    for row in reader:
        threads.checkpoint()
        filled = [cell for cell in row if cell.strip()]
        if not any(map(str.strip, row[width:])):
            yield row[:width]
        elif separator == "\t" and len(filled) == width:  # doubled tabs
            yield filled
        elif is_remark(row) or (reader.line_num > foot and _is_prose(row, separator)):
            yield [separator.join(row).replace("\t", " ")]
        else:
            raise Problem(
                "Line {line} has {n} cells, but the table has {width} {width:column/columns}. "
                "Mend that line, or choose another separator or header row.",
                line=line,
                n=len(row),
                width=width,
            )
        line = skipped + reader.line_num + 1


def _is_prose(row: list[str], separator: str) -> bool:
    """A sentence may hold a year. Split at blanks, it may hold a few numbers among its words."""
    figures = np.count_nonzero(kinds_of([row]) == NUMBER)
    return bool(figures <= len(row) / 4 if separator == "\t" else not figures)


def _realign(body: bytes, style: str, width: int, skipped: int, notes: list[Note]) -> bytes:
    """Text that was lined up with blanks, with one tab between its cells."""
    lines = (
        pl.Series([body]).cast(pl.String).str.split("\n").explode().slice(skipped).str.strip_chars()
    )
    lines = lines.set(lines.str.contains(REMARK), "")
    cells = lines.str.extract_all(separators.ALIGNED[style])
    if len(short := cells.list.len().is_between(2, width - 1).arg_true()):
        line = lines[short[0]]
        if NUMBER in kinds_of([line.split()]):  # or it is a footer, and no row
            notes.append(Note("short_line", line=skipped + short[0] + 1))
    return str(cells.list.join("\t").str.join("\n")[0]).encode()
