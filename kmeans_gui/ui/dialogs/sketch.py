"""A pad for spraying points with a brush."""

import numpy as np
from PySide6.QtCore import QEvent, QPointF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSlider, QWidget

from kmeans_gui.plot.colors import theme_of
from kmeans_gui.plot.view import Pair
from kmeans_gui.text.language import tr
from kmeans_gui.ui.dialogs.dialog import Dialog
from kmeans_gui.ui.widgets import STRETCH, label, row

PIXELS_A_UNIT = 5


class Pad(QWidget):
    changed = Signal()

    def __init__(self, points: list[Pair]) -> None:
        super().__init__()
        self.setAccessibleName(tr("Drawing pad"))
        self.setMouseTracking(True)
        self.setFixedSize(700, 430)
        self.setCursor(Qt.CursorShape.CrossCursor)
        self.points = points
        self.radius = 40
        self._strokes: list[list[Pair]] = []
        self._pointer: QPointF | None = None
        self._erasing = False
        self._rng = np.random.default_rng()
        self._timer = QTimer(self, interval=25)
        self._timer.timeout.connect(self._spray)

    def replace(self, points: list[Pair]) -> None:
        self.points = points
        self.changed.emit()
        self.update()

    def clear(self) -> None:
        self._strokes.append(self.points)
        self.replace([])

    def undo(self) -> None:
        if self._strokes:
            self.replace(self._strokes.pop())

    def _spray(self) -> None:
        if self._pointer is None:
            return
        middle = np.array([self._pointer.x(), self.height() - self._pointer.y()]) / PIXELS_A_UNIT
        reach = self.radius / PIXELS_A_UNIT
        if self._erasing:
            self.replace([p for p in self.points if np.hypot(*(p - middle)) > reach])
        else:
            drops = self._rng.normal(middle, reach / 2, (1 + self.radius // 25, 2)).round(2)
            self.replace(self.points + [(x, y) for x, y in drops.tolist()])

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pointer, self._erasing = (
            event.position(),
            event.button() == Qt.MouseButton.RightButton,
        )
        self._strokes.append(self.points)
        self._spray()
        self._timer.start()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._pointer = event.position()
        self.update()

    def mouseReleaseEvent(self, _: QMouseEvent) -> None:
        self._timer.stop()

    def leaveEvent(self, _: QEvent) -> None:
        self._pointer = None
        self.update()

    def paintEvent(self, _: QPaintEvent) -> None:
        theme = theme_of(self.palette())
        with QPainter(self) as painter:
            painter.setPen(QColor(theme.line))
            painter.setBrush(QColor(theme.paper))
            painter.drawRect(self.rect().adjusted(0, 0, -1, -1))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(theme.accent), 5, c=Qt.PenCapStyle.RoundCap))
            for x, y in self.points:
                painter.drawPoint(QPointF(x * PIXELS_A_UNIT, self.height() - y * PIXELS_A_UNIT))
            if self._pointer is not None:
                painter.setPen(QPen(QColor(theme.muted), 1, Qt.PenStyle.DashLine))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawEllipse(self._pointer, self.radius, self.radius)


class SketchDialog(Dialog):
    drawn = Signal(str)  # the points, as CSV

    def __init__(self, parent: QWidget, points: list[Pair]) -> None:
        super().__init__(parent, tr("Draw data"))
        self.pad = Pad(points)
        self._count = label(role="muted", wrap=False)
        size = QSlider(Qt.Orientation.Horizontal)
        size.setRange(5, 110)
        size.setValue(self.pad.radius)
        size.setAccessibleName(tr("Brush size"))
        size.setFixedWidth(140)
        size.valueChanged.connect(lambda radius: setattr(self.pad, "radius", radius))
        how = label(tr("Hold the left button to spray rows, and the right to erase."), wrap=False)
        self.add_button(tr("Undo"), self.pad.undo)
        self.add_button(tr("Clear"), self.pad.clear)
        tools = row(how, STRETCH, label(tr("Brush size"), wrap=False), size)
        self.arrange(tools, self.pad, self._count, size=(0, 0))
        self.pad.changed.connect(self._refresh)
        self.accepted.connect(self._finish)
        self._refresh()

    def _refresh(self) -> None:
        self._count.setText(tr("{n:,} {n:row/rows}", n=len(self.pad.points)))
        self.allow(bool(self.pad.points))

    def _finish(self) -> None:
        self.drawn.emit("x,y\n" + "".join(f"{x:g},{y:g}\n" for x, y in self.pad.points))
