"""Scores for a range of k, and a suggestion."""

from collections.abc import Callable

import polars as pl
from PySide6.QtWidgets import QCheckBox, QWidget

from kmeans_gui.plot.curve import Curve
from kmeans_gui.session.session import Session
from kmeans_gui.table.exports import Sheet
from kmeans_gui.text.language import say, tr
from kmeans_gui.ui import widgets as w
from kmeans_gui.ui.panels.tab import Tab
from kmeans_gui.ui.sheet_view import SheetView


class ChooseKPanel(Tab):
    def __init__(self, session: Session, copy: Callable[[Sheet], None]) -> None:
        super().__init__(session)
        self._sweeper = session.sweeper
        self.most = w.spin(tr("Try k up to"), 2, 200)
        self.most.setValue(10)
        self.start = w.button((tr("Try them"), self._start_or_cancel), "main")
        self.notes = w.Notes()
        self._listed: object = None
        self._titles = {
            "sse": tr("Error (SSE)"),
            "silhouette": tr("Silhouette"),
            "calinski_harabasz": tr("Calinski-Harabasz"),
            "davies_bouldin": tr("Davies-Bouldin"),
        }
        self.curves = {name: Curve(title) for name, title in self._titles.items()}
        for curve in self.curves.values():
            curve.setFixedHeight(140)
            curve.picked.connect(self._pick)
        self.more = QCheckBox(tr("More scores"))
        self.more.toggled.connect(self.follow)
        self.scores = SheetView(tr("Scores"), copy, fitted=12)
        self.scores.clicked.connect(lambda index: self._pick(index.row() + 1))
        self.scores.activated.connect(lambda index: self._pick(index.row() + 1))
        how = tr("Click a k to see it. Look for the elbow in the error, and for a high silhouette.")
        self._more_how = w.label(
            tr("Calinski-Harabasz is better high, and Davies-Bouldin low."), "muted"
        )
        parts: list[QWidget] = [
            w.label(how, "muted"),
            *self.curves.values(),
            self._more_how,
            self.more,
            self.scores,
        ]
        self._charts = w.frame(w.column(*parts))
        top = w.row(w.form(self.most), self.start, w.STRETCH)
        body = w.column(top, self.notes, self._charts, w.STRETCH, margin=12, gap=10)
        self.setLayout(w.column(w.scrolled(body)))
        self._sweeper.changed.connect(self.follow)

    def subject(self) -> object:
        document, busy = self.document, self.session.jobs.is_busy("sweep")
        k = document.recipe.k if document.run else None
        return (
            self._sweeper.scores,
            document.choice,
            document.features,
            k,
            busy,
            self.more.isChecked(),
        )

    def _start_or_cancel(self) -> None:
        self.most.interpretText()
        if self.session.jobs.is_busy("sweep"):
            self.session.jobs.cancel("sweep")
        else:
            self._sweeper.start(self.most.value())

    def _pick(self, k: float) -> None:
        self._sweeper.show(int(k))

    def _show_suggestion(self) -> None:
        if (choice := self.document.choice) and choice.suggested:
            self._pick(choice.suggested)

    def redraw(self) -> None:
        document, scores, busy = (
            self.document,
            self._sweeper.scores,
            self.session.jobs.is_busy("sweep"),
        )
        self.start.setText(tr("Cancel") if busy else tr("Try them"))
        self.start.setEnabled(busy or document.features is not None)
        if choice := document.choice:
            links = [(tr("Use k = {k}", k=choice.suggested), self._show_suggestion)] * bool(
                choice.suggested
            )
            others = [(say(note), "muted", ()) for note in choice.notes[1:]]
            self.notes.show_notes([(say(choice.notes[0]), "news", links), *others])
        else:
            what = tr("Clusters the rows once for each k, scores each, and suggests one.")
            self.notes.show_notes([(what, "muted", ())] * (not scores))
        self._charts.setVisible(bool(scores))
        self._more_how.setVisible(self.more.isChecked())
        shown = list(self._titles)[: 4 if self.more.isChecked() else 2]
        ks = [score.k for score in scores]
        columns = {name: [getattr(score, name) for score in scores] for name in shown}
        for name, curve in self.curves.items():
            curve.setVisible(name in shown)
            curve.show_values(
                ks * (name in shown),
                columns.get(name, []),
                (1, self.most.value() if busy else len(ks)),
            )
            curve.mark(document.recipe.k if document.run else None)
        if self._listed != (scores, shown):
            self._listed = scores, shown
            cells = [
                pl.Series(ks),
                *(pl.Series(values, dtype=pl.Float64) for values in columns.values()),
            ]
            self.scores.show_sheet(Sheet("", ["k", *map(self._titles.__getitem__, shown)], cells))
