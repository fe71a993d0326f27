"""From a result to a slide and a report, on the real window."""

import re
import shutil
import subprocess
import sys
from html import unescape

import numpy as np
import polars as pl
import pytest
from driver import LEFT, PLAIN
from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from python_calamine import CalamineWorkbook
from tables import ORDERS, text_of

from kmeans_gui.plot.charts import matrix
from kmeans_gui.plot.charts.pictures import Picture
from kmeans_gui.plot.charts.shares import Shares
from kmeans_gui.ui import preferences
from kmeans_gui.ui.theme import apply_theme


def colors_in(image):
    return {
        image.pixel(x, y) for x in range(0, image.width(), 2) for y in range(0, image.height(), 2)
    }


def test_cards_are_named_by_hand_and_by_suggestion(app):
    app.open("iris.csv")
    app.run()
    app.show("Profiles")
    overview = app.workspace.profiles.overview
    assert "species: setosa (100% against 33%)" in overview.cards.accessibleDescription()
    assert "dense ground" in overview.verdict.text() and not app.document.result.names
    app.click_on(overview.cards.names[0])
    app.type("<b>Mine")
    app.keys("Return")
    app.wait()
    app.click_on(overview.suggest)
    names = app.document.result.names
    assert names[0] == "<b>Mine" and names[1].startswith("Low petal")
    assert not overview.suggest.isVisible()
    app.do("undo")
    assert app.document.result.names == ("<b>Mine", "", "")


def test_the_column_that_matters_is_chosen_and_outlasts_a_run(app):
    app.open("customers.csv")
    app.run()
    app.show("Profiles")
    overview = app.workspace.profiles.overview
    heading = overview.sections[Shares].heading
    assert heading.text() == "“High spend” has 14% of the rows, and 65% of all spend."
    app.pick("churn", overview.shares.chooser)
    app.wait()
    assert heading.text().endswith("58% of those with churn = yes.")
    app.document.edit(k=3)
    assert app.run().amount == "churn"


def test_one_click_runs_without_the_column_that_makes_twins(app):
    rng, group = np.random.default_rng(1), np.arange(200) % 2
    numbers = {name: (10 * group + rng.normal(0, 1, 200)).round(2) for name in "abc"}
    app.open(text_of(**numbers, member=rng.choice(["yes", "no"], 200)))
    app.document.edit(k=4, columns=(0, 1, 2, 3))
    first = app.run()
    app.show("Profiles")
    app.click_button("Run without member")
    app.wait(lambda: app.document.result)
    assert app.document.result.encoder.names == ("a", "b", "c")
    assert app.document.state.results[0] is first


def test_describing_can_be_stopped_and_taken_up_again(app, tmp_path):
    pl.DataFrame(np.random.default_rng(0).random((60_000, 5))).write_parquet(tmp_path / "a.parquet")
    app.open(tmp_path / "a.parquet")
    app.run()
    app.do("show_profiles")
    app.wait(lambda: app.session.explainer.findings)
    app.session.jobs.cancel("describe")
    app.wait()
    view = app.workspace.profiles
    assert view.overview.isVisible() and app.session.explainer.findings.done < 1
    view.resume.click()
    app.wait()
    assert app.session.explainer.findings.quality.trials and not view.resume.isVisible()


@pytest.mark.parametrize("k", [1, 4, 70])
def test_every_page_and_chart_of_every_kind_of_column_draws(app, k):
    app.open(ORDERS)
    app.document.edit(k=k, columns=tuple(range(1, 8)), weight=8)
    result = app.run()
    app.show("Profiles")
    view, theme = app.workspace.profiles, app.plot.theme
    for page in range(view.pages.bar.count()):
        view.pages.bar.setCurrentIndex(page)
        view.grab()
        for chart in view.charts().values():
            slide = Picture(chart, QSize(1920, 1080)).image()
            assert theme.cluster(result.colors[0]).rgb() in colors_in(slide)
    view.pages.turn_to(view.table)
    for at, line in enumerate(view.table.table.cells.table.lines):
        if line.profile and line.is_first:
            view.table.table.selectRow(at)
            assert len(colors_in(view.table.column.grab().toImage())) > 20
    app.click_on(view.table.paper, QPoint(8, 8))
    assert len(colors_in(view.table.grab().toImage())) > 20


