"""Every row with its cluster and distance, to sort, search, filter and select."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt, QTimer
from PySide6.QtWidgets import QLineEdit

from kmeans_gui.core.arrays import Indices
from kmeans_gui.session.jobs import Job
from kmeans_gui.session.session import Session
from kmeans_gui.table import exports
from kmeans_gui.table.exports import Sheet
from kmeans_gui.table.querying import ALL, SKIPPED, Query, run_query
from kmeans_gui.text.language import say, tr
from kmeans_gui.ui import widgets as w
from kmeans_gui.ui.icons import swatch
from kmeans_gui.ui.panels.tab import Tab
from kmeans_gui.ui.sheet_view import Role, SheetView

REGION = -3


class RowsPanel(Tab):
    def __init__(self, session: Session, copy: Callable[[Sheet], None]) -> None:
        super().__init__(session)
        self._region: Indices | None = None
        self._selection: Indices | None = None
        self._filter = ALL
        self.search = w.named(QLineEdit(placeholderText=tr("Search")), tr("Search"))
        self.search.setClearButtonEnabled(True)
        self._typing = QTimer(self, singleShot=True, interval=60)
        self._typing.timeout.connect(self.redraw)
        self.search.textChanged.connect(lambda: self._typing.start())
        self.filter = w.combo(tr("Show"))
        self.filter.setMinimumContentsLength(13)
        self.filter.activated.connect(self._set_filter)
        self.table = SheetView(tr("Table"), copy)
        self.table.verticalHeader().show()
        self.table.selectionModel().selectionChanged.connect(self._select)
        self._header = self.table.horizontalHeader()
        self._header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        self._header.setSortIndicatorShown(True)
        self._header.setSortIndicatorClearable(True)
        self._header.sortIndicatorChanged.connect(self.redraw)
        self.count = w.label(role="muted")
        self.setLayout(w.column(w.row(self.search, self.filter), self.table, self.count, margin=12))
        self.document.opened.connect(self._forget)
        self.document.highlighted.connect(self._drop_selection)

    def subject(self) -> object:
        return (
            self.document.table,
            self.document.features,
            self.session.runner.result,
            id(self._region),
        )

    def show_region(self, rows: Indices) -> None:
        self._region, self._filter = (rows, REGION) if len(rows) else (None, ALL)
        self.document.select(rows)

    def _forget(self) -> None:
        self._region, self._filter = None, ALL
        self.session.jobs.cancel("rows")
        self.table.show_sheet(None)
        self.search.clear()
        self._header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)

    def _set_filter(self) -> None:
        self._filter = self.filter.currentData()
        self.redraw()

    def redraw(self) -> None:
        table, features, run = (
            self.document.table,
            self.document.features,
            self.session.runner.result,
        )
        if table is None or not self.isVisible():
            return
        items = [(tr("All rows"), ALL)]
        items += [(tr("Selected in the plot"), REGION)] * (self._region is not None)
        items += [(say(run.title(c)), c) for c in range(run.recipe.k)] if run else []
        items += [(tr("Skipped rows"), SKIPPED)] * bool(
            features and len(features.rows) < len(table)
        )
        w.set_items(self.filter, items, self._filter)
        self._filter = self.filter.currentData()
        query = Query(
            only=self._region if self._filter == REGION else self._filter,
            text=self.search.text().strip(),
            sort=self._header.sortIndicatorSection(),
            descending=self._header.sortIndicatorOrder() == Qt.SortOrder.DescendingOrder,
        )
        own = len(table.columns)

        def work() -> tuple[Sheet, Indices]:
            sheet = exports.labeled_rows(table, run) if run else exports.own_rows(table)
            return sheet, run_query(sheet, features, run, query)

        def show(answer: tuple[Sheet, Indices]) -> None:
            sheet, order = answer

            def style(line: int, column: int) -> dict[int, Any]:
                if run and line >= 0 and column == own and (cluster := sheet.cells[own][line]):
                    return {
                        Role.DecorationRole: swatch(
                            run.recipe.palette[cluster - 1], self.table.theme
                        )
                    }
                if run and line >= 0 and column == own + 1 and sheet.cells[own][line] is None:
                    return {Role.DisplayRole: tr("has gaps")}
                return {}

            with QSignalBlocker(self._header):
                self.table.show_sheet(sheet, style, order, front=range(own, len(sheet.cells)))
            self.table.updateGeometries()
            self.count.setText(
                tr(
                    "{n:,} of {all:,} rows. Shift-drag in the plot to select some.",
                    n=len(order),
                    all=len(table),
                )
            )

        self.session.jobs.start(Job("rows", work, show), at_once=len(table) * own < 50_000)

    def _select(self) -> None:
        rows = self.table.selected_rows()
        if len(rows) or self._selection is self.document.selection:
            self._selection = rows
            self.document.select(rows)

    def _drop_selection(self) -> None:
        if self.document.selection is not self._selection:
            self.table.clearSelection()
