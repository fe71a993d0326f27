"""How distinct the clusters are, and whether other rows would give them again."""

from functools import partial

import polars as pl

from kmeans_gui.core.analysis import stability
from kmeans_gui.findings.descriptions import Description
from kmeans_gui.findings.sheets import Sheet
from kmeans_gui.findings.summaries import titles
from kmeans_gui.plot.charts.chart_painter import Chart
from kmeans_gui.plot.charts.silhouette import silhouette_plot
from kmeans_gui.results.result import Result
from kmeans_gui.session.session import Session
from kmeans_gui.text.language import say, tr
from kmeans_gui.ui import widgets as w
from kmeans_gui.ui.chart_view import ChartView
from kmeans_gui.ui.cluster_cells import with_symbols
from kmeans_gui.ui.profiles.page import Page
from kmeans_gui.ui.sheet_view import Copy, SheetView


class Quality(Page):
    def __init__(self, session: Session, copy: Copy) -> None:
        super().__init__(session)
        self.verdict = w.label()
        self.silhouette = ChartView(tr("Silhouette"))
        self.summary = w.label()
        self.table = SheetView(tr("Stability"), copy, fitted=True)
        self.table.horizontalHeader().setStretchLastSection(True)
        left = w.column(w.label(tr("Are they distinct?"), "heading"), self.verdict, self.silhouette)
        heading = w.label(tr("Would other rows give them again?"), "heading")
        right = w.column(
            heading, self.summary, self.table, w.label(say(stability.METHOD), "muted"), w.STRETCH
        )
        body = w.row(left, right, gap=20)
        body.setStretch(0, 3)
        body.setStretch(1, 2)
        self.setLayout(body)

    def part_of(self, about: Description) -> object:
        return about.silhouette, about.done == 1

    def charts(self) -> dict[str, Chart]:
        return {tr("Silhouette"): self.silhouette.chart} if self.silhouette.chart else {}

    def show_part(self, result: Result, about: Description) -> None:
        waiting = tr("Not worked out yet.")
        found = about.silhouette
        undefined = tr("The silhouette needs at least two clusters, and more rows than that.")
        self.verdict.setText(
            say(found.verdict()) if found else undefined if about.done == 1 else waiting
        )
        self.silhouette.show_chart(partial(silhouette_plot, result, found) if found else None)
        self.table.setVisible(about.stability is not None)
        if about.stability is None:
            self.summary.setText(
                tr("It is not measured for so many clusters.") if about.done == 1 else waiting
            )
            return
        self.summary.setText(say(stability.summary(about.stability)))
        words = [say(stability.verdict(index)) for index in about.stability]
        cells = [
            pl.Series(titles(result, say)),
            pl.Series(about.stability).round(2),
            pl.Series(words),
        ]
        sheet = Sheet("", [tr("Cluster"), tr("Jaccard"), tr("Stability")], cells)
        self.table.show_sheet(sheet, with_symbols(result, self.table, sheet))
