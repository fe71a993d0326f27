"""For the lecture hall: the plot and its story fill the screen, in large type."""

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QKeyEvent, QShortcut
from PySide6.QtWidgets import QFrame, QSlider, QToolButton, QWidget

from kmeans_gui.core.story import error_title
from kmeans_gui.plot.charts.photo import is_photo
from kmeans_gui.session.session import Session
from kmeans_gui.text.formats import number
from kmeans_gui.text.language import say, tr
from kmeans_gui.ui import widgets as w
from kmeans_gui.ui.actions import Actions
from kmeans_gui.ui.fields import make_field, refresh_field
from kmeans_gui.ui.icons import icon
from kmeans_gui.ui.panels.steps import StepsPanel
from kmeans_gui.ui.panels.timeline import error_at, what_happened
from kmeans_gui.ui.plot.cluster_plot import ClusterPlot
from kmeans_gui.ui.plot.header import next_step
from kmeans_gui.ui.plot.photo import PhotoView
from kmeans_gui.ui.sheet_view import Copy

USUAL = QSize(1050, 600)  # the screen on which it would need no magnifying
WORKED_ROWS = 12  # up to which the working is shown unasked
SHORTCUTS = "run improve play step step_back first last start_over undo redo edit_points"
LAYERS = "regions trails joins names grid"


class Presentation(QFrame):
    def __init__(
        self, window: QWidget, session: Session, actions: Actions, like: ClusterPlot, copy: Copy
    ) -> None:
        super().__init__(window, Qt.WindowType.Window)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("K-means"))
        self.setProperty("role", "paper")
        self._session, self._actions, self._like = session, actions, like
        screen = window.screen()
        self.setGeometry(screen.geometry())
        room = screen.size()
        zoom = min(room.width() / USUAL.width(), room.height() / USUAL.height())

        self.plot = ClusterPlot(session, 1.15 * zoom)
        self.photo = PhotoView(session)
        self.plot.setObjectName("presented_plot")
        self.plot.region_selected.connect(session.highlight.select)
        self.steps = StepsPanel(session, copy)
        self.steps.setFixedWidth(round(400 * zoom))
        self.story, self.error = w.label(role="strong"), w.label(role="muted", wrap=False)
        self.story.setAlignment(Qt.AlignmentFlag.AlignVCenter)
        self.slider = w.named(QSlider(Qt.Orientation.Horizontal), tr("Timeline"))
        self.slider.valueChanged.connect(
            lambda at: session.playback.step(at - session.playback.position)
        )
        self._k = make_field("k", session.document)
        self._k.setObjectName("presented_k")
        controls = self._controls()
        for part, size in {
            self.story: 1.9,
            self.error: 1.3,
            self.steps: 1,
            self.photo: 1.2,
            controls: 0.9,
        }.items():
            part.setStyleSheet(f"* {{ font-size: {size * zoom * self.font().pointSizeF():.1f}pt }}")
        for tool in controls.findChildren(QToolButton):
            tool.setIconSize(QSize(16, 16) * zoom)
        self.story.ensurePolished()
        self.story.setFixedHeight(2 * self.story.fontMetrics().lineSpacing() + 4)

        top = w.row(self.story, self.error, gap=30)
        middle = w.row(self.plot, self.photo, self.steps, gap=0)
        top.setStretch(0, 1)
        layout = w.column(top, middle, controls, margin=round(14 * zoom), gap=2)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.addActions([actions[name] for name in f"{SHORTCUTS} {LAYERS} present".split()])
        for key, name in {Qt.Key.Key_PageDown: "step", Qt.Key.Key_PageUp: "step_back"}.items():
            QShortcut(key, self).activated.connect(actions[name].trigger)
        for name in LAYERS.split():
            actions[name].triggered.connect(self._refresh)
        session.changed.connect(self._refresh)
        session.stage.changed.connect(self._refresh)
        self._refresh()
        self.plot.setFocus()

    def _controls(self) -> QWidget:
        actions, table = self._actions, self._session.document.state.table
        first, back, play = (
            w.button(actions[name], icon_only=True) for name in ("first", "step_back", "play")
        )
        self.working = w.button((tr("Steps"), self._refresh), "toggle")
        self.working.setCheckable(True)
        self.working.setChecked(len(table) <= WORKED_ROWS)
        leave = w.button((tr("Leave"), self.close))
        leave.setIcon(icon("close"))
        step = w.button(actions["step"], "framed")
        stepping = w.row(first, back, play, step, gap=1)
        others = [w.button(actions[name]) for name in ("run", "improve", "start_over")]
        others[0].setProperty("role", "main")
        layout = w.row(
            stepping, self.slider, w.label("k", wrap=False), self._k, *others, self.working, leave
        )
        layout.setStretch(1, 1)
        return w.frame(layout)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.close()

    def _refresh(self) -> None:
        session, playback = self._session, self._session.playback
        hint = next_step(session) if playback.moment is None else ""
        self.story.setText(hint or what_happened(session))
        error = error_at(session, playback.moment) if playback.moment else None
        title = say(error_title(session.document.recipe.method))
        self.error.setText("" if error is None else f"{title}\n{number(error, 6)}")
        with QSignalBlocker(self.slider):
            self.slider.setRange(0, max(len(playback.moments) - 1, 0))
            self.slider.setValue(playback.position)
        refresh_field(self._k, session.document, "k")
        as_photo = is_photo(session.stage.picture) and self._actions["photo"].isChecked()
        self.plot.setHidden(as_photo)
        self.photo.setHidden(not as_photo)
        self.steps.setHidden(not self.working.isChecked())
        for name, shown in self._like.shows.items():
            if self.plot.shows[name] != shown:
                self.plot.set_shown(name, shown)
