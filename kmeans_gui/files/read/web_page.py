"""Reads the tables of a web page or of Excel 2003's XML. Many programs export both as .xls."""

import csv
import io
from dataclasses import dataclass, field, replace
from html.parser import HTMLParser

from kmeans_gui.core import threads
from kmeans_gui.files import limits
from kmeans_gui.files.read.decoding import decode
from kmeans_gui.files.read.delimited import read_text
from kmeans_gui.files.read.sheets import as_sheet, choose_largest
from kmeans_gui.table.table import Grid, Options

WIDEST_SPAN = 1000  # as browsers have it
_UNSEEN = ("style", "script", "comment")


def read_web_page(data: bytes, options: Options) -> Grid:
    text = decode(data, options.encoding)
    parser = _Parser()
    parser.feed(text.data.decode())
    tables = {f"Table {number}": rows for number, rows in enumerate(parser.tables, 1) if rows}
    name = choose_largest({name: sum(map(len, rows)) for name, rows in tables.items()}, options)
    rows = tables[name]
    out = io.StringIO()
    width = max(max(row, default=0) for row in rows) + 1
    limits.check(len(rows), width)
    lines = ([_tidy(row.get(at, "")) for at in range(width)] for row in rows)
    csv.writer(out, delimiter="\t").writerows(lines)
    grid = read_text(out.getvalue().encode(), replace(options, separator="\t", encoding="utf-8"))
    found = replace(grid.found, separator=None, encoding=text.encoding)
    grid = replace(grid, found=found, notes=(*text.notes, *grid.notes), readings=text.readings)
    return as_sheet(grid, name, list(tables), options)


def _tidy(cell: str) -> str:
    """A raised footnote may have had brackets of its own."""
    return " ".join(cell.split()).replace("[[", "[").replace("]]", "]")


@dataclass
class _OpenTable:
    rows: list[dict[int, str]] = field(default_factory=list)  # each row's cells by their columns
    column: int | None = None  # of the cell that is being read
    free: int = 0  # the first column that the next cell may take
    # By column, a cell that runs down over several rows: its first, and the one after its last.
    tall: dict[int, tuple[int, int]] = field(default_factory=dict)

    def add_row(self) -> None:
        line = len(self.rows)
        self.tall = {at: ends for at, ends in self.tall.items() if line < ends[1]}
        self.rows.append({at: self.rows[top].get(at, "") for at, (top, _) in self.tall.items()})
        self.column, self.free = None, 0

    def add_cell(self, facts: dict[str, str | None]) -> None:
        def count(name: str, otherwise: int) -> int:
            text = facts.get(name) or ""
            return min(int(text), WIDEST_SPAN) if text.isdecimal() and len(text) < 9 else otherwise

        if not self.rows:
            self.add_row()
        line = len(self.rows) - 1
        column = max(self.free, count("ss:index", 0) - 1)
        while column in self.rows[line]:
            column += 1
        self.rows[line][column] = ""
        self.column = column
        self.free = column + max(count("colspan", 1 + count("ss:mergeacross", 0)), 1)
        if (height := count("rowspan", 1)) > 1:
            self.tall |= dict.fromkeys(range(column, self.free), (line, line + height))


class _Parser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.tables: list[list[dict[int, str]]] = []
        self._open: list[_OpenTable] = []
        self._unseen: str | None = None

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        tag = tag.removeprefix("ss:")
        if tag == "table":
            self._open.append(_OpenTable())
            self.tables.append(self._open[-1].rows)
        elif tag in _UNSEEN:
            self._unseen = tag
        elif self._open and tag in ("tr", "row"):
            threads.checkpoint()
            self._open[-1].add_row()
        elif self._open and tag in ("td", "th", "cell"):
            self._unseen = None
            self._open[-1].add_cell(dict(attrs))
        elif tag == "sup":  # or a footnote's number would join the digits before it
            self.handle_data("[")
        elif tag in ("br", "p", "div"):
            self.handle_data(" ")

    def handle_endtag(self, tag: str) -> None:
        tag = tag.removeprefix("ss:")
        if tag == self._unseen:
            self._unseen = None
        elif tag == "sup":
            self.handle_data("]")
        elif self._open and tag == "table":
            self._open.pop()
        elif self._open and tag in ("td", "th", "cell"):
            self._open[-1].column = None

    def handle_data(self, data: str) -> None:
        if self._open and not self._unseen and (table := self._open[-1]).column is not None:
            table.rows[-1][table.column] += data
