"""A sheet over the plot's area, painted in pixels so that extreme units cannot blur it."""

from collections.abc import Callable

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from kmeans_gui.core.arrays import Floats

REACH = 1e5  # pixels; Qt draws nothing sensible beyond


class Layer(pg.GraphicsWidget):
    def __init__(self, box: pg.ViewBox, depth: float, paint: Callable[[QPainter], None]) -> None:
        super().__init__(box)
        self._box, self._paint = box, paint
        self.setZValue(depth)
        box.sigResized.connect(self.prepareGeometryChange)

    def boundingRect(self) -> QRectF:
        return QRectF(self._box.rect())

    def paint(self, painter: QPainter, *_: object) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._paint(painter)


def pixel_size(box: pg.ViewBox) -> tuple[float, float]:
    """How much of each axis one pixel covers."""
    (left, right), (bottom, top) = box.viewRange()
    return (right - left) / max(box.width(), 1), (top - bottom) / max(box.height(), 1)


def to_pixels(box: pg.ViewBox, places: Floats) -> Floats:
    (left, _), (_, top) = box.viewRange()
    across, up = pixel_size(box)
    with np.errstate(over="ignore"):
        pixels: Floats = (places - np.array([left, top])) / np.array([across, -up])
    return pixels.clip(-REACH, REACH)
