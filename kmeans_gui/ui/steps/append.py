"""Other files under this one. A column with a name of its own can be matched."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from kmeans_gui.session.jobs import Jobs
from kmeans_gui.table.steps.append import Append
from kmeans_gui.table.steps.step import TableStep
from kmeans_gui.table.table import Table
from kmeans_gui.text.language import prose, tr
from kmeans_gui.text.message import Message
from kmeans_gui.ui import widgets as w
from kmeans_gui.ui.steps.dialog import StepDialog

LISTED = 40  # columns that do not match


class AppendDialog(StepDialog):
    tries_first_rows = False

    def __init__(self, parent: QWidget, jobs: Jobs, table: Table, step: Append) -> None:
        super().__init__(parent, tr("Append files"), jobs, table)
        self._tables = step.tables
        theirs = (column.name for other in step.tables for column in other.columns)
        strangers = list(dict.fromkeys(name for name in theirs if not table.has(name)))[:LISTED]
        lacking = [
            c.name for c in table.columns if not all(other.has(c.name) for other in step.tables)
        ]
        chosen = {other: own for own, other in step.matches}
        self.matches = {name: w.combo(name[:60]) for name in strangers if lacking}
        for name, box in self.matches.items():
            items = [(tr("A column of its own"), ""), *((own, own) for own in lacking)]
            w.set_items(box, items, chosen.get(name))
            box.activated.connect(self.preview)
        files = tr("Under {file}: {names}", file=table.source.name, names=step.names)
        parts: list[QWidget] = [w.label(files, "strong")]
        if self.matches:
            parts.append(
                w.label(
                    tr(
                        "These names are not in {file}. Which column is each?",
                        file=table.source.name,
                    )
                )
            )
            parts.append(area := w.FittedArea(w.form(*self.matches.values())))
            area.setMaximumHeight(190)
        self.lay_out(*parts)

    def steps(self) -> Sequence[TableStep]:
        pairs = ((box.currentData(), name) for name, box in self.matches.items())
        return [Append(self._tables, tuple(pair for pair in pairs if pair[0]))]

    def summary(self, made: Table) -> str:
        lacks = [note for note in made.notes if note.code == "columns_lacking"]
        return prose([Message("{n:,} rows in all.", n=len(made)), *lacks[:3]])
