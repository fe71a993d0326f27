"""Every column, with what is made of it and why, and the ways to change that."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QItemSelectionModel, QModelIndex, QRectF
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QApplication,
    QHeaderView,
    QLineEdit,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from kmeans_gui.core.options import options_of
from kmeans_gui.session.session import Session
from kmeans_gui.table import column_edits
from kmeans_gui.table.recipe import LEAST_IMPORTANCE, MOST_IMPORTANCE, TREATS, Preparation
from kmeans_gui.table.state import State
from kmeans_gui.table.treatments import block_of_words, can_treat, own_order
from kmeans_gui.table.words import key
from kmeans_gui.text.language import say, tr
from kmeans_gui.ui import widgets as w
from kmeans_gui.ui.actions import Actions
from kmeans_gui.ui.columns_model import ColumnsModel, Field
from kmeans_gui.ui.dialogs.order import OrderDialog
from kmeans_gui.ui.fields import make_field, refresh_field
from kmeans_gui.ui.panels.panel import Panel
from kmeans_gui.ui.panels.row_notes import RowNotes
from kmeans_gui.ui.sheet_model import Index, Role

WIDTHS = {  # in letters; the reason takes the rest
    Field.NAME: 26,
    Field.VALUES: 20,
    Field.GAPS: 9,
    Field.TREATMENT: 17,
    Field.IMPORTANCE: 13,
    Field.WHY: 0,
    Field.UNDO: 17,
}
ROOMY_LETTERS = sum(WIDTHS.values()) + 30


class HistogramDelegate(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        heights = index.data(Role.UserRole) or ()
        area = QRectF(option.rect).adjusted(4, 6, -8, -6)
        for place, height in enumerate(heights):
            if height:  # a single row still shows
                width = area.width() / len(heights)
                tall = max(height * area.height(), 1.5)
                bar = QRectF(area.left() + place * width, area.bottom() - tall, width - 1, tall)
                painter.fillRect(bar, option.palette.placeholderText())


class ColumnsView(Panel):
    def __init__(self, session: Session, actions: Actions) -> None:
        super().__init__(session)
        self.search = w.named(QLineEdit(placeholderText=tr("Search")), tr("Search"))
        self.search.setClearButtonEnabled(True)
        self.search.textChanged.connect(self.follow)
        self.fields = {name: make_field(name, self.document) for name in options_of(Preparation)}
        self.model = ColumnsModel(session, list(WIDTHS), self)
        self.table = self._make_table()
        self.table.selectionModel().selectionChanged.connect(self._show_selection)
        self.table.clicked.connect(self._undo_at)
        self.table.activated.connect(self._undo_from_keyboard)

        self._hint = w.label(tr("Select columns to change them."), "muted", False)
        self.treatment = w.combo(tr("Treatment"))
        self.treatment.setMinimumContentsLength(16)
        self.treatment.activated.connect(self._treat)
        self.importance = w.DecimalEdit(tr("Importance"), "1")
        self.importance.setMaximumWidth(70)
        self.importance.setToolTip(w.tip(tr("2 makes a column count twice.")))
        self.importance.entered.connect(self._set_importance)
        self.order = w.button((tr("Order the words…"), self._order), "framed")
        ticks = [
            w.button((title, partial(self._edit, column_edits.ticked, tick)), "framed")
            for title, tick in {tr("Tick"): True, tr("Untick"): False}.items()
        ]
        self._editors = w.frame(
            w.row(*ticks, w.form(self.treatment), w.form(self.importance), self.order, gap=8)
        )
        self._hint.setFixedHeight(self._editors.sizeHint().height())  # so that nothing shifts
        for field in self.fields.values():
            field.setMinimumWidth(170)
        top = w.row(self.search, *map(w.form, self.fields.values()), gap=14)
        top.setStretch(0, 1)
        self.notes = RowNotes(session, actions)
        body = w.column(
            top,
            self.table,
            w.row(self._hint, self._editors, w.STRETCH),
            self.notes,
            margin=14,
            gap=8,
        )
        body.setStretch(1, 1)
        self.setLayout(body)
        self._editors.hide()

    def _make_table(self) -> QTableView:
        table = w.named(QTableView(showGrid=False), tr("Columns"))
        table.setModel(self.model)
        table.setTabKeyNavigation(False)
        table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        table.setItemDelegateForColumn(list(WIDTHS).index(Field.VALUES), HistogramDelegate(table))
        table.verticalHeader().hide()
        table.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        table.verticalHeader().setDefaultSectionSize(2 * self.fontMetrics().lineSpacing() + 4)
        header = table.horizontalHeader()
        # A header would check every cell of a selected column, each time that it is painted.
        header.setSelectionModel(QItemSelectionModel(self.model, header))
        for place, letters in enumerate(WIDTHS.values()):
            table.setColumnWidth(place, letters * self.fontMetrics().averageCharWidth())
        header.setSectionResizeMode(list(WIDTHS).index(Field.WHY), QHeaderView.ResizeMode.Stretch)
        return table

    def resizeEvent(self, _: QResizeEvent) -> None:
        """On a narrow screen, the reasons need the room."""
        is_narrow = self.width() < ROOMY_LETTERS * self.fontMetrics().averageCharWidth()
        for field in (Field.VALUES, Field.IMPORTANCE):
            self.table.setColumnHidden(list(WIDTHS).index(field), is_narrow)

    def subject(self) -> object:
        preparer, data = self.session.preparer, self.document.recipe.data
        return self.document.table, data, preparer.features, preparer.problem, self.search.text()

    def redraw(self) -> None:
        self.model.refresh(self.search.text().strip())
        for field in self.fields.values():
            refresh_field(field, self.document)
        self._show_selection()

    def selected(self) -> list[int]:
        """The positions of the selected columns."""
        selection = self.table.selectionModel().selection()
        parts = map(selection.at, range(selection.count()))
        rows = {row for part in parts for row in range(part.top(), part.bottom() + 1)}
        return [self.model.positions[row] for row in sorted(rows)]

    def _show_selection(self) -> None:
        """The controls show the first selected column, and change them all."""
        selected = self.selected()
        state = self.document.state
        self._hint.setVisible(not selected)
        self._editors.setVisible(bool(selected))
        if not selected:
            return
        first = selected[0]
        table = state.table
        data = state.recipe.data
        items: list[tuple[str, str | None]] = [(tr("Automatic"), None)]
        items += [
            (say(title), how) for how, title in TREATS.items() if can_treat(table, first, how)
        ]
        if len(selected) == 1 and table.columns[first].values is not None:
            items.append((tr("Row weights"), "weight"))
        chosen = "weight" if first == data.weight else dict(data.treats).get(first)
        w.set_items(self.treatment, items, chosen)
        importance = dict(data.importances).get(first, 1)
        self.importance.set_value(0 if importance == 1 else importance)
        self.order.setEnabled(can_treat(table, first, "ordered"))

    def _edit(self, edit: Callable[..., State], *arguments: object) -> None:
        positions = [at for at in self.selected() if self.model.can_tick(at)]
        if positions:
            self.document.commit(edit(self.document.state, set(positions), *arguments))

    def _treat(self) -> None:
        how = self.treatment.currentData()
        state = self.document.state
        first = self.selected()[0]
        has_order = state.table.columns[first].answers or own_order(
            state.table, first, state.recipe.data.orders
        )
        if how == "ordered" and not has_order:
            self._order()
        else:
            self.document.commit(column_edits.treated(state, set(self.selected()), how))
        self._show_selection()

    def _set_importance(self, value: float) -> None:
        self._edit(
            column_edits.with_importance, min(max(value or 1.0, LEAST_IMPORTANCE), MOST_IMPORTANCE)
        )

    def _order(self) -> None:
        state = self.document.state
        first = self.selected()[0]
        known = own_order(state.table, first, state.recipe.data.orders)
        numbers = dict(known or state.table.columns[first].answers)
        words = sorted(
            block_of_words(state.table, first), key=lambda word: numbers.get(key(word), 0)
        )
        if len(words) < 2:
            return
        names = [
            state.table.columns[at].name for at in column_edits.columns_with(state, tuple(words))
        ]
        dialog = OrderDialog(self, words, names)
        dialog.chosen.connect(
            lambda order: self.document.commit(column_edits.ordered(self.document.state, order))
        )
        dialog.open_until(self.document.table_changed)

    def _undo_from_keyboard(self, index: QModelIndex) -> None:
        """A double click also activates, but its first click has been dealt with."""
        if not QApplication.mouseButtons():
            self._undo_at(index)

    def _undo_at(self, index: QModelIndex) -> None:
        if self.model.fields[index.column()] != Field.UNDO:
            return
        state = self.document.state
        position = self.model.positions[index.row()]
        match next((each.undoing for each in self.model.judgments(position) if each.undoing), None):
            case "number" | "category" as treat:
                self.document.commit(column_edits.treated(state, [position], treat))
            case "weigh":
                self.document.commit(column_edits.treated(state, [position], "weight"))
            case "uncap":
                self.document.commit(column_edits.uncapped(state, [position]))
            case "tick":
                self.document.commit(column_edits.ticked(state, [position]))
            case "keep_codes":
                self.session.storage.keep_codes([state.table.columns[position].name])
