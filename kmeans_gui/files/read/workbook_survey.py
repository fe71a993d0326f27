"""Looks through a workbook for what its reader does not tell.

The reader allocates a sheet's whole rectangle and copies a shared text into each cell, and aborts
the process if memory runs out. It also gives hidden rows like any others.
"""

import io
import re
import zipfile
from collections.abc import Iterator
from typing import IO
from xml.etree import ElementTree
from xml.parsers import expat

import numpy as np
import polars as pl

from kmeans_gui.core import threads
from kmeans_gui.core.arrays import Indices
from kmeans_gui.files import limits
from kmeans_gui.text.message import Problem

SPARSE = 20_000_000  # cells in a sheet's rectangle, beyond which it must be mostly in use
LONG_TEXT = 200  # bytes; shorter shared texts cannot add up to much more than the file
Hidden = dict[str, list[int]]  # by the name of their sheet: the hidden rows, from 0


def survey(data: bytes) -> Hidden:
    """Refuses a workbook that would not fit in memory."""
    if not data.startswith(b"PK"):
        return _survey_xls(data)
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        limits.check(text=sum(entry.file_size for entry in archive.infolist()) // 4)
        if "content.xml" in archive.namelist():
            with archive.open("content.xml") as content:
                return _OpenDocument(content).hidden
        return _survey_xlsx(archive) if "xl/workbook.xml" in archive.namelist() else {}


def _survey_xls(data: bytes) -> Hidden:
    import xlrd

    with xlrd.open_workbook(
        file_contents=data,
        formatting_info=True,
        ragged_rows=True,
        ignore_workbook_corruption=True,
        encoding_override="latin-1",  # its text is not needed
        logfile=io.StringIO(),
    ) as book:
        return {
            sheet.name: [row for row, facts in sheet.rowinfo_map.items() if facts.hidden]
            for sheet in book.sheets()
        }


def _survey_xlsx(archive: zipfile.ZipFile) -> Hidden:
    book = ElementTree.fromstring(archive.read("xl/workbook.xml"))
    links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    paths = {link.get("Id"): "xl/" + link.attrib["Target"].removeprefix("/xl/") for link in links}
    lengths = _shared_lengths(archive)
    hidden = {}
    for sheet in book.iterfind("{*}sheets/{*}sheet"):
        path = next((paths.get(v) for key, v in sheet.items() if key.endswith("}id")), None)
        if path in archive.namelist():
            hidden[sheet.attrib["name"]] = _survey_sheet(archive, archive.getinfo(path), lengths)
    return hidden


def _pieces(archive: zipfile.ZipFile, name: str, end: bytes) -> Iterator[pl.Series]:
    """A member's text in pieces that each finish with `end`, for polars' quick patterns."""
    rest = b""
    with archive.open(name) as member:
        while piece := member.read(4_000_000):
            threads.checkpoint()
            whole, found, rest = (rest + piece).rpartition(end)
            yield pl.Series([(whole + found).decode(errors="replace")])


def _matches(piece: pl.Series, pattern: str) -> pl.Series:
    return piece.str.extract_all(pattern).explode().drop_nulls()


def _shared_lengths(archive: zipfile.ZipFile) -> Indices:
    name = "xl/sharedStrings.xml"
    pieces = _pieces(archive, name, b"si>") if name in archive.namelist() else ()
    texts = (piece.str.split("/si>").explode().head(-1) for piece in pieces)
    return np.concatenate([[0], *(each.str.len_bytes() for each in texts)])[1:].astype(np.int64)


def _survey_sheet(archive: zipfile.ZipFile, entry: zipfile.ZipInfo, lengths: Indices) -> list[int]:
    last_row = 0
    last_column = "A"
    text = 0
    hidden = []
    for piece in _pieces(archive, entry.filename, b"row>"):
        if len(places := _matches(piece, r' r="[A-Z]{1,3}\d{1,7}"[^>/]*>')):
            last_row = max(last_row, int(re.findall(r"\d+", places[-1])[0]))
            letters = places.str.extract("([A-Z]+)").unique()
            last_column = max(last_column, *letters, key=lambda name: (len(name), name))
        rows = _matches(piece, r'row [^>]*hidden="(1|true)"[^>]*').str.extract(r' r="(\d+)"')
        hidden += (rows.drop_nulls().cast(pl.Int64) - 1).to_list()
        if lengths.max(initial=0) > LONG_TEXT:
            shared = _matches(piece, r't="s"[^>]*>\s*<[^>]*v>\d{1,9}').str.extract(r"(\d+)$")
            text += int(lengths.take(shared.cast(pl.Int64).to_numpy(), mode="clip").sum())
    width = sum((ord(c) - 64) * 26**i for i, c in enumerate(reversed(last_column)))
    if last_row * width > max(SPARSE, entry.file_size):
        raise Problem(
            "A sheet has a stray cell far from its table, out to column {column} and row "
            "{row}. Delete it in the spreadsheet, or save the table as CSV.",
            column=last_column,
            row=last_row,
        )
    limits.check(last_row, width, 2 * text, copies=2)
    return hidden


class _OpenDocument:
    """Follows the counts by which its cells, rows and spaces may be repeated."""

    def __init__(self, content: IO[bytes]) -> None:
        self.hidden: Hidden = {}
        self._hidden_here: list[int] = []
        self._cells = self._text = 0  # of the sheets so far, which are all read at once
        self._row = self._rows = self._column = self._columns = self._height = self._width = 0
        parser = expat.ParserCreate()
        parser.StartElementHandler = self._start
        parser.CharacterDataHandler = lambda text: self._add_text(len(text))
        parser.buffer_text = True
        parser.ParseFile(content)
        self._end_sheet()

    def _start(self, tag: str, facts: dict[str, str]) -> None:
        if tag in ("table:table-cell", "table:covered-table-cell"):
            self._columns = int(facts.get("table:number-columns-repeated", 1))
            self._column += self._columns
            if "office:value-type" in facts:
                self._height = self._row
                self._width = max(self._width, self._column)
        elif tag == "text:s":
            self._add_text(int(facts.get("text:c", 1)))
        elif tag == "table:table-row":
            threads.checkpoint()
            self._rows = int(facts.get("table:number-rows-repeated", 1))
            self._column = 0
            if facts.get("table:visibility", "visible") != "visible" and self._row < 2**20:
                rows = range(self._row, min(self._row + self._rows, 2**20))
                self._hidden_here += rows
            self._row += self._rows
        elif tag == "table:table":
            self._end_sheet()
            self._hidden_here = self.hidden[facts.get("table:name", "")] = []

    def _add_text(self, length: int) -> None:
        self._text += length * self._rows * self._columns

    def _end_sheet(self) -> None:
        self._cells += self._height * self._width
        spare = 2 * self._text + limits.BYTES_A_CELL * (self._cells - self._height * self._width)
        limits.check(self._height, self._width, spare, copies=3)
        self._row = self._height = self._width = 0
