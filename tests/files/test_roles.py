"""What is made of a column unasked: its ticks, codes, scale and dates."""

import numpy as np
import pytest
from engines import labels_in, own_labels
from tables import clustered, from_text, reopened, said, text_of, ticked

from kmeans_gui.table import dates, words
from kmeans_gui.text.message import Problem

RNG = np.random.default_rng(0)
A, B = RNG.normal(50, 9, (2, 60)).round(1)
ANSWERS = {f"q{i}": cells for i, cells in enumerate(RNG.integers(1, 6, (4, 60)))}
WEIGHTS = RNG.lognormal(0, 0.6, 60)


@pytest.mark.parametrize(
    "cells, certain, likely",
    [
        ([5, 7, -999, 6, 8], (-999,), ()),
        ([31, 45, 9999, 27, 62], (9999,), ()),
        ([410, 455, 65535, 430], (65535,), ()),
        ([49, 129, 399, 9999, 79], (), (9999,)),
        ([23, 45, -99, 31, 67], (), (-99,)),
        ([*range(1, 6), *range(1, 6), -9, -1], (), (-9, -1)),
        ([*range(1, 6), *range(1, 6), 98, 99], (), (98, 99)),
        ([1, 2, 3, 4, 5, 9] * 2, (), (9,)),
        ([500, 520, 999, 510, 999], (), (999,)),
        ([0, 0, 0, 1961, 1975, 1990], (), (0,)),
        ([-1, -1, -1, 0.5, 1.25, 1], (), (-1,)),
        ([0, 1, 2, 3, 4, 8, 8], (), ()),
        ([0, 1, 2, 3, 4, 9] * 2, (), ()),
        ([0, 0, 0, 50, 70, 90], (), ()),
        ([12.5, 1.9, -200, 30.1, -200, 44, -200, 9], (), ()),
        ([-100, -100, -100, 5, 12, 30], (), ()),
        ([-6, -3, -8, 11, 20, 28], (), ()),
        ([888, 20, 90, 150], (), ()),
        ([520, 1294, 9999, 68], (), ()),
        ([95, 97, 99, 96, 99, 98], (), ()),
        ([999, 99, 1299, 499, 249, 999], (), ()),
        (["$5", "$12", "$999", "$999", "$20"], (), ()),
        ([-1, 0, 1, 1, -1], (), ()),
        ([-2, -1, 1, 2, 2], (), ()),
        ([2, 4, 10, 12, 99], (), ()),
        ([-999, -700, -350, 20, 400], (), ()),
    ],
)
def test_a_certain_code_is_a_gap_and_a_likely_one_a_question(cells, certain, likely):
    table = from_text(text_of(x=cells))
    assert table.columns[0].found_codes == certain
    assert np.isnan(table.numbers(0)).tolist() == [cell in certain for cell in cells]
    assert ("missing" in said(table)) == bool(certain)
    assert tuple(float(doubt.arguments["code"]) for doubt in table.doubts) == likely


def test_three_columns_that_are_coded_alike_make_a_code_certain():
    sensor, rating = [900, 40, -200, 2500, -200, -200] * 6, [1, 2, 3, 4, 5, 9] * 6
    returns, fees = [5, -1, 2, 3, 1, 4] * 6, [1, 2, 3, 4, 99, 99] * 6
    for count, codes in {3: [(-200,)] * 3 + [(9,)] * 3, 2: [()] * 4}.items():
        alike = dict(zip("abcdef", [sensor] * count + [rating] * count, strict=False))
        table = from_text(text_of(**alike, Quantity=returns, fee=fees))
        assert [column.found_codes for column in table.columns] == [*codes, (), ()]


def test_codes_can_be_kept():
    text = text_of(x=[5, 7, -999, 6, 8], y=[5, 7, -999, 6, 8])
    assert [c.gaps for c in from_text(text, keep_codes=("y",)).columns] == [1, 0]
    assert [c.gaps for c in from_text(text, no=("X=-999",)).columns] == [0, 1]
    assert [c.gaps for c in from_text(text, detect_codes=False).columns] == [0, 0]


