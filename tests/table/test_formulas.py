"""Formulas give what a spreadsheet gives, in the table and in a database alike."""

import datetime
import math

import numpy as np
import pytest
from engines import ENGINES, labels_in, own_labels
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from tables import ORDERS, clustered, from_text, text_of, ticked

from kmeans_gui.table.formulas.functions import EXAMPLES
from kmeans_gui.table.formulas.parsing import FormulaProblem
from kmeans_gui.table.steps.calculate import Calculate
from kmeans_gui.text.message import Problem

TABLE = from_text(
    "net pay,n,at,kind,mood,a]b\n"
    "7,2,2024-03-09 18:30,Gold,Agree,1\n"
    "-2.5,0,2023-12-31 7:05 am,n/a,Disagree,2\n"
    ",4,2024-02-29,gold ,Neutral,3\n"
)
N = None


def calculated(formula, table=TABLE):
    return Calculate("made", formula).take(table).grid.cells[:, -1].to_list()


@pytest.mark.parametrize(
    "formula, values",
    [
        ("=[Net Pay]/n", [3.5, N, N]),
        ("1/2 + n--1", [3.5, 1.5, 5.5]),
        ("-n^2 + 2^-1", [4.5, 0.5, 16.5]),
        ("[net pay]^0.5 * 0 + 0.1 + 0.2", [0.3, N, N]),
        ("[a]]b] × （n ＋ 1）", [3, 2, 15]),
        ("LN(n) * 0 + SQRT(n)", [approx(2**0.5), N, 2]),
        ("LOG(n; 2) + log10(100) + EXP(0)", [4, N, 5]),
        ("ROUND([net pay]) + ROUND(1.005, 2) + ROUND(150, -2)", [208.01, 198.01, N]),
        ("INT([net pay]) + MOD(-1, 3)", [9, -1, N]),
        ("MIN([net pay], n) + MAX(n, 1)", [4, -1.5, N]),
        ("SUM(n, 1) + AVERAGE(n, 0)", [4, 1, 7]),
        ("[net pay] >= 7", [1, 0, N]),
        ("(n <> 2) + (n = 0) + (n < 4) + TRUE", [2, 4, 2]),
        ("AND(n > 0, n < 4) + 10 * OR(n = 0, n = 4) + 100 * NOT(n)", [1, 110, 10]),
        ("IF([net pay] > 0, 1, 2)", [1, 2, N]),
        ('IF(kind = "GOLD", 10, 20)', [10, N, 10]),
        ('IF(kind <> "tin", 1)', [1, N, 1]),
        ('IF(n > 1, "many", "")', ["many", N, "many"]),
        ('ISBLANK([net pay]) + 10 * (kind = "")', [0, 10, 1]),
        ("IFERROR(1 / n, -1)", [0.5, -1, 0.25]),
        ("mood * 2", [6, 2, 4]),
        ('LEFT(kind, 2) & "-" & n & RIGHT(YEAR(at), 2) & LEN(kind)', ["Go-2244", N, "go-4244"]),
        ("HOUR(at) * 100 + MINUTE(at)", [1830, 705, 0]),
        ("WEEKDAY(at) * 10 + QUARTER(at)", [71, 14, 51]),
        ('DATE(2024, 13, 1) - at + (at > "2024-01-01")', [299, 367, 308]),
        (
            "DATE(at) + n",
            [datetime.date(2024, 3, 11), datetime.date(2023, 12, 31), datetime.date(2024, 3, 4)],
        ),
        ("5", [5, 5, 5]),
        ("1e200 * 1e200 * n", [N, N, N]),
    ],
)
def test_values(formula, values):
    assert calculated(formula) == values


def test_the_parts_of_any_date_are_the_calendars():
    days = np.datetime64("1890-01-01") + np.arange(0, 80_000)
    table, dates = from_text(text_of(d=days)), days.tolist()
    assert calculated("YEAR(d) * 10000 + MONTH(d) * 100 + DAY(d)", table) == [
        int(f"{each:%Y%m%d}") for each in dates
    ]
    assert calculated("WEEKDAY(d, 2)", table) == [each.isoweekday() for each in dates]


