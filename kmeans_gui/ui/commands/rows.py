"""What can be done with selected rows."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMainWindow

from kmeans_gui.core.settings import MAX_K
from kmeans_gui.encoding.row_names import centers_at
from kmeans_gui.encoding.rows import USED
from kmeans_gui.session.session import Session
from kmeans_gui.table import edits
from kmeans_gui.table.left_out import leaving_out
from kmeans_gui.text.language import tr
from kmeans_gui.ui.actions import Actions


class RowCommands(QObject):
    def __init__(self, window: QMainWindow, session: Session, actions: Actions) -> None:
        super().__init__(window)
        self._session, self._document = session, session.document
        add, highlight = actions.add, session.highlight

        def has_selection() -> bool:
            return highlight.selection is not None

        def can_delete() -> bool:
            return has_selection() and session.editor.can_edit()

        add("start_at_rows", tr("Start from these rows"), self.start_at_rows, self._can_start)
        add("leave_out", tr("Leave them out"), self.leave_out_selected, has_selection)
        add("delete_rows", tr("Delete them"), self.delete_selected, can_delete)
        add("deselect", tr("Select no rows"), partial(highlight.select, None), has_selection)

    def _can_start(self) -> bool:
        rows, features = self._session.highlight.selection, self._session.preparer.features
        is_few = rows is not None and len(rows) <= MAX_K
        return bool(is_few and features and (features.rows.reasons[rows] == USED).all())

    def start_at_rows(self) -> None:
        rows, features = self._session.highlight.selection, self._session.preparer.features
        assert rows is not None and features is not None
        self._session.highlight.select(None)
        self._document.edit(centers=centers_at(features, rows), k=len(rows))

    def delete_selected(self) -> None:
        if (rows := self._session.highlight.selection) is not None:
            self._session.editor.make(lambda table: edits.removing(table, rows))

    def leave_out_selected(self) -> None:
        state, rows = self._document.state, self._session.highlight.selection
        if rows is not None:
            self._session.highlight.select(None)
            self._document.edit(left_out=leaving_out(state.recipe.data.left_out, rows, state.table))
