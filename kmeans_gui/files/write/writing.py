"""Writes sheets as CSV, TSV, Excel or Parquet, or as text for the clipboard."""

import io
from collections.abc import Generator, Iterable, Sequence
from pathlib import Path
from typing import BinaryIO

import polars as pl

from kmeans_gui.core import threads
from kmeans_gui.core.work import finish
from kmeans_gui.files.write.atomic import replacing
from kmeans_gui.files.write.excel import check_fits, write_excel
from kmeans_gui.table import numbers
from kmeans_gui.table.sheets import Sheet
from kmeans_gui.table.table import Column, Options, unique_names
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
    suffix, mark = path.suffix.lower(), like.decimal or "."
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
    for position, cells in enumerate(sheet.cells):
        original = sheet.originals[position] if position < len(sheet.originals) else None
        only_numbers = original and original.values is not None and not original.strays
        if cells.dtype.is_float() and mark == ",":
            cells = cells.cast(pl.String).str.replace(".", ",", literal=True)
        elif cells.dtype.is_temporal():
            cells = cells.cast(pl.String).str.replace(r"\.0+(\+|$)", "$1")
        elif not cells.dtype.is_numeric() and not only_numbers:
            cells, count = _guard(cells.cast(pl.String))
            guarded += count
        columns[str(position)] = cells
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


def _guard(cells: pl.Series) -> tuple[pl.Series, int]:
    """Keeps text that looks like a formula as text, and counts those cells."""
    rows = cells.str.contains("(?s)" + _FORMULA).arg_true()
    if len(rows):
        rows = rows.filter(~numbers.is_number(cells.gather(rows)))
    return cells.clone().scatter(rows, "'" + cells.gather(rows)) if len(rows) else cells, len(rows)


def _write_parquet(file: BinaryIO, sheet: Sheet) -> None:
    cells = list(sheet.cells)
    cells[: len(sheet.originals)] = map(_typed, cells, sheet.originals)
    names = unique_names(sheet.headers)
    own = len(set(sheet.headers)) == len(names) and all(sheet.headers)
    packed = io.BytesIO()  # written to the file in one go, so that a full disk is an OSError
    pl.DataFrame(dict(zip(sheet.headers if own else names, cells, strict=True))).write_parquet(
        packed
    )
    file.write(packed.getbuffer())


def _typed(cells: pl.Series, column: Column) -> pl.Series:
    """Text as numbers, where that loses nothing: no code, stray word or currency sign."""
    if cells.dtype != pl.String or column.values is None or column.identifier or column.strays:
        return cells
    values = pl.Series(column.values, nan_to_null=True)
    unread = cells.filter(values.is_null())
    if column.units or numbers.is_number(unread).any() or (values.abs() >= 2**53).any():
        return cells
    whole = cells.cast(pl.Int64, strict=False)
    return whole if whole.null_count() == values.null_count() else values
