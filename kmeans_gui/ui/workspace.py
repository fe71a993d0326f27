"""Furnishes the main window: it only arranges the parts and introduces them to each other."""

from PySide6.QtCore import QByteArray, QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QSplitter, QTabWidget

from kmeans_gui.session.session import Session
from kmeans_gui.text.language import tr
from kmeans_gui.ui import preferences
from kmeans_gui.ui.actions import Actions
from kmeans_gui.ui.file_commands import FileCommands
from kmeans_gui.ui.menus import add_menus, add_toolbar
from kmeans_gui.ui.panels.clusters import ClustersPanel
from kmeans_gui.ui.panels.data import DataPanel
from kmeans_gui.ui.panels.rows import RowsPanel
from kmeans_gui.ui.panels.settings import SettingsPanel
from kmeans_gui.ui.panels.status import Banner, Progress
from kmeans_gui.ui.panels.timeline import Timeline
from kmeans_gui.ui.plot.cluster_plot import ClusterPlot
from kmeans_gui.ui.plot.header import PlotHeader
from kmeans_gui.ui.views.choose_k import ChooseKPanel
from kmeans_gui.ui.views.profiles import ProfilesPanel
from kmeans_gui.ui.widgets import column, frame, named
from kmeans_gui.ui.window import MainWindow


class Workspace(QObject):
    language_changed = Signal()

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self.window = window
        self.session = session = Session(self)
        self.plot = ClusterPlot(session)
        self.banner = Banner(session)
        self.files = FileCommands(window, session, self.plot)
        self.tabs = named(QTabWidget(documentMode=True), tr("Results"))
        self.actions = actions = Actions(window, session, self.files, self.plot, self.tabs)
        add_menus(window, actions, self.files, self.language_changed.emit)
        self._toolbar = add_toolbar(window, actions, self.files)

        copy = self.files.copy
        self.clusters = ClustersPanel(session, copy)
        self.profiles = ProfilesPanel(session, copy)
        self.choose_k = ChooseKPanel(session, copy)
        self.rows = RowsPanel(session, copy)
        self.tabs.addTab(self.clusters, tr("Clusters"))
        self.tabs.addTab(self.profiles, tr("Profiles"))
        self.tabs.addTab(self.choose_k, tr("Choose k"))
        self.tabs.addTab(self.rows, tr("Table"))
        self.plot.region_selected.connect(self.rows.show_region)
        self.data = DataPanel(session, actions, self.files)
        self.settings = SettingsPanel(session, actions)
        self.header, self.timeline = PlotHeader(session, actions), Timeline(session, actions)

        self._splitter = QSplitter(
            Qt.Orientation.Horizontal, childrenCollapsible=False, handleWidth=1
        )
        left, middle = (
            column(self.data, self.settings, gap=0),
            column(self.header, self.plot, self.timeline, gap=0),
        )
        left.setStretch(0, 1)
        middle.setStretch(1, 1)
        for part in (frame(left), frame(middle, "paper"), self.tabs):
            self._splitter.addWidget(part)
        self._splitter.setStretchFactor(1, 1)
        if not self._splitter.restoreState(preferences.get("splitter", QByteArray())):
            self._splitter.setSizes([262, 660, 356])
        window.pages.addWidget(self._splitter)
        window.body.insertWidget(0, self.banner)
        window.statusBar().addWidget(Progress(session), 1)

        window.welcome.asked.connect(actions.trigger)
        window.welcome.sample_chosen.connect(self.files.open_sample)
        window.welcome.file_chosen.connect(self.files.take)
        window.dropped.connect(self.files.take, Qt.ConnectionType.QueuedConnection)
        self.banner.options_wanted.connect(self.files.rescue)
        window.may_close = self.files.may_close
        window.escaped.connect(lambda: actions.trigger("deselect"))
        window.closed.connect(self._on_closed)
        session.document.opened.connect(self._on_opened)
        session.document.changed.connect(self._show_title)
        QTimer.singleShot(0, self, self._splitter.grab)  # a first painting is slow, so do it unseen

    def _on_opened(self) -> None:
        self.window.pages.setCurrentWidget(self._splitter)
        self.tabs.setCurrentIndex(0)
        self._toolbar.show()
        self.plot.setFocus()

    def _show_title(self) -> None:
        document = self.session.document
        if document.table is not None:
            name = document.path.name if document.path else document.table.source.name
            self.window.setWindowTitle(f"{name.replace('[*]', '[*][*]')}[*] – {tr('K-means')}")
            self.window.setWindowModified(document.has_unsaved_work)

    def _on_closed(self) -> None:
        if self.session.document.table is not None:
            preferences.put("splitter", self._splitter.saveState())
        self.session.shut_down()
