"""Every row with its cluster at the step on screen, to sort, search, select and edit."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
import polars as pl
from PySide6.QtCore import QSignalBlocker, Qt, QTimer
from PySide6.QtWidgets import QAbstractItemView, QLineEdit

from kmeans_gui.core.arrays import Indices
from kmeans_gui.core.clustering import conclude
from kmeans_gui.encoding.rows import REASONS, USED, Rows
from kmeans_gui.findings import sheets
from kmeans_gui.findings.sheet_queries import Query, run_query
from kmeans_gui.findings.sheets import Sheet
from kmeans_gui.findings.working import Working
from kmeans_gui.results.result import Result
from kmeans_gui.session.jobs import Job
from kmeans_gui.session.session import Session
from kmeans_gui.table import edits
from kmeans_gui.text.language import say, tr
from kmeans_gui.ui import widgets as w
from kmeans_gui.ui.icons import swatch
from kmeans_gui.ui.panels.panel import Panel
from kmeans_gui.ui.sheet_model import HEADER, LEFT, Role, Roles
from kmeans_gui.ui.sheet_view import Copy, SheetView

Trigger = QAbstractItemView.EditTrigger
ALL, UNLABELED, REGION = -1, -2, -3  # the filters other than a cluster


class RowsPanel(Panel):
    def __init__(self, session: Session, copy: Copy) -> None:
        super().__init__(session)
        self._highlight = session.highlight
        self._region: Indices | None = None
        self._regions = 0  # how many have been selected
        self._selection: Indices | None = None
        self._filter = ALL
        self._is_editing = False
        self.search = w.named(QLineEdit(placeholderText=tr("Search")), tr("Search"))
        self.search.setClearButtonEnabled(True)
        self._typing = QTimer(self, singleShot=True, interval=60)
        self._typing.timeout.connect(self.redraw)
        self.search.textChanged.connect(lambda: self._typing.start())
        self.filter = w.combo(tr("Show"))
        self.filter.setMinimumContentsLength(10)
        self.filter.setToolTip(tr("Shift-drag in the plot to select some rows."))
        self.filter.activated.connect(self._set_filter)
        self.table = SheetView(tr("Table"), copy, editable=True)
        self.table.setEditTriggers(Trigger.DoubleClicked | Trigger.EditKeyPressed)
        self.table.edited.connect(self._edit)
        self.table.verticalHeader().show()
        self.table.selectionModel().selectionChanged.connect(self._select)
        self._header = self.table.horizontalHeader()
        self._header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        self._header.setSortIndicatorShown(True)
        self._header.setSortIndicatorClearable(True)
        self._header.sortIndicatorChanged.connect(self.redraw)
        self.count = w.label(role="muted")
        self.setLayout(w.column(w.row(self.search, self.filter), self.table, self.count, margin=12))
        session.playback.rested.connect(self.follow)
        self.document.table_changed.connect(self._forget)
        self._highlight.changed.connect(self._drop_selection)

    def subject(self) -> object:
        session = self.session
        made = session.preparer.features, session.runner.result, session.playback.resting
        return self.document.table, made, self._regions

    def show_region(self, rows: Indices) -> None:
        self._region, self._filter = (rows, REGION) if len(rows) else (None, ALL)
        self._regions += 1
        self._highlight.select(rows)

    def _forget(self) -> None:
        self._region = None
        self._filter = ALL
        self.session.jobs.cancel("rows")
        if self._is_editing:
            return
        self.table.show_sheet(None)
        self.search.clear()
        with QSignalBlocker(self._header):
            self._header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)

    def _edit(self, row: int, column: int, text: str) -> None:
        """The sort and the search stay, although the table is another."""
        if text.strip() != (self.document.state.table.text(column)[row] or "").strip():
            self._is_editing = True
            self.session.editor.make(lambda table: edits.changing(table, row, {column: text}))
            self._is_editing = False

    def _result_on_screen(self) -> Callable[[], Result | None]:
        """Within a run, the rows as they are colored in the plot."""
        session, recipe = self.session, self.document.recipe
        features, moment = session.preparer.features, session.playback.resting
        result = session.runner.result
        outcome = session.runner.outcome
        colors = session.runner.colors
        if moment is None or features is None or moment.coloring is None:
            return lambda: result if moment is None else None
        steps = session.playback.steps[: moment.step + 1]

        def work() -> Result:
            found = conclude(
                features.points, recipe.method, steps[: (moment.coloring or 0) + 1], "stopped"
            )
            if moment.ranks(steps):
                found = replace(
                    found, labels=Working.at(features, recipe.method, steps, moment).labels()
                )
            return replace(
                Result.of(features, recipe, found, colors), names=outcome.names if outcome else ()
            )

        return work

    def _set_filter(self) -> None:
        self._filter = self.filter.currentData()
        self.redraw()

    def redraw(self) -> None:
        table, result = self.document.table, self.session.runner.result
        if table is None or not self.isVisible():
            return
        made = result or self.session.preparer.features
        rows = made.rows if made else None
        self._list_filters(result, rows)
        only = self._filter
        region = self._region
        text = self.search.text().strip()
        sort = self._header.sortIndicatorSection()
        descending = self._header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder

        on_screen = self._result_on_screen()

        def work() -> tuple[Result | None, Sheet, Indices]:
            result = on_screen()
            among = None
            if only == REGION and region is not None:
                among = np.isin(np.arange(len(table)), region, kind="table")
            elif only == UNLABELED and rows:
                among = rows.reasons != USED
            elif only >= 0 and result:
                among = result.labels() == only
            sheet = sheets.labeled_rows(result) if result else sheets.own_rows(table)
            return (
                result,
                sheet,
                run_query(sheet, Query(among, text, sort if sort >= 0 else None, descending)),
            )

        job = Job("rows", work, lambda answer: self._show(*answer), owner=self)
        self.session.jobs.start(job, at_once=len(table) * len(table.columns) < 50_000)

    def _list_filters(self, result: Result | None, rows: Rows | None) -> None:
        items = [(tr("All rows"), ALL)]
        if self._region is not None:
            items.append((tr("Selected in the plot"), REGION))
        if result:
            items += [(say(result.title(cluster)), cluster) for cluster in range(result.k)]
        if rows and len(rows.used) < len(rows.reasons):
            items.append((tr("Rows with no cluster"), UNLABELED))
        w.set_items(self.filter, items, self._filter)
        self._filter = self.filter.currentData()

    def _show(self, result: Result | None, sheet: Sheet, order: Indices) -> None:
        own = len(sheet.originals)  # after these come the cluster and the distance
        can_edit = self.session.editor.can_edit()

        def style(line: int, column: int) -> Roles:
            if line != HEADER and column < own and can_edit:
                return {Role.EditRole: sheet.cells[column].cast(pl.String)[line] or ""}
            if result is None or line == HEADER or column < own:
                return {}
            cluster = sheet.cells[own][line]
            if cluster and column == own:
                return {
                    Role.DecorationRole: swatch(result.colors[cluster - 1], self.table.theme),
                    Role.DisplayRole: f"{cluster} {result.name(cluster - 1)}".strip(),
                    Role.TextAlignmentRole: LEFT,
                }
            if not cluster and column == own + 1:
                return {Role.DisplayRole: say(REASONS[int(result.rows.reasons[line])])}
            return {}

        with QSignalBlocker(self._header):
            self.table.show_sheet(sheet, style, order, front=range(own, len(sheet.cells))[:2])
            for column in range(len(sheet.cells)):  # the first two cells show the name and reason
                self.table.setColumnHidden(column, column >= own + 2)
        self.table.updateGeometries()
        self.count.setText(tr("{n:,} of {all:,} rows", n=len(order), all=len(sheet)))
        self.count.setVisible(len(order) < len(sheet))

    def _select(self) -> None:
        rows = self.table.selected_rows()
        if len(rows) or self._selection is self._highlight.selection:
            self._selection = rows
            self._highlight.select(rows)

    def _drop_selection(self) -> None:
        if self._highlight.selection is not self._selection:
            self.table.clearSelection()
