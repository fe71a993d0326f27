"""A condition that rows must meet."""

from collections.abc import Sequence

from PySide6.QtWidgets import QComboBox, QWidget

from kmeans_gui.session.jobs import Jobs
from kmeans_gui.table.conditions import Condition
from kmeans_gui.table.steps.filter import Filter
from kmeans_gui.table.steps.step import TableStep
from kmeans_gui.table.table import Table
from kmeans_gui.text.language import tr
from kmeans_gui.ui import widgets as w
from kmeans_gui.ui.steps.dialog import StepDialog


class FilterDialog(StepDialog):
    def __init__(self, parent: QWidget, jobs: Jobs, table: Table, old: Filter | int) -> None:
        """`old` is the step to edit, or the column to begin with."""
        super().__init__(parent, tr("Filter rows"), jobs, table)
        self.column = w.combo(tr("Column"), ((c.name, at) for at, c in enumerate(table.columns)))
        self.column.setCurrentIndex(old if isinstance(old, int) else table.find(old.condition.name))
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
        self._offer_values()
        if isinstance(old, Filter):
            self.comparison.setCurrentIndex(self.comparison.findData(old.condition.comparison))
            self.value.setEditText(old.condition.value)
        self.column.activated.connect(self._offer_values)
        for signal in (
            self.column.activated,
            self.comparison.activated,
            self.value.editTextChanged,
        ):
            signal.connect(self.preview)
        how = w.label(tr("Keep only the rows where"))
        others = w.label(tr("The others are kept in exports, with no cluster."), "caption")
        self.lay_out(how, w.row(self.column, self.comparison, self.value), others)

    def steps(self) -> Sequence[TableStep]:
        value, comparison = self.value.currentText().strip(), self.comparison.currentData()
        if not value and comparison not in ("=", "!="):
            return []
        return [Filter(Condition(self.column.currentText(), comparison, value))]

    def _offer_values(self) -> None:
        table, position = self.table, self.column.currentData()
        is_worded = table.columns[position].treat in ("category", "ordered", None)
        words = table.word_counts(position) if is_worded and table.has_few_words(position) else {}
        self.value.clear()
        self.value.addItems(list(words))
        self.comparison.setCurrentIndex(self.comparison.findData("=" if is_worded else ">="))
