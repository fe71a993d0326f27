"""A list with a disc, a name, a size and a bar for each cluster, and where its center is."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import (
    QAbstractListModel,
    QEvent,
    QModelIndex,
    QPointF,
    QRect,
    QSize,
    Qt,
    QTimer,
    Signal,
)
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QFontMetrics,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from kmeans_gui.plot.colors import Theme, mix, theme_of
from kmeans_gui.plot.fonts import SMALL, sized, strong
from kmeans_gui.plot.painting import paint_disc
from kmeans_gui.text.language import tr
from kmeans_gui.ui import widgets as w
from kmeans_gui.ui.sheet_model import LEFT, RIGHT, Index, Role

Values = Sequence[tuple[str, str]]  # columns' names, each with a center's value
# In pixels.
RADIUS, MARGIN, INDENT = 10, 8, 37
TITLE, BAR, LINE = 22, 5, 17
AIRY, TIGHT = 8, 3  # above and below an entry
_ROOT = QModelIndex()


@dataclass(frozen=True)
class Entry:
    title: str
    color: QColor | None = None  # None for a center that is still to be placed
    size: str = ""
    bar: float = 0.0  # its size as a share of the largest
    values: Values = ()
    name: str | None = None  # None where it cannot be named


class _Model(QAbstractListModel):
    renamed = Signal(int, str)

    def __init__(self, parent: QWidget, details: Callable[[int], str]) -> None:
        super().__init__(parent)
        self.entries: Sequence[Entry] = ()
        self._details = details

    def rowCount(self, parent: Index = _ROOT) -> int:
        return len(self.entries)

    def data(self, index: Index, role: int = 0) -> object:
        entry = self.entries[index.row()]
        if role == Role.AccessibleTextRole:
            return " ".join([entry.title, self._details(index.row())])
        if role == Role.ToolTipRole:
            return w.tip(f"{entry.title}\n{self._details(index.row())}".strip())
        texts: dict[int, str | None] = {Role.DisplayRole: entry.title, Role.EditRole: entry.name}
        return texts.get(role)

    def flags(self, index: Index) -> Qt.ItemFlag:
        if index.isValid() and self.entries[index.row()].name is not None:
            return super().flags(index) | Qt.ItemFlag.ItemIsEditable
        return Qt.ItemFlag.ItemIsEnabled

    def setData(self, index: Index, value: object, role: int = 0) -> bool:
        self.renamed.emit(index.row(), str(value))
        return True


class _Delegate(QStyledItemDelegate):
    lines, in_a_line = 1, 2  # of values
    padding = AIRY

    @property
    def height(self) -> int:
        return 2 * self.padding + TITLE + BAR + 4 + self.lines * LINE

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(100, self.height)

    def updateEditorGeometry(
        self, editor: QWidget, option: QStyleOptionViewItem, index: Index
    ) -> None:
        editor.setGeometry(self._title_box(option.rect).adjusted(-5, -1, 2, 1))

    def _title_box(self, whole: QRect) -> QRect:
        width = whole.width() - INDENT - MARGIN
        return QRect(whole.left() + INDENT, whole.top() + self.padding, width, TITLE)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        model = index.model()
        assert isinstance(model, _Model)
        entry, theme = model.entries[index.row()], theme_of(option.widget.window().palette())
        box = self._title_box(option.rect)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        _paint_ground(painter, option, theme)
        painter.setFont(option.font)
        middle = QPointF(option.rect.left() + MARGIN + RADIUS, box.center().y() + 1)
        _paint_number(painter, middle, index.row() + 1, entry.color, theme)
        _paint_title(painter, box, entry, theme)
        if entry.color is not None:
            track = QRect(box.left(), box.bottom() + 2, box.width(), BAR)
            _paint_bar(painter, track, entry.bar, entry.color, theme)
            painter.setFont(sized(option.font, SMALL))
            painter.setPen(QColor(theme.muted))
            for line in range(self.lines):
                values = entry.values[line * self.in_a_line :][: self.in_a_line]
                place = QRect(box.left(), track.bottom() + 5 + line * LINE, box.width(), LINE)
                painter.drawText(place, LEFT, _fitted(values, painter.fontMetrics(), box.width()))
        painter.restore()


def _paint_ground(painter: QPainter, option: QStyleOptionViewItem, theme: Theme) -> None:
    flags = QStyle.StateFlag
    is_keyed = (
        option.state & flags.State_HasFocus and option.state & flags.State_KeyboardFocusChange
    )
    tint = 0.12 if option.state & flags.State_Selected else 0
    painter.setPen(QColor(theme.accent) if is_keyed else Qt.PenStyle.NoPen)
    painter.setBrush(mix(theme.paper, theme.accent, tint))
    painter.drawRoundedRect(option.rect.toRectF().adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)


def _paint_number(
    painter: QPainter, middle: QPointF, number: int, color: QColor | None, theme: Theme
) -> None:
    if color is not None:
        paint_disc(painter, middle, RADIUS, str(number), color)
        return
    painter.setPen(QPen(QColor(theme.grey), 1, Qt.PenStyle.DotLine))
    painter.drawEllipse(middle, RADIUS - 0.5, RADIUS - 0.5)


def _paint_title(painter: QPainter, box: QRect, entry: Entry, theme: Theme) -> None:
    painter.setPen(QColor(theme.muted if entry.color is None else theme.ink))
    painter.drawText(box, RIGHT, entry.size)
    room = box.width() - painter.fontMetrics().horizontalAdvance(entry.size) - MARGIN
    if entry.color is not None:
        painter.setFont(strong(painter.font()))
    title = painter.fontMetrics().elidedText(entry.title, Qt.TextElideMode.ElideRight, room)
    painter.drawText(box, LEFT, title)


def _paint_bar(painter: QPainter, track: QRect, share: float, color: QColor, theme: Theme) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(theme.line))
    painter.drawRoundedRect(track, BAR / 2, BAR / 2)
    if share:
        painter.setBrush(color)
        width = max(round(share * track.width()), BAR)
        painter.drawRoundedRect(QRect(track.topLeft(), QSize(width, BAR)), BAR / 2, BAR / 2)


def _fitted(values: Values, metrics: QFontMetrics, width: int) -> str:
    """Names may be cut short, the longest first, but values never are."""
    room = width - metrics.horizontalAdvance(" · ".join(f" {value}" for _, value in values))
    names = {}
    by_length = sorted((name for name, _ in values), key=metrics.horizontalAdvance)
    for left, name in zip(range(len(values), 0, -1), by_length, strict=True):
        names[name] = metrics.elidedText(name, Qt.TextElideMode.ElideMiddle, room // left)
        room -= metrics.horizontalAdvance(names[name])
    return " · ".join(f"{names[name]} {value}" for name, value in values)


class ClusterList(QListView):
    renamed = Signal(int, str)
    copied = Signal()

    def __init__(self, details: Callable[[int], str]) -> None:
        """`details` gives all that can be said of a cluster, for its tooltip."""
        super().__init__(uniformItemSizes=True)
        self.setAccessibleName(tr("Clusters"))
        self.setProperty("role", "bare")
        self._model, self._delegate = _Model(self, details), _Delegate(self)
        self._model.renamed.connect(self.renamed, Qt.ConnectionType.QueuedConnection)
        # Nobody reads figures at the rate of a drag, and painting them would slow that down.
        self._repaint = QTimer(self, singleShot=True, interval=60)
        self._repaint.timeout.connect(self.viewport().update)
        self.setModel(self._model)
        self.setItemDelegate(self._delegate)
        self.setSelectionMode(QListView.SelectionMode.ExtendedSelection)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    @property
    def entries(self) -> Sequence[Entry]:
        return self._model.entries

    def show_entries(self, entries: Sequence[Entry]) -> None:
        if len(entries) == len(self.entries):  # which keeps the selection and the scrolling
            self._model.entries = entries
        else:
            self._model.beginResetModel()
            self._model.entries = entries
            self._model.endResetModel()
        self._choose_density()
        if not self._repaint.isActive():
            self._repaint.start()

    def _choose_density(self) -> None:
        """The roomiest in which all the clusters fit."""
        delegate, before = self._delegate, self._delegate.height
        values = max((len(entry.values) for entry in self.entries), default=0)
        pairs = max(math.ceil(values / 2), 1)
        densities = [(pairs, 2, AIRY), (pairs, 2, TIGHT), (1, 2, TIGHT), (0, 2, TIGHT)]
        if values and not self._has_room_for_pairs():
            densities.insert(0, (values, 1, AIRY))
        for density in densities:
            delegate.lines, delegate.in_a_line, delegate.padding = density
            if len(self.entries) * delegate.height <= self.viewport().height():
                break
        if delegate.height != before:
            self.doItemsLayout()

    def _has_room_for_pairs(self) -> bool:
        """Judged by the names alone, so that the list keeps still while the values change."""
        metrics = QFontMetrics(sized(self.font(), SMALL))
        names = [name for name, _ in self.entries[0].values]
        pairs = (" 0.00 · ".join(names[at : at + 2]) + " 0.00" for at in range(0, len(names), 2))
        room = self.viewport().width() - INDENT - MARGIN
        return all(metrics.horizontalAdvance(pair) <= room for pair in pairs)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._choose_density()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A second click lets go of a cluster."""
        index = self.indexAt(event.position().toPoint())
        if event.button() == Qt.MouseButton.LeftButton and self.selectedIndexes() == [index]:
            self.clearSelection()
        else:
            super().mousePressEvent(event)

    def event(self, event: QEvent) -> bool:
        is_copy = isinstance(event, QKeyEvent) and event.matches(QKeySequence.StandardKey.Copy)
        if is_copy and event.type() == QEvent.Type.ShortcutOverride:
            event.accept()  # here it copies the centers, not the chart
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            self.copied.emit()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._rename()
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = w.popup_menu(self)
        if self._can_rename():
            menu.addAction(tr("Rename"), self._rename)
        menu.addAction(tr("Copy the centers"), self.copied.emit)
        menu.popup(event.globalPos())

    def _can_rename(self) -> bool:
        is_editable = self.currentIndex().flags() & Qt.ItemFlag.ItemIsEditable
        return bool(is_editable) and self.state() != QListView.State.EditingState

    def _rename(self) -> None:
        if self._can_rename():
            self.edit(self.currentIndex())
