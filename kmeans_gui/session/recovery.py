"""Keeps a copy of unsaved work, so that a crash or a kill does not lose it."""

import contextlib
import json
import shutil
import tempfile
from collections.abc import Generator
from functools import partial
from pathlib import Path

import platformdirs
from PySide6.QtCore import QLockFile, QObject, QTimer, Signal

from kmeans_gui.files.project import archive
from kmeans_gui.files.write.atomic import Stamp
from kmeans_gui.results.state import State
from kmeans_gui.session.document import Document
from kmeans_gui.session.jobs import Job, Jobs
from kmeans_gui.text.message import Message

DELAY = 500  # milliseconds from a change to its copy
CELLS_A_MILLISECOND = 2000  # a large table waits longer, so that copying takes little of the time


def recovery_folder() -> Path:
    return platformdirs.user_state_path("kmeans-gui", False) / "recovery"


class RecoveryCopy:
    """A folder that only this user can enter, locked for as long as its process lives."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / f"work{archive.SUFFIX}"
        self._origin = folder / "project.json"
        self._lock = QLockFile(str(folder / "lock"))
        self._lock.setStaleLockTime(0)  # stale only once the process is gone

    def write(self, state: State, project: Stamp | None) -> Generator[float, None, None]:
        """`project` is the file that the work belongs in, if it has one."""
        yield from archive.save(state, self.path)
        with contextlib.suppress(OSError):
            self.path.chmod(0o600)
            facts = project and [str(project.path), project.size, project.modified]
            self._origin.write_text(json.dumps(facts))

    def project(self) -> Stamp | None:
        try:
            name, size, modified = json.loads(self._origin.read_text())
        except (OSError, ValueError, TypeError):
            return None
        return Stamp(Path(name), size, modified)

    def title(self) -> str:
        project = self.project()
        return project.path.name if project else archive.table_name(self.path)

    def claim(self) -> bool:
        return self._lock.tryLock(0)

    def release(self) -> None:
        self._lock.unlock()

    def remove(self) -> None:
        self.release()
        shutil.rmtree(self.path.parent, ignore_errors=True)


class Recovery(QObject):
    changed = Signal()  # what is on offer

    def __init__(self, jobs: Jobs, document: Document, folder: Path) -> None:
        super().__init__(jobs)
        self._jobs, self._document, self._folder = jobs, document, folder
        self._own: RecoveryCopy | None = None
        self._orphans = _orphans(folder)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._update)
        document.changed.connect(self._schedule)

    @property
    def offer(self) -> RecoveryCopy | None:
        """The newest work that was left by a process which did not close."""
        return self._orphans[-1] if self._orphans else None

    def recover(self) -> None:
        orphan = self._orphans[-1]

        def show(state: State) -> None:
            if orphan in self._orphans:
                self._orphans.remove(orphan)
                self._drop_own()
                self._own = orphan
            self._document.load(state, orphan.project(), unsaved=True)
            self.changed.emit()

        label = Message("Recovering your work…")
        self._jobs.start(Job("read", lambda: archive.load(orphan.path), show, label=label))

    def decline(self) -> None:
        self._orphans.pop().remove()
        self.changed.emit()

    def close(self) -> None:
        """For a clean end, once no job is writing. What is still on offer stays for next time."""
        self._timer.stop()
        self._drop_own()
        while self._orphans:
            self._orphans.pop().release()

    def _schedule(self) -> None:
        if not self._timer.isActive():
            table = self._document.state.table
            self._timer.start(DELAY + len(table) * len(table.columns) // CELLS_A_MILLISECOND)

    def _update(self) -> None:
        if self._jobs.is_busy("recovery"):
            self._schedule()
        elif not self._document.is_changed:
            self._drop_own()
        elif copy := self._own or self._make_own():
            work = partial(copy.write, self._document.state, self._document.file)
            # A full disk is no reason to interrupt the user, and Save will say so.
            self._jobs.start(Job("recovery", work, lambda _: None, failed=lambda _: None))

    def _make_own(self) -> RecoveryCopy | None:
        with contextlib.suppress(OSError):
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._own = RecoveryCopy(Path(tempfile.mkdtemp(dir=self._folder)))
            self._own.claim()
        return self._own

    def _drop_own(self) -> None:
        if self._own:
            self._own.remove()
            self._own = None


def _orphans(folder: Path) -> list[RecoveryCopy]:
    """Oldest first. Each is claimed, so that a second window does not offer it too."""
    found = []
    with contextlib.suppress(OSError):
        for copy in map(RecoveryCopy, folder.iterdir()):
            if not copy.claim():
                continue
            if copy.path.exists():
                found.append(copy)
            else:
                copy.remove()
        found.sort(key=lambda copy: copy.path.stat().st_mtime_ns)
    return found
