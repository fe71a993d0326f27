"""What the user is looking at. None of it changes a result, and none of it is saved."""

from PySide6.QtCore import QObject, Signal

from kmeans_gui.core.arrays import Indices
from kmeans_gui.findings.groups import Groups
from kmeans_gui.session.document import Document


class Highlight(QObject):
    changed = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.selection: Indices | None = None  # rows of the table
        self.coloring: Groups | None = None  # known groups, in the place of the clusters
        document.table_changed.connect(self._forget)

    def select(self, rows: Indices | None) -> None:
        self.selection = rows if rows is not None and len(rows) else None
        self.changed.emit()

    def color_by(self, groups: Groups | None) -> None:
        self.coloring = groups
        self.changed.emit()

    def _forget(self) -> None:
        self.selection = self.coloring = None