def test_a_chart_for_a_slide_is_light_and_of_the_size_that_was_chosen(app, answers, tmp_path):
    preferences.put("theme", "dark")
    apply_theme()
    app.open("iris.csv")
    app.run()
    app.show("Profiles")
    answers.files = [tmp_path / "a.png", tmp_path / "a.svg"]
    for _ in answers.files[:]:
        app.do("export_plot")
        dialog = app.dialog()
        app.choose(dialog.shape, "Slide, 4:3")
        dialog.title.setText("Three <kinds>")
        QTest.keyClick(dialog.title, Qt.Key.Key_Return)
        app.wait()
    image, drawing = QImage(tmp_path / "a.png"), (tmp_path / "a.svg").read_text(encoding="utf-8")
    assert image.size() == QSize(1440, 1080) and image.pixelColor(2, 2).name() == "#ffffff"
    assert "Three &lt;kinds&gt;" in drawing and "rows divide into 3" in drawing
    app.do("copy_plot")
    assert QApplication.clipboard().image().size() == image.size()
    preferences.put("theme", "light")
    apply_theme()


def test_choosing_a_k_keeps_the_other_settings(app):
    app.open("groups.csv")
    app.document.edit(k=2, update="hartigan", max_iter=40)
    app.show("Choose k")
    app.click_on(app.workspace.choose_k.use)
    settings = app.document.result.recipe.method
    assert (settings.k, settings.update, settings.max_iter) == (5, "hartigan", 40)


def test_comparing_changes_nothing(app):
    app.open("x\n0\n1\n2\n10\n11\n20\n")
    app.document.edit(k=2)
    app.run()
    app.document.edit(k=3)
    app.run()
    app.show("Compare")
    view, state = app.workspace.compare, app.document.state
    assert [cells.to_list() for cells in view.moves.cells.sheet.cells[1:]] == [
        [3, 0],
        [0, 2],
        [0, 1],
    ]
    assert [cells[0] for cells in view.settings.cells.sheet.cells] == ["Clusters (k)", "2", "3"]
    app.choose(view.pickers[1], view.pickers[0].currentText())
    assert view.verdict.text().count(" 0% of the rows moved") and app.document.state is state


def test_names_trails_and_the_matrix(app):
    app.open("name,a,b,c\nAda,0,0,1\nBo,2,0,3\nCy,10,8,2\nDi,12,8,7\n")
    app.run()
    assert [name for _, name in app.plot.picture.names] == ["Ada", "Bo", "Cy", "Di"]
    assert not app.plot.picture.trail
    named = app.plot.image(1)
    app.do("names")
    assert app.plot.image(1) != named
    app.do("names")
    app.do("pairs")
    app.wait()
    pairs = app.workspace.plot_view.pairs
    middle = matrix.cells(3, pairs.area)[1, 2].center().toPoint()
    QTest.mouseClick(pairs, LEFT, PLAIN, middle)
    app.wait()
    pickers = app.workspace.plot_view.header.pickers
    assert app.plot.isVisible() and [picker.currentText() for picker in pickers] == ["b", "c"]


def test_the_workbook_and_the_model(app, answers, tmp_path):
    app.open("iris.csv")
    app.run()
    answers.files = [tmp_path / "a.xlsx", tmp_path / "a.sql"]
    app.do("export_labels")
    app.do("export_model")
    app.wait()
    app.dialog().saved.emit(app.dialog().statement)
    app.wait()
    book = CalamineWorkbook.from_path(tmp_path / "a.xlsx")
    assert book.sheet_names == [
        "Rows",
        "Centers",
        "Profiles",
        "Medians",
        "Totals",
        "Shares",
        "Statistics",
        "Rules",
        "Method",
    ]
    profiles = book.get_sheet_by_name("Profiles", load_merged_cells=False).to_python()
    assert profiles[1][2:6] == [62, 50, 38, 150] and profiles[3][3] == 1.462
    assert (tmp_path / "a.sql").read_text().rstrip().endswith("FROM iris AS t")