@pytest.mark.parametrize(
    "formula, cause, place",
    [
        ("2 * [net pya]", "Did you mean net pay?", "[net pya]"),
        ("n +", "missing after", "+"),
        ("net pay * 2", "in brackets", "pay"),
        ("1 + LNN(n)", "Did you mean LN?", "LNN(n"),
        ("ROUND(n, 1, 2)", "ROUND(x, digits)", "ROUND(n, 1, 2"),
        ("IF(n,,2)", "value is missing", ","),
        ("n + kind", "text, where a number", "kind"),
        ('IF(n, 1, "a")', "all numbers, or all text", '"a"'),
        ("[n] * [net", "not closed", "["),
        ('read_csv("a.csv")', "no function", 'read_csv("a.csv"'),
        ("n.x", "cannot be used", "n.x"),
    ],
)
def test_a_mistake_is_pointed_at(formula, cause, place):
    with pytest.raises(FormulaProblem) as caught:
        calculated(formula)
    problem = caught.value
    assert cause in str(problem) and formula[problem.start : problem.end] == place


PIECES = [*(f"{name}(" for name in EXAMPLES), *"()+-*/^&,=<>[]\"'.%:;{}?@$|", ")", ")", "n", "at"]


@given(st.lists(st.sampled_from([*PIECES, "kind", "2", "1e308", '"a"', " "]), max_size=9))
def test_any_formula_gives_a_column_or_a_plain_refusal(pieces):
    try:
        values = calculated("".join(pieces))
    except Problem:
        return
    assert len(values) == 3 and not any(
        isinstance(v, float) and not math.isfinite(v) for v in values
    )


@pytest.mark.parametrize("name", EXAMPLES)
@pytest.mark.parametrize("argument", ["n", "kind", "at", '"a"', "1e299", "-1", "1/0"])
def test_any_function_takes_any_kind_of_value_or_refuses_it(name, argument):
    for count in (1, 2, 3):
        try:
            assert len(calculated(f"{name}({', '.join([argument] * count)})")) == 3
        except Problem as problem:
            assert str(problem).strip()


def test_a_deep_formula_is_refused():
    for formula in ("(" * 900 + "1" + ")" * 900, "n+" * 990 + "n"):
        with pytest.raises(Problem):
            calculated(formula)


def test_only_a_measurement_starts_ticked():
    table = TABLE
    for name, formula in {
        "y": "YEAR(at)",
        "d": "DATE(at)",
        "t": "kind",
        "c": "1",
        "m": "n*2",
    }.items():
        table = Calculate(name, formula).take(table)
    assert ticked(table) == [*ticked(TABLE), "m"]


FORMULAS = [
    "paid / (n - 1) + ROUND(age / 7, 1)",
    'IF(AND(plan = "MAX", happy > 1), LN(paid), MIN(age, paid) ^ 0.5)',
    "MONTH(day) + WEEKDAY(day) + (DATE(YEAR(day), 12, 31) - day) / 30",
    'IF(ISBLANK(plan), "none", IF(paid > 20, "Big", "small"))',
    "day + member * 100",
]


@pytest.mark.parametrize("dialect", ENGINES)
@pytest.mark.parametrize("formula", FORMULAS)
def test_a_database_calculates_alike(formula, dialect):
    table = Calculate("made", formula).take(from_text(ORDERS))
    result = clustered(table, k=3, columns=(9,), init="farthest")
    assert labels_in(dialect, result) == own_labels(result)


def test_a_spreadsheet_calculates_alike():
    table = Calculate("made", "paid / (n - 1)").take(from_text(ORDERS))
    result = clustered(table, k=3, columns=(9,), scale="none")
    assert labels_in("excel", result) == own_labels(result)
