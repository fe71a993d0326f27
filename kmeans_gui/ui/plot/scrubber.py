"""The error at each moment of a run, as a curve that is also the slider through it."""

from collections.abc import Sequence

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSlider

from kmeans_gui.core.arrays import Floats
from kmeans_gui.plot.colors import mix, theme_of

INSET = 7  # pixels, which the knob needs
MOST_POINTS = 400


class Scrubber(QSlider):
    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._heights = np.zeros(1)  # from 0 to 1
        self._jumps: Sequence[int] = ()

    def show_errors(self, errors: Sequence[float], jumps: Sequence[int]) -> None:
        """`jumps` are the moments at which a search found something better."""
        values = np.array(errors or [0.0])
        self._heights = (values - values.min()) / (np.ptp(values) or 1)
        self._jumps = jumps
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(140, 40)

    def minimumSizeHint(self) -> QSize:
        return QSize(70, 30)

    @property
    def _area(self) -> QRectF:
        return QRectF(self.rect()).adjusted(INSET, INSET, -INSET, -INSET)

    def place_of(self, moment: int) -> QPointF:
        return QPointF(*self._places()[min(moment, len(self._heights) - 1)].tolist())

    def _places(self) -> Floats:
        area = self._area
        across = np.linspace(area.left(), area.right(), len(self._heights))
        return np.column_stack([across, area.bottom() - self._heights * area.height()])

    def paintEvent(self, _: QPaintEvent) -> None:
        theme = theme_of(self.palette())
        places = self._places()
        stride = len(places) // MOST_POINTS + 1
        accent = QColor(theme.accent)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            ahead = mix(theme.paper, theme.muted, 0.35)
            for color, part in [(ahead, places), (accent, places[: self.value() + 1])]:
                line = np.vstack([part[::stride], part[-1:]])
                painter.setPen(QPen(color, 1.8, c=Qt.PenCapStyle.RoundCap))
                painter.drawPolyline(pg.functions.arrayToQPolygonF(line[:, 0], line[:, 1]))
            painter.setBrush(QColor(theme.paper))
            for jump in self._jumps[:MOST_POINTS]:
                painter.setPen(QPen(accent if jump <= self.value() else ahead, 1.3))
                painter.drawEllipse(QPointF(*places[jump].tolist()), 2.2, 2.2)
            painter.setPen(QPen(QColor(theme.ink if self.hasFocus() else theme.paper), 1.5))
            painter.setBrush(accent)
            painter.drawEllipse(self.place_of(self.value()), 5.5, 5.5)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            share = (event.position().x() - self._area.left()) / self._area.width()
            self.setValue(round(share * self.maximum()))
