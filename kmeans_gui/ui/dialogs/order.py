"""Puts the answers of a block of questions in order."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QListWidget, QWidget

from kmeans_gui.text.language import tr
from kmeans_gui.ui.dialogs.dialog import Dialog
from kmeans_gui.ui.widgets import label, named


class OrderDialog(Dialog):
    chosen = Signal(object)

    def __init__(self, parent: QWidget, words: Sequence[str], columns: list[str]) -> None:
        super().__init__(parent, tr("Order the words"))
        self.words = named(QListWidget(), tr("Order the words"))
        self.words.addItems(words)
        self.words.setSpacing(2)
        self.words.setCurrentRow(0)
        self.words.setDragDropMode(QListWidget.DragDropMode.InternalMove)
        self.add_button(tr("Move up"), partial(self.move_word, -1))
        self.add_button(tr("Move down"), partial(self.move_word, 1))
        how = tr("Drag the words into order, with the lowest at the top. They count as 1, 2, 3, …")
        where = tr(
            "This holds for {n:,} {n:column/columns}: {names}.", n=len(columns), names=columns
        )
        self.arrange(label(how), self.words, label(where, "muted"), size=(440, 380))
        self.accepted.connect(self._choose)

    def move_word(self, by: int) -> None:
        row = self.words.currentRow()
        if 0 <= row + by < self.words.count():
            self.words.insertItem(row + by, self.words.takeItem(row))
            self.words.setCurrentRow(row + by)

    def _choose(self) -> None:
        self.chosen.emit(tuple(self.words.item(row).text() for row in range(self.words.count())))
