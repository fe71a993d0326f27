"""Starts the program."""

import gc
import sys
import time
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QEventLoop, QObject, QTimer
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from kmeans_gui import __version__
from kmeans_gui.bundled import RESOURCES
from kmeans_gui.text import language
from kmeans_gui.ui import preferences
from kmeans_gui.ui.dialogs.crash import report_errors
from kmeans_gui.ui.theme import apply_theme
from kmeans_gui.ui.window import MainWindow

if TYPE_CHECKING:
    from kmeans_gui.ui.workspace import Workspace


class Program(QObject):
    """Owns the one window, which is built anew when the language changes."""

    def __init__(self) -> None:
        # Python's collector could destroy a widget from a worker's thread, so a timer runs it.
        gc.disable()
        application = QApplication.instance() or QApplication(sys.argv[:1])
        assert isinstance(application, QApplication)
        super().__init__(application)
        application.setApplicationName("kmeans-gui")
        application.setApplicationVersion(__version__)
        application.setDesktopFileName("kmeans-gui")
        application.setWindowIcon(QIcon(str(RESOURCES / "icon.png")))
        application.setStyle("Fusion")
        application.styleHints().colorSchemeChanged.connect(apply_theme)
        apply_theme()
        self._files: list[Path] = []
        if sys.platform == "darwin":
            application.installEventFilter(self)
        self.workspace = self._open_window()
        self._open_files()

        gc.freeze()
        self._ticks = 0
        collector = QTimer(self, interval=500)
        collector.timeout.connect(self._collect)
        collector.start()

    def _open_window(self) -> "Workspace":
        language.use(preferences.get("language", ""))
        window = MainWindow()
        window.show()
        deadline = time.monotonic() + 0.3
        while not window.windowHandle().isExposed() and time.monotonic() < deadline:
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
        window.repaint()
        from kmeans_gui.ui.workspace import Workspace

        workspace = Workspace(window)
        workspace.language_changed.connect(self.rebuild)
        return workspace

    def rebuild(self) -> None:
        old, document = self.workspace, self.workspace.session.document
        preferences.put("geometry", old.window.saveGeometry())
        self.workspace = self._open_window()
        if document.table is not None:
            self.workspace.session.document.load(
                document.project(), document.path, document.has_unsaved_work
            )
        old.window.may_close = lambda: True
        old.window.close()
        old.window.deleteLater()

    def _collect(self) -> None:
        self._ticks += 1
        gc.collect(2 if self._ticks % 120 == 0 else 1)

    def _open_files(self) -> None:
        while self._files and "workspace" in vars(self):
            self.workspace.files.take(self._files.pop())

    def eventFilter(self, _: QObject, event: QEvent) -> bool:
        """macOS hands over files that are dropped on the icon as events."""
        if isinstance(event, QFileOpenEvent):
            self._files.append(Path(event.file()))
            self._open_files()
        return False


def launch(path: Path | None) -> int:
    report_errors()
    program = Program()
    if path is not None:
        program.workspace.files.take(path)
    status = QApplication.exec()
    program.workspace.session.shut_down()
    return status
