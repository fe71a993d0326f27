"""A picture beside itself in k colors, in the plot's place. A click places a center."""

from functools import partial

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QShowEvent

from kmeans_gui.core.settings import MAX_K
from kmeans_gui.plot.charts import photo as chart
from kmeans_gui.plot.charts.chart_painter import line_height
from kmeans_gui.session.session import Session
from kmeans_gui.table.photo import CHANNELS, CLEAR
from kmeans_gui.text.language import tr
from kmeans_gui.ui.chart_view import ChartView


class PhotoView(ChartView):
    def __init__(self, session: Session) -> None:
        super().__init__(tr("Picture"))
        self._session = session
        self.pressed.connect(self._place)
        session.stage.changed.connect(self._follow)

    def showEvent(self, _: QShowEvent) -> None:
        self._follow()

    def _place(self, point: QPointF) -> None:
        session, scene = self._session, self._session.stage.picture
        grid = session.document.state.table.grid
        centers = session.stage.centers()
        if not (scene and grid.photo and session.runner.takes_clicks) or len(centers) >= MAX_K:
            return
        height, width = grid.photo.rows.shape
        for frame in chart.frames_of(grid.photo, self.area, line_height(self.fontMetrics())):
            within = point - frame.topLeft()
            x, y = within.x() / frame.width(), within.y() / frame.height()
            if (
                0 <= x < 1
                and 0 <= y < 1
                and (row := grid.photo.rows[int(y * height), int(x * width)]) != CLEAR
            ):
                color = tuple(map(float, grid.cells[int(row), CHANNELS].row(0)))
                session.document.place([*centers, color], scene.colors)

    def _follow(self) -> None:
        scene, is_placing = self._session.stage.picture, self._session.runner.takes_clicks
        self.show_chart(
            partial(chart.side_by_side, scene) if scene and chart.is_photo(scene) else None
        )
        self.setCursor(Qt.CursorShape.CrossCursor if is_placing else Qt.CursorShape.ArrowCursor)
