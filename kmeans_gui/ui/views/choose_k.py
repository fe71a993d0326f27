"""Scores for a range of k, and a suggestion."""

from functools import partial

import polars as pl
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QHeaderView, QTableView

from kmeans_gui.core.analysis.choose_k import Score
from kmeans_gui.core.story import error_title
from kmeans_gui.plot.charts.easel import Chart
from kmeans_gui.plot.charts.pictures import score_curve
from kmeans_gui.plot.charts.splits import splits
from kmeans_gui.plot.curve import Curve
from kmeans_gui.session.session import Session
from kmeans_gui.table.sheets import Sheet
from kmeans_gui.text.language import say, tr
from kmeans_gui.ui import widgets as w
from kmeans_gui.ui.actions import Actions
from kmeans_gui.ui.chart_view import ChartView
from kmeans_gui.ui.panels.panel import Panel
from kmeans_gui.ui.sheet_view import Copy, SheetView
from kmeans_gui.ui.tabs import Tabs

USUAL_SCORES = 2


class ChooseKView(Panel):
    """Clicking a k only marks it. The result changes with the button."""

    used = Signal()

    def __init__(self, session: Session, actions: Actions, copy: Copy) -> None:
        super().__init__(session)
        self._sweeper = session.sweeper
        self._picked: int | None = None
        self._listed: object = None
        self.most = w.spin(tr("Try k up to"), 2, 200)
        self.most.setValue(10)
        self.start = w.button((tr("Try them"), self._start_or_cancel), "framed")
        self.use = w.button(("", self._use), "main")
        self.more = QCheckBox(tr("More scores"))
        self.more.toggled.connect(self.follow)
        self.notes = w.Notes()
        self._titles = {
            "sse": tr("Error (SSE)"),
            "silhouette": tr("Silhouette"),
            "calinski_harabasz": tr("Calinski-Harabasz"),
            "davies_bouldin": tr("Davies-Bouldin"),
        }
        self.curves = {name: Curve(title) for name, title in self._titles.items()}
        for curve in self.curves.values():
            curve.setMinimumSize(120, 100)
            curve.picked.connect(self._pick)
        self.scores = SheetView(tr("Scores"), copy, fitted=True)
        self.scores.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.scores.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.scores.selectionModel().selectionChanged.connect(self._pick_selected)
        self._how = w.label(role="muted")

        self.splits = ChartView(tr("Sizes at each k"))
        self.details = Tabs(tr("Details"))
        self.details.add(self.splits, tr("Sizes at each k"))
        self.details.add(w.frame(w.column(self.scores, self.more, w.STRETCH)), tr("Scores"))

        first, second, third, fourth = self.curves.values()
        charts = w.column(w.grid((first, third), (second, fourth), gap=(8, 8)), self._how)
        charts.setStretch(0, 1)
        results = w.row(charts, self.details, gap=14)
        results.setStretch(0, 1)
        results.setStretch(1, 1)
        self._save = w.button(actions["export_plot"], "link")
        self._results = w.frame(results)
        top = w.row(w.form(self.most), self.start, self.use, w.STRETCH, self._save, gap=8)
        body = w.column(top, self.notes, self._results, w.STRETCH, margin=14, gap=10)
        body.setStretch(2, 1000)
        self.setLayout(body)

    @property
    def _marked(self) -> int | None:
        """The k that was clicked, or else the suggested one, or else the present one."""
        choice = self.document.state.choice
        ks = range(1, len(self._sweeper.scores) + 1)
        wanted = (
            self._picked,
            choice and (choice.suggested or choice.practical),
            self.document.recipe.method.k,
        )
        return next((k for k in wanted if isinstance(k, int) and k in ks), None)

    def charts(self) -> dict[str, Chart]:
        scores, marked = self._sweeper.scores, self._marked
        if not scores:
            return {}
        curves = {
            title: score_curve(scores, name, title, marked) for name, title in self._titles.items()
        }
        return curves | {tr("Sizes at each k"): partial(splits, scores, marked)}

    def subject(self) -> object:
        sweeper, features = self._sweeper, self.session.preparer.features
        shown = self._marked, self.more.isChecked(), self._has_rules_left_out()
        return sweeper.scores, sweeper.is_busy, self.document.state.choice, features, shown

    def _start_or_cancel(self) -> None:
        self.most.interpretText()
        self._picked = None
        if self._sweeper.is_busy:
            self._sweeper.cancel()
        else:
            self._sweeper.start(self.most.value())

    def _pick(self, k: float) -> None:
        self._picked = int(k)
        self.follow()

    def _pick_selected(self) -> None:
        for row in self.scores.selected_rows():
            if row + 1 != self._marked:
                self._pick(row + 1)

    def _use(self) -> None:
        if k := self._marked:
            self._sweeper.use(k)
            self.used.emit()

    def redraw(self) -> None:
        scores, busy, marked = self._sweeper.scores, self._sweeper.is_busy, self._marked
        ready = self.session.preparer.features is not None
        self.start.setText(tr("Cancel") if busy else tr("Try them"))
        self.start.setEnabled(busy or ready)
        self.use.setText(tr("Use k = {k}", k=marked))
        self.use.setAccessibleName(self.use.text())
        self.use.setVisible(marked is not None)
        self.use.setEnabled(ready)
        self.notes.show_notes(self._notes(scores))
        self._results.setVisible(bool(scores))
        self._save.setVisible(bool(scores))
        self.splits.show_chart(partial(splits, scores, marked))
        how = [tr("Look for the elbow in the error, and for a high silhouette.")]
        if self.more.isChecked():
            how.append(tr("Calinski-Harabasz is better high, and Davies-Bouldin low."))
        self._how.setText(" ".join(how))

        settings = self.document.recipe.method
        if (title := say(error_title(settings))) != self._titles["sse"]:
            self.curves["sse"].title = self._titles["sse"] = title
            self.curves["sse"].redraw()
        self.more.setVisible(has_more := settings.distance == "euclidean")
        shown = list(self._titles)[: None if has_more and self.more.isChecked() else USUAL_SCORES]
        ks = [score.k for score in scores]
        columns = {name: [getattr(score, name) for score in scores] for name in shown}
        for name, curve in self.curves.items():
            curve.setVisible(name in shown)
            if name in shown:
                curve.show_values(ks, columns[name], (1, self.most.value() if busy else len(ks)))
                curve.mark(marked)
        if self._listed != (scores, shown):
            self._listed = scores, shown
            figures = (pl.Series(c, dtype=pl.Float64).round_sig_figs(4) for c in columns.values())
            cells = [pl.Series(ks), *figures]
            self.scores.show_sheet(Sheet("", ["k", *map(self._titles.__getitem__, shown)], cells))
        if marked:
            self.scores.selectRow(marked - 1)

    def _has_rules_left_out(self) -> bool:
        settings = self.document.recipe.method
        return settings.has_limits or settings.trim > 0

    def _notes(self, scores: list[Score]) -> list[w.Note]:
        if choice := self.document.state.choice:
            said = list(map(say, choice.notes))
            if self._has_rules_left_out():
                said.append(tr("Size limits and rows to set aside were not used here."))
            return [(" ".join(said), "news", ())]
        if scores:
            return []
        return [
            (tr("Clusters the rows once for each k, scores each, and suggests one."), "muted", ())
        ]
