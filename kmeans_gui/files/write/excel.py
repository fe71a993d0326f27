"""Writes workbooks: numbers as numbers, and everything else as text that is never a formula."""

import io
import tempfile
from collections.abc import Generator, Sequence
from typing import Any, BinaryIO

import polars as pl

from kmeans_gui.core import threads
from kmeans_gui.table.sheets import Sheet
from kmeans_gui.table.table import Column, mixes_units
from kmeans_gui.text.message import Problem

ROWS, COLUMNS, CHARACTERS = 1_048_575, 16_384, 32_767


def check_fits(sheets: Sequence[Sheet]) -> None:
    for sheet in sheets:
        if len(sheet) > ROWS or len(sheet.cells) > COLUMNS:
            raise Problem(
                "An Excel sheet holds {rows:,} rows and {columns:,} columns, and this table has "
                "{n:,} and {width:,}. Export it as CSV or Parquet.",
                rows=ROWS,
                columns=COLUMNS,
                n=len(sheet),
                width=len(sheet.cells),
            )
        texts = [cells for cells in sheet.cells if cells.dtype == pl.String]
        if any((cells.str.len_chars() > CHARACTERS).any() for cells in texts):
            raise Problem("A cell has more text than Excel can hold. Export it as CSV or Parquet.")


def write_excel(file: BinaryIO, sheets: Sequence[Sheet]) -> Generator[float, None, None]:
    import xlsxwriter

    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        packed = io.BytesIO()
        options = {"constant_memory": True, "tmpdir": scratch, "remove_timezone": True}
        book = xlsxwriter.Workbook(packed, {**options, "nan_inf_to_errors": True})
        try:
            for sheet in sheets:
                yield from _fill(book, sheet)
            book.close()
        except xlsxwriter.exceptions.FileCreateError as error:
            raise error.args[0] from None
        finally:
            for page in book.worksheets():
                page.row_data_fh.close()
        file.write(packed.getbuffer())


def _fill(book: Any, sheet: Sheet) -> Generator[float, None, None]:
    page, bold = book.add_worksheet(sheet.title), book.add_format({"bold": True})
    page.freeze_panes(1, 0)
    columns = []
    for position, (header, cells) in enumerate(zip(sheet.headers, sheet.cells, strict=True)):
        page.write_string(0, position, header, bold)
        page.set_column(position, position, min(max(len(header) + 2, 12), 40))
        original = sheet.originals[position] if position < len(sheet.originals) else None
        values, pattern = _values(cells, original)
        put = page.write_number if values.dtype.is_numeric() else page.write
        columns.append((values, cells, put, pattern and book.add_format({"num_format": pattern})))
    for span in threads.spans(len(sheet), 20_000 // len(columns)):
        lists = [
            (position, values[span].to_list(), cells[span].cast(pl.String).to_list(), put, style)
            for position, (values, cells, put, style) in enumerate(columns)
        ]
        for i, row in enumerate(range(span.start + 1, span.stop + 1)):
            for position, typed, texts, put, style in lists:
                if typed[i] is not None:
                    put(row, position, typed[i], style)
                elif texts[i] is not None:
                    page.write_string(row, position, texts[i])
        yield 0.9 * span.stop / len(sheet)


def _values(cells: pl.Series, column: Column | None) -> tuple[pl.Series, str | None]:
    """The cells that are numbers or dates, null where the text is to be kept, and their format."""
    if cells.dtype.is_temporal():
        patterns: dict[object, str] = {pl.Date: "yyyy-mm-dd", pl.Time: "hh:mm:ss"}
        return cells, patterns.get(cells.dtype.base_type(), "yyyy-mm-dd hh:mm:ss")
    if cells.dtype == pl.Boolean or (column is None and cells.dtype.is_numeric()):
        return cells, None
    as_text = pl.repeat(None, len(cells), dtype=pl.Float64, eager=True), None
    if column is None or column.values is None:
        return as_text
    values = pl.Series(column.values, nan_to_null=True)
    if cells.dtype != pl.String:
        exact = cells.dtype.is_float() or not (values.abs() >= 1e15).any()
        return (cells.cast(pl.String).cast(pl.Float64), None) if exact else as_text
    if column.identifier or mixes_units(column.units):
        return as_text
    values = values.set(cells.str.contains(r"^\s*-?[0-9]{16,}\s*$").fill_null(False), None)
    if not (sign := max(column.units, default="")):
        return values, None
    return values, f'General"{sign}"' if sign in "%‰元" else f'"{sign}"#,##0.00'
