"""The look that our tables share: no frame or grid, but a line under each row."""

from PySide6.QtCore import QAbstractTableModel, QItemSelectionModel
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QHeaderView, QTableView

from kmeans_gui.plot.colors import Theme, theme_of


class RuledTable(QTableView):
    def __init__(self, name: str) -> None:
        super().__init__(showGrid=False)
        self.setAccessibleName(name)
        self.setProperty("role", "bare")
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().hide()

    @property
    def theme(self) -> Theme:
        return theme_of(QApplication.palette())

    def show_model(self, model: QAbstractTableModel) -> None:
        self.setModel(model)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            # A header would check every cell of a selected column, each time that it is painted.
            header.setSelectionModel(QItemSelectionModel(model, header))

    def paintEvent(self, event: QPaintEvent) -> None:
        """A border in the style sheet would cost the cells their own colors."""
        super().paintEvent(event)
        area, y = self.viewport().rect(), 0
        with QPainter(self.viewport()) as painter:
            painter.setPen(QColor(self.theme.line))
            painter.drawLine(0, 0, area.right(), 0)
            while y < area.bottom() and 0 <= (row := self.rowAt(y)) < self.model().rowCount() - 1:
                y = self.rowViewportPosition(row + 1)
                painter.drawLine(0, y, area.right(), y)
