"""The matrix of plots, which can take the plot's place. A click opens one of them."""

from functools import partial

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QShowEvent

from kmeans_gui.plot.charts import matrix
from kmeans_gui.plot.charts.chart_painter import line_height
from kmeans_gui.session.session import Session
from kmeans_gui.text.language import tr
from kmeans_gui.ui.chart_view import ChartView


class PairsView(ChartView):
    left = Signal()  # a pair was chosen, or the columns no longer suit a matrix

    def __init__(self, session: Session) -> None:
        super().__init__(tr("Every pair of columns"))
        self._session = session
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.pressed.connect(self._open)
        session.stage.changed.connect(self._follow)

    def showEvent(self, _: QShowEvent) -> None:
        self._follow()

    def _open(self, point: QPointF) -> None:
        scene = self._session.stage.picture
        if scene is None:
            return
        positions = scene.view.features.encoder.positions
        body = matrix.body_of(self.area, line_height(self.fontMetrics()))
        for (across, up), frame in matrix.cells(len(positions), body).items():
            if frame.contains(point):
                self._session.document.set_axes((positions[across], positions[up]))
                self.left.emit()

    def _follow(self) -> None:
        scene = self._session.stage.picture
        if scene is None or len(scene.view.features.encoder.coders) not in matrix.COLUMNS:
            self.show_chart(None)
            self.left.emit()
        else:
            self.show_chart(None if self.isHidden() else partial(matrix.matrix, scene))
