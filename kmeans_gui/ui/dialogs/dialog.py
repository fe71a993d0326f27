"""What our dialogs have in common."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt, SignalInstance
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLayout, QPushButton, QWidget

from kmeans_gui.ui.number_edit import is_all_typed
from kmeans_gui.ui.widgets import column, room_on_screen

StandardButton = QDialogButtonBox.StandardButton


class Dialog(QDialog):
    def __init__(self, parent: QWidget | None, title: str, asks: bool = True) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.buttons = QDialogButtonBox(
            StandardButton.Ok | StandardButton.Cancel if asks else StandardButton.Close
        )
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)

    def arrange(self, *parts: QWidget | QLayout, size: tuple[int, int]) -> None:
        self.setLayout(column(*parts, self.buttons, margin=18, gap=12))
        self.resize(QSize(*size).boundedTo(room_on_screen(self)))

    def add_button(self, text: str, effect: Callable[[], object]) -> QPushButton:
        made = self.buttons.addButton(text, QDialogButtonBox.ButtonRole.ResetRole)
        made.setAutoDefault(False)
        made.clicked.connect(lambda: effect())
        return made

    def open_until(self, signal: SignalInstance) -> None:
        """For a dialog about a table, which a file that was still being read may replace."""
        signal.connect(self.reject)
        self.open()

    def accept(self) -> None:
        if is_all_typed(self):
            super().accept()

    def allow(self, allowed: bool) -> None:
        self.buttons.button(StandardButton.Ok).setEnabled(allowed)
