"""Open, pick k, click the centers, set a limit, watch and export: by clicks and keys alone."""

import numpy as np
import polars as pl
import pytest
from numpy.testing import assert_allclose
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication, QSpacerItem, QToolTip, QWidgetItem
from shiboken6 import Shiboken

PAIRS = "name,x,y\nAda,0,0\nBo,2,0\nCy,10,8\nDi,12,8\nEd,,3\n"
ITEMS = QSpacerItem, QWidgetItem


def click_plot(app, x, y):
    app.click_on(app.plot.viewport(), app.pixel(x, y))


def run_to_the_end(app):
    app.click_on(app.settings.run)
    app.keys("Ctrl+End")
    app.wait(lambda: app.session.runner.result)
    return app.document.result


def tab_to(app, widget, key="Tab"):
    for _ in range(40):
        if QApplication.focusWidget() is widget:
            return
        app.keys(key)
    raise AssertionError(f"{key} does not reach {widget}")


@pytest.fixture
def slow_file(tmp_path):
    rows = np.random.default_rng(0).random((150_000, 6))
    pl.DataFrame(rows).write_parquet(tmp_path / "slow.parquet")
    return tmp_path / "slow.parquet"


def test_with_the_mouse(app, answers, tmp_path):
    (source := tmp_path / "pairs.csv").write_text(PAIRS)
    answers.files = [source, tmp_path / "out", tmp_path / "centers.csv"]
    assert not any(map(app.can, ["run", "stop", "step", "step_back", "export_labels"]))
    app.click_button("Open a file")
    app.fill(app.settings.k, "2")
    click_plot(app, 11, 6)
    click_plot(app, 3, 2)
    assert_allclose(app.document.recipe.method.centers, [(11, 6), (3, 2)], atol=0.05)
    assert app.plot.picture.styles.labels().tolist() == [1, 1, 0, 0]
    app.fill(app.settings.limit, "9")

    seen = set()
    app.playback.moved.connect(lambda: seen.add(app.playback.position))
    app.click_on(app.settings.run)
    assert app.settings.run.text() == "Pause" and not app.can("export_labels")
    app.wait(lambda: app.can("export_labels"))
    assert seen >= {0, 1, 2, 3, 4} and app.settings.run.text() == "Run"
    assert app.sentence == "Converged after 2 iterations: no row changed cluster."
    assert app.transport.error.text() == "Error 4" and app.document.recipe.method.max_iter == 9
    assert [(entry.size, entry.values) for entry in app.clusters] == [
        ("2", [("x", "11"), ("y", "8")]),
        ("2", [("x", "1"), ("y", "0")]),
    ]

    app.click_on(app.workspace.top_bar.export, QPoint(20, 15))
    app.pick("Centers", app.workspace.top_bar.export)
    assert pl.read_csv(tmp_path / "out.csv")["cluster"].to_list() == [2, 2, 1, 1, None]
    assert pl.read_csv(tmp_path / "centers.csv").select("x", "y").rows() == [(11, 8), (1, 0)]


def test_with_the_keyboard(app, answers, tmp_path):
    (source := tmp_path / "pairs.csv").write_text(PAIRS)
    answers.files = [source, tmp_path / "out.csv"]
    app.keys("Ctrl+O")
    app.wait()
    app.keys(*["Right"] * 5, "Return", *["Left"] * 10, "Return")
    tab_to(app, app.settings.k, "Shift+Backtab")
    app.type("2")
    app.keys("Tab", "Tab")
    app.type("1")
    app.keys("Tab", "Space", "Ctrl+End")
    app.wait()
    assert app.sentence == "Not converged: the limit was reached after 1 iteration."
    app.keys("Ctrl+E")
    app.wait()
    assert pl.read_csv(tmp_path / "out.csv")["cluster"].to_list() == [2, 2, 1, 1, None]


def test_a_field_takes_what_is_typed(app):
    app.open("groups.csv")
    for field, text in [(app.settings.limit, "3"), (app.settings.k, "5"), (app.settings.k, "12")]:
        app.click_on(field, QPoint(40, 15))
        app.type(text)
        assert field.text() == text
    found = run_to_the_end(app).clustering  # with the last still being typed
    assert (len(found.centers), found.settings.max_iter) == (12, 3)
    app.click_on(app.settings.limit)
    app.keys("Del", "Return")
    assert not app.document.recipe.method.max_iter


