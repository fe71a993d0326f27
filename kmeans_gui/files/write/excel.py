"""Writes workbooks. What Excel cannot hold exactly as a value is text, and nothing is a formula."""

import datetime
import io
import tempfile
from collections.abc import Generator, Sequence
from typing import Any, BinaryIO

import polars as pl

from kmeans_gui.core import threads
from kmeans_gui.files.write.conversions import converted
from kmeans_gui.findings.sheets import Sheet
from kmeans_gui.table import mixed_cells
from kmeans_gui.text.message import Problem

ROWS, COLUMNS, CHARACTERS = 1_048_575, 16_384, 32_767
DIGITS = 15
LONGEST_DAYS = 2_958_465  # to the end of the year 9999
FIRST_DAY = datetime.date(1900, 3, 1)  # before it, Excel counts a day that never was
_PATTERNS: dict[object, str] = {
    pl.Date: "yyyy-mm-dd",
    pl.Datetime: "yyyy-mm-dd hh:mm:ss",
    pl.Time: "hh:mm:ss",
    pl.Duration: "[h]:mm:ss",
}
# Some of a column's cells, with null for the others, and their number format.
FormattedCells = tuple[pl.Series, str | None]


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
        texts = [cells.cast(pl.String) for cells in sheet.cells if not cells.dtype.is_numeric()]
        if any(map(_is_too_long, [pl.Series(sheet.headers), *texts])):
            raise Problem("A cell has more text than Excel can hold. Export it as CSV or Parquet.")


def _is_too_long(texts: pl.Series) -> bool:
    """Excel counts in UTF-16, where an emoji is two."""
    long = texts.filter(texts.str.len_bytes() > CHARACTERS)
    return any(len(text.encode("utf-16-le")) > 2 * CHARACTERS for text in long)


def write_excel(file: BinaryIO, sheets: Sequence[Sheet]) -> Generator[float, None, None]:
    import xlsxwriter

    from kmeans_gui.files.write.exact_worksheet import ExactWorksheet

    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        packed = io.BytesIO()
        book = xlsxwriter.Workbook(
            packed, {"constant_memory": True, "tmpdir": scratch, "use_zip64": True}
        )
        try:
            for sheet in sheets:
                yield from _fill(book, book.add_worksheet(sheet.title, ExactWorksheet), sheet)
            book.close()
        except xlsxwriter.exceptions.FileCreateError as error:
            raise error.args[0] from None
        finally:
            for page in book.worksheets():
                page.row_data_fh.close()
        file.write(packed.getbuffer())


def _fill(book: Any, page: Any, sheet: Sheet) -> Generator[float, None, None]:
    bold = book.add_format({"bold": True})
    styles = {each: book.add_format({"num_format": each}) for each in set(sheet.formats.values())}
    own = {(row + 1, column): styles[each] for (row, column), each in sheet.formats.items()}
    page.freeze_panes(1, 0)
    layers = []  # no two have a value for the same cell
    for position, header in enumerate(sheet.headers):
        page.write_string(0, position, header, bold)
        parts = _parts(sheet, position)
        wanted = max(len(header), *(len(pattern or "") for _, pattern in parts))
        if sheet.source is None and sheet.cells[position].dtype == pl.String:
            wanted = max([wanted, *sheet.cells[position].head(200).drop_nulls().str.len_chars()])
        page.set_column(position, position, min(max(wanted + 2, 12), 40))
        for values, pattern in parts:
            style = pattern and book.add_format({"num_format": pattern})
            layers.append((position, values, _writer(page, values), style))
    for span in threads.spans(len(sheet), 20_000 // len(layers)):
        lists = [(at, values[span].to_list(), put, style) for at, values, put, style in layers]
        for i, row in enumerate(range(span.start + 1, span.stop + 1)):
            for position, cells, put, style in lists:
                if cells[i] is not None:
                    put(row, position, cells[i], own.get((row, position)) if own else style)
        yield 0.9 * span.stop / len(sheet)


def _writer(page: Any, values: pl.Series) -> Any:
    if values.dtype == pl.String:
        return page.write_any_error if values.name == "error" else page.write_string
    return page.write_number if values.dtype.is_numeric() else page.write


def _parts(sheet: Sheet, position: int) -> list[FormattedCells]:
    """A column's values by type, and last as text all that are left."""
    own = sheet.own(position)
    column = sheet.original(position)
    text = sheet.cells[position]
    typed = [own]
    sign = ""
    if own.dtype == mixed_cells.DTYPE:
        typed = mixed_cells.parts(own)
    elif own.dtype == pl.String:
        typed = []
        text = own
        if column and sheet.source and not sheet.source.is_typed:
            values = converted(own, column)
            sign = max(column.units, default="")
            typed = [] if values is None else [values]
    elif own.dtype.is_numeric():
        text = own
    parts = [part for values in typed if (part := _exact(values, sign))]
    text = text.dt.to_string("%H:%M:%S%.f") if text.dtype == pl.Time else text.cast(pl.String)
    for values, _ in parts:
        text = text.set(values.is_not_null(), None)
    return [*parts, (text.alias(""), None)] if text.count() or not parts else parts


def _exact(values: pl.Series, sign: str) -> FormattedCells | None:
    """With null for any value that Excel would change."""
    kind = values.dtype
    if kind.is_numeric():
        pattern = f'General"{sign}"' if sign in "%‰元" else f'"{sign}"#,##0.00'
        return _exact_numbers(values), pattern if sign else None
    if kind.is_temporal() and not getattr(kind, "time_zone", None):
        return _exact_times(values)
    return (values, None) if kind == pl.Boolean or values.name == "error" else None


def _exact_numbers(values: pl.Series) -> pl.Series:
    if values.dtype == pl.Float64:
        return values.set(~values.is_finite().fill_null(True), None)
    text = values.cast(pl.String)  # so that a single-precision 0.1 stays 0.1
    floats = text.cast(pl.Float64)
    figures = text.str.replace_all(r"e.*|\D", "").str.strip_chars("0").str.len_chars()
    is_lost = ~floats.is_finite() | (figures > DIGITS)
    if values.dtype.is_integer():
        is_lost |= floats.abs() >= 10.0**DIGITS
    return floats.set(is_lost.fill_null(False), None)


def _exact_times(values: pl.Series) -> FormattedCells:
    """Excel keeps thousandths of a second."""
    kind = values.dtype
    pattern = _PATTERNS[values.dtype.base_type()]
    kept = values.is_not_null()
    if kind in (pl.Date, pl.Datetime):
        kept &= (values.dt.date() >= FIRST_DAY) & (values.dt.year() <= 9999)
    if kind == pl.Duration:
        kept &= (values.to_physical() >= 0) & (values.dt.total_days() <= LONGEST_DAYS)
    if kind != pl.Date:
        per_second = {"ms": 10**3, "us": 10**6, "ns": 10**9}[getattr(kind, "time_unit", "ns")]
        kept &= values.to_physical() % (per_second // 1000) == 0
        pattern += ".000" if (values.to_physical() % per_second != 0).any() else ""
    return pl.select(pl.when(kept).then(values)).to_series(), pattern
