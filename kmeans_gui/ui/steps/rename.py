"""The new names that one step has given."""

from collections.abc import Sequence

from PySide6.QtWidgets import QLineEdit, QWidget

from kmeans_gui.session.jobs import Jobs
from kmeans_gui.table.steps.rename import Rename
from kmeans_gui.table.steps.step import TableStep
from kmeans_gui.table.table import Table
from kmeans_gui.text.language import tr
from kmeans_gui.ui import widgets as w
from kmeans_gui.ui.steps.dialog import StepDialog


class RenameDialog(StepDialog):
    def __init__(self, parent: QWidget, jobs: Jobs, table: Table, step: Rename) -> None:
        super().__init__(parent, tr("Rename"), jobs, table)
        self.names = [(old, w.named(QLineEdit(new), old[:60])) for old, new in step.pairs]
        for old, field in self.names:
            field.setPlaceholderText(old)
            field.textChanged.connect(self.preview)
        area = w.FittedArea(w.form(*(field for _, field in self.names)))
        area.setMaximumHeight(190)
        self.lay_out(area)

    def steps(self) -> Sequence[TableStep]:
        pairs = tuple(
            (old, field.text().strip()) for old, field in self.names if field.text().strip()
        )
        return [Rename(pairs)] if pairs else []

    def summary(self, made: Table) -> str:
        return ""
