"""Opens, saves and exports, each as a job."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal

from kmeans_gui.encoding.recipe import Recipe
from kmeans_gui.files.project import archive
from kmeans_gui.files.read.reading import read, reread
from kmeans_gui.files.read.reshaping import reshaped
from kmeans_gui.files.samples import Sample
from kmeans_gui.files.write import writing
from kmeans_gui.files.write.atomic import Stamp
from kmeans_gui.files.write.labels import write_labels
from kmeans_gui.findings.sheets import Sheet
from kmeans_gui.results.new_table import with_table
from kmeans_gui.results.result import Result
from kmeans_gui.results.state import State
from kmeans_gui.session.document import Document
from kmeans_gui.session.jobs import Job, Jobs
from kmeans_gui.table.steps.append import appended_to
from kmeans_gui.table.steps.step import TableStep
from kmeans_gui.table.table import Options, Source, Table
from kmeans_gui.text.language import say
from kmeans_gui.text.message import Message


class Storage(QObject):
    used = Signal(object)  # the Path of a file that was opened, or of a project that was saved
    told = Signal(object)  # a list of Messages about work that ended well
    unreadable = Signal(object, object)  # a Source that other options might help with, and why

    def __init__(self, jobs: Jobs, document: Document) -> None:
        super().__init__(jobs)
        self._jobs, self._document = jobs, document
        self._openings = 0  # so that a slow save is not credited to work that was opened since
        document.opened.connect(self._count_opening)

    def open_path(self, path: Path, then: Callable[[], object] = lambda: None) -> None:
        if not archive.is_project(path):
            self.open(Source.file(path), then=then)
            return
        file = Stamp.of(path)

        def show(state: State) -> None:
            self._document.load(state, file)
            self.used.emit(file.path)
            then()

        self.read(path.name, lambda: archive.load(path), show)

    def open(
        self,
        source: Source,
        options: Options | None = None,
        then: Callable[[], object] = lambda: None,
    ) -> None:
        def show(table: Table) -> None:
            self._document.load(State.opening(table), unsaved=source.path is None)
            if source.path:
                self.used.emit(source.path)
            then()

        work = partial(read, source, options or Options())
        self.read(source.name, work, show, partial(self.unreadable.emit, source))

    def open_sample(self, sample: Sample) -> None:
        def show(table: Table) -> None:
            recipe = Recipe().edited(columns=table.ticked, k=sample.k, centers=sample.centers)
            axes = tuple(table.ticked[axis] for axis in sample.axes)
            self._document.load(State(table, recipe, axes=axes))

        self.read(sample.file, lambda: read(Source.file(sample.path), Options()), show)

    def reopen(self, options: Options) -> None:
        """Reads the table again in another way, as a step that can be undone."""
        old = self._document.state.table
        self.read(old.source.name, lambda: reread(old, options), self._take_table)

    def keep_codes(self, names: Sequence[str]) -> None:
        """Reads the table again, with no number in these columns taken for a gap."""
        options = self._document.state.table.options
        yes = tuple(key for key in options.yes if key.rpartition("=")[0] not in names)
        self.reopen(replace(options, keep_codes=(*options.keep_codes, *names), yes=yes))

    def reshape(self, steps: Sequence[TableStep]) -> None:
        """With these in the place of the table's steps, as `reopen` does."""
        table = self._document.state.table
        label = Message("Taking the steps…")
        self._jobs.start(Job("read", lambda: reshaped(table, steps), self._take_table, label=label))

    def _take_table(self, table: Table) -> None:
        self._document.commit(with_table(self._document.state, table))

    def would_overwrite_changes(self) -> bool:
        """Whether something else has written the project since it was opened or saved."""
        file = self._document.file
        return bool(file and not self._jobs.is_busy(_lane(file.path)) and file.is_outdated())

    def save(self, path: Path, then: Callable[[], object] = lambda: None) -> None:
        state, opening = self._document.state, self._openings

        def done() -> None:
            if opening == self._openings:
                self._document.mark_saved(state, Stamp.of(path))
            self.used.emit(path)
            then()

        self.write(path, lambda: archive.save(state, path), done)

    def export(self, path: Path, sheet: Callable[[], Sheet]) -> None:
        table = self._document.state.table
        self.write(path, lambda: writing.write(path, [sheet()], table.grid.found, _paths(table)))

    def export_labels(
        self, path: Path, result: Result, notes: Sequence[Message], is_fitted: bool = True
    ) -> None:
        """`result` may be of new rows, whose file is as safe as the document's own."""
        tables = result.table, self._document.table
        inputs = [path for table in tables if table for path in _paths(table)]

        def work() -> Generator[float, None, list[Message]]:
            more = yield from write_labels(path, result, inputs, say, is_fitted)
            return [*notes, *more]

        self.write(path, work)

    def write(
        self, path: Path, work: Callable[[], Any], then: Callable[[], object] = lambda: None
    ) -> None:
        """Each file has its own lane, so that one export never cancels another."""

        def done(notes: list[Message] | None) -> None:
            self.told.emit([Message("Saved {file}.", file=path.name), *(notes or ())])
            then()

        label = Message("Writing {file}…", file=path.name)
        self._jobs.start(Job(_lane(path), work, done, label=label))

    def is_writing(self) -> bool:
        return any(job.lane.startswith("write ") for job in self._jobs.labeled())

    def read(
        self,
        name: str,
        work: Callable[[], Any],
        done: Callable[[Any], None],
        failed: Callable[[Message], object] | None = None,
    ) -> None:
        label = Message("Reading {file}…", file=name)
        self._jobs.start(Job("read", work, done, failed=failed, label=label))

    def _count_opening(self) -> None:
        self._openings += 1


def _paths(table: Table) -> list[Path | None]:
    """Of the files that it was read from, which no export may replace."""
    return [each.source.path for each in (table, *appended_to(table))]


def _lane(path: Path) -> str:
    return f"write {path.absolute()}"
