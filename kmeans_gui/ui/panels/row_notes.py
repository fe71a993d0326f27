"""Under the columns: which rows are used, and how the file was read."""

from functools import partial

from kmeans_gui.encoding.rows import LEFT_OUT
from kmeans_gui.session.session import Session
from kmeans_gui.table.questions import SECOND_TABLE, TOTALS, answered
from kmeans_gui.text.language import say, tr
from kmeans_gui.text.notes import Note
from kmeans_gui.ui import widgets as w
from kmeans_gui.ui.panels.panel import Panel

HEIGHT = 96  # pixels; more notes scroll
NOTES_SHOWN = 30
TOLD_BY_STEPS = "rolled_up", "not_rolled_up", "not_spread", "appended"
KEYS_OF_NOTES = {"totals": TOTALS, "second_table": SECOND_TABLE}


class RowNotes(Panel):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.notes = w.Notes(is_wide=True)
        self.setLayout(w.column(w.FittedArea(w.column(self.notes))))
        self.setContentsMargins(16, 0, 16, 0)
        self.setMaximumHeight(HEIGHT)

    def subject(self) -> object:
        return self.document.table, self.document.recipe.data, self.session.preparer.features

    def redraw(self) -> None:
        table, data = self.document.state.table, self.document.recipe.data
        features = self.session.preparer.features
        rows: list[w.Notice] = []
        if data.left_out:
            link = tr("Put them back"), partial(self.document.edit, left_out=b"")
            rows.append((tr("Some rows are left out by hand."), "muted", [link]))
        if features:
            told = [] if data.left_out else [str(features.rows.note_on(LEFT_OUT))]  # by a filter
            rows += [(say(n), "muted", []) for n in features.rows.notes() if str(n) not in told]
        notes = [note for note in table.notes if note.code not in TOLD_BY_STEPS][:NOTES_SHOWN]
        self.notes.show_notes([*rows, *map(self._with_remedy, notes)])

    def _with_remedy(self, note: Note) -> w.Notice:
        table = self.document.state.table
        if note.code in KEYS_OF_NOTES and table.source.is_at_hand:
            kept = answered(table.options, [KEYS_OF_NOTES[note.code]], False)
            return (
                say(note),
                "muted",
                [(tr("Put them back"), partial(self.session.storage.reopen, kept))],
            )
        if note.code != "code_is_gap":
            return say(note), "muted", []
        title = tr("Keep {code} as a value", code=note.arguments["code"])
        return (
            say(note),
            "muted",
            [(title, partial(self.session.storage.keep_codes, note.arguments["names"]))],
        )
