"""Opens, saves and exports, each as a job."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal

from kmeans_gui.core.recipe import Recipe
from kmeans_gui.files.project import archive
from kmeans_gui.files.project.archive import Project
from kmeans_gui.files.read.applying import label_new_rows
from kmeans_gui.files.read.reading import read, reread
from kmeans_gui.files.samples import Sample
from kmeans_gui.files.write import writing
from kmeans_gui.session.document import Document
from kmeans_gui.session.jobs import Job, Jobs
from kmeans_gui.table import exports
from kmeans_gui.table.exports import Sheet
from kmeans_gui.table.table import Options, Source, Table
from kmeans_gui.text.message import Message, Problem


class Storage(QObject):
    used = Signal(object)  # the Path of a file that was opened, or of a project that was saved
    told = Signal(object)  # a list of Messages about work that ended well
    doubted = Signal()  # the table that was just opened is ambiguous
    unreadable = Signal(object, object)  # a Source that other options might help with, and why

    def __init__(self, jobs: Jobs, document: Document) -> None:
        super().__init__(jobs)
        self._jobs, self._document = jobs, document

    def open_path(self, path: Path) -> None:
        if not archive.is_project(path):
            self.open(Source.file(path))
            return

        def show(loaded: Project) -> None:
            self._document.load(loaded, path.absolute())
            self.used.emit(path.absolute())

        self._read(path.name, lambda: archive.load(path), show)

    def open(self, source: Source, options: Options | None = None, unsaved: bool = False) -> None:
        def show(table: Table) -> None:
            # Many columns show best through their principal components.
            axes = (0, 1) if len(table.ticked) <= 4 else None
            self._document.load(Project(table, Recipe(table.ticked), axes=axes), unsaved=unsaved)
            if source.path:
                self.used.emit(source.path)
            if table.ambiguous and options is None:
                self.doubted.emit()

        work = partial(read, source, options or Options())
        self._read(source.name, work, show, partial(self.unreadable.emit, source))

    def open_sample(self, sample: Sample) -> None:
        def show(table: Table) -> None:
            recipe = Recipe(table.ticked, k=sample.k, centers=sample.centers)
            self._document.load(Project(table, recipe, axes=sample.axes))

        self._read(sample.file, lambda: read(Source.file(sample.path), Options()), show)

    def reopen(self, options: Options) -> None:
        """Reads the table again in another way. The settings stay if the columns allow."""
        old = self._document.project()

        def show(table: Table) -> None:
            recipe, names = (
                self._document.recipe,
                [[c.name for c in t.columns] for t in (old.table, table)],
            )
            kinds = [[c.values is None for c in t.columns] for t in (old.table, table)]
            if names[0] != names[1] or kinds[0] != kinds[1]:
                recipe = replace(recipe, columns=table.ticked, centers=())
            elif recipe.columns == old.table.ticked and not recipe.centers:
                recipe = replace(recipe, columns=table.ticked)
            unsaved = self._document.has_unsaved_work or self._document.path is not None
            self._document.load(Project(table, recipe, axes=old.axes), self._document.path, unsaved)

        self._read(old.table.source.name, lambda: reread(old.table, options), show)

    def save(self, path: Path, then: Callable[[], object] = lambda: None) -> None:
        snapshot = self._document.project()

        def done() -> None:
            self._document.mark_saved(snapshot, path)
            self.used.emit(path)
            then()

        self.write(path, lambda: archive.save(snapshot, path), done)

    def export(
        self, path: Path, sheets: Callable[[], Sequence[Sheet]], notes: Sequence[Message] = ()
    ) -> None:
        table = self._document.project().table

        def work() -> Generator[float, None, list[Message]]:
            more = yield from writing.write(path, sheets(), table.grid.found, [table.source.path])
            return [*notes, *more]

        self.write(path, work)

    def export_labels(self, path: Path) -> None:
        table, run = self._document.project().table, self._document.run
        if run is not None:
            self.export(
                path,
                lambda: [exports.labeled_rows(table, run), exports.centers(run)],
                run.features.gap_notes(),
            )

    def label_file(self, model: Path | None, source: Source, path: Path) -> None:
        """With the result in the project at `model`, or with the current one."""
        table, run = self._document.table, self._document.run

        def work() -> Generator[float, None, list[Message]]:
            if model is not None:
                earlier, fitted = yield from archive.load_result(model)
            elif table is not None and run is not None:
                earlier, fitted = table, run
            else:
                raise Problem("There is no result to apply.")
            new, labeled = yield from label_new_rows(fitted, earlier, source, Options())
            sheets = [exports.labeled_rows(new, labeled), exports.centers(labeled)]
            inputs = [source.path, earlier.source.path]
            notes = yield from writing.write(path, sheets, new.grid.found, inputs)
            return [*new.notes, *labeled.features.gap_notes(), *notes]

        self.write(path, work)

    def write(
        self, path: Path, work: Callable[[], Any], then: Callable[[], object] = lambda: None
    ) -> None:
        """Each file has its own lane, so that one export never cancels another."""

        def done(notes: list[Message] | None) -> None:
            self.told.emit([Message("Saved {file}.", file=path.name), *(notes or ())])
            then()

        label = Message("Writing {file}…", file=path.name)
        self._jobs.start(Job(f"write {path}", work, done, label=label))

    def is_writing(self) -> bool:
        return any(job.lane.startswith("write ") for job in self._jobs.labeled())

    def _read(
        self,
        name: str,
        work: Callable[[], Any],
        done: Callable[[Any], None],
        failed: Callable[[Message], object] | None = None,
    ) -> None:
        label = Message("Reading {file}…", file=name)
        self._jobs.start(Job("read", work, done, failed=failed, label=label))