def test_words_that_only_look_like_gaps_or_like_each_other():
    words = {
        "region": ["EU", "NA", "APAC"],
        "gene": ["AA", "Aa", "aa"],
        "rh": ["+", "-", "+"],
        "sex": ["F", "NA", "M"],
        "plan": ["Plus", "plus", "n/a"],
    }
    table = from_text(text_of(**{name: cells * 4 for name, cells in words.items()}))
    assert [len(table.word_counts(position)) for position in range(5)] == [3, 3, 2, 2, 1]
    genes = clustered(table, k=3, columns=(1,))
    assert genes.clustering.sizes.tolist() == [4, 4, 4]
    assert labels_in("sqlite", genes) == own_labels(genes)


@pytest.mark.parametrize(
    "cells, expected",
    [
        (["42:30", "59:15", "1:01:30"], [42.5, 59.25, 61.5]),
        (["09:30", "10:15:00", "NA"], [9.5, 10.25, np.nan]),
        (["12:30 AM", "9:45 pm", "12:00 p.m."], [0.5, 21.75, 12]),
        (["26:00:00", "-0:30:00", "0:00:36"], [26, -0.5, 0.01]),
        (["1:02.5", "1:30", "59.870"], [1 + 2.5 / 60, 1.5, np.nan]),
        (["2h 15m", "45 min", "PT1H30M"], [2.25, 0.75, 1.5]),
        (["3分20秒", "45秒", "4m 30s"], [3 + 1 / 3, 0.75, 4.5]),
        (["8:30 Uhr", "下午3:15", "9 am"], [8.5, 15.25, 9]),
        (["0 days 01:30:00", "1 days 00:15:00", "2 days 00:00:00"], [1.5, 24.25, 48]),
        (["5m", "7m", "9m"], [5, 7, 9]),
        (["110p", "210", "310 p"], [110, 210, 310]),
    ],
)
def test_times_and_flagged_numbers_are_measurements(cells, expected, tmp_path):
    table = from_text(text_of(who="abc", x=cells))
    assert ticked(table) == ["x"]
    for own in (table, reopened(clustered(table), tmp_path).table):
        np.testing.assert_allclose(own.numbers(1), expected)


@pytest.mark.parametrize(
    "name, cells, years",
    [
        ("dob", ["15/03/35", "19/07/05"], [1935, 2005]),
        ("hired", ["15/03/35", "19/07/52"], [1935, 1952]),
        ("expires", ["15/03/35", "19/07/24"], [2035, 2024]),
    ],
)
def test_years_of_two_digits(name, cells, years):
    days = from_text(text_of(**{name: cells}, x=[1.5, 2])).days(0)
    assert [dates.date_of(day).year for day in days] == years


def test_the_roles_that_an_orange_file_declares():
    table = from_text("a\tb\tc\td\nc\tc\tc\tc\n\tclass\tmeta\tweight\n1\t2\t3\t4\n5\t7\t6\t9\n")
    reasons = [column.reason_code for column in table.columns]
    assert (len(table), reasons) == (2, [None, "known_groups", "declared_meta", "survey_weight"])


@pytest.mark.parametrize(
    "answers",
    [
        ["Strongly Disagree", "disagree", "NEUTRAL", "Agree", "Strongly  agree"],
        ["从不", "很少", "有时", "经常", "总是"],
        ["Very dissatisfied", "Dissatisfied", "Satisfied", "Very satisfied"],
        ["不重要", "一般", "重要", "非常重要"],
        ["1 - Not at all", 2, 3, 4, "5 - Very much"],
        ["Not at all likely", 2, 3, 4, "Extremely likely"],
        ["None", "Low", "Medium", "Very_High"],
        ["Under 18", "18-24", "25 to 54", "55+"],
        ["Poor (1)", "Fine (2)", "Superb (3)"],
    ],
)
def test_known_scales(answers):
    table = from_text(text_of(q=[*answers[::-1] * 2, "Don't know"], x=A[: 2 * len(answers) + 1]))
    found = words.look_up(table.word_cells(0), dict(table.columns[0].answers))
    np.testing.assert_array_equal(found, [*range(len(answers), 0, -1)] * 2 + [np.nan])
    assert ticked(table) == ["q", "x"]


def test_no_and_yes_are_zero_and_one():
    answers = dict(from_text(text_of(q=["No", "YES", "yes"])).columns[0].answers)
    assert (answers["no"], answers["yes"]) == (0, 1)


