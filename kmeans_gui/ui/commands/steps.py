"""Adds, edits and removes the steps that shape the table."""

from collections.abc import Callable, Generator, Sequence
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMainWindow

from kmeans_gui.files.read.reading import read_alike
from kmeans_gui.files.read.reshaping import with_appended
from kmeans_gui.session.session import Session
from kmeans_gui.table.steps.append import Append
from kmeans_gui.table.steps.calculate import Calculate
from kmeans_gui.table.steps.filter import Filter, LeaveOut
from kmeans_gui.table.steps.group import Group
from kmeans_gui.table.steps.rename import Rename, with_rename
from kmeans_gui.table.steps.step import TableStep
from kmeans_gui.table.table import Source, Table
from kmeans_gui.text.language import tr
from kmeans_gui.ui.actions import Actions
from kmeans_gui.ui.dialogs import prompts
from kmeans_gui.ui.steps.append import AppendDialog
from kmeans_gui.ui.steps.dialog import StepDialog, TransposeDialog
from kmeans_gui.ui.steps.filter import FilterDialog
from kmeans_gui.ui.steps.group import GroupDialog
from kmeans_gui.ui.steps.rename import RenameDialog


class StepCommands(QObject):
    def __init__(
        self,
        window: QMainWindow,
        session: Session,
        actions: Actions,
        selected_columns: Callable[[], list[int]],
    ) -> None:
        super().__init__(window)
        self._window, self._jobs = window, session.jobs
        self._document, self._storage = session.document, session.storage
        self._selected_columns = selected_columns

        def is_open() -> bool:
            return self._document.is_open

        def is_table() -> bool:
            return is_open() and self._table.grid.photo is None

        def has_source() -> bool:
            return is_table() and not self._table.stages[0].steps

        add = actions.add
        add("calculate", tr("Calculate a column…"), self._calculate, is_table)
        add("condition", tr("Filter rows…"), self._filter, is_open)
        add("group", tr("Group rows by…"), self._group, is_table)
        add("transpose", tr("Transpose…"), self._transpose, is_table)
        add("append", tr("Append files…"), self._ask_for_files, has_source)

    @property
    def _table(self) -> Table:
        return self._document.state.table

    def rename(self, position: int, name: str) -> None:
        old, name = self._table.columns[position].name, " ".join(name.split())
        if name and name != old:
            self._storage.reshape(with_rename(self._table.steps, old, name))

    def remove(self, place: int) -> None:
        steps = self._table.steps
        self._storage.reshape([*steps[:place], *steps[place + 1 :]])

    def edit(self, place: int) -> None:
        steps = self._table.steps
        before = next(stage for stage in self._table.stages if len(stage.steps) == place)
        dialog = self._editor(steps[place], before)
        self._open(dialog, lambda new: [*steps[:place], *new, *steps[place + 1 :]])

    def append(self, paths: Sequence[Path]) -> None:
        first, steps = self._table.stages[0], self._table.steps

        def read() -> Generator[float, None, Append]:
            tables = []
            for path in paths:
                tables.append((yield from read_alike(Source.file(path), first)))
            return Append(tuple(tables))

        def show(more: Append) -> None:
            whole, *later = with_appended(steps, more)
            assert isinstance(whole, Append)
            if self._table.steps == steps and self._table.stages[0] is first:
                dialog = AppendDialog(self._window, self._jobs, first, whole)
                self._open(dialog, lambda new: [*new, *later])

        self._storage.read(paths[0].name, read, show)

    def _ask_for_files(self) -> None:
        if paths := prompts.existing_files(self._window, tr("Append files")):
            self.append(paths)

    def _filter(self) -> None:
        column = next(iter([*self._selected_columns(), *self._document.recipe.data.columns]), 0)
        self._add(FilterDialog(self._window, self._jobs, self._table, column))

    def _calculate(self) -> None:
        self._add(self._calculation(self._table, None))

    def _group(self) -> None:
        self._add(GroupDialog(self._window, self._jobs, self._without_left_out(), None))

    def _transpose(self) -> None:
        self._add(TransposeDialog(self._window, self._jobs, self._without_left_out()))

    def _without_left_out(self) -> Table:
        """Before other rows are made of these, leaving some out by hand becomes a step."""
        left_out = self._document.recipe.data.left_out
        return LeaveOut(left_out).take(self._table) if left_out else self._table

    def _calculation(self, table: Table, old: Calculate | None) -> StepDialog:
        from kmeans_gui.ui.steps.calculate import CalculateDialog  # sqlglot is slow to load

        return CalculateDialog(self._window, self._jobs, table, old)

    def _editor(self, step: TableStep, before: Table) -> StepDialog:
        parts = self._window, self._jobs, before
        match step:
            case Append():
                return AppendDialog(*parts, step)
            case Calculate():
                return self._calculation(before, step)
            case Filter():
                return FilterDialog(*parts, step)
            case Group():
                return GroupDialog(*parts, step)
            case Rename():
                return RenameDialog(*parts, step)
        raise TypeError(f"{step} has nothing to edit")

    def _add(self, dialog: StepDialog) -> None:
        steps = dialog.table.steps
        self._open(dialog, lambda new: [*steps, *new])

    def _open(
        self, dialog: StepDialog, place: Callable[[Sequence[TableStep]], list[TableStep]]
    ) -> None:
        """`place` puts the dialog's steps among the others."""
        dialog.chosen.connect(lambda new: self._storage.reshape(place(new)))
        dialog.open_until(self._document.table_changed)
