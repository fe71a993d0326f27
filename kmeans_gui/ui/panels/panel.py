"""A part of the window that follows the session, and does its work only while it can be seen."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame

from kmeans_gui.session.session import Session


class Panel(QFrame):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.document = session.document
        self._shown: object = ()
        session.changed.connect(self.follow)

    def subject(self) -> object:
        """What the panel shows. It is drawn again when this changes."""
        raise NotImplementedError

    def redraw(self) -> None:
        raise NotImplementedError

    def follow(self) -> None:
        if (
            self.isVisible()
            and self.document.is_open
            and (subject := self.subject()) != self._shown
        ):
            self._shown = subject
            self.redraw()

    def showEvent(self, _: QShowEvent) -> None:
        self.follow()
