"""A field for a number. A click selects what it holds, so that typing replaces it."""

import math
import re
import unicodedata

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QLineEdit, QToolTip, QWidget

from kmeans_gui.text.language import tr
from kmeans_gui.ui.icons import icon
from kmeans_gui.ui.widgets import set_role, tip

_STEPS = {Qt.Key.Key_Up: 1, Qt.Key.Key_Down: -1}
_THOUSANDS = re.compile(r"(?<=\d)[, ](?=\d{3}\b)")


class NumberEdit(QLineEdit):
    """For a whole number if `low` is one. With a `placeholder` it may be left empty."""

    entered = Signal(object)  # a number, or None for an empty field

    def __init__(
        self, name: str, low: float, high: float = math.inf, placeholder: str = ""
    ) -> None:
        super().__init__(placeholderText=placeholder)
        self.setAccessibleName(name)
        self.setInputMethodHints(Qt.InputMethodHint.ImhFormattedNumbersOnly)
        self.value: float | None = None
        self._low, self._high, self._is_whole = low, high, isinstance(low, int)
        self.textEdited.connect(self._forgive)

    def add_steppers(self) -> None:
        for picture, text, by in [("plus", tr("One more"), 1), ("minus", tr("One fewer"), -1)]:
            action = self.addAction(icon(picture), QLineEdit.ActionPosition.TrailingPosition)
            action.setText(text)
            action.triggered.connect(lambda _=False, by=by: self._step(by))

    def set_value(self, value: float | None) -> None:
        """What is being typed stays, unless the value is another."""
        if value != self.value:
            self.value = value
            self._show_value()

    def commit(self) -> bool:
        """Takes what was typed. If it cannot, the text stays and the field says what it needs."""
        if not self.isModified():
            return True
        try:
            value = self._read()
        except ValueError:
            set_role(self, "wrong")
            QTimer.singleShot(0, self, self._complain)  # the click or key would hide it again
            return False
        self._enter(value)
        return True

    def _read(self) -> float | None:
        text = unicodedata.normalize("NFKC", self.text()).strip().replace("。", ".")
        if not text and self.placeholderText():
            return None
        value = int(_THOUSANDS.sub("", text)) if self._is_whole else float(text.replace(",", "."))
        if not self._low <= value <= self._high or value == math.inf:
            raise ValueError(text)
        return value

    def _enter(self, value: float | None) -> None:
        old, self.value = self.value, value
        self._show_value()
        if value != old:
            self.entered.emit(value)

    def _step(self, by: int) -> None:
        if self.commit():
            self._enter(min(max((self.value or 0) + by, self._low), self._high))

    def _show_value(self) -> None:
        self._forgive()
        self.setText("" if self.value is None else format(self.value, self._format))
        if self.hasFocus():
            self.selectAll()

    @property
    def _format(self) -> str:
        return "d" if self._is_whole else ".15g"

    def _forgive(self) -> None:
        set_role(self, "")

    def _complain(self) -> None:
        low, high = self._low, self._high
        if high == math.inf:
            needed = tr("Type a number from {low} up.", low=low)
        elif self._is_whole:
            needed = tr("Type a whole number from {low} to {high:,}.", low=low, high=high)
        else:
            needed = tr("Type a number from {low} to {high}.", low=low, high=high)
        QToolTip.showText(self.mapToGlobal(self.rect().center()), tip(needed), self)

    def event(self, event: QEvent) -> bool:
        """Leaves Undo and the like to the window. A text field would take them for itself."""
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            command = event.modifiers() & Qt.KeyboardModifier.ControlModifier
            if command and event.key() not in map(ord, "ACVX"):
                return False
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in _STEPS and self._is_whole:
            self._step(_STEPS[key])
        elif key == Qt.Key.Key_Escape and self.isModified():
            self._show_value()
        elif key not in (Qt.Key.Key_Return, Qt.Key.Key_Enter) or self.commit():
            super().keyPressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if not self.hasSelectedText():
            self.selectAll()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.commit()


def finish_typing(window: QWidget) -> NumberEdit | None:
    """Takes any number that is still being typed. Gives the field that cannot take its own."""
    fields = window.findChildren(NumberEdit)
    return next((field for field in fields if field.isVisible() and not field.commit()), None)


def is_all_typed(window: QWidget) -> bool:
    """Nothing may go ahead with another number than the one that was typed."""
    if wrong := finish_typing(window):
        wrong.setFocus()
        wrong.selectAll()
    return wrong is None
