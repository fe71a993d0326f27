"""Opening and saving: asks the user where from and where to, and whether work may be lost."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication, QMainWindow

from kmeans_gui.files.project import archive
from kmeans_gui.files.read.reading import read, reread
from kmeans_gui.files.samples import Sample
from kmeans_gui.results.state import State
from kmeans_gui.session.session import Session
from kmeans_gui.table.coordinates import blank_table
from kmeans_gui.table.table import Source
from kmeans_gui.text.language import tr
from kmeans_gui.text.message import Message
from kmeans_gui.ui.actions import Actions
from kmeans_gui.ui.commands.exports import ExportCommands
from kmeans_gui.ui.dialogs import prompts
from kmeans_gui.ui.dialogs.exercise import ExerciseDialog
from kmeans_gui.ui.dialogs.import_options import ImportDialog
from kmeans_gui.ui.window import dropped_item

Next = Callable[[], object]


class FileCommands(QObject):
    more_files = Signal(object)  # Paths that came with the one that has just been opened

    def __init__(
        self, window: QMainWindow, session: Session, actions: Actions, exports: ExportCommands
    ) -> None:
        super().__init__(window)
        self._window, self._session, self._exports = window, session, exports
        self._document, self._storage = session.document, session.storage

        def is_open() -> bool:
            return self._document.is_open

        actions.add("open", tr("Open a file…"), self.open, keys="Ctrl+O")
        actions.add("paste", tr("Paste cells"), self.paste, keys="Ctrl+V")
        actions.add("exercise", tr("Type an exercise…"), self.type_exercise)
        actions.add("draw", tr("Draw points"), self.draw)
        actions.add("options", tr("Import options…"), self.change_options, is_open)
        actions.add("save", tr("Save"), self.save, is_open, "Ctrl+S")
        actions.add("save_as", tr("Save as…"), self.save_as, is_open, "Ctrl+Shift+S")

    def open(self) -> None:
        if path := prompts.existing_file(self._window, tr("Open"), projects=True):
            self.take(path)

    def take(self, item: Path | list[Path] | str | None) -> None:
        """Opens a file, or text as a table. Of several files, the others are to be appended."""
        if isinstance(item, list):
            then = partial(self.more_files.emit, item[1:])
            self._after_asking(partial(self._storage.open_path, item[0], then))
        elif isinstance(item, Path):
            self._after_asking(partial(self._storage.open_path, item))
        elif item:
            self._after_asking(partial(self._storage.open, Source(tr("Pasted cells"), text=item)))
        else:
            self._session.jobs.failed.emit(Message("Copy some cells in a spreadsheet first."))

    def paste(self) -> None:
        data = QApplication.clipboard().mimeData()
        self.take(dropped_item(data) if data else None)

    def open_sample(self, sample: Sample) -> None:
        self._after_asking(partial(self._storage.open_sample, sample))

    def recover(self) -> None:
        self._after_asking(self._session.recovery.recover)

    def draw(self) -> None:
        self._after_asking(lambda: self._document.load(State.opening(blank_table(tr("Drawing")))))

    def type_exercise(self) -> None:
        def ask() -> None:
            dialog = ExerciseDialog(self._window)
            dialog.chosen.connect(lambda state: self._document.load(state, unsaved=True))
            dialog.open_until(self._document.table_changed)

        self._after_asking(ask)

    def change_options(self) -> None:
        table, jobs = self._document.state.table.stages[0], self._session.jobs
        reader = partial(reread, table)
        copy = self._exports.copy
        dialog = ImportDialog(self._window, jobs, table.source, table, reader, copy)
        dialog.chosen.connect(self._storage.reopen)
        dialog.open_until(self._document.table_changed)

    def rescue(self, source: Source) -> None:
        """Offers the import options for a file that could not be read."""
        jobs = self._session.jobs
        reader = partial(read, source)
        dialog = ImportDialog(self._window, jobs, source, None, reader, self._exports.copy)
        dialog.chosen.connect(lambda o: self._after_asking(partial(self._storage.open, source, o)))
        dialog.open()

    def save(self, then: Next = lambda: None) -> None:
        self._keep_dragged_run()
        file = self._document.file
        answer = "replace" if file else "copy"
        if file and self._storage.would_overwrite_changes():
            answer = prompts.about_changed_file(self._window, file.path.name)
        if file and answer == "replace":
            self._storage.save(file.path, then)
        elif answer == "copy":
            self.save_as(then)

    def _keep_dragged_run(self) -> None:
        """No press of Run would bring it back, and a project holds only runs that have ended."""
        if self._session.runner.can_undo_drag():
            self._session.runner.skip_to_end()

    def save_as(self, then: Next = lambda: None) -> None:
        self._keep_dragged_run()
        if path := self._exports.ask_target(tr("Save project"), "", [archive.SUFFIX]):
            self._storage.save(path, then)

    def may_close(self) -> bool:
        question = tr("A file is still being written. Quit anyway?")
        if self._storage.is_writing() and not prompts.confirm(self._window, question):
            return False
        return self._may_discard(partial(QTimer.singleShot, 0, QApplication.closeAllWindows))

    def _after_asking(self, proceed: Next) -> None:
        if self._may_discard(proceed):
            proceed()

    def _may_discard(self, after_saving: Next) -> bool:
        if not self._document.has_unsaved_work:
            return True
        answer = prompts.about_unsaved(self._window)
        if answer == "save":
            self.save(after_saving)
        return answer == "discard"
