"""Whole jobs, done on the real window with real mouse and key events."""

import csv
import locale
import shutil
from pathlib import Path

import numpy as np
import polars as pl
import pytest
from driver import LEFT, RIGHT, SHIFT, Driver
from numpy.testing import assert_allclose, assert_array_equal
from PySide6.QtCore import QMimeData, QPointF, QSize, Qt, QThread, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QToolTip
from pytest import approx

from kmeans_gui.plot.charts.pictures import Picture
from kmeans_gui.plot.scene import FADED, MARKED
from kmeans_gui.session.playback import INSTANT
from kmeans_gui.ui.application import Program

PAIRS = "name,x,y\nAda,0,0\nBo,2,0\nCy,10,8\nDi,12,8\nEd,,3\n"
LINE = "x\n0\n2\n3\n10\n11\n"


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def color_at(app, x, y):
    image = app.plot.grab().toImage()
    return image.pixelColor(app.pixel(x, y) * image.devicePixelRatio())


def is_like(color, other):
    return np.abs(np.subtract(color.getRgb(), other.getRgb())).max() < 50


def big_file(path, rows=300_000):
    pl.DataFrame(np.random.default_rng(0).random((rows, 6))).write_parquet(path)
    return path


def test_drag_remove_undo_and_one_click_too_many(app):
    app.open(PAIRS)
    for x in (1, 4, 7, 10):
        app.click(x, 4)
    assert app.document.recipe.method.k == 4
    app.drag((4, 4), (5, 7))
    app.click(1, 4, RIGHT)
    app.move(app.pixel(10, 4), held=Qt.MouseButton.NoButton)
    app.do("remove")
    assert_allclose(app.document.recipe.method.centers, [(5, 7), (7, 4)], atol=0.05)
    for _ in range(3):
        app.do("undo")
    assert_allclose(
        app.document.recipe.method.centers, [(1, 4), (4, 4), (7, 4), (10, 4)], atol=0.05
    )
    app.do("redo")
    assert app.document.recipe.method.centers[1] == approx((5, 7), abs=0.05)


def type_centers(app, text):
    app.do("centers")
    app.dialog().editor.setPlainText(text)
    app.dialog().accept()
    app.wait()


def test_stepping_scrubbing_and_dragging_mid_run(app):
    app.open(LINE)
    type_centers(app, "0\n2")
    story, timeline = [], app.transport.timeline
    for _ in range(4):
        app.click_on(app.transport.step)
        story.append((app.sentence, app.transport.error.text(), [c.size for c in app.clusters]))
    assert story[1:] == [
        ("Iteration 1: every row joined its nearest center.", "Error 146", ["1", "4"]),
        ("Iteration 1: each center moved to the mean of its rows.", "Error 65", ["1", "4"]),
        ("Iteration 2: 2 rows changed cluster.", "Error 45.5", ["3", "2"]),
    ]
    assert (app.plot.picture.styles.values > 2).tolist() == [False, True, True, False, False]

    app.click_on(timeline, timeline.place_of(1).toPoint())
    assert app.plot.picture.styles.labels().tolist() == [0, 1, 1, 1, 1]
    app.click_on(timeline, timeline.place_of(2).toPoint())
    app.wait(lambda: app.plot.places[1, 0] == 6.5)
    app.drag((6.5, 0), (9, 0))
    assert_allclose(app.plot.picture.centers, [[0], [9]], atol=0.05)
    assert app.run().clustering.sse == approx(31 / 6)
    app.do("history")
    history = app.dialog().findChild(type(app.workspace.plot_view.rows.table)).cells.sheet
    assert history.cells[2].to_list()[:6] == [None, None, "1", "2 3 4 5", None, None]
    assert history.cells[2].to_list()[6:] == ["1 2 3", "4 5"] * 2


