"""What sets each cluster apart, how distinct they are, and how they compare with known groups."""

from collections.abc import Callable
from typing import Any

import numpy as np
import polars as pl
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QCheckBox

from kmeans_gui.core.analysis.scores import adjusted_rand
from kmeans_gui.plot.colors import heat, mix
from kmeans_gui.session.jobs import Job
from kmeans_gui.session.session import Session
from kmeans_gui.table.descriptions import Description, describe
from kmeans_gui.table.exports import Sheet
from kmeans_gui.table.groups import Groups, category_columns, groups_of
from kmeans_gui.table.result import Run
from kmeans_gui.text.formats import brief
from kmeans_gui.text.language import say, tr
from kmeans_gui.text.message import Message
from kmeans_gui.ui import widgets as w
from kmeans_gui.ui.icons import swatch
from kmeans_gui.ui.panels.tab import Tab
from kmeans_gui.ui.sheet_view import Role, SheetView
from kmeans_gui.ui.views.silhouette import SilhouettePlot


class ProfilesPanel(Tab):
    def __init__(self, session: Session, copy: Callable[[Sheet], None]) -> None:
        super().__init__(session)
        self._known: tuple[object, Description] | None = None
        self._groups: Groups | None = None
        self.status = w.label(role="muted")
        self.summary = SheetView(tr("Descriptions"), copy, fitted=8, editable=True)
        self.summary.cells.edited.connect(self.document.rename, Qt.ConnectionType.QueuedConnection)
        self.heat = SheetView(tr("Profiles"), copy, fitted=8)
        self.heat.widest = 115
        self.heat.verticalHeader().setDefaultSectionSize(2 * self.fontMetrics().lineSpacing() + 4)
        self.summary.wrap_last_column()
        self.verdict, self.silhouette = w.label(), SilhouettePlot()
        self.compare = w.combo(tr("Known groups"))
        self.compare.activated.connect(self._compare)
        self.color = QCheckBox(tr("Color the plot by these groups"))
        self.color.clicked.connect(self._color)
        self.cross, self.agreement = SheetView(tr("Known groups"), copy, fitted=8), w.label()
        self._comparison = w.frame(w.column(self.cross, self.agreement, self.color))
        key = tr(
            "Mean ± spread. Orange is above the overall mean, and blue is below. "
            "Separation is how much of a column's variation the clusters explain."
        )
        sections = [
            w.column(self.heat, w.label(key, "muted"), gap=3),
            w.column(w.label(tr("Descriptions"), "heading"), self.summary, gap=3),
            w.column(w.label(tr("Silhouette"), "heading"), self.silhouette, self.verdict, gap=3),
            w.column(
                w.label(tr("Compare with known groups"), "heading"), self.compare, self._comparison
            ),
        ]
        self._body = w.frame(w.column(*sections, gap=14))
        self._page = w.scrolled(w.column(self.status, self._body, w.STRETCH, margin=12))
        self.setLayout(w.column(self._page))
        self.document.opened.connect(self._forget)

    def subject(self) -> object:
        return self.session.runner.result

    def _forget(self) -> None:
        self._known = self._groups = None
        self.compare.clear()
        self.session.jobs.cancel("describe", "compare")

    def redraw(self) -> None:
        table, run = self.document.table, self.session.runner.result
        self.session.jobs.cancel("describe")
        if run and self._known and self._known[0] is run.result:
            self._show(run, self._known[1])
            return
        self._body.hide()
        self.status.show()
        self.status.setText(
            tr("Describing the clusters…")
            if run
            else tr("Run first, to see what sets each cluster apart.")
        )
        if table and run:
            self.session.jobs.start(
                Job("describe", lambda: describe(table, run), lambda d: self._show(run, d))
            )

    def _show(self, run: Run, about: Description) -> None:
        self._known = run.result, about
        self._show_summary(run, about)
        self._show_heat(run, about)
        self.silhouette.show_values(about.silhouette, run.recipe.palette)
        undefined = Message("The silhouette needs at least two clusters, and more rows than that.")
        self.verdict.setText(say(about.silhouette.verdict() if about.silhouette else undefined))
        table = self.document.project().table
        columns = [(table.columns[position].name, position) for position in category_columns(table)]
        w.set_items(
            self.compare, [(tr("Choose a column"), -1), *columns], self.compare.currentData()
        )
        self._show_groups(self._groups)
        self.status.hide()
        self._body.show()

    def _show_summary(self, run: Run, about: Description) -> None:
        def lines(cluster: int) -> list[str]:
            texts = {**about.commonest, **({tr("Typical"): about.typical} if about.typical else {})}
            facts = [f"{name}: {values[cluster]}" for name, values in texts.items()]
            return [say(about.profiles.sentence(cluster)), *facts]

        def style(line: int, column: int) -> dict[int, Any]:
            if line < 0:
                return {}
            if column:
                return {Role.DisplayRole: "\n".join(lines(line)), Role.ToolTipRole: None}
            size = run.result.sizes[line]
            return {
                Role.DisplayRole: f"{titles[line]}\n{size:,} ({size / len(run.result.labels):.1%})",
                Role.DecorationRole: swatch(run.recipe.palette[line], self.summary.theme),
                Role.EditRole: run.names[line] if run.names else "",
            }

        titles = [say(run.title(cluster)) for cluster in range(run.recipe.k)]
        cells = [pl.Series(titles), pl.Series(["; ".join(lines(c)) for c in range(run.recipe.k)])]
        self.summary.show_sheet(Sheet("", [tr("Cluster"), tr("Description")], cells), style)

    def _show_heat(self, run: Run, about: Description) -> None:
        """A line for each column of the data, and a column for each cluster and for all rows."""
        found, k, ranking = about.profiles, run.recipe.k, about.profiles.ranking
        means = np.vstack([found.means, found.overall_means])[:, ranking]
        deviations = np.vstack([found.deviations, found.overall_deviations])[:, ranking]

        def style(line: int, column: int) -> dict[int, Any]:
            theme, cluster = self.heat.theme, column - 1
            if line < 0:
                if not 0 <= cluster < k:
                    return {}
                icon = swatch(run.recipe.palette[cluster], theme)
                return {Role.DecorationRole: icon, Role.DisplayRole: str(column)}
            j = ranking[line]
            if not column:
                share = tr("separation {share:.0%}", share=found.separation[j])
                return {Role.DisplayRole: f"{found.names[j]}\n{share}"}
            mean, spread = brief(means[cluster, line], 3), brief(deviations[cluster, line], 2)
            color = heat(theme, found.contrasts[cluster, j] if cluster < k else 0)
            return {Role.DisplayRole: f"{mean}\n± {spread}", Role.BackgroundRole: color}

        headers = ["", *(say(run.title(c)) for c in range(k)), tr("All")]
        cells = [pl.Series([found.names[j] for j in ranking]), *map(pl.Series, means)]
        self.heat.show_sheet(Sheet("", headers, cells), style)

    def _compare(self) -> None:
        table, position = self.document.project().table, self.compare.currentData()

        def show(groups: Groups | None) -> None:
            self._show_groups(groups)
            QTimer.singleShot(30, self, lambda: self._page.ensureWidgetVisible(self._comparison))

        self.session.jobs.start(
            Job(
                "compare",
                lambda: groups_of(table, position) if position >= 0 else None,
                show,
            )
        )

    def _color(self) -> None:
        self.document.color_by(self._groups if self.color.isChecked() else None)

    def _show_groups(self, groups: Groups | None) -> None:
        self._groups, run = groups, self.session.runner.result
        self._comparison.setVisible(groups is not None)
        self.color.setChecked(groups is not None and self.document.coloring is not None)
        self._color()
        if groups is None or run is None:
            return
        counts = groups.cross(run)

        def style(line: int, column: int) -> dict[int, Any]:
            theme = self.cross.theme
            if line < 0:
                return {}
            if not column:
                return {Role.DecorationRole: swatch(run.recipe.palette[line], theme)}
            share = counts[line, column - 1] / max(counts[line].sum(), 1)
            return {Role.BackgroundRole: mix(theme.paper, theme.accent, 0.4 * share)}

        titles = pl.Series([say(run.title(cluster)) for cluster in range(run.recipe.k)])
        self.cross.show_sheet(
            Sheet("", ["", *groups.values], [titles, *map(pl.Series, counts.T)]), style
        )
        self.agreement.setText(
            tr(
                "Adjusted Rand index: {value:.2f}. It is 1 for the same groups, and 0 for chance.",
                value=adjusted_rand(counts),
            )
        )
