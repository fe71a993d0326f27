"""The table, the user's choices and the result: what a project holds, and what undo restores."""

from collections import deque
from dataclasses import replace
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal

from kmeans_gui.core.analysis.choose_k import Choice
from kmeans_gui.core.arrays import Indices
from kmeans_gui.core.recipe import MAX_K, Center, Recipe
from kmeans_gui.files.project.archive import Project
from kmeans_gui.plot.view import Axes, View, make_view
from kmeans_gui.session.jobs import Job, Jobs
from kmeans_gui.table.features import Features
from kmeans_gui.table.groups import Groups
from kmeans_gui.table.result import Run
from kmeans_gui.table.table import Table
from kmeans_gui.text.message import Message

SMALL = 60_000  # cells that can be prepared without the user noticing
KEPT = 100_000  # cells; undo keeps a larger result only if it was named

Snapshot = tuple[Recipe, Run | None]


def _identity(run: Run) -> object:
    return run.recipe.data_key, run.result.centers.tobytes()


class Document(QObject):
    opened = Signal()  # another table; `changed` follows
    changed = Signal()
    highlighted = Signal()  # the selection, or the column that colors the plot

    def __init__(self, jobs: Jobs) -> None:
        super().__init__(jobs)
        self._jobs = jobs
        self.table: Table | None = None
        self.recipe = Recipe()
        self.last_run: Run | None = None  # may be out of date; see `run`
        self.axes: Axes = (0, 1)
        self.view: View | None = None  # the latest that is ready; see `features`
        self.problem: Message | None = None  # why the recipe gives nothing to plot
        self.choice: Choice | None = None
        self.selection: Indices | None = None  # rows of the table
        self.coloring: Groups | None = None
        self.path: Path | None = None  # of the project
        self._viewed = Recipe()
        self._saved: object = None
        self._names: dict[object, tuple[str, ...]] = {}  # of every result that was named
        self._chosen_k = 0  # before any extra click raised it
        self._undo: deque[Snapshot] = deque(maxlen=200)
        self._redo: deque[Snapshot] = deque()

    @property
    def run(self) -> Run | None:
        """The result, only if it matches the settings."""
        return self.last_run if self.last_run and self.last_run.recipe == self.recipe else None

    @property
    def features(self) -> Features | None:
        """What the recipe would cluster, once that is prepared."""
        ready = self.view and self._viewed.data_key == self.recipe.data_key
        return self.view.features if self.view and ready else None

    @property
    def has_unsaved_work(self) -> bool:
        return self._work() != self._saved

    @property
    def has_names(self) -> bool:
        return bool(self._names)

    def load(self, project: Project, path: Path | None = None, unsaved: bool = False) -> None:
        self.table, self.recipe, self.last_run = project.table, project.recipe, project.run
        self.axes, self.choice, self.path = project.axes, project.choice, path
        self.view = self.problem = self.selection = self.coloring = None
        self._undo.clear()
        self._redo.clear()
        self._names, self._chosen_k = {}, project.recipe.k
        self._keep_names()
        self._saved = None if unsaved else self._work()
        self.opened.emit()
        self._prepare()

    def project(self) -> Project:
        assert self.table is not None
        return Project(self.table, self.recipe, self.last_run, self.axes, self.choice)

    def mark_saved(self, project: Project, path: Path) -> None:
        if project.table is self.table:
            self.path = path
            self._saved = self._work(project)
            self.changed.emit()

    def edit(self, **changes: Any) -> None:
        """Changes the recipe. Placed centers follow the columns, and a smaller k drops the last."""
        old = self.recipe
        columns, centers = changes.get("columns", old.columns), changes.get("centers", old.centers)
        if columns != old.columns:
            known = [dict(zip(old.columns, center, strict=True)) for center in centers]
            lost = not set(columns) & set(old.columns)
            centers = () if lost else tuple(tuple(map(c.get, columns)) for c in known)
        self._chosen_k = changes.get("k", self._chosen_k)
        k = changes.get("k", min(max(self._chosen_k, len(centers)), MAX_K))
        colors = changes.get("colors", old.colors) if centers else ()
        new = replace(old, **{**changes, "k": k, "centers": centers[:k], "colors": colors})
        if new != old:
            self._remember()
            self._restore((new, self.last_run))

    def place(self, centers: list[Center], colors: list[int]) -> None:
        self.select(None)
        self.edit(centers=tuple(centers), colors=tuple(colors))

    def return_to_result(self) -> None:
        """Takes back the settings that made the last result."""
        if self.last_run:
            self._remember()
            self._chosen_k = self.last_run.recipe.k
            self._restore((self.last_run.recipe, self.last_run))

    def set_run(self, run: Run) -> None:
        """Shows a result, and takes on the settings that made it."""
        run = replace(run, names=run.names or self._names.get(_identity(run), ()))
        if run.recipe != self.recipe:
            self._chosen_k = run.recipe.k
        if run.recipe != self.recipe or (self.run and _identity(self.run) != _identity(run)):
            self._remember()
        self.recipe, self.last_run = replace(run.recipe, colors=self.recipe.colors), run
        self.changed.emit()

    def rename(self, cluster: int, name: str) -> None:
        old = self.last_run
        if (
            old
            and cluster < old.recipe.k
            and (new := old.renamed(cluster, name)).names != old.names
        ):
            self._remember()
            self._restore((self.recipe, new))

    def set_axes(self, axes: Axes) -> None:
        self.axes = axes
        self._prepare()

    def set_choice(self, choice: Choice | None) -> None:
        self.choice = choice
        self.changed.emit()

    def select(self, rows: Indices | None) -> None:
        self.selection = rows if rows is not None and len(rows) else None
        self.highlighted.emit()

    def color_by(self, groups: Groups | None) -> None:
        self.coloring = groups
        self.highlighted.emit()

    def can_undo(self) -> bool:
        return bool(self._undo)

    def can_redo(self) -> bool:
        return bool(self._redo)

    def undo(self) -> None:
        self._travel(self._undo, self._redo)

    def redo(self) -> None:
        self._travel(self._redo, self._undo)

    def _travel(self, source: deque[Snapshot], target: deque[Snapshot]) -> None:
        target.append(self._snapshot())
        recipe, run = source.pop()
        maybe_raised = len(recipe.centers) == recipe.k
        self._chosen_k = min(self._chosen_k, recipe.k) if maybe_raised else recipe.k
        self._restore((recipe, run or self.last_run))

    def _snapshot(self) -> Snapshot:
        run = self.last_run
        cheap = run and run.features.points.data.size <= KEPT
        return self.recipe, run if run and (cheap or run.names) else None

    def _keep_names(self) -> None:
        """So that they come back with the same clusters, and are not discarded unasked."""
        if (run := self.last_run) and run.names:
            self._names[_identity(run)] = run.names
        elif run:
            self._names.pop(_identity(run), None)

    def _remember(self) -> None:
        self._undo.append(self._snapshot())
        self._redo.clear()

    def _restore(self, snapshot: Snapshot) -> None:
        old = self.recipe
        self.recipe, self.last_run = snapshot
        self._keep_names()
        if self.recipe.data_key == old.data_key:
            self.changed.emit()
            return
        if self.axes:  # stay on the same two columns, as far as they are still ticked
            shown = [old.columns[axis] for axis in self.axes if axis < len(old.columns)]
            kept = [self.recipe.columns.index(c) for c in shown if c in self.recipe.columns]
            first, second, *_ = dict.fromkeys([*kept, 0, 1])
            self.axes = first, second
        self.choice = None
        self._prepare()

    def _prepare(self) -> None:
        """Builds the features if need be, and their view."""
        table, recipe, run, width = self.table, self.recipe, self.last_run, len(self.recipe.columns)
        assert table is not None
        if self.axes and (max(self.axes) >= width or self.axes[0] == self.axes[1]):
            self.axes = (0, 1)
        axes, known = self.axes, self.features
        if known is None and run and run.recipe.data_key == recipe.data_key:
            known = run.features

        def show(view: View | None, problem: Message | None = None) -> None:
            self.view, self.problem, self._viewed = view, problem, recipe
            self.changed.emit()

        small = len(table) * width <= SMALL
        job = Job(
            "prepare",
            lambda: make_view(known or table.features(recipe), axes),
            show,
            failed=lambda problem: show(None, problem),
        )
        self._jobs.start(job, at_once=small)
        if not small:
            self.changed.emit()

    def _work(self, project: Project | None = None) -> object:
        """What would be lost without saving. Settings count once there is a project file."""
        recipe, run = (project.recipe, project.run) if project else (self.recipe, self.last_run)
        names = dict(self._names)
        if self.path:
            return recipe, names, run and (run.recipe, run.result.sse)
        return (recipe.centers, names) if self.table else None