def test_stop_keeps_the_step_on_screen(app):
    app.open(LINE)
    type_centers(app, "0\n2")
    for _ in range(3):
        app.do("step")
        app.wait()
    app.do("stop")
    app.wait()
    result = app.document.result.clustering
    assert (result.converged, result.centers.tolist()) == (False, [[0], [6.5]])
    assert result.labels.tolist() == [0, 0, 0, 1, 1]
    assert app.sentence.startswith("Not converged")


def test_an_outdated_result_is_marked_and_cannot_be_exported(app):
    app.open("iris.csv")
    assert app.run().clustering.sse == approx(78.851441)
    app.fill(app.settings.limit, "5")
    assert app.workspace.plot_view.clusters.notes.isVisible() and not app.can("export_labels")
    app.do("undo")
    assert not app.workspace.plot_view.clusters.notes.isVisible() and app.can("export_labels")


def test_improve_escapes_the_trap(app):
    app.open("trap.csv")
    before = app.run().clustering.sse
    assert app.run("improve").clustering.sse < before / 2
    assert "Improve lowered the error" in app.sentence
    assert any(moment.action == "jump" for moment in app.playback.moments)
    app.do("undo")
    assert app.document.result.clustering.sse == before


@pytest.mark.parametrize("interruption", ["run", "stop", "open", "close"])
def test_interrupting_a_large_run_is_safe(app, tmp_path, interruption):
    app.open(big_file(tmp_path / "big.parquet"))
    app.document.edit(k=30, init="rows")
    app.do("run")
    app.wait(lambda: len(app.playback.steps) > 3)
    assert app.playback.speed == INSTANT and app.session.jobs.is_busy("run")
    if interruption == "close":
        assert app.window.close()
        assert not any(thread.isRunning() for thread in app.session.findChildren(QThread))
    elif interruption == "open":
        app.open(PAIRS)
        assert (app.document.state.latest, app.playback.steps) == (None, [])
    else:
        app.do(interruption)
        if interruption == "run":  # which paused it
            app.do("run")
        app.wait(lambda: app.document.result)
        assert (app.document.result.clustering.stop == "stopped") == (interruption == "stop")


def test_dropping_a_file_and_a_bad_one_loses_nothing(app, tmp_path):
    def drop(path):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(path)])
        how = Qt.DropAction.CopyAction, data, LEFT, Qt.KeyboardModifier.NoModifier
        QApplication.sendEvent(app.window, QDragEnterEvent(QPointF(9, 99), *how))
        QApplication.sendEvent(app.window, QDropEvent(QPointF(9, 99), *how))
        app.wait()

    (tmp_path / "good.csv").write_text(PAIRS)
    (tmp_path / "&amp;ad.csv").write_text("x,y\n1,2\n3,4\n5,6\n7,8,9\n")
    drop(tmp_path / "good.csv")
    run = app.run()
    drop(tmp_path / "&amp;ad.csv")
    assert "&amp;ad.csv. Line 5" in app.workspace.banner.text.text() and app.document.result is run


def test_an_unclear_mark_is_previewed_in_the_import_options(app):
    QApplication.clipboard().setText("n\tx\na\t1,234\nb\t950\n")
    app.do("paste")
    app.wait()
    assert app.document.table.has_unclear_mark
    app.do("options")
    dialog = app.dialog()
    app.choose(dialog.decimal, "Comma, as in 1.234,5")
    app.wait(lambda: dialog.preview.cells.index(0, 1).data() == "1.234")
    dialog.accept()
    app.wait()
    assert app.document.table.numbers(1).tolist() == [1.234, 950]


def test_one_click_remedies(app):
    app.open("a,b\n" + "".join(f"{i}.5,{999 if i % 4 == 0 else 500 + i * i}\n" for i in range(12)))
    app.click_button("Answer")
    app.settle()
    app.click_button("Missing")
    app.wait()
    app.show("Plot")
    assert len(app.session.preparer.features.rows.used) == 9
    app.click_button("Fill the gaps")
    assert len(app.run().rows.used) == 12
    app.click_button("Standardized")
    app.choose(app.workspace.data.fields["scale"], "Own units")
    assert app.run().encoder.scale == "none"


