"""Starts the program."""

import gc
import itertools
import sys
import time
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QEventLoop, QObject, QTimer
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from kmeans_gui import __version__
from kmeans_gui.bundled import RESOURCES
from kmeans_gui.core.threads import on_polite_kill
from kmeans_gui.plot.fonts import use_bundled_font
from kmeans_gui.text import language
from kmeans_gui.ui import preferences
from kmeans_gui.ui.dialogs.crash import report_errors
from kmeans_gui.ui.theme import apply_theme
from kmeans_gui.ui.window import MainWindow

if TYPE_CHECKING:
    from kmeans_gui.ui.workspace import Workspace


def prepare_application() -> QApplication:
    """Once for a process, before any window."""
    application = QApplication.instance() or QApplication(sys.argv[:1])
    assert isinstance(application, QApplication)
    application.setApplicationName("kmeans-gui")
    application.setApplicationVersion(__version__)
    application.setDesktopFileName("kmeans-gui")
    application.setWindowIcon(QIcon(str(RESOURCES / "icon.png")))
    application.setStyle("Fusion")
    use_bundled_font()
    application.styleHints().colorSchemeChanged.connect(apply_theme)
    apply_theme()

    # A painting calls into Python hundreds of times, and each may wait this long for a busy worker.
    sys.setswitchinterval(0.0003)

    # Python's collector could destroy a widget from a worker's thread, so a timer runs it.
    gc.disable()
    ticks = itertools.count(1)
    collector = QTimer(application, interval=500)
    collector.timeout.connect(lambda: gc.collect(2 if next(ticks) % 120 == 0 else 1))
    collector.start()
    return application


class Program(QObject):
    """Owns the session and its one window, which is built anew when the language changes."""

    def __init__(self, recovery_folder: Path | None = None) -> None:
        super().__init__()
        self._waiting: list[Path] = []  # files that the system handed over during the start
        if sys.platform == "darwin" and (application := QApplication.instance()):
            application.installEventFilter(self)
        window = _show_window()
        # The heavy libraries load only now, with the window on screen.
        from kmeans_gui.session import recovery
        from kmeans_gui.session.session import Session

        self.session = Session(recovery_folder or recovery.recovery_folder())
        self.session.storage.used.connect(preferences.remember_file)
        self.workspace = self._furnish(window)
        self._open_waiting()

    def rebuild(self) -> None:
        """The session carries on, with its undo history and any work in progress."""
        old = self.workspace.window
        view = self.workspace.views.bar.currentIndex()
        preferences.put("geometry", old.saveGeometry())
        self.workspace = self._furnish(_show_window())
        self.workspace.views.bar.setCurrentIndex(view)
        old.hide()
        old.deleteLater()

    def _furnish(self, window: MainWindow) -> "Workspace":
        from kmeans_gui.ui.workspace import Workspace

        workspace = Workspace(window, self.session)
        workspace.top_bar.language_changed.connect(self.rebuild)
        window.closed.connect(self.session.shut_down)
        return workspace

    def _open_waiting(self) -> None:
        while self._waiting and "workspace" in vars(self):
            self.workspace.files.take(self._waiting.pop())

    def eventFilter(self, _: QObject, event: QEvent) -> bool:
        """macOS hands over files that are dropped on the icon as events."""
        if isinstance(event, QFileOpenEvent):
            self._waiting.append(Path(event.file()))
            self._open_waiting()
        return False


def _show_window() -> MainWindow:
    language.use(preferences.get("language", ""))
    window = MainWindow()
    window.show()
    deadline = time.monotonic() + 0.3
    while not window.windowHandle().isExposed() and time.monotonic() < deadline:
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
    window.repaint()
    return window


def launch(path: Path | None) -> int:
    report_errors()
    application = prepare_application()
    program = Program()
    gc.freeze()  # what the start made stays, and need not be looked at again
    if path is not None:
        program.workspace.files.take(path)
    on_polite_kill(lambda number: application.exit(128 + number))
    status = application.exec()
    program.session.jobs.shut_down()  # if the window was never closed, its recovery copy stays
    return status
