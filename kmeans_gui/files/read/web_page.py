"""Reads the tables of a web page or of Excel 2003's XML. Many programs export both as .xls."""

import csv
import io
import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeAlias
from xml.etree import ElementTree

from kmeans_gui.core import threads
from kmeans_gui.files import limits
from kmeans_gui.files.read.decoding import decode
from kmeans_gui.files.read.delimited import read_text
from kmeans_gui.files.read.sheets import as_sheet, choose_largest
from kmeans_gui.table.table import Grid, Options

SparseRows: TypeAlias = list[dict[int, str]]  # each row's cells by their columns

WIDEST_SPAN = 1000  # as browsers have it
# In a cell. A page hides sort keys there, and a table within is read by itself.
_UNSEEN = """.//style | .//script | .//table | .//*[@hidden or contains(@class, "sortkey")
or contains(translate(@style, "DISPLAYNOE ", "displaynoe"), "display:none")]"""


def read_web_page(data: bytes, options: Options) -> Grid:
    return _read_tables(_html_tables, data, options)


def read_excel_xml(data: bytes, options: Options) -> Grid:
    return _read_tables(_xml_tables, data, options)


def _read_tables(parse: Callable[[bytes], list[SparseRows]], data: bytes, options: Options) -> Grid:
    text = decode(data, options.encoding)
    tables = {f"Table {number}": rows for number, rows in enumerate(parse(text.data), 1) if rows}
    name = choose_largest({name: sum(map(len, rows)) for name, rows in tables.items()}, options)
    rows = tables[name]
    out = io.StringIO()
    width = max(max(row, default=0) for row in rows) + 1
    limits.check(len(rows), width)
    lines = ([" ".join(row.get(at, "").split()) for at in range(width)] for row in rows)
    csv.writer(out, delimiter="\t").writerows(lines)
    grid = read_text(out.getvalue().encode(), replace(options, separator="\t", encoding="utf-8"))
    found = replace(grid.found, separator=None, encoding=text.encoding)
    grid = replace(grid, found=found, notes=(*text.notes, *grid.notes))
    return as_sheet(grid, name, list(tables), options)


def _html_tables(data: bytes) -> list[SparseRows]:
    from lxml import html

    page = html.document_fromstring(data, html.HTMLParser(encoding="utf-8", huge_tree=True))
    return list(map(_html_rows, list(page.iter("table"))))


def _html_rows(table: Any) -> SparseRows:
    lines = [line for line in table.iter("tr") if next(line.iterancestors("table")) is table]
    rows: SparseRows = [{} for _ in lines]
    for top, line in enumerate(lines):
        threads.checkpoint()
        column = 0
        for cell in line.iterchildren("td", "th"):
            while column in rows[top]:  # a cell from above runs down over it
                column += 1
            width, text = _count(cell.get("colspan")) or 1, _html_text(cell)
            rows[top][column] = text
            for row in rows[top + 1 : top + _count(cell.get("rowspan"))]:
                row |= dict.fromkeys(range(column, column + width), "") | {column: text}
            column += width
    return rows


def _html_text(cell: Any) -> str:
    if len(cell):
        for unseen in cell.xpath(_UNSEEN):
            unseen.drop_tree()
        for raised in list(cell.iter("sup")):  # or a footnote's number would join the digits
            raised.tail = f"[{raised.text_content().strip('[] ')}]{raised.tail or ''}"
            raised.drop_tree()
        for block in cell.iter("br", "p", "div", "li"):
            block.text = f" {block.text or ''}"
    return str(cell.text_content())


def _xml_tables(data: bytes) -> list[SparseRows]:
    book = ElementTree.fromstring(data.decode().lstrip())
    return [list(map(_xml_row, table.iterfind("{*}Row"))) for table in book.iterfind(".//{*}Table")]


def _xml_row(line: ElementTree.Element) -> dict[int, str]:
    threads.checkpoint()
    row, column = {}, 0
    for cell in line.iterfind("{*}Cell"):
        facts = {name.rpartition("}")[2]: value for name, value in cell.items()}
        column = max(column, _count(facts.get("Index"), limits.MAX_COLUMNS) - 1)
        row[column] = "".join(text for data in cell.iterfind("{*}Data") for text in data.itertext())
        column += 1 + _count(facts.get("MergeAcross"))
    return row


def _count(text: str | None, most: int = WIDEST_SPAN) -> int:
    return min(int(text), most) if text and re.fullmatch(r"\d{1,9}", text) else 0