def report(app, answers, path):
    answers.files = [path]
    app.do("report")
    app.wait()
    if path.suffix == ".pdf":
        return subprocess.check_output(["pdftotext", "-layout", path, "-"], encoding="utf-8")
    return unescape(path.read_text(encoding="utf-8"))


def test_a_report_of_pasted_cells_says_to_use_the_project(app, answers, tmp_path):
    app.open(ORDERS)
    app.run()
    page = report(app, answers, tmp_path / "r.html")
    assert "Save it as a project" in page and "kmeans-gui run" not in page
    assert page.index('class="finding"') < page.index("<img") < page.index("<h2>Method")
    words = re.findall(r'<img src="[^"]+" alt="([^"]+)"', page)
    assert len(set(words)) == page.count("<img") == page.count("<b>Figure") == 6


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs poppler")
@pytest.mark.parametrize("k", [2, 6, 8])
def test_the_first_page_has_the_answer_and_the_second_the_table(app, answers, tmp_path, k):
    app.open("customers.csv")
    app.document.edit(k=k)
    app.run()
    *pages, _ = report(app, answers, tmp_path / "r.pdf").split("\f")
    assert all(f"Figure {number}." in pages[0] for number in (1, 2, 3))
    assert "Every column by cluster" in pages[1] and "website" in pages[1]
    assert all(re.search(rf"{n} ?/ ?{len(pages)}\s*$", page) for n, page in enumerate(pages, 1))


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs poppler")
@pytest.mark.parametrize("steps", [0, 4])
def test_the_command_that_is_copied_from_a_pdf_repeats_the_result(app, answers, tmp_path, steps):
    names = [f"the answer to question {number}" for number in range(1, 10)]
    data = pl.DataFrame(np.random.default_rng(0).normal(size=(90, 9)).round(2), names)
    data.write_csv(tmp_path / "a.csv")
    app.open(tmp_path / "a.csv")
    if steps:  # a run that is stopped needs its start, which has to fit across the page
        app.document.edit(columns=(0, 1, 2), centers=((0.0, 0, 0), (0.1, 0, 0), (0, 0.2, 0)))
        for action in ["step"] * steps + ["stop"]:
            app.do(action)
            app.wait()
    result = app.document.result or app.run()
    text = report(app, answers, tmp_path / "r.pdf")
    command = re.search(r"(?s)kmeans-gui (run.*?[^\\])\n", text)[1]
    (tmp_path / "start.csv").write_text(text.partition("start.csv:")[2].strip())
    line = f'"{sys.executable}" -m kmeans_gui {command} -o out.csv'
    subprocess.run(line, shell=True, check=True, cwd=tmp_path, capture_output=True)
    assert pl.read_csv(tmp_path / "out.csv")["cluster"].to_list() == (result.labels() + 1).tolist()
    headings = ("Every column by cluster", "Rules of thumb", "Centers", "Method")
    assert not any(
        re.sub(r"\s*\d+ ?/ ?\d+\s*$", "", page).endswith(headings) for page in text.split("\f")
    )


def test_the_table_is_copied_as_it_is_shown(app):
    app.open("x,kind\n1,a\n2,a\n3,a\n2,b\n20,b\n21,b\n")
    app.document.edit(k=2, columns=(0,))
    app.run()
    app.show("Profiles")
    app.show("Table")
    page = app.workspace.profiles.table
    for figure, line in {
        "Typical values and shares": "25%\t100%\t50%",
        "Shares of the total": "33%\t67%\t100%",
        "Totals and counts": "1\t2\t3",
    }.items():
        app.choose(page.figure, figure)
        app.click_on(page.copier)
        assert f"kind\tb\t{line}" in QApplication.clipboard().text()
    assert "<table" in QApplication.clipboard().mimeData().html()
    app.click_on(page.table.viewport(), QPoint(20, 60))
    app.keys("Ctrl+C")
    app.wait()
    assert QApplication.clipboard().text().splitlines()[1:] == ["x\t\t8\t41\t49\t99%"]
