"""Paints what is drawn beside the rows: regions, joining lines, trails and centers."""

from collections.abc import Sequence

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen, QPolygonF

from kmeans_gui.core.arrays import Floats, Ints
from kmeans_gui.plot.colors import Theme, ink_on, mix, shape
from kmeans_gui.plot.fonts import sized, strong
from kmeans_gui.text import formats

RIM = 2.2  # of bare paper around a disc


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
        painter.setBrush(_shade(color, theme))
        painter.drawConvexPolygon(polygon)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(mix(theme.paper, theme.muted, 0.25), 1))
    for polygon in polygons:
        painter.drawPolyline(polygon)


def paint_labeled_grid(
    painter: QPainter, labels: Ints, area: QRectF, colors: Sequence[int], theme: Theme
) -> None:
    """Regions, from the label of each pixel."""
    pixels = np.array([_shade(color, theme).rgb() for color in colors], np.uint32)[labels]
    border = np.diff(labels, axis=0, prepend=labels[:1]) | np.diff(
        labels, axis=1, prepend=labels[:, :1]
    )
    pixels[border != 0] = mix(theme.paper, theme.muted, 0.25).rgb()
    height, width = labels.shape
    painter.drawImage(area, QImage(pixels.data, width, height, QImage.Format.Format_RGB32).copy())


def _shade(color: int, theme: Theme) -> QColor:
    return mix(theme.paper, theme.cluster(color), 0.11 if theme.dark else 0.07)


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
        painter.setPen(QPen(mix(theme.cluster(color), theme.ink, 0.35), 1.6 if few else 1))
        painter.drawPolyline(line)
        painter.setBrush(QColor(theme.paper))
        for x, y in places[: -1 if few else 1].tolist():
            painter.drawEllipse(QPointF(x, y), 2.5, 2.5)


def paint_centers(
    painter: QPainter,
    places: Floats,
    colors: Sequence[int],
    theme: Theme,
    held: int | None = None,
    radius: float = 11,
) -> None:
    """As numbered discs, each with a rim of paper. One that is `held` is larger."""
    radius = min(center_radius(len(places)), radius)
    painter.save()
    for number, ((x, y), color) in enumerate(zip(places.tolist(), colors, strict=True)):
        size = radius + 2 * (number == held)
        painter.setPen(QPen(QColor(0, 0, 0, 45), 1))
        painter.setBrush(QColor(theme.paper))
        painter.drawEllipse(QPointF(x, y), size + RIM, size + RIM)
        text = str(number + 1) if radius > 4 else ""
        paint_disc(painter, QPointF(x, y), size, text, theme.cluster(color))
    painter.restore()


def paint_disc(painter: QPainter, middle: QPointF, radius: float, text: str, fill: QColor) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(fill)
    painter.drawEllipse(middle, radius, radius)
    size = radius * (1.15, 1.15, 1.05, 0.85)[min(len(text), 3)]
    painter.setFont(sized(strong(painter.font()), size))
    painter.setPen(QColor(ink_on(fill)))
    box = QRectF(middle.x() - 50, middle.y() - 50, 100, 100)
    painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
    painter.restore()


def paint_covered_rows(
    painter: QPainter, places: Floats, colors: Sequence[int], theme: Theme
) -> None:
    """Small, on top of the discs that would hide them."""
    painter.setPen(QPen(QColor(theme.paper), 1.2))
    for (x, y), color in zip(places.tolist(), colors, strict=True):
        painter.setBrush(theme.cluster(color))
        painter.drawEllipse(QPointF(x, y), 4, 4)


def paint_grid(painter: QPainter, across: Floats, down: Floats, area: QRectF, theme: Theme) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    ink = QColor(theme.muted)
    ink.setAlpha(30)
    painter.setPen(QPen(ink, 0))
    painter.drawLines([QLineF(x, area.top(), x, area.bottom()) for x in across.tolist()])
    painter.drawLines([QLineF(area.left(), y, area.right(), y) for y in down.tolist()])
    painter.restore()


def paint_number_line(
    painter: QPainter, ticks: Floats, y: float, area: QRectF, theme: Theme
) -> None:
    painter.setPen(QPen(QColor(theme.muted), 1.2))
    painter.drawLine(QLineF(area.left(), y, area.right(), y))
    painter.drawLines([QLineF(x, y - 4, x, y + 4) for x in ticks.tolist()])


def paint_spokes(
    painter: QPainter, row: Floats, centers: Floats, distances: Floats, bowed: bool, theme: Theme
) -> None:
    """From a row to every center, with the distances. On a number line they are `bowed` apart."""
    metrics = painter.fontMetrics()
    nearest = distances.argmin()
    start = QPointF(*row)
    tags = []
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for number, place in enumerate(centers.tolist()):
        end = QPointF(*place)
        path = QPainterPath(start)
        sag = 40 + abs(end.x() - start.x()) / 3 if bowed else 0
        path.quadTo((start + end) / 2 + QPointF(0, sag), end)
        style = Qt.PenStyle.SolidLine if number == nearest else Qt.PenStyle.DashLine
        painter.setPen(QPen(QColor(theme.ink), 2 if number == nearest else 1, style))
        painter.drawPath(path)
        if path.length() > 40:
            tags.append((path.pointAtPercent(0.5), formats.number(distances[number], 3)))
    for middle, text in tags:
        box = QRectF(0, 0, metrics.horizontalAdvance(text) + 8, metrics.height())
        box.moveCenter(middle)
        painter.fillRect(box, QColor(theme.paper))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)


def paint_swatch(
    painter: QPainter, middle: QPointF, size: float, color: int, theme: Theme, shaped: bool = False
) -> None:
    """A dot in a cluster's color or, if `shaped`, its own symbol."""
    symbol = pg.graphicsItems.ScatterPlotItem.Symbols[shape(color) if shaped else "o"]
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(middle)
    painter.scale(size, size)
    painter.fillPath(symbol, theme.cluster(color))
    painter.restore()
