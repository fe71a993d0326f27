"""A chart as a picture of any size, with a title."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QBuffer, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPaintDevice, QPainter
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QApplication

from kmeans_gui.core.analysis.choose_k import Score
from kmeans_gui.core.step import Step
from kmeans_gui.plot.canvas import Canvas
from kmeans_gui.plot.charts.chart_painter import Chart, ChartPainter
from kmeans_gui.plot.charts.photo import is_photo, side_by_side
from kmeans_gui.plot.colors import LIGHT, Theme
from kmeans_gui.plot.curve import Curve
from kmeans_gui.plot.display import Display
from kmeans_gui.plot.figure import Figure
from kmeans_gui.plot.fonts import FAMILY, SIZE, sized, strong
from kmeans_gui.plot.scene import Scene

READABLE = 900 * 506  # a picture is laid out in about so many pixels, and then magnified
MARGIN = 16


@dataclass(frozen=True)
class Picture:
    chart: Chart
    size: QSize  # in pixels
    title: str = ""
    theme: Theme = LIGHT
    zoom: float | None = None  # by default such that its text can be read on a slide
    margin: int = MARGIN
    title_lines: int = 1  # to leave room for, so that a series of charts keeps still
    title_size: float = 1.5

    def image(self, shrink: float = 1) -> QImage:
        """`shrink` gives a smaller copy with the same layout."""
        image = QImage(self.size * shrink, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(self._zoom * shrink)
        self._paint_on(image)
        image.setDevicePixelRatio(1)
        return image

    def svg(self) -> bytes:
        buffer = QBuffer()
        generator = QSvgGenerator()
        generator.setOutputDevice(buffer)
        generator.setSize(self.size)
        generator.setViewBox(self._area)
        generator.setResolution(round(QApplication.primaryScreen().logicalDotsPerInchX()))
        self._paint_on(generator)
        # Wherever it is opened, the font may be missing.
        drawing, family = bytes(buffer.data().data()), f'font-family="{FAMILY}'.encode()
        return drawing.replace(family, family + b", Helvetica, Arial, sans-serif")

    @property
    def _zoom(self) -> float:
        return self.zoom or max(math.sqrt(self.size.width() * self.size.height() / READABLE), 1)

    @property
    def _area(self) -> QRectF:
        size = QSizeF(self.size) / self._zoom
        return QRectF(0, 0, size.width(), size.height())

    def _paint_on(self, device: QPaintDevice) -> None:
        area = self._area
        font = QApplication.font()
        margin = self.margin
        with QPainter(device) as painter:
            painter.fillRect(area.adjusted(0, 0, 2, 2), QColor(self.theme.paper))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            area.adjust(margin, margin, -margin, -margin)
            if self.title:
                painter.setFont(sized(strong(font), self.title_size * SIZE))
                painter.setPen(QColor(self.theme.ink))
                drawn = painter.boundingRect(area, Qt.TextFlag.TextWordWrap, self.title)
                painter.drawText(area, Qt.TextFlag.TextWordWrap, self.title)
                height = max(drawn.height(), self.title_lines * painter.fontMetrics().lineSpacing())
                area.setTop(min(area.top() + height + 12, area.center().y()))
            painter.setFont(font)
            self.chart(ChartPainter(painter, self.theme), area)


def figure_chart(make: Callable[[Theme], Figure]) -> Chart:
    """For what pyqtgraph draws. The figure is made anew for each size and theme."""

    def paint(chart: ChartPainter, area: QRectF) -> None:
        figure = make(chart.theme)
        figure.lay_out(round(area.width()), round(area.height()))
        figure.paint_into(chart.painter, area)
        figure.deleteLater()

    return paint


def scene_chart(scene: Scene, like: Canvas | None = None, around: Sequence[Step] = ()) -> Chart:
    """The scatter plot, with the layers and the zoom of the plot that it is `like`.

    With the steps of a run to fit `around`, all of that run's scenes have the same range.
    """
    display, limits = (like.display, like.zoomed_range()) if like else (Display(), None)

    def make(theme: Theme) -> Canvas:
        canvas = Canvas(theme)
        canvas.display = display
        canvas.others = scene.view.project(around[0].centers) if around else canvas.others
        canvas.show_picture(scene)
        if limits:
            canvas.hold_range(limits)
        return canvas

    return figure_chart(make)


def score_curve(scores: Sequence[Score], name: str, title: str, marked: int | None) -> Chart:
    """One of the scores against k."""

    def make(theme: Theme) -> Curve:
        curve = Curve(title, theme)
        ks = [score.k for score in scores]
        curve.x_title = "k"
        curve.show_values(ks, [getattr(score, name) for score in scores], (1, len(ks)))
        curve.mark(marked)
        return curve

    return figure_chart(make)


def telling_chart(scene: Scene, around: Sequence[Step] = ()) -> Chart:
    """A picture as itself, and any other table as its scatter plot."""
    return partial(side_by_side, scene) if is_photo(scene) else scene_chart(scene, around=around)
