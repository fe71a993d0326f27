"""One window's state and machinery, in one place for the widgets to share."""

import numpy as np
from PySide6.QtCore import QObject, Signal

from kmeans_gui.core.arrays import frozen
from kmeans_gui.core.function import kmeans
from kmeans_gui.core.work import finish
from kmeans_gui.files.read.reading import read
from kmeans_gui.files.samples import SAMPLES
from kmeans_gui.plot.density import Density
from kmeans_gui.session.document import Document
from kmeans_gui.session.jobs import Job, Jobs
from kmeans_gui.session.playback import Playback
from kmeans_gui.session.runner import Runner
from kmeans_gui.session.staging import Stage
from kmeans_gui.session.storage import Storage
from kmeans_gui.session.sweeper import Sweeper
from kmeans_gui.table.table import Options, Source
from kmeans_gui.text.message import Message


class Session(QObject):
    changed = Signal()  # anything that decides which actions can be used

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.jobs = Jobs(self)
        self.document = Document(self.jobs)
        self.playback = Playback(self)
        self.runner = Runner(self.jobs, self.document, self.playback)
        self.stage = Stage(self.jobs, self.document, self.playback, self.runner)
        self.sweeper = Sweeper(self.jobs, self.document, self.runner)
        self.storage = Storage(self.jobs, self.document)
        document = self.document
        for signal in (
            self.jobs.changed,
            document.changed,
            document.highlighted,
            self.playback.moved,
        ):
            signal.connect(self.changed)
        label = Message("Getting ready. The first start takes a few seconds…")
        self.jobs.start(Job("warm", warm_up, self._on_warm, label=label))

    def shut_down(self) -> None:
        self.playback.playing = False
        self.jobs.shut_down()

    def _on_warm(self, _: None) -> None:
        self.stage.is_warm = True


def warm_up() -> None:
    """Compiles or loads the kernels and patterns that the window will need first."""
    finish(read(Source.file(SAMPLES[1].path), Options()))
    rows = np.arange(12.0).reshape(6, 2) ** 2
    kmeans(rows, 2)
    x = frozen(rows[:, 0])
    Density().draw(
        x, x, np.zeros(6, np.int32), np.zeros((1, 3), np.int32), ((0, 1), (0, 1)), (1, 1), 1
    )
