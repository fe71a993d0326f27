"""The columns to cluster on, each with its tag, and the little that needs the user's attention."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHeaderView, QSizePolicy, QTreeView

from kmeans_gui.session.session import Session
from kmeans_gui.table import column_edits, notes
from kmeans_gui.table.coordinates import is_blank
from kmeans_gui.table.features import Features
from kmeans_gui.table.rollup import repeated_ids
from kmeans_gui.table.rows import HAS_GAPS, NO_DIRECTION
from kmeans_gui.table.table import Table
from kmeans_gui.text.language import say, tr
from kmeans_gui.ui import widgets as w
from kmeans_gui.ui.actions import Actions
from kmeans_gui.ui.columns_model import ColumnsModel, Field
from kmeans_gui.ui.panels.panel import Panel

FEWEST_ROWS, MEASURED_ROWS = 3, 60
TAG_LETTERS = 15
MARGIN = 12


class DataPanel(Panel):
    def __init__(self, session: Session, actions: Actions) -> None:
        super().__init__(session)
        self.setProperty("role", "ruled")
        self._actions = actions
        self._name, self._size = w.label(role="strong"), w.label(role="muted")
        self.model = ColumnsModel(session, [Field.NAME, Field.TAG], self)
        self.columns = w.named(QTreeView(), tr("Columns to cluster on"))
        self.columns.setModel(self.model)
        self.columns.setHeaderHidden(True)
        self.columns.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.columns.setRootIsDecorated(False)
        self.columns.setUniformRowHeights(True)
        self.columns.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.columns.header().setStretchLastSection(False)
        self.columns.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.more = w.button((tr("Columns"), partial(actions.trigger, "show_columns")), "link")
        # Below the list and scrolling by themselves, so that the ticks stay under the pointer.
        self.notes = w.Notes()
        self._notes_area = w.scrolled(w.column(self.notes, w.STRETCH))
        self._notes_area.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        ticks = w.row(
            w.label(tr("Cluster on"), "heading", False),
            w.STRETCH,
            w.button((tr("All"), partial(self._tick_all, True)), "link"),
            w.button((tr("None"), partial(self._tick_all, False)), "link"),
        )
        self._body = w.column(
            w.column(self._name, w.row(self._size, w.button(actions["options"], "link")), gap=0),
            w.column(ticks, self.columns, w.row(self.more, w.STRETCH), gap=3),
            self._notes_area,
            margin=MARGIN,
            gap=8,
        )
        self._body.setStretch(1, 100)
        self._body.setStretch(2, 50)
        self._body.addStretch(1)
        self.setLayout(self._body)

    def subject(self) -> object:
        preparer = self.session.preparer
        return self.document.table, self.document.recipe.data, preparer.features, preparer.problem

    def redraw(self) -> None:
        table, preparer = self.document.state.table, self.session.preparer
        self._name.setText(table.source.name)
        self._size.setText(tr("{n:,} {n:row/rows}", n=0 if is_blank(table) else len(table)))
        self.model.refresh()
        self._fit_list()
        if preparer.features or preparer.problem:
            self.notes.show_notes(self._notes(table))
            self._fit_notes()
        choices = notes.count_choices(table, preparer.features)
        self.more.setText(
            tr("{n:,} {n:choice/choices} to review ›", n=choices)
            if choices
            else tr("Scale, gaps and more ›")
        )

    def resizeEvent(self, _: QResizeEvent) -> None:
        self._fit_notes()

    def _fit_notes(self) -> None:
        """They take no more room than they need, which leaves the rest to the list."""
        self._notes_area.setMaximumHeight(self.notes.height_at(self.width() - 2 * MARGIN))

    def _fit_list(self) -> None:
        metrics = self.fontMetrics()
        rows = self.model.rowCount()
        tags = (self.model.index(row, 1).data() for row in range(min(rows, MEASURED_ROWS)))
        widest = max(map(metrics.horizontalAdvance, tags))
        self.columns.setColumnWidth(1, min(widest, TAG_LETTERS * metrics.averageCharWidth()) + 10)
        line = self.columns.sizeHintForRow(0)
        self.columns.setMinimumHeight(min(rows, FEWEST_ROWS) * line + 4)
        self.columns.setMaximumHeight(rows * line + 4)

    def _tick_all(self, tick: bool) -> None:
        """All leaves out what only names the rows."""
        state = self.document.state
        columns = enumerate(state.table.columns)
        positions = [at for at, c in columns if not tick or (c.treat and not c.identifier)]
        positions = [at for at in positions if at != state.recipe.data.weight]
        self.document.commit(column_edits.ticked(state, positions, tick))

    def _notes(self, table: Table) -> list[w.Note]:
        preparer, data = self.session.preparer, self.document.recipe.data
        said: list[w.Note] = []
        if preparer.problem:
            said.append((say(preparer.problem), "caution", []))
        for code, note in notes.suspected_codes(table, data.columns).items():
            link: w.Link = tr("Treat {code:g} as missing", code=code), partial(self._add_code, code)
            said.append((say(note), "caution", [link]))
        for note in table.notes:
            if note.code == "hidden_rows":
                link = tr("Leave out hidden rows"), self._skip_hidden
                said.append((say(note), "caution", [link] if table.source.is_at_hand else []))
        if repeated := repeated_ids(table):
            text = tr("Many rows share one {name}.", name=table.columns[repeated[0]].name)
            roll_up = tr("One row per…"), partial(self._actions.trigger, "roll_up")
            said.append((text, "news", [roll_up]))
        for position in notes.survey_weights(table) if data.weight is None else ():
            text = tr("{name} seems to hold the rows' weights.", name=table.columns[position].name)
            said.append((text, "news", [(tr("Weigh the rows"), partial(self._weigh, position))]))
        if features := preparer.features:
            said += self._gap_notes(features)
            if features.rows.count(NO_DIRECTION):
                said.append((say(features.rows.note_on(NO_DIRECTION)), "caution", []))
            said += [
                (say(note), "caution", []) for note in notes.absurd_notes(features.encoder)[:3]
            ]
        return said

    def _gap_notes(self, features: Features) -> list[w.Note]:
        table, rows = features.table, features.rows
        if rows.count(HAS_GAPS) <= notes.MANY_SKIPPED * len(table):
            return []
        blame = notes.blamed(table, features.encoder.positions)[1]
        links: list[w.Link] = [
            (tr("Untick those columns"), self._untick_blamed),
            (tr("Fill the gaps"), partial(self.document.edit, missing="mean")),
        ]
        text = tr("{n:,} {n:row/rows} with gaps {n:is/are} skipped.", n=rows.count(HAS_GAPS))
        return [(" ".join([text, *map(say, blame)]), "caution", links if blame else links[1:])]

    def _untick_blamed(self) -> None:
        state = self.document.state
        blamed, _ = notes.blamed(state.table, state.recipe.data.columns)
        self.document.commit(column_edits.ticked(state, blamed, tick=False))

    def _weigh(self, position: int) -> None:
        self.document.commit(column_edits.treated(self.document.state, [position], "weight"))

    def _skip_hidden(self) -> None:
        self.session.storage.reopen(replace(self.document.state.table.options, skip_hidden=True))

    def _add_code(self, code: float) -> None:
        options = self.document.state.table.options
        self.session.storage.reopen(replace(options, missing=(*options.missing, f"{code:.15g}")))
