"""Holds the state, its undo history, and whether it is saved."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from kmeans_gui.core.analysis.choose_k import Choice
from kmeans_gui.core.settings import Center
from kmeans_gui.encoding.recipe import Recipe
from kmeans_gui.files.write.atomic import Stamp
from kmeans_gui.results.result import Result
from kmeans_gui.results.state import Axes, State
from kmeans_gui.table.table import Table

# Any step may hold the last reference to a result, so a long table gets fewer of them.
MOST_STEPS, FEWEST_STEPS, REMEMBERED_ROWS = 200, 10, 50_000_000


class Document(QObject):
    opened = Signal()  # other work; the next two follow
    table_changed = Signal()  # also by reading it again, undoing that, or going to another result
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.file: Stamp | None = None  # the project, as it was when last opened or saved
        self._state: State | None = None
        self._saved: State | None = None  # None if no file holds even the table
        self._undo: deque[State] = deque()
        self._redo: deque[State] = deque()

    @property
    def is_open(self) -> bool:
        return self._state is not None

    @property
    def state(self) -> State:
        assert self._state is not None, "nothing is open"
        return self._state

    @property
    def table(self) -> Table | None:
        return self._state.table if self._state else None

    @property
    def recipe(self) -> Recipe:
        return self._state.recipe if self._state else Recipe()

    @property
    def result(self) -> Result | None:
        return self._state.result if self._state else None

    @property
    def is_changed(self) -> bool:
        """Whether there is anything that the opened or saved file would not bring back."""
        return _content(self._state) != _content(self._saved)

    @property
    def has_unsaved_work(self) -> bool:
        """Whether closing deserves a question. Without a project, plain runs do not."""
        if self._state and self._saved and not self.file:
            return not _manual_work(self._state) <= _manual_work(self._saved)
        return self.is_changed

    def load(self, state: State, file: Stamp | None = None, unsaved: bool = False) -> None:
        self._state, self.file = state, file
        self._saved = None if unsaved else state
        steps = min(max(REMEMBERED_ROWS // len(state.table), FEWEST_STEPS), MOST_STEPS)
        self._undo = deque(maxlen=steps)
        self._redo.clear()
        self.opened.emit()
        self.table_changed.emit()
        self.changed.emit()

    def mark_saved(self, state: State, file: Stamp) -> None:
        self._saved, self.file = state, file
        self.changed.emit()

    def edit(self, **changes: Any) -> None:
        """Changes fields of the recipe."""
        self.commit(self.state.edited(**changes))

    def place(self, centers: Sequence[Center], colors: Sequence[int]) -> None:
        self.commit(self.state.placed(centers, colors))

    def show(self, result: Result) -> None:
        self.commit(self.state.showing(result))

    def forget_result(self) -> None:
        self.commit(self.state.forgetting())

    def rename(self, cluster: int, name: str) -> None:
        if self.result and cluster < self.result.k:
            self.commit(self.state.renamed({cluster: name}))

    def commit(self, state: State) -> None:
        """Takes one step that can be undone."""
        if state is not self._state:
            self._undo.append(self.state)
            self._redo.clear()
            self._become(state)

    def set_axes(self, axes: Axes) -> None:
        self._become(replace(self.state, axes=axes))

    def set_choice(self, choice: Choice | None) -> None:
        self._become(self.state.swept(choice))

    def can_undo(self) -> bool:
        return bool(self._undo)

    def can_redo(self) -> bool:
        return bool(self._redo)

    def undo(self) -> None:
        self._redo.append(self.state)
        self._return_to(self._undo.pop())

    def redo(self) -> None:
        self._undo.append(self.state)
        self._return_to(self._redo.pop())

    def _return_to(self, state: State) -> None:
        """Choosing axes or sweeping k is no step, so undo leaves them as they are."""
        now = self.state
        axes = now.axes if now.table is state.table else state.axes
        self._become(replace(state, axes=axes, sweeps=now.sweeps))

    def _become(self, state: State) -> None:
        before = self.table
        self._state = state
        if state.table is not before:
            self.table_changed.emit()
        self.changed.emit()


def _content(state: State | None) -> object:
    """Going from one kept result to another is only looking, and so is a sweep over k."""
    if state is None:
        return None
    return state.results, None if state.result else (state.table, state.recipe)


def _manual_work(state: State) -> set[object]:
    """What no press of Run would bring back: edits, names, centers, and work on the data."""
    work: set[object] = {state.table.steps, (state.table.options.yes, state.table.options.no)}
    if state.table.source.is_edited:
        work.add(state.table)
    for result in state.results:
        if result.names:
            work.add(result.names)
        if result.clustering.was_dragged:
            work.add(result.clustering)
    for recipe in (state.recipe, *(result.recipe for result in state.results)):
        work.add(replace(recipe.data, columns=()))  # all but the ticks, which are soon made again
        if recipe.method.centers:
            work.add(recipe.method.centers)
    return work
