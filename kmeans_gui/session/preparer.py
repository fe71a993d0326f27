"""Keeps the points, and their view, in step with the state."""

from PySide6.QtCore import QObject, Signal

from kmeans_gui.encoding.features import Features
from kmeans_gui.encoding.fitting import prepare
from kmeans_gui.plot.view import View, make_view
from kmeans_gui.results.state import State
from kmeans_gui.session.document import Document
from kmeans_gui.session.jobs import Job, Jobs
from kmeans_gui.text.message import Message

SMALL = 60_000  # cells that can be prepared without the user noticing


class Preparer(QObject):
    changed = Signal()

    def __init__(self, jobs: Jobs, document: Document) -> None:
        super().__init__(jobs)
        self._jobs, self._document = jobs, document
        self.view: View | None = None  # the latest that is ready, which may be of an older state
        self.problem: Message | None = None  # why the recipe gives nothing to plot
        self._viewed: object = None  # what `view` was made by
        self._asked: object = None
        document.table_changed.connect(self._forget)
        document.changed.connect(self._follow)

    @property
    def features(self) -> Features | None:
        """What the recipe would cluster, once that is prepared."""
        if self.view is None or self.view.features.table is not self._document.table:
            return None
        return self.view.features if self._viewed == self._document.recipe.shaping else None

    def _forget(self) -> None:
        self.view = self.problem = None

    def _follow(self) -> None:
        state, known = self._document.state, self.features
        wanted = state.table, state.recipe.shaping, state.plotted
        if wanted == self._asked and (self.view or self.problem or self._jobs.is_busy("prepare")):
            return
        self._asked = wanted
        self.problem = None

        def work() -> View:
            return make_view(known or _features_of(state), state.plotted)

        def show(view: View | None, problem: Message | None = None) -> None:
            self.view = view
            self.problem = problem
            self._viewed = state.recipe.shaping
            self.changed.emit()

        small = len(state.table) * len(state.recipe.data.columns) <= SMALL
        job = Job("prepare", work, show, failed=lambda problem: show(None, problem))
        self._jobs.start(job, at_once=small)


def _features_of(state: State) -> Features:
    """A kept result's encoder is never fitted again, since the rules may have changed."""
    for result in (state.latest, *state.results):
        if result and state.has_points_of(result):
            return result.features()
    return prepare(state.table, *state.recipe.shaping)
