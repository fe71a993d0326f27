"""The lessons of a course, in the real window."""

import numpy as np
import polars as pl
import pytest
import xlsxwriter
from driver import LEFT, PLAIN, RIGHT
from PIL import Image, ImageSequence
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from tables import from_text

from kmeans_gui.core.work import finish
from kmeans_gui.files.project import archive
from kmeans_gui.plot.charts.photo import frames_of
from kmeans_gui.plot.layer import to_pixels
from kmeans_gui.report.command import command_for
from kmeans_gui.results.state import State
from kmeans_gui.ui.presentation import Presentation

POINTS = "A1(2, 10), A2(2, 5), A3(8, 4), B1(5, 8), B2(7, 5), B3(6, 4), C1(1, 2), C2(4, 9)"


@pytest.fixture
def exercise(app):
    app.do("exercise")
    dialog = app.dialog()
    dialog.points.setPlainText(POINTS)
    dialog.start.setText("A1, B1, C1")
    dialog.accept()
    app.wait()
    app.wait(lambda: True)
    return app


def step(app, times=1):
    for _ in range(times):
        app.do("step")
        app.wait()


def shown(view, line, column):
    return view.model().index(line, column).data()


def test_stepping_shows_the_working(exercise):
    app, pane = exercise, exercise.workspace.plot_view
    step(app)
    assert set(app.plot.picture.styles.labels()) == {-1} and not shown(pane.steps.distances, 0, 1)
    step(app, 3)
    assert [shown(pane.steps.distances, 7, c) for c in range(4)] == [
        "C2 (4, 9)",
        "→ 2.236",
        "3.606",
        "6.042",
    ]
    assert not pane.steps.sums.isVisible()
    step(app)
    assert shown(pane.steps.sums, 0, 0).splitlines()[1] == "x = (2 + 4) / 2 = 3"
    app.show("Table")
    assert pane.rows.table.cells.sheet.cells[3].to_list() == [1, 3, 2, 2, 2, 2, 3, 1]
    app.do("last")
    app.wait()
    assert pane.rows.table.cells.sheet.cells[3].to_list() == [1, 3, 2, 1, 2, 2, 3, 1]


def test_the_last_assignment_at_a_limit_is_a_step(exercise):
    app = exercise
    app.document.edit(max_iter=1)
    step(app, 3)
    assert app.plot.picture.styles.labels()[7] == 1
    step(app)
    assert app.plot.picture.styles.labels()[7] == 0
    assert "once more" in app.sentence


def test_clicks_snap_and_hovering_measures(exercise):
    app = exercise
    app.do("start_over")
    QTest.mouseClick(app.plot.viewport(), LEFT, PLAIN, app.pixel(8, 4) + QPoint(3, -3))
    assert app.document.recipe.method.centers == ((8, 4),)
    app.move(app.pixel(5, 8), Qt.MouseButton.NoButton)
    app.wait(lambda: app.plot.spokes, 5)
    assert app.plot.spokes[0] == 3 and app.plot.spokes[1].tolist() == [5]


def test_a_drag_in_mid_run_continues_the_history(app, answers, tmp_path):
    (tmp_path / "e.txt").write_text(POINTS)
    app.open(tmp_path / "e.txt")
    app.document.edit(centers=((2, 10), (5, 8), (1, 2)))
    step(app, 3)
    app.settle()
    app.drag((6, 6), (8, 4))
    assert app.playback.moment.action == "drag"
    app.do("undo")
    assert app.playback.moment.action == "move" and app.plot.picture.centers[1].tolist() == [6, 6]
    app.settle()
    app.drag((6, 6), (8, 4))
    result = app.run()
    answers.files = [tmp_path / "solution.html"]
    app.do("export_working")
    app.wait()
    assert "You moved center 2" in (tmp_path / "solution.html").read_text(encoding="utf-8")
    steps = result.clustering.steps
    assert [(s.kind, s.iteration) for s in steps[:4]] == [
        ("start", 0),
        ("iteration", 1),
        ("drag", 0),
        ("iteration", 2),
    ]
    assert steps[2].centers.tolist() == [[2, 10], [8, 4], [1.5, 3.5]]
    assert command_for(result.features(), result).start == "2,10\n8,4\n1.5,3.5\n"
    finish(archive.save(app.document.state, tmp_path / "p.kmeans"))
    assert finish(archive.load_result(tmp_path / "p.kmeans")).clustering.was_dragged


