"""The table's columns, how they are prepared, and notes on what was assumed."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHeaderView, QSizePolicy, QTreeWidget, QTreeWidgetItem

from kmeans_gui.core.options import options_of
from kmeans_gui.session.session import Session
from kmeans_gui.table import notes
from kmeans_gui.table.features import Features
from kmeans_gui.table.recipe import Preparation
from kmeans_gui.table.table import Column, Table
from kmeans_gui.text.language import say, tr
from kmeans_gui.ui import widgets as w
from kmeans_gui.ui.actions import Actions
from kmeans_gui.ui.fields import make_field, refresh_field
from kmeans_gui.ui.panels.panel import Panel

FEWEST_ROWS = 3
NOTES_SHOWN = 20
Check = Qt.CheckState


class DataPanel(Panel):
    def __init__(self, session: Session, actions: Actions) -> None:
        super().__init__(session)
        self.setProperty("role", "ruled")
        self._listed: Table | None = None
        self._name, self._size = w.label(role="strong"), w.label(role="muted")
        self.columns = QTreeWidget(columnCount=2)
        self.columns.setHeaderHidden(True)
        self.columns.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.columns.setRootIsDecorated(False)
        self.columns.setAccessibleName(tr("Columns to cluster on"))
        self.columns.setUniformRowHeights(True)
        self.columns.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.columns.header().setStretchLastSection(False)
        self.columns.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.columns.itemChanged.connect(self._tick, Qt.ConnectionType.QueuedConnection)
        self.fields = {name: make_field(name, self.document) for name in options_of(Preparation)}
        # Below the list and scrolling by themselves, so that the ticks stay under the pointer.
        self.notes = w.Notes()
        notes_area = w.scrolled(w.column(self.notes, w.STRETCH))
        notes_area.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        notes_area.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        ticks = w.row(
            w.label(tr("Cluster on"), "heading", False),
            w.STRETCH,
            w.button((tr("All"), partial(self._tick_all, True)), "link"),
            w.button((tr("None"), partial(self._tick_all, False)), "link"),
        )
        body = w.column(
            w.column(self._name, w.row(self._size, w.button(actions["options"], "link")), gap=0),
            w.column(ticks, self.columns, gap=2),
            w.form(*self.fields.values()),
            notes_area,
            margin=12,
            gap=8,
        )
        body.setStretch(1, 5)
        body.setStretch(3, 2)
        self.setLayout(body)

    def subject(self) -> object:
        preparer = self.session.preparer
        return self.document.table, self.document.recipe.data, preparer.features, preparer.problem

    def redraw(self) -> None:
        table, preparer = self.document.state.table, self.session.preparer
        if table is not self._listed:
            self._list_columns(table)
        ticked = set(self.document.recipe.data.columns)
        with QSignalBlocker(self.columns):
            for position, item in enumerate(self._items()):
                item.setCheckState(0, Check.Checked if position in ticked else Check.Unchecked)
        self.columns.viewport().update()
        for field in self.fields.values():
            refresh_field(field, self.document)
        if preparer.features or preparer.problem:
            self.notes.show_notes(sorted(self._notes(table), key=lambda note: note[1] == "muted"))

    def _list_columns(self, table: Table) -> None:
        self._listed = table
        self._name.setText(table.source.name)
        self._size.setText(tr("{n:,} {n:row/rows}", n=len(table)))
        items = [self._item(column) for column in table.columns]
        self.columns.clear()
        self.columns.addTopLevelItems(items)
        for item in items:
            item.setFirstColumnSpanned(not item.text(1))
        widest = max(map(self.fontMetrics().horizontalAdvance, {item.text(1) for item in items}))
        self.columns.setColumnWidth(1, widest + 8)
        line = self.columns.sizeHintForRow(0)
        self.columns.setMinimumHeight(min(len(items), FEWEST_ROWS) * line + 4)
        self.columns.setMaximumHeight(len(items) * line + 4)

    @staticmethod
    def _item(column: Column) -> QTreeWidgetItem:
        remark = say(column.reason) if column.reason else ""
        if column.gaps and not remark:
            remark = tr("{n:,} {n:gap/gaps}", n=column.gaps)
        item = QTreeWidgetItem([column.name, remark])
        item.setToolTip(0, w.tip(column.name))
        item.setForeground(1, QColor("#7d8796"))
        item.setTextAlignment(1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        item.setCheckState(0, Check.Unchecked)
        item.setDisabled(column.values is None)
        return item

    def _items(self) -> list[QTreeWidgetItem]:
        return self.columns.findItems("", Qt.MatchFlag.MatchContains)

    def _tick(self) -> None:
        ticked = [i for i, item in enumerate(self._items()) if item.checkState(0) == Check.Checked]
        if set(ticked) != set(self.document.recipe.data.columns):
            self.document.edit(columns=tuple(ticked))

    def _tick_all(self, ticked: bool) -> None:
        columns = enumerate(self.document.state.table.columns)
        usable = (i for i, c in columns if ticked and c.values is not None and not c.identifier)
        self.document.edit(columns=tuple(usable))

    def _notes(self, table: Table) -> list[w.Note]:
        preparer, used = self.session.preparer, self.document.recipe.data.columns
        said: list[w.Note] = []
        if preparer.problem:
            said.append((say(preparer.problem), "news", []))
        for code, note in notes.suspected_codes(table, used).items():
            link = tr("Treat {code:g} as missing", code=code), partial(self._add_code, code)
            said.append((say(note), "caution", [link]))
        if features := preparer.features:
            said += self._gap_notes(features)
            said.append((say(features.encoder.scale_note()), "muted", []))
        return said + [(say(note), "muted", []) for note in table.notes[:NOTES_SHOWN]]

    def _gap_notes(self, features: Features) -> list[w.Note]:
        table, rows = features.table, features.rows
        if rows.skipped <= notes.MANY_SKIPPED * len(table):
            return [(say(note), "muted", []) for note in rows.notes()]
        columns, blame = notes.blamed(table, features.encoder.positions)
        links: list[w.Link] = [(tr("Fill the gaps"), partial(self.document.edit, missing="mean"))]
        if columns:
            links.insert(0, (tr("Untick those columns"), self._untick_blamed))
        return [(" ".join(map(say, [*rows.notes(), *blame])), "caution", links)]

    def _untick_blamed(self) -> None:
        used = self.document.recipe.data.columns
        blamed, _ = notes.blamed(self.document.state.table, used)
        self.document.edit(columns=tuple(position for position in used if position not in blamed))

    def _add_code(self, code: float) -> None:
        options = self.document.state.table.options
        self.session.storage.reopen(replace(options, missing=(*options.missing, f"{code:.15g}")))
