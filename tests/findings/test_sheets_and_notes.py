"""What is written about a small result, against figures that were worked by hand."""

import numpy as np
import pytest
from tables import clustered, from_text

from kmeans_gui.core.methods.method import Method
from kmeans_gui.findings import comparison, data_notes, method_notes, sheets
from kmeans_gui.findings.number_formats import center_texts
from kmeans_gui.findings.sheet_queries import Query, run_query
from kmeans_gui.table.conditions import Condition

TABLE = from_text(
    "who,x,sales,plan,mood,year,n\n"
    "ann,1,10,a,Agree,2001,1\nBo,3,30,a,Agree,2003,2\ncy,2,20,b,Neutral,2002,1\n"
    "Di,11,100,b,Disagree,2010,1\nEd,13,40,b,Disagree,2012,3\n"
)
START = {"columns": (1,), "centers": ((1.0,), (3.0,))}
RESULT = clustered(TABLE, **START)


def test_centers_on_a_scale_have_their_nearest_answer():
    worded = clustered(TABLE, columns=(4,), scale="none")
    (coder,) = worded.encoder.coders
    assert center_texts(coder, np.array([[2.75], [1]])) == ["2.75 (Agree)", "1.00 (Disagree)"]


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
        ({"conditions": (Condition("x", "<", "12"),)}, "Steps", "–", "Keep x < 12", "with x < 12"),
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
