"""The clusters against a column of groups that were known before."""

import polars as pl
from PySide6.QtWidgets import QCheckBox

from kmeans_gui.core.analysis.scores import adjusted_rand
from kmeans_gui.plot.colors import mix
from kmeans_gui.session.jobs import Job
from kmeans_gui.session.session import Session
from kmeans_gui.table.groups import Groups, category_columns, groups_of
from kmeans_gui.table.result import Result
from kmeans_gui.table.sheets import Sheet
from kmeans_gui.text.language import say, tr
from kmeans_gui.ui import widgets as w
from kmeans_gui.ui.icons import swatch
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
        self.color = QCheckBox(tr("Color the plot by these groups"))
        self.color.clicked.connect(self._color)
        self.cross = SheetView(tr("Known groups"), copy, fitted=True)
        self.agreement = w.label()
        top = w.row(self.column, self.color, w.STRETCH, gap=14)
        self.setLayout(w.column(top, self.cross, self.agreement, w.STRETCH))
        self.document.table_changed.connect(self._forget)

    def subject(self) -> object:
        return self.session.runner.result, self._groups

    def _forget(self) -> None:
        self._groups = None
        self.session.jobs.cancel("compare")

    def _choose(self) -> None:
        table, position = self.document.state.table, self.column.currentData()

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
        for part in (self.color, self.cross, self.agreement):
            part.setVisible(groups is not None)
        if groups and result:
            self._show(result, groups)

    def _show(self, result: Result, groups: Groups) -> None:
        counts = groups.cross(result)

        def style(line: int, column: int) -> Roles:
            theme = self.cross.theme
            if line == HEADER:
                return {}
            if not column:
                return {Role.DecorationRole: swatch(result.colors[line], theme)}
            share = counts[line, column - 1] / max(counts[line].sum(), 1)
            return {Role.BackgroundRole: mix(theme.paper, theme.accent, 0.4 * share)}

        titles = pl.Series([say(result.title(cluster)) for cluster in range(result.k)])
        self.cross.show_sheet(
            Sheet("", ["", *groups.values], [titles, *map(pl.Series, counts.T)]), style
        )
        self.agreement.setText(
            tr(
                "Adjusted Rand index: {value:.2f}. It is 1 for the same groups, and 0 for chance.",
                value=adjusted_rand(counts),
            )
        )
