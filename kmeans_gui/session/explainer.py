"""Describes the result on show in the background, part by part, once a view asks."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from kmeans_gui.findings.findings import Findings, describe
from kmeans_gui.session.jobs import Job, Jobs
from kmeans_gui.session.preparer import Preparer
from kmeans_gui.session.runner import Runner
from kmeans_gui.text.message import Message

LANE = "describe"


class Explainer(QObject):
    changed = Signal()

    def __init__(self, jobs: Jobs, preparer: Preparer, runner: Runner) -> None:
        super().__init__(jobs)
        self._jobs, self._preparer, self._runner = jobs, preparer, runner
        self._asked: object = None  # the clustering, which outlasts a change of names
        self._known: Findings | None = None

    @property
    def findings(self) -> Findings | None:
        """As far as it has got."""
        return self._known if self._is_current() else None

    @property
    def is_stopped(self) -> bool:
        """Whether the user has cancelled it."""
        is_done = self._known is not None and self._known.done == 1
        return self._is_current() and not is_done and not self._jobs.is_busy(LANE)

    def ask(self, again: bool = False) -> None:
        result, features = self._runner.result, self._preparer.features
        if result is None or features is None or (self._is_current() and not again):
            return
        if not self._is_current():
            self._asked = result.clustering
            self._known = None

        def show(found: Findings) -> None:
            if self._known is None or found.done >= self._known.done:
                self._known = found
                job.progress = found.done
            self._jobs.changed.emit()
            self.changed.emit()

        label = Message("Describing the clusters…")
        job = Job(LANE, partial(describe, features, result), show, show, label=label)
        self._jobs.start(job)

    def drop_if_stale(self) -> None:
        if self._asked is not None and not self._is_current():
            self._asked = self._known = None
            self._jobs.cancel(LANE)

    def _is_current(self) -> bool:
        result = self._runner.result
        return result is not None and result.clustering is self._asked
