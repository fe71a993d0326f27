"""Scores for a range of k, and a suggestion."""

from functools import partial

import polars as pl
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QHeaderView, QTableView

from kmeans_gui.core.analysis.choose_k import Score
from kmeans_gui.findings.sheets import Sheet
from kmeans_gui.plot.charts.chart_painter import Chart
from kmeans_gui.plot.charts.pictures import score_curve
from kmeans_gui.plot.charts.splits import splits
from kmeans_gui.plot.curve import Curve
from kmeans_gui.session.session import Session
from kmeans_gui.text.language import say, tr
from kmeans_gui.ui import widgets as w
from kmeans_gui.ui.chart_view import ChartView
from kmeans_gui.ui.number_edit import NumberEdit
from kmeans_gui.ui.panels.panel import Panel
from kmeans_gui.ui.sheet_view import Copy, SheetView
from kmeans_gui.ui.tabs import Tabs

USUAL_SCORES = 2
USUAL_K, MOST_K = 10, 200
SMALL = 500_000  # values; on so few the sweep is quick, and starts unasked


class ChooseKView(Panel):
    """Clicking a k only marks it. The result changes with the button."""

    used = Signal()

    def __init__(self, session: Session, copy: Copy) -> None:
        super().__init__(session)
        self._sweeper = session.sweeper
        self._picked: int | None = None
        self._listed: object = None
        self.most = NumberEdit(tr("Try k up to"), 2, MOST_K)
        self.most.set_value(USUAL_K)
        self.most.setFixedWidth(64)
        self.most.entered.connect(self._start)
        self.start = w.button((tr("Try them"), self._start), "framed")
        self.use = w.button(("", self._use), "main")
        self.more = QCheckBox(tr("More scores"))
        self.more.toggled.connect(self.follow)
        self.notes = w.Notes(is_wide=True)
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
        self.details = Tabs(tr("Details"), "pills")
        self.details.add(self.splits, tr("Sizes at each k"))
        self.details.add(w.frame(w.column(self.scores, self.more, w.STRETCH)), tr("Scores"))

        first, second, third, fourth = self.curves.values()
        charts = w.column(w.grid((first, third), (second, fourth), gap=(8, 8)), self._how)
        charts.setStretch(0, 1)
        cards = (w.frame(w.column(part, margin=12), "card") for part in (charts, self.details))
        results = w.row(*cards, gap=12)
        results.setStretch(0, 1)
        results.setStretch(1, 1)
        self._results = w.frame(results)
        top = w.row(w.form(self.most), self.start, w.STRETCH, self.use, gap=8)
        body = w.column(top, self.notes, self._results, w.STRETCH, gap=12)
        body.setContentsMargins(20, 16, 20, 16)
        body.setStretch(2, 1000)
        self.setLayout(body)
        self.document.opened.connect(self._forget)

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
        progress = sweeper.scores, sweeper.is_busy, sweeper.is_untried
        return progress, self.document.state.choice, features, shown

    @property
    def _most(self) -> int:
        return int(self.most.value or USUAL_K)

    def _start(self) -> None:
        self._picked = None
        if self.session.preparer.features:
            self._sweeper.start(self._most)

    def _forget(self) -> None:
        self._picked = None
        self.most.set_value(USUAL_K)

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
        features = self.session.preparer.features
        if self._sweeper.is_untried and features and features.points.data.size <= SMALL:
            self._start()
        scores, busy, marked = self._sweeper.scores, self._sweeper.is_busy, self._marked
        ready = features is not None
        self.start.setVisible(ready and not busy and self.document.state.choice is None)
        self.use.setText(tr("Use k = {k}", k=marked))
        self.use.setAccessibleName(self.use.text())
        self.use.setVisible(ready and marked is not None)
        self.notes.show_notes(self._notes(scores))
        self._results.setVisible(bool(scores))
        self.splits.show_chart(partial(splits, scores, marked))
        how = [tr("Look for the elbow in the error, and for a high silhouette.")]
        if self.more.isChecked():
            how.append(tr("Calinski-Harabasz is better high, and Davies-Bouldin low."))
        self._how.setText(" ".join(how))

        settings = self.document.recipe.method
        if (title := say(settings.metric.error_title)) != self._titles["sse"]:
            self.curves["sse"].title = self._titles["sse"] = title
            self.curves["sse"].redraw()
        self.more.setVisible(has_more := settings.metric.is_euclidean)
        shown = list(self._titles)[: None if has_more and self.more.isChecked() else USUAL_SCORES]
        ks = [score.k for score in scores]
        columns = {name: [getattr(score, name) for score in scores] for name in shown}
        for name, curve in self.curves.items():
            curve.setVisible(name in shown)
            if name in shown:
                curve.show_values(ks, columns[name], (1, self._most if busy else len(ks)))
                curve.mark(marked)
        if self._listed != (scores, shown):
            self._listed = scores, shown
            figures = (pl.Series(c, dtype=pl.Float64) for c in columns.values())
            cells = [pl.Series(ks), *figures]
            self.scores.show_sheet(Sheet("", ["k", *map(self._titles.__getitem__, shown)], cells))
        if marked:
            self.scores.selectRow(marked - 1)

    def _has_rules_left_out(self) -> bool:
        settings = self.document.recipe.method
        return settings.has_limits or settings.trim > 0

    def _notes(self, scores: list[Score]) -> list[w.Notice]:
        if choice := self.document.state.choice:
            said = list(map(say, choice.notes))
            if self._has_rules_left_out():
                said.append(tr("Size limits and rows to set aside were not used here."))
            return [(" ".join(said), "news", ())]
        if scores or self._sweeper.is_busy:
            return []
        return [
            (tr("Clusters the rows once for each k, scores each, and suggests one."), "muted", ())
        ]
