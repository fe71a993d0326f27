"""Leaving rows out."""

import numpy as np
import pytest
from tables import clustered, from_text

from kmeans_gui.table.conditions import Condition, meets, parse_condition
from kmeans_gui.table.left_out import leaving_out
from kmeans_gui.text.message import Problem

PEOPLE = """a<b;land;day;mood
1,5;Peru;31.01.2024;Agree
2;peru ;01.02.2024;Disagree
;Chad;02.02.2024;Neutral
9;;03.02.2024;Agree
"""


@pytest.mark.parametrize(
    "text, rows",
    [
        ("a<b <= 1,5", [0]),
        ("A<B>1.5", [1, 3]),
        ("a<b != 2", [0, 2, 3]),
        ("a<b =", [2]),
        ("land == PERU", [0, 1]),
        ("land != Peru", [2, 3]),
        ("land = Mali", []),
        ("day >= 2024-02-02", [2, 3]),
        ("day < 01.02.2024", [0]),
        ("mood >= neutral", [0, 2, 3]),
    ],
)
def test_conditions(text, rows):
    table = from_text(PEOPLE)
    assert np.flatnonzero(meets(table, parse_condition(text, table.has))).tolist() == rows


@pytest.mark.parametrize(
    "text, cause",
    [("land", "such as"), ("age > 3", "no column"), ("land > 3", "compared"), ("a<b >", "a value")],
)
def test_bad_conditions(text, cause):
    table = from_text(PEOPLE)
    with pytest.raises(Problem, match=cause):
        meets(table, parse_condition(text, table.has))


def test_rows_that_are_left_out_have_no_say():
    table = from_text("x\n1\n2\n9\n500\n700\n")
    by_hand = leaving_out(b"", np.array([3]), table)
    result = clustered(table, left_out=by_hand, conditions=(Condition("x", "<", "600"),))
    assert (result.labels().tolist(), result.centers.tolist()) == ([0, 0, 1, -2, -2], [[1.5], [9]])
