"""One window's state and machinery, in one place for the widgets to share."""

from pathlib import Path

import numpy as np
from PySide6.QtCore import QObject, Signal

from kmeans_gui.core.arrays import frozen
from kmeans_gui.core.clustering import cluster
from kmeans_gui.core.function import kmeans
from kmeans_gui.core.points import FeatureLayout, Points
from kmeans_gui.core.settings import Settings
from kmeans_gui.core.work import finish
from kmeans_gui.files.read.reading import read
from kmeans_gui.files.samples import SAMPLES
from kmeans_gui.plot.density import Density
from kmeans_gui.session.document import Document
from kmeans_gui.session.editor import Editor
from kmeans_gui.session.explainer import Explainer
from kmeans_gui.session.highlight import Highlight
from kmeans_gui.session.jobs import Job, Jobs
from kmeans_gui.session.playback import Playback
from kmeans_gui.session.preparer import Preparer
from kmeans_gui.session.recovery import Recovery
from kmeans_gui.session.runner import Runner
from kmeans_gui.session.staging import Stage
from kmeans_gui.session.storage import Storage
from kmeans_gui.session.sweeper import Sweeper
from kmeans_gui.table.table import Options, Source
from kmeans_gui.text.message import Message

TRIALS = ("sweep", "starts")  # the lanes of Choose k and Try many starts


class Session(QObject):
    changed = Signal()  # anything that decides what is shown, or which actions can be used

    def __init__(self, recovery_folder: Path) -> None:
        super().__init__()
        # Each part hears of a change in this order, so it finds those before it up to date.
        self.jobs = jobs = Jobs(self)
        self.document = document = Document(self)
        self.highlight = Highlight(document)
        self.preparer = Preparer(jobs, document)
        self.playback = Playback(self)
        self.runner = Runner(jobs, document, self.preparer, self.playback)
        self.stage = Stage(
            jobs, document, self.preparer, self.highlight, self.playback, self.runner
        )
        self.editor = Editor(jobs, document, self.preparer, self.playback, self.runner, self.stage)
        self.sweeper = Sweeper(jobs, document, self.preparer, self.runner)
        self.explainer = Explainer(jobs, self.preparer, self.runner)
        self.storage = Storage(jobs, document)
        self.recovery = Recovery(jobs, document, recovery_folder)
        parts = self.highlight, self.preparer, self.editor, self.sweeper, self.explainer
        for part in (jobs, document, *parts):
            part.changed.connect(self.changed)
        self.changed.connect(self.explainer.drop_if_stale)
        self.playback.moved.connect(self.changed)
        label = Message("Getting ready. The first start takes a few seconds…")
        jobs.start(Job("warm", warm_up, self._on_warm, label=label))

    def can_stop(self) -> bool:
        return self.runner.can_stop() or any(map(self.jobs.is_busy, TRIALS))

    def stop(self) -> None:
        """Ends any clustering that is going on. What it has found so far stays."""
        self.jobs.cancel(*TRIALS)
        self.runner.stop()

    def shut_down(self) -> None:
        """A clean end, which leaves no thread and no recovery copy."""
        self.playback.playing = False
        self.jobs.shut_down()
        self.recovery.close()

    def _on_warm(self, _: None) -> None:
        self.stage.is_warm = True


def warm_up() -> None:
    """Compiles or loads the kernels and patterns that the window will need first."""
    finish(read(Source.file(SAMPLES[1].path), Options()))
    rows = np.arange(12.0).reshape(6, 2) ** 2
    kmeans(rows, 2)
    mixed = Points.of(
        np.column_stack([rows[:, 0], np.arange(6) % 2]), layout=FeatureLayout.of([1, 2], [0, 1])
    )
    finish(cluster(mixed, np.empty((0, 3)), Settings(k=2)))
    x = frozen(rows[:, 0])
    Density().draw(
        x, x, np.zeros(6, np.int32), np.zeros((1, 3), np.int32), ((0, 1), (0, 1)), (1, 1), 1
    )
