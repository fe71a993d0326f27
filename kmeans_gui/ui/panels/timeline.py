"""Stepping and playback, with what has just happened in a sentence and in figures."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QFrame, QSlider

from kmeans_gui.core import story
from kmeans_gui.plot.curve import Curve
from kmeans_gui.session.playback import INSTANT
from kmeans_gui.session.session import Session
from kmeans_gui.text.formats import number
from kmeans_gui.text.language import say, tr
from kmeans_gui.text.message import Message
from kmeans_gui.ui import widgets as w
from kmeans_gui.ui.actions import Actions


class Timeline(QFrame):
    def __init__(self, session: Session, actions: Actions) -> None:
        super().__init__()
        self.setProperty("role", "ruled")
        self._session, self._playback = session, session.playback
        self.slider = w.named(QSlider(Qt.Orientation.Horizontal), tr("Timeline"))
        self.slider.valueChanged.connect(self._seek)
        speeds = [tr("Very slow"), tr("Slow"), tr("Normal"), tr("Fast"), tr("Instant")]
        self.speed = w.combo(tr("Speed"), zip(speeds, range(INSTANT + 1), strict=True))
        self.speed.setMinimumContentsLength(5)
        self.speed.setToolTip(tr("Speed"))
        self.speed.activated.connect(self._playback.set_speed)
        self.sentence = w.label()
        self.sentence.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.sentence.setFixedHeight(3 * self.fontMetrics().lineSpacing())
        self.curve = Curve(tr("Error (SSE)"), bare=True)
        self.curve.setToolTip(tr("The error (SSE) at each step"))
        self.curve.setFixedSize(130, self.sentence.height())
        self.curve.picked.connect(self._seek)
        self.figures = [w.label(wrap=False) for _ in range(3)]
        for figure in self.figures:
            figure.setFixedWidth(self.fontMetrics().horizontalAdvance("888,888,888"))
            figure.setAlignment(Qt.AlignmentFlag.AlignRight)
        names = tr("Error (SSE)"), tr("Rows changed"), tr("Centers moved")
        titles = [w.label(name, "muted", False) for name in names]
        figures = w.grid(*zip(titles, self.figures, strict=True), gap=(4, 0))

        first, back, play, last = (
            w.button(actions[name], icon_only=True)
            for name in ("first", "step_back", "play", "last")
        )
        step = w.button(actions["step"], "framed")
        step.setFixedWidth(self.fontMetrics().horizontalAdvance(tr("Move centers")) + 52)
        history = w.button(actions["history"], "link")
        controls = w.row(
            w.row(first, back, step, play, last, gap=1), self.slider, self.speed, history, gap=8
        )
        facts = w.row(self.sentence, self.curve, figures, gap=10)
        facts.setStretch(0, 1)
        facts.setContentsMargins(6, 0, 4, 0)
        self.setLayout(w.column(controls, facts, margin=7))
        self._playback.grew.connect(self._draw_curve)
        self._playback.moved.connect(self._refresh)
        session.document.changed.connect(self._refresh)
        self._draw_curve()

    def _seek(self, position: float) -> None:
        self._playback.step(int(position) - self._playback.position)

    def _error_at(self, moment: story.Moment) -> float | None:
        step, result = self._playback.steps[moment.step], self._session.runner.outcome
        if moment.action == "end" and result:
            return result.clustering.sse
        return {"start": None, "assign": step.sse_assigned}.get(moment.action, step.sse)

    def _draw_curve(self) -> None:
        errors = [self._error_at(moment) for moment in self._playback.moments]
        self.curve.show_values(range(len(errors)), errors, (1, len(errors) - 1))
        self._refresh()

    def _refresh(self) -> None:
        playback, moment = self._playback, self._playback.moment
        with QSignalBlocker(self.slider):
            self.slider.setRange(0, max(len(playback.moments) - 1, 0))
            self.slider.setValue(playback.position)
        self.slider.setEnabled(len(playback.moments) > 1)
        self.speed.setCurrentIndex(playback.speed)
        self.curve.mark(playback.position)
        self.sentence.setText(self._what_happened())
        texts = ["–"] * 3
        if moment and (error := self._error_at(moment)) is not None:
            step = playback.steps[moment.step]
            texts[0] = number(error, 7) if error < 1e9 else f"{error:.3e}"
            texts[1] = f"{step.changed:,}" if step.iteration else "–"
            texts[2] = "–" if moment.action == "assign" else number(step.shift, 3)
        for figure, text in zip(self.figures, texts, strict=True):
            figure.setText(text)

    def _what_happened(self) -> str:
        moment, result = self._playback.moment, self._session.runner.outcome
        if moment is None:
            if self._session.runner.is_running:
                return tr("Choosing the starting centers…")
            return tr("Press Run to watch k-means work, or go one step at a time.")
        if moment.action == "end" and result:
            remarks = story.remarks(result.clustering)[:1]
            if not result.recipe.method.searches and result.clustering.improved_from is None:
                remarks = remarks or [Message("Improve looks for a better result.")]
            return " ".join(map(say, [story.ending(result.clustering), *remarks]))
        return say(story.narrate(moment, self._playback.steps))
