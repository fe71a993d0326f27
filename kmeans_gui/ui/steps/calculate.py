"""A new column from a formula."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QLineEdit, QMenu, QWidget

from kmeans_gui.session.jobs import Jobs
from kmeans_gui.table.formulas.functions import EXAMPLES
from kmeans_gui.table.formulas.parsing import FormulaProblem
from kmeans_gui.table.steps.calculate import Calculate
from kmeans_gui.table.steps.date_parts import date_parts, in_brackets
from kmeans_gui.table.steps.step import TableStep
from kmeans_gui.table.table import Table, unique_names
from kmeans_gui.text.language import say, tr
from kmeans_gui.text.message import Problem
from kmeans_gui.ui import widgets as w
from kmeans_gui.ui.steps.dialog import StepDialog
from kmeans_gui.ui.steps.formula_edit import FormulaEdit

LISTED = 60  # columns in the menu; any other is found by typing


class CalculateDialog(StepDialog):
    def __init__(self, parent: QWidget, jobs: Jobs, table: Table, old: Calculate | None) -> None:
        super().__init__(parent, tr("Calculate a column"), jobs, table)
        names = [column.name for column in table.columns]
        unnamed = unique_names([*names, tr("New column")])[-1]
        self.name = w.named(QLineEdit(placeholderText=unnamed), tr("Name"))
        self.formula = FormulaEdit(names)
        if old:
            self._fill(old)
        for field in (self.name, self.formula):
            field.textChanged.connect(self.preview)

        columns, functions, parts = QMenu(self), QMenu(self), QMenu(self)
        for name in names[:LISTED]:
            columns.addAction(w.menu_text(name[:80]), partial(self._insert, in_brackets(name)))
        for name, example in sorted(EXAMPLES.items()):
            functions.addAction(f"{name}({example})", partial(self._insert, f"{name}("))
        for title, step in date_parts(table):
            parts.addAction(w.menu_text(say(title)), partial(self._fill, step))
        menus = {tr("Column"): columns, tr("Function"): functions, tr("Part of a date"): parts}
        self.helpers = [
            w.menu_button(text, own, "quiet") for text, own in menus.items() if own.actions()
        ]
        fields = w.form(self.name, self.formula)
        fields.addRow("", w.row(*self.helpers, w.STRETCH))
        self.lay_out(fields)

    def steps(self) -> Sequence[TableStep]:
        name = " ".join(self.name.text().split()) or self.name.placeholderText()
        return [Calculate(name, self.formula.text())] if self.formula.text().strip() else []

    def front(self, made: Table) -> range:
        return range(len(self.table.columns), len(made.columns))

    def summary(self, made: Table) -> str:
        gaps = made.columns[-1].gaps
        return tr("{n:,} {n:row/rows} would have a gap.", n=gaps) if gaps else ""

    def say(self, text: str, role: str = "muted") -> None:
        super().say(text, role)
        self.formula.mark(None)

    def show_problem(self, problem: Problem) -> None:
        if isinstance(problem, FormulaProblem):
            self.say(say(problem.why), "wrong")
            self.formula.mark((problem.start, problem.end))
        else:
            super().show_problem(problem)

    def _insert(self, text: str) -> None:
        self.formula.setFocus()
        self.formula.insert(text)

    def _fill(self, step: Calculate) -> None:
        self.name.setText(step.name)
        self.formula.setText(step.formula)
