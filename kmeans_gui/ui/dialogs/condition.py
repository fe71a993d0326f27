"""A condition that rows must meet, with the count of those that do."""

import numpy as np
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QWidget

from kmeans_gui.session.jobs import Job, Jobs
from kmeans_gui.table.steps.conditions import meets
from kmeans_gui.table.steps.definitions import Condition
from kmeans_gui.table.table import Table
from kmeans_gui.text.language import say, tr
from kmeans_gui.text.message import Message
from kmeans_gui.ui import widgets as w
from kmeans_gui.ui.dialogs.dialog import Dialog


class ConditionDialog(Dialog):
    chosen = Signal(object)

    def __init__(self, parent: QWidget, jobs: Jobs, table: Table, first: int) -> None:
        """`first` is the column to begin with."""
        super().__init__(parent, tr("Filter rows"))
        self._jobs, self._table = jobs, table
        self.column = w.combo(tr("Column"), ((c.name, at) for at, c in enumerate(table.columns)))
        self.column.setCurrentIndex(first)
        comparisons = {
            "=": tr("is"),
            "!=": tr("is not"),
            "<": tr("is below"),
            "<=": tr("is at most"),
            ">": tr("is above"),
            ">=": tr("is at least"),
        }
        self.comparison = w.combo(tr("Comparison"), ((t, sign) for sign, t in comparisons.items()))
        self.value = w.combo(tr("Value"))
        self.value.setEditable(True)
        self.value.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        self.verdict = w.label(role="muted")
        self.column.activated.connect(self._offer_values)
        self.comparison.activated.connect(self._count)
        self.value.editTextChanged.connect(self._count)
        self.accepted.connect(lambda: self.chosen.emit(self.condition()))
        how = w.label(tr("Cluster only the rows where"))
        fields = w.row(self.column, self.comparison, self.value)
        self.arrange(how, fields, self.verdict, size=(560, 170))
        self._offer_values()

    def condition(self) -> Condition:
        value = self.value.currentText().strip()
        return Condition(self.column.currentText(), self.comparison.currentData(), value)

    def _offer_values(self) -> None:
        table = self._table
        position = self.column.currentData()
        is_worded = table.columns[position].treat in ("category", "ordered", None)
        words = table.word_counts(position) if is_worded and table.has_few_words(position) else {}
        self.value.clear()
        self.value.addItems(list(words))
        self.comparison.setCurrentIndex(self.comparison.findData("=" if is_worded else ">="))
        self._count()

    def _count(self) -> None:
        table = self._table
        condition = self.condition()
        self.allow(False)
        self._jobs.cancel("condition")
        if not condition.value and condition.comparison not in ("=", "!="):
            self.verdict.setText(tr("The others are kept in exports, with no cluster."))
            return

        def work() -> int:
            return int(np.count_nonzero(meets(table, condition)))

        job = Job("condition", work, self._show, failed=self._refuse, owner=self)
        self._jobs.start(job, at_once=len(table) < 20_000)

    def _show(self, count: int) -> None:
        self.allow(count > 0)
        text = tr("{n:,} of {all:,} rows meet this.", n=count, all=len(self._table))
        self.verdict.setText(
            " ".join([text, tr("The others are kept in exports, with no cluster.")])
        )

    def _refuse(self, why: Message) -> None:
        self.verdict.setText(say(why))
