"""A part of the window that follows the session, and does its work only while it can be seen."""

from PySide6.QtCore import QEvent
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QApplication, QFrame

from kmeans_gui.plot.colors import Theme, theme_of
from kmeans_gui.session.session import Session


class Panel(QFrame):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.document = session.document
        self._shown: object = ()
        session.changed.connect(self.follow)

    @property
    def theme(self) -> Theme:
        return theme_of(QApplication.palette())

    def subject(self) -> object:
        """What the panel shows. It is drawn again when this or the theme changes."""
        raise NotImplementedError

    def redraw(self) -> None:
        raise NotImplementedError

    def follow(self) -> None:
        if (
            self.isVisible()
            and self.document.is_open
            and (subject := (self.subject(), self.theme)) != self._shown
        ):
            self._shown = subject
            self.redraw()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange:
            self.follow()

    def showEvent(self, _: QShowEvent) -> None:
        self.follow()
