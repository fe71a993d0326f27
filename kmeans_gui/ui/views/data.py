"""The table: the steps that made it, what each column is used as, and its rows."""

from functools import partial

import numpy as np
from PySide6.QtCore import QRect
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLineEdit, QSizePolicy

from kmeans_gui.core.options import options_of
from kmeans_gui.encoding.recipe import Preparation
from kmeans_gui.findings import sheets
from kmeans_gui.session.session import Session
from kmeans_gui.table.questions import Question, questions
from kmeans_gui.table.table import Table
from kmeans_gui.text.language import say, tr
from kmeans_gui.ui import widgets as w
from kmeans_gui.ui.actions import Actions
from kmeans_gui.ui.columns_table import ColumnsTable
from kmeans_gui.ui.commands.steps import StepCommands
from kmeans_gui.ui.fields import make_field, refresh_field
from kmeans_gui.ui.name_editor import NameEditor
from kmeans_gui.ui.panels.panel import Panel
from kmeans_gui.ui.panels.row_notes import RowNotes
from kmeans_gui.ui.sheet_model import MADE_DIGITS
from kmeans_gui.ui.sheet_view import Copy, SheetView
from kmeans_gui.ui.steps.row import StepRow

MANY = 12  # columns; more can be searched
QUESTIONS_SHOWN = 2  # the others take their places
ROOMY = 560  # pixels of height; with fewer, the columns need the room of the rows


class DataView(Panel):
    def __init__(
        self, session: Session, actions: Actions, commands: StepCommands, copy: Copy
    ) -> None:
        super().__init__(session)
        self._listed: Table | None = None
        self._rename = commands.rename
        self.steps = StepRow(actions, commands)
        self.questions = w.Notes(is_wide=True)
        self.search = w.named(QLineEdit(placeholderText=tr("Search")), tr("Search"))
        self.search.setClearButtonEnabled(True)
        self.search.setMaximumWidth(240)
        self.search.textChanged.connect(self.follow)
        self.fields = {name: make_field(name, self.document) for name in options_of(Preparation)}
        self._forms = {name: w.frame(w.form(field)) for name, field in self.fields.items()}
        for field in self.fields.values():
            field.setMinimumWidth(170)
        self.columns = ColumnsTable(session)
        self.columns.renamed.connect(commands.rename)
        choices = w.row(*self._forms.values(), w.STRETCH, self.search, gap=18)
        choices.setContentsMargins(8, 4, 4, 0)
        columns = w.frame(w.column(choices, self.columns, margin=8), "card")
        columns.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)

        self.notes = RowNotes(session)
        self.rows = SheetView(tr("Rows"), copy)
        self.rows.horizontalHeader().sectionDoubleClicked.connect(self._edit_header)
        self.rows.cells.digits = MADE_DIGITS
        self._rows_card = w.frame(w.column(self.rows, margin=8), "card")
        layout = w.column(
            self.steps, self.questions, columns, self.notes, self._rows_card, w.STRETCH, gap=12
        )
        layout.setContentsMargins(20, 14, 20, 16)
        layout.setStretch(2, 300)
        layout.setStretch(4, 200)
        self.setLayout(layout)
        self.document.opened.connect(self.search.clear)

    def selected(self) -> list[int]:
        return self.columns.selected() if self.isVisible() else []

    def subject(self) -> object:
        preparer, data = self.session.preparer, self.document.recipe.data
        made = preparer.features, preparer.problem
        return self.document.table, data, made, self.search.text(), self.height() >= ROOMY

    def resizeEvent(self, _: QResizeEvent) -> None:
        self.follow()

    def redraw(self) -> None:
        table = self.document.state.table
        asked = questions(table, self.document.recipe.data.columns)[:QUESTIONS_SHOWN]
        self.questions.show_notes([self._notice(question) for question in asked])
        is_searchable = len(table.columns) > MANY
        self.search.setVisible(is_searchable)
        self.columns.refresh(self.search.text().strip() if is_searchable else "")
        for name, field in self.fields.items():
            refresh_field(field, self.document, name)
        self._forms["missing"].setVisible(any(column.gaps for column in table.columns))
        self._rows_card.setVisible(self.height() >= ROOMY)
        if table is not self._listed:
            self._listed = table
            self.steps.show_table(table)
            order = None if table.kept is None else np.flatnonzero(table.kept)
            self.rows.show_sheet(sheets.named_rows(table), order=order)

    def _edit_header(self, position: int) -> None:
        header = self.rows.horizontalHeader()
        left = header.sectionViewportPosition(position)
        place = QRect(left, 0, header.sectionSize(position), header.height())
        name = self.document.state.table.columns[position].name
        editor = NameEditor(self.rows, place, name, partial(self._rename, position))
        self.document.table_changed.connect(editor.abandon)

    def _notice(self, question: Question) -> w.Notice:
        def reply(place: int) -> None:
            """To the question as it stands now, so that earlier answers are kept."""
            state = self.document.state
            for now in questions(state.table, state.recipe.data.columns):
                if str(now.text) == str(question.text):
                    self.session.storage.reopen(now.replies[place].options)

        replies = enumerate(question.replies)
        return (
            say(question.text),
            "caution",
            [(say(r.title), partial(reply, at)) for at, r in replies],
        )
