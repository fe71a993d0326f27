"""Reads Excel and OpenDocument workbooks."""

import io
from dataclasses import replace
from typing import Any

import numpy as np
import polars as pl

from kmeans_gui.core import threads
from kmeans_gui.files import limits
from kmeans_gui.files.detect.kinds import HEAD
from kmeans_gui.files.detect.layout import find_layout
from kmeans_gui.files.read.cells import grid_of_objects, text_of
from kmeans_gui.files.read.sheets import as_sheet, choose
from kmeans_gui.files.read.workbook_survey import survey
from kmeans_gui.table import mixed_cells, numbers
from kmeans_gui.table.parsing import Mark
from kmeans_gui.table.table import Grid, Options
from kmeans_gui.text.message import Problem
from kmeans_gui.text.notes import Note

Cells = list[list[Any]]  # row by row, with None for an empty cell


def read_workbook(data: bytes, options: Options) -> Grid:
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    hidden = survey(data)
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
    names = [sheet.name for sheet in sheets]
    chosen = ""
    rows: Cells = []
    for name in [choose(options.sheet, names)] if options.sheet else names:
        sheet = book.get_sheet_by_name(name, load_merged_cells=False)
        limits.check(sheet.height, sheet.width)
        candidate = _rows(sheet)
        has_table = _has_measurements(candidate[:HEAD])
        if has_table or not rows:
            chosen, rows = name, candidate
        if has_table:
            break  # the first sheet with a column of numbers, so a cover or contents is passed over

    return as_sheet(grid_of_rows(rows, options, hidden.get(chosen, [])), chosen, names, options)


def grid_of_rows(rows: Cells, options: Options, hidden: list[int]) -> Grid:
    """The table among `rows`, which are equally long."""
    layout = find_layout([list(map(_text, row)) for row in rows[:HEAD]], options.header)
    body = rows[layout.first :]
    mark = options.decimal or _mark_of_text(body)
    columns = [_column(body, position) for position in range(len(rows[0]))]
    grid = grid_of_objects((layout.headers + [""] * len(columns))[: len(columns)], columns, mark)

    notes = layout.notes
    empty = [None] * len(columns)
    if hidden := [row for row in hidden if layout.first <= row < len(rows) and rows[row] != empty]:
        code = "hidden_rows_skipped" if options.skip_hidden else "hidden_rows"
        notes = [*notes, Note(code, n=len(hidden))]
        if options.skip_hidden:
            grid = grid.with_rows(~np.isin(np.arange(layout.first, len(rows)), hidden))
    found = Options(header=layout.header_row)
    return replace(grid, found=found, notes=tuple(notes), known_decimal=mark)


def _rows(sheet: Any) -> Cells:
    """Row by row, since one call for the whole sheet would hold up the window's thread."""
    rows: Cells = []
    blank = [None] * sheet.width
    for row in sheet.iter_rows(preserve_errors=True, empty_as_none=True) if sheet.height else ():
        threads.checkpoint()
        rows.append(blank if row == blank else row)
    return rows


def _column(rows: Cells, position: int) -> list[Any]:
    from python_calamine import CellError

    cells = [row[position] for row in rows]
    if CellError in set(map(type, cells)):
        return [
            mixed_cells.Error(cell.value) if type(cell) is CellError else cell for cell in cells
        ]
    return cells


def _text(cell: Any) -> str:
    return "" if cell is None else text_of(getattr(cell, "value", cell))  # an error has a value


def _has_measurements(rows: Cells) -> bool:
    for column in zip(*rows, strict=True):
        found = numbers.parse(pl.Series(list(map(_text, column))), ".").drop_nulls()
        if len(found) > 1 and found.to_list() != list(range(1, len(found) + 1)):
            return True
    return False


def _mark_of_text(rows: Cells) -> Mark:
    """The decimal mark of any numbers that were typed as text."""
    typed = [cell for row in rows[:2000] for cell in row if isinstance(cell, str) and cell]
    facts = numbers.survey(pl.Series(typed, dtype=pl.String))
    return "," if facts["comma"].sum() > facts["point"].sum() else "."
