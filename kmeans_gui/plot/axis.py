"""An axis whose labels are plain, distinct and apart, for shares and timestamps alike."""

import html
import math
from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFontMetrics
from PySide6.QtWidgets import QApplication

from kmeans_gui.encoding.coders import Coder, NumberCoder
from kmeans_gui.plot.colors import Theme
from kmeans_gui.plot.fonts import sized
from kmeans_gui.plot.ticks import own_ticks


def tick_label(value: float, step: float) -> str:
    if abs(value) < step / 2:
        return "0"
    place = math.floor(math.log10(step) + 1e-9)
    digits = min(max(math.floor(math.log10(abs(value)) + 1e-9) - place, 0), 16)
    if place < -5 or abs(value) >= 1e16 or (place >= 6 and digits < 4):
        mantissa, exponent = f"{value:.{digits}e}".split("e")
        return f"{mantissa}e{int(exponent)}"
    return f"{value:,.{max(-place, 0)}f}"


class Axis(pg.AxisItem):
    _title = _ink = ""  # pyqtgraph resizes it while it is still being built
    _written = "", ""

    def __init__(self, side: str, whole: bool = False, room: int = 55) -> None:
        """`whole` allows only whole numbers. Ticks are at least `room` pixels apart."""
        super().__init__(side, maxTickLength=0)
        self._whole, self._room = whole, room
        self.coder: Coder | None = None  # of the column along it
        self._own: dict[float, str] | None = None
        self.enableAutoSIPrefix(False)
        self.setStyle(tickTextOffset=7, tickAlpha=0, autoReduceTextSpace=False)
        self.setTickFont(sized(QApplication.font(), 11))

    def dress(self, theme: Theme, title: str = "") -> None:
        self.setPen(pg.mkPen(None))
        self.setTextPen(QColor(theme.muted))
        self._title, self._ink = title, theme.muted
        self._written = "", ""
        self.showLabel(bool(title))
        self.resizeEvent()

    def resizeEvent(self, event: object = None) -> None:
        """The title is cut short to the axis's length, and centered."""
        if self._title:
            length = self.size().width() if self.orientation == "bottom" else self.size().height()
            metrics = QFontMetrics(self.label.font())
            short = metrics.elidedText(self._title, Qt.TextElideMode.ElideRight, int(length) + 30)
            if (short, self._ink) != self._written:
                self._written = short, self._ink
                self.setLabel(html.escape(short), color=self._ink)
        super().resizeEvent(event)

    def reserve(self, low: float, high: float) -> None:
        """Makes room for labels in this range now, or the first painting would shift the plot."""
        step = max((high - low) / 15, 1e-15 * abs(high)) or 0.1
        own = own_ticks(self.coder, low, high, step) if self.coder else None
        labels = own.values() if own else (tick_label(end, step) for end in (low, high))
        self.textWidth = 7 * max(3, *map(len, labels))
        self.setWidth(None)

    def ticks(self, size: float) -> list[float]:
        """Where its labels are, if it is so many pixels long."""
        return [
            tick
            for _, ticks in self.tickValues(self.range[0], self.range[1], size)
            for tick in ticks
        ]

    def tickValues(self, low: float, high: float, size: float) -> list[tuple[float, list[float]]]:
        if not (0 < high - low < math.inf and size > 0):
            return []
        apart = (high - low) * (self._room + 15) / size
        self._own = own_ticks(self.coder, low, high, apart) if self.coder else None
        if self._own is not None:
            return [(1.0, list(self._own))]
        least = max((high - low) * self._room / size, 1 if self._whole else 0)
        least = max(least, 4e-16 * max(abs(low), abs(high)))
        power = 10.0 ** math.floor(math.log10(least))
        for factor in (1, 2, 5, 10, 20, 50, 100):
            step = power * factor
            longest = max(len(tick_label(end, step)) for end in (low, high))
            crowded = self.orientation == "bottom" and step * size / (high - low) < 8 * longest + 12
            if step >= least and not crowded:
                break
        ticks = range(math.ceil(low / step), math.floor(high / step) + 1)
        return [(step, [tick * step for tick in ticks])]

    def tickStrings(self, values: list[float], scale: Any, spacing: float) -> list[str]:
        if self._own is not None:
            return [self._own.get(value, "") for value in values]
        labels = [tick_label(value, spacing) for value in values]
        is_year = isinstance(self.coder, NumberCoder) and self.coder.is_year
        return [label.replace(",", "") for label in labels] if is_year else labels
