"""Furnishes the main window: it only arranges the parts and introduces them to each other."""

from functools import partial

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QWidget

from kmeans_gui.plot.charts.chart_painter import Chart
from kmeans_gui.session.session import Session
from kmeans_gui.text.language import tr
from kmeans_gui.ui import widgets as w
from kmeans_gui.ui.actions import Actions
from kmeans_gui.ui.commands.exports import ExportCommands
from kmeans_gui.ui.commands.files import FileCommands
from kmeans_gui.ui.commands.rows import RowCommands
from kmeans_gui.ui.commands.runs import RunCommands
from kmeans_gui.ui.commands.steps import StepCommands
from kmeans_gui.ui.dialogs.help import show_about, show_guide
from kmeans_gui.ui.full_screen import FullScreen
from kmeans_gui.ui.panels.recovery import RecoveryOffer
from kmeans_gui.ui.panels.status import Banner
from kmeans_gui.ui.presentation import Presentation
from kmeans_gui.ui.sidebar import Sidebar
from kmeans_gui.ui.tabs import Tabs
from kmeans_gui.ui.top_bar import TopBar
from kmeans_gui.ui.views.choose_k import ChooseKView
from kmeans_gui.ui.views.compare import CompareView
from kmeans_gui.ui.views.data import DataView
from kmeans_gui.ui.views.plot import PlotView
from kmeans_gui.ui.views.profiles import ProfilesView
from kmeans_gui.ui.window import MainWindow


class Workspace(QObject):
    """The session may be in use already, and outlives this when the language changes."""

    def __init__(self, window: MainWindow, session: Session) -> None:
        super().__init__(window)
        self.window, self.session = window, session
        self.actions = actions = Actions(window)
        self.exports = ExportCommands(window, session, actions, self.charts)
        self.files = FileCommands(window, session, actions, self.exports)
        self.rows = RowCommands(window, session, actions)
        self.steps = StepCommands(window, session, actions, lambda: self.data.selected())
        self.runs = RunCommands(window, session, actions, self._show_plot, self._is_watched)
        self._add_actions()

        copy = self.exports.copy
        self.views = Tabs(tr("Views"), "top")
        self.data = DataView(session, actions, self.steps, copy)
        self.plot_view = PlotView(session, actions, copy)
        self.plot = self.plot_view.plot
        self.choose_k = ChooseKView(session, copy)
        self.profiles = ProfilesView(session)
        self.compare = CompareView(session, copy)
        self._add_views()
        self.top_bar = TopBar(session, actions, self.files, self.views.bar)
        self.sidebar = Sidebar(session, actions)
        self.banner = Banner(session)
        self.offer = RecoveryOffer(session.recovery)
        self.full_screen = FullScreen(window, self.views, hidden=[window.top, self.sidebar])
        self._arrange()
        self._connect()
        actions.refresh()
        if session.document.is_open:
            self._on_opened()
            self._show_title()

    def charts(self) -> dict[str, Chart]:
        """Those of the view on screen, by name."""
        is_open = self.session.document.is_open
        charts: dict[str, Chart] = getattr(self.views.current, "charts", dict)() if is_open else {}
        return charts

    def _add_actions(self) -> None:
        add, window, session = self.actions.add, self.window, self.session
        add("present", tr("Present"), self._present, lambda: session.document.is_open, "F11")
        add("many_starts", tr("Try many starts"), self._try_many_starts, session.runner.can_run)
        add("guide", tr("Guide"), partial(show_guide, window), keys="F1")
        add("about", tr("About"), partial(show_about, window))
        add("quit", tr("Quit"), window.close, keys="Ctrl+Q")

    def _add_views(self) -> None:
        views = {
            "data": (tr("Data"), self.data),
            "plot": (tr("Plot"), self.plot_view),
            "choose_k": (tr("Choose k"), self.choose_k),
            "profiles": (tr("Profiles"), self.profiles),
            "compare": (tr("Compare"), self.compare),
        }
        for number, (name, (title, view)) in enumerate(views.items(), 1):
            self.views.add(view, title)
            show, is_open = partial(self.views.turn_to, view), lambda: self.session.document.is_open
            self.actions.add(f"show_{name}", title, show, is_open, f"Ctrl+{number}")
        self.views.turn_to(self.plot_view)

    def _arrange(self) -> None:
        """Tab visits the controls in the order in which they join the window."""
        window = self.window
        window.top.setLayout(w.column(self.top_bar))
        for place, notice in enumerate([self.offer, self.banner], 1):
            window.body.insertWidget(place, notice)
        self._page = w.frame(w.row(self.sidebar, self.views, gap=0))
        window.pages.addWidget(self._page)
        self.offer.refresh()
        QTimer.singleShot(0, self, self._page.grab)  # a first painting is slow, so do it unseen

    def _connect(self) -> None:
        window, files = self.window, self.files
        self.session.changed.connect(self.actions.refresh)
        for tabs in (self.views, self.profiles.pages):
            tabs.bar.currentChanged.connect(self.actions.refresh)
        window.welcome.asked.connect(self.actions.trigger)
        window.welcome.sample_chosen.connect(files.open_sample)
        window.welcome.file_chosen.connect(files.take)
        window.dropped.connect(files.take, Qt.ConnectionType.QueuedConnection)
        window.escaped.connect(self._escape)
        window.may_close = files.may_close
        files.more_files.connect(self.steps.append)
        self.banner.options_wanted.connect(files.rescue)
        self.offer.accepted.connect(files.recover)
        self.choose_k.used.connect(self._show_plot)
        self.session.document.opened.connect(self._on_opened)
        self.session.document.changed.connect(self._show_title)

    def _show_plot(self) -> None:
        self.views.turn_to(self.plot_view)
        if self.session.runner.takes_clicks:
            self.plot_view.show_clickable_figure()

    def _is_watched(self) -> bool:
        return self.views.current is self.plot_view

    def _try_many_starts(self) -> None:
        self._show_plot()
        self.plot_view.show_in_pane(self.plot_view.starts)
        self.plot_view.starts.try_present_start()

    def _present(self) -> None:
        """Fills the screen with what is on show, or ends that. A run is shown with its story."""
        figure: QWidget = self.plot_view.figure
        if shown := self.window.findChild(Presentation):
            shown.close()
        elif self.full_screen.is_on or not self._is_watched() or figure is self.plot_view.pairs:
            self.full_screen.turn(not self.full_screen.is_on)
        else:
            made = Presentation(
                self.window, self.session, self.actions, self.plot, self.exports.copy
            )
            made.showFullScreen()
            made.activateWindow()

    def _escape(self) -> None:
        if self.actions["deselect"].isEnabled():
            self.actions.trigger("deselect")
        else:
            self.full_screen.turn(False)

    def _on_opened(self) -> None:
        self.window.pages.setCurrentWidget(self._page)
        self.top_bar.show_tools(True)
        self.views.turn_to(self.plot_view)
        self.plot_view.begin_afresh()
        self.plot.setFocus()

    def _show_title(self) -> None:
        document = self.session.document
        name = document.file.path.name if document.file else document.state.table.source.name
        self.window.setWindowTitle(f"{name.replace('[*]', '[*][*]')}[*] – {tr('K-means')}")
        self.window.setWindowModified(document.has_unsaved_work)
