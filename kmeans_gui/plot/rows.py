"""Draws a scene's rows: a symbol for each if they are few, and otherwise by their density."""

import math
from functools import lru_cache
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QImage, QPainter

from kmeans_gui.plot.colors import Theme, mix, shape
from kmeans_gui.plot.density import MARGIN, Density
from kmeans_gui.plot.scene import FADED, MARKED, PLAIN, Scene

SYMBOL_ROWS = 6000  # more rows than this are drawn by density
DEPTHS = {FADED: 0, PLAIN: 1, MARKED: 2}  # from the back to the front


def _color(theme: Theme, color: int, state: int) -> QColor:
    own = theme.cluster(color)
    return mix(own, theme.paper, 0.68) if state == FADED else own


class Symbols(pg.ScatterPlotItem):
    data: Any  # a record for each row

    def __init__(self) -> None:
        super().__init__(pxMode=True, antialias=True)

    def show_rows(self, scene: Scene, theme: Theme, magnification: float, shaped: bool) -> None:
        if len(self.data):
            self.clear()
        view, values, kinds = scene.view, scene.styles.values, scene.styles.kinds()
        if len(values) > SYMBOL_ROWS:
            return
        crowd = math.log10(len(values))
        size = round(np.interp(crowd, [1, 2.3, 3.3, 3.8], [11, 8, 6, 5]) * magnification)
        opacity = round(np.interp(crowd, [1.3, 2.3, 3.3], [255, 185, 150]))
        looks = np.empty((len(kinds), 4), object)
        present = np.unique(values)
        for value in present.tolist():
            color, state = kinds[value]
            looks[value] = _look(
                theme, color, state, size, opacity, shape(color) if shaped else "o"
            )
        depths = np.array([DEPTHS[state] for _, state in kinds])
        order = np.argsort(depths[values], kind="stable")
        order = order[~np.isnan(view.x[order] + view.y[order])]  # a gap has no place
        # `setData` would convert each row's pen and brush again, at five times the cost.
        spots = self.data = np.zeros(len(order), self.data.dtype)
        spots["x"], spots["y"] = view.x[order], view.y[order]
        spots["visible"] = True
        spots["brush"], spots["pen"], spots["symbol"], spots["size"] = looks[values[order]].T
        # And `updateSpots` would look up each row's symbol, of which there are only a few.
        sources = np.zeros(len(kinds), spots["sourceRect"].dtype)
        styles = [(symbol, size, pen, brush) for brush, pen, symbol, size in looks[present]]
        sources[present] = self.fragmentAtlas[styles]
        spots["sourceRect"] = sources[values[order]]
        self.prepareGeometryChange()
        self.updateSpots()
        self.invalidate()


@lru_cache(maxsize=4096)  # the same pen and brush find their symbol drawn already
def _look(
    theme: Theme, color: int, state: int, size: int, opacity: int, symbol: str
) -> tuple[object, object, str, int]:
    """A symbol's brush, pen, shape and size."""
    fill, pen = _color(theme, color, state), pg.mkPen(None)
    fill.setAlpha(255 if state == MARKED else opacity)
    if state == MARKED:
        pen = pg.mkPen(mix(fill, theme.ink, 0.7), width=1.2)
        size += 1
    if symbol not in ("o", "s"):  # a pointed shape looks smaller
        size += 2
    return pg.mkBrush(fill), pen, symbol, size


class Raster:
    """The picture of many rows. It is made again only when what it shows has changed."""

    def __init__(self) -> None:
        self._density = Density()
        self._shown: object = None
        self._image = QImage()

    def paint(self, painter: QPainter, scene: Scene, box: pg.ViewBox, theme: Theme) -> None:
        view, styles = scene.view, scene.styles
        zoom = painter.deviceTransform().m11()
        size = max(round(box.width() * zoom), 1), max(round(box.height() * zoom), 1)
        x, y = map(tuple, box.viewRange())
        if self._shown != (wanted := (view, styles, x, y, size, theme)):
            colors = np.array([_dense_color(theme, *kind).getRgb() for kind in styles.kinds()])
            pixels = self._density.draw(
                view.x, view.y, styles.values, colors[:, :3], (x, y), size, zoom
            )
            image = pg.functions.ndarray_to_qimage(pixels, QImage.Format.Format_ARGB32)
            self._image = image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
            self._image.setDevicePixelRatio(zoom)
            self._shown = wanted
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.drawImage(QPointF(-MARGIN / zoom, -MARGIN / zoom), self._image)


def _dense_color(theme: Theme, color: int, state: int) -> QColor:
    """A dot has no outline to mark it by, so it is darker."""
    own = _color(theme, color, state)
    return mix(own, theme.ink, 0.75) if state == MARKED else own
