"""What sets each cluster apart, how distinct they are, and how they compare with known groups."""

from functools import partial

import polars as pl
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHeaderView

from kmeans_gui.plot.colors import heat
from kmeans_gui.session.jobs import Job
from kmeans_gui.session.session import Session
from kmeans_gui.table.descriptions import Description, describe
from kmeans_gui.table.result import Result
from kmeans_gui.table.sheets import Sheet
from kmeans_gui.table.spelling import profile_texts
from kmeans_gui.text.language import say, tr
from kmeans_gui.text.message import Message
from kmeans_gui.ui import widgets as w
from kmeans_gui.ui.cluster_cells import SHARE, sizes_sheet, sizes_style
from kmeans_gui.ui.icons import swatch
from kmeans_gui.ui.panels.panel import Panel
from kmeans_gui.ui.sheet_model import HEADER, LEFT, Role, Roles
from kmeans_gui.ui.sheet_view import Copy, SheetView
from kmeans_gui.ui.tabs import Tabs
from kmeans_gui.ui.views.known_groups import KnownGroups
from kmeans_gui.ui.views.silhouette import SilhouettePlot

SEPARATION = 1  # the heat map's column; the clusters' follow it


class ProfilesView(Panel):
    def __init__(self, session: Session, copy: Copy) -> None:
        super().__init__(session)
        self._known: tuple[object, Description] | None = None
        self.status = w.label(role="muted")
        self.summary = SheetView(tr("Descriptions"), copy, fitted=True, editable=True)
        self.summary.renamed.connect(self.document.rename)
        self.summary.show_bars(SHARE)
        self.summary.widest = 260
        self.summary.wrap_text()
        self.heat = SheetView(tr("Profiles"), copy, fitted=True)
        self.heat.widest = 220
        self.heat.show_bars(SEPARATION)
        self.heat.wrap_text()
        self.verdict, self.silhouette = w.label(), SilhouettePlot()
        self.groups = KnownGroups(session, copy)
        key = tr(
            "Mean ± spread. Orange is above the overall mean, and blue is below. "
            "Separation is how much of a column's variation the clusters explain."
        )
        self.details = Tabs(tr("Details"))
        self.details.setMinimumHeight(260)
        for title, page in {
            tr("By column"): w.frame(w.column(self.heat, w.label(key, "muted"), w.STRETCH)),
            tr("Silhouette"): w.frame(w.column(self.silhouette, self.verdict)),
            tr("Known groups"): self.groups,
        }.items():
            page.setContentsMargins(0, 8, 0, 0)
            self.details.add(page, title)
        body = w.column(self.status, self.summary, self.details, w.STRETCH, margin=14)
        body.setStretch(2, 1000)
        self.setLayout(body)

    def subject(self) -> object:
        return self.session.runner.result, self.session.preparer.features

    def redraw(self) -> None:
        result, features = self.session.runner.result, self.session.preparer.features
        self.session.jobs.cancel("describe")
        if result and self._known and self._known[0] is result.clustering:
            self._show(result, self._known[1])
            return
        self._set_ready(False)
        self.status.setText(
            tr("Describing the clusters…")
            if result
            else tr("Run first, to see what sets each cluster apart.")
        )
        if result and features:
            work, show = partial(describe, features, result), partial(self._show, result)
            self.session.jobs.start(Job("describe", work, show, owner=self))

    def _set_ready(self, ready: bool) -> None:
        self.status.setVisible(not ready)
        self.summary.setVisible(ready)
        self.details.setVisible(ready)

    def _show(self, result: Result, about: Description) -> None:
        self._known = result.clustering, about
        self._show_summary(result, about)
        self._show_heat(result, about)
        self.silhouette.show_values(about.silhouette, result.colors)
        undefined = Message("The silhouette needs at least two clusters, and more rows than that.")
        self.verdict.setText(say(about.silhouette.verdict() if about.silhouette else undefined))
        self._set_ready(True)

    def _show_summary(self, result: Result, about: Description) -> None:
        sizes = sizes_sheet(result)
        texts = {tr("Description"): [say(about.sentence(c)) for c in range(result.k)]}
        if about.typical:
            texts[tr("Typical rows")] = about.typical
        sheet = Sheet("", [*sizes.headers, *texts], [*sizes.cells, *map(pl.Series, texts.values())])
        self.summary.show_sheet(sheet, lambda *cell: sizes_style(result, self.summary.theme, *cell))
        stretch = QHeaderView.ResizeMode.Stretch
        self.summary.horizontalHeader().setSectionResizeMode(SHARE + 1, stretch)

    def _show_heat(self, result: Result, about: Description) -> None:
        """A line for each column of the data, and a column for each cluster and for all rows."""
        profiles, k = about.profiles, result.k
        names = [*(each.coder.name for each in profiles), *about.commonest]
        texts = list(map(profile_texts, profiles))
        texts += [[*map("\n".join, words), ""] for words in about.commonest.values()]

        def style(line: int, column: int) -> Roles:
            theme, cluster = self.heat.theme, column - SEPARATION - 1
            is_used = 0 <= line < len(profiles)
            if column == SEPARATION and is_used:
                share = profiles[line].separation
                return {
                    Role.DisplayRole: f"{share:.0%}",
                    Role.UserRole: (share, QColor(theme.grey)),
                }
            if cluster < 0:
                return {}
            roles: Roles = {Role.TextAlignmentRole: LEFT}
            if line != HEADER:
                roles[Role.DisplayRole] = texts[line][cluster]
            elif cluster < k:
                roles[Role.DecorationRole] = swatch(result.colors[cluster], theme)
            if is_used:
                roles[Role.BackgroundRole] = heat(theme, profiles[line].contrasts[cluster])
            return roles

        separations = pl.Series([each.separation for each in profiles])
        cells = [pl.Series(names), separations.extend_constant(None, len(about.commonest))]
        cells += map(pl.Series, zip(*texts, strict=True))
        titles = (say(result.title(cluster)) for cluster in range(k))
        self.heat.show_sheet(
            Sheet("", ["", tr("Separation"), *titles, tr("All rows")], cells), style
        )
