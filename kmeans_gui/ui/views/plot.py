"""The plot with its timeline, and beside them a pane that can fold."""

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtWidgets import QSplitter, QWidget

from kmeans_gui.session.session import Session
from kmeans_gui.text.language import tr
from kmeans_gui.ui import preferences
from kmeans_gui.ui import widgets as w
from kmeans_gui.ui.actions import Actions
from kmeans_gui.ui.panels.clusters import ClustersPanel
from kmeans_gui.ui.panels.rows import RowsPanel
from kmeans_gui.ui.panels.timeline import Timeline
from kmeans_gui.ui.plot.cluster_plot import ClusterPlot
from kmeans_gui.ui.plot.header import PlotHeader
from kmeans_gui.ui.sheet_view import Copy
from kmeans_gui.ui.tabs import Tabs


class PlotView(QSplitter):
    def __init__(self, session: Session, actions: Actions, plot: ClusterPlot, copy: Copy) -> None:
        super().__init__(Qt.Orientation.Horizontal, childrenCollapsible=False, handleWidth=1)
        self.header, self.timeline = PlotHeader(session, actions), Timeline(session, actions)
        self.clusters, self.rows = ClustersPanel(session, copy), RowsPanel(session, copy)
        self.pane = Tabs(tr("Side pane"))
        self.pane.add(self.clusters, tr("Clusters"))
        self.pane.add(self.rows, tr("Table"))
        plot.region_selected.connect(self.rows.show_region)
        self._unfolded = actions["side_pane"]
        self._unfolded.toggled.connect(self.pane.setVisible)

        middle = w.column(self.header, plot, self.timeline, gap=0)
        middle.setStretch(1, 1)
        self.addWidget(w.frame(middle, "paper"))
        self.addWidget(self.pane)
        self.setStretchFactor(0, 2)
        self.setStretchFactor(1, 1)
        if not self.restoreState(preferences.get("side pane", QByteArray())):
            self.setSizes([680, 340])
        self.splitterMoved.connect(lambda: preferences.put("side pane", self.saveState()))

    def show_in_pane(self, panel: QWidget) -> None:
        self._unfolded.setChecked(True)
        self.pane.turn_to(panel)
        self.pane.setFocus()
