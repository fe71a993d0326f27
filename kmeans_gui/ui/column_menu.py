"""What some columns can be used as. It shows the first one's choice, and changes them all."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QWidget

from kmeans_gui.encoding.treatments import TREATMENTS
from kmeans_gui.encoding.treatments.ordered import Ordered, own_order, words_to_order
from kmeans_gui.results import column_edits
from kmeans_gui.session.document import Document
from kmeans_gui.table.words import key
from kmeans_gui.text.language import say, tr
from kmeans_gui.ui.dialogs.importance import ImportanceDialog
from kmeans_gui.ui.dialogs.order import OrderDialog

Use = str  # the key of a treatment, or "automatic", "weight" or "unused"


class ColumnMenu(QMenu):
    def __init__(
        self,
        parent: QWidget,
        document: Document,
        positions: list[int],
        can_tick: Callable[[int], bool],
    ) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._owner, self._document = parent, document
        self._positions, self._first = positions, positions[0]
        self._usable = set(filter(can_tick, positions))
        present = self._present_use()
        for use, title in self._uses().items():
            action = self.addAction(title, partial(self._use, use))
            action.setCheckable(True)
            action.setChecked(use == present)
        self.addSeparator()
        if self._first in document.recipe.data.columns:
            self.addAction(tr("Importance…"), self._ask_importance)
        if Ordered.suits(document.state.table, self._first):
            self.addAction(tr("Order the words…"), self._ask_order)
        document.table_changed.connect(self.close)

    def _uses(self) -> dict[Use, str]:
        table, first = self._document.state.table, self._first
        uses: dict[Use, str] = {"automatic": tr("Automatic")} if self._usable else {}
        uses |= {
            key: say(how.wording.title)
            for key, how in TREATMENTS.items()
            if how.suits(table, first)
        }
        if len(self._positions) == 1 and table.columns[first].values is not None:
            uses["weight"] = tr("Row weights")
        uses["unused"] = tr("Not used")
        return uses

    def _present_use(self) -> Use:
        data = self._document.recipe.data
        if self._first == data.weight:
            return "weight"
        if self._first not in data.columns:
            return "unused"
        return dict(data.treats).get(self._first, "automatic")

    def _use(self, use: Use) -> None:
        state, commit = self._document.state, self._document.commit
        if use == "unused":
            is_weight = state.recipe.data.weight in self._positions
            state = state.edited(weight=None) if is_weight else state
            commit(column_edits.ticked(state, self._positions, tick=False))
        elif use == "automatic":
            commit(
                column_edits.treated(column_edits.ticked(state, self._usable), self._usable, None)
            )
        elif use == "ordered" and not self._known_order():
            self._ask_order()
        else:
            commit(column_edits.treated(state, self._positions, use))

    def _known_order(self) -> dict[str, float]:
        state = self._document.state
        own = own_order(state.table, self._first, state.recipe.data.orders)
        return dict(own or state.table.columns[self._first].answers)

    def _ask_importance(self) -> None:
        document, positions = self._document, self._usable
        dialog = ImportanceDialog(
            self._owner, dict(document.recipe.data.importances).get(self._first, 1.0)
        )
        dialog.chosen.connect(
            lambda value: document.commit(
                column_edits.with_importance(document.state, positions, value)
            )
        )
        dialog.open_until(document.table_changed)

    def _ask_order(self) -> None:
        document, numbers = self._document, self._known_order()
        table = document.state.table
        words = sorted(words_to_order(table, self._first), key=lambda w: numbers.get(key(w), 0))
        if len(words) < 2:
            return
        block = column_edits.columns_with(document.state, tuple(words))
        dialog = OrderDialog(self._owner, words, [table.columns[at].name for at in block])
        dialog.chosen.connect(
            lambda order: document.commit(column_edits.ordered(document.state, order))
        )
        dialog.open_until(document.table_changed)
