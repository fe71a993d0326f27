"""Where a file's encoding is in doubt: its words as they were read, beside the other readings."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QFrame

from kmeans_gui.session.session import Session
from kmeans_gui.text.language import tr
from kmeans_gui.ui import widgets as w
from kmeans_gui.ui.icons import icon

LETTERS = 22


class ReadingsOffer(QFrame):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.document = session.document
        self.setProperty("role", "offer")
        self.text = w.label()
        self._row = w.row()
        self._choices = w.frame(self._row)
        close = w.button((tr("Dismiss"), self.hide), icon_only=True)
        close.setIcon(icon("close"))
        layout = w.row(w.column(self.text, w.row(self._choices, w.STRETCH), gap=4), close)
        layout.setContentsMargins(12, 5, 6, 7)
        self.setLayout(layout)
        self.document.table_changed.connect(self.refresh)

    def refresh(self) -> None:
        table = self.document.table
        readings = table.grid.readings if table and not table.options.encoding else ()
        self.setVisible(len(readings) > 1)
        w.empty(self._choices)
        if len(readings) > 1:
            (_, words), *others = readings
            self.text.setText(
                tr(
                    "The file's words are read as “{words}”. If that is garbled, choose:",
                    words=words,
                )
            )
            for encoding, words in others:
                button = w.button((words[:LETTERS], partial(self._choose, encoding)), "framed")
                button.setToolTip(w.tip(f"{words} ({encoding})"))
                self._row.addWidget(button)
            w.join_tab_order(self._choices)

    def _choose(self, encoding: str) -> None:
        self.session.storage.reopen(replace(self.document.state.table.options, encoding=encoding))
