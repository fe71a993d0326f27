"""The table of columns on screen. The names of its lines stay in place when it scrolls."""

import functools
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import (
    QAbstractTableModel,
    QEvent,
    QModelIndex,
    QRect,
    QRectF,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent, QKeySequence, QPainter
from PySide6.QtWidgets import QApplication, QHeaderView, QSizePolicy

from kmeans_gui.findings.column_table import ColumnTable, Line
from kmeans_gui.plot.charts.chart_painter import HEADER, ChartPainter
from kmeans_gui.plot.charts.table_picture import fill_of, paint_header, paint_line_name
from kmeans_gui.plot.colors import theme_of
from kmeans_gui.plot.fonts import font
from kmeans_gui.text.language import say, tr
from kmeans_gui.ui.ruled_table import RuledTable
from kmeans_gui.ui.sheet_model import Index, Role
from kmeans_gui.ui.widgets import tip

LINE, MEASURED = 26, 40  # the first so many lines decide the widths
NARROWEST, MOST_SPARE, WIDEST_NAME = 76, 90, 320
ACROSS, DOWN = Qt.Orientation.Horizontal, Qt.Orientation.Vertical
_ROOT = QModelIndex()


class _Model(QAbstractTableModel):
    table: ColumnTable | None = None

    def show_table(self, table: ColumnTable) -> None:
        self.beginResetModel()
        self.table, self.headers = table, table.headers(say)
        self.cells: Callable[[Line], list[str]] = functools.lru_cache(500)(table.cells)
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return len(self.table.lines) if self.table else 0

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self.headers) if self.table else 0

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        assert self.table
        line = self.table.lines[index.row()]
        if role == Role.DisplayRole:
            return self.cells(line)[index.column()]
        if role == Role.TextAlignmentRole:
            return Qt.AlignmentFlag.AlignCenter
        if role == Role.BackgroundRole:
            return fill_of(line, index.column(), theme_of(QApplication.palette()))
        if role == Role.ToolTipRole and (test := self.table.test(line)) and test.mean_squares:
            between, within = test.mean_squares
            return tip(
                tr("Mean squares: {a} between the clusters, {b} within", a=between, b=within)
            )
        return None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> Any:
        if not self.table or role not in (Role.DisplayRole, Role.ToolTipRole):
            return None
        text = self.headers[section] if orientation == ACROSS else _name(self.table.lines[section])
        return tip(text) if role == Role.ToolTipRole else text


class _Header(QHeaderView):
    def __init__(self, orientation: Qt.Orientation, model: _Model) -> None:
        super().__init__(orientation)
        self._model = model
        self.setSectionsClickable(orientation == DOWN)

    def sectionSizeFromContents(self, section: int) -> QSize:
        return QSize(NARROWEST, HEADER)

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        table, theme = self._model.table, theme_of(QApplication.palette())
        assert table
        painter.fillRect(rect, QColor(theme.paper))
        painter.setFont(font())
        chart = ChartPainter(painter, theme)
        if self.orientation() == ACROSS:
            paint_header(chart, QRectF(rect), table, section)
        else:
            painter.fillRect(rect.adjusted(0, 0, 0, 1 - rect.height()), QColor(theme.line))
            paint_line_name(chart, QRectF(rect).adjusted(2, 0, -8, 0), table.lines[section])


class TableView(RuledTable):
    copy_wanted = Signal()

    def __init__(self) -> None:
        super().__init__(tr("Table"))
        self.cells = _Model(self)
        self.setHorizontalHeader(_Header(ACROSS, self.cells))
        self.setVerticalHeader(names := _Header(DOWN, self.cells))
        names.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        names.setMinimumSectionSize(LINE)
        names.setDefaultSectionSize(LINE)
        self.show_model(self.cells)
        names.show()
        self.setCornerButtonEnabled(False)
        self.setHorizontalScrollMode(RuledTable.ScrollMode.ScrollPerPixel)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Maximum)

    def show_table(self, table: ColumnTable) -> None:
        self.cells.show_table(table)
        width = QFontMetrics(font(is_strong=True)).horizontalAdvance
        names = max(width(_name(line, whole=False)) for line in table.lines[: 5 * MEASURED])
        self.verticalHeader().setFixedWidth(min(names + 32, WIDEST_NAME))
        self._fit_columns()
        self.updateGeometry()

    def selected_lines(self) -> list[Line]:
        lines = self.cells.table.lines if self.cells.table else []
        parts = map((selection := self.selectionModel().selection()).at, range(selection.count()))
        rows = {row for part in parts for row in range(part.top(), part.bottom() + 1)}
        return [lines[row] for row in sorted(rows)]

    def sizeHint(self) -> QSize:
        return QSize(300, HEADER + LINE * min(self.cells.rowCount(), 200) + 14)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.matches(QKeySequence.StandardKey.Copy):
            if event.type() == QEvent.Type.KeyPress:
                self.copy_wanted.emit()
            event.accept()  # or the window would copy the chart
            return True
        is_handled = super().event(event)
        if event.type() == QEvent.Type.Resize:
            self._fit_columns()
        return is_handled

    def _fit_columns(self) -> None:
        """No figure is cut short, and any room to spare is shared out."""
        if not (table := self.cells.table):
            return
        cells = [self.cells.cells(line) for line in table.lines[:MEASURED]]
        longest = (max(texts, key=len) for texts in zip(*cells, strict=True))
        needed = [
            max(self.fontMetrics().horizontalAdvance(text) + 16, NARROWEST) for text in longest
        ]
        k = table.result.k
        needed[:k] = [max(needed[:k])] * k
        spare = max(self.width() - self.verticalHeader().width() - 14 - sum(needed), 0)
        for column, width in enumerate(needed):
            self.setColumnWidth(column, width + min(spare // len(needed), MOST_SPARE))


def _name(line: Line, whole: bool = True) -> str:
    parts = line.name if whole else line.is_first and line.short_name, line.detail
    return " · ".join(say(part) for part in parts if part)