def test_a_center_follows_a_dragged_point(app, tmp_path):
    text = "x,y\n0,0\n2,1\n10,1\n12,0\n"
    (source := tmp_path / "t.csv").write_text(text)
    app.open(source)
    app.document.edit(k=2, scale="none", centers=((0, 0), (10, 1)))
    app.run()
    app.document.rename(1, "Right")
    app.do("edit_points")
    app.wait()
    app.press(app.pixel(12, 0))
    app.move(app.pixel(12, 2))
    app.wait(lambda: app.plot.picture.centers[1, 1] == 1.5, 5)  # before it is let go
    app.release(app.pixel(12, 2))
    app.click(4, 0)
    app.click(0, 0, RIGHT)
    result = app.document.result
    assert result.centers.tolist() == [[3, 0.5], [11, 1.5]] and result.name(1) == "Right"
    assert len(app.document.state.results) == 2 and app.document.has_unsaved_work
    assert command_for(result.features(), result) is None and source.read_text() == text
    for _ in range(3):
        app.do("undo")
    assert app.document.result.centers.tolist() == [[1, 0.5], [11, 0.5]]


def test_cells_are_edited_in_their_own_types(app, answers, tmp_path):
    with xlsxwriter.Workbook(tmp_path / "t.xlsx") as book:
        sheet = book.add_worksheet()
        for line, row in enumerate(
            [["who", "a", "b"], ["p", 1, 2], ["q", 9, "n/a"], ["r", 8, 7], ["s", 2, 3]]
        ):
            sheet.write_row(line, 0, row)
    app.open(tmp_path / "t.xlsx")
    app.document.edit(k=2)
    app.run()
    app.show("Table")
    model = app.workspace.plot_view.rows.table.model()
    for line, column, text in [(0, 0, "=P"), (0, 1, "1,5"), (1, 2, "8"), (2, 1, "many")]:
        model.setData(model.index(line, column), text)
        app.wait()
    assert "“many” is no value of a" in app.workspace.banner.text.text()
    answers.files = [tmp_path / "out.xlsx"]
    app.do("export_labels")
    app.wait()
    app.open(tmp_path / "out.xlsx")
    assert app.document.table.grid.cells[:3, :3].rows() == [
        ("=P", 1.5, 2),
        ("q", 9, 8),
        ("r", 8, 7),
    ]


def test_drawing_from_nothing_and_back(app, tmp_path):
    app.do("draw")
    app.wait()
    finish(archive.save(app.document.state, tmp_path / "blank.kmeans"))
    app.open(tmp_path / "blank.kmeans")
    app.settle()
    app.click(4, 4)
    assert app.document.table.grid.cells.rows() == [(4, 4)]
    app.press(app.pixel(12, 6))
    app.move(app.pixel(13, 6))
    app.wait(lambda: len(app.plot.picture.view.x) > 5, 5)
    app.release(app.pixel(13, 6))
    assert app.run().k == 3
    app.session.highlight.select(np.arange(len(app.document.table)))
    app.do("delete_rows")
    assert not app.can("run") and app.session.editor.is_drawing


def test_random_starts_differ_and_any_can_be_watched(app):
    app.open("groups.csv")
    app.document.edit(init="rows")
    first, second = app.run(), app.run()
    assert (first.recipe.method.seed, second.recipe.method.seed) == (0, 1)
    assert "seed 1" in app.sentence
    app.do("many_starts")
    app.wait()
    panel = app.workspace.plot_view.starts
    errors = [outcome.error for outcome in panel.tally.outcomes]
    reached = sum(error == pytest.approx(min(errors), rel=1e-6) for error in errors)
    assert 5 < reached < 95 and panel.verdict.text().startswith(f"{reached} of 100 starts")
    panel.table.selectRow(99)
    panel.play.click()
    app.session.runner.skip_to_end()
    app.wait()
    assert app.document.result.clustering.sse == pytest.approx(max(errors)) and panel.tally


