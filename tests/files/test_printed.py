"""Exercises as they are printed."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kmeans_gui.core.work import finish
from kmeans_gui.encoding.fitting import prepare
from kmeans_gui.encoding.recipe import Preparation
from kmeans_gui.files.read.centers import read_start
from kmeans_gui.files.read.printed import read_printed
from kmeans_gui.files.read.reading import read
from kmeans_gui.table.table import Options, Source
from kmeans_gui.text.message import Problem


def features_of(text):
    table = finish(read(Source("typed", text=text), Options()))
    return prepare(table, Preparation(table.ticked))


@pytest.mark.parametrize(
    "text",
    [
        "A(1, 2), B(-3, 4.5)",
        "A = (1,2)\nB = (-3,4.5)\n",
        "Ａ（１，２）、Ｂ（－３，４．５）。",
        "x₁=(1, 2)ᵀ 和 x₂=(−3, 9/2)ᵀ",
        "D = {(1, 2), (-3, 4.5)}",
        "(1, 2) and (-3, 4.5).",
        "P(1|2); Q(-3|4,5)",
        "(1; 2) (-3; 4,5)",
        "X = [1 2; -3 4.5];",
        "[1, 2\n -3, 4.5]",
        "A: 1, 2\nB: -3, 4.5",
        "A(1/2), B(-3/4,5)",
        "$x_1 = (1, 2)$, $x_{2} = (-3, 4.5)$",
        r"\begin{bmatrix} 1 & 2 \\ -3 & 4.5 \end{bmatrix}",
        "x(1) = (1, 2), x(2) = (-3, 4.5)",
        "Point 1 (1,2), Point 2 (-3,4.5)",
        "1. (1, 2)\n2. (-3, 4.5)",
        "(a) (1, 2) (b) (-3, 4.5)",
        "假设有2个点：A1（1，2）、A2（-3，4.5），请用k-means聚成2类。",
        "Exercise 3 (10 points). Cluster (1,2), (-3,4.5).",
        "Points: A(1,2), B(-3,4.5). Initial centroid: m1 = (0,0).",
        "| p | x | y |\n|---|---|---|\n| A | 1 | 2 |\n| B | -3 | 4.5 |",
        "Cluster these into 2 groups: A(1, 2), B(-3, 4.5). Start from A and B.",
    ],
)
def test_points(text):
    assert features_of(text).points.data.tolist() == [[1, 2], [-3, 4.5]]


@pytest.mark.parametrize(
    "text",
    [
        "2, 4, 10.5",
        "{2,4,10.5}",
        "2 4 10,5",
        "2\t4\t10.5",
        "[2; 4; 10.5]",
        "Data: 2; 4; 10,5",
        "a = 2, b = 4, c = 10.5",
        "2, 4 and 10.5",
        "2, 4,\n10.5",
        "对数据{2，4，10.5}进行聚类，k=2",
        "D = {2, 4, 10.5}, k = 2, m1 = 4, m2 = 12",
    ],
)
def test_a_list_is_one_column(text):
    assert features_of(text).points.data.tolist() == [[2], [4], [10.5]]


@pytest.mark.parametrize(
    "text",
    [
        "(5)\n(7)\n",
        "a,b\n1,2\n",
        "Price (2020),Name (2021)\n5,ab\n6,cd",
        'id,at\n1,"(1,2)"\n2,"(3,4)"',
        "n = 3\n1\n2\n3",
    ],
)
def test_tables_are_not_taken_for_points(text):
    assert read_printed(text) is None


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("A(1, 2), B(3, 4, 5)", "Point B has 3"),
        ("A(1,2), B(3,4), C(5,6), D(7,8", r"D\(7,8"),
        ("1,000, 2,500", "1,000"),
        ("(2,5, 3), (1, 2)", "2,5"),
    ],
)
def test_what_is_unclear_is_named(text, cause):
    with pytest.raises(Problem, match=cause):
        features_of(text)


@pytest.mark.parametrize(
    "text",
    ["Point A B C\nx 1 2 4\ny 1 1 3", "x: 1, 2, 4\ny: 1, 1, 3", "x <- c(1, 2, 4)\ny <- c(1, 1, 3)"],
)
def test_a_line_for_each_axis(text):
    assert features_of(text).points.data.tolist() == [[1, 1], [2, 1], [4, 3]]


def test_an_unknown_row_is_named():
    with pytest.raises(Problem, match="Z9"):
        read_start(Source("typed", text="A, Z9"), features_of("A(1, 2), B(3, 4)"))


def test_nothing_is_made_of_coordinates():
    """In a table, x would count the rows, the last row be a total, and y be standardized."""
    features = features_of("(1, 100), (2, 900), (3, -999), (4, 500), (10, 501)")
    assert features.points.data.tolist() == [[1, 100], [2, 900], [3, -999], [4, 500], [10, 501]]


@pytest.mark.parametrize(
    ("points", "start", "centers"),
    [
        ("1, 2, 9", "2, 4", ((2,), (4,))),
        ("1, 2, 9", "m1 = 2, m2 = 4", ((2,), (4,))),
        ("A(1, 2), B(3, 4)", "2, 4", ((2, 4),)),
        ("A(1, 2), B(3, 4)", "b，A", ((3, 4), (1, 2))),
        ("A(1, 2), B(3, 4)", "2,10; 5,8", ((2, 10), (5, 8))),
        ("A1(1, 2), B1(3, 4)", "m1=A₁, and m2=b1.", ((1, 2), (3, 4))),
        ("A(1, 2), B(3, 4)", "B A", ((3, 4), (1, 2))),
        ("(1, 2), (3, 4)", "2 and 1", ((3, 4), (1, 2))),
        ("1, 2, 9", "2 and 4", ((2,), (4,))),
        ("(1, 2), (3, 4)", "#2", ((3, 4),)),
        ("A(1, 2), B(3, 4)", "[3 3; 6 2]", ((3, 3), (6, 2))),
    ],
)
def test_starts(points, start, centers):
    assert read_start(Source("typed", text=start), features_of(points)) == centers


@given(st.lists(st.sampled_from([*"()[]{},;=|/ \n.-Ae（，", "1", "25", "and"]), max_size=25))
def test_any_text_is_read_or_refused(pieces):
    try:
        printed = read_printed("".join(pieces))
    except Problem:
        return
    assert printed is None or len({len(point) for point in printed.points}) == 1
