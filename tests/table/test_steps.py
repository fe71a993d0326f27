"""Leaving rows out, and rolling them up."""

import numpy as np
import pytest
from tables import clustered, from_text, said, ticked

from kmeans_gui.findings.groups import groups_of
from kmeans_gui.table.steps.conditions import leaving_out, meets, parse_condition
from kmeans_gui.table.steps.definitions import Condition, Rollup
from kmeans_gui.table.steps.rollup import repeated_ids, roll_up, suggest
from kmeans_gui.text.message import Problem

PEOPLE = """a<b;land;day;mood
1,5;Peru;31.01.2024;Agree
2;peru ;01.02.2024;Disagree
;Chad;02.02.2024;Neutral
9;;03.02.2024;Agree
"""
SALES = """who,order,day,paid
b,1,2024-01-01,5
b,1,2024-01-01,7
a,2,2024-01-11,
,9,2024-01-12,3
b,3,2024-01-21,8
c,4,2024-01-31,40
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


def test_one_row_for_each_customer():
    table = roll_up(from_text(SALES), Rollup("WHO", ("paid",), ("paid",), ("order",), ("day",)))
    assert table.grid.cells.rows() == [
        ("b", 3, 20, pytest.approx(20 / 3), 2, 10),
        ("a", 1, None, None, 1, 20),
        ("c", 1, 40, 40, 1, 0),
    ]
    assert ticked(table) == ["sum of paid", "mean of paid", "distinct order", "days since day"]
    assert "1 row has no who" in said(table)


def test_recency_frequency_and_spend_are_suggested():
    rows = (f"{i // 2},{i % 30},2024-01-{i % 28 + 1:02},{i % 7},{i}.5\n" for i in range(120))
    table = from_text("Order ID,Customer ID,Date,Items,Sales\n" + "".join(rows))
    assert repeated_ids(table) == [1, 0]
    assert suggest(table, 1) == Rollup("Customer ID", ("Sales",), (), ("Order ID",), ("Date",))


def test_new_rows_of_lapsed_customers_do_not_look_recent():
    fitted = roll_up(from_text(SALES), Rollup("who", sinces=("day",)))
    again = roll_up(from_text(SALES.rpartition("b,3")[0]), fitted.rollup)
    assert again.numbers(2).tolist() == [30, 20]


def test_a_roll_up_is_of_the_wanted_rows_alone():
    table = from_text(SALES)
    by_hand, cheap = leaving_out(b"", np.array([0]), table), Condition("paid", "<", "40")
    rolled = roll_up(table, Rollup("who", ("paid",), conditions=(cheap,), left_out=by_hand))
    assert rolled.grid.cells.rows() == [("b", 2, 15)]


@pytest.mark.parametrize("gap", ["n/a", "NULL", " ? ", "#N/A", "unknown"])
def test_a_gap_is_no_customer_and_no_group(gap):
    table = from_text(SALES.replace("\n,9", f"\n{gap},9"), missing=("unknown",))
    assert roll_up(table, Rollup("who")).text(0).to_list() == ["b", "a", "c"]
    assert groups_of(table, 0).values == tuple(sorted(table.word_counts(0))) == ("a", "b", "c")
