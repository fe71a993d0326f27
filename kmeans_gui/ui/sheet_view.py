"""A table on screen. Any of them copies into a spreadsheet."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
from PySide6.QtCore import (
    QAbstractTableModel,
    QEvent,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    QRect,
    Qt,
    Signal,
)
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QHeaderView, QMenu, QTableView

from kmeans_gui.core.arrays import Indices
from kmeans_gui.plot.colors import Theme, theme_of
from kmeans_gui.table.exports import Sheet
from kmeans_gui.text.formats import number
from kmeans_gui.text.language import tr
from kmeans_gui.ui.widgets import tip

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
# Given a cell's row (-1 for the header) and column, the roles that differ from the plain ones.
Style = Callable[[int, int], dict[int, Any]]
_ROOT = QModelIndex()
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_DISPLAY, _ALIGNMENT, _TIP = (
    int(Role.DisplayRole),
    int(Role.TextAlignmentRole),
    int(Role.ToolTipRole),
)
ROW_HEIGHT = 24


def _two_lines(text: str) -> str:
    breaks = [place + 1 for place, letter in enumerate(text[:-1]) if letter in " _"]
    place = min(breaks, key=lambda place: abs(place - len(text) / 2), default=0)
    lines = text[:place].rstrip(), text[place:]
    return "\n".join(line if len(line) <= 24 else line[:23] + "…" for line in lines if line)


class SheetModel(QAbstractTableModel):
    edited = Signal(int, str)

    def __init__(self, parent: QTableView) -> None:
        super().__init__(parent)
        self.sheet: Sheet | None = None
        self.order: Indices = np.empty(0, np.int64)  # the sheet's rows that are shown
        self._style: Style | None = None
        self._cells: dict[tuple[int, int], dict[int, Any]] = {}

    def reset(self, sheet: Sheet | None, style: Style | None, order: Indices | None) -> None:
        self.beginResetModel()
        self.sheet, self._style, self._cells = sheet, style, {}
        self.order = np.arange(len(sheet or ())) if order is None else order
        self.endResetModel()

    def restyle(self) -> None:
        self._cells = {}

    def cell(self, row: int, column: int) -> dict[int, Any]:
        """Every role of a cell. Qt asks for seven of them, one at a time, for each repaint."""
        if (known := self._cells.get((row, column))) is not None:
            return known
        if self.sheet is None or column >= len(self.sheet.cells):
            return {}
        cells, place = self.sheet.cells[column], int(self.order[row]) if row >= 0 else -1
        own = self.sheet.originals[column] if column < len(self.sheet.originals) else None
        value = cells[place] if row >= 0 else self.sheet.headers[column]
        text = (
            ""
            if value is None
            else number(value)
            if isinstance(value, float) and not own
            else str(value)
        )
        text = " ".join(text[:300].split())
        numeric = own.values is not None if own else cells.dtype.is_numeric()
        roles = {_DISPLAY: text, _ALIGNMENT: _RIGHT if numeric else _LEFT}
        roles[_TIP] = tip(text) if len(text) > 12 else None
        if row < 0 and len(text) > 11:
            roles[_DISPLAY] = _two_lines(text)
        if self._style:
            roles |= {int(role): value for role, value in self._style(place, column).items()}
        if len(self._cells) > 20_000:
            self._cells.clear()
        self._cells[row, column] = roles
        return roles

    def rowCount(self, parent: Index = _ROOT) -> int:
        return len(self.order)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self.sheet.cells) if self.sheet is not None else 0

    def data(self, index: Index, role: int = _DISPLAY) -> Any:
        return self.cell(index.row(), index.column()).get(role)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> Any:
        if orientation == Qt.Orientation.Horizontal:
            return self.cell(-1, section).get(role)
        return (
            int(self.order[section]) + 1 if role == _DISPLAY and section < len(self.order) else None
        )


class EditableModel(SheetModel):
    """Lets the first column be typed in."""

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        return flags | Qt.ItemFlag.ItemIsEditable if index.column() == 0 else flags

    def setData(self, index: Index, value: Any, role: int = _DISPLAY) -> bool:
        self.edited.emit(index.row(), str(value))
        return True


class SheetView(QTableView):
    def __init__(
        self, name: str, copy: Callable[[Sheet], None], fitted: int = 0, editable: bool = False
    ) -> None:
        """A `fitted` table is as tall as its rows, up to that many."""
        super().__init__(showGrid=False, wordWrap=False)
        self.setTabKeyNavigation(False)
        self.setAccessibleName(name)
        self._copy, self._fitted = copy, fitted
        self.widest = 170  # of a column, to begin with
        self.cells = (EditableModel if editable else SheetModel)(self)
        self.setModel(self.cells)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(
            max(ROW_HEIGHT, self.fontMetrics().height() + 4)
        )
        self.verticalHeader().hide()
        for header in (self.horizontalHeader(), self.verticalHeader()):
            # A header would check every cell of a selected column, each time that it is painted.
            header.setSelectionModel(QItemSelectionModel(self.cells, header))

    @property
    def theme(self) -> Theme:
        return theme_of(QApplication.palette())

    def show_sheet(
        self,
        sheet: Sheet | None,
        style: Style | None = None,
        order: Indices | None = None,
        front: range = range(0),
    ) -> None:
        """`order` picks rows. The columns in `front` are shown first."""
        old, header = self.cells.sheet, self.horizontalHeader()
        line, column = self.currentIndex().row(), self.currentIndex().column()
        same = old is not None and sheet is not None and old.headers == sheet.headers
        if not same:
            self.cells.reset(None, None, None)  # forgets how the columns were arranged
        self.cells.reset(sheet, style, order)
        keep = QItemSelectionModel.SelectionFlag.NoUpdate
        if self._fitted:  # such as after naming a cluster
            self.selectionModel().setCurrentIndex(self.cells.index(line, column), keep)
        for place, column in enumerate(front):
            header.moveSection(header.visualIndex(column), place)
        if self._fitted or not same:
            self._fit_columns()
        self._fit_height()

    def wrap_last_column(self) -> None:
        self.setWordWrap(True)
        self.horizontalHeader().setStretchLastSection(True)
        self.horizontalHeader().sectionResized.connect(self._fit_height)
        self.widest = 125

    def selected_rows(self) -> Indices:
        """Rows of the sheet, in the order shown."""
        chosen = np.zeros(len(self.cells.order), bool)
        selection = self.selectionModel().selection()
        for part in map(selection.at, range(selection.count())):
            chosen[part.top() : part.bottom() + 1] = True
        return self.cells.order[chosen]

    def copy(self, whole: bool = False) -> None:
        rows = self.selected_rows()
        if self.cells.sheet is not None:
            self._copy(self.cells.sheet.take(self.cells.order if whole or not len(rows) else rows))

    def _fit_columns(self) -> None:
        """As wide as the first cells. A longer header takes two lines."""
        metrics, cells, header = self.fontMetrics(), self.cells, self.horizontalHeader()

        def width(cell: dict[int, Any]) -> int:
            longest = max(map(metrics.horizontalAdvance, cell[_DISPLAY].split("\n")))
            return longest + 22 * (int(Role.DecorationRole) in cell) + 12

        for column in map(header.logicalIndex, range(min(cells.columnCount(), 60))):
            widths = [width(cells.cell(row, column)) for row in range(min(cells.rowCount(), 12))]
            title = width(cells.cell(-1, column)) + 18 * header.isSortIndicatorShown()
            self.setColumnWidth(column, min(max([*widths, title]), self.widest))

    def _fit_height(self) -> None:
        if not self._fitted:
            return
        for line in range(min(self.cells.rowCount(), 60) if self.wordWrap() else 0):
            self.setRowHeight(line, max(map(partial(self._height, line), (0, 1))))
        wide = self.horizontalHeader().length() > self.width() - 2
        rows = sum(map(self.rowHeight, range(min(self.cells.rowCount(), self._fitted))))
        self.setFixedHeight(self.horizontalHeader().sizeHint().height() + rows + 2 + 10 * wide)

    def _height(self, line: int, column: int) -> int:
        cell = self.cells.cell(line, column)
        room = QRect(
            0, 0, self.columnWidth(column) - 10 - 22 * (int(Role.DecorationRole) in cell), 0
        )
        text = self.fontMetrics().boundingRect(room, Qt.TextFlag.TextWordWrap, cell[_DISPLAY])
        return text.height() + 8

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and "_fitted" in vars(self):
            self._fit_height()
        elif event.type() == QEvent.Type.PaletteChange and "cells" in vars(self):
            self.cells.restyle()
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            self.copy()
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        selected = menu.addAction(tr("Copy selected rows"), self.copy)
        selected.setEnabled(self.selectionModel().hasSelection())
        menu.addAction(tr("Copy table"), lambda: self.copy(whole=True))
        if (header := self.horizontalHeader()).isSortIndicatorShown():
            sort = partial(header.setSortIndicator, self.currentIndex().column())
            menu.addAction(tr("Sort by this column"), lambda: sort(Qt.SortOrder.AscendingOrder))
            menu.addAction(tr("Sort, largest first"), lambda: sort(Qt.SortOrder.DescendingOrder))
        menu.popup(event.globalPos())
