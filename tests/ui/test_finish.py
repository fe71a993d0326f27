"""Language, themes and the last line of defense."""

import ast
import re
import runpy
import shutil
import sys
import threading
from pathlib import Path
from xml.etree import ElementTree

import pytest
from driver import Driver
from PySide6.QtCore import Qt, QTranslator
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QApplication,
)

from kmeans_gui.bundled import RESOURCES
from kmeans_gui.plot.axis import tick_label
from kmeans_gui.plot.colors import DARK, LIGHT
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
    assert chinese.document.result is run and "迭代" in chinese.sentence


def test_the_dark_theme_reaches_the_plot_and_the_lists(app):
    app.open("name,x\nAda,1\nBo,2.5\nCy,7\n")
    app.run()
    for theme in ("dark", "light"):
        preferences.put("theme", theme)
        apply_theme()
        app.wait()
        assert (app.plot.grab().toImage().pixelColor(2, 2).lightness() < 50) == (theme == "dark")
        colors = {"dark": DARK, "light": LIGHT}[theme]
        assert app.clusters[0].color == colors.cluster(0)
        why = app.workspace.sidebar.columns.model.index(0, 0)
        assert why.data(Qt.ItemDataRole.ForegroundRole).name() == colors.grey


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
    app.show("Table")
    table = app.workspace.plot_view.rows.table
    table.setCurrentIndex(table.model().index(0, 0))
    QTest.keyClick(table, Qt.Key.Key_Down, Qt.KeyboardModifier.AltModifier)
    app.wait()
    assert table.cells.order.tolist() == [1, 2, 0]


def test_profiles_lead_back_to_a_result_that_is_out_of_date(app):
    app.open("iris.csv")
    result = app.run()
    app.show("Profiles")
    app.fill(app.settings.k, "5")
    app.click_button("Go back")
    assert app.document.result is result
