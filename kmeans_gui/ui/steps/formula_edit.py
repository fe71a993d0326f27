"""A field for a formula. It completes names, and underlines a mistake."""

import re

from PySide6.QtCore import QLineF, QStringListModel, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QCompleter, QLineEdit

from kmeans_gui.table.formulas.functions import EXAMPLES
from kmeans_gui.table.steps.date_parts import in_brackets
from kmeans_gui.text.language import tr

WRONG = "#d93a3a"
_PICKING = Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Tab, Qt.Key.Key_Escape
_BEGUN = re.compile(r"(\[[^]]*|[^\W\d]\w*)$")  # a name that is being typed


class FormulaEdit(QLineEdit):
    def __init__(self, names: list[str]) -> None:
        super().__init__(placeholderText=tr("Such as [price] * [units]"))
        self.setAccessibleName(tr("Formula"))
        self.mistake: tuple[int, int] | None = None
        self._words = [*map(in_brackets, names), *(f"{name}(" for name in sorted(EXAMPLES))]
        self._offered = QStringListModel(self)
        self.completions = QCompleter(self._offered, self)
        self.completions.setWidget(self)
        self.completions.activated.connect(self._complete)
        self.textEdited.connect(self._offer)

    def mark(self, mistake: tuple[int, int] | None) -> None:
        self.mistake = mistake
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.mistake:
            return
        cursor, text = self.cursorRect().toRectF(), self.text()
        width = self.fontMetrics().horizontalAdvance
        origin = cursor.center().x() - width(text[: self.cursorPosition()])
        left, right = (origin + width(text[:place]) for place in self.mistake)
        with QPainter(self) as painter:
            painter.setPen(QPen(QColor(WRONG), 2))
            painter.drawLine(QLineF(left, cursor.bottom(), max(right, left + 6), cursor.bottom()))

    def _begun(self) -> str:
        before = self.text()[: self.cursorPosition()]
        found = _BEGUN.search(before)
        return found[0] if found and not before.count('"') % 2 else ""

    def _offer(self) -> None:
        begun = self._begun()
        typed = begun.lstrip("[").casefold()
        words = [word for word in self._words if begun[:1] != "[" or word.startswith("[")]
        fitting = [
            word for word in words if re.search(rf"(^|[\W_]){re.escape(typed)}", word.casefold())
        ]
        fitting.sort(key=lambda word: not word.lstrip("[").casefold().startswith(typed))
        popup = self.completions.popup()
        assert popup
        is_whole = f"[{begun.casefold()}]" in map(str.casefold, fitting[:1])
        if not (begun and fitting) or (is_whole and len(fitting) == 1):
            popup.hide()
            return
        self._offered.setStringList(fitting[:50])
        place = self.cursorRect()
        place.setWidth(260)
        self.completions.complete(place)
        popup.setCurrentIndex(self.completions.completionModel().index(0, 0))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """While names are offered, these keys are the completer's."""
        popup = self.completions.popup()
        if popup and popup.isVisible() and event.key() in _PICKING:
            event.ignore()
        else:
            super().keyPressEvent(event)

    def _complete(self, word: str) -> None:
        self.cursorBackward(True, len(self._begun()))
        self.insert(word)
