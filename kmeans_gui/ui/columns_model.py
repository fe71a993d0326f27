"""The table's columns as rows of a Qt model. A row is worked out only when it is on screen."""

from enum import Enum, auto
from typing import Any

import numpy as np
from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QApplication

from kmeans_gui.core.points import LARGEST
from kmeans_gui.encoding.automatic import kind_of
from kmeans_gui.encoding.coders import Coder
from kmeans_gui.encoding.treatments import TREATMENTS
from kmeans_gui.findings.column_notes import Judgment, judgments
from kmeans_gui.plot.colors import theme_of
from kmeans_gui.plot.fonts import strong
from kmeans_gui.results import column_edits
from kmeans_gui.results.state import State
from kmeans_gui.session.session import Session
from kmeans_gui.table.coordinates import is_blank
from kmeans_gui.table.words import count_words
from kmeans_gui.text.language import say, tr
from kmeans_gui.ui.sheet_model import LEFT, RIGHT, Index, Role, Roles
from kmeans_gui.ui.widgets import tip

BARS, GLANCE = 24, 5000  # of a histogram, and the rows that it is made from
_ROOT = QModelIndex()


class Field(Enum):
    TICK = auto()  # a name with its tick, and its tag as user data
    NAME = auto()
    VALUES = auto()
    GAPS = auto()
    TREATMENT = auto()
    WHY = auto()
    UNDO = auto()


