"""For the lecture hall: the plot and its story fill the screen, in large type."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent, QShortcut
from PySide6.QtWidgets import QFrame, QToolButton, QWidget

from kmeans_gui.plot.charts.photo import is_photo
from kmeans_gui.plot.fonts import SIZE
from kmeans_gui.session.session import Session
from kmeans_gui.text.language import tr
from kmeans_gui.ui import widgets as w
from kmeans_gui.ui.actions import Actions
from kmeans_gui.ui.fields import make_field, refresh_field
from kmeans_gui.ui.panels.steps import StepsPanel
from kmeans_gui.ui.plot.cluster_plot import ClusterPlot
from kmeans_gui.ui.plot.narration import error_text, narration
from kmeans_gui.ui.plot.photo import PhotoView
from kmeans_gui.ui.plot.transport import Timeline
from kmeans_gui.ui.sheet_view import Copy

USUAL = QSize(1050, 600)  # the screen on which it would need no magnifying
WORKED_ROWS = 12  # up to which the working is shown unasked
SHORTCUTS = "run step step_back first last undo redo present"


class Presentation(QFrame):
    def __init__(
        self, window: QWidget, session: Session, actions: Actions, like: ClusterPlot, copy: Copy
    ) -> None:
        super().__init__(window, Qt.WindowType.Window)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("K-means"))
        self.setProperty("role", "paper")
        self._session, self._actions = session, actions
        screen = window.screen()
        self.setGeometry(screen.geometry())
        room = screen.size()
        zoom = min(room.width() / USUAL.width(), room.height() / USUAL.height())

        self.plot = ClusterPlot(session, 1.15 * zoom)
        self.plot.set_display(like.display)
        self.photo = PhotoView(session)
        self.plot.setObjectName("presented_plot")
        self.plot.region_selected.connect(session.highlight.select)
        self.steps = StepsPanel(session, copy)
        self.steps.setFixedWidth(round(400 * zoom))
        self.story, self.error = w.label(role="strong"), w.label(role="muted", wrap=False)
        self.story.setAlignment(Qt.AlignmentFlag.AlignVCenter)
        self.timeline = Timeline(session)
        self.k = make_field("k", session.document)
        self.k.setObjectName("presented_k")
        self.k.setFixedWidth(round(52 * zoom))
        controls = self._controls()
        for part, size in {
            self.story: 1.9,
            self.error: 1.3,
            self.steps: 1,
            self.photo: 1.2,
            controls: 1,
        }.items():
            part.setStyleSheet(f"* {{ font-size: {round(size * zoom * SIZE)}px }}")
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
        self.addActions([actions[name] for name in SHORTCUTS.split()])
        for key, name in {Qt.Key.Key_PageDown: "step", Qt.Key.Key_PageUp: "step_back"}.items():
            QShortcut(key, self).activated.connect(actions[name].trigger)
        session.changed.connect(self._refresh)
        session.stage.changed.connect(self._refresh)
        self._refresh()
        self.plot.setFocus()

    def _controls(self) -> QWidget:
        actions, table = self._actions, self._session.document.state.table
        back = w.button(actions["step_back"], "framed", icon_only=True)
        step = w.named(w.button(actions["step"], "framed"), actions["step"].text())
        self.working = w.button((tr("Steps"), self._refresh), "quiet")
        self.working.setCheckable(True)
        self.working.setChecked(len(table) <= WORKED_ROWS)
        runs = w.button(actions["run"], "main"), w.button(actions["start_over"], "framed")
        leave = w.button((tr("Leave"), self.close), "quiet")
        k = w.label("k", wrap=False), self.k
        layout = w.row(back, step, self.timeline, *k, *runs, self.working, leave, gap=8)
        layout.setStretch(2, 1)
        return w.frame(layout)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.close()

    def _refresh(self) -> None:
        session = self._session
        self.story.setText(narration(session))
        self.error.setText(error_text(session))
        refresh_field(self.k, session.document, "k")
        as_photo = is_photo(session.stage.picture) and self._actions["photo"].isChecked()
        self.plot.setHidden(as_photo)
        self.photo.setHidden(not as_photo)
        self.steps.setHidden(not self.working.isChecked())
