"""What is made of a column unasked: its ticks, codes, scale and dates."""

import numpy as np
import pytest
from tables import from_text, said, text_of, ticked

from kmeans_gui.table import words
from kmeans_gui.text.message import Problem

RNG = np.random.default_rng(0)
A, B = RNG.normal(50, 9, (2, 60)).round(1)
ANSWERS = {f"q{i}": cells for i, cells in enumerate(RNG.integers(1, 6, (4, 60)))}
WEIGHTS = RNG.lognormal(0, 0.6, 60)


@pytest.mark.parametrize(
    "cells, codes",
    [
        ([5, 7, -999, 6, 8], (-999,)),
        ([12.5, -1.9, -200, 30.1, -200, 44, -200, 9], (-200,)),
        ([1, 2, 3, 4, 5, -9, 3, -1], (-9, -1)),
        ([31, 45, 9999, 27, 62], (9999,)),
        ([1, 2, 3, 98, 99, 4, 5, 99], (98, 99)),
        ([-9, -1, -4, 3, 0, -12, 7], ()),
        ([999, 99, 1299, 499, 249, 999], ()),
        ([9, 19, 29, 49, 999, 19], ()),
        (["$5", "$12", "$999", "$20"], ()),
        ([-1, 0, 1, 1, -1], ()),
        ([-2, -1, 1, 2, 2], ()),
        ([12.5, -200, 30, 44], ()),
        ([2, 4, 10, 12, 99], ()),
        ([0, 9, 15, 99, 99, 15], ()),
        ([0, 3, 5, 7, 8, 10, 77, 88, 99], (77, 88, 99)),
        ([410, 455, 65535, 430], (65535,)),
        ([900, 40, -500, 2500, -500, -500], ()),
        ([-999, -700, -350, 20, 400], ()),
    ],
)
def test_only_an_unmistakable_code_is_a_gap(cells, codes):
    table = from_text(text_of(x=cells))
    assert table.columns[0].found_codes == codes
    assert np.isnan(table.numbers(0)).tolist() == [cell in codes for cell in cells]
    assert ("missing" in said(table)) == bool(codes)


def test_a_doubtful_code_needs_another_column_and_an_amount_is_real():
    sensor, rating = [900, 40, -200, 2500, -200, -200] * 6, [1, 2, 3, 4, 5, 9] * 6
    returns, fees = [5, -1, 2, 3, 1, 4] * 6, [1, 2, 3, 4, 99, 99] * 6
    table = from_text(text_of(a=sensor, b=sensor, c=rating, d=rating, Quantity=returns, fee=fees))
    assert [c.found_codes for c in table.columns] == [(-200,), (-200,), (9,), (9,), (), ()]
    assert from_text(text_of(c=rating)).columns[0].code == 9


def test_codes_can_be_kept_and_a_doubtful_one_is_pointed_out():
    text = text_of(x=[5, 7, -999, 6, 8], y=[5, 7, -999, 6, 8])
    assert [c.gaps for c in from_text(text, keep_codes=("y",)).columns] == [1, 0]
    assert [c.gaps for c in from_text(text, detect_codes=False).columns] == [0, 0]
    assert from_text(text_of(x=[500, 520, 999, 510, 999])).columns[0].code == 999
    assert from_text(text_of(x=[95, 97, 99, 96, 99, 98])).columns[0].code is None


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
        ({**ANSWERS, "w8": (WEIGHTS / WEIGHTS.mean()).round(3)}, "q0 q1 q2 q3"),
        ({"height": A, "weight": B}, "height weight"),
        ({"Status": A, "Progress": B, "Finished": A, "Duration (in seconds)": B, "a": A}, "a"),
        ({"Progress": B, "char_$": A}, "Progress char_$"),
        ({"a": A, "b": B, "plan": ["x", "y"] * 30}, "a b"),
        ({"a": A, "plan": ["x", "y"] * 30, "town": ["p", "q", "r"] * 20}, "a plan town"),
        ({"open": [0, 1] * 30, "LAT": A, "LON": B}, "LAT LON"),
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