@pytest.mark.parametrize("text", ["0", "2.5", "many", "99999"])
def test_no_run_goes_ahead_with_another_k_than_was_typed(app, text):
    app.open("groups.csv")
    app.fill(app.settings.k, text)
    app.click_on(app.settings.run)
    app.wait(QToolTip.isVisible, 5)
    assert "whole number from 1" in QToolTip.text() and not app.playback.moments
    app.type("4")
    assert run_to_the_end(app).k == 4


def test_typing_k_and_running_again_and_again(app):
    app.open("customers.csv")
    for k in [2, 3, 4, 5, 6] * 3:
        app.fill(app.settings.k, str(k))
        assert run_to_the_end(app).k == k
        app.show("Profiles" if k % 2 else "Plot")
    # PySide keeps such a wrapper after Qt has freed the item, and gives it out for a new widget.
    items = (each for each in Shiboken.getAllValidWrappers() if isinstance(each, ITEMS))
    assert [item for item in items if not Shiboken.createdByPython(item)] == []


def test_one_stray_click_keeps_the_best_start(app):
    app.open("groups.csv")
    best = run_to_the_end(app).clustering.sse
    app.open("groups.csv")
    click_plot(app, 5, 5)
    assert app.settings.start.currentText() == "Best" and "still “Best”" in app.sentence
    result = run_to_the_end(app)
    assert result.was_searched and result.clustering.sse == best


def test_start_leads_back_to_placing_and_added_centers_are_told(app):
    app.open("groups.csv")
    app.fill(app.settings.k, "6")
    run_to_the_end(app)
    app.choose(app.settings.start, "Click on the plot")
    assert app.sentence == "Click to place center 1 of 6."
    for x in (3, 6, 9, 12):
        click_plot(app, x, 5)
    assert app.sentence.endswith("If you run now, the program adds 2.")
    assert [entry.color is not None for entry in app.clusters] == [True] * 4 + [False] * 2
    app.click_on(app.transport.step)
    assert app.sentence == "You placed 4 of 6 centers, and the program added 2."
    run_to_the_end(app)
    app.click_button("Place centers")
    click_plot(app, 3, 5)
    assert len(app.document.recipe.method.centers) == 1
    app.choose(app.settings.start, "Best")
    assert not app.document.recipe.method.centers


def test_the_ending_accounts_for_the_whole_curve(app):
    app.open("customers.csv")
    app.fill(app.settings.k, "8")
    kinds = "".join(step.kind[:2] + " " for step in run_to_the_end(app).clustering.steps).split()
    first, last = kinds.index("im") - 1, kinds[::-1].index("im")
    assert app.sentence.startswith(f"Converged after a start of {first} iterations, a search with ")
    assert f"{kinds.count('im')} improvement" in app.sentence
    assert f"last descent of {last} iteration" in app.sentence


def test_run_pauses_and_resumes(app):
    app.open("trap.csv")
    app.click_on(app.settings.run)
    app.click_on(app.settings.run)
    position = app.playback.position
    app.settle()
    assert not app.playback.playing
    assert app.playback.position == position and app.settings.run.text() == "Resume"
    app.click_on(app.settings.run)
    app.wait(lambda: app.playback.position > position, 5)


def test_a_center_stays_where_it_was_gripped(app):
    app.open("groups.csv")
    click_plot(app, 5, 5)
    middle = app.pixel(*app.plot.places[0])
    app.press(grip := middle + QPoint(7, -6))
    app.move(grip + QPoint(40, 0))
    app.release(grip + QPoint(40, 0))
    assert (app.pixel(*app.plot.places[0]) - middle - QPoint(40, 0)).manhattanLength() <= 1


def test_a_shaky_click_still_places_its_center(app):
    app.open("groups.csv")
    app.press(where := app.pixel(5, 5))
    app.move(where + QPoint(4, 3))
    app.release(where + QPoint(4, 3))
    assert_allclose(app.document.recipe.method.centers, [(5, 5)], atol=0.05)


@pytest.mark.parametrize("how", ["Stop", "Esc"])
@pytest.mark.parametrize("lane", ["sweep", "starts"])
def test_trials_can_be_stopped(app, slow_file, lane, how):
    app.open(slow_file)
    app.choose(app.settings.start, "Random rows")
    if lane == "sweep":
        app.show("Choose k")
    begin = app.workspace.choose_k.start if lane == "sweep" else app.settings.many
    app.click_on(begin, settle=False)
    assert app.session.jobs.is_busy(lane)
    app.click_on(app.settings.stop, settle=False) if how == "Stop" else app.keys("Esc")
    assert not app.session.jobs.is_busy(lane) and app.document.state.choice is None
