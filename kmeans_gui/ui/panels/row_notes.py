"""Under the columns: which rows are used, and how the file was read."""

from functools import partial

from kmeans_gui.session.session import Session
from kmeans_gui.table.recipe import Condition
from kmeans_gui.text.language import say, tr
from kmeans_gui.text.notes import Note
from kmeans_gui.ui import widgets as w
from kmeans_gui.ui.actions import Actions
from kmeans_gui.ui.panels.panel import Panel

LINES = 6
NOTES_SHOWN = 30


class RowNotes(Panel):
    def __init__(self, session: Session, actions: Actions) -> None:
        super().__init__(session)
        self.rows, self.reading = w.Notes(), w.Notes()
        links = [w.button(actions[name], "link") for name in ("condition", "roll_up")]
        for link in links:  # a button would drop the dots that promise a dialog
            link.defaultAction().setIconText(link.defaultAction().text())
        titles = (
            w.row(w.label(tr("Rows"), "heading", False), *links, w.STRETCH, gap=14),
            w.row(w.label(tr("Notes"), "heading", False), w.STRETCH),
        )
        halves = [
            w.column(title, w.scrolled(w.column(notes, w.STRETCH)), gap=3)
            for title, notes in zip(titles, (self.rows, self.reading), strict=True)
        ]
        layout = w.row(*halves, gap=20)
        layout.setStretch(0, 1)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.setFixedHeight(LINES * self.fontMetrics().lineSpacing())

    def subject(self) -> object:
        return self.document.table, self.document.recipe.data, self.session.preparer.features

    def redraw(self) -> None:
        table, data = self.document.state.table, self.document.recipe.data
        features = self.session.preparer.features
        rows: list[w.Note] = [
            (
                tr("Only rows with {conditions} are used.", conditions=[str(condition)]),
                "muted",
                [(tr("Remove this condition"), partial(self._remove, condition))],
            )
            for condition in data.conditions
        ]
        if data.left_out:
            link = tr("Put them back"), partial(self.document.edit, left_out=b"")
            rows.append((tr("Some rows are left out by hand."), "muted", [link]))
        reading = [self._with_remedy(note) for note in table.notes[:NOTES_SHOWN]]
        if features:
            used = tr("{n:,} of {all:,} rows are used.", n=len(features.points), all=len(table))
            rows.insert(0, (" ".join([used, *map(say, features.rows.notes())]), "muted", []))
            reading.insert(0, (say(features.encoder.scale_note()), "muted", []))
        self.rows.show_notes(rows)
        self.reading.show_notes(reading)

    def _with_remedy(self, note: Note) -> w.Note:
        if note.code != "code_is_gap":
            return say(note), "muted", []
        title = tr("Keep {code} as a value", code=note.arguments["code"])
        return (
            say(note),
            "muted",
            [(title, partial(self.session.storage.keep_codes, note.arguments["names"]))],
        )

    def _remove(self, condition: Condition) -> None:
        others = (each for each in self.document.recipe.data.conditions if each != condition)
        self.document.edit(conditions=tuple(others))
