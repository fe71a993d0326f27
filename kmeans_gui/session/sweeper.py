"""Runs the sweep over k, and shows any of its clusterings."""

from PySide6.QtCore import QObject, Signal

from kmeans_gui.core.analysis.choose_k import Score, Trial, sweep
from kmeans_gui.session.document import Document
from kmeans_gui.session.jobs import Job, Jobs
from kmeans_gui.session.runner import Runner
from kmeans_gui.table.result import Run
from kmeans_gui.text.message import Message


class Sweeper(QObject):
    changed = Signal()

    def __init__(self, jobs: Jobs, document: Document, runner: Runner) -> None:
        super().__init__(jobs)
        self._jobs, self._document, self._runner = jobs, document, runner
        self._trials: list[Trial] = []
        self._of: object = None  # the table and settings that the trials are for
        document.changed.connect(self._forget_if_stale)

    @property
    def scores(self) -> list[Score]:
        choice = self._document.choice
        return list(choice.scores) if choice else [trial.score for trial in self._trials]

    def start(self, max_k: int) -> None:
        features, recipe = self._document.features, self._document.recipe
        assert features is not None

        def add(trial: Trial) -> None:
            self._trials.append(trial)
            job.progress = len(self._trials) / (max_k + 2)
            self._jobs.changed.emit()
            self.changed.emit()

        self._trials, self._of = [], self._key()
        self._document.set_choice(None)
        job = Job(
            "sweep", lambda: sweep(features.points, recipe, max_k), self._document.set_choice, add
        )
        job.label = Message("Trying each k…")
        self._jobs.start(job)

    def show(self, k: int) -> None:
        features = self._document.features
        if features is None:
            return
        if k > len(self._trials):  # the scores came from a project, which keeps only those
            self._document.edit(k=k, init="best", centers=())
            self._runner.run()
            self._runner.skip_to_end()
            return
        trial = self._trials[k - 1]
        self._jobs.start(
            Job(
                "trial", lambda: Run(features, trial.clustering(features.points)), self._runner.show
            )
        )

    def _key(self) -> object:
        return self._document.table, self._document.recipe.data_key

    def _forget_if_stale(self) -> None:
        if self._of not in (None, self._key()):
            self._trials, self._of = [], None
            self._jobs.cancel("sweep", "trial")
        self.changed.emit()