def test_a_picture_takes_its_colors_from_clicks(app, answers, tmp_path):
    pixels = np.zeros((20, 40, 3), np.uint8)
    pixels[:, :20], pixels[:10, 20:], pixels[10:, 20:] = (200, 0, 0), (0, 0, 100), (0, 0, 200)
    Image.fromarray(pixels).save(tmp_path / "in.png")
    app.open(tmp_path / "in.png")
    app.document.edit(k=2)
    view = app.workspace.plot_view.photo
    original, made = frames_of(
        app.document.table.grid.photo, view.area, view.fontMetrics().height() + 2
    )
    for corner in (
        original.topLeft().toPoint() + QPoint(9, 9),
        original.topRight().toPoint() + QPoint(-9, 9),
    ):
        QTest.mouseClick(view, LEFT, PLAIN, corner)
    assert app.document.recipe.method.centers == ((200, 0, 0), (0, 0, 100))
    blues = []
    for _ in range(2):
        step(app, 2)
        blues.append(
            view.grab().toImage().pixelColor(made.bottomRight().toPoint() - QPoint(9, 9)).blue()
        )
    assert blues == [100, 150]
    app.run()
    answers.files = [tmp_path / "out", tmp_path / "palette.csv"]
    app.do("export_labels")
    app.do("export_centers")
    app.wait()
    assert Image.open(tmp_path / "out.png").convert("RGB").getpixel((30, 3)) == (0, 0, 150)
    assert pl.read_csv(tmp_path / "palette.csv")["color"].to_list() == ["#c80000", "#000096"]


def test_a_clicker_steps_the_presentation(exercise):
    app = exercise
    app.do("present")
    shown = app.window.findChild(Presentation)
    app.wait(shown.isActiveWindow, 5)
    for key in (Qt.Key.Key_PageDown,) * 3 + (Qt.Key.Key_PageUp,):
        QTest.keyClick(shown.plot, key)
        app.wait()
    assert shown.story.text().startswith("Iteration 1: every row")
    assert shown.story.fontMetrics().height() > 1.7 * app.window.fontMetrics().height()
    app.do("start_over")
    app.wait()
    x, y = to_pixels(shown.plot.box, np.array([8.0, 4.0]))
    where = shown.plot.mapFromScene(shown.plot.box.mapToScene(x, y))
    QTest.mouseClick(shown.plot.viewport(), LEFT, PLAIN, where)
    assert app.document.recipe.method.centers == ((8, 4),)
    QTest.keyClick(shown.plot, Qt.Key.Key_Escape)
    app.wait(lambda: not app.window.findChild(Presentation), 5)


def test_a_run_is_exported_for_a_class(exercise, answers, tmp_path):
    app = exercise
    app.run()
    answers.files = [tmp_path / name for name in ("solution.html", "run.gif", "steps.html")]
    for action in ("export_working", "export_film", "export_film"):
        app.do(action)
        app.wait()
    assert "x = (2 + 5 + 4) / 3 = 3.6667" in (tmp_path / "solution.html").read_text(
        encoding="utf-8"
    )
    with Image.open(tmp_path / "run.gif") as film:
        assert film.n_frames == len(app.playback.moments) == 9
        frames = [frame.convert("RGB") for frame in ImageSequence.Iterator(film)]
    shades = [{color for n, color in frame.getcolors() if n > 15_000} for frame in frames]
    assert len(set.union(*shades) - {(255, 255, 255)}) == 3  # one for each region, throughout
    assert (tmp_path / "steps.html").read_text(encoding="utf-8").count("<img") == 9


def test_a_drag_ends_with_its_plot(app, program):
    app.open("groups.csv")
    result = app.run()
    app.press(app.pixel(*app.plot.places[0]))
    app.move(app.pixel(*app.plot.places[1]))
    assert not np.array_equal(app.session.stage.picture.centers, result.clustering.centers)
    program.rebuild()
    assert np.array_equal(app.session.stage.picture.centers, result.clustering.centers)


def test_an_edit_never_reaches_another_table(app):
    app.open("x,y\n1,2\n3,4\n5,7\n")
    app.show("Table")
    cells = app.workspace.plot_view.rows.table.cells
    cells.setData(cells.index(1, 0), "9")  # which is delivered later
    app.document.load(State.opening(other := from_text("a,b\n1,2\n3,4\n5,7\n")))
    app.wait()
    assert app.document.table is other
