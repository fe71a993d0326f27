"""Runs the sweep over k, and brings back any of its clusterings."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from kmeans_gui.core.analysis.choose_k import BEYOND, Score, Trial, sweep
from kmeans_gui.encoding.recipe import Recipe
from kmeans_gui.results.cluster_identity import keep_identities
from kmeans_gui.results.result import Result
from kmeans_gui.results.state import State
from kmeans_gui.session.document import Document
from kmeans_gui.session.jobs import Job, Jobs
from kmeans_gui.session.preparer import Preparer
from kmeans_gui.session.runner import Runner
from kmeans_gui.text.message import Message


class Sweeper(QObject):
    changed = Signal()

    def __init__(self, jobs: Jobs, document: Document, preparer: Preparer, runner: Runner) -> None:
        super().__init__(jobs)
        self._jobs, self._document = jobs, document
        self._preparer, self._runner = preparer, runner
        self._trials: list[Trial] = []
        self._swept: State | None = None  # the state that the trials are of
        document.changed.connect(self._forget_if_stale)

    @property
    def is_busy(self) -> bool:
        return self._jobs.is_busy("sweep")

    @property
    def is_untried(self) -> bool:
        """Whether no sweep of the present points has been made, or even begun."""
        return self._swept is None and self._document.state.choice is None

    @property
    def scores(self) -> list[Score]:
        choice = self._document.state.choice if self._document.is_open else None
        return list(choice.scores) if choice else [trial.score for trial in self._trials]

    def start(self, max_k: int) -> None:
        features, settings = self._preparer.features, self._document.recipe.method
        assert features is not None

        def add(trial: Trial) -> None:
            self._trials.append(trial)
            job.progress = len(self._trials) / (max_k + BEYOND)
            self._jobs.changed.emit()
            self.changed.emit()

        self._trials = []
        self._swept = self._document.state
        self._document.set_choice(None)
        job = Job(
            "sweep",
            lambda: sweep(features.points, settings, max_k),
            self._document.set_choice,
            add,
            label=Message("Trying each k…"),
        )
        self._jobs.start(job)

    def use(self, k: int) -> None:
        """With the other settings as they are. If the sweep had the same, that takes no run."""
        state, features = self._document.state, self._preparer.features
        if features is None:
            return
        trial = self._trials[k - 1] if k <= len(self._trials) else None  # a project keeps none
        if trial is None or trial.settings != replace(state.recipe.method, k=k, centers=()):
            self._document.commit(state.starting_from(state.recipe.method.init).edited(k=k))
            self._runner.run()
            self._runner.skip_to_end()
            return

        def work() -> Result:
            recipe = Recipe(state.recipe.data, trial.settings)
            result = Result.of(features, recipe, trial.clustering(features.points))
            return keep_identities(features, result, state)

        self._jobs.start(Job("trial", work, self._runner.keep))

    def _forget_if_stale(self) -> None:
        if self._swept and not self._swept.has_points_of(self._document.state):
            self._trials = []
            self._swept = None
            self._jobs.cancel("sweep", "trial")
