"""Writes names beside centers and rows, each where it covers no other."""

import math
from collections.abc import Iterator, Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from kmeans_gui.core.arrays import Floats
from kmeans_gui.plot.colors import Theme
from kmeans_gui.plot.fonts import strong

WIDEST = 170  # pixels
CROWD = 20  # names
# Above, below, right, left, and then the corners. The plot's y runs downward.
SIDES = (0, -1), (0, 1), (1, 0), (-1, 0), (1, -1), (-1, -1), (1, 1), (-1, 1)
FARTHER = 0, 18, 36, 60  # pixels; a name that stands off has a line to its center


def boxes_around(places: Floats, radius: float) -> list[QRectF]:
    return [QRectF(x - radius, y - radius, 2 * radius, 2 * radius) for x, y in places.tolist()]


def _beside(place: QPointF, size: QSizeF, gap: float, side: tuple[int, int]) -> QRectF:
    box = QRectF(QPointF(), size)
    reach = QPointF(side[0] * (gap + size.width() / 2), side[1] * (gap + size.height() / 2))
    box.moveCenter(place + reach)
    return box


def _is_free(box: QRectF, area: QRectF, taken: Sequence[QRectF]) -> bool:
    return area.contains(box) and not any(map(box.intersects, taken))


def place_center_names(
    places: Floats, sizes: Sequence[QSizeF], radius: float, area: QRectF
) -> dict[int, QRectF]:
    """Boxes by center, for the names that have a size and find room."""

    def choices(place: QPointF, size: QSizeF) -> Iterator[QRectF]:
        for farther in FARTHER:
            yield from (_beside(place, size, radius + farther, side) for side in SIDES)

    taken = boxes_around(places, radius - 0.5)
    boxes = {}
    for center, ((x, y), size) in enumerate(zip(places.tolist(), sizes, strict=True)):
        if size.isEmpty() or not area.contains(x, y):
            continue
        free = (box for box in choices(QPointF(x, y), size) if _is_free(box, area, taken))
        if box := next(free, None):
            boxes[center] = box
            taken.append(box)
    return boxes


def paint_center_names(
    painter: QPainter,
    places: Floats,
    names: Sequence[str],
    radius: float,
    area: QRectF,
    theme: Theme,
) -> list[QRectF]:
    """Gives the boxes that they took."""
    painter.save()
    painter.setFont(strong(painter.font()))
    metrics = painter.fontMetrics()
    texts = [metrics.elidedText(name, Qt.TextElideMode.ElideRight, WIDEST) for name in names]
    sizes = [QSizeF(metrics.horizontalAdvance(text), metrics.height()) for text in texts]
    boxes = place_center_names(places, sizes, radius, area)
    for center, box in boxes.items():
        x, y = places[center].tolist()
        near = min(max(x, box.left()), box.right()), min(max(y, box.top()), box.bottom())
        if math.dist(near, (x, y)) > radius + FARTHER[1] / 2:
            painter.setPen(QPen(QColor(theme.muted), 1))
            painter.drawLine(QLineF(x, y, *near))
        _write(painter, box, texts[center], theme)
    painter.restore()
    return list(boxes.values())


def paint_row_names(
    painter: QPainter,
    places: Floats,
    names: Sequence[str],
    taken: Sequence[QRectF],
    area: QRectF,
    theme: Theme,
    above: bool,
) -> None:
    """Each beside or `above` its point. In a crowd, only those that fit right there are written."""
    is_crowd = len(names) > CROWD
    metrics = painter.fontMetrics()
    sides = SIDES[:2] if above else (*SIDES[2:4], *SIDES[:2])
    points = boxes_around(places, 4)
    written = [*taken, *points] if is_crowd else list(taken)
    gaps = (7,) if is_crowd else (8, 16, 25)
    for (x, y), name in zip(places.tolist(), names, strict=True):
        size = QSizeF(metrics.horizontalAdvance(name), metrics.height() - 2)
        boxes = (_beside(QPointF(x, y), size, gap, side) for gap in gaps for side in sides)
        if free := [box for box in boxes if _is_free(box, area, written)]:
            written.append(min(free, key=lambda box: sum(map(box.intersects, points))))
            painter.setPen(QColor(theme.ink))
            painter.drawText(
                written[-1], Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, name
            )


def _write(painter: QPainter, box: QRectF, text: str, theme: Theme) -> None:
    """With a rim of paper, so that it can be read over any rows."""
    baseline = box.topLeft() + QPointF(0, painter.fontMetrics().ascent())
    outline = QPainterPath()
    outline.addText(baseline, painter.font(), text)
    painter.strokePath(outline, QPen(QColor(theme.paper), 4, j=Qt.PenJoinStyle.RoundJoin))
    painter.setPen(QColor(theme.ink))
    painter.drawText(baseline, text)
