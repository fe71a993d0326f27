"""A legend for known groups, in its own strip above the plot, where it hides no rows."""

import pyqtgraph as pg
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter

from kmeans_gui.plot.colors import LIGHT, Theme
from kmeans_gui.plot.painting import paint_swatch
from kmeans_gui.text.language import tr

LINE = 19


class Legend(pg.GraphicsWidget):
    def __init__(self) -> None:
        super().__init__()
        self._entries: tuple[tuple[int, str], ...] = ()
        self._theme = LIGHT
        self.setFixedHeight(0)

    def show_entries(self, entries: tuple[tuple[int, str], ...], theme: Theme) -> None:
        if (entries, theme) != (self._entries, self._theme):
            self._entries, self._theme = entries, theme
            self.setFixedHeight(2 * LINE if entries else 0)
            self.update()

    def paint(self, painter: QPainter, *_: object) -> None:
        metrics = painter.fontMetrics()
        room = self.width()
        texts = [
            metrics.elidedText(t, Qt.TextElideMode.ElideRight, 190) for _, t in self._entries[:60]
        ]
        widths = [metrics.horizontalAdvance(text) + 30 for text in texts]
        x = 0.0
        y = LINE * (1.4 if sum(widths) <= room else 0.4)
        painter.setPen(QColor(self._theme.ink))
        for place, (text, width) in enumerate(zip(texts, widths, strict=True)):
            left = len(self._entries) - place
            if y < LINE and x + width > room:
                x = 0.0
                y = y + LINE
            elif y > LINE and sum(widths) > room < x + width + (70 if left > 1 else 0):
                painter.drawText(QPointF(x, y + 4.5), tr("+ {n} more", n=left))
                return
            paint_swatch(painter, QPointF(x + 6, y), 10, self._entries[place][0], self._theme)
            painter.drawText(QPointF(x + 16, y + 4.5), text)
            x += width
