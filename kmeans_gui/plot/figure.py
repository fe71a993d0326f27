"""What every figure shares: a plain frame, a theme, and pictures of itself."""

import pyqtgraph as pg
from PySide6.QtCore import QBuffer, QEvent, QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QResizeEvent

from kmeans_gui.plot.axis import Axis
from kmeans_gui.plot.colors import Theme, theme_of


class Figure(pg.GraphicsView):
    magnification = 1.0  # of everything in it, as for a lecture hall

    def __init__(
        self, x_axis: Axis, y_axis: Axis, theme: Theme | None, magnification: float = 1
    ) -> None:
        """Without a `theme` it follows the application's."""
        super().__init__()
        self.x_axis, self.y_axis, self.magnification = x_axis, y_axis, magnification
        self.frame = pg.PlotItem(axisItems={"bottom": x_axis, "left": y_axis}, enableMenu=False)
        self.frame.hideButtons()
        self.box = self.frame.getViewBox()
        self.box.disableAutoRange()
        self.setCentralItem(self.frame)
        self._fixed_theme = theme
        self.theme = theme or theme_of(self.palette())
        self.setBackground(self.theme.paper)

    def redraw(self) -> None:
        """Draws what it holds again, in `self.theme`."""

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and "theme" in vars(self):
            self.theme = self._fixed_theme or theme_of(self.palette())
            self.setBackground(self.theme.paper)
            self.redraw()
        super().changeEvent(event)

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        """pyqtgraph's own makes the scene as large as the widget."""
        if self.magnification == 1:
            super().resizeEvent(event)
        else:
            area = QRectF(QPointF(), self.size().toSizeF() / self.magnification)
            pg.GraphicsView.setRange(self, area, padding=0)

    def lay_out(self, width: int, height: int) -> None:
        """Gives a size to a figure that is never shown."""
        self.resize(width, height)
        for _ in range(2):  # an axis learns the width of its labels by being painted
            self.resizeEvent(None)
            self.frame.layout.activate()
            self.image(0.25)
        self.frame.layout.activate()

    def image(self, zoom: float) -> QImage:
        image = QImage(self.size() * zoom, QImage.Format.Format_RGB32)
        image.setDevicePixelRatio(zoom)
        with QPainter(image) as painter:
            self.paint_into(painter, QRectF(self.rect()))
        return image

    def paint_into(self, painter: QPainter, area: QRectF) -> None:
        symbols = [item for item in self.frame.items if isinstance(item, pg.ScatterPlotItem)]
        painter.save()
        painter.setFont(self.font())
        painter.fillRect(area, QColor(self.theme.paper))
        for item in symbols:
            item.setExportMode(True, {"antialias": True})
        self.scene().prepareForPaint()
        self.scene().render(painter, area, QRectF(self.rect()))
        for item in symbols:
            item.setExportMode(False)
        painter.restore()


def png(image: QImage) -> bytes:
    buffer = QBuffer()
    image.save(buffer, "PNG", 80)  # type: ignore[call-overload]
    return bytes(buffer.data().data())
