"""What follows from the user's steps on a table, its columns and its centers."""

import numpy as np
import pytest
from tables import ORDERS, clustered, from_text

from kmeans_gui.results import column_edits
from kmeans_gui.results.state import State
from kmeans_gui.results.table_edits import after_edit
from kmeans_gui.table import edits
from kmeans_gui.table.left_out import leaving_out

PAID, AGE, PLAN, SIZE, N = 1, 2, 3, 5, 8
LINE = from_text("x\n1\n2\n50\n9\n10\n")


@pytest.mark.parametrize(
    "edit, labels",
    [
        (edits.removing(LINE, np.array([0])), [0, -2, 1, 1]),
        (edits.removing(LINE, np.array([2])), [0, 0, 1, 1]),
        (edits.adding(LINE, [{0: 3.0}]), [0, 0, -2, 1, 1, 0]),
        (edits.changing(LINE, 1, {0: "8"}), [0, 1, -2, 1, 1]),
    ],
)
def test_a_left_out_row_and_the_names_follow_an_edit(edit, labels):
    left_out = leaving_out(b"", np.array([2]), LINE)
    result = clustered(LINE, left_out=left_out, centers=((0.0,), (10.0,))).named({1: "high"})
    after = after_edit(State.of(result), edit, [], (0, 1))
    assert (after.result.labels().tolist(), after.result.names) == (labels, ("", "high"))


def test_centers_follow_the_columns_and_k():
    state = State.opening(from_text(ORDERS)).edited(columns=(PAID, AGE), k=2)
    state = state.placed([(1.0, 20.0), (2.0, 30.0), (3.0, 40.0)], (5, 6, 7))
    assert state.recipe.method.k == 3
    assert state.placed([(1.0, 20.0)], (5,)).recipe.method.k == 2
    assert state.edited(columns=(AGE, N)).recipe.method.centers[0] == (20.0, None)
    assert state.edited(columns=(N,)).recipe.method.centers == ()
    fewer = state.edited(k=1)
    assert (fewer.recipe.method.centers, fewer.colors) == (((1.0, 20.0),), (5,))


def test_a_column_is_either_clustered_on_or_weighs_the_rows():
    state = State.opening(from_text(ORDERS)).edited(columns=(PAID, N))
    weighing = column_edits.treated(state, [N], "weight")
    assert (weighing.recipe.data.columns, weighing.recipe.data.weight) == ((PAID,), N)
    assert column_edits.ticked(weighing, [N]).recipe == state.recipe
    assert column_edits.treated(state, [PLAN], "weight") is state


def test_a_treatment_reaches_only_the_columns_that_it_suits_and_can_be_taken_back():
    state = State.opening(from_text(ORDERS)).edited(columns=(PAID,))
    ranked = column_edits.uncapped(column_edits.treated(state, [AGE, PLAN], "rank"), [PAID, AGE])
    assert (ranked.recipe.data.columns, ranked.recipe.data.treats) == (
        (PAID, AGE),
        ((AGE, "rank"),),
    )
    back = column_edits.treated(ranked, [AGE], None).recipe.data
    assert (back.treats, back.uncapped) == ((), (PAID,))
    assert column_edits.treated(state, [SIZE], "ordered") is state
    assert column_edits.ordered(state, ("S", "M", "L")).recipe.data.columns == (PAID, SIZE)


@pytest.mark.parametrize("cell", ["50:30", 50.5, "50.5"])
def test_a_time_is_edited_as_one(cell):
    table = from_text("who,lap\na,42:14\nb,59:05\n")
    assert edits.changing(table, 0, {1: cell}).table.numbers(1)[0] == 50.5
