"""Two kept results side by side: their plots, who moved where, and what was set differently."""

from functools import partial

import numpy as np
import polars as pl
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QHeaderView, QLayout

from kmeans_gui.findings import comparison
from kmeans_gui.findings.comparison import Moves
from kmeans_gui.findings.sheets import Sheet
from kmeans_gui.plot.canvas import Canvas
from kmeans_gui.plot.charts.chart_painter import Chart
from kmeans_gui.plot.charts.pictures import scene_chart
from kmeans_gui.plot.colors import mix
from kmeans_gui.plot.scene import Scene, final_scene
from kmeans_gui.plot.view import make_view
from kmeans_gui.results.result import Result
from kmeans_gui.results.state import State
from kmeans_gui.session.jobs import Job
from kmeans_gui.session.session import Session
from kmeans_gui.text.formats import digits_for, number
from kmeans_gui.text.language import say, tr
from kmeans_gui.text.message import Message
from kmeans_gui.ui import widgets as w
from kmeans_gui.ui.icons import swatch
from kmeans_gui.ui.panels.panel import Panel
from kmeans_gui.ui.sheet_model import HEADER, Role, Roles
from kmeans_gui.ui.sheet_view import Copy, SheetView

ROOMY = 480  # pixels of height


class CompareView(Panel):
    """Choosing results here only looks at them."""

    def __init__(self, session: Session, copy: Copy) -> None:
        super().__init__(session)
        self._chosen: tuple[int, int] | None = None  # serials, once the user has picked
        self.status = w.label(
            tr("Run twice with different settings, and compare the results here."), "muted"
        )
        self.pickers = w.combo(tr("First result")), w.combo(tr("Second result"))
        self.plots = Canvas(), Canvas()
        self.moves = SheetView(tr("Who moved where"), copy, fitted=True)
        self.settings = SheetView(tr("What differs"), copy, fitted=True)
        self.settings.wrap_text()
        self.verdict = w.label()
        for picker, plot in zip(self.pickers, self.plots, strict=True):
            picker.activated.connect(self._pick)
            plot.setAccessibleName(picker.accessibleName())
            plot.setMinimumSize(200, 120)
        above = w.row(*map(_card, map(w.column, self.pickers, self.plots)), gap=12)
        moved = w.column(
            w.label(tr("Who moved where"), "heading"), self.moves, self.verdict, w.STRETCH, gap=4
        )
        differing = w.column(
            w.label(tr("What differs"), "heading"), self.settings, w.STRETCH, gap=4
        )
        below = w.row(_card(moved), _card(differing), gap=12)
        below.setStretch(0, 2)
        below.setStretch(1, 1)
        both = w.column(above, below, gap=12)
        both.setStretch(0, 5)
        both.setStretch(1, 3)
        self._body = w.frame(both)
        layout = w.column(self.status, self._body, w.STRETCH)
        layout.setContentsMargins(20, 16, 20, 16)
        layout.setStretch(1, 1000)
        self.setLayout(layout)
        self.document.opened.connect(self._forget)

    def charts(self) -> dict[str, Chart]:
        pairs = zip(self.pickers, self.plots, strict=True)
        shown = self._body.isVisible()
        return {
            box.currentText(): scene_chart(p.picture, p) for box, p in pairs if p.picture and shown
        }

    def subject(self) -> object:
        state = self.document.state
        return state.results, self._pair(state), state.axes

    def resizeEvent(self, _: QResizeEvent) -> None:
        """On a low screen the tables need all the room."""
        for plot in self.plots:
            plot.setVisible(self.height() >= ROOMY)

    def _forget(self) -> None:
        self._chosen = None
        for plot in self.plots:
            plot.show_picture(None)

    def _pick(self) -> None:
        self._chosen = self.pickers[0].currentData(), self.pickers[1].currentData()
        self.follow()

    def _pair(self, state: State) -> tuple[Result, Result] | None:
        """Unless two are chosen: the one on show, and beside it the newest of the others."""
        kept = {result.serial: result for result in state.results}
        if self._chosen and set(self._chosen) <= kept.keys():
            return kept[self._chosen[0]], kept[self._chosen[1]]
        others = [result for result in state.results if result is not state.latest]
        return (others[-1], state.latest) if others and state.latest else None

    def redraw(self) -> None:
        state = self.document.state
        pair = self._pair(state)
        self.status.setVisible(pair is None)
        self._body.setVisible(pair is not None)
        if pair is None:
            self.session.jobs.cancel("comparison")
            return
        items = [(_title(result), result.serial) for result in state.results]
        for picker, result in zip(self.pickers, pair, strict=True):
            w.set_items(picker, items, result.serial)
        self._show_settings(*pair)

        def work() -> tuple[list[Scene], Moves | None]:
            def scene(result: Result) -> Scene:
                return final_scene(
                    result, make_view(result.features(), state.showing(result).plotted)
                )

            return list(map(scene, pair)), comparison.moves(*pair)

        job = Job(
            "comparison", work, partial(self._show, *pair), label=Message("Comparing…"), owner=self
        )
        self.session.jobs.start(job)

    def _show_settings(self, first: Result, second: Result) -> None:
        lines = [
            [tr("{value}", value=part) for part in line]
            for line in comparison.differences(first, second)
        ]
        if first.recipe.shaping == second.recipe.shaping and first.table is second.table:
            errors = [result.clustering.error for result in (first, second)]
            texts = (number(error, min(digits_for(errors), 7)) for error in errors)
            lines.append([say(first.recipe.method.metric.error_title), *texts])
        cells = [pl.Series([line[at] for line in lines], dtype=pl.String) for at in range(3)]
        self.settings.show_sheet(Sheet("", ["", f"#{first.serial}", f"#{second.serial}"], cells))
        self.settings.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)

    def _show(self, first: Result, second: Result, found: tuple[list[Scene], Moves | None]) -> None:
        scenes, moves = found
        for plot, scene in zip(self.plots, scenes, strict=True):
            plot.show_picture(scene)
        self.moves.setVisible(moves is not None)
        if moves is None:
            self.verdict.setText(tr("These results are of different rows."))
            return
        # The last line and column, for rows with no cluster, are shown only if they have any.
        counts = moves.counts
        if not moves.counts[-1, :-1].any():
            counts = counts[:-1]
        if not moves.counts[:-1, -1].any():
            counts = counts[:, :-1]
        down, across = (
            [*(say(result.title(c)) for c in range(result.k)), tr("No cluster")]
            for result in (first, second)
        )

        def style(line: int, column: int) -> Roles:
            theme = self.moves.theme
            result, cluster = (second, column - 1) if line == HEADER else (first, line)
            if line == HEADER or not column:
                is_cluster = 0 <= cluster < result.k
                return (
                    {Role.DecorationRole: swatch(result.colors[cluster], theme)}
                    if is_cluster
                    else {}
                )
            share = counts[line, column - 1] / max(counts[line].sum(), 1)
            return {Role.BackgroundRole: mix(theme.paper, theme.accent, 0.4 * np.sqrt(share))}

        headers = [f"#{first.serial} ↓  #{second.serial} →", *across[: counts.shape[1]]]
        self.moves.show_sheet(
            Sheet("", headers, [pl.Series(down[: len(counts)]), *map(pl.Series, counts.T)]), style
        )
        self.verdict.setText(
            tr(
                "Apart from clusters that split or merged, {share:.0%} of the rows moved. The "
                "adjusted Rand index is {value:.2f}.",
                share=moves.strayed,
                value=moves.agreement,
            )
        )


def _card(layout: QLayout) -> QFrame:
    return w.frame(w.column(layout, margin=12), "card")


def _title(result: Result) -> str:
    return tr(
        "Result {serial}: k = {k}, on {names}",
        serial=result.serial,
        k=result.k,
        names=list(result.encoder.names),
    )[:90]
