"""Looking never changes anything, and the answer has room."""

import pytest
from driver import LEFT, PLAIN, RIGHT
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractScrollArea, QApplication, QHeaderView

PAIRS = "name,x,y\nAda,0,0\nBo,2,0\nCy,10,8\nDi,12,8\n"
CONTROL = Qt.KeyboardModifier.ControlModifier


@pytest.fixture
def finished(app):
    """A result from placed centers, which the test must leave as it is."""
    app.open(PAIRS)
    app.document.edit(k=2, centers=((1.0, 1.0), (9.0, 9.0)))
    app.run()
    app.wait(lambda: app.plot.places.tolist() == [[1, 0], [11, 8]] and QApplication.focusWidget())
    state = app.document.state
    yield app
    assert (app.document.recipe, app.document.result) == (state.recipe, state.result)
    assert app.playback.is_at_end


def press(app, widget, key, modifier=PLAIN):
    widget.setFocus()
    QTest.keyClick(widget, key, modifier)
    app.wait()


def test_a_click_on_a_result_selects(finished):
    highlight = finished.session.highlight
    finished.click(12, 8)
    assert highlight.selection.tolist() == [3]
    finished.click(1, 0)
    assert highlight.selection.tolist() == [0, 1]  # a center stands for its rows
    finished.click(6, 2)
    assert highlight.selection is None


def test_a_right_click_only_offers_to_remove(finished):
    finished.click(1, 0, RIGHT)
    menu = QApplication.activePopupWidget()
    assert [action.text() for action in menu.actions()] == ["Remove center 1"]
    menu.close()


@pytest.mark.parametrize("key", ["Delete", "Backspace", "End", "Home", "Left"])
@pytest.mark.parametrize("modifier", [PLAIN, CONTROL], ids=["plain", "ctrl"])
def test_keys_in_the_table(finished, key, modifier):
    finished.show("Table")
    press(finished, finished.workspace.plot_view.rows.table, Qt.Key[f"Key_{key}"], modifier)


def test_delete_removes_a_center_only_from_a_start_in_the_plot(app):
    app.open(PAIRS)
    app.wait(QApplication.focusWidget)
    app.click(3, 3)
    app.show("Table")
    press(app, app.workspace.plot_view.rows.table, Qt.Key.Key_Delete)
    press(app, app.workspace.sidebar.columns.ticks, Qt.Key.Key_Delete)
    assert len(app.document.recipe.method.centers) == 1
    press(app, app.plot, Qt.Key.Key_Delete)
    assert not app.document.recipe.method.centers


def test_a_disabled_shortcut_or_the_wheel_changes_no_setting(finished):
    press(finished, finished.settings.start, Qt.Key.Key_End, CONTROL)
    press(finished, finished.plot, Qt.Key.Key_Delete)
    for field in (finished.settings.start, finished.settings.k):
        where, none = QPointF(9, 9), Qt.MouseButton.NoButton
        how = QPoint(), QPoint(0, -120), none, PLAIN, Qt.ScrollPhase.NoScrollPhase, False
        QApplication.sendEvent(field, QWheelEvent(where, where, *how))


def test_clicks_in_choose_k_only_mark(finished):
    view = finished.workspace.choose_k
    finished.show("Choose k")
    finished.settle()
    curve = view.curves["sse"]
    right_end = QPoint(curve.width() - 20, 50)
    QTest.mouseClick(curve.viewport(), RIGHT, PLAIN, right_end)
    assert view.use.text() == "Use k = 2"
    QTest.mouseClick(curve.viewport(), LEFT, PLAIN, right_end)
    assert view.use.text() == "Use k = 4"
    QTest.mouseClick(view.scores.viewport(), LEFT, PLAIN, QPoint(9, 9))
    assert view.use.text() == "Use k = 1"


def test_starting_again_is_a_choice_and_the_results_are_a_click_away(app):
    app.open(PAIRS)
    app.document.edit(k=2)
    first = app.run()
    app.do("start_over")
    assert app.sentence == "Click to place center 1 of 2."
    app.click(3, 3)
    second = app.run()
    button = app.workspace.top_bar.results
    app.pick("Result 1", button)
    assert app.document.result is first and button.text() == "Result 1"
    app.pick("Result 2", button)
    assert app.document.result is second
    app.pick("Forget", button)
    assert app.document.state.results == (first,) and button.isHidden()


def test_six_clusters_fit_and_nothing_scrolls_inside_a_scroll(app):
    app.open("penguins.csv")
    app.document.edit(k=6)
    app.run()
    app.settle()
    assert app.workspace.plot_view.clusters.list.verticalScrollBar().maximum() == 0
    app.show("Profiles")
    app.settle()
    view = app.workspace.profiles
    assert len({name.y() for name in view.overview.cards.names}) == 2
    view.pages.turn_to(view.table)
    app.settle()
    assert view.table.table.horizontalScrollBar().maximum() == 0
    for area in app.window.findChildren(QAbstractScrollArea):
        inner = area.viewport().findChildren(QAbstractScrollArea)
        assert all(
            isinstance(each, QHeaderView) or each.window() is not app.window for each in inner
        )
    assert app.window.size().toTuple() == (1280, 720)
