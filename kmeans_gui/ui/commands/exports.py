"""Exports, reports and the clipboard: asks where to, and hands the work to the session."""

from collections.abc import Callable, Generator, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QMainWindow

from kmeans_gui.core.methods.method import Method
from kmeans_gui.encoding.pixel_colors import has_colors
from kmeans_gui.files.project import archive
from kmeans_gui.files.write import picture as picture_file
from kmeans_gui.files.write import writing
from kmeans_gui.files.write.atomic import replacing
from kmeans_gui.findings import sheets
from kmeans_gui.findings.findings import Findings, describe
from kmeans_gui.findings.sheets import Sheet
from kmeans_gui.findings.working import working_sheet
from kmeans_gui.plot.charts.chart_painter import Chart
from kmeans_gui.plot.charts.pictures import Picture
from kmeans_gui.plot.figure import png
from kmeans_gui.report import page, solution
from kmeans_gui.report.drawing import Illustrated
from kmeans_gui.report.film import SUFFIXES, film
from kmeans_gui.report.report import report
from kmeans_gui.results import new_rows
from kmeans_gui.results.result import Result
from kmeans_gui.session.jobs import Job
from kmeans_gui.session.session import Session
from kmeans_gui.table.table import Source
from kmeans_gui.text.language import say, tr
from kmeans_gui.text.message import Message
from kmeans_gui.ui.actions import Actions
from kmeans_gui.ui.dialogs import prompts
from kmeans_gui.ui.dialogs.history import HistoryDialog
from kmeans_gui.ui.dialogs.new_rows import NewRowsDialog
from kmeans_gui.ui.dialogs.picture import PictureDialog, usual_size
from kmeans_gui.ui.number_edit import is_all_typed
from kmeans_gui.ui.picture_export import illustrate


