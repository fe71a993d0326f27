"""Runs long work off the window's thread."""

import sys
import threading
from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QObject, Qt, QThread, Signal
from shiboken6 import isValid

from kmeans_gui.core import threads
from kmeans_gui.core.work import finish
from kmeans_gui.text.message import Message, Problem


@dataclass(eq=False)
class Job:
    """`work` returns its answer, or a generator that yields items on the way to it."""

    lane: str  # a new job takes the place of any other in its lane
    work: Callable[[], Any]
    done: Callable[[Any], object]
    each: Callable[[Any], object] | None = None  # without it, items are the share that is done
    failed: Callable[[Message], object] | None = None
    label: Message | None = None  # shown, with a way to cancel, while it runs
    owner: QObject | None = None  # the callbacks are dropped if this is destroyed first
    progress: float | None = None


class Worker(QThread):
    yielded = Signal(object, object)
    ended = Signal(object, object, object)  # itself, the answer, the exception

    def __init__(self, job: Job, parent: QObject) -> None:
        super().__init__(parent)
        self.job: Job | None = job
        self.cancelled = threading.Event()
        self.setStackSize(16 << 20)  # the compiler needs more than some systems give a thread

    def run(self) -> None:
        threads.cancellation.set(self.cancelled)
        self.ended.emit(self, *_attempt(self.job, self._pass_on))

    def _pass_on(self, item: object) -> None:
        threads.checkpoint()
        self.yielded.emit(self, item)


def _attempt(job: Job | None, each: Callable[[Any], object]) -> tuple[Any, BaseException | None]:
    answer = None
    try:
        answer = job and job.work()
        return finish(answer, each) if isinstance(answer, Generator) else answer, None
    except BaseException as error:
        if isinstance(answer, Generator):
            answer.close()  # at once, so that a half-written file is removed
        return None, error


def _is_orphaned(job: Job) -> bool:
    return job.owner is not None and not isValid(job.owner)


class Jobs(QObject):
    """Callbacks run on the window's thread, and never for a job that was cancelled or replaced."""

    changed = Signal()
    failed = Signal(object)  # a Message, from a job with no `failed` of its own

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._current: dict[str, Worker] = {}
        self._alive: set[Worker] = set()

    def start(self, job: Job, at_once: bool = False) -> None:
        """Work that is known to be brief may be done `at_once`, which spares a flicker."""
        self.cancel(job.lane)
        if at_once:
            self._report(job, *_attempt(job, job.each or (lambda _: None)))
            return
        worker = self._current[job.lane] = Worker(job, self)
        self._alive.add(worker)
        worker.yielded.connect(self._on_item, Qt.ConnectionType.QueuedConnection)
        worker.ended.connect(self._on_end, Qt.ConnectionType.QueuedConnection)
        worker.start()
        if job.label:
            self.changed.emit()

    def cancel(self, *lanes: str) -> None:
        for lane in lanes:
            if worker := self._current.pop(lane, None):
                worker.cancelled.set()
                self.changed.emit()

    def is_busy(self, lane: str | None = None) -> bool:
        return lane in self._current if lane else bool(self._alive)

    def labeled(self) -> list[Job]:
        return [w.job for w in self._current.values() if w.job and w.job.label]

    def shut_down(self) -> None:
        """Cancels everything and waits, since destroying a running thread aborts the program."""
        self.blockSignals(True)
        self.cancel(*self._current)
        for worker in self._alive:
            worker.wait()

    def _job_of(self, worker: Worker) -> Job | None:
        job = worker.job
        return job if job and self._current.get(job.lane) is worker else None

    def _on_item(self, worker: Worker, item: Any) -> None:
        if (job := self._job_of(worker)) is None or _is_orphaned(job):
            return
        if job.each:
            job.each(item)
        else:
            job.progress = item
            self.changed.emit()

    def _on_end(self, worker: Worker, answer: Any, error: BaseException | None) -> None:
        job = self._job_of(worker)
        worker.job = None
        worker.wait()
        worker.deleteLater()
        self._alive.discard(worker)
        if job is not None:
            del self._current[job.lane]
            if not _is_orphaned(job):
                self._report(job, answer, error)
            if job.label:
                self.changed.emit()

    def _report(self, job: Job, answer: Any, error: BaseException | None) -> None:
        failed = job.failed or self.failed.emit
        if error is None:
            job.done(answer)
        elif isinstance(error, Problem):
            failed(error.message)
        elif isinstance(error, MemoryError):
            failed(Message("There is not enough free memory."))
        else:
            failed(Message("Something unexpected went wrong."))
            sys.excepthook(type(error), error, error.__traceback__)
