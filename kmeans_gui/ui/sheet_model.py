"""A sheet as a Qt model."""

from collections.abc import Callable
from typing import Any

import numpy as np
import polars as pl
from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
    Signal,
)

from kmeans_gui.core.arrays import Indices
from kmeans_gui.findings.sheets import Sheet
from kmeans_gui.text.formats import aligner, digits_for
from kmeans_gui.ui.widgets import tip

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
Roles = dict[int, Any]
HEADER = -1
# Given a cell's row in the sheet, or HEADER, and its column: the roles that differ from plain ones.
Style = Callable[[int, int], Roles]
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
MADE_DIGITS = 7  # for the figures that steps make, so that a sum of money keeps its cents
GLANCE = 2000  # rows that decide a column's decimals and width
_ROOT = QModelIndex()
_DISPLAY = int(Role.DisplayRole)


class SheetModel(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.sheet: Sheet | None = None
        self.order: Indices = np.empty(0, np.int64)  # the sheet's rows that are shown
        self.digits = 3  # significant ones, or more where they tell figures apart
        self._style: Style | None = None
        self._cells: dict[tuple[int, int], Roles] = {}
        self._writers: dict[int, Callable[[float], str]] = {}

    def reset(self, sheet: Sheet | None, style: Style | None, order: Indices | None) -> None:
        self.beginResetModel()
        self.sheet, self._style = sheet, style
        self._cells, self._writers = {}, {}
        self.order = np.arange(len(sheet or ())) if order is None else order
        self.endResetModel()

    def restyle(self) -> None:
        self._cells = {}

    def cell(self, row: int, column: int) -> Roles:
        """Every role of a cell of the sheet. Qt asks for seven, one at a time, for each repaint."""
        if (known := self._cells.get((row, column))) is not None:
            return known
        if self.sheet is None or column >= len(self.sheet.cells):
            return {}
        cells = self.sheet.cells[column]
        own = self.sheet.original(column)
        value = self.sheet.headers[column] if row == HEADER else cells[row]
        if isinstance(value, float) and not own:
            text = self._writer(column, cells)(value)
        else:
            text = "" if value is None else " ".join(str(value)[:300].split())
        numeric = own.values is not None if own else cells.dtype.is_numeric()
        roles: Roles = {
            Role.DisplayRole: _two_lines(text) if row == HEADER else text,
            Role.TextAlignmentRole: RIGHT if numeric else LEFT,
            Role.ToolTipRole: tip(text) if len(text) > 12 else None,
        }
        if self._style:
            roles |= self._style(row, column)
        if len(self._cells) > 20_000:
            self._cells.clear()
        self._cells[row, column] = {int(role): value for role, value in roles.items()}
        return self._cells[row, column]

    def longest_rows(self, column: int) -> list[int]:
        """Rows of the sheet among which a column's widest cell is likely to be."""
        assert self.sheet is not None
        cells = self.sheet.cells[column]
        if cells.dtype.is_numeric():
            longest = [cells.arg_min(), cells.arg_max()]
        else:
            longest = [cells.head(GLANCE).cast(pl.String).str.len_chars().arg_max()]
        return [*range(min(len(cells), 30)), *(row for row in longest if row is not None)]

    def _writer(self, column: int, cells: pl.Series) -> Callable[[float], str]:
        if column not in self._writers:
            some = cells.head(GLANCE).drop_nulls().to_list() or [0.0]
            self._writers[column] = aligner(some, digits_for(some, self.digits))
        return self._writers[column]

    def rowCount(self, parent: Index = _ROOT) -> int:
        return len(self.order)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self.sheet.cells) if self.sheet is not None else 0

    def data(self, index: Index, role: int = _DISPLAY) -> Any:
        return self.cell(int(self.order[index.row()]), index.column()).get(role)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> Any:
        if orientation == Qt.Orientation.Horizontal:
            return self.cell(HEADER, section).get(role)
        if role == _DISPLAY and section < len(self.order):
            return int(self.order[section]) + 1
        return None


class EditableModel(SheetModel):
    """Lets a cell be typed in if its style gives it a text to edit."""

    edited = Signal(object, int, int, str)  # the sheet, its row, a column, and what was typed

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        return (
            flags | Qt.ItemFlag.ItemIsEditable
            if index.isValid() and self.data(index, Role.EditRole) is not None
            else flags
        )

    def setData(self, index: Index, value: Any, role: int = _DISPLAY) -> bool:
        self.edited.emit(self.sheet, int(self.order[index.row()]), index.column(), str(value))
        return True


def _two_lines(text: str) -> str:
    """A long header, broken at the space nearest its middle."""
    if len(text) <= 14:
        return text
    breaks = [place + 1 for place, letter in enumerate(text[:-1]) if letter in " _"]
    place = min(breaks, key=lambda place: abs(place - len(text) / 2), default=0)
    lines = text[:place].rstrip(), text[place:]
    return "\n".join(line if len(line) <= 24 else line[:23] + "…" for line in lines if line)