def test_centers_follow_the_ticked_columns_and_any_view(app):
    app.open("iris.csv")
    app.click(1.4, 0.2)
    assert app.document.recipe.method.centers[0][:2] == approx((5, 3.4), abs=0.4)
    app.choose(app.workspace.plot_view.header.pickers[0], "Component 1")
    assert "92%" in app.plot.x_axis.labelText
    app.click(2.5, 0)
    assert_allclose(app.plot.places[1], (2.5, 0), atol=0.1)  # it may snap to a row
    app.tick(0)
    app.wait()
    assert app.run().centers.shape == (3, 3)


def test_hovering_names_the_row(app):
    app.open(PAIRS.replace("Cy", "<i>Cy"))
    app.move(app.pixel(10, 8), held=Qt.MouseButton.NoButton)
    app.wait(QToolTip.text, seconds=5)
    assert "Row 3: &lt;i&gt;Cy" in QToolTip.text()


def test_true_distances_and_regions(app):
    app.open("a,b\n0,0\n1,0\n0,1000\n1,1000\n")
    type_centers(app, "0, 300\n1, 700")
    app.pick("Equal axis scales", app.workspace.plot_view.header.display)
    across, up = np.divide(
        app.plot.pixel_size(), app.document.state.table.numbers(0).std() * np.array([1, 1000])
    )
    assert across == approx(up)
    app.do("grid")
    # Unscaled, this place would be nearer to the second center.
    assert color_at(app, 0.1, 600) == color_at(app, 0.1, 100) != color_at(app, 0.9, 400)


@pytest.mark.parametrize("rows", [300, 20_000])
def test_the_plot_as_a_picture(app, tmp_path, rows):
    app.open(big_file(tmp_path / "data.parquet", rows))
    app.run()
    picture = Picture(app.workspace.charts()["Plot"], QSize(900, 600))
    image = picture.image()
    drawn = {image.pixel(x, y) for x in range(0, 900, 2) for y in range(0, 600, 2)}
    assert app.plot.theme.cluster(0).rgb() in drawn
    drawing = picture.svg().decode()
    assert ">3<" in drawing and ("<image" in drawing) == (rows > 300)


def test_every_view_agrees_at_twelve_clusters(app, answers, tmp_path):
    app.open("penguins.csv")
    app.document.edit(k=12)
    run, workspace = app.run(), app.workspace
    listed = workspace.plot_view.clusters.list
    app.click_on(listed.viewport(), listed.visualRect(listed.model().index(10, 0)).center())
    app.keys("F2")
    app.type("<b>Eleven")
    app.keys("Return", "Esc")
    app.wait()
    answers.files = [tmp_path / "out.csv"]
    app.do("export_labels")
    app.wait()
    exported = pl.read_csv(tmp_path / "out.csv").drop_nulls("cluster")
    labels = exported["cluster"].to_numpy() - 1
    assert_array_equal(app.plot.picture.styles.labels(), labels)
    assert app.plot.picture.legend[10] == (run.colors[10], "11 · <b>Eleven")
    assert [int(entry.size) for entry in app.clusters] == np.bincount(labels).tolist()

    app.show("Profiles")
    workspace.profiles.pages.turn_to(workspace.profiles.table)
    cells, means = workspace.profiles.table.table.cells, exported.filter(cluster=11).mean()
    lines = enumerate(cells.table.lines)
    shown = {str(line.name): cells.index(at, 10).data() for at, line in lines if line.is_first}
    for name in run.encoder.names:
        assert float(shown[name].replace(",", "")) == approx(means[name][0], rel=0.005)
    app.show("Plot")
    app.show("Table")
    app.choose(workspace.plot_view.rows.filter, "11 · <b>Eleven")
    workspace.plot_view.rows.table.copy()
    copied = pl.read_csv(QApplication.clipboard().text().encode(), separator="\t")
    assert copied.rows() == exported.filter(cluster_name="<b>Eleven").rows()


