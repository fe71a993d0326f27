"""The columns to cluster on, each with its tag, and the little that needs the user's attention."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QListView, QSizePolicy, QStyledItemDelegate, QStyleOptionViewItem

from kmeans_gui.plot.colors import theme_of
from kmeans_gui.plot.fonts import SMALL, sized
from kmeans_gui.results import column_edits
from kmeans_gui.session.session import Session
from kmeans_gui.table.coordinates import is_blank
from kmeans_gui.text.language import say, tr
from kmeans_gui.ui import widgets as w
from kmeans_gui.ui.actions import Actions
from kmeans_gui.ui.columns_model import ColumnsModel, Field
from kmeans_gui.ui.panels.data_notes import DataNotes
from kmeans_gui.ui.panels.panel import Panel
from kmeans_gui.ui.sheet_model import RIGHT, Index, Role

FEWEST_ROWS, MOST_ROWS = 3, 60
MANY = 10  # columns; more get All and Clear
TAG_WIDTH = 90


class TagDelegate(QStyledItemDelegate):
    """Puts the user data at the right of a row, in small type."""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        font = sized(option.font, SMALL)
        metrics = QFontMetrics(font)
        tag = metrics.elidedText(index.data(Role.UserRole), Qt.TextElideMode.ElideRight, TAG_WIDTH)
        painter.save()
        painter.setFont(font)
        painter.setPen(QColor(theme_of(option.widget.window().palette()).muted))
        painter.drawText(option.rect.adjusted(0, 0, -2, 0), RIGHT, tag)
        painter.restore()
        rest = QStyleOptionViewItem(option)
        rest.rect = option.rect.adjusted(0, 0, -metrics.horizontalAdvance(tag) - 4, 0)
        super().paint(painter, rest, index)


class Ticks(QListView):
    """No taller than its rows. A click anywhere on a row ticks it."""

    def __init__(self, model: ColumnsModel) -> None:
        super().__init__(uniformItemSizes=True)
        self.setAccessibleName(tr("Columns to cluster on"))
        self.setProperty("role", "bare")
        self.setObjectName("ticks")
        self._model = model
        self.setModel(model)
        self.setItemDelegate(TagDelegate(self))
        self.setSelectionMode(QListView.SelectionMode.NoSelection)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Maximum)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        model.modelReset.connect(self.updateGeometry)

    def _size_for(self, rows: int) -> QSize:
        return QSize(100, min(self._model.rowCount(), rows) * max(self.sizeHintForRow(0), 0))

    def sizeHint(self) -> QSize:
        return self._size_for(MOST_ROWS)

    def minimumSizeHint(self) -> QSize:
        return self._size_for(FEWEST_ROWS)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint())
        if index.isValid() and event.button() == Qt.MouseButton.LeftButton:
            self.setCurrentIndex(index)
            self._model.toggle(index.row())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and self.currentIndex().isValid():
            self._model.toggle(self.currentIndex().row())
        else:
            super().keyPressEvent(event)


class ColumnList(Panel):
    def __init__(self, session: Session, actions: Actions) -> None:
        super().__init__(session)
        self.model = ColumnsModel(session, [Field.TICK], self)
        self.ticks = Ticks(self.model)
        self.count = w.label(role="muted", wrap=False)
        self.all = w.button((tr("All"), partial(self._tick_all, True)), "link")
        self.clear = w.button((tr("Clear"), partial(self._tick_all, False)), "link")
        self.scale = w.button(("", partial(actions.trigger, "show_data")), "aside")
        # Below the list and scrolling by themselves, so that the ticks stay under the pointer.
        self.notes = DataNotes(session, actions)
        title = w.row(w.label(tr("Cluster on"), "strong", False), w.STRETCH, self.count)
        under = w.row(self.all, self.clear, w.STRETCH, self.scale, gap=10)
        layout = w.column(title, self.ticks, under, w.FittedArea(w.column(self.notes)), w.STRETCH)
        layout.setContentsMargins(0, 10, 0, 0)
        layout.setStretch(1, 100)
        layout.setStretch(3, 60)
        self.setLayout(layout)
        self._room = 0

    def keep_room(self, height: int) -> None:
        """It does not shrink below this while it has something to show there."""
        self._room = height
        self.updateGeometry()

    def minimumSizeHint(self) -> QSize:
        least = super().minimumSizeHint()
        return least.expandedTo(QSize(0, min(self._room, super().sizeHint().height())))

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def hasHeightForWidth(self) -> bool:
        return False

    def subject(self) -> object:
        preparer = self.session.preparer
        return self.document.table, self.document.recipe.data, preparer.features, preparer.problem

    def redraw(self) -> None:
        table, features = self.document.state.table, self.session.preparer.features
        self.model.refresh()
        self.notes.refresh()
        for link in (self.all, self.clear):
            link.setVisible(len(table.columns) > MANY)
        rows = 0 if is_blank(table) else len(features.rows.used if features else table)
        self.count.setText(tr("{n:,} {n:row/rows}", n=rows))
        scales = {"zscore": tr("Standardized"), "minmax": tr("From 0 to 1")}
        if features:
            self.scale.setText(scales.get(features.encoder.scale, ""))
            self.scale.setToolTip(w.tip(say(features.encoder.scale_note())))
        self.scale.setVisible(bool(self.scale.text()))

    def _tick_all(self, tick: bool) -> None:
        """All leaves out what only names the rows."""
        state = self.document.state
        columns = enumerate(state.table.columns)
        positions = [at for at, c in columns if not tick or (c.treat and not c.identifier)]
        positions = [at for at in positions if at != state.recipe.data.weight]
        self.document.commit(column_edits.ticked(state, positions, tick))
