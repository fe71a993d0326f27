import threading

import pytest
from driver import Driver
from PySide6.QtCore import QEvent, QSettings, QThread
from PySide6.QtWidgets import QApplication, QFileDialog

from kmeans_gui.ui import preferences
from kmeans_gui.ui.application import Program, prepare_application
from kmeans_gui.ui.dialogs import prompts


class Answers:
    """Stands in for the person at a file dialog or a question, which would block a test."""

    def __init__(self):
        self.files, self.unsaved, self.changed, self.questions = [], "discard", "cancel", 0

    def file(self, *_):
        return (str(self.files.pop(0)) if self.files else "", "")

    def about_unsaved(self, _):
        self.questions += 1
        return self.unsaved

    def some_files(self, *arguments):
        name, kind = self.file(*arguments)
        return [name] if name else [], kind

    def about_changed_file(self, *_):
        self.questions += 1
        return self.changed


def forget_preferences(tmp_path_factory):
    folder = str(tmp_path_factory.mktemp("settings"))
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, folder)
    preferences.put("language", "en")


@pytest.fixture(scope="session")
def application(qapp, tmp_path_factory):
    forget_preferences(tmp_path_factory)
    return prepare_application()


@pytest.fixture
def answers(monkeypatch):
    answers = Answers()
    monkeypatch.setattr(QFileDialog, "getOpenFileName", answers.file)
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", answers.some_files)
    monkeypatch.setattr(QFileDialog, "getSaveFileName", answers.file)
    monkeypatch.setattr(prompts, "about_unsaved", answers.about_unsaved)
    monkeypatch.setattr(prompts, "about_changed_file", answers.about_changed_file)
    monkeypatch.setattr(prompts, "confirm", lambda *_: True)
    return answers


@pytest.fixture
def recovery_folder(tmp_path_factory):
    return tmp_path_factory.mktemp("recovery")


@pytest.fixture
def program(application, qtbot, answers, recovery_folder, tmp_path_factory):
    """A fresh, real window. Closing it, and nothing more, must leave no thread or copy behind."""
    forget_preferences(tmp_path_factory)
    program = Program(recovery_folder)
    yield program
    answers.unsaved = "discard"
    program.workspace.window.close()
    running = [thread for thread in program.session.findChildren(QThread) if thread.isRunning()]
    copies = list(recovery_folder.iterdir())
    program.session.shut_down()  # only now, so that a leak fails this test and no other
    for part in (program.workspace.window, program.session, program):
        part.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    ours = ("Main", "kernel", "Dummy")
    strays = [thread for thread in threading.enumerate() if not thread.name.startswith(ours)]
    assert (running, strays, copies) == ([], [], [])


@pytest.fixture
def app(program):
    driver = Driver(program.workspace)
    driver.window.resize(1280, 720)
    driver.window.activateWindow()
    driver.wait()
    return driver
