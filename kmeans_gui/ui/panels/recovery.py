"""Offers the work that a crash left behind. It blocks nothing, and waits until it is answered."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from kmeans_gui.session.recovery import Recovery
from kmeans_gui.text.language import tr
from kmeans_gui.ui.widgets import button, label, row


class RecoveryOffer(QFrame):
    accepted = Signal()

    def __init__(self, recovery: Recovery) -> None:
        super().__init__()
        self.setProperty("role", "offer")
        self._recovery = recovery
        self.text = label()
        recover = button((tr("Recover"), self.accepted.emit), "main")
        discard = button((tr("Discard"), recovery.decline), "framed")
        layout = row(self.text, recover, discard)
        layout.setContentsMargins(12, 5, 6, 5)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        recovery.changed.connect(self.refresh)

    def refresh(self) -> None:
        if copy := self._recovery.offer:
            self.text.setText(
                tr(
                    "K-means did not close properly. Your unsaved work on {file} was kept.",
                    file=copy.title(),
                )
            )
        self.setVisible(copy is not None)
