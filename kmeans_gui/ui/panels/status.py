"""News in place: a banner for problems and notes, and a line for work in progress."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QFrame, QProgressBar, QWidget

from kmeans_gui.session.session import TRIALS, Session
from kmeans_gui.table.table import Source
from kmeans_gui.text.language import say, tr
from kmeans_gui.text.message import Message
from kmeans_gui.ui.icons import icon
from kmeans_gui.ui.widgets import ElidedLabel, announce, button, label, named, row


class Banner(QFrame):
    options_wanted = Signal(object)  # for a Source that could not be read

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.setProperty("role", "banner")
        self.text = label()
        self.text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._source: Source | None = None
        self._options = button((tr("Import options…"), self._ask_for_options), "framed")
        close = button((tr("Dismiss"), self.hide), icon_only=True)
        close.setIcon(icon("close"))
        layout = row(self.text, self._options, close, margin=6)
        layout.setContentsMargins(12, 5, 6, 5)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.hide()
        session.jobs.failed.connect(self._show_problem)
        session.storage.unreadable.connect(self._show_unreadable)
        session.storage.told.connect(self._show_news)
        session.document.changed.connect(self._dismiss)

    def _dismiss(self) -> None:
        self.hide()

    def _show_problem(self, message: Message) -> None:
        self._show_unreadable(None, message)

    def _show_unreadable(self, source: Source | None, message: Message) -> None:
        self._source = source
        self._options.setVisible(source is not None and (not source.path or source.path.is_file()))
        self.text.setText(say(message)[:1000])
        announce(self, self.text.text())
        self.show()

    def _show_news(self, messages: Sequence[Message]) -> None:
        self.hide()
        if len(messages) > 1:
            self._show_problem(Message("{text}", text=" ".join(map(say, messages))))

    def _ask_for_options(self) -> None:
        self.options_wanted.emit(self._source)


class Progress(QWidget):
    """What is being worked on, or else the latest news."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._jobs = session.jobs
        self._news = ""
        self.text = ElidedLabel()
        self._bar = named(QProgressBar(textVisible=False), tr("Progress"))
        self._bar.setFixedSize(72, 5)
        self.cancel = button((tr("Cancel"), self._cancel), "link")
        layout = row(self.text, self._bar, self.cancel, gap=10)
        layout.setContentsMargins(10, 0, 8, 0)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self._fade = QTimer(self, singleShot=True, interval=10_000)
        self._fade.timeout.connect(self._forget_news)
        session.jobs.changed.connect(self._refresh)
        session.storage.told.connect(self._show_news)
        session.document.opened.connect(self._forget_news)
        self._refresh()

    def _show_news(self, messages: Sequence[Message]) -> None:
        self._news = say(messages[0])
        announce(self, self._news)
        self._fade.start()
        self._refresh()

    def _forget_news(self) -> None:
        self._news = ""
        self._refresh()

    def _refresh(self) -> None:
        job = next(reversed(self._jobs.labeled()), None)
        self.text.setText(say(job.label) if job and job.label else self._news)
        self._bar.setVisible(job is not None)
        self.cancel.setVisible(
            job is not None and job.lane not in ("warm", *TRIALS)
        )  # those have Stop
        self._bar.setMaximum(100 if job is None or job.progress is not None else 0)
        self._bar.setValue(round(100 * (job.progress or 0)) if job else 0)

    def _cancel(self) -> None:
        self._jobs.cancel(*(job.lane for job in self._jobs.labeled()[-1:]))
