"""The plot with its transport, and beside them a pane that can fold."""

from functools import partial

from PySide6.QtCore import QByteArray, Qt, QTimer
from PySide6.QtWidgets import QSplitter, QWidget

from kmeans_gui.plot.charts import matrix
from kmeans_gui.plot.charts.chart_painter import Chart
from kmeans_gui.plot.charts.photo import is_photo
from kmeans_gui.plot.charts.pictures import scene_chart
from kmeans_gui.plot.scene import NAMED_ROWS
from kmeans_gui.session.session import Session
from kmeans_gui.table.coordinates import is_blank
from kmeans_gui.text.language import tr
from kmeans_gui.ui import preferences
from kmeans_gui.ui import widgets as w
from kmeans_gui.ui.actions import Actions
from kmeans_gui.ui.panels.clusters import ClustersPanel
from kmeans_gui.ui.panels.rows import RowsPanel
from kmeans_gui.ui.panels.starts import StartsPanel
from kmeans_gui.ui.panels.steps import StepsPanel
from kmeans_gui.ui.plot.cluster_plot import ClusterPlot
from kmeans_gui.ui.plot.display_menu import DisplayMenu
from kmeans_gui.ui.plot.edit_bar import EditBar
from kmeans_gui.ui.plot.header import PlotHeader
from kmeans_gui.ui.plot.pairs import PairsView
from kmeans_gui.ui.plot.photo import PhotoView
from kmeans_gui.ui.plot.transport import Transport
from kmeans_gui.ui.sheet_view import Copy
from kmeans_gui.ui.tabs import Tabs

PANE_WIDTH, STARTS_WIDTH = 268, 310
NAME_WIDTH, DISTANCE_WIDTH = 170, 62  # of the columns in Steps
WIDEST_SHARE = 0.46  # that the pane takes by itself
ZOOM = 1.4


