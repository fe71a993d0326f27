"""Shows how new rows would be labeled, and lets the user put that right."""

from functools import partial

import polars as pl
from PySide6.QtWidgets import QGridLayout, QHeaderView, QWidget

from kmeans_gui.files.read.new_rows import read_like
from kmeans_gui.findings.comparison import movers
from kmeans_gui.findings.sheets import Sheet
from kmeans_gui.results.new_rows import Match
from kmeans_gui.results.result import Result
from kmeans_gui.session.jobs import Jobs
from kmeans_gui.session.labeling import Labeling
from kmeans_gui.table.steps.append import appended_to
from kmeans_gui.table.table import Options, Source, Table
from kmeans_gui.text.language import prose, say, tr
from kmeans_gui.ui import widgets as w
from kmeans_gui.ui.cluster_cells import NAME, SHARE, sizes_sheet, sizes_style, with_symbols
from kmeans_gui.ui.dialogs.dialog import Dialog, StandardButton
from kmeans_gui.ui.dialogs.import_options import ImportDialog, describe_reading
from kmeans_gui.ui.number_edit import NumberEdit
from kmeans_gui.ui.sheet_model import Roles
from kmeans_gui.ui.sheet_view import Copy, SheetView

LISTED = 30  # columns; those that need attention come first
TELLING = "not_fitted_across", "rows_repeated"  # notes that come before the others


class MatchEditor:
    """The controls for one fitted column."""

    def __init__(self, labeling: Labeling, table: Table, name: str) -> None:
        self._labeling, self._name = labeling, name
        coders = labeling.fitted.encoder.coders
        self._is_numeric = any(coder.name == name and not coder.is_worded for coder in coders)
        columns = [(column.name, position) for position, column in enumerate(table.columns)]
        self._items = [(tr("Choose a column"), None), *columns]
        self.title = w.label(name)
        self.notes = w.Notes(is_wide=True)
        self.column = w.combo(tr("In the new file"))
        self.column.activated.connect(lambda: self._choose())
        self.factor = NumberEdit(tr("Multiply by"), 0.0, placeholder="1")
        self.factor.setMaximumWidth(110)
        self.factor.entered.connect(lambda factor: labeling.multiply(name, factor or 1.0))

    def show(self, match: Match) -> None:
        w.set_items(self.column, self._items, match.position)
        self.factor.set_value(None if match.factor == 1 else match.factor)
        self.factor.setEnabled(match.position is not None)
        self.factor.setVisible(self._is_numeric)
        if match.objection is None or match.is_short:  # which is said once, for all
            self.notes.show_notes([])
        elif match.position is None:
            text = tr("{why} If it was renamed, choose it here.", why=match.objection)
            self.notes.show_notes([(text, "caution", [])])
        else:
            accept = (
                tr("Use it as it is"),
                partial(self._labeling.multiply, self._name, match.factor),
            )
            self.notes.show_notes([(say(match.objection), "caution", [accept])])

    def _choose(self) -> None:
        if self.column.currentData() is not None:
            self._labeling.match(self._name, self.column.currentText())