class ExportCommands(QObject):
    def __init__(
        self,
        window: QMainWindow,
        session: Session,
        actions: Actions,
        charts: Callable[[], dict[str, Chart]],
    ) -> None:
        """`charts` gives those on show."""
        super().__init__(window)
        self._window, self._session, self._charts = window, session, charts
        self._document, self._storage = session.document, session.storage
        self._add_actions(actions)

    def _add_actions(self, actions: Actions) -> None:
        add, session, has_points = actions.add, self._session, self._session.runner.can_improve

        def has_result() -> bool:
            return session.runner.result is not None

        def has_steps() -> bool:
            return session.runner.can_run() and len(session.playback.steps) > 1

        def is_picture() -> bool:
            return bool(self._document.table and self._document.table.grid.photo)

        add("export_labels", "", self.labels, has_result, "Ctrl+E")
        add(
            "run_first",
            tr("Run first, to get labeled rows"),
            session.runner.run_or_pause,
            lambda: not has_result() and session.runner.can_run() and not session.runner.is_running,
        )
        add("export_centers", "", self.centers, has_result)
        actions.vary(
            "export_labels", lambda: (tr("Picture…") if is_picture() else tr("Labeled rows…"), "")
        )
        actions.vary(
            "export_centers", lambda: (tr("Palette…") if is_picture() else tr("Centers…"), "")
        )
        add("copy_labels", tr("Copy labeled rows"), self.copy_labels, has_result)
        add("export_data", tr("The data alone…"), self.data, lambda: self._document.is_open)
        add("report", tr("Report…"), self.report, has_points, "Ctrl+P")
        add("export_plot", tr("This chart…"), self.chart, self._charts)
        add("copy_plot", tr("Copy the chart"), self.copy_chart, self._charts, "Ctrl+C")
        add("export_working", tr("Worked solution…"), self.working, has_points)
        add("export_film", tr("Animation or sheet of steps…"), self.film, has_points)
        add("history", tr("History…"), self.show_history, has_steps)
        add("export_model", tr("SQL or Excel formula…"), self.model, has_result)
        add("apply", tr("Label new rows…"), self.label_new_rows)

    def labels(self) -> None:
        result = self._document.result
        formats = _formats_like(self._document.state.table.source)
        if result and has_colors(result.table, result.encoder):
            formats.insert(0, picture_file.SUFFIX)
        if result and (path := self.ask_target(tr("Export labeled rows"), "-clusters", formats)):
            self._storage.export_labels(path, result, result.rows.notes())

    def centers(self) -> None:
        if result := self._document.result:
            self._export(tr("Export centers"), "-centers", partial(sheets.centers, result))

    def history(self) -> None:
        self._export(tr("Export history"), "-history", self._history())

    def show_history(self) -> None:
        HistoryDialog(self._window, self._history()(), self.copy, self.history).open()

    def data(self) -> None:
        table = self._document.state.table
        self._export(tr("Export the data"), "-data", partial(sheets.own_rows, table))

    def chart(self) -> None:
        dialog = PictureDialog(self._window, self._charts())
        dialog.copied.connect(self._copy_picture)
        dialog.saved.connect(self._save_picture)
        dialog.open_until(self._document.table_changed)

    def copy_chart(self) -> None:
        self._copy_picture(Picture(next(iter(self._charts().values())), usual_size()))

    def report(self) -> None:
        result, view = self._document.result, self._session.preparer.view
        choice, found = self._document.state.choice, self._session.explainer.findings
        path = self.ask_target(tr("Write a report"), "-report", page.SUFFIXES)
        if not (path and result and view):
            return

        def plan() -> Generator[float, None, Illustrated]:
            whole = found
            if whole is None or whole.done < 1:
                whole = yield from _shares_done(describe(view.features, result))
            return report(path, result, whole, view, choice)

        illustrate(self._session, path, plan)

    def working(self) -> None:
        result, view = self._document.result, self._session.preparer.view
        if not (result and view):
            return
        endings = (
            [*reversed(page.SUFFIXES), ".xlsx", ".csv"]
            if len(view.x) <= solution.MOST_ROWS
            else [".csv", ".xlsx"]
        )
        path = self.ask_target(tr("Export the working"), "-working", endings)
        if path and path.suffix.lower() in page.SUFFIXES:
            illustrate(self._session, path, partial(solution.solution, path, result, view))
        elif path:
            self._storage.export(path, partial(working_sheet, view.features, result))

    def film(self) -> None:
        result, view = self._document.result, self._session.preparer.view
        if result and view and (path := self.ask_target(tr("Export the run"), "-steps", SUFFIXES)):
            illustrate(self._session, path, partial(film, path, result, view))

    def model(self) -> None:
        from kmeans_gui.ui.dialogs.model import ModelDialog  # sqlglot is slow to load

        def save(text: str) -> None:
            ending = ".txt" if text.startswith("=") else ".sql"
            if path := self.ask_target(tr("Save"), "-model", [ending]):
                self._write(path, lambda: f"{text}\n".encode(), [ending])

        if result := self._document.result:
            dialog = ModelDialog(self._window, self._session.jobs, result)
            dialog.saved.connect(save)
            dialog.open_until(self._document.table_changed)

    def label_new_rows(self) -> None:
        """With the result on show, or else with that of a project."""
        if (result := self._session.runner.result) is None:
            self._label_with_project()
        elif source := self._ask_for_new_rows():
            self._label(source, result)

    def _label_with_project(self) -> None:
        title = tr("Choose the project that has the clusters")
        path = prompts.existing_file(self._window, title, projects=True, tables=False)
        if path and (source := self._ask_for_new_rows()):
            load = partial(archive.load_result, path)
            label = Message("Reading {file}…", file=path.name)
            job = Job("model", load, partial(self._label, source), label=label, owner=self)
            self._session.jobs.start(job)

    def copy(self, sheet: Sheet) -> None:
        table, storage = self._document.table, self._storage
        mark = (table and table.grid.found.decimal) or "."

        def done(text: str) -> None:
            QApplication.clipboard().setText(text)
            storage.told.emit([Message("Copied {n:,} {n:row/rows}.", n=len(sheet))])

        job = Job("copy", lambda: writing.as_text(sheet, mark), done)
        self._session.jobs.start(job, at_once=len(sheet) < 5000)

    def copy_labels(self) -> None:
        if result := self._document.result:
            self.copy(sheets.labeled_rows(result))

    def ask_target(self, title: str, tail: str, endings: Sequence[str]) -> Path | None:
        """Suggests the name of the project or table, with `tail` added."""
        file = self._document.file
        name = file.path.name if file else self._document.state.table.source.name
        return prompts.new_file(self._window, title, Path(name).stem + tail, endings)

    def _copy_picture(self, picture: Picture) -> None:
        QApplication.clipboard().setImage(picture.image())
        self._storage.told.emit([Message("Copied the chart.")])

    def _save_picture(self, picture: Picture) -> None:
        endings = [".png", ".svg"]
        if path := self.ask_target(tr("Save or copy a chart"), "-chart", endings):
            drawn = picture.svg() if path.suffix.lower() == ".svg" else picture.image()
            self._write(path, lambda: drawn if isinstance(drawn, bytes) else png(drawn), endings)

    def _write(self, path: Path, content: Callable[[], bytes], endings: Sequence[str]) -> None:
        source = self._document.state.table.source.path

        def write() -> None:
            with replacing(path, [source], endings) as file:
                file.write(content())

        self._storage.write(path, write)

    def _ask_for_new_rows(self) -> Source | None:
        path = prompts.existing_file(self._window, tr("Choose the file with the new rows"))
        return Source.file(path) if path else None

    def _label(self, source: Source, fitted: Result) -> None:
        def export() -> None:
            if not is_all_typed(dialog):
                return
            attempt = dialog.labeling.attempt
            stem = f"{Path(source.name).stem}-clusters"
            formats = _formats_like(source)
            path = prompts.new_file(dialog, tr("Export labeled rows"), stem, formats)
            if path and attempt.labeled:
                notes = new_rows.notes(attempt.labeled, attempt.matches)
                self._storage.export_labels(path, attempt.labeled, notes, is_fitted=False)
                dialog.accept()

        dialog = NewRowsDialog(self._window, self._session.jobs, fitted, source, self.copy)
        dialog.buttons.accepted.disconnect(dialog.accept)  # it stays if no file is chosen
        dialog.buttons.accepted.connect(export)
        dialog.open()

    def _history(self) -> Callable[[], Sheet]:
        features = self._session.preparer.features
        steps = list(self._session.playback.steps)
        assert features is not None
        method = Method.of(self._document.recipe.method)
        return partial(sheets.history, features, method, steps, say)

    def _export(self, title: str, tail: str, sheet: Callable[[], Sheet]) -> None:
        if path := self.ask_target(title, tail, _formats_like(self._document.state.table.source)):
            self._storage.export(path, sheet)


def _shares_done(
    work: Generator[Findings, None, Findings],
) -> Generator[float, None, Findings]:
    while True:
        try:
            yield next(work).done
        except StopIteration as end:
            found: Findings = end.value
            return found


def _formats_like(source: Source) -> list[str]:
    """With the one that is most like the source first."""
    own = Path(source.name).suffix.lower()
    own = ".xlsx" if own in (".xls", ".xlsm", ".xlsb", ".ods") else own
    return sorted(writing.SUFFIXES, key=lambda suffix: suffix != own)