def test_questions_share_their_numbers_though_one_skips_an_answer():
    table = from_text(text_of(p=["Never", "Rarely", "Always"], q=["Never", "Always", "Always"]))
    assert dict(table.columns[1].answers)["always"] == 3


@pytest.mark.parametrize(
    "columns, expected",
    [
        ({"Obs": [1, 2, 3, 4], "a": A[:4], "b": B[:4]}, "a b"),
        ({"样本": [1, 2, 3], "a": A[:3]}, "a"),
        ({"x": [1, 2, 3, 4, 5], "y": A[:5], "z": B[:5]}, "x y z"),
        ({"IDNumber": RNG.permutation(60) * 7, "Cluster_raw": ANSWERS["q0"], "a": A}, "a"),
        ({"built": RNG.integers(1950, 2020, 60), "a": A}, "a"),
        ({"Region": ANSWERS["q0"], "a": A, "b": B}, "a b"),
        (
            {"Folk": ANSWERS["q0"], "Country": ANSWERS["q1"], "Pop": ANSWERS["q2"]},
            "Folk Country Pop",
        ),
        ({**ANSWERS, "wt": (WEIGHTS / WEIGHTS.mean()).round(3)}, "q0 q1 q2 q3"),
        ({"late": [""] * 110 + [*range(0, 280, 2)], "a": [*A] * 4 + [*A[:10]]}, "late a"),
        ({"kg": [1.2, 0.8, "500 g", 2], "a": A[:4]}, "a"),
        ({"height": A, "weight": B}, "height weight"),
        ({"Status": A, "Progress": B, "Finished": A, "Duration (in seconds)": B, "a": A}, "a"),
        ({"Progress": B, "char_$": A}, "Progress char_$"),
        ({"a": A, "b": B, "plan": ["x", "y"] * 30}, "a b"),
        ({"a": A, "plan": ["x", "y"] * 30, "town": ["p", "q", "r"] * 20}, "a plan town"),
        ({"open": [0, 1] * 30, "LAT": A, "LON": B}, "open LAT LON"),
        (
            {
                "MPG city": 15 + ANSWERS["q0"],
                "Price per SKU": A.round(),
                "Rate the class": ANSWERS["q1"],
            },
            "MPG city|Price per SKU|Rate the class",
        ),
        ({"InvoiceNo": 536_000 + np.arange(60) // 2, "Store": ANSWERS["q0"], "a": A}, "a"),
        ({"finalwgt": A * 60, "Churn": ["No", "Yes"] * 30, "a": A, "b": B}, "a b"),
        ({"race": ["1. White", "2. Black", "3. Asian"] * 20, "a": A}, "a"),
        ({"rent": A, "LAT": A, "LON": B}, "rent LAT LON"),
    ],
)
def test_ticks(columns, expected):
    table = from_text(text_of(**columns))
    assert ticked(table) == expected.split("|" if "|" in expected else " ")
    assert all(c.reason for c in table.columns if c.name not in ticked(table))


def test_an_id_and_a_class_with_no_header():
    text = text_of(id=10**6 + RNG.permutation(60) * 911, a=A, b=B, kind=np.arange(60) // 20)
    assert from_text(text.partition("\n")[2]).ticked == (1, 2)


@pytest.mark.parametrize(
    "cells",
    [
        ["2024-01-31", "2024-02-02 10:30"],
        ["31/01/2024", "02/02/2024"],
        ["1/31/24", "2/2/24"],
        ["31 Jan 2024", "2 February 2024"],
        ["2024年1月31日", "2024年2月2日"],
        ["2024-1-31", "2024-2-2"],
        [20240131, 20240202],
        [45322, 45324],
    ],
)
def test_dates(cells):
    assert from_text(text_of(date=cells, x=[1.5, 2])).days(0).tolist() == [19753, 19755]


def test_dates_that_read_either_way_are_refused_until_the_order_is_given():
    text = text_of(date=["02/03/2024", "03/04/2024"], x=[1.5, 2])
    with pytest.raises(Problem, match="--date-order"):
        from_text(text).days(0)
    assert np.diff(from_text(text, date_order="dmy").days(0)) == 32
