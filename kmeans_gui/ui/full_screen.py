"""Fills the screen with the view on show, in larger type."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from kmeans_gui.plot.fonts import SIZE

USUAL_WIDTH = 1280  # of the screen on which it would need no magnifying


class FullScreen:
    def __init__(self, window: QWidget, shown: QWidget, hidden: Sequence[QWidget]) -> None:
        self._window, self._shown, self._hidden = window, shown, hidden
        self.is_on = False

    def turn(self, on: bool) -> None:
        if on == self.is_on:
            return
        self.is_on = on
        for part in self._hidden:
            part.setHidden(on)
        zoom = max(self._window.screen().size().width() / USUAL_WIDTH, 1)
        self._shown.setStyleSheet(f"* {{ font-size: {round(SIZE * zoom)}px }}" if on else "")
        others = self._window.windowState() & ~Qt.WindowState.WindowFullScreen
        self._window.setWindowState(others | Qt.WindowState.WindowFullScreen if on else others)
