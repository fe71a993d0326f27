"""Furnishes the main window: it only arranges the parts and introduces them to each other."""

from PySide6.QtCore import QByteArray, QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QSplitter, QWidget

from kmeans_gui.plot.charts.easel import Chart
from kmeans_gui.plot.scene import NAMED_ROWS
from kmeans_gui.session.session import Session
from kmeans_gui.table.coordinates import is_blank
from kmeans_gui.text.language import tr
from kmeans_gui.ui import preferences
from kmeans_gui.ui.actions import Actions
from kmeans_gui.ui.commands import add_commands
from kmeans_gui.ui.export_commands import ExportCommands
from kmeans_gui.ui.file_commands import FileCommands
from kmeans_gui.ui.menus import add_menus, add_toolbar
from kmeans_gui.ui.panels.data import DataPanel
from kmeans_gui.ui.panels.readings import ReadingsOffer
from kmeans_gui.ui.panels.recovery import RecoveryOffer
from kmeans_gui.ui.panels.results import ResultsBar
from kmeans_gui.ui.panels.settings import SettingsPanel
from kmeans_gui.ui.panels.status import Banner, Progress
from kmeans_gui.ui.plot.cluster_plot import ClusterPlot
from kmeans_gui.ui.presentation import Presentation
from kmeans_gui.ui.row_commands import RowCommands
from kmeans_gui.ui.tabs import Tabs
from kmeans_gui.ui.views.choose_k import ChooseKView
from kmeans_gui.ui.views.columns import ColumnsView
from kmeans_gui.ui.views.compare import CompareView
from kmeans_gui.ui.views.plot import PlotView
from kmeans_gui.ui.views.profiles import ProfilesView
from kmeans_gui.ui.widgets import column, frame
from kmeans_gui.ui.window import MainWindow


class Workspace(QObject):
    """The session may be in use already, and outlives this when the language changes."""

    language_changed = Signal()

    def __init__(self, window: MainWindow, session: Session) -> None:
        super().__init__(window)
        self.window, self.session = window, session
        self.plot = ClusterPlot(session)
        self.exports = ExportCommands(window, session)
        self.files = FileCommands(window, session, self.exports)
        self.rows = RowCommands(window, session)
        self.actions = actions = Actions(window)
        add_commands(self)
        add_menus(window, actions, self.files, self.language_changed.emit)
        self._toolbar = add_toolbar(window, actions, self.files)

        self.settings = SettingsPanel(session, actions)
        self.data = DataPanel(session, actions)
        self.plot_view = PlotView(session, actions, self.plot, self.exports.copy)
        self.columns = ColumnsView(session, actions)
        self.profiles = ProfilesView(session, actions, self.exports.copy)
        self.choose_k = ChooseKView(session, actions, self.exports.copy)
        self.compare = CompareView(session, self.exports.copy)
        self.results = ResultsBar(session)
        self.views = Tabs(tr("Views"), self.results)
        self.views.add(self.plot_view, tr("Plot"))
        self.views.add(self.columns, tr("Columns"))
        self.views.add(self.choose_k, tr("Choose k"))
        self.views.add(self.profiles, tr("Profiles"))
        self.views.add(self.compare, tr("Compare"))
        self.banner = Banner(session)
        self.offer = RecoveryOffer(session.recovery)
        self.readings = ReadingsOffer(session)
        self._arrange()
        self._connect()
        actions.refresh()
        if session.document.is_open:
            self._on_opened()
            self._show_title()

    def show_view(self, view: QWidget) -> None:
        self.views.turn_to(view)
        (self.plot if view is self.plot_view else self.views).setFocus()

    def charts(self) -> dict[str, Chart]:
        """Those of the view on screen, by name, or the plot if it has none."""
        view = self.views.current
        charts: dict[str, Chart] = getattr(view, "charts", dict)()
        return charts or self.plot_view.charts()

    def go_to(self, name: str) -> None:
        """Shows a view, or a panel of the side pane, by the name of its attribute."""
        if panel := getattr(self.plot_view, name, None):
            self.show_view(self.plot_view)
            self.plot_view.show_in_pane(panel)
        else:
            self.show_view(getattr(self, name))

    def present(self) -> None:
        """Opens the presentation, or closes it."""
        if shown := self.window.findChild(Presentation):
            shown.close()
            return
        self.show_view(self.plot_view)
        made = Presentation(self.window, self.session, self.actions, self.plot, self.exports.copy)
        made.showFullScreen()
        made.activateWindow()

    def _arrange(self) -> None:
        self._splitter = splitter = QSplitter(
            Qt.Orientation.Horizontal, childrenCollapsible=False, handleWidth=1
        )
        left = column(self.settings, self.data, gap=0)
        left.setStretch(0, 1000)
        left.setStretch(1, 1)
        splitter.addWidget(frame(left))
        splitter.addWidget(self.views)
        splitter.setStretchFactor(1, 1)
        if not splitter.restoreState(preferences.get("settings pane", QByteArray())):
            splitter.setSizes([262, 1018])
        splitter.splitterMoved.connect(
            lambda: preferences.put("settings pane", splitter.saveState())
        )
        self.window.pages.addWidget(splitter)
        self.window.body.insertWidget(0, self.readings)
        self.window.body.insertWidget(0, self.banner)
        self.window.body.insertWidget(0, self.offer)
        self.window.statusBar().addWidget(Progress(self.session), 1)
        self.offer.refresh()
        self.readings.refresh()
        QTimer.singleShot(0, self, splitter.grab)  # a first painting is slow, so do it unseen

    def _connect(self) -> None:
        window, files = self.window, self.files
        self.session.changed.connect(self.actions.refresh)
        self.session.changed.connect(self._follow_editor)
        self.views.bar.currentChanged.connect(self.actions.refresh)
        window.welcome.asked.connect(self.actions.trigger)
        window.welcome.sample_chosen.connect(files.open_sample)
        window.welcome.file_chosen.connect(files.take)
        window.dropped.connect(files.take, Qt.ConnectionType.QueuedConnection)
        window.escaped.connect(lambda: self.actions.trigger("deselect"))
        window.may_close = files.may_close
        self.banner.options_wanted.connect(files.rescue)
        self.offer.accepted.connect(files.recover)
        self.choose_k.used.connect(lambda: self.show_view(self.plot_view))
        self.session.document.opened.connect(self._on_opened)
        self.session.document.changed.connect(self._show_title)

    def _on_opened(self) -> None:
        self.window.pages.setCurrentWidget(self._splitter)
        self._toolbar.show()
        table, pane = self.session.document.state.table, self.plot_view
        is_exercise = table.grid.is_coordinates and 1 < len(table) <= NAMED_ROWS
        pane.pane.turn_to(pane.steps if is_exercise else pane.clusters)
        pane.pane.put_away(pane.starts)
        self.show_view(self.plot_view)
        self.actions["grid"].setChecked(len(table) <= NAMED_ROWS)
        self.actions["photo"].setChecked(True)
        if is_blank(table):
            QTimer.singleShot(0, self, self.plot.fit)  # once the plot has its size

    def _follow_editor(self) -> None:
        self.actions["edit_points"].setChecked(self.session.editor.is_drawing)

    def _show_title(self) -> None:
        document = self.session.document
        name = document.file.path.name if document.file else document.state.table.source.name
        self.window.setWindowTitle(f"{name.replace('[*]', '[*][*]')}[*] – {tr('K-means')}")
        self.window.setWindowModified(document.has_unsaved_work)
