"""An exercise's points and start, typed as they are printed."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from kmeans_gui.core.work import finish
from kmeans_gui.encoding.fitting import prepare
from kmeans_gui.encoding.row_names import row_names
from kmeans_gui.files.read.centers import read_start
from kmeans_gui.files.read.printed import LONGEST
from kmeans_gui.files.read.reading import read
from kmeans_gui.findings.working import place_texts
from kmeans_gui.results.state import State
from kmeans_gui.table.table import Options, Source
from kmeans_gui.text.language import say, tr
from kmeans_gui.text.message import Problem
from kmeans_gui.ui.dialogs.dialog import Dialog
from kmeans_gui.ui.widgets import label, named

LISTED = 3
EXAMPLES = "A(1, 2), B(3, 1), C(7, 2), D(9, 1)\n\n{2, 3, 5, 11, 14}\n\n[1 2; 3 1; 7 2]"


class ExerciseDialog(Dialog):
    chosen = Signal(object)  # a State

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Type an exercise"))
        self._state: State | None = None
        self.points = named(
            QPlainTextEdit(tabChangesFocus=True, placeholderText=EXAMPLES), tr("Points")
        )
        self.start = named(QLineEdit(placeholderText="A, C"), tr("Starting centers"))
        self.verdict = label()
        self.points.textChanged.connect(self._check)
        self.start.textChanged.connect(self._check)
        self.arrange(
            label(tr("Type or paste the points as they are printed.")),
            self.points,
            label(tr("Starting centers, by name or as points. You can also click them later.")),
            self.start,
            self.verdict,
            size=(520, 340),
        )
        self.accepted.connect(lambda: self.chosen.emit(self._state))
        self.allow(False)

    def _check(self) -> None:
        self._state = None
        try:
            self.verdict.setText(self._read() if self.points.toPlainText().strip() else "")
        except Problem as problem:
            self.verdict.setText(say(problem.message))
        self.allow(self._state is not None)

    def _read(self) -> str:
        if len(text := self.points.toPlainText()) > LONGEST:
            raise Problem("That is too long for an exercise. Use Paste cells.")
        state = State.opening(finish(read(Source(tr("Exercise"), text=text), Options())))
        if len(state.table) < 2:
            raise Problem("That is read as just one point.")
        if not state.table.grid.is_coordinates:  # a table typed here is an exercise all the same
            state = state.edited(scale="none")
        features = prepare(state.table, *state.recipe.shaping)
        names = row_names(state.table, features.rows.used[:LISTED], "")
        places = place_texts(features, features.points.as_centers(slice(LISTED)))
        first = [f"{name} {place}".strip() for name, place in zip(names, places, strict=True)]
        said = [
            tr(
                "{n} {n:point/points} in {columns}, beginning {first}.",
                n=len(state.table),
                columns=features.encoder.names,
                first=first,
            ),
            *map(say, state.table.notes[:1]),
        ]
        if start := self.start.text().strip():
            centers = read_start(Source(tr("the centers"), text=start), features)
            state = state.edited(centers=centers, k=len(centers))
            said.append(
                tr(
                    "k will be {k}, starting from {places}.",
                    k=len(centers),
                    places=place_texts(features, features.place(centers)),
                )
            )
        self._state = state
        return "\n".join(said)
