"""The left of the window: the settings, Run, and the columns to cluster on."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QSizePolicy

from kmeans_gui.session.session import Session
from kmeans_gui.ui import widgets as w
from kmeans_gui.ui.actions import Actions
from kmeans_gui.ui.panels.column_list import ColumnList
from kmeans_gui.ui.panels.method import MethodPanel
from kmeans_gui.ui.panels.settings import SettingsPanel

WIDTH, LEAST_HEIGHT = 256, 440
COLUMNS_SHARE = 0.36  # of the height, which an unfolded Method leaves to them


class Sidebar(QFrame):
    def __init__(self, session: Session, actions: Actions) -> None:
        super().__init__()
        self.setProperty("role", "sidebar")
        self.setFixedWidth(WIDTH)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Expanding)
        self.settings = SettingsPanel(session, actions)
        self.method = MethodPanel(session)
        self.columns = ColumnList(session, actions)
        layout = w.column(self.settings, self.method, self.columns, gap=6)
        layout.setContentsMargins(14, 16, 14, 10)
        layout.setStretchFactor(self.columns, 1)
        self.setLayout(layout)

    def minimumSizeHint(self) -> QSize:
        return QSize(WIDTH, LEAST_HEIGHT)

    def resizeEvent(self, _: QResizeEvent) -> None:
        self.columns.keep_room(round(COLUMNS_SHARE * self.height()))
