"""The silhouette plot: each cluster's rows, from the best placed to the worst."""

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtGui import QWheelEvent

from kmeans_gui.core.analysis.scores import Silhouette
from kmeans_gui.plot.axis import Axis
from kmeans_gui.plot.figure import Figure
from kmeans_gui.text.language import tr

BARS = 300


class SilhouettePlot(Figure):
    def __init__(self) -> None:
        super().__init__(Axis("bottom"), Axis("left", room=22), None)
        self.setAccessibleName(tr("Silhouette"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setMinimumHeight(130)
        self.box.setMouseEnabled(False, False)
        self.frame.hideAxis("bottom")
        self.frame.setContentsMargins(2, 8, 8, 8)
        self._values: Silhouette | None = None
        self._colors: tuple[int, ...] = ()

    def show_values(self, values: Silhouette | None, colors: tuple[int, ...]) -> None:
        self._values, self._colors = values, colors
        self.setVisible(values is not None)
        self.redraw()

    def redraw(self) -> None:
        self.frame.clear()
        self.y_axis.dress(self.theme)
        if (found := self._values) is None:
            return
        order = np.lexsort((-found.values, found.labels))
        order = order[np.linspace(0, len(order) - 1, min(len(order), BARS)).round().astype(int)]
        heights = found.values[order]
        brushes = [self.theme.cluster(self._colors[label]) for label in found.labels[order]]
        bars = {"x": np.arange(len(order)), "height": heights, "width": 1}
        self.frame.addItem(pg.BarGraphItem(**bars, brushes=brushes, pen=pg.mkPen(None)))
        dashes = pg.mkPen(self.theme.ink, style=Qt.PenStyle.DashLine)
        self.frame.addItem(pg.InfiniteLine(found.mean, angle=0, pen=dashes))
        self.box.setRange(
            xRange=(-0.5, len(order) - 0.5), yRange=(min(heights.min(), 0), 1), padding=0.02
        )

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()
