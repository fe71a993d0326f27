import threading

import pytest
from driver import Driver
from PySide6.QtCore import QEvent, QSettings, QThread
from PySide6.QtWidgets import QApplication, QFileDialog

from kmeans_gui.ui import preferences
from kmeans_gui.ui.application import Program
from kmeans_gui.ui.dialogs import prompts


class Answers:
    """Stands in for the person at a file dialog or a question, which would block a test."""

    def __init__(self):
        self.files, self.unsaved, self.questions = [], "discard", 0

    def file(self, *_):
        return (str(self.files.pop(0)) if self.files else "", "")

    def about_unsaved(self, _):
        self.questions += 1
        return self.unsaved


@pytest.fixture(scope="session")
def program(qapp, tmp_path_factory):
    folder = str(tmp_path_factory.mktemp("settings"))
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, folder)
    preferences.put("language", "en")
    return Program()


@pytest.fixture
def answers(monkeypatch):
    answers = Answers()
    monkeypatch.setattr(QFileDialog, "getOpenFileName", answers.file)
    monkeypatch.setattr(QFileDialog, "getSaveFileName", answers.file)
    monkeypatch.setattr(prompts, "about_unsaved", answers.about_unsaved)
    monkeypatch.setattr(prompts, "confirm", lambda *_: True)
    return answers


@pytest.fixture
def app(program, qtbot, answers):
    """A fresh, real window. Closing it must leave no thread behind."""
    driver = Driver(program.workspace)
    driver.window.resize(1280, 720)
    driver.window.activateWindow()
    driver.wait()
    yield driver
    old = program.workspace
    old.session.shut_down()
    assert not [thread for thread in old.findChildren(QThread) if thread.isRunning()]
    strays = [
        t.name for t in threading.enumerate() if not t.name.startswith(("Main", "kernel", "Dummy"))
    ]
    assert not strays
    old.session.document.table = None
    for key, value in {"language": "en", "theme": "", "joins": False}.items():
        preferences.put(key, value)
    program.rebuild()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
