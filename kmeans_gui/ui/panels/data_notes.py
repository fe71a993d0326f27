"""What needs the user's attention about the data, each with its remedy."""

from dataclasses import replace
from functools import partial

from kmeans_gui.encoding.features import Features
from kmeans_gui.encoding.rows import HAS_GAPS, NO_DIRECTION
from kmeans_gui.findings import data_notes
from kmeans_gui.results import column_edits
from kmeans_gui.session.session import Session
from kmeans_gui.table.questions import questions
from kmeans_gui.table.steps.suggestions import repeated_ids
from kmeans_gui.text.language import say, tr
from kmeans_gui.ui import widgets as w
from kmeans_gui.ui.actions import Actions


class DataNotes(w.Notes):
    def __init__(self, session: Session, actions: Actions) -> None:
        super().__init__()
        self.session, self.document, self._actions = session, session.document, actions

    def refresh(self) -> None:
        """While new points are being prepared, the old notes stay."""
        if self.session.preparer.features or self.session.preparer.problem:
            self.show_notes(self._notes())

    def _notes(self) -> list[w.Notice]:
        table, data = self.document.state.table, self.document.recipe.data
        preparer = self.session.preparer
        said: list[w.Notice] = []
        if preparer.problem:
            said.append((say(preparer.problem), "caution", []))
        if asked := questions(table, data.columns):
            text = tr("{n} {n:question/questions} about the data", n=len(asked))
            said.append(
                (text, "caution", [(tr("Answer"), partial(self._actions.trigger, "show_data"))])
            )
        for note in table.notes:
            if note.code == "hidden_rows":
                link: w.Link = tr("Leave out hidden rows"), self._skip_hidden
                said.append((say(note), "caution", [link] if table.source.is_at_hand else []))
        if repeated := repeated_ids(table):
            text = tr("Many rows share one {name}.", name=table.columns[repeated[0]].name)
            group = tr("Group rows by…"), partial(self._actions.trigger, "group")
            said.append((text, "news", [group]))
        for position in data_notes.survey_weights(table) if data.weight is None else ():
            text = tr("{name} seems to hold the rows' weights.", name=table.columns[position].name)
            said.append((text, "news", [(tr("Weigh the rows"), partial(self._weigh, position))]))
        if features := preparer.features:
            said += self._gap_notes(features)
            if features.rows.count(NO_DIRECTION):
                said.append((say(features.rows.note_on(NO_DIRECTION)), "caution", []))
            said += [
                (say(note), "caution", []) for note in data_notes.absurd_notes(features.encoder)[:3]
            ]
        return said

    def _gap_notes(self, features: Features) -> list[w.Notice]:
        table, rows = features.table, features.rows
        if rows.count(HAS_GAPS) <= data_notes.MANY_SKIPPED * len(table):
            return []
        blame = data_notes.blamed(table, features.encoder.positions)[1]
        links: list[w.Link] = [
            (tr("Untick those columns"), self._untick_blamed),
            (tr("Fill the gaps"), partial(self.document.edit, missing="mean")),
        ]
        text = tr("{n:,} {n:row/rows} with gaps {n:is/are} skipped.", n=rows.count(HAS_GAPS))
        return [(" ".join([text, *map(say, blame)]), "caution", links if blame else links[1:])]

    def _untick_blamed(self) -> None:
        state = self.document.state
        blamed, _ = data_notes.blamed(state.table, state.recipe.data.columns)
        self.document.commit(column_edits.ticked(state, blamed, tick=False))

    def _weigh(self, position: int) -> None:
        self.document.commit(column_edits.treated(self.document.state, [position], "weight"))

    def _skip_hidden(self) -> None:
        self.session.storage.reopen(replace(self.document.state.table.options, skip_hidden=True))
