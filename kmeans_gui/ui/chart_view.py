"""A chart in the window."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from kmeans_gui.plot.charts.chart_painter import Chart, ChartPainter
from kmeans_gui.plot.colors import theme_of

MARGIN = 14


class ChartView(QWidget):
    pressed = Signal(QPointF)  # by the left button

    def __init__(self, name: str) -> None:
        super().__init__()
        self.chart: Chart | None = None
        self.setAccessibleName(name)
        self.setMinimumSize(200, 120)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    @property
    def area(self) -> QRectF:
        return QRectF(self.rect()).adjusted(MARGIN, MARGIN, -MARGIN, -MARGIN)

    def show_chart(self, chart: Chart | None) -> None:
        self.chart = chart
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.pressed.emit(event.position())

    def paintEvent(self, _: QPaintEvent) -> None:
        theme = theme_of(self.palette())
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme.paper))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.chart:
                self.chart(ChartPainter(painter, theme), self.area)
