"""Saving, and what survives when the program does not close."""

import os
import stat
import subprocess
import sys

import pytest

PAIRS = "name,x,y\nAda,0,0\nBo,2,0\nCy,10,8\nDi,12,8\nEd,30,3\n"


def test_save_keeps_the_names_of_every_result(desk, tmp_path):
    desk.open("iris.csv")
    desk.run(k=6)
    desk.document.rename(5, "Smallest")
    assert not desk.run(k=1).names and desk.document.has_unsaved_work
    desk.save(tmp_path / "p.kmeans")
    assert not desk.document.has_unsaved_work
    desk.open(tmp_path / "p.kmeans")
    assert [result.names[5:] for result in desk.document.state.results] == [("Smallest",), ()]


def test_what_deserves_a_question(desk, tmp_path):
    desk.open(PAIRS)
    assert desk.document.has_unsaved_work  # pasted cells are nowhere else
    desk.open("iris.csv")
    desk.run(k=2)
    assert not desk.document.has_unsaved_work
    desk.document.rename(0, "Big")
    assert desk.document.has_unsaved_work
    desk.save(tmp_path / "p.kmeans")
    desk.document.set_axes(None)
    assert not desk.document.has_unsaved_work
    desk.document.edit(k=5)
    assert desk.document.has_unsaved_work
    desk.document.undo()
    assert not desk.document.has_unsaved_work


@pytest.mark.parametrize(
    "change", [{"weight": 3, "columns": (0, 1)}, {"uncapped": (0,)}, {"scale": "minmax"}], ids=str
)
def test_work_on_the_columns_deserves_a_question(desk, change):
    desk.open("iris.csv")
    desk.run(columns=(0, 1, 2))
    assert not desk.document.has_unsaved_work
    desk.document.edit(**change)
    assert desk.document.has_unsaved_work


def test_a_save_is_not_credited_to_work_that_was_opened_since(desk, tmp_path):
    desk.open(PAIRS)
    state = desk.document.state
    desk.storage.save(tmp_path / "p.kmeans")
    desk.document.load(state.edited(k=2), unsaved=True)
    desk.wait()
    assert desk.document.file is None and desk.document.has_unsaved_work


def test_a_project_that_changed_on_disk_is_noticed(desk, new_desk, tmp_path):
    desk.open(PAIRS)
    desk.save(path := tmp_path / "p.kmeans")
    assert not desk.storage.would_overwrite_changes()
    other = new_desk()
    other.open(path)
    other.run(k=2)
    other.save(path)
    assert desk.storage.would_overwrite_changes() and not other.storage.would_overwrite_changes()


KILLED = """
import os, sys, time
from pathlib import Path
from PySide6.QtCore import QCoreApplication
from kmeans_gui.session.session import Session
from kmeans_gui.table.table import Source

application, folder = QCoreApplication([]), Path(sys.argv[1])
session = Session(folder)
def wait(until):
    while not until():
        application.processEvents()
        time.sleep(0.001)
session.storage.open(Source("pasted", text=sys.argv[2]))
wait(session.runner.can_run)
session.runner.run()
session.runner.skip_to_end()
wait(lambda: session.document.result)
session.document.rename(0, "Kept")
from kmeans_gui.core.work import finish
from kmeans_gui.files.project.archive import load
def copied():
    states = (finish(load(path)) for path in folder.glob("*/*.kmeans"))
    return any(state.latest and state.latest.names for state in states)
wait(copied)
os._exit(9)
"""


@pytest.fixture
def killed(tmp_path):
    words = [sys.executable, "-c", KILLED, tmp_path / "recovery", PAIRS]
    assert subprocess.run(words, timeout=120).returncode == 9


def test_work_is_recovered_after_a_kill(killed, new_desk, tmp_path):
    desk = new_desk()
    copy = desk.session.recovery.offer.path
    if os.name == "posix":
        assert stat.S_IMODE(copy.parent.stat().st_mode) == 0o700
    assert new_desk().session.recovery.offer is None  # one window has it already
    desk.session.recovery.recover()
    desk.wait()
    assert desk.document.result.names[0] == "Kept" and desk.document.has_unsaved_work
    assert desk.session.recovery.offer is None and copy.exists()
    desk.session.shut_down()
    assert not list((tmp_path / "recovery").iterdir())


def test_an_offer_stays_until_it_is_answered(killed, new_desk, tmp_path):
    new_desk().session.shut_down()
    new_desk().session.recovery.decline()
    assert not list((tmp_path / "recovery").iterdir())


def test_a_living_copy_is_not_offered_and_goes_once_saved(desk, new_desk, tmp_path):
    def copies():
        return list(tmp_path.glob("recovery/*/*.kmeans"))

    desk.open(PAIRS)
    desk.wait(copies)
    assert new_desk().session.recovery.offer is None
    desk.save(tmp_path / "p.kmeans")
    desk.wait(lambda: not copies())
