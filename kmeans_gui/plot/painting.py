"""Paints what is drawn beside the rows: regions, joining lines, trails and centers."""

from collections.abc import Sequence

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from kmeans_gui.core.arrays import Floats
from kmeans_gui.plot.colors import Theme, mix, shape


def center_radius(count: int) -> float:
    return 11 if count <= 20 else 9 if count <= 120 else 4


def _polygon(places: Floats) -> QPolygonF:
    return QPolygonF([QPointF(x, y) for x, y in places.tolist()])


def paint_regions(
    painter: QPainter, cells: list[Floats], colors: Sequence[int], theme: Theme
) -> None:
    polygons = [_polygon(cell) for cell in cells]
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    for polygon, color in zip(polygons, colors, strict=True):
        painter.setBrush(mix(theme.paper, theme.cluster(color), 0.13 if theme.dark else 0.09))
        painter.drawConvexPolygon(polygon)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(mix(theme.paper, theme.muted, 0.3), 1))
    for polygon in polygons:
        painter.drawPolyline(polygon)


def paint_joins(painter: QPainter, rows: Floats, center: Floats, color: QColor) -> None:
    color.setAlpha(80)
    painter.setPen(QPen(color, 1))
    ends = np.stack([rows, np.broadcast_to(center, rows.shape)], axis=1).reshape(-1, 2)
    painter.drawPath(pg.arrayToQPath(ends[:, 0], ends[:, 1], connect="pairs"))


def paint_trails(painter: QPainter, trails: Floats, colors: Sequence[int], theme: Theme) -> None:
    """`trails` is (steps, centers, 2)."""
    few = trails.size < 200
    for places, color in zip(trails.swapaxes(0, 1), colors, strict=True):
        line = _polygon(places)
        painter.setPen(QPen(mix(theme.cluster(color), theme.ink, 0.55), 1.5 if few else 1))
        painter.drawPolyline(line)
        painter.setBrush(QColor(theme.paper))
        for x, y in places[: -1 if few else 1].tolist():
            painter.drawEllipse(QPointF(x, y), 2.5, 2.5)


def paint_centers(
    painter: QPainter,
    places: Floats,
    colors: Sequence[int],
    theme: Theme,
    held: int | None,
    radius: float = 11,
) -> None:
    radius = min(center_radius(len(places)), radius)
    painter.save()
    font = painter.font()
    font.setBold(True)
    font.setPixelSize(12 if radius > 9 else 10 if len(places) < 100 else 8)
    painter.setFont(font)
    for number, ((x, y), color) in enumerate(zip(places.tolist(), colors, strict=True)):
        fill, size = theme.cluster(color), radius + 2 * (number == held)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme.paper))
        painter.drawEllipse(QPointF(x, y), size + 2.5, size + 2.5)
        painter.setPen(QPen(QColor(theme.ink), 1.6))
        painter.setBrush(fill)
        painter.drawEllipse(QPointF(x, y), size, size)
        if radius > 4:
            bright = 0.3 * fill.red() + 0.6 * fill.green() + 0.1 * fill.blue() > 125
            painter.setPen(QColor("#10141c" if bright else "white"))
            box = QRectF(x - 15, y - 10, 30, 20)
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, str(number + 1))
    painter.restore()


def paint_names(
    painter: QPainter,
    places: Floats,
    names: Sequence[str],
    taken: list[QRectF],
    area: QRectF,
    theme: Theme,
) -> None:
    """Each beside its point, where it covers least. One that would cover a name is left off."""
    metrics = painter.fontMetrics()
    written: list[QRectF] = []
    taken = taken + [QRectF(x - 4, y - 4, 8, 8) for x, y in places.tolist()]
    painter.setPen(QColor(theme.ink))
    for (x, y), name in zip(places.tolist(), names, strict=True):
        width, height = metrics.horizontalAdvance(name) + 2, metrics.height() - 2
        corners = [
            (x + 8, y - height / 2),
            (x - 8 - width, y - height / 2),
            (x - width / 2, y - 7 - height),
            (x - width / 2, y + 7),
            (x + 15, y - height / 2),
        ]
        boxes = (QRectF(left, top, width, height) for left, top in corners)
        free = [
            box for box in boxes if area.contains(box) and not any(map(box.intersects, written))
        ]
        if free:
            written.append(min(free, key=lambda box: sum(map(box.intersects, taken))))
            painter.drawText(
                written[-1], Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, name
            )


def paint_swatch(painter: QPainter, middle: QPointF, size: float, color: int, theme: Theme) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(middle)
    painter.scale(size, size)
    painter.fillPath(pg.graphicsItems.ScatterPlotItem.Symbols[shape(color)], theme.cluster(color))
    painter.restore()
