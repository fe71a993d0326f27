"""Stepping and playback, with what has just happened in a sentence and in figures."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QSlider

from kmeans_gui.core import story
from kmeans_gui.core.moments import Moment
from kmeans_gui.plot.curve import Curve
from kmeans_gui.session.playback import INSTANT
from kmeans_gui.session.session import Session
from kmeans_gui.text.formats import number
from kmeans_gui.text.language import say, tr
from kmeans_gui.text.message import Message
from kmeans_gui.ui import widgets as w
from kmeans_gui.ui.actions import Actions

NARROWEST, ROOMY_LETTERS = 68, 90


class Timeline(QFrame):
    def __init__(self, session: Session, actions: Actions) -> None:
        super().__init__()
        self.setProperty("role", "ruled")
        self._session = session
        self._playback = session.playback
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
        self.curve.setToolTip(tr("The error at each step"))
        self.curve.setFixedSize(130, self.sentence.height())
        self.curve.picked.connect(self._seek)
        self.figures = [w.label(wrap=False) for _ in range(3)]
        for figure in self.figures:
            figure.setFixedWidth(self.fontMetrics().horizontalAdvance("888,888,888"))
            figure.setAlignment(Qt.AlignmentFlag.AlignRight)
        names = tr("Error (SSE)"), tr("Rows changed"), tr("Distance moved")
        titles = [w.label(name, "muted", False) for name in names]
        self._error_title = titles[0]
        figures = w.grid(*zip(titles, self.figures, strict=True), gap=(4, 0))

        first, back, play, last = (
            w.button(actions[name], icon_only=True)
            for name in ("first", "step_back", "play", "last")
        )
        step = w.button(actions["step"], "framed")
        step.setFixedWidth(self.fontMetrics().horizontalAdvance(tr("Move centers")) + 56)
        self._history = w.button(actions["history"], "link")
        controls = w.row(
            w.row(first, back, step, play, last, gap=1),
            self.slider,
            self.speed,
            self._history,
            gap=8,
        )
        facts = w.row(self.sentence, self.curve, figures, gap=10)
        facts.setStretch(0, 1)
        facts.setContentsMargins(6, 0, 4, 0)
        self.setLayout(w.column(controls, facts, margin=7))
        self.setMinimumWidth(NARROWEST * self.fontMetrics().averageCharWidth())
        self._playback.grew.connect(self._draw_curve)
        self._playback.moved.connect(self._refresh)
        session.document.changed.connect(self._refresh)
        session.preparer.changed.connect(self._refresh)
        self._draw_curve()

    def resizeEvent(self, _: QResizeEvent) -> None:
        """On a narrow screen, the sentence and the slider need the room."""
        for part in (self.curve, self._history):
            part.setVisible(self.width() >= ROOMY_LETTERS * self.fontMetrics().averageCharWidth())

    def _seek(self, position: float) -> None:
        self._playback.step(int(position) - self._playback.position)

    def _draw_curve(self) -> None:
        errors = [error_at(self._session, moment) for moment in self._playback.moments]
        self.curve.show_values(range(len(errors)), errors, (1, len(errors) - 1))
        self._refresh()

    def _refresh(self) -> None:
        playback, moment = self._playback, self._playback.moment
        with QSignalBlocker(self.slider):
            self.slider.setRange(0, max(len(playback.moments) - 1, 0))
            self.slider.setValue(playback.position)
        self.slider.setEnabled(len(playback.moments) > 1)
        self._error_title.setText(say(story.error_title(self._session.document.recipe.method)))
        self.speed.setCurrentIndex(playback.speed)
        self.curve.mark(playback.position)
        self.sentence.setText(what_happened(self._session))
        texts = ["–"] * 3
        if moment and (error := error_at(self._session, moment)) is not None:
            step = playback.steps[moment.step]
            texts[0] = number(error, 7) if error < 1e9 else f"{error:.3e}"
            texts[1] = (
                f"{step.changed:,}" if step.iteration and moment.action != "reassign" else "–"
            )
            texts[2] = number(step.shift, 3) if moment.action in ("move", "end") else "–"
        for figure, text in zip(self.figures, texts, strict=True):
            figure.setText(text)


def error_at(session: Session, moment: Moment) -> float | None:
    step = session.playback.steps[moment.step]
    result = session.runner.outcome
    if moment.action in ("reassign", "end") and result:
        return result.clustering.error
    return {"start": None, "assign": step.error_assigned}.get(moment.action, step.error)


def what_happened(session: Session) -> str:
    moment, result = session.playback.moment, session.runner.outcome
    settings = session.document.recipe.method
    if moment is None:
        if session.runner.is_running:
            return tr("Choosing the starting centers…")
        if session.preparer.problem:
            return say(session.preparer.problem)
        return tr("Press Run to watch k-means work, or go one step at a time.")
    said = [story.narrate(moment, session.playback.steps, settings)]
    if moment.action == "end" and result:
        said = [story.ending(result.clustering), *story.remarks(result.clustering)[:1]]
        if len(said) == 1 and settings.is_random:
            said.append(Message("That was seed {n}. Run again for another start.", n=settings.seed))
        elif len(said) == 1 and not result.was_searched:
            said.append(Message("Improve looks for a better result."))
    elif moment.action == "start" and settings.is_random:
        said.insert(0, Message("A random start, from seed {n}.", n=settings.seed))
    return " ".join(map(say, said))
