"""The session without a window."""

import time

import pytest
from PySide6.QtCore import QCoreApplication

from kmeans_gui.files.samples import SAMPLES
from kmeans_gui.session.session import Session
from kmeans_gui.table.table import Source


class Desk:
    """A session, with short ways to use it."""

    def __init__(self, recovery_folder):
        self.session = session = Session(recovery_folder)
        self.document, self.runner, self.storage = session.document, session.runner, session.storage
        self.problems = []
        session.jobs.failed.connect(self.problems.append)

    def wait(self, until=None):
        deadline = time.monotonic() + 60
        while not (until() if until else not self.session.jobs.is_busy()):
            assert time.monotonic() < deadline, "timed out"
            QCoreApplication.processEvents()
            time.sleep(0.001)

    def open(self, item):
        """A path, text, or the name of a sample's file."""
        if sample := next((sample for sample in SAMPLES if sample.file == item), None):
            self.storage.open_sample(sample)
        elif isinstance(item, str):
            self.storage.open(Source("pasted", text=item))
        else:
            self.storage.open_path(item)
        self.wait()

    def finish(self):
        self.runner.skip_to_end()
        self.wait()
        return self.document.result

    def run(self, **changes):
        self.document.edit(**changes)
        self.wait()
        self.runner.run()
        return self.finish()

    def save(self, path):
        self.storage.save(path)
        self.wait()


@pytest.fixture
def new_desk(qapp, tmp_path):
    desks = []

    def make():
        desks.append(Desk(tmp_path / "recovery"))
        return desks[-1]

    yield make
    for desk in desks:
        desk.session.shut_down()
        assert not desk.problems


@pytest.fixture
def desk(new_desk):
    return new_desk()
