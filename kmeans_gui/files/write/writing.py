"""Writes sheets as CSV, TSV, Excel or Parquet, or as text for the clipboard."""

import io
from collections.abc import Generator, Iterable, Sequence
from pathlib import Path
from typing import BinaryIO

import polars as pl

from kmeans_gui.core import threads
from kmeans_gui.core.work import finish
from kmeans_gui.files.write.atomic import replacing
from kmeans_gui.files.write.conversions import converted_whole
from kmeans_gui.files.write.excel import check_fits, write_excel
from kmeans_gui.findings.sheets import Sheet
from kmeans_gui.table import mixed_cells, numbers
from kmeans_gui.table.table import Options, unique_names
from kmeans_gui.text.message import Message, Problem

SUFFIXES = (".csv", ".tsv", ".xlsx", ".parquet")
CLIPBOARD_CELLS = 5_000_000
_FORMULA = r"^\s*[=+\-@＝＋－＠].*[^\s-]|^[\t\r]"


def write(
    path: Path, sheets: Sequence[Sheet], like: Options, inputs: Iterable[Path | None] = ()
) -> Generator[float, None, list[Message]]:
    """Yields the share done, and returns notes. Only a workbook takes more than the first sheet.

    Text follows the separator and decimal mark of `like`.
    """
    suffix = path.suffix.lower()
    mark = like.decimal or "."
    if suffix == ".xlsx":
        check_fits(sheets)
    with replacing(path, inputs, SUFFIXES) as file:
        if suffix == ".xlsx":
            yield from write_excel(file, sheets)
            return []
        if suffix == ".parquet":
            _write_parquet(file, sheets[0])
            return []
        separator = "\t" if suffix == ".tsv" else like.separator or ""
        if separator not in (",", ";", "\t", "|"):
            separator = ";" if mark == "," else ","
        file.write("\ufeff".encode())
        return (yield from _write_text(file, sheets[0], separator, mark))


def as_text(sheet: Sheet, mark: str) -> str:
    """Tab-separated, as spreadsheets paste it."""
    if len(sheet) * len(sheet.cells) > CLIPBOARD_CELLS:
        raise Problem("That is too much for the clipboard. Export it to a file instead.")
    out = io.BytesIO()
    finish(_write_text(out, sheet, "\t", mark))
    return out.getvalue().decode()


def _write_text(
    file: BinaryIO, sheet: Sheet, separator: str, mark: str
) -> Generator[float, None, list[Message]]:
    headers, guarded = _guard(pl.Series(sheet.headers, dtype=pl.String).replace("", None))
    columns = {}
    for position in range(len(sheet.cells)):
        columns[str(position)], count = _as_written(sheet, position, mark)
        guarded += count
    frame = pl.DataFrame(columns)

    def put(part: pl.DataFrame) -> None:
        part.write_csv(file, separator=separator, include_header=False)

    put(headers.to_frame().transpose())
    for span in threads.spans(frame.height, 4_000_000 // frame.width):
        put(frame[span])
        yield span.stop / frame.height
    if not guarded:
        return []
    return [
        Message(
            "{n:,} {n:cell/cells} that a spreadsheet would run as a formula "
            "got a leading apostrophe.",
            n=guarded,
        )
    ]


def _as_written(sheet: Sheet, position: int, mark: str) -> tuple[pl.Series, int]:
    """A column as polars is to write it, and how many of its cells were guarded."""
    own = sheet.own(position)
    column = sheet.original(position)
    cells = own if own.dtype.is_numeric() or own.dtype == pl.String else sheet.cells[position]
    if (cells.dtype.is_float() or cells.dtype.is_decimal()) and mark == ",":
        return cells.cast(pl.String).str.replace(".", ",", literal=True), 0
    if cells.dtype == pl.Time:
        return cells.dt.to_string("%H:%M:%S%.f"), 0
    if cells.dtype.is_temporal():
        return cells.cast(pl.String).str.replace(r"\.0+([+-]|$)", "$1"), 0
    only_numbers = column and column.values is not None and not column.strays
    if cells.dtype.is_numeric() or (only_numbers and cells is sheet.cells[position]):
        return cells, 0
    return _guard(cells.cast(pl.String))


def _guard(cells: pl.Series) -> tuple[pl.Series, int]:
    """Keeps text that looks like a formula as text, and counts those cells."""
    rows = cells.str.contains("(?s)" + _FORMULA).arg_true()
    if len(rows):
        rows = rows.filter(~numbers.is_number(cells.gather(rows)))
    return cells.clone().scatter(rows, "'" + cells.gather(rows)) if len(rows) else cells, len(rows)


def _write_parquet(file: BinaryIO, sheet: Sheet) -> None:
    cells = [_typed(sheet, position) for position in range(len(sheet.cells))]
    are_distinct = len(set(sheet.headers)) == len(cells) and all(sheet.headers)
    names = sheet.headers if are_distinct else unique_names(sheet.headers)
    packed = io.BytesIO()  # written to the file in one go, so that a full disk is an OSError
    pl.DataFrame(dict(zip(names, cells, strict=True))).write_parquet(packed)
    file.write(packed.getbuffer())


def _typed(sheet: Sheet, position: int) -> pl.Series:
    own = sheet.own(position)
    column = sheet.original(position)
    if column and sheet.source:
        is_plain_text = own.dtype == pl.String and not sheet.source.is_typed
        if is_plain_text or own.dtype == mixed_cells.DTYPE:
            return converted_whole(sheet.cells[position], column)
    return own
