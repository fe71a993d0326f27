"""What every chart is painted with."""

import math
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeAlias

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPen

from kmeans_gui.plot.axis import tick_label
from kmeans_gui.plot.colors import Theme
from kmeans_gui.plot.fonts import SMALL, font, wrapped
from kmeans_gui.plot.painting import paint_disc, paint_swatch
from kmeans_gui.results.result import Result

Align = Qt.AlignmentFlag
LEFT, MIDDLE, RIGHT = (
    side | Align.AlignVCenter for side in (Align.AlignLeft, Align.AlignHCenter, Align.AlignRight)
)
HEADER = 60  # pixels for a `cluster_header`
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

    def cut(self, text: str, width: float) -> str:
        """Short at its end, where that matters least."""
        return self.painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(width))

    @contextmanager
    def font(self, font: QFont) -> Iterator[None]:
        usual = self.painter.font()
        self.painter.setFont(font)
        yield
        self.painter.setFont(usual)

    def rounded(self, box: QRectF, radius: float, fill: QColor | str, edge: str = "") -> None:
        self.painter.setPen(QPen(QColor(edge), 1) if edge else Qt.PenStyle.NoPen)
        self.painter.setBrush(QColor(fill))
        self.painter.drawRoundedRect(box, radius, radius)

    def disc(self, middle: QPointF, result: Result, cluster: int, radius: float = 9) -> None:
        """A cluster's number on its color."""
        fill = self.theme.cluster(result.colors[cluster])
        paint_disc(self.painter, middle, radius, str(cluster + 1), fill)

    def cluster_header(self, box: QRectF, result: Result, cluster: int) -> None:
        """Above a column of figures: the disc, and under it as much of the name as fits."""
        self.disc(QPointF(box.center().x(), box.top() + 13), result, cluster)
        with self.font(font(SMALL)):
            lines = wrapped(result.name(cluster), font(SMALL), box.width() - 8, 2)
            text = "\n".join(self.cut(line, box.width() - 6) for line in lines)
            self.text(box.adjusted(2, 25, -2, 0), text, Align.AlignHCenter)

    def stroke(self, line: QLineF, color: QColor | str, width: float = 1) -> None:
        self.painter.setPen(QPen(QColor(color), width))
        self.painter.drawLine(line)

    def name(self, box: QRectF, text: str, color: int | None, shaped: bool = False) -> None:
        """A cluster's, after its dot or symbol."""
        if color is not None:
            middle = QPointF(box.left() + 6, box.center().y())
            paint_swatch(self.painter, middle, 10, color, self.theme, shaped)
        self.text(box.adjusted(16, 0, 0, 0), text)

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
