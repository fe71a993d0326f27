"""A small plot for every pair of columns."""

from itertools import combinations

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPen

from kmeans_gui.core.arrays import Floats
from kmeans_gui.encoding.treatments.category import Category
from kmeans_gui.plot import painting
from kmeans_gui.plot.charts.chart_painter import MIDDLE, ChartPainter
from kmeans_gui.plot.colors import mix
from kmeans_gui.plot.scene import FADED, Scene
from kmeans_gui.plot.view import JITTER

COLUMNS = range(3, 7)
ROWS = 2500  # are drawn, evenly spread over the table
GAP, INSET = 6, 8


def cells(count: int, area: QRectF) -> dict[tuple[int, int], QRectF]:
    """By the column across and the one up."""
    width, height = (area.width() + GAP) / (count - 1), (area.height() + GAP) / (count - 1)
    return {
        (across, up): QRectF(
            area.left() + across * width, area.top() + (up - 1) * height, width - GAP, height - GAP
        )
        for across, up in combinations(range(count), 2)
    }


def body_of(area: QRectF, line: float) -> QRectF:
    """Without the names at its left and bottom."""
    return area.adjusted(line + 4, 0, 0, -line - 4)


def matrix(scene: Scene, chart: ChartPainter, area: QRectF) -> None:
    features = scene.view.features
    painter = chart.painter
    encoder = features.encoder
    stride = len(features.points) // ROWS + 1
    some = features.points.sample(np.arange(0, len(features.points), stride))
    styles = scene.styles.values[::stride]
    places, centers = [], []
    for column, coder in enumerate(encoder.coders):
        along = encoder.along(some, column)
        weights, shift = encoder.axis(column)
        if coder.treatment is Category:
            along += np.random.default_rng(column).uniform(-JITTER, JITTER, len(along))
        low, high = np.fmin.reduce(along), np.fmax.reduce(along)
        places.append((along - low) / (high - low or 1))
        centers.append(((scene.centers @ weights + shift - low) / (high - low or 1)).clip(0, 1))

    body = body_of(area, chart.line)
    size = float(np.interp(len(styles), [100, 2000], [5, 2.5]))
    frames = cells(len(places), body)
    for (across, up), frame in frames.items():
        painter.setPen(QColor(chart.theme.line))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRect(frame)
        dots = _pixels(places[across], places[up], frame)
        for value, (color, state) in reversed(list(enumerate(scene.styles.kinds()))):
            own = dots[(styles == value) & ~np.isnan(dots).any(axis=1)]
            if len(own):
                fill = mix(
                    chart.theme.cluster(color), chart.theme.paper, 0.75 if state == FADED else 0.1
                )
                painter.setPen(QPen(fill, size, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
                painter.drawPoints(pg.functions.arrayToQPolygonF(own[:, 0], own[:, 1]))
        marks = _pixels(centers[across], centers[up], frame)
        painting.paint_centers(painter, marks, scene.colors, chart.theme, radius=7)
    _paint_names(encoder.names, frames, chart)
    corner = frames[0, 1].translated(frames[0, 1].width() + 3 * GAP, 0)
    for line, (color, title) in enumerate(scene.legend[: int(corner.height() / chart.line)]):
        chart.name(
            QRectF(corner.left(), corner.top() + line * chart.line, 220, chart.line), title, color
        )


def _pixels(x: Floats, y: Floats, frame: QRectF) -> Floats:
    inner = frame.adjusted(INSET, INSET, -INSET, -INSET)
    return np.column_stack([inner.left() + x * inner.width(), inner.bottom() - y * inner.height()])


def _paint_names(
    names: tuple[str, ...], frames: dict[tuple[int, int], QRectF], chart: ChartPainter
) -> None:
    for column, name in enumerate(names):
        if under := frames.get((column, len(names) - 1)):
            chart.text(
                QRectF(under.left(), under.bottom() + 4, under.width(), chart.line), name, MIDDLE
            )
        if beside := frames.get((0, column)):
            chart.painter.save()
            chart.painter.translate(beside.left() - chart.line - 4, beside.bottom())
            chart.painter.rotate(-90)
            chart.text(QRectF(0, 0, beside.height(), chart.line), name, MIDDLE)
            chart.painter.restore()
