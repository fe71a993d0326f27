"""The model as SQL or as a spreadsheet formula."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QApplication, QLineEdit, QPlainTextEdit, QWidget

from kmeans_gui.core.story import on_new_rows
from kmeans_gui.files.write.sql import DIALECTS, statement_for
from kmeans_gui.results.result import Result
from kmeans_gui.session.jobs import Job, Jobs
from kmeans_gui.text.language import say, tr
from kmeans_gui.text.message import Message
from kmeans_gui.ui import preferences
from kmeans_gui.ui import widgets as w
from kmeans_gui.ui.dialogs.dialog import Dialog

SHOWN = 20_000  # letters; all of them are copied and saved


class ModelDialog(Dialog):
    saved = Signal(str)

    def __init__(self, parent: QWidget, jobs: Jobs, result: Result) -> None:
        super().__init__(parent, tr("The model as SQL or a formula"), asks=False)
        self._jobs = jobs
        self._result = result
        self.statement = ""
        self.dialect = w.combo(tr("For"))
        w.set_items(
            self.dialect,
            ((title, name) for name, title in DIALECTS.items()),
            preferences.get("dialect", "postgres"),
        )
        self.dialect.setMinimumContentsLength(14)
        self.table = w.named(
            QLineEdit(Path(result.table.source.name).stem.replace(".", "_")), tr("Table")
        )
        self.how = w.label(role="muted")
        self.text = w.named(QPlainTextEdit(readOnly=True, tabChangesFocus=True), tr("Preview"))
        self.dialect.activated.connect(self._write)
        self.table.textChanged.connect(self._write)
        self._exits = [
            self.add_button(tr("Copy"), lambda: QApplication.clipboard().setText(self.statement)),
            self.add_button(tr("Save…"), lambda: self.saved.emit(self.statement)),
        ]
        self.arrange(
            w.row(w.form(self.dialect), w.form(self.table), gap=14),
            self.how,
            self.text,
            size=(760, 520),
        )
        self._write()

    def _write(self) -> None:
        dialect = self.dialect.currentData()
        preferences.put("dialect", dialect)
        self.table.setEnabled(dialect != "excel")
        self._show("")
        work = partial(statement_for, self._result, self.table.text(), dialect)
        self._jobs.start(Job("statement", work, self._show, failed=self._refuse, owner=self))

    def _show(self, statement: str) -> None:
        self.statement = statement
        self.text.setPlainText(statement[:SHOWN] + (" …" if len(statement) > SHOWN else ""))
        for button in self._exits:
            button.setEnabled(bool(statement))
        if self.dialect.currentData() == "excel":
            how = tr(
                "Paste it into row 2 of a sheet with the same columns as the exported one, and "
                "fill down."
            )
        else:
            how = tr(
                "It gives every row of the table, with its cluster. The columns need the same "
                "names, with numbers and dates in their own types."
            )
        self.how.setText(" ".join([how, *map(say, on_new_rows(self._result.recipe.method))]))

    def _refuse(self, why: Message) -> None:
        self.how.setText(say(why))
