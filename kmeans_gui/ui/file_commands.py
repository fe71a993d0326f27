"""Asks the user where from and where to, then hands the work to the session."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication, QDialog, QMainWindow

from kmeans_gui.files.project import archive
from kmeans_gui.files.samples import Sample
from kmeans_gui.files.write import writing
from kmeans_gui.files.write.atomic import replacing
from kmeans_gui.plot.figure import png
from kmeans_gui.report import page
from kmeans_gui.session.jobs import Job
from kmeans_gui.session.session import Session
from kmeans_gui.table import exports
from kmeans_gui.table.exports import Sheet
from kmeans_gui.table.table import Options, Source
from kmeans_gui.text.language import say, tr
from kmeans_gui.text.message import Message
from kmeans_gui.ui import preferences
from kmeans_gui.ui.dialogs import prompts
from kmeans_gui.ui.dialogs.centers import CentersDialog
from kmeans_gui.ui.dialogs.history import HistoryDialog
from kmeans_gui.ui.dialogs.import_options import ImportDialog
from kmeans_gui.ui.dialogs.sketch import SketchDialog
from kmeans_gui.ui.plot.cluster_plot import ClusterPlot
from kmeans_gui.ui.window import dropped_item

DRAWN = "drawing.csv"


class FileCommands(QObject):
    def __init__(self, window: QMainWindow, session: Session, plot: ClusterPlot) -> None:
        super().__init__(window)
        self._window, self._session, self._plot = window, session, plot
        self._document, self._storage = session.document, session.storage
        self._closing = False
        self._storage.used.connect(preferences.remember_file)
        self._storage.doubted.connect(self.change_options)

    def open(self) -> None:
        if path := prompts.existing_file(self._window, tr("Open"), projects=True):
            self.take(path)

    def take(self, item: Path | str | None) -> None:
        """Opens a file, or text as a table."""
        if isinstance(item, Path):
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

    def draw(self) -> None:
        table = self._document.table
        again = table is not None and table.source.name == DRAWN and table.ticked == (0, 1)
        start = (
            list(zip(table.numbers(0), table.numbers(1), strict=True)) if table and again else []
        )

        def begin() -> None:
            dialog = SketchDialog(self._window, start)
            dialog.drawn.connect(
                lambda text: self._storage.open(Source(DRAWN, text=text), unsaved=True)
            )
            dialog.open()

        if again and not (self._document.recipe.centers or self._document.has_names):
            begin()  # the drawing carries on, so nothing is lost
        else:
            self._after_asking(begin)

    def change_options(self) -> None:
        table = self._document.project().table
        dialog = ImportDialog(self._window, self._session.jobs, table.source, table, self.copy)
        dialog.chosen.connect(self.reopen)
        self._open_for_this_table(dialog)

    def reopen(self, options: Options) -> None:
        if self._document.has_names:
            self._after_asking(partial(self._storage.reopen, options))
        else:
            self._storage.reopen(options)

    def rescue(self, source: Source) -> None:
        """Offers the import options for a file that could not be read."""
        dialog = ImportDialog(self._window, self._session.jobs, source, None, self.copy)
        dialog.chosen.connect(lambda o: self._after_asking(partial(self._storage.open, source, o)))
        dialog.open()

    def type_centers(self) -> None:
        features, table = self._document.features, self._document.table
        assert features is not None and table is not None
        shown = self._session.stage.centers()
        dialog = CentersDialog(self._window, features, shown, table.grid.found.decimal)
        dialog.chosen.connect(
            lambda c: self._document.edit(centers=c, **{"k": len(c)} if c else {})
        )
        self._open_for_this_table(dialog)

    def _open_for_this_table(self, dialog: QDialog) -> None:
        """A file that was still being read may replace the table that the dialog is about."""
        self._document.opened.connect(dialog.reject)
        dialog.open()

    def show_history(self) -> None:
        HistoryDialog(self._window, self._history()(), self.copy, self.export_history).open()

    def save(self, then: Callable[[], object] = lambda: None) -> None:
        if self._document.path:
            self._storage.save(self._document.path, then)
        else:
            self.save_as(then)

    def save_as(self, then: Callable[[], object] = lambda: None) -> None:
        if path := self._target(tr("Save project"), "", [archive.SUFFIX]):
            self._storage.save(path, then)

    def export_labels(self) -> None:
        if path := self._target(tr("Export labeled rows"), "-clusters", self._table_formats()):
            self._storage.export_labels(path)

    def export_centers(self) -> None:
        if (run := self._document.run) is not None:
            self._export(tr("Export centers"), "-centers", partial(exports.centers, run))

    def export_history(self) -> None:
        self._export(tr("Export history"), "-history", self._history())

    def export_data(self) -> None:
        table = self._document.project().table
        self._export(tr("Export the data"), "-data", partial(exports.own_rows, table))

    def export_plot(self) -> None:
        endings = [".png", ".svg"]
        if path := self._target(tr("Save the plot"), "-plot", endings):
            picture = self._plot.svg() if path.suffix.lower() == ".svg" else self._plot.image(3)
            source = self._document.project().table.source.path

            def write() -> None:
                with replacing(path, [source], endings) as file:
                    file.write(picture if isinstance(picture, bytes) else png(picture))

            self._storage.write(path, write)

    def report(self) -> None:
        path = self._target(tr("Write a report"), "-report", list(page.SUFFIXES))
        table, run, view, choice = (
            getattr(self._document, n) for n in ("table", "run", "view", "choice")
        )
        if path and run and view:
            figures = page.draw_figures(run, view, choice)
            self._storage.write(path, lambda: page.write_page(path, table, run, choice, figures))

    def label_with_result(self, model: Path | None = None) -> None:
        if source := prompts.existing_file(self._window, tr("Choose the file with the new rows")):
            title, name = tr("Export labeled rows"), f"{source.stem}-clusters"
            if path := prompts.new_file(self._window, title, name, writing.SUFFIXES):
                self._storage.label_file(model, Source.file(source), path)

    def label_with_project(self) -> None:
        if model := prompts.existing_file(self._window, tr("Choose the project"), True, False):
            self.label_with_result(model)

    def copy(self, sheet: Sheet) -> None:
        table = self._document.table
        mark = (table and table.grid.found.decimal) or "."

        def done(text: str) -> None:
            QApplication.clipboard().setText(text)
            self._storage.told.emit([Message("Copied {n:,} {n:row/rows}.", n=len(sheet))])

        job = Job("copy", lambda: writing.as_text(sheet, mark), done)
        self._session.jobs.start(job, at_once=len(sheet) < 5000)

    def copy_labels(self) -> None:
        if (run := self._document.run) is not None:
            self.copy(exports.labeled_rows(self._document.project().table, run))

    def copy_plot(self) -> None:
        QApplication.clipboard().setImage(self._plot.image(2))
        self._storage.told.emit([Message("Copied the plot.")])

    def may_close(self) -> bool:
        question = tr("A file is still being written. Quit anyway?")
        if self._storage.is_writing() and not prompts.confirm(self._window, question):
            return False
        return self._closing or self._may_discard(self._close)

    def _close(self) -> None:
        self._closing = True
        QTimer.singleShot(0, self._window, self._window.close)

    def _after_asking(self, proceed: Callable[[], object]) -> None:
        if self._may_discard(proceed):
            proceed()

    def _may_discard(self, after_saving: Callable[[], object]) -> bool:
        answer = (
            prompts.about_unsaved(self._window) if self._document.has_unsaved_work else "discard"
        )
        if answer == "save":
            self.save(after_saving)
        return answer == "discard"

    def _history(self) -> Callable[[], Sheet]:
        features, steps = self._document.features, list(self._session.playback.steps)
        assert features is not None
        return partial(exports.history, features, steps, say)

    def _export(self, title: str, tail: str, sheet: Callable[[], Sheet]) -> None:
        if path := self._target(title, tail, self._table_formats()):
            self._storage.export(path, lambda: [sheet()])

    def _table_formats(self) -> list[str]:
        """With the one that is most like the source first."""
        own = Path(self._document.project().table.source.name).suffix.lower()
        own = ".xlsx" if own in (".xls", ".xlsm", ".xlsb", ".ods") else own
        return sorted(writing.SUFFIXES, key=lambda suffix: suffix != own)

    def _target(self, title: str, tail: str, endings: list[str]) -> Path | None:
        stem = Path(self._document.path or self._document.project().table.source.name).stem
        return prompts.new_file(self._window, title, stem + tail, endings)
