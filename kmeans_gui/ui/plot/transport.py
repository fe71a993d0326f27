"""The strip under the plot: steps through a run, and says what has just happened."""

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QSizePolicy

from kmeans_gui.session.playback import USUAL
from kmeans_gui.session.session import Session
from kmeans_gui.text.formats import number
from kmeans_gui.text.language import say, tr
from kmeans_gui.ui import widgets as w
from kmeans_gui.ui.actions import Actions
from kmeans_gui.ui.plot.narration import error_at, error_text, narration
from kmeans_gui.ui.plot.scrubber import Scrubber

HEIGHT, SECOND_LINE, WIDEST_CURVE = 60, 30, 280
CURVE_SHARE = 0.19  # of the width
ROOMY = 660  # pixels of width; with fewer, the sentence has a line of its own


class Timeline(Scrubber):
    """A scrubber that is bound to the session's playback."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.setAccessibleName(tr("Timeline"))
        self.setToolTip(w.tip(tr("The error at each step. Drag along it to replay the run.")))
        self._session, self._playback = session, session.playback
        self.valueChanged.connect(self._seek)
        self._playback.grew.connect(self._draw_curve)
        self._playback.moved.connect(self._follow)
        self._draw_curve()

    def _seek(self, position: int) -> None:
        self._playback.step(position - self._playback.position)

    def _draw_curve(self) -> None:
        moments = self._playback.moments
        errors = [error_at(self._session, moment) or 0.0 for moment in moments[1:]]
        jumps = [place for place, moment in enumerate(moments) if moment.action == "jump"]
        self.show_errors([*errors[:1], *errors], jumps)  # the start has no error of its own
        self._follow()

    def _follow(self) -> None:
        with QSignalBlocker(self):
            self.setRange(0, max(len(self._playback.moments) - 1, 0))
            self.setValue(self._playback.position)


class Transport(QFrame):
    def __init__(self, session: Session, actions: Actions) -> None:
        super().__init__()
        self.setProperty("role", "ruled")
        self._session = session
        self.back = w.button(actions["step_back"], "framed", icon_only=True)
        self.step = w.named(w.button(actions["step"], "framed"), actions["step"].text())
        self.timeline = Timeline(session)
        self.sentence = w.label()
        self.sentence.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.error = w.label(role="muted", wrap=False)
        self.improve = w.offer(actions["improve"], "link")
        self._figures = w.column(w.STRETCH, self.error, self.improve, w.STRETCH, gap=0)
        for part in (self.error, self.improve):
            self._figures.setAlignment(part, Qt.AlignmentFlag.AlignRight)
        self._grid = grid = QGridLayout()
        grid.setHorizontalSpacing(10)
        grid.setVerticalSpacing(0)
        grid.setContentsMargins(16, 4, 16, 4)
        grid.addLayout(w.row(self.back, self.step, self.timeline, gap=8), 0, 0)
        grid.addLayout(self._figures, 0, 2)
        grid.setColumnStretch(1, 1)
        grid.setColumnMinimumWidth(2, self.fontMetrics().horizontalAdvance("Error 888,888"))
        self.setLayout(grid)
        self._arrange(is_roomy=True)
        session.changed.connect(self._refresh)
        self._refresh()

    def minimumSizeHint(self) -> QSize:
        return QSize(360, self.height())

    def resizeEvent(self, _: QResizeEvent) -> None:
        self.timeline.setFixedWidth(min(round(CURVE_SHARE * self.width()), WIDEST_CURVE))
        if (is_roomy := self.width() >= ROOMY) != (self.height() == HEIGHT):
            self._arrange(is_roomy)

    def _arrange(self, is_roomy: bool) -> None:
        self._grid.addWidget(self.sentence, *((0, 1, 1, 1) if is_roomy else (1, 0, 1, 3)))
        self._grid.setRowMinimumHeight(1, 0 if is_roomy else SECOND_LINE + 4)
        self.setFixedHeight(HEIGHT if is_roomy else HEIGHT + SECOND_LINE)

    def _refresh(self) -> None:
        session, playback = self._session, self._session.playback
        self.timeline.setVisible(len(playback.moments) > 1)
        self.error.setText(error_text(session))
        self.error.setToolTip(w.tip(self._exact_errors()))
        if (sentence := narration(session)) != self.sentence.text():
            self.sentence.setText(sentence)
            if not playback.playing or playback.speed < USUAL:  # or speech would fall behind
                w.announce(self, " ".join(filter(None, [sentence, self.error.text()])))

    def _exact_errors(self) -> str:
        session, moment = self._session, self._session.playback.moment
        if moment is None or (error := error_at(session, moment)) is None:
            return ""
        figures = {say(session.document.recipe.method.metric.error_title): error}
        if session.playback.is_at_end and (result := session.runner.result):
            figures[tr("Total distance")] = result.clustering.total_distance
        return "\n".join(
            tr("{name}: {value}", name=name, value=number(value, 7))
            for name, value in figures.items()
        )
