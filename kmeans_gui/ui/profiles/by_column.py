"""Every column by cluster, as a table that is also a heat map."""

import functools
from functools import partial

import numpy as np
import polars as pl
from PySide6.QtGui import QColor

from kmeans_gui.findings.descriptions import Description
from kmeans_gui.findings.number_formats import STATISTICS, profile_texts
from kmeans_gui.findings.profiles import CategoryProfile
from kmeans_gui.findings.sheets import Sheet
from kmeans_gui.findings.summaries import profile_sheet, titles
from kmeans_gui.plot.charts.chart_painter import Chart
from kmeans_gui.plot.charts.profiles import heat_map
from kmeans_gui.plot.colors import heat, mix
from kmeans_gui.results.result import Result
from kmeans_gui.session.session import Session
from kmeans_gui.text.language import say, tr
from kmeans_gui.ui import widgets as w
from kmeans_gui.ui.icons import swatch
from kmeans_gui.ui.profiles.page import Page
from kmeans_gui.ui.sheet_model import HEADER, LEFT, RIGHT, Role, Roles
from kmeans_gui.ui.sheet_view import Copy, SheetView

SEPARATION = 1  # its column; the clusters' follow it
SIZES = 0  # its line; the columns' follow it


class ByColumn(Page):
    def __init__(self, session: Session, copy: Copy) -> None:
        super().__init__(session)
        self._copy = copy
        self.figure = w.combo(
            tr("Show"), ((say(title), name) for name, title in STATISTICS.items())
        )
        self.figure.setMinimumContentsLength(24)
        self.figure.activated.connect(self.follow)
        self.table = SheetView(tr("By column"), self._copy_figures, fitted=True)
        self.table.widest = 220
        self.table.show_bars(SEPARATION)
        self.table.wrap_text()
        key = tr(
            "Orange is above the mean of all the rows, and blue is below. Separation is how much "
            "of a column's variation the clusters explain. Grey names were not clustered on."
        )
        top = w.row(w.form(self.figure), w.label(key, "muted"), gap=14)
        top.setStretch(1, 1)
        body = w.column(top, self.table, w.STRETCH)
        body.setStretch(1, 1000)
        self.setLayout(body)

    def part_of(self, about: Description) -> object:
        return id(about.profiles), self.figure.currentData()

    def charts(self) -> dict[str, Chart]:
        result, about = self.session.runner.result, self.session.explainer.description
        return (
            {tr("Heat map"): partial(heat_map, result, about.profiles)} if result and about else {}
        )

    def show_part(self, result: Result, about: Description) -> None:
        profiles = about.profiles
        k = result.k
        figure = self.figure.currentData()
        sizes = np.append(result.clustering.sizes, result.clustering.sizes.sum())

        @functools.cache
        def texts(line: int) -> list[str]:
            if line == SIZES:
                return [f"{size / sizes[-1]:.0%}" for size in sizes]
            return profile_texts(profiles[line - 1], figure)

        def style(line: int, column: int) -> Roles:
            theme = self.table.theme
            cluster = column - SEPARATION - 1
            if line == HEADER:
                if not 0 <= cluster < k:
                    return {}
                symbol = swatch(result.colors[cluster], theme)
                return {Role.DecorationRole: symbol, Role.TextAlignmentRole: LEFT}
            if line == SIZES:
                return (
                    {Role.DisplayRole: texts(line)[cluster], Role.TextAlignmentRole: RIGHT}
                    if cluster >= 0
                    else {}
                )
            profile = profiles[line - 1]
            if column == SEPARATION:
                bar = profile.separation, QColor(theme.grey)
                return {Role.DisplayRole: f"{profile.separation:.0%}", Role.UserRole: bar}
            if cluster < 0:
                return {} if profile.used else {Role.ForegroundRole: QColor(theme.muted)}
            fill = heat(theme, profile.contrasts[cluster])
            if isinstance(profile, CategoryProfile):  # a mix of words is unusual, not high
                fill = mix(theme.paper, theme.grey, 0.25 * min(profile.contrasts[cluster], 2))
            return {
                Role.DisplayRole: texts(line)[cluster],
                Role.TextAlignmentRole: RIGHT,
                Role.BackgroundRole: fill,
            }

        names = pl.Series([tr("Share of the rows"), *(each.name for each in profiles)])
        separations = pl.Series([None, *(each.separation for each in profiles)], dtype=pl.Float64)
        blank = pl.zeros(len(names), eager=True)  # the texts are made only for what is on screen
        headers = ["", tr("Separation"), *titles(result, say), tr("All rows")]
        self.table.show_sheet(Sheet("", headers, [names, separations, *[blank] * (k + 1)]), style)

    def _copy_figures(self, shown: Sheet) -> None:
        """As plain numbers, with every figure of the columns that were chosen."""
        result, about = self.session.runner.result, self.session.explainer.description
        if result and about:
            chosen = set(shown.cells[0])
            self._copy(profile_sheet(result, [p for p in about.profiles if p.name in chosen], say))
