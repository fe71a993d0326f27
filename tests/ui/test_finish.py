"""Language, help, access and the last line of defense."""

import ast
import re
import runpy
import shutil
import sys
import threading
from importlib.resources import files
from pathlib import Path
from xml.etree import ElementTree

import pytest
from driver import Driver
from PySide6.QtCore import Qt, QTranslator
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QHeaderView,
    QLineEdit,
    QSlider,
    QToolButton,
)

from kmeans_gui.bundled import RESOURCES
from kmeans_gui.plot.axis import tick_label
from kmeans_gui.session.jobs import Job
from kmeans_gui.ui import preferences
from kmeans_gui.ui.dialogs import crash
from kmeans_gui.ui.theme import apply_theme

ROOT = Path(__file__).parents[2]


def fields(template):
    return {name for name, spec in re.findall(r"\{(\w+)(:[^}]*)?\}", template) if "/" not in spec}


def templates_in_the_source():
    """Found apart from lupdate, which overlooks some places, such as f-strings."""
    trees = (ast.parse(path.read_bytes()) for path in (ROOT / "kmeans_gui").rglob("*.py"))
    calls = (node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Call))
    firsts = (c.args[0] for c in calls if getattr(c.func, "id", "") in ("tr", "Message", "Problem"))
    return {first.value for first in firsts if isinstance(first, ast.Constant)}


def test_every_string_is_translated_and_compiled(qapp, tmp_path):
    catalog = shutil.copy(RESOURCES / "translations" / "zh_CN.ts", tmp_path)
    runpy.run_path(str(ROOT / "packaging" / "translate.py"))["extract"](catalog)
    translator = QTranslator()
    assert translator.load(str(RESOURCES / "translations" / "zh_CN.qm"))
    messages = ElementTree.parse(catalog).findall(".//message")
    assert {message.findtext("source") for message in messages} == templates_in_the_source()
    for message in messages:
        source, translation = message.findtext("source"), message.find("translation")
        assert translation.text and not translation.get("type"), source
        assert translator.translate("", source) == translation.text, source
        assert fields(translation.text) == fields(source), source


def test_changing_the_language_keeps_the_work_and_finishes_an_export(app, program, tmp_path):
    def slowly():
        while not rebuilt.wait(0.01):
            yield 0.5
        (tmp_path / "out.csv").write_text("done")

    app.open("trap.csv")
    run, rebuilt = app.run(), threading.Event()
    app.session.storage.write(tmp_path / "out.csv", slowly)
    preferences.put("language", "zh_CN")
    program.rebuild()
    chinese = Driver(program.workspace)
    rebuilt.set()
    chinese.wait()
    assert (tmp_path / "out.csv").exists() and chinese.can("undo")
    assert (
        chinese.document.result is run
        and "迭代" in chinese.workspace.plot_view.timeline.sentence.text()
    )


@pytest.mark.parametrize("language", ["en", "zh_CN"])
def test_every_action_has_a_menu_entry_and_its_own_shortcut_in_the_guide(app, language):
    guide = (files("kmeans_gui.guide") / f"{language}.md").read_text(encoding="utf-8")
    actions = [action for action in app.window.actions() if isinstance(action, QAction)]
    keys = [key.toString() for action in actions for key in action.shortcuts()]
    assert len(set(keys)) == len(keys) >= len(actions) > 30
    for action in actions:
        assert any(each.inherits("QMenu") for each in action.associatedObjects()), action.text()
        assert f"`{action.shortcut().toString()}`" in guide, action.text()


def test_controls_have_accessible_names(app):
    app.open("iris.csv")
    kinds = QAbstractButton, QAbstractItemView, QAbstractSpinBox, QComboBox, QLineEdit, QSlider
    for control in (each for kind in kinds for each in app.window.findChildren(kind)):
        inner = isinstance(control, QHeaderView) or isinstance(control.parent(), kinds)
        if not inner and control.isVisible():
            assert control.accessibleName() or control.text(), control


def test_the_dark_theme_reaches_the_plot(app):
    app.open("iris.csv")
    for theme in ("dark", "light"):
        preferences.put("theme", theme)
        apply_theme()
        app.wait()
        assert (app.plot.grab().toImage().pixelColor(2, 2).lightness() < 50) == (theme == "dark")


@pytest.mark.parametrize(
    "value, step, text",
    [
        (0.1 + 0.2, 0.1, "0.3"),
        (1.7e12 + 5, 5, "1,700,000,000,005"),
        (2.5e13, 5e12, "2.5e13"),
        (4e-9, 2e-9, "4e-9"),
        (-1e-17, 0.5, "0"),
    ],
)
def test_axis_labels(value, step, text):
    assert tick_label(value, step) == text


def test_an_unexpected_error_is_shown_and_logged_and_the_work_stays(app, monkeypatch, tmp_path):
    monkeypatch.setattr(crash.platformdirs, "user_log_path", lambda *_: tmp_path)
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    crash.report_errors()
    app.open("iris.csv")
    app.run()
    app.session.jobs.start(Job("test", lambda: 1 / 0, print))
    app.wait()
    (dialog,) = (w for w in QApplication.topLevelWidgets() if isinstance(w, crash.CrashDialog))
    next(b for b in dialog.buttons.buttons() if "Copy" in b.text()).click()
    dialog.close()
    assert "ZeroDivisionError" in QApplication.clipboard().text()
    assert "ZeroDivisionError" in (tmp_path / "errors.log").read_text() and app.can("export_labels")


def test_the_keyboard_sorts_without_a_menu_key(app):
    app.open("a,b\n1,5\n9,2\n4,7\n")
    app.show("rows")
    table = app.workspace.plot_view.rows.table
    table.setCurrentIndex(table.model().index(0, 0))
    QTest.keyClick(table, Qt.Key.Key_Down, Qt.KeyboardModifier.AltModifier)
    app.wait()
    assert table.cells.order.tolist() == [1, 2, 0]


def test_every_view_fits_a_screen_at_200_percent(app, tmp_path):
    app.window.resize(960, 520)
    preferences.remember_file(tmp_path / "recent.csv")
    app.window.welcome.showEvent(None)
    app.open("customers.csv")
    app.workspace.settings.method.click()
    app.run()
    assert app.window.minimumSizeHint().width() <= 960
    for view in ("profiles", "columns", "choose_k", "compare", "steps"):
        app.show(view)
    least = app.window.minimumSizeHint()
    assert least.width() <= 960 and least.height() <= 520


def test_nothing_acts_unseen_behind_the_fold(app):
    app.open("iris.csv")
    button = app.workspace.settings.method
    assert button.text() == "Method"
    app.document.edit(distance="cosine")
    assert button.text() == "Method: Cosine"


def test_profiles_lead_back_to_a_result_that_is_out_of_date(app):
    app.open("iris.csv")
    result = app.run()
    app.show("profiles")
    app.document.edit(k=5)
    app.wait()
    app.workspace.profiles.stale.findChild(QToolButton).click()
    assert app.document.result is result
