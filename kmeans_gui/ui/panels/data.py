"""The table's columns, how they are scaled, and notes on what was assumed."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHeaderView, QSizePolicy, QTreeWidget, QTreeWidgetItem, QWidget

from kmeans_gui.report.methods import WORDS
from kmeans_gui.session.session import Session
from kmeans_gui.table import notes
from kmeans_gui.table.table import Column, Table
from kmeans_gui.text.language import say, tr
from kmeans_gui.ui import widgets as w
from kmeans_gui.ui.actions import Actions
from kmeans_gui.ui.file_commands import FileCommands

FEWEST_ROWS = 5
NOTES_SHOWN = 20
Check = Qt.CheckState


class DataPanel(QWidget):
    def __init__(self, session: Session, actions: Actions, files: FileCommands) -> None:
        super().__init__()
        self._document, self._files = session.document, files
        self._shown: object = None
        self._name, self._size = w.label(role="strong"), w.label(role="muted")
        self.columns = QTreeWidget(columnCount=2)
        self.columns.setHeaderHidden(True)
        self.columns.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.columns.setRootIsDecorated(False)
        self.columns.setAccessibleName(tr("Columns to cluster on"))
        self.columns.setUniformRowHeights(True)
        self.columns.header().setStretchLastSection(False)
        self.columns.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.columns.itemChanged.connect(self._tick, Qt.ConnectionType.QueuedConnection)
        self.scale, self.missing = w.combo(tr("Scale")), w.combo(tr("Gaps"))
        self.scale.activated.connect(lambda: self._document.edit(scale=self.scale.currentData()))
        self.missing.activated.connect(
            lambda: self._document.edit(missing=self.missing.currentData())
        )
        self.cautions, self.notes = w.Notes(), w.Notes()
        ticks = w.row(
            w.label(tr("Cluster on"), "heading", False),
            w.STRETCH,
            w.button((tr("All"), partial(self._tick_all, True)), "link"),
            w.button((tr("None"), partial(self._tick_all, False)), "link"),
        )
        body = w.column(
            w.column(self._name, w.row(self._size, w.button(actions["options"], "link")), gap=0),
            self.cautions,
            w.column(ticks, self.columns, gap=2),
            w.form(self.scale, self.missing),
            self.notes,
            w.STRETCH,
            margin=12,
            gap=8,
        )
        body.setStretch(2, 100)
        self.setLayout(w.column(w.scrolled(body)))
        self._document.opened.connect(self._list_columns)
        self._document.changed.connect(self._refresh)

    def _list_columns(self) -> None:
        table = self._document.project().table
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
        if set(ticked) != set(self._document.recipe.columns):
            self._document.edit(columns=tuple(ticked))

    def _tick_all(self, ticked: bool) -> None:
        columns = enumerate(self._document.project().table.columns)
        usable = (i for i, c in columns if ticked and c.values is not None and not c.identifier)
        self._document.edit(columns=tuple(usable))

    def _refresh(self) -> None:
        document = self._document
        table, recipe = document.table, document.recipe
        key = table, recipe.data_key, document.features
        if table is None or key == self._shown:
            return
        self._shown, ticked = key, set(recipe.columns)
        with QSignalBlocker(self.columns):
            for position, item in enumerate(self._items()):
                item.setCheckState(0, Check.Checked if position in ticked else Check.Unchecked)
        self.columns.viewport().update()
        for name, box in (("scale", self.scale), ("missing", self.missing)):
            w.set_items(box, [(say(t), v) for v, t in WORDS[name].items()], getattr(recipe, name))
        if document.features or document.problem:
            said = self._notes(table)
            self.cautions.show_notes([note for note in said if note[1] == "caution"])
            self.notes.show_notes([note for note in said if note[1] != "caution"])

    def _notes(self, table: Table) -> list[w.Note]:
        document, used = self._document, self._document.recipe.columns
        said: list[w.Note] = []
        if document.problem:  # below the list, so that the ticks stay under the pointer
            said.append((say(document.problem), "news", []))
        for code, note in notes.suspected_codes(table, used).items():
            link = tr("Treat {code:g} as missing", code=code), partial(self._add_code, code)
            said.append((say(note), "caution", [link]))
        if features := document.features:
            skipping = document.recipe.missing == "skip"
            columns, blame = notes.blamed(table, used) if skipping else ([], [])
            links: list[w.Link] = [(tr("Untick those columns"), self._untick_blamed)] * bool(
                columns
            )
            costly = skipping and features.gappy_rows > notes.MANY_SKIPPED * len(table)
            links += [(tr("Fill the gaps"), partial(document.edit, missing="mean"))] * costly
            if text := " ".join(map(say, [*features.gap_notes(), *blame])):
                said.append((text, "caution" if costly else "muted", links))
            said.append((say(features.scale_note()), "muted", []))
        return said + [(say(note), "muted", []) for note in table.notes[:NOTES_SHOWN]]

    def _untick_blamed(self) -> None:
        used = self._document.recipe.columns
        blamed, _ = notes.blamed(self._document.project().table, used)
        self._document.edit(columns=tuple(position for position in used if position not in blamed))

    def _add_code(self, code: float) -> None:
        options = self._document.project().table.options
        self._files.reopen(replace(options, missing=(*options.missing, f"{code:.15g}")))
