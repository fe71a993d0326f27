"""A chart of the findings in the window, as tall as it asks to be."""

import math

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QWidget

from kmeans_gui.plot.charts.chart_painter import ChartPainter
from kmeans_gui.plot.charts.finding_chart import FindingChart
from kmeans_gui.plot.colors import theme_of
from kmeans_gui.text.language import prose, say

MARGIN = 14


class FindingView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.chart: FindingChart | None = None

    @property
    def area(self) -> QRectF:
        margin = 0 if self.chart and self.chart.has_frames else MARGIN
        return QRectF(self.rect()).adjusted(margin, margin, -margin, -margin)

    def show_finding(self, chart: FindingChart) -> None:
        self.chart = chart
        self.setAccessibleName(say(chart.title))
        self.setAccessibleDescription(prose(chart.in_words()))
        self.arrange()
        self.update()

    def arrange(self) -> None:
        if self.chart:
            self.setFixedHeight(
                math.ceil(self.chart.height(self.area.width()) + 2 * self.area.top())
            )

    def resizeEvent(self, _: QResizeEvent) -> None:
        self.arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.chart:
            return
        theme = theme_of(QApplication.palette())
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setClipRect(event.rect())
            chart = ChartPainter(painter, theme)
            if not self.chart.has_frames:
                frame = QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
                chart.rounded(frame, 8, theme.paper, theme.line)
            self.chart(chart, self.area)
