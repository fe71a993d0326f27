"""Leaving rows out, and rolling them up."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMainWindow

from kmeans_gui.session.session import Session
from kmeans_gui.table.recipe import Condition
from kmeans_gui.table.selection import leaving_out
from kmeans_gui.ui.dialogs.condition import ConditionDialog
from kmeans_gui.ui.dialogs.rollup import RollupDialog


class RowCommands(QObject):
    def __init__(self, window: QMainWindow, session: Session) -> None:
        super().__init__(window)
        self._window = window
        self._session = session
        self._document = session.document

    def leave_out_selected(self) -> None:
        state, rows = self._document.state, self._session.highlight.selection
        if rows is not None:
            self._session.highlight.select(None)
            self._document.edit(left_out=leaving_out(state.recipe.data.left_out, rows, state.table))

    def add_condition(self, column: int) -> None:
        def add(condition: Condition) -> None:
            conditions = (*self._document.recipe.data.conditions, condition)
            self._document.edit(conditions=tuple(dict.fromkeys(conditions)))

        table = self._document.state.table
        dialog = ConditionDialog(self._window, self._session.jobs, table, column)
        dialog.chosen.connect(add)
        dialog.open_until(self._document.table_changed)

    def put_back(self) -> None:
        self._document.edit(conditions=(), left_out=b"")

    def roll_up(self) -> None:
        dialog = RollupDialog(self._window, self._document.state.table)
        dialog.chosen.connect(self._session.storage.roll_up)
        dialog.open_until(self._document.table_changed)
