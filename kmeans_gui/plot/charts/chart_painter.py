"""What every chart is painted with."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPen

from kmeans_gui.plot.axis import tick_label
from kmeans_gui.plot.colors import Theme
from kmeans_gui.plot.painting import paint_swatch

Align = Qt.AlignmentFlag
LEFT, MIDDLE, RIGHT = (
    side | Align.AlignVCenter for side in (Align.AlignLeft, Align.AlignHCenter, Align.AlignRight)
)
Ruler: TypeAlias = Callable[[float], float]  # from a value to its pixel


def line_height(metrics: QFontMetrics) -> float:
    return metrics.height() + 2


@dataclass(frozen=True)
class ChartPainter:
    painter: QPainter
    theme: Theme

    @property
    def line(self) -> float:
        return line_height(self.painter.fontMetrics())

    def width_of(self, texts: Iterable[str], most: float = math.inf) -> float:
        return min(max(map(self.painter.fontMetrics().horizontalAdvance, texts), default=0), most)

    def text(self, box: QRectF, text: str, align: Align = LEFT, color: QColor | str = "") -> None:
        """Each line is cut short if it must be. A long name keeps both its ends."""
        metrics = self.painter.fontMetrics()
        mode = Qt.TextElideMode.ElideMiddle
        lines = (metrics.elidedText(each, mode, int(box.width()) + 2) for each in text.split("\n"))
        self.painter.setPen(QColor(color or self.theme.ink))
        self.painter.drawText(box, align | Qt.TextFlag.TextDontClip, "\n".join(lines))

    def stroke(self, line: QLineF, color: QColor | str, width: float = 1) -> None:
        self.painter.setPen(QPen(QColor(color), width))
        self.painter.drawLine(line)

    def name(self, box: QRectF, text: str, color: int | None, shaped: bool = False) -> None:
        """A cluster's, after its dot or symbol."""
        if color is not None:
            middle = QPointF(box.left() + 6, box.center().y())
            paint_swatch(self.painter, middle, 10, color, self.theme, shaped)
        self.text(box.adjusted(16, 0, 0, 0), text)

    def legend(self, area: QRectF, entries: Sequence[tuple[int, str]]) -> QRectF:
        """In up to three lines at the top. Gives the room that is left."""
        x = area.left()
        y = area.top()
        for color, text in entries:
            width = self.width_of([text], 220) + 16
            if x + width > area.right():
                x = area.left()
                y = y + self.line
            if y >= area.top() + 3 * self.line:
                return area.adjusted(0, 3 * self.line + 8, 0, 0)
            self.name(QRectF(x, y, width, self.line), text, color, shaped=True)
            x += width + 16
        return area.adjusted(0, y - area.top() + self.line + 8, 0, 0)

    def ruler(
        self, area: QRectF, low: float, high: float, title: str = "", plain: bool = False
    ) -> Ruler:
        """Draws upright grid lines, with their values and a title under `area`."""
        reach = high - low or abs(high) or 1.0
        low, high = low - 0.03 * reach, low + 1.03 * reach
        least = (high - low) * 90 / max(area.width(), 1)
        power = 10.0 ** math.floor(math.log10(least))
        step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= least)

        def place(value: float) -> float:
            return area.left() + (value - low) / (high - low) * area.width()

        for tick in range(math.ceil(low / step), math.floor(high / step) + 1):
            x = place(tick * step)
            label = tick_label(tick * step, step)
            self.stroke(QLineF(x, area.top(), x, area.bottom()), self.theme.line)
            box = QRectF(x - 70, area.bottom() + 2, 140, self.line)
            self.text(box, label.replace(",", "") if plain else label, MIDDLE, self.theme.muted)
        box = QRectF(area.left(), area.bottom() + self.line + 4, area.width(), self.line)
        self.text(box, title, MIDDLE, self.theme.muted)
        return place


Chart: TypeAlias = Callable[[ChartPainter, QRectF], None]


def bands(area: QRectF, count: int, tallest: float = math.inf) -> list[QRectF]:
    """Equal strips, from the top."""
    height = min(area.height() / max(count, 1), tallest)
    return [
        QRectF(area.left(), area.top() + i * height, area.width(), height) for i in range(count)
    ]
