"""The main window's shell. It can be on screen before the libraries behind it have loaded."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QByteArray, QMimeData, QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent
from PySide6.QtWidgets import QFrame, QMainWindow, QStackedWidget

from kmeans_gui.table.word_order import natural_order
from kmeans_gui.text.language import tr
from kmeans_gui.ui import preferences
from kmeans_gui.ui.welcome import Welcome
from kmeans_gui.ui.widgets import column, frame, room_on_screen

TOP_HEIGHT = 52


class MainWindow(QMainWindow):
    dropped = Signal(object)  # what `dropped_item` gives
    closed = Signal()
    escaped = Signal()  # Esc, when there was nothing to stop

    def __init__(self) -> None:
        super().__init__()
        self.setAcceptDrops(True)
        self.setWindowTitle(tr("K-means"))
        self.may_close: Callable[[], bool] = lambda: True
        self.welcome = Welcome()
        self.pages = QStackedWidget()
        self.pages.addWidget(self.welcome)
        self.top = QFrame()  # for the top bar
        self.top.setProperty("role", "top")
        self.top.setFixedHeight(TOP_HEIGHT)
        self.body = column(self.top, self.pages, gap=0)
        whole = frame(self.body)
        whole.setFocusPolicy(Qt.FocusPolicy.ClickFocus)  # so a click anywhere ends any typing
        self.setCentralWidget(whole)
        whole.setFocus()
        if not self.restoreGeometry(preferences.get("geometry", QByteArray())):
            self.resize(room_on_screen(self).boundedTo(QSize(1280, 800)))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        data = event.mimeData()
        if dropped_item(data) is not None:
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        event.acceptProposedAction()
        self.dropped.emit(dropped_item(event.mimeData()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.escaped.emit()

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self.may_close())
        if event.isAccepted():
            self.setWindowState(self.windowState() & ~Qt.WindowState.WindowFullScreen)
            preferences.put("geometry", self.saveGeometry())
            self.closed.emit()


def dropped_item(data: QMimeData) -> Path | list[Path] | str | None:
    """The file or the files among dropped or pasted data, or else its text."""
    if data.hasUrls():
        files = {url.toLocalFile() for url in data.urls() if url.isLocalFile()}
        paths = list(map(Path, natural_order(files)))
        return paths if len(paths) > 1 else next(iter(paths), None)
    return data.text() or None