class NewRowsDialog(Dialog):
    """It can be accepted once `labeling.attempt` has labeled rows."""

    def __init__(
        self, parent: QWidget, jobs: Jobs, fitted: Result, source: Source, copy: Copy
    ) -> None:
        super().__init__(parent, tr("Label new rows"))
        self._jobs, self._copy = jobs, copy
        self.labeling = Labeling(jobs, fitted, source)
        self.labeling.setParent(self)
        self.editors: dict[str, MatchEditor] = {}
        self._edited: Table | None = None
        self.reading = w.label(role="muted")
        self._notes = w.Notes()
        self._grid = QGridLayout()
        self._grid.setContentsMargins(0, 0, 6, 0)
        self._grid.setColumnStretch(0, 1)
        self._grid.setColumnStretch(1, 1)
        self.sizes = SheetView(tr("Clusters"), copy, fitted=True)
        for column in (SHARE, 2 * SHARE):
            self.sizes.show_bars(column)
        options = w.button((tr("Import options…"), self._change_options), "link")
        title = w.row(w.label(source.name, "strong"), options)
        title.setStretch(0, 1)
        self._matches = w.frame(self._grid)
        columns = w.ScrollArea(w.column(self._matches, w.STRETCH))
        columns.setMinimumHeight(90)
        self.moved, self.moves = w.label(role="strong"), SheetView(tr("Moves"), copy, fitted=True)
        self._moves = w.frame(w.column(self.moved, self.moves))
        self.arrange(
            w.column(title, self.reading, gap=0),
            self._notes,
            columns,
            self.sizes,
            self._moves,
            size=(760, 660),
        )
        self.buttons.button(StandardButton.Ok).setText(tr("Export…"))
        self.labeling.changed.connect(self._refresh)
        self.finished.connect(self.labeling.cancel)
        self.labeling.read(Options())

    def _change_options(self) -> None:
        labeling = self.labeling
        read = partial(read_like, labeling.fitted, labeling.source)
        table = labeling.attempt.table and labeling.attempt.table.stages[0]
        dialog = ImportDialog(self, self._jobs, labeling.source, table, read, self._copy)
        dialog.chosen.connect(labeling.read)
        dialog.open()

    def _refresh(self) -> None:
        attempt, table = self.labeling.attempt, self.labeling.attempt.table
        self.allow(attempt.labeled is not None)
        if table:
            self.reading.setText(describe_reading([table.stages[0], *appended_to(table)][-1]))
        else:
            waiting = tr("Reading {file}…", file=self.labeling.source.name)
            self.reading.setText("" if attempt.problem else waiting)
        remarks = [*(attempt.labeled.rows.notes() if attempt.labeled else ())]
        notes = sorted(table.notes if table else (), key=lambda note: note.code not in TELLING)
        remarks += notes[:3]
        said: list[w.Notice] = [(say(note), "muted", ()) for note in remarks]
        if attempt.problem:
            said.insert(0, (say(attempt.problem), "caution", ()))
        if short := [match for match in attempt.matches if match.is_short and match.objection]:
            add = tr("Add them to the project's own rows"), self.labeling.add_to_fitted
            said.insert(0, (prose([short[0].objection]), "caution", [add]))
        self._notes.show_notes(said)
        found = movers(attempt.labeled, say) if attempt.labeled else None
        self._moves.setVisible(found is not None)
        if found and attempt.labeled:
            self.moved.setText(say(found[0]))
            self.moves.show_sheet(found[1], with_symbols(attempt.labeled, self.moves, found[1]))
        self._show_matches(table, attempt.matches)
        self._show_sizes(self.labeling.fitted, attempt.labeled)

    def _show_matches(self, table: Table | None, matches: tuple[Match, ...]) -> None:
        listed = sorted(matches, key=lambda match: not match.objection and match.factor == 1)[
            :LISTED
        ]
        needed = {match.name for match in listed if match.objection or not self.editors}
        if table is not self._edited or not needed <= set(self.editors):
            self._make_editors(table, listed)
        for match in matches:
            if match.name in self.editors:
                self.editors[match.name].show(match)

    def _make_editors(self, table: Table | None, matches: list[Match]) -> None:
        w.empty(self._matches)
        self._edited = table
        self.editors = {}
        if table is None or not matches:
            return
        for place, title in enumerate(
            [tr("Clustered on"), tr("In the new file"), tr("Multiply by")]
        ):
            self._grid.addWidget(w.label(title, "heading", False), 0, place)
        for line, match in enumerate(matches):
            editor = self.editors[match.name] = MatchEditor(self.labeling, table, match.name)
            for place, part in enumerate([editor.title, editor.column, editor.factor]):
                self._grid.addWidget(part, 2 * line + 1, place)
            self._grid.addWidget(editor.notes, 2 * line + 2, 0, 1, 3)
        w.join_tab_order(self._matches)

    def _show_sizes(self, fitted: Result, labeled: Result | None) -> None:
        """The new sizes beside the old."""
        old = sizes_sheet(fitted)
        new = sizes_sheet(labeled).cells[1:] if labeled else [pl.Series([None] * fitted.k)] * 2
        headers = [tr("Cluster"), tr("Clustered rows"), tr("Share"), tr("New rows"), tr("Share")]

        def style(line: int, column: int) -> Roles:
            if column <= SHARE:
                return sizes_style(fitted, self.sizes.theme, line, column)
            return sizes_style(labeled, self.sizes.theme, line, column - SHARE) if labeled else {}

        cells = [*old.cells, *(column.cast(pl.Float64) for column in new)]
        self.sizes.show_sheet(Sheet("", headers, cells), style)
        self.sizes.horizontalHeader().setSectionResizeMode(NAME, QHeaderView.ResizeMode.Stretch)
