"""The plot with its timeline, and beside them a pane that can fold."""

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtWidgets import QSplitter, QWidget

from kmeans_gui.plot.charts.easel import Chart
from kmeans_gui.plot.charts.photo import is_photo
from kmeans_gui.plot.charts.pictures import scene_chart
from kmeans_gui.session.session import Session
from kmeans_gui.text.language import tr
from kmeans_gui.ui import preferences
from kmeans_gui.ui import widgets as w
from kmeans_gui.ui.actions import Actions
from kmeans_gui.ui.panels.clusters import ClustersPanel
from kmeans_gui.ui.panels.rows import RowsPanel
from kmeans_gui.ui.panels.starts import StartsPanel
from kmeans_gui.ui.panels.steps import StepsPanel
from kmeans_gui.ui.panels.timeline import Timeline
from kmeans_gui.ui.plot.cluster_plot import ClusterPlot
from kmeans_gui.ui.plot.edit_bar import EditBar
from kmeans_gui.ui.plot.header import PlotHeader
from kmeans_gui.ui.plot.pairs import PairsView
from kmeans_gui.ui.plot.photo import PhotoView
from kmeans_gui.ui.sheet_view import Copy
from kmeans_gui.ui.tabs import Tabs


class PlotView(QSplitter):
    def __init__(self, session: Session, actions: Actions, plot: ClusterPlot, copy: Copy) -> None:
        super().__init__(Qt.Orientation.Horizontal, childrenCollapsible=False, handleWidth=1)
        self.header = PlotHeader(session, actions)
        self.timeline = Timeline(session, actions)
        self.clusters = ClustersPanel(session, copy)
        self.rows = RowsPanel(session, copy)
        self.steps = StepsPanel(session, copy)
        self.starts = StartsPanel(session, copy)
        self.pane = Tabs(tr("Side pane"))
        self.pane.add(self.clusters, tr("Clusters"))
        self.pane.add(self.steps, tr("Steps"))
        self.pane.add(self.rows, tr("Table"))
        self.pane.add(self.starts, tr("Starts"), shown=False)
        plot.zoomed.connect(self.header.fit.setVisible)
        plot.region_selected.connect(self.rows.show_region)
        self._unfolded = actions["side_pane"]
        self._unfolded.toggled.connect(self.pane.setVisible)

        self._plot = plot
        self.pairs = PairsView(session)
        self._all_pairs = actions["pairs"]
        self._session = session
        self.photo = PhotoView(session)
        self._as_photo = actions["photo"]
        self.pairs.hide()
        self.photo.hide()
        for signal in (self._all_pairs.toggled, self._as_photo.toggled, session.stage.changed):
            signal.connect(self._choose_figure)
        self.pairs.left.connect(self._leave_pairs)

        middle = w.column(self.header, EditBar(session), gap=0)
        for figure in (plot, self.pairs, self.photo):
            middle.addWidget(figure, 1)
        middle.addWidget(self.timeline)
        self.addWidget(w.frame(middle, "paper"))
        self.addWidget(self.pane)
        self.pane.setMinimumWidth(275)  # for a cluster's name beside its size and share
        self.setStretchFactor(0, 2)
        self.setStretchFactor(1, 1)
        if not self.restoreState(preferences.get("side pane", QByteArray())):
            self.setSizes([680, 340])
        self.splitterMoved.connect(lambda: preferences.put("side pane", self.saveState()))

    def charts(self) -> dict[str, Chart]:
        for figure in (self.pairs, self.photo):
            if figure.chart and not figure.isHidden():
                return {figure.accessibleName(): figure.chart}
        scene = self._plot.picture
        return {tr("Plot"): scene_chart(scene, self._plot)} if scene else {}

    def _choose_figure(self) -> None:
        shown: QWidget = self.pairs if self._all_pairs.isChecked() else self._plot
        if self._as_photo.isChecked() and is_photo(self._session.stage.picture):
            shown = self.photo
        for figure in (self._plot, self.pairs, self.photo):
            figure.setHidden(figure is not shown)
        self.header.axes.setHidden(shown is self.photo)

    def _leave_pairs(self) -> None:
        self._all_pairs.setChecked(False)

    def show_in_pane(self, panel: QWidget) -> None:
        self._unfolded.setChecked(True)
        self.pane.turn_to(panel)
        self.pane.setFocus()
