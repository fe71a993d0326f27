"""A small line chart over whole numbers, such as iterations or values of k."""

from collections.abc import Sequence

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent, QWheelEvent

from kmeans_gui.plot.axis import Axis
from kmeans_gui.plot.colors import Theme
from kmeans_gui.plot.figure import Figure

MOST_DOTS = 40


class Curve(Figure):
    picked = Signal(float)  # the x of the point nearest a click with the left button

    def __init__(self, title: str = "", theme: Theme | None = None, bare: bool = False) -> None:
        super().__init__(Axis("bottom", whole=True, room=22), Axis("left", room=24), theme)
        self.setAccessibleName(title)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.title = "" if bare else title
        self.x_title = ""
        self._x = self._y = np.empty(0)
        self._mark: float | None = None
        self._line = pg.PlotCurveItem(antialias=True)
        self._dots = pg.ScatterPlotItem(size=6, pen=None)
        self._ring = pg.ScatterPlotItem(size=11)
        for item in (self._line, self._dots, self._ring):
            self.frame.addItem(item)
        self.frame.showAxis("bottom", not bare)
        self.frame.showAxis("left", not bare)
        self.frame.setContentsMargins(*((0, 0, 0, 0) if bare else (2, 8, 10, 0)))
        self._padding = 0.18 if bare else 0.1
        self.redraw()

    def show_values(
        self, x: Sequence[float], y: Sequence[float | None], span: tuple[float, float]
    ) -> None:
        values = np.array(y, dtype=np.float64)
        known = np.isfinite(values)
        self._x = np.array(x, dtype=np.float64)[known]
        self._y = values[known]
        self._line.setData(self._x, self._y)
        dotted = len(self._x) if len(self._x) <= MOST_DOTS else 0
        self._dots.setData(x=self._x[:dotted], y=self._y[:dotted])
        self.box.setXRange(span[0], max(span[1], span[0] + 1), padding=0.04)
        if len(self._y):
            self.box.setYRange(self._y.min(), self._y.max(), padding=self._padding)
        self.redraw()

    def mark(self, x: float | None) -> None:
        """Rings the point at `x`."""
        self._mark = x
        at = self._x == x
        pen = pg.mkPen(self.theme.ink, width=1.6)
        brush = pg.mkBrush(self.theme.accent)
        self._ring.setData(x=self._x[at], y=self._y[at], pen=pen, brush=brush)

    def redraw(self) -> None:
        self.x_axis.dress(self.theme, self.x_title)
        self.y_axis.dress(self.theme, self.title)
        self._line.setPen(pg.mkPen(self.theme.accent, width=1.6 if len(self._x) < 60 else 1))
        self._dots.setBrush(self.theme.accent)
        self.mark(self._mark)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if len(self._x) and event.button() == Qt.MouseButton.LeftButton:
            x = self.box.mapSceneToView(event.position()).x()
            self.picked.emit(float(self._x[np.abs(self._x - x).argmin()]))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()