class PlotView(QSplitter):
    def __init__(self, session: Session, actions: Actions, copy: Copy) -> None:
        super().__init__(Qt.Orientation.Horizontal, childrenCollapsible=False, handleWidth=1)
        self._session = session
        self.plot = ClusterPlot(session)
        self.plot.names_columns = False
        self.pairs, self.photo = PairsView(session), PhotoView(session)
        self._wanted: QWidget = self.photo  # the figure to show, if the data allows it
        self._add_actions(actions)
        self.header = PlotHeader(session, actions, DisplayMenu(session, actions, self.plot))
        self.transport = Transport(session, actions)
        middle = w.column(self.header, EditBar(session), gap=0)
        for figure in (self.plot, self.pairs, self.photo):
            middle.addWidget(figure, 1)
        middle.addWidget(self.transport)
        self.addWidget(w.frame(middle, "paper"))

        self.clusters = ClustersPanel(session, copy)
        self.steps = StepsPanel(session, copy)
        self.rows = RowsPanel(session, copy)
        self.starts = StartsPanel(session, copy)
        self.pane = Tabs(tr("Side pane"))
        self.pane.add(self.clusters, tr("Clusters"))
        self.pane.add(self.steps, tr("Steps"))
        self.pane.add(self.rows, tr("Table"))
        self.pane.add(self.starts, tr("Starts"), shown=False)
        self.pane.setProperty("role", "paper")
        self.pane.setMinimumWidth(PANE_WIDTH)
        self.addWidget(self.pane)
        self.setStretchFactor(0, 1)
        if not self.restoreState(preferences.get("pane", QByteArray())):
            self.setSizes([10_000, PANE_WIDTH])
        self.splitterMoved.connect(lambda: preferences.put("pane", self.saveState()))

        self.pane.bar.currentChanged.connect(self._fit_pane)
        self.plot.zoomed.connect(actions.refresh)
        self.plot.region_selected.connect(self.rows.show_region)
        self.pairs.left.connect(self._leave_pairs)
        session.stage.changed.connect(self._choose_figure)
        self._choose_figure()

    def _add_actions(self, actions: Actions) -> None:
        add, plot, session = actions.add, self.plot, self._session
        editor, runner = session.editor, session.runner

        def can_show_pairs() -> bool:
            columns = len(session.document.recipe.data.columns)
            return runner.can_run() and columns in matrix.COLUMNS

        def can_remove() -> bool:
            has_centers = bool(session.document.recipe.method.centers)
            return runner.takes_clicks and has_centers and not editor.is_drawing

        def edit_points() -> None:
            self._show_figure(plot)
            editor.turn(not editor.is_drawing)

        def toggle(figure: QWidget) -> None:
            self._show_figure(plot if self.figure is figure else figure)

        add("fit", tr("Show all"), plot.fit, lambda: plot.picture and plot.zoomed_range(), "Ctrl+0")
        add("zoom_in", tr("Zoom in"), partial(plot.zoom, 1 / ZOOM), runner.can_run, "Ctrl++ Ctrl+=")
        add("zoom_out", tr("Zoom out"), partial(plot.zoom, ZOOM), runner.can_run, "Ctrl+-")
        remove = add("remove", tr("Remove center"), plot.remove_center, can_remove, "Del Backspace")
        remove.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)  # these keys only in the plot
        plot.addAction(remove)
        add(
            "pairs",
            tr("Every pair of columns"),
            partial(toggle, self.pairs),
            can_show_pairs,
            checked=lambda: self.figure is self.pairs,
        )
        add(
            "photo",
            tr("Show the picture"),
            partial(toggle, self.photo),
            lambda: is_photo(session.stage.picture),
            checked=lambda: self.figure is self.photo,
        )
        add(
            "side_pane",
            tr("Side pane"),
            lambda: self.pane.setVisible(self.pane.isHidden()),
            checked=lambda: not self.pane.isHidden(),
        )
        add(
            "edit_points",
            tr("Edit points"),
            edit_points,
            editor.can_turn_on,
            checked=lambda: editor.is_drawing,
        )

    @property
    def figure(self) -> QWidget:
        """The scatter plot, or what stands in its place."""
        lacks_photo = self._wanted is self.photo and not is_photo(self._session.stage.picture)
        return self.plot if lacks_photo else self._wanted

    def charts(self) -> dict[str, Chart]:
        scene, figure = self.plot.picture, self.figure
        charts = {tr("Plot"): scene_chart(scene, self.plot)} if scene else {}
        if isinstance(figure, PairsView | PhotoView) and figure.chart:
            charts = {figure.accessibleName(): figure.chart}
        if self.starts.chart.isVisible() and self.starts.chart.chart:
            charts[self.starts.chart.accessibleName()] = self.starts.chart.chart
        return charts

    def begin_afresh(self) -> None:
        """For a table that has just been opened. An exercise has its working beside it."""
        table = self._session.document.state.table
        is_exercise = table.grid.is_coordinates and 1 < len(table) <= NAMED_ROWS
        self.pane.turn_to(self.steps if is_exercise else self.clusters)
        self.pane.put_away(self.starts)
        self._fit_pane()
        self._show_figure(self.photo)
        if is_blank(table):
            QTimer.singleShot(0, self, self.plot.fit)  # once the plot has its size

    def _fit_pane(self) -> None:
        """To what is on show in it, until the user has given it a width."""
        if preferences.get("pane", QByteArray()):
            return
        most = max(round(WIDEST_SHARE * self.width()), PANE_WIDTH)
        widths: dict[QWidget | None, int] = {
            self.steps: NAME_WIDTH + DISTANCE_WIDTH * self._session.document.recipe.method.k,
            self.rows: most,
            self.starts: STARTS_WIDTH,
        }
        width = min(widths.get(self.pane.current, PANE_WIDTH), most)
        self.setSizes([self.width() - width - 1, width])

    def show_in_pane(self, panel: QWidget) -> None:
        self.pane.show()
        self.pane.turn_to(panel)

    def show_clickable_figure(self) -> None:
        if self._wanted is self.pairs:
            self._show_figure(self.photo)

    def _show_figure(self, figure: QWidget) -> None:
        self._wanted = figure
        self._choose_figure()

    def _choose_figure(self) -> None:
        shown = self.figure
        for figure in (self.plot, self.pairs, self.photo):
            figure.setHidden(figure is not shown)
        self.header.axes.setHidden(shown is not self.plot)

    def _leave_pairs(self) -> None:
        if self._wanted is self.pairs:
            self._show_figure(self.plot)
