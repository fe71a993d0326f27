"""Reads Excel and OpenDocument workbooks."""

import datetime
import io
import re
import zipfile
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import polars as pl

from kmeans_gui.core import threads
from kmeans_gui.files import limits
from kmeans_gui.files.detect.kinds import HEAD
from kmeans_gui.files.detect.layout import find_layout
from kmeans_gui.table import numbers
from kmeans_gui.table.parsing import Mark
from kmeans_gui.table.table import Grid, Options
from kmeans_gui.text.message import Problem
from kmeans_gui.text.notes import Note

SPARSE = 20_000_000  # cells in a sheet's rectangle, beyond which it must be mostly in use


def read_workbook(data: bytes, options: Options) -> Grid:
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    if data.startswith(b"PK"):
        _check_extent(data)
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    except CalamineError:
        if b"opendocument.spreadsheet" not in data[:100]:
            raise
        raise Problem(
            "It is damaged, is locked by a password, or has a stray cell far from its table."
        ) from None
    sheets = [s for s in book.sheets_metadata if s.typ == SheetTypeEnum.WorkSheet]
    sheets.sort(key=lambda sheet: sheet.visible != SheetVisibleEnum.Visible)
    names = tuple(sheet.name for sheet in sheets)
    chosen = ""
    rows: list[list[Any]] = []
    for name in [choose(options.sheet, names)] if options.sheet else names:
        sheet = book.get_sheet_by_name(name, load_merged_cells=False)
        limits.check(sheet.height, sheet.width)
        candidate = _rows(sheet)
        has_table = _has_measurements(candidate[:HEAD])
        if has_table or not rows:
            chosen, rows = name, candidate
        if has_table:
            break  # the first sheet with a column of numbers, so a cover or contents is passed over

    layout = find_layout(_head(rows), options.header)
    body = rows[layout.first :]
    columns = ([row[position] for row in body] for position in range(len(rows[0])))
    mark = options.decimal or _mark_of_text(body)
    series = [_series(column, mark) for column in columns]
    headers = (layout.headers + [""] * len(series))[: len(series)]
    notes = [*sheet_note(chosen, names, options), *layout.notes]
    found = Options(header=layout.header_row, sheet=chosen)
    grid = Grid.of(headers, series)
    return replace(grid, found=found, sheets=names, notes=tuple(notes), known_decimal=mark)


def choose(wanted: str, names: Sequence[str]) -> str:
    for name in sorted(names, key=lambda name: name != wanted):
        if name.strip().casefold() == wanted.strip().casefold():
            return name
    raise Problem("It has no “{name}”, only {names}.", name=wanted, names=list(names))


def sheet_note(chosen: str, names: Sequence[str], options: Options) -> list[Note]:
    if options.sheet or len(names) < 2:
        return []
    others = [name for name in names if name != chosen]
    return [Note("other_sheets", name=chosen, others=others)]


def _rows(sheet: Any) -> list[list[Any]]:
    """Row by row, since one call for the whole sheet would hold up the window's thread."""
    rows: list[list[Any]] = []
    for row in sheet.iter_rows() if sheet.height else ():
        threads.checkpoint()
        rows.append(
            rows[-1] if rows and row == rows[-1] and row.count("") == len(row) else row
        )  # shares blanks
    return rows


def _has_measurements(rows: list[list[Any]]) -> bool:
    for column in zip(*rows, strict=True):
        found = numbers.parse(pl.Series([_text(cell, ".") for cell in column]), ".").drop_nulls()
        if len(found) > 1 and found.to_list() != list(range(1, len(found) + 1)):
            return True
    return False


def _head(rows: list[list[Any]]) -> list[list[str]]:
    return [[_text(cell, ".") for cell in row] for row in rows[:HEAD]]


def _text(cell: object, mark: str) -> str:
    if isinstance(cell, bool):
        return str(cell).upper()
    if isinstance(cell, datetime.timedelta):
        minutes, seconds = divmod(round(cell.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    return numbers.write(cell, mark) if isinstance(cell, float) else str(cell)


def _mark_of_text(rows: list[list[Any]]) -> Mark:
    """The decimal mark of any numbers that were typed as text."""
    typed = [cell for row in rows[:2000] for cell in row if isinstance(cell, str) and cell]
    facts = numbers.survey(pl.Series(typed, dtype=pl.String))
    return "," if facts["comma"].sum() > facts["point"].sum() else "."


def _series(column: list[Any], mark: str) -> pl.Series:
    """A column in its own type if it has just one, and otherwise as text."""
    threads.checkpoint()
    if column.count("") == len(column):
        return pl.repeat(None, len(column), dtype=pl.String, eager=True)
    cells = [None if cell == "" else cell for cell in column]
    kinds = set(map(type, cells)) - {type(None)}
    if kinds and kinds <= {int, float}:
        return numbers.whole_if_possible(pl.Series(cells, dtype=pl.Float64, strict=False))
    if kinds in ({datetime.date}, {datetime.time}, {bool}):
        return pl.Series(cells)
    if kinds and kinds <= {datetime.date, datetime.datetime}:  # midnight is read as a plain date
        return pl.Series(cells, dtype=pl.Datetime, strict=False)
    return pl.Series(
        [None if cell is None else _text(cell, mark) for cell in cells], dtype=pl.String
    )


def _check_extent(data: bytes) -> None:
    """The reader allocates a sheet's whole rectangle, so a stray far cell can use all memory."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        limits.check(text=sum(entry.file_size for entry in archive.infolist()) // 4)
        for entry in archive.infolist():
            if not re.fullmatch(r"xl/worksheets/[^/]+\.xml", entry.filename):
                continue
            last_row, last_column, rest = 0, "A", b""
            with archive.open(entry) as sheet:
                while piece := sheet.read(4_000_000):
                    threads.checkpoint()
                    whole, _, rest = (rest + piece).rpartition(b"row>")
                    places = (
                        pl.Series([whole.decode(errors="replace")])
                        .str.extract_all(r' r="[A-Z]{1,3}\d{1,7}"[^>/]*>')
                        .explode()
                        .drop_nulls()
                    )
                    if len(places):
                        last_row = max(last_row, int(re.findall(r"\d+", places[-1])[0]))
                        letters = places.str.extract("([A-Z]+)").unique()
                        last_column = max(last_column, *letters, key=lambda name: (len(name), name))
            width = sum((ord(c) - 64) * 26**i for i, c in enumerate(reversed(last_column)))
            if last_row * width > max(SPARSE, entry.file_size):
                raise Problem(
                    "A sheet has a stray cell far from its table, out to column {column} and row "
                    "{row}. Delete it in the spreadsheet, or save the table as CSV.",
                    column=last_column,
                    row=last_row,
                )
