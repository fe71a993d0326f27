"""The clusters against a column of groups that were known before."""

import numpy as np
import polars as pl
from PySide6.QtWidgets import QCheckBox

from kmeans_gui.findings.groups import Groups, category_columns, groups_of
from kmeans_gui.findings.sheets import Sheet
from kmeans_gui.findings.summaries import titles
from kmeans_gui.plot.colors import mix
from kmeans_gui.results.result import Result
from kmeans_gui.session.jobs import Job
from kmeans_gui.session.session import Session
from kmeans_gui.text.language import say, tr
from kmeans_gui.ui import widgets as w
from kmeans_gui.ui.cluster_cells import with_symbols
from kmeans_gui.ui.panels.panel import Panel
from kmeans_gui.ui.sheet_model import HEADER, Role, Roles
from kmeans_gui.ui.sheet_view import Copy, SheetView

NONE = -1


class KnownGroups(Panel):
    def __init__(self, session: Session, copy: Copy) -> None:
        super().__init__(session)
        self._groups: Groups | None = session.highlight.coloring
        self.column = w.combo(tr("Known groups"))
        self.column.setMinimumContentsLength(22)
        self.column.activated.connect(self._choose)
        figures = {
            tr("Share of each cluster"): "cluster",
            tr("Share of each group"): "group",
            tr("Counts"): "count",
        }
        self.figure = w.combo(tr("Show"), figures.items())
        self.figure.setMinimumContentsLength(20)
        self.figure.activated.connect(self.follow)
        self.color = QCheckBox(tr("Color the plot by these groups"))
        self.color.clicked.connect(self._color)
        self.cross = SheetView(tr("Known groups"), copy, fitted=True)
        self.agreement = w.label()
        top = w.row(self.column, self.figure, self.color, w.STRETCH, gap=14)
        body = w.column(top, self.cross, self.agreement, w.STRETCH)
        body.setStretch(1, 1000)
        self.setLayout(body)
        self.document.table_changed.connect(self._forget)

    def subject(self) -> object:
        return self.session.runner.result, self._groups, self.figure.currentData()

    def _forget(self) -> None:
        self._groups = None
        self.session.jobs.cancel("compare")

    def _choose(self) -> None:
        table = self.document.state.table
        position = self.column.currentData()

        def show(groups: Groups | None) -> None:
            self._groups = groups
            self._color()
            self.follow()

        def work() -> Groups | None:
            return None if position == NONE else groups_of(table, position)

        self.session.jobs.start(Job("compare", work, show, owner=self))

    def _color(self) -> None:
        self.session.highlight.color_by(self._groups if self.color.isChecked() else None)

    def redraw(self) -> None:
        table, result, groups = self.document.state.table, self.session.runner.result, self._groups
        columns = [(table.columns[position].name, position) for position in category_columns(table)]
        chosen = table.find(groups.column) if groups else NONE
        w.set_items(self.column, [(tr("Choose a column"), NONE), *columns], chosen)
        self.color.setChecked(self.session.highlight.coloring is not None)
        for part in (self.figure, self.color, self.cross):
            part.setVisible(groups is not None)
        if groups and result:
            self._show(result, groups)
        else:
            self.agreement.setText(
                tr(
                    "Choose a column such as a species or a response, to see its share in each "
                    "cluster."
                )
            )

    def _show(self, result: Result, groups: Groups) -> None:
        counts = groups.cross(result).astype(np.float64)
        whole = np.vstack([counts, counts.sum(axis=0)])
        how = self.figure.currentData()
        totals = whole.sum(axis=1, keepdims=True) if how != "group" else whole[-1:]
        shares = whole / np.where(totals > 0, totals, 1)
        names = pl.Series([*titles(result, say), tr("All rows")])
        sheet = Sheet(
            "",
            ["", *groups.values],
            [names, *map(pl.Series, (whole if how == "count" else shares).T)],
        )
        plain = with_symbols(
            result, self.cross, sheet, () if how == "count" else range(1, len(sheet.cells))
        )

        def style(line: int, column: int) -> Roles:
            if not column or line in (HEADER, result.k):
                return plain(line, column)
            fill = mix(
                self.cross.theme.paper, self.cross.theme.accent, 0.4 * shares[line, column - 1]
            )
            return plain(line, column) | {Role.BackgroundRole: fill}

        self.cross.show_sheet(sheet, style)
        self.agreement.setText(" ".join(map(say, groups.verdict(result))))