class ColumnsModel(QAbstractTableModel):
    def __init__(self, session: Session, fields: list[Field], parent: QObject) -> None:
        super().__init__(parent)
        self._session, self.fields = session, fields
        self.positions: list[int] = []  # of the columns that are listed
        self._state: State | None = None
        self._ticked: set[int] = set()
        self._coders: dict[int, Coder] = {}
        self._cells: dict[tuple[int, Field], Roles] = {}

    def refresh(self, search: str = "") -> None:
        """The selection stays unless other columns are to be listed."""
        state, features = self._session.document.state, self._session.preparer.features
        names = (column.name.casefold() for column in state.table.columns)
        positions = [at for at, name in enumerate(names) if search.casefold() in name]
        is_same_list = positions == self.positions
        if not is_same_list:
            self.beginResetModel()
        # While new points are being prepared, the tags of the old ones stay.
        is_same_table = self._state is not None and self._state.table is state.table
        if features or self._session.preparer.problem or not is_same_table:
            coders = features.encoder.coders if features else ()
            self._coders = {coder.position: coder for coder in coders}
        self._state, self.positions = state, positions
        self._ticked = set(state.recipe.data.columns)
        self._cells = {}
        if not is_same_list:
            self.endResetModel()
        elif positions:
            self.dataChanged.emit(
                self.index(0, 0), self.index(len(positions) - 1, len(self.fields) - 1)
            )

    def judgments(self, position: int) -> list[Judgment]:
        assert self._state is not None
        return judgments(
            self._state.table, position, self._state.recipe.data, self._coder(position)
        )

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.positions)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self.fields)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        field = self.fields[section] if orientation == Qt.Orientation.Horizontal else None
        if role == Role.TextAlignmentRole:
            return RIGHT if field == Field.GAPS else LEFT
        titles = {
            Field.NAME: tr("Column"),
            Field.VALUES: tr("Values"),
            Field.GAPS: tr("Gaps"),
            Field.TREATMENT: tr("Used as"),
            Field.WHY: tr("Why"),
        }
        return titles.get(field) if field and role == Role.DisplayRole else None

    def data(self, index: Index, role: int = 0) -> object:
        key = self.positions[index.row()], self.fields[index.column()]
        if key not in self._cells:
            self._cells[key] = {int(role): value for role, value in self._cell(*key).items()}
        return self._cells[key].get(role)

    def toggle(self, row: int) -> None:
        document, position = self._session.document, self.positions[row]
        if self.can_tick(position):
            tick = position not in self._ticked
            document.commit(column_edits.ticked(document.state, [position], tick))

    def can_tick(self, position: int) -> bool:
        """Anything but free text, of which a few repeated words may still be a category."""
        assert self._state is not None
        table = self._state.table
        if table.columns[position].treat or position in self._ticked:
            return True
        counts = table.word_counts(position) if table.has_few_words(position) else {}
        return len(counts) > 1 and max(counts.values()) > 1

    def _coder(self, position: int) -> Coder | None:
        return self._coders.get(position) if position in self._ticked else None

    def _cell(self, position: int, field: Field) -> Roles:
        assert self._state is not None
        table, data = self._state.table, self._state.recipe.data
        column = table.columns[position]
        theme = theme_of(QApplication.palette())
        is_ticked = position in self._ticked
        muted = QColor(theme.muted)
        found = self.judgments(position)
        reasons = [say(each.reason) for each in found]
        importance = dict(data.importances).get(position, 1)
        match field:
            case Field.NAME:
                return {
                    Role.DisplayRole: column.name,
                    Role.ToolTipRole: tip(column.name),
                    Role.FontRole: strong(QApplication.font()),
                }
            case Field.TICK:
                return {
                    Role.DisplayRole: column.name,
                    Role.UserRole: self._tag(position, found, importance),
                    Role.ToolTipRole: tip("\n".join([column.name, *reasons])),
                    Role.CheckStateRole: Qt.CheckState.Checked
                    if is_ticked
                    else Qt.CheckState.Unchecked,
                    Role.ForegroundRole: None if self.can_tick(position) else QColor(theme.grey),
                }
            case Field.VALUES:
                return self._values(position) | {Role.ForegroundRole: muted}
            case Field.GAPS:
                return {
                    Role.DisplayRole: f"{column.gaps:,}" if column.gaps else "",
                    Role.TextAlignmentRole: RIGHT,
                }
            case Field.TREATMENT:
                return {
                    Role.DisplayRole: self._treatment(position, importance),
                    Role.ForegroundRole: None if is_ticked else muted,
                }
            case Field.WHY:
                return {
                    Role.DisplayRole: " ".join(reasons),
                    Role.ToolTipRole: tip("\n".join(reasons)),
                    Role.ForegroundRole: muted,
                }
            case Field.UNDO:
                undoing = next((each.undoing for each in found if each.undoing), None)
                return {
                    Role.DisplayRole: _undo_titles().get(undoing or ""),
                    Role.ForegroundRole: QColor(theme.accent),
                    Role.TextAlignmentRole: RIGHT,
                }

    def _tag(self, position: int, found: list[Judgment], importance: float) -> str:
        """The most telling thing about a column, in a word or two."""
        assert self._state is not None
        coder = self._coder(position)
        gaps = self._state.table.columns[position].gaps
        tags = [say(each.tag) for each in found[:1]]
        if coder and (own := coder.treatment.wording.tag) and not (found and found[0].caution):
            tags = [say(own)]
        if coder and importance != 1:
            tags.append(f"×{importance:g}")
        if gaps and not tags and not is_blank(self._state.table):
            return tr("{n:,} {n:gap/gaps}", n=gaps)
        return " ".join(tags)

    def _treatment(self, position: int, importance: float) -> str:
        assert self._state is not None
        data = self._state.recipe.data
        coder = self._coder(position)
        if position == data.weight:
            return tr("Row weights")
        if position not in self._ticked:
            return tr("Not used")
        kind = dict(data.treats).get(position) or kind_of(self._state.table, position, data)
        treatment = coder.treatment if coder else TREATMENTS.get(kind or "")
        title = say(treatment.wording.title) if treatment else tr("Text")
        return title if importance == 1 else f"{title} ×{importance:g}"

    def _values(self, position: int) -> Roles:
        """A histogram's bars as user data, or else the commonest words."""
        assert self._state is not None
        table = self._state.table
        column = table.columns[position]
        stride = max(len(table) // GLANCE, 1)
        if column.values is not None and not column.answers:
            some = column.values[::stride].clip(-LARGEST, LARGEST)
            if not len(some := some[~np.isnan(some)]):
                return {}
            low, high = float(some.min()), float(some.max())
            places = ((some - low) / (high - low or 1) * BARS).astype(int).clip(0, BARS - 1)
            counts = np.bincount(places, minlength=BARS)
            span = tr("From about {low} to {high}", low=low, high=high)
            return {Role.UserRole: (counts / counts.max()).tolist(), Role.ToolTipRole: span}
        words = count_words(table.text(position).gather_every(stride))
        text = ", ".join(word[:40] for word in list(words)[:6])
        line = "\N{NO-BREAK SPACE}".join(text.split())
        return {Role.DisplayRole: line, Role.ToolTipRole: tip(text)}


def _undo_titles() -> dict[str, str]:
    return {
        "number": tr("Use as it is"),
        "category": tr("Use as words"),
        "uncap": tr("Don't cap"),
        "keep_codes": tr("Keep the value"),
        "tick": tr("Use it"),
        "weigh": tr("Weigh the rows"),
    }
