"""Every column, with what it is used as and why. A column's menu changes that."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QFontMetrics,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QResizeEvent,
)
from PySide6.QtWidgets import (
    QHeaderView,
    QSizePolicy,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from kmeans_gui.plot.colors import mix, theme_of
from kmeans_gui.plot.fonts import strong
from kmeans_gui.results import column_edits
from kmeans_gui.session.session import Session
from kmeans_gui.text.language import tr
from kmeans_gui.ui.column_menu import ColumnMenu
from kmeans_gui.ui.columns_model import ColumnsModel, Field
from kmeans_gui.ui.icons import icon
from kmeans_gui.ui.name_editor import NameEditor
from kmeans_gui.ui.ruled_table import RuledTable
from kmeans_gui.ui.sheet_model import Index, Role

FIELDS = [Field.NAME, Field.TREATMENT, Field.VALUES, Field.GAPS, Field.WHY, Field.UNDO]
MEASURED_ROWS = 60
# In pixels.
ROW_HEIGHT, VALUES_WIDTH, WIDEST_NAME, PADDING, ARROW = 36, 160, 230, 22, 11
ROOMY = 800  # with less width, the reasons need the room of the values


class HistogramDelegate(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        theme = theme_of(option.widget.window().palette())
        ink = mix(mix(theme.paper, theme.grey, 0.8), theme.accent, 0.2)
        heights = index.data(Role.UserRole) or ()
        area = QRectF(option.rect).adjusted(8, 7, -8, -7)
        for place, height in enumerate(heights):
            if height:  # a single row still shows
                width = area.width() / len(heights)
                tall = max(height * area.height(), 1.5)
                bar = QRectF(area.left() + place * width, area.bottom() - tall, width - 1, tall)
                painter.fillRect(bar, ink)


class MenuDelegate(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        left = option.rect.left() + option.fontMetrics.horizontalAdvance(index.data()) + 13
        icon("down").paint(painter, left, option.rect.top(), ARROW, option.rect.height())


class ColumnsTable(RuledTable):
    renamed = Signal(int, str)  # a column's position, and its new name

    def __init__(self, session: Session) -> None:
        super().__init__(tr("Columns"))
        self._session, self._document = session, session.document
        self.cells = ColumnsModel(session, FIELDS, self)
        self.show_model(self.cells)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Maximum)
        self.setItemDelegateForColumn(FIELDS.index(Field.VALUES), HistogramDelegate(self))
        self.setItemDelegateForColumn(FIELDS.index(Field.TREATMENT), MenuDelegate(self))
        self.verticalHeader().setDefaultSectionSize(ROW_HEIGHT)
        header = self.horizontalHeader()
        header.setSectionResizeMode(FIELDS.index(Field.WHY), QHeaderView.ResizeMode.Stretch)

    def refresh(self, search: str) -> None:
        self.cells.refresh(search)
        table = self._document.state.table
        widths = {
            Field.NAME: min(self._width_of(Field.NAME), WIDEST_NAME),
            Field.TREATMENT: self._width_of(Field.TREATMENT) + ARROW,
            Field.VALUES: VALUES_WIDTH,
            Field.GAPS: self._width_of(Field.GAPS),
            Field.UNDO: self._width_of(Field.UNDO),
        }
        for field, width in widths.items():
            self.setColumnWidth(FIELDS.index(field), width)
        self.setColumnHidden(FIELDS.index(Field.GAPS), not any(c.gaps for c in table.columns))
        self.updateGeometry()

    def _width_of(self, field: Field) -> int:
        place, rows = FIELDS.index(field), range(min(self.cells.rowCount(), MEASURED_ROWS))
        texts = [self.cells.index(row, place).data() or "" for row in rows]
        texts.append(self.cells.headerData(place, Qt.Orientation.Horizontal) or "")
        return max(map(QFontMetrics(strong(self.font())).horizontalAdvance, texts)) + PADDING

    def selected(self) -> list[int]:
        """The positions of the selected columns."""
        selection = self.selectionModel().selection()
        parts = map(selection.at, range(selection.count()))
        rows = {row for part in parts for row in range(part.top(), part.bottom() + 1)}
        return [self.cells.positions[row] for row in sorted(rows)]

    def _size_for(self, rows: int) -> QSize:
        rows = min(self.cells.rowCount(), rows)
        return QSize(300, self.horizontalHeader().sizeHint().height() + rows * ROW_HEIGHT)

    def sizeHint(self) -> QSize:
        return self._size_for(MEASURED_ROWS)

    def minimumSizeHint(self) -> QSize:
        return self._size_for(3)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.setColumnHidden(FIELDS.index(Field.VALUES), self.width() < ROOMY)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A click on the menu of one of several selected columns is meant for them all."""
        index = self.indexAt(event.position().toPoint())
        is_plain = event.button() == Qt.MouseButton.LeftButton and not event.modifiers()
        effect = self._effect_of(index) if is_plain else None
        if not (effect and self.selectionModel().isSelected(index)):
            super().mousePressEvent(event)
        if effect:
            effect()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Elsewhere than on a name, its first click has done all."""
        index = self.indexAt(event.position().toPoint())
        if index.isValid() and FIELDS[index.column()] == Field.NAME:
            self._rename(index.row())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index = self.currentIndex()
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            (self._effect_of(index) or partial(self._show_menu, index))()
        elif event.key() == Qt.Key.Key_F2 and index.isValid():
            self._rename(index.row())
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, _: QContextMenuEvent) -> None:
        self._show_menu(self.currentIndex())

    def _effect_of(self, index: QModelIndex) -> Callable[[], None] | None:
        field = FIELDS[index.column()] if index.isValid() else None
        if field == Field.UNDO and index.data():
            return partial(self._undo_choice, self.cells.positions[index.row()])
        return partial(self._show_menu, index) if field == Field.TREATMENT else None

    def _show_menu(self, index: QModelIndex) -> None:
        if not index.isValid():
            return
        if not self.selectionModel().isSelected(index):
            self.selectRow(index.row())
        cell = self.visualRect(index.siblingAtColumn(FIELDS.index(Field.TREATMENT)))
        menu = ColumnMenu(self, self._document, self.selected(), self.cells.can_tick)
        if len(self.selected()) == 1:
            menu.addAction(tr("Rename"), partial(self._rename, index.row()))
        menu.popup(self.viewport().mapToGlobal(cell.bottomLeft()))

    def _rename(self, row: int) -> None:
        position = self.cells.positions[row]
        place = self.visualRect(self.cells.index(row, FIELDS.index(Field.NAME))).adjusted(
            0, 3, 0, -3
        )
        name = self._document.state.table.columns[position].name
        editor = NameEditor(self.viewport(), place, name, partial(self.renamed.emit, position))
        self._document.table_changed.connect(editor.abandon)

    def _undo_choice(self, position: int) -> None:
        state, commit = self._document.state, self._document.commit
        match next(each.undoing for each in self.cells.judgments(position) if each.undoing):
            case "number" | "category" as treat:
                commit(column_edits.treated(state, [position], treat))
            case "weigh":
                commit(column_edits.treated(state, [position], "weight"))
            case "uncap":
                commit(column_edits.uncapped(state, [position]))
            case "tick":
                commit(column_edits.ticked(state, [position]))
            case "keep_codes":
                self._session.storage.keep_codes(sorted(state.table.source_names([position])))
