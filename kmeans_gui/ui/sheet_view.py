"""A table on screen. Any of them copies into a spreadsheet."""

from collections.abc import Callable
from functools import partial

import numpy as np
from PySide6.QtCore import QEvent, QItemSelectionModel, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QFontMetrics, QKeyEvent, QKeySequence, QPainter
from PySide6.QtWidgets import (
    QSizePolicy,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from kmeans_gui.core.arrays import Indices
from kmeans_gui.findings.sheets import Sheet
from kmeans_gui.text.language import tr
from kmeans_gui.ui.ruled_table import RuledTable
from kmeans_gui.ui.sheet_model import (
    HEADER,
    LEFT,
    EditableModel,
    Index,
    Role,
    Roles,
    SheetModel,
    Style,
)
from kmeans_gui.ui.widgets import popup_menu

Copy = Callable[[Sheet], None]
ROW_HEIGHT = 28
FITTED = 60  # the first so many rows and columns get the size of their contents
ICON, PADDING = 22, 20  # pixels in a cell beside its text
_ORDERS = {
    Qt.Key.Key_Up: Qt.SortOrder.AscendingOrder,
    Qt.Key.Key_Down: Qt.SortOrder.DescendingOrder,
}
_OWN_KEYS = (Qt.Key.Key_Home, Qt.Key.Key_End, Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Delete)


class BarDelegate(QStyledItemDelegate):
    """Draws a bar in cells whose user data is (share of the width, color)."""

    WIDTH = 120

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        if bar := index.data(Role.UserRole):
            area = QRectF(option.rect).adjusted(8, 0, -56, 0)
            area = QRectF(area.x(), area.center().y() - 3, max(area.width() * bar[0], 1), 6)
            painter.fillRect(area, bar[1])


class SheetView(RuledTable):
    edited = Signal(int, int, str)  # a row of the sheet, a column, and what was typed

    def __init__(self, name: str, copy: Copy, fitted: bool = False, editable: bool = False) -> None:
        """A `fitted` table is no taller than its rows, and scrolls only if it lacks the room."""
        super().__init__(name)
        self.setWordWrap(False)
        self._copy, self._fitted = copy, fitted
        self._least_height = ROW_HEIGHT
        self.widest = 170  # of a column of text, to begin with
        self.cells = (EditableModel if editable else SheetModel)(self)
        if isinstance(self.cells, EditableModel):
            self.cells.edited.connect(self._pass_on_edit, Qt.ConnectionType.QueuedConnection)
        self.show_model(self.cells)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerItem)
        if fitted:
            self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Maximum)
        self._set_line_height()

    def show_sheet(
        self,
        sheet: Sheet | None,
        style: Style | None = None,
        order: Indices | None = None,
        front: range = range(0),
    ) -> None:
        """`order` picks rows. The columns in `front` are shown first."""
        old = self.cells.sheet
        header = self.horizontalHeader()
        line = self.currentIndex().row()
        column = self.currentIndex().column()
        same = old is not None and sheet is not None and old.headers == sheet.headers
        if not same:
            self.cells.reset(None, None, None)  # forgets how the columns were arranged
        self.cells.reset(sheet, style, order)
        if same:  # such as after an edit
            keep = QItemSelectionModel.SelectionFlag.NoUpdate
            self.selectionModel().setCurrentIndex(self.cells.index(line, column), keep)
        for place, column in enumerate(front):
            header.moveSection(header.visualIndex(column), place)
        if self._fitted or not same:
            self._fit_columns("\n")
            if self.wordWrap() and header.length() > self.viewport().width():
                self._fit_columns(None)
        self._fit_rows()

    def make_compact(self) -> None:
        self._least_height = 0
        self._set_line_height()

    def show_bars(self, column: int) -> None:
        self.setItemDelegateForColumn(column, BarDelegate(self))

    def wrap_text(self) -> None:
        self.setWordWrap(True)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.horizontalHeader().sectionResized.connect(self._fit_rows)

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

    def _pass_on_edit(self, sheet: Sheet, row: int, column: int, text: str) -> None:
        """It arrives after the editor has closed, when a job may have brought another table."""
        if sheet is self.cells.sheet:
            self.edited.emit(row, column, text)

    def _set_line_height(self) -> None:
        self.verticalHeader().setMinimumSectionSize(1)
        self.verticalHeader().setDefaultSectionSize(
            max(self._least_height, self.fontMetrics().height() + 4)
        )

    def _fit_columns(self, line_end: str | None) -> None:
        """Text may be cut short, but a number never is. With no `line_end`, figures may wrap."""
        metrics = self.fontMetrics()
        cells = self.cells
        header = self.horizontalHeader()

        def width(cell: Roles) -> int:
            own = QFontMetrics(cell[Role.FontRole]) if Role.FontRole in cell else metrics
            is_text = cell[Role.TextAlignmentRole] == LEFT
            lines = cell[Role.DisplayRole].split("\n" if is_text else line_end)
            whole = max(map(own.horizontalAdvance, lines), default=0) + _beside_text(cell)
            return min(whole, self.widest) if is_text else whole

        for column in map(header.logicalIndex, range(min(cells.columnCount(), FITTED))):
            widths = [width(cells.cell(row, column)) for row in cells.longest_rows(column)]
            arrow = 18 if header.isSortIndicatorShown() else 0
            widths.append(width(cells.cell(HEADER, column)) + arrow)
            if self.itemDelegateForColumn(column):
                widths.append(BarDelegate.WIDTH)
            self.setColumnWidth(column, max(widths))

    def _fit_rows(self) -> None:
        if self.wordWrap():
            columns = range(min(self.cells.columnCount(), FITTED))
            for line in range(min(self.cells.rowCount(), FITTED)):
                heights = (self._height(line, column) for column in columns)
                self.setRowHeight(line, max([ROW_HEIGHT, *heights]))
        self.updateGeometry()

    def _height(self, line: int, column: int) -> int:
        cell = self.cells.cell(int(self.cells.order[line]), column)
        room = QRect(0, 0, self.columnWidth(column) - _beside_text(cell) + 2, 0)
        wrapped = Qt.TextFlag.TextWordWrap
        return self.fontMetrics().boundingRect(room, wrapped, cell[Role.DisplayRole]).height() + 7

    def _height_for(self, rows: int) -> int:
        lines = sum(map(self.rowHeight, range(min(self.cells.rowCount(), rows))))
        too_wide = self.horizontalHeader().length() > self.width() - 2
        bar = self.horizontalScrollBar().sizeHint().height() if too_wide else 0
        header = self.horizontalHeader()
        return (0 if header.isHidden() else header.sizeHint().height()) + lines + 2 + bar

    def sizeHint(self) -> QSize:
        return QSize(200, self._height_for(FITTED)) if self._fitted else super().sizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize(60, self._height_for(2)) if self._fitted else super().minimumSizeHint()

    def event(self, event: QEvent) -> bool:
        if "cells" not in vars(self):
            pass  # still being built
        elif event.type() == QEvent.Type.Resize:
            self.updateGeometry()
        elif event.type() == QEvent.Type.FontChange:
            self._set_line_height()
        elif event.type() == QEvent.Type.PaletteChange:
            self.cells.restyle()
        elif (
            isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.ShortcutOverride
            and (event.key() in _OWN_KEYS or event.matches(QKeySequence.StandardKey.Copy))
        ):  # with Ctrl these are also the window's, but here they are meant for the table
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            self.copy()
        elif event.modifiers() & Qt.KeyboardModifier.AltModifier and event.key() in _ORDERS:
            self._sort(_ORDERS[Qt.Key(event.key())])
        else:
            super().keyPressEvent(event)

    def _sort(self, order: Qt.SortOrder) -> None:
        if (header := self.horizontalHeader()).isSortIndicatorShown():
            header.setSortIndicator(self.currentIndex().column(), order)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = popup_menu(self)
        if self.selectionModel().hasSelection():
            menu.addAction(tr("Copy selected rows"), self.copy)
        menu.addAction(tr("Copy table"), lambda: self.copy(whole=True))
        if self.horizontalHeader().isSortIndicatorShown():
            menu.addAction(
                tr("Sort by this column"), partial(self._sort, Qt.SortOrder.AscendingOrder)
            )
            menu.addAction(
                tr("Sort, largest first"), partial(self._sort, Qt.SortOrder.DescendingOrder)
            )
        menu.popup(event.globalPos())


def _beside_text(cell: Roles) -> int:
    return PADDING + (ICON if Role.DecorationRole in cell else 0)
