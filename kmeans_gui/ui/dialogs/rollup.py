"""Rolls the table up to one row for each customer, or whatever else its rows share."""

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem, QWidget

from kmeans_gui.table.steps.definitions import Rollup
from kmeans_gui.table.steps.rollup import column_names, repeated_ids, suggest
from kmeans_gui.table.table import Column, Table
from kmeans_gui.text.language import tr
from kmeans_gui.ui import widgets as w
from kmeans_gui.ui.dialogs.dialog import Dialog

PARTS = ("sums", "means", "distincts", "sinces")
Check = Qt.CheckState


class RollupDialog(Dialog):
    chosen = Signal(object)

    def __init__(self, parent: QWidget, table: Table) -> None:
        super().__init__(parent, tr("One row per…"))
        self._table = table
        names = [column.name for column in table.columns]
        self.per = w.combo(tr("One row for each"), ((name, at) for at, name in enumerate(names)))
        self.per.setCurrentIndex(next(iter(repeated_ids(table)), 0))
        self.per.activated.connect(self._suggest)
        self.ticks = w.named(QTableWidget(len(names), len(PARTS)), tr("Columns"))
        self.ticks.setShowGrid(False)
        self.ticks.setTabKeyNavigation(False)
        self.ticks.setHorizontalHeaderLabels(
            [tr("Sum"), tr("Mean"), tr("Count different"), tr("Days since")]
        )
        self.ticks.setVerticalHeaderLabels([name[:40] for name in names])
        self.ticks.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.ticks.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        self.ticks.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 7)
        self.outcome = w.label(role="muted")
        self.ticks.itemChanged.connect(self._describe)
        self.accepted.connect(lambda: self.chosen.emit(self.rollup()))
        self.arrange(w.form(self.per), self.ticks, self.outcome, size=(680, 620))
        self._suggest()

    def rollup(self) -> Rollup:
        def ticked(place: int) -> tuple[str, ...]:
            cells = (
                (c.name, self.ticks.item(at, place)) for at, c in enumerate(self._table.columns)
            )
            return tuple(
                name for name, item in cells if item and item.checkState() == Check.Checked
            )

        return Rollup(self.per.currentText(), ticked(0), ticked(1), ticked(2), ticked(3))

    def _suggest(self) -> None:
        per = self.per.currentData()
        suggested = suggest(self._table, per)
        with QSignalBlocker(self.ticks):
            for position, column in enumerate(self._table.columns):
                for place, part in enumerate(PARTS):
                    item = QTableWidgetItem()
                    item.setFlags(Qt.ItemFlag.NoItemFlags)
                    if position != per and _suits(column, part):
                        item.setFlags(Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsUserCheckable)
                        is_ticked = column.name in getattr(suggested, part)
                        item.setCheckState(Check.Checked if is_ticked else Check.Unchecked)
                    self.ticks.setItem(position, place, item)
        self._describe()

    def _describe(self) -> None:
        text = tr(
            "The new table has {names:all}. Undo brings back this one.",
            names=column_names(self.rollup()),
        )
        self.outcome.setText(text[:600])


def _suits(column: Column, part: str) -> bool:
    if part == "sinces":
        return column.treat == "days"
    if part == "means" and column.answers:
        return True
    return part == "distincts" or (column.values is not None and not column.identifier)
