"""A field that lies over a name while it is being changed."""

from collections.abc import Callable

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from kmeans_gui.text.language import tr

NARROWEST = 180


class NameEditor(QLineEdit):
    """Enter or a click elsewhere keeps what was typed, and Esc does not."""

    def __init__(
        self, parent: QWidget, place: QRect, name: str, keep: Callable[[str], None]
    ) -> None:
        super().__init__(name, parent)
        self._keep: Callable[[str], None] | None = keep
        self.setAccessibleName(tr("Name"))
        place.setWidth(max(place.width(), NARROWEST))
        self.setGeometry(place.translated(min(parent.width() - place.right(), 0), 0))
        self.editingFinished.connect(self._finish)
        self.selectAll()
        self.show()
        self.setFocus()

    def abandon(self) -> None:
        self._keep = None
        self._finish()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.abandon()
        else:
            super().keyPressEvent(event)
        event.accept()  # or the table under it would take Enter too

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() != Qt.FocusReason.PopupFocusReason:
            self._finish()

    def _finish(self) -> None:
        keep, self._keep = self._keep, None
        if self.hasFocus() and (parent := self.parentWidget()):
            parent.setFocus()
        self.hide()
        self.deleteLater()
        if keep:
            keep(self.text())
