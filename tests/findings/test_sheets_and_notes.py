"""What is written about a small result, against figures that were worked by hand."""

import numpy as np
import pytest
from pytest import approx
from tables import clustered, from_text

from kmeans_gui.core.methods.method import Method
from kmeans_gui.findings import comparison, data_notes, method_notes, sheets, summaries
from kmeans_gui.findings.findings import outline
from kmeans_gui.findings.number_formats import center_texts, line_of, profile_texts
from kmeans_gui.findings.profiles import profile
from kmeans_gui.findings.sheet_queries import Query, run_query
from kmeans_gui.table.steps.definitions import Condition

TABLE = from_text(
    "who,x,sales,plan,mood,year,n\n"
    "ann,1,10,a,Agree,2001,1\nBo,3,30,a,Agree,2003,2\ncy,2,20,b,Neutral,2002,1\n"
    "Di,11,100,b,Disagree,2010,1\nEd,13,40,b,Disagree,2012,3\n"
)
START = {"columns": (1,), "centers": ((1.0,), (3.0,))}
RESULT = clustered(TABLE, **START)
PROFILES = {each.name: each for each in profile(RESULT)}


def rows_of(sheet):
    return list(zip(*(cells.to_list() for cells in sheet.cells), strict=True))


def test_the_sheet_of_profiles():
    sheet = summaries.profile_sheet(RESULT, list(PROFILES.values()), str)
    lines = {(name, figure): own for name, _, _, figure, *own in rows_of(sheet)}
    assert lines[None, "Rows"] == [3, 2, 5]
    assert lines["sales", "Mean"] == [20, 70, 40]
    assert lines["sales", "Standard deviation"] == approx([(200 / 3) ** 0.5, 30, 1000**0.5])
    assert lines["sales", "Median"] == [20, 70, 30]
    assert lines["sales", "Share of the total"] == [0.3, 0.7, 1]
    assert lines["plan", "Share of “a”"] == approx([2 / 3, 0, 0.4])
    assert not {("year", "Total"), ("mood", "Total")} & lines.keys()
    assert PROFILES["x"].separation == approx(120 / 124)
    assert PROFILES["plan"].separation == approx(4 / 9)


def test_figures_as_people_read_them():
    assert profile_texts(PROFILES["sales"], "share") == ["30%", "70%", "100%"]
    assert [float(text) for text in profile_texts(PROFILES["sales"], "median")] == [20, 70, 30]
    assert profile_texts(PROFILES["sales"], "spread")[1].split(" ± ")[1].startswith("30")
    assert profile_texts(PROFILES["year"]) == ["2002", "2011", "2006"]
    assert profile_texts(PROFILES["year"], "total") == ["", "", ""]
    assert profile_texts(PROFILES["plan"])[:2] == ["a 67%\nb 33%", "b 100%"]
    line = line_of(PROFILES["plan"])
    assert (line.name, line.texts) == ("plan: a", ["67%", "0%", "40%"])
    assert line.contrasts == approx(np.array([2 / 3 - 0.4, -0.4, 0]) / 0.24**0.5)
    worded = clustered(TABLE, columns=(4,), scale="none")
    (coder,) = worded.encoder.coders
    assert center_texts(coder, np.array([[2.75], [1]])) == ["2.75 (Agree)", "1.00 (Disagree)"]


def test_a_cluster_in_words():
    about = outline(RESULT.features(), RESULT)
    assert [str(about.sentence(cluster)) for cluster in (0, 1)] == ["low x", "high x"]
    assert str(about.worth(1)) == "70% of all sales"
    assert [trait.used for trait in about.traits[1]] == [True, False, False]


def test_the_history_of_a_run():
    sheet = sheets.history(RESULT.features(), Method(), RESULT.clustering.steps, str)
    columns = {
        name: cells.to_list() for name, cells in zip(sheet.headers, sheet.cells, strict=True)
    }
    assert columns["Step"][::2] == ["Start", "Iteration 1", "Iteration 2", "Iteration 3"]
    assert columns["x"][:6] == [1, 3, 1.5, 9, 2, 12]
    assert columns["Center moved"][:4] == [None, None, 0.5, 6]
    assert columns["Rows changed"][::2] == [None, 5, 1, 0]
    assert columns["SSE after assigning"][2] == 165 and columns["SSE after moving"][2] == 56.5
    assert ["1 3", "2 4 5"] in [own[2:4] for own in columns.values()]


@pytest.mark.parametrize(
    "query, rows",
    [
        (Query(text="AGREE"), [0, 1, 3, 4]),
        (Query(text="agree", among=np.arange(5) > 0), [1, 3, 4]),
        (Query(sort=0), [0, 1, 2, 3, 4]),
        (Query(sort=2, descending=True), [3, 4, 1, 2, 0]),
        (Query(text="1.0"), []),
        (Query(sort=99), [0, 1, 2, 3, 4]),
    ],
)
def test_searching_and_sorting(query, rows):
    assert run_query(sheets.labeled_rows(RESULT), query).tolist() == rows


@pytest.mark.parametrize(
    "change, title, first, second, note",
    [
        ({"centers": ((1.0,), (12.0,))}, "Starting centers", "(1), (3)", "(1), (12)", "2 centers"),
        ({"centers": ()}, "Starting centers", "(1), (3)", "–", "Start: Best"),
        ({"treats": ((1, "rank"),)}, "Treatment", "x: Number", "x: Rank", "Used as ranks: x"),
        ({"importances": ((1, 2.0),)}, "Importance", "–", "x × 2", "Importance: x × 2"),
        ({"weight": 6}, "Row weights", "–", "n", "weighted by n"),
        ({"conditions": (Condition("x", "<", "12"),)}, "Rows used", "5", "4", "with x < 12"),
        ({"equal_sizes": True}, "Equal sizes", "–", "yes", "equal sizes"),
        ({"max_iter": 1}, "Iteration limit", "None", "1", "Iteration limit: 1"),
        ({"distance": "manhattan"}, "Distance", "Euclidean", "Manhattan", "the median"),
    ],
)
def test_a_choice_is_told_and_shows_in_a_comparison(change, title, first, second, note):
    other = clustered(TABLE, **START | change)
    found = [tuple(map(str, line)) for line in comparison.differences(RESULT, other)]
    assert (title, first, second) in found
    told, plain = (" ".join(map(str, method_notes.method(each))) for each in (other, RESULT))
    assert note in told and (note not in plain or "centers" in change)


def test_notes_on_the_data_and_on_centers():
    assert list(map(str, data_notes.result_notes(RESULT))) == [
        "Columns left out: who (text), sales (not chosen), plan (a category), mood (not chosen), "
        "year (a year), n (not chosen)."
    ]
    ranked = clustered(TABLE, columns=(1, 2), treats=((2, "rank"),))
    notes = [data_notes.center_notes(each.encoder, each.recipe.method) for each in (RESULT, ranked)]
    assert [list(map(str, own)) for own in notes] == [[], ["In sales, a center is not the mean."]]
    assert "standardized" in str(data_notes.result_notes(ranked)[-1])
