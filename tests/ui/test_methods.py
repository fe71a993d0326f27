"""The other methods, from the window to a project, a report and new rows."""

import numpy as np
import polars as pl
import pytest
from PySide6.QtCore import QPoint

from kmeans_gui.core.work import finish
from kmeans_gui.encoding.rows import NO_DIRECTION, SET_ASIDE
from kmeans_gui.files.project import archive
from kmeans_gui.files.read.reading import read
from kmeans_gui.report.command import command_for
from kmeans_gui.results import new_rows
from kmeans_gui.table.table import Options

METHODS = [
    {"distance": "manhattan"},
    {"distance": "correlation", "trim": 3},
    {"distance": "cosine"},
    {"equal_sizes": True, "trim": 2},
    {"trim": 5},
]


@pytest.mark.parametrize("method", METHODS, ids=str)
def test_a_method_is_stepped_explained_saved_and_applied(app, answers, tmp_path, method):
    app.open("penguins.csv")
    app.document.edit(**method)
    app.wait()
    app.show("Steps")
    for _ in range(3):
        app.do("step")
        app.wait()
    app.wait(app.workspace.plot_view.steps.sums.isVisible, 5)
    result = app.run()
    assert result.rows.count(SET_ASIDE) == method.get("trim", 0)
    assert np.count_nonzero(app.plot.picture.styles.labels() < 0) == method.get("trim", 0)
    answers.files = [tmp_path / "p.kmeans", tmp_path / "r.html"]
    for action in ("show_profiles", "save", "report"):
        app.do(action)
        app.wait()
    stored = finish(archive.load_result(tmp_path / "p.kmeans"))
    assert np.array_equal(stored.labels(), result.labels()) and (tmp_path / "r.html").exists()
    assert stored.clustering.error == result.clustering.error
    flag = "--" + next(iter(method)).replace("_", "-")
    assert flag in command_for(stored.features(), stored).text

    table = finish(read(result.table.source, Options()))
    matches = new_rows.match_columns(stored, table, new_rows.Corrections({}, {}))
    labeled = new_rows.label(stored, table, matches)
    if "equal_sizes" in method:
        assert "cannot bind" in " ".join(map(str, new_rows.notes(labeled, matches)))
    else:
        assert np.array_equal(labeled.labels(), result.labels())


def test_a_row_with_no_direction_says_so(app, answers, tmp_path):
    app.open("a,b\n0,0\n1,20\n10,210\n3,10\n30,90\n")
    app.document.edit(k=2, distance="cosine", columns=(0, 1))
    app.wait()
    labels = app.run().labels().tolist()
    assert labels[0] == NO_DIRECTION and labels[1] == labels[2] != labels[3] == labels[4]
    answers.files = [tmp_path / "out.csv"]
    app.do("export_labels")
    app.wait()
    assert pl.read_csv(tmp_path / "out.csv")["no_cluster"][0] == "has no direction"


def test_an_option_appears_only_where_it_makes_sense(app):
    app.open("groups.csv")
    panel = app.workspace.sidebar.method
    app.click_on(panel.fold)
    fields = panel.fields
    assert not fields["center"].isVisible() and not fields["update"].isVisible()
    app.choose(fields["distance"], "Manhattan")
    app.choose(fields["center"], "Median")
    app.choose(fields["distance"], "Euclidean")
    app.click_on(fields["equal_sizes"], QPoint(6, fields["equal_sizes"].height() // 2))
    assert not fields["min_size"].isVisible() and not app.can("regions")
    assert set(app.run().clustering.sizes) == {108}


def test_regions_and_words_follow_the_distance(app):
    app.open("(0, 0), (1, 9), (10, 2), (9, 10), (5, 5)")
    app.do("grid")
    app.document.edit(k=2, centers=((0, 0), (6, 5)))

    def shade(x, y):
        app.wait()
        return app.plot.grab().toImage().pixelColor(app.pixel(x, y))

    assert shade(0.2, 5.2) == shade(0.5, 2) != shade(-0.3, 8) == shade(8, 7)
    app.document.edit(distance="manhattan")  # by which (-0.3, 8) is 8.3 from one and 9.3 from two
    assert shade(-0.3, 8) == shade(0.5, 2) != shade(8, 7)
    for _ in range(3):
        app.do("step")
        app.wait()
    assert "median" in app.sentence
