"""The window stays calm, fits small screens, and works without a mouse or without sight."""

from importlib.resources import files

import pytest
from PySide6.QtGui import QAccessible, QFontInfo
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QHeaderView,
    QLineEdit,
    QSlider,
    QTabBar,
)

from kmeans_gui.ui import preferences
from kmeans_gui.ui.presentation import Presentation

KINDS = QAbstractButton, QAbstractItemView, QComboBox, QLineEdit, QSlider, QTabBar
VIEWS = "Data", "Choose k", "Profiles", "Compare", "Plot"


def controls(app):
    found = (each for kind in KINDS for each in app.window.findChildren(kind) if each.isVisible())
    return [c for c in found if not (isinstance(c, QHeaderView) or isinstance(c.parent(), KINDS))]


def entries(menu):
    return [action for action in menu.actions() if action.isVisible() and action.text()]


def test_there_is_little_beside_a_result(app):
    app.open("penguins.csv")
    app.run()
    shown = controls(app)
    menus = [control.menu() for control in shown if getattr(control, "menu", list)()]
    assert sum(len(entries(menu)) for menu in menus) <= 40
    tabs = [bar for bar in shown if isinstance(bar, QTabBar)]
    titles = sum(bar.isTabVisible(at) for bar in tabs for at in range(bar.count()))
    assert len(shown) - len(tabs) + titles <= 32


@pytest.mark.parametrize("language", ["en", "zh_CN"])
def test_shortcuts_are_few_distinct_and_in_the_guide(app, language):
    guide = (files("kmeans_gui.guide") / f"{language}.md").read_text(encoding="utf-8")
    actions = [action for action in app.window.actions() if action.shortcuts()]
    keys = [key.toString() for action in actions for key in action.shortcuts()]
    assert len(set(keys)) == len(keys) <= 32
    assert not {"Ctrl+Space", "Shift+Space", "Ctrl+.", "Ctrl+Shift+F"} & set(keys)  # input methods'
    assert [a.text() for a in actions if f"`{a.shortcut().toString()}`" not in guide] == []


@pytest.mark.parametrize("view", VIEWS)
def test_tab_reaches_every_control_and_shift_tab_goes_back(app, view):
    app.open("customers.csv")
    for k in "34":
        app.fill(app.settings.k, k)
        app.run()
    app.show(view)
    app.settings.k.setFocus()
    path = [app.settings.k]
    for _ in range(80):
        app.keys("Tab")
        if QApplication.focusWidget() is path[0]:
            break
        path.append(QApplication.focusWidget())
    assert path[1:4] == [app.settings.start, app.settings.limit, app.settings.run]
    assert [each for each in controls(app) if each.isEnabled() and each not in path] == []
    for expected in reversed(path):
        app.keys("Shift+Backtab")
        assert QApplication.focusWidget() is expected


@pytest.mark.parametrize("view", VIEWS)
def test_a_screen_reader_has_a_name_for_every_control(app, view):
    app.open("customers.csv")
    app.run()
    app.show(view)
    for control in controls(app):
        assert control.accessibleName() or control.text(), control
        if isinstance(control, QComboBox):  # whose name, on Linux, is its value
            related = QAccessible.queryAccessibleInterface(control).relations(
                QAccessible.RelationFlag.Label
            )
            names = [label.text(QAccessible.Text.Name) for label, _ in related]
            assert names == [control.accessibleName()]


def test_a_screen_reader_hears_each_step(app, monkeypatch):
    app.open("exercise.txt")
    heard = []
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda e: heard.append(e.message()))
    for _ in range(3):
        app.click_on(app.transport.step)
    assert heard[-2:] == [
        "Iteration 1: every row joined its nearest center. Error 161",
        "Iteration 1: each center moved to the mean of its rows. Error 50.2",
    ]


def test_the_bundled_font_is_used(app):
    assert QFontInfo(app.settings.k.font()).family() == "Inter"


def test_every_view_fits_a_screen_at_200_percent(app, tmp_path):
    app.window.resize(960, 520)
    preferences.remember_file(tmp_path / "recent.csv")
    app.window.welcome.showEvent(None)
    app.open("customers.csv")
    app.click_on(app.workspace.sidebar.method.fold)
    for k in "34":
        app.fill(app.settings.k, k)
        app.run()
    for view in (*VIEWS, "Steps", "Table"):
        app.show(view)
    least = app.window.minimumSizeHint()
    assert least.width() <= 960 and least.height() <= 520


def test_an_open_method_leaves_room_for_the_columns(app):
    app.open("customers.csv")
    method, ticks = app.workspace.sidebar.method, app.workspace.sidebar.columns.ticks
    for fold in (method.fold, method.more):
        app.click_on(fold)
    app.settle()
    assert ticks.height() >= 6 * ticks.sizeHintForRow(0)
    assert not method.fields["update"].visibleRegion().isEmpty()


def test_nothing_acts_unseen_behind_the_fold(app):
    app.open("iris.csv")
    method = app.workspace.sidebar.method
    app.click_on(method.fold)
    app.choose(method.fields["distance"], "Cosine")
    app.click_on(method.fold)
    assert method.fold.text() == "Method: Cosine"


def test_presenting_and_saving_take_what_is_on_show(app):
    app.open("iris.csv")
    app.run()
    app.pick("Every pair", app.workspace.plot_view.header.display)
    assert list(app.workspace.charts()) == ["Every pair of columns"]
    app.show("Choose k")
    assert next(iter(app.workspace.charts())) == "Error (SSE)"
    app.keys("F11")
    assert app.window.isFullScreen() and not app.window.findChild(Presentation)
    assert app.workspace.choose_k.isVisible() and not app.workspace.sidebar.isVisible()
    app.keys("Esc")
    assert app.workspace.sidebar.isVisible() and not app.window.isFullScreen()
    app.show("Data")
    assert not app.can("export_plot")


def test_the_frame_fits_the_data(app):
    app.open("income,age\n15,19\n20,70\n60,30\n137,32\n")
    app.document.edit(scale="zscore")
    app.wait()
    (left, right), (bottom, top) = app.plot.box.viewRange()
    assert 0 < left < 15 and 137 < right < 150 and 10 < bottom < 19 and 70 < top < 80


def test_the_pane_makes_room_for_every_distance_and_for_the_rows_own_cells(app):
    app.open("trap.csv")
    app.document.edit(k=4)
    app.run()
    view = app.workspace.plot_view
    narrow = view.pane.width()
    for panel, table in ((view.steps, view.steps.distances), (view.rows, view.rows.table)):
        view.show_in_pane(panel)
        app.settle()
        assert table.horizontalScrollBar().maximum() == 0
    view.show_in_pane(view.clusters)
    assert view.pane.width() == narrow


def test_export_without_a_result_offers_to_run(app):
    app.open("trap.csv")
    assert app.run("run_first") is not None and not app.can("run_first")