def test_choosing_k_and_comparing_with_known_groups(app):
    app.open("groups.csv")
    app.show("Choose k")
    app.click_button("Use k = 5")
    app.wait()
    assert app.plot.isVisible() and app.document.result.k == 5
    app.show("Choose k")
    app.workspace.choose_k.curves["sse"].picked.emit(7)
    app.click_button("Use k = 7")
    app.wait()
    assert (
        app.document.result.clustering.sse
        == app.document.state.choice.scores[6].sse
        == app.run().clustering.sse
    )

    app.open("iris.csv")
    app.run()
    app.show("Profiles")
    app.show("Table")
    page = app.workspace.profiles.table
    page.table.selectRow([str(line.name) for line in page.table.cells.table.lines].index("species"))
    assert "0.73" in page.agreement.text()
    app.click_on(page.color)
    assert np.bincount(app.plot.picture.styles.labels()).tolist() == [50, 50, 50]


def test_the_table_sorts_searches_and_shares_its_selection(app):
    app.open(PAIRS)
    app.document.edit(k=2)
    app.run()
    app.show("Table")
    panel = app.workspace.plot_view.rows
    panel.table.horizontalHeader().setSortIndicator(1, Qt.SortOrder.DescendingOrder)
    assert panel.table.cells.order.tolist() == [3, 2, 1, 0, 4]
    panel.table.selectRow(0)
    assert app.session.highlight.selection.tolist() == [3]
    assert (app.plot.picture.styles.values // 3).tolist() == [FADED, FADED, FADED, MARKED]
    app.drag((-0.3, -0.3), (3, 2), SHIFT)
    assert panel.table.cells.order.tolist() == [1, 0] and not app.document.recipe.method.centers
    app.choose(panel.filter, "Rows with no cluster")
    assert panel.table.cells.order.tolist() == [4]
    app.choose(panel.filter, "All rows")
    QTest.keyClicks(panel.search, "ADA")
    app.wait(lambda: panel.table.cells.order.tolist() == [0])


def test_save_reopen_apply_and_report(app, answers, tmp_path):
    (source := tmp_path / "pairs.csv").write_text(PAIRS)
    app.open(source)
    type_centers(app, "12, 9\n0, 1")
    app.run()
    app.document.rename(1, "Near")
    app.wait(lambda: app.plot.places.tolist() == [[11, 8], [1, 0]])
    picture = app.plot.image(1)

    answers.unsaved = "cancel"
    assert not app.window.close()
    answers.unsaved, answers.files = "save", [tmp_path / "work"]
    app.open("iris.csv")
    assert len(app.document.table) == 150
    source.unlink()
    app.open(tmp_path / "work.kmeans")
    assert answers.questions == 2 and not app.document.has_unsaved_work
    before, after = (
        np.frombuffer(each.constBits().tobytes(), np.uint8) for each in (picture, app.plot.image(1))
    )
    assert (
        np.abs(before.astype(int) - after).max() <= 1
    )  # the edge of a letter may round either way
    assert app.can("step_back")

    (tmp_path / "new.csv").write_text("Y,X\n1,1\n9,9\n")
    answers.files = [tmp_path / "new.csv", tmp_path / "labeled.csv", tmp_path / "report.html"]
    app.do("apply")
    app.wait()
    app.dialog().buttons.accepted.emit()
    app.do("report")
    app.wait()
    assert [row["cluster_name"] for row in rows_of(tmp_path / "labeled.csv")] == [
        "Near",
        "Cluster 1",
    ]
    assert "2 · Near" in (tmp_path / "report.html").read_text(encoding="utf-8")


def test_names_return_with_their_clusters_and_are_never_dropped_unasked(app):
    app.open("iris.csv")
    app.run()
    app.document.rename(0, "Middle")
    app.document.edit(k=4)
    assert app.run().k == 4 and app.document.has_unsaved_work
    app.document.edit(k=3)
    assert app.run().names[0] == "Middle"
    app.do("start_over")
    app.click(3, 1)
    app.click_button("Go back")
    assert app.can("export_labels") and app.document.result.names[0] == "Middle"


def test_removing_the_click_too_many_restores_k(app):
    app.open(PAIRS)
    for x in (1, 4, 7, 10):
        app.click(x, 4)
    for x in (10, 7):
        app.click(x, 4, RIGHT)
        assert app.document.recipe.method.k == 3


def test_a_dialog_does_not_outlive_its_table(app):
    app.open("iris.csv")
    app.workspace.files.take(PAIRS)
    app.do("centers")
    closed = []
    app.dialog().rejected.connect(lambda: closed.append(len(app.document.table)))
    app.wait()
    assert closed == [5]


def test_new_rows_are_checked_before_they_are_written(app, answers, tmp_path):
    app.open(PAIRS)
    app.document.edit(k=2, centers=((0.0, 0.0), (9.0, 9.0)))
    app.run()
    (tmp_path / "new.csv").write_text("Title\nx;height\n1100,5;8\n1200;7\n1000;9\n100;0\n")
    answers.files = [tmp_path / "new.csv", tmp_path / "out.csv"]
    app.do("apply")
    app.wait()
    dialog = app.dialog()
    export = dialog.buttons.buttons()[0]
    assert "Header row: 2" in dialog.reading.text() and not export.isEnabled()
    app.choose(dialog.editors["y"].column, "height")
    assert not export.isEnabled()
    app.fill(dialog.editors["x"].factor, "0.01")
    old, _, new, _ = (cells.to_list() for cells in dialog.sizes.cells.sheet.cells[1:])
    assert (old, new) == ([2, 2], [1, 3])
    export.click()
    app.wait()
    assert pl.read_csv(tmp_path / "out.csv", separator=";")["cluster"].to_list() == [2, 2, 2, 1]


def test_save_asks_before_replacing_what_changed_on_disk(app, answers, tmp_path):
    path = tmp_path / "p.kmeans"
    app.open(PAIRS)
    answers.files = [path, tmp_path / "copy.kmeans"]
    app.do("save")
    app.wait()
    path.write_text("a colleague's work")
    for answers.changed in ("cancel", "copy"):
        app.do("save")
        app.wait()
    assert path.read_text() == "a colleague's work" and app.document.file.path.name == "copy.kmeans"


def test_pasted_cells_do_not_close_without_a_question(app, answers):
    app.open(PAIRS)
    answers.unsaved = "cancel"
    assert not app.window.close() and answers.questions == 1


def test_work_that_was_left_behind_is_offered(application, answers, qtbot, tmp_path):
    (tmp_path / "left").mkdir()
    shutil.copy(
        Path(__file__).parents[1] / "fixtures/version-2.kmeans", tmp_path / "left/work.kmeans"
    )
    program = Program(tmp_path)
    app = Driver(program.workspace)
    assert "data.csv" in app.workspace.offer.text.text()
    app.click_button("Recover")
    app.wait()
    assert app.document.result.names[0] == "Older" and not app.workspace.offer.isVisible()
    assert app.window.close() and not list(tmp_path.iterdir())
    app.window.deleteLater()


def test_a_garbled_file_is_mended_in_the_import_options(app, tmp_path, monkeypatch):
    monkeypatch.setattr(locale, "getencoding", lambda: "utf-8")
    (tmp_path / "a.csv").write_bytes("Регион,Доход\na,1.5\nb,2\n".encode("koi8_r"))
    app.open(tmp_path / "a.csv")
    app.do("options")
    dialog = app.dialog()
    app.choose(dialog.encoding, "koi8_r")
    app.wait(lambda: "Доход" in dialog.preview.cells.sheet.headers)
    dialog.accept()
    app.wait()
    assert app.document.table.columns[1].name == "Доход"
