"""From columns to points: logs, caps, flags, categories, gaps, importance and weights."""

import numpy as np
import pytest
from engines import labels_in, own_labels
from numpy.testing import assert_allclose
from pytest import approx
from tables import ORDERS, clustered, from_text, prepared, reopened, text_of

from kmeans_gui.encoding.automatic import treatment_of
from kmeans_gui.encoding.recipe import Preparation
from kmeans_gui.findings import data_notes, sheets
from kmeans_gui.table.conditions import Condition
from kmeans_gui.text.message import Problem

RNG = np.random.default_rng(0)
SPEND, PLAIN = RNG.lognormal(3, 1.5, 200).round(2), RNG.normal(50, 9, 200).round(1)


def features(cells, **settings):
    table = from_text(text_of(**cells))
    return prepared(table, **{"columns": tuple(range(len(cells))), **settings})[0]


def test_a_long_tail_is_logged_whatever_its_unit():
    dollars, cents = (features({"x": SPEND * unit}) for unit in (1, 100))
    logs = np.log(SPEND + np.median(SPEND) / 4)
    assert_allclose(dollars.points.data[:, 0], ((logs - logs.mean()) / logs.std()).clip(-4, 4))
    assert_allclose(cents.points.data, dollars.points.data, atol=1e-9)


@pytest.mark.parametrize(
    "values, settings",
    [(SPEND, {"scale": "none"}), (SPEND, {"treats": ((0, "number"),)})],
    ids=["a named scale", "a chosen treatment"],
)
def test_what_is_asked_for_is_left_as_it_is(values, settings):
    found = features({"x": values}, uncapped=(0,), **settings)
    assert found.points.data[:, 0].tolist() == values.tolist()


def test_an_absurd_value_is_held_back_and_named_but_a_far_group_is_not():
    found = features({"age": [612_345.5, *PLAIN[1:]], "pay": PLAIN * 100})
    assert found.points.data[0, 0] == approx(4) and found.points.data[1:, 0].std() == approx(1)
    assert "In age, 612345.5 lies" in str(data_notes.absurd_notes(found.encoder)[0])
    table = from_text(text_of(x=[*PLAIN, *PLAIN[:8] + 900], y=[*PLAIN[::-1], *PLAIN[:8] + 900]))
    assert clustered(table).clustering.sizes.tolist() == [200, 8]


def test_two_values_and_two_words_are_two_deviations_apart():
    found = features({"x": PLAIN, "rare": [1] + [0] * 199, "plan": ["a", "b", "b", "c"] * 50})
    first, second = found.points.as_centers(slice(2))
    assert [np.linalg.norm((first - second)[span]) for span in found.encoder.spans[1:]] == approx(
        [2, 2]
    )


def test_a_category_takes_one_column_of_memory_and_too_many_words_are_refused():
    found = features({"town": [f"t{i % 200}" for i in range(600)]})
    assert (found.points.data.shape, found.points.width) == ((600, 1), 200)
    with pytest.raises(Problem, match="town has 300 different values"):
        features({"town": [f"t{i % 300}" for i in range(600)]})


@pytest.mark.parametrize(
    "cells, settings, expected",
    [
        ([10, 500, 20, 20], {"treats": ((0, "rank"),)}, [1, 4, 2.5, 2.5]),
        (["2024-03-01", "2024-02-27"], {}, [0, 3]),
        (["S", "XL", "m"], {"orders": (("S", "M", "L", "XL"),)}, [1, 4, 2]),
        ([1, 2.5], {"importances": ((0, 9.0),)}, [3, 7.5]),
        ([4, "NA", 8], {"missing": "zero"}, [4, 0, 8]),
        ([4, "NA", 8], {"missing": "mean"}, [4, 6, 8]),
    ],
)
def test_treatments(cells, settings, expected):
    assert features({"x": cells}, scale="none", **settings).points.data[:, 0].tolist() == expected


def test_a_row_is_clustered_on_what_it_has_and_any_other_says_why():
    table = from_text("a,b,c,n\n0,0,0,1\n2,2,,1\n,4,2,1\n20,20,20,1\n,,21,1\n5,5,5,0\n")
    result = clustered(table, columns=(0, 1, 2), scale="none", weight=3)
    assert_allclose(result.centers, [(1, 2, 1), (20, 20, 20)])
    why = sheets.labeled_rows(result).cells[-1].to_list()
    assert why == [None] * 4 + ["has gaps", "has no weight"]


