"""One row for each customer, or whatever else the rows share."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QComboBox, QHeaderView, QTableWidget, QTableWidgetItem, QWidget

from kmeans_gui.session.jobs import Jobs
from kmeans_gui.table.steps.date_parts import date_parts
from kmeans_gui.table.steps.group import PARTS, Group
from kmeans_gui.table.steps.step import TableStep
from kmeans_gui.table.steps.suggestions import likely_key, suggest
from kmeans_gui.table.table import Column, Table
from kmeans_gui.text.language import say, tr
from kmeans_gui.ui import widgets as w
from kmeans_gui.ui.steps.dialog import StepDialog

Check = Qt.CheckState
FIELDS = list(PARTS)
SPREAD = FIELDS.index("sums"), FIELDS.index("means")  # of which only one can go across the top
MOST_COLUMNS, SHOWN_COLUMNS = 500, 8


class GroupDialog(StepDialog):
    def __init__(self, parent: QWidget, jobs: Jobs, table: Table, old: Group | None) -> None:
        super().__init__(parent, tr("Group rows"), jobs, table)
        self._parts = {step.name: (say(title), step) for title, step in date_parts(table)}
        self._columns = table.columns[:MOST_COLUMNS]
        choices = [(column.name, column.name) for column in self._columns]
        choices += [(title, name) for name, (title, _) in self._parts.items()]
        self.per = w.combo(tr("Group rows by"), choices)
        self.second = w.combo(tr("and by"), [(tr("Nothing else"), ""), *choices])
        self.across = w.combo(tr("Across the top"), [(tr("Nothing"), ""), *choices])
        self._more_keys = old.per[2:] if old else ()
        self._make_ticks()
        if old is None:
            key = likely_key(table)
            name = next(iter(self._parts), "") if key is None else table.columns[key].name
            _choose(self.per, name)
            self._suggest()
        else:
            names = old.per[0], next(iter(old.per[1:]), ""), old.across or ""
            for box, name in zip((self.per, self.second, self.across), names, strict=True):
                _choose(box, name)
            self._show_ticks(old)
        self.per.activated.connect(self._suggest)
        self.across.activated.connect(lambda: self._spread_one(None))
        self.ticks.itemChanged.connect(self._spread_one)
        for box in (self.per, self.second, self.across):
            box.activated.connect(self.preview)
        self.ticks.itemChanged.connect(self.preview)
        boxes = w.row(*map(w.form, (self.per, self.second, self.across)), gap=18)
        self.lay_out(boxes, self.ticks, size=(900, 640))

    def steps(self) -> Sequence[TableStep]:
        ticked: dict[str, Any] = {
            field: tuple(self._columns[item.row()].name for item in self._ticked(place))
            for place, field in enumerate(FIELDS)
        }
        group = Group(self._keys, **ticked, across=self.across.currentData() or None)
        needed = dict.fromkeys(name for name in (*group.per, group.across) if name in self._parts)
        return [*(self._parts[name][1] for name in needed if name), group]

    @property
    def _keys(self) -> tuple[str, ...]:
        names = self.per.currentData(), self.second.currentData(), *self._more_keys
        return tuple(dict.fromkeys(filter(None, names)))

    def _make_ticks(self) -> None:
        self.ticks = w.named(QTableWidget(len(self._columns), len(FIELDS)), tr("Columns"))
        self.ticks.setShowGrid(False)
        self.ticks.setTabKeyNavigation(False)
        titles = tr("Sum"), tr("Mean"), tr("Count different"), tr("Days since"), tr("Commonest")
        self.ticks.setHorizontalHeaderLabels(titles)
        self.ticks.setVerticalHeaderLabels([column.name[:40] for column in self._columns])
        top, side = self.ticks.horizontalHeader(), self.ticks.verticalHeader()
        top.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        top.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        side.setDefaultSectionSize(line := self.fontMetrics().height() + 9)
        self.ticks.setFixedHeight(
            top.sizeHint().height() + line * min(len(self._columns), SHOWN_COLUMNS) + 6
        )

    def _ticked(self, place: int) -> list[QTableWidgetItem]:
        items = (self.ticks.item(row, place) for row in range(len(self._columns)))
        return [item for item in items if item and item.checkState() == Check.Checked]

    def _suggest(self) -> None:
        self._show_ticks(suggest(self.table, self._keys))
        self._spread_one(None)

    def _show_ticks(self, group: Group) -> None:
        """With the columns that have one first."""
        side = self.ticks.verticalHeader()
        with QSignalBlocker(self.ticks):
            for row, column in enumerate(self._columns):
                for place, field in enumerate(FIELDS):
                    item = QTableWidgetItem()
                    item.setFlags(Qt.ItemFlag.NoItemFlags)
                    if column.name not in group.per and _suits(column, field):
                        item.setFlags(Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsUserCheckable)
                        is_ticked = column.name in getattr(group, field)
                        item.setCheckState(Check.Checked if is_ticked else Check.Unchecked)
                    self.ticks.setItem(row, place, item)
        used = {name for field in FIELDS for name in getattr(group, field)}
        order = sorted(
            enumerate(self._columns),
            key=lambda pair: (pair[1].name not in used, pair[1].treat != "number"),
        )
        for place, (row, _) in enumerate(order):
            side.moveSection(side.visualIndex(row), place)

    def _spread_one(self, changed: QTableWidgetItem | None) -> None:
        """Across the top, the last sum or mean that was ticked takes the place of any other."""
        ticked = [item for place in SPREAD for item in self._ticked(place)]
        if self.across.currentData() and len(ticked) > 1:
            kept = changed if any(item is changed for item in ticked) else ticked[0]
            with QSignalBlocker(self.ticks):
                for item in (item for item in ticked if item is not kept):
                    item.setCheckState(Check.Unchecked)
            self.ticks.viewport().update()


def _choose(box: QComboBox, name: str) -> None:
    box.setCurrentIndex(max(box.findData(name), 0))


def _suits(column: Column, field: str) -> bool:
    if field == "sinces":
        return column.treat == "days"
    if field in ("sums", "means"):
        is_number = column.values is not None and not column.identifier and column.treat != "days"
        return is_number or (field == "means" and bool(column.answers))
    return field == "distincts" or column.treat not in ("number", "days")