def test_weights_standardize_as_repeated_rows_would():
    weighted = features({"x": [0, 4, 9], "n": [3, 1, 2]}, columns=(0,), weight=1, scale="zscore")
    repeated = features({"x": [0, 0, 0, 4, 9, 9]}, scale="zscore")
    assert_allclose(weighted.points.data, repeated.points.data[2:5])


def test_centers_are_in_original_units_and_can_be_placed_again():
    found, _ = prepared(from_text(ORDERS), columns=(1, 2, 3, 4, 6, 7))
    result = clustered(found.table, columns=(1, 2, 3, 4, 6, 7), k=3)
    assert set(result.centers[:, 2]) <= {"basic", "plus", "max"}
    assert all(20 < age < 70 for age in result.centers[:, 1])
    placed = found.place(found.encoder.decode_centers(result.clustering.centers))
    assert_allclose(placed, result.clustering.centers, atol=1e-12)


@pytest.mark.parametrize(
    "names, ratio, scale",
    [
        (("height", "mass"), 1.4, "none"),
        (("height", "mass"), 1.6, "zscore"),
        (("x", "y"), 4, "none"),
        (("x", "y"), 6, "zscore"),
        (("sepal length", "sepal width", "petal width"), 4, "none"),
        (("花萼长度", "花瓣长度"), 4, "none"),
        (("total bill", "total guests"), 4, "zscore"),
    ],
)
@pytest.mark.parametrize("rows", [8, 49, 50])
def test_columns_keep_their_units_only_if_they_vary_alike_or_share_one(names, ratio, scale, rows):
    cells = dict.fromkeys(names, PLAIN[:rows]) | {names[0]: PLAIN[:rows] * ratio}
    assert features(cells).encoder.scale == scale


@pytest.mark.parametrize("sign", [1, -1])
def test_a_tail_is_capped_and_a_group_that_stands_apart_is_not(sign):
    rng = np.random.default_rng(1)
    bulk, age = rng.normal(0, 15, 2000), rng.uniform(1e4, 1e5, 2012)
    tail, group = 50 + rng.exponential(60, 12), rng.normal(3000, 150, 12)
    reaches = [
        (sign * features({"x": sign * np.append(bulk, far), "age": age}).points.data[:, 0]).max()
        for far in (tail, group)
    ]
    assert reaches[0] == approx(4) and reaches[1] > 12


def test_a_few_refunds_leave_money_its_logarithm_and_keep_their_order():
    paid = np.append([-300, -20], SPEND)
    result = clustered(from_text(text_of(paid=paid)), k=5)
    (coder,) = result.encoder.coders
    assert (
        coder.treatment.key == "log"
        and (np.diff(coder.encode(np.array([-20.0, -5, 0, 5]))) > 0).all()
    )
    assert_allclose(coder.curve.back(coder.curve.forward(paid)), paid)
    assert labels_in("sqlite", result) == own_labels(result)


@pytest.mark.parametrize("missing", ["use", "skip", "mean"])
def test_a_column_that_is_empty_in_the_used_rows_has_no_say(missing, tmp_path):
    table = from_text("x,late,plan\n1,,\n2,,\n9,,\n50,7,a\n60,8,a\n")
    wanted = {"conditions": (Condition("x", "<", "20"),), "missing": missing}
    result = reopened(clustered(table, columns=(0, 1, 2), **wanted), tmp_path)
    assert own_labels(result) == labels_in("sqlite", result) == [1, 1, 2, None, None]
    assert_allclose(result.centers, [(1.5, np.nan, np.nan), (9, np.nan, np.nan)])
    assert "without a say: late, plan" in str(data_notes.treatment_notes(result.encoder))
    with pytest.raises(Problem, match="“late” is empty"):
        clustered(table, columns=(1,), **wanted)


def test_inspecting_tells_the_treatment_that_fitting_gives():
    table = from_text(
        text_of(paid=SPEND, age=PLAIN, plan=["a", "b"] * 100, region=(SPEND // 30).astype(int))
    )
    told = [treatment_of(table, position, Preparation()) for position in range(4)]
    fitted = prepared(table, columns=(0, 1, 2, 3))[0].encoder.coders
    assert (
        told
        == [coder.treatment.key for coder in fitted]
        == ["log", "number", "category", "category"]
    )
