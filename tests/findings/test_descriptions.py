"""Profiles, rules, stability and the tables that are quoted."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from kmeans_gui.core.analysis.f_test import p_value
from numpy.testing import assert_allclose
from pytest import approx
from scipy import stats
from tables import ORDERS, clustered, from_array, from_text, prepared, text_of

from kmeans_gui.core.work import finish
from kmeans_gui.findings import comparison, summaries
from kmeans_gui.findings.column_notes import judgments
from kmeans_gui.findings.findings import describe, outline
from kmeans_gui.findings.groups import groups_of
from kmeans_gui.findings.number_formats import profile_texts
from kmeans_gui.findings.profiles import profile
from kmeans_gui.findings.rules import find_rules
from kmeans_gui.findings.traits import suggested_names

PEOPLE = """who,town,age,pay,sales
A,Oslo,20,90,1
B,Oslo,22,94,2
C,Rome,24,92,12
D,Rome,60,10,40
E,Rome,64,14,45
"""
RNG = np.random.default_rng


def described(table, **settings):
    result = clustered(table, **settings)
    return result, finish(describe(result.features(), result))


def test_every_column_is_profiled_with_the_most_separating_first():
    _, about = described(from_text(PEOPLE), columns=(2, 3), scale="zscore")
    pay, age, sales, town = about.profiles
    assert [each.used for each in about.profiles] == [True, True, False, False]
    assert_allclose([age.means, pay.means], [(22, 62, 38), (92, 12, 60)])
    assert_allclose(age.deviations[:2], [(8 / 3) ** 0.5, 2])
    assert_allclose([age.separation, pay.separation], [1 - 16 / 1936, 1 - 16 / 7696])
    assert_allclose([sales.medians, sales.totals], [(2, 42.5, 12), (15, 85, 100)])
    assert profile_texts(sales, "share") == ["15%", "85%", "100%"]
    assert profile_texts(town)[:2] == ["Oslo 67%\nRome 33%", "Rome 100%"]
    assert (str(about.sentence(1)), str(about.worth(1))) == (
        "low pay, high age",
        "85% of all sales",
    )
    assert str(about.traits[1][-1].with_figures()) == "town: Rome (100% against 60%)"
    assert suggested_names(about.traits, str) == ["High pay", "Low pay"]


def test_weights_reach_the_profiles_and_two_answers_are_words():
    text = "x,member,n\n0,no,3\n4,yes,1\n100,yes,0.5\n103,yes,1\n"
    x, member = profile(clustered(from_text(text), columns=(0, 1), weight=2, scale="none"))
    assert_allclose(
        [x.means, x.medians, x.totals], [(1, 102, 157 / 5.5), (0, 103, 0), (4, 153, 157)]
    )
    assert_allclose(member.shares[:, member.words.index("yes")], [0.25, 1, 2.5 / 5.5])


def test_typical_rows_are_those_nearest_their_center():
    result = clustered(from_text("who,x\nA,0\nB,4\nC,5\nD,7\nE,12\nF,100\n"))
    assert outline(result.features(), result).typical == ["C, D, B", "F"]


def test_suggested_names_differ():
    corners = np.repeat([(0, 0), (0, 9), (30, 0), (30, 9.0)], 5, axis=0)
    _, about = described(from_array(corners + RNG(0).random((20, 2))), k=4, scale="zscore")
    assert len(set(suggested_names(about.traits, str))) == 4


def test_rules_are_in_original_units_and_round():
    spend = [*RNG(0).uniform(10, 180, 40), *RNG(1).uniform(2300, 90_000, 80)]
    plan = ["basic"] * 80 + ["max"] * 40
    table = from_text(text_of(spend=np.round(spend, 2), plan=plan))
    result = clustered(
        table,
        k=3,
        columns=(0, 1),
        treats=((0, "log"),),
        centers=((50.0, "basic"), (9e3, "basic"), (9e3, "max")),
    )
    found = find_rules(result, profile(result))
    assert found.agreement == 1
    assert str(found.rules[0].text) == "plan is basic and spend ≤ 10,000"
    assert str(found.rules[2].text) == "plan is max"


def test_the_agreement_of_rules_is_what_they_give():
    data = RNG(2).normal(size=(400, 2)) @ [[1, 1], [0.2, -0.2]]
    result = clustered(from_array(data.round(3)), scale="none")
    found = find_rules(result, profile(result))
    cases = [str(case).replace("≤", "<=") for case in found.rules[0].cases]
    says_first = [any(eval(case, {"c0": x, "c1": y}) for case in cases) for x, y in data.round(3)]
    assert found.agreement == approx(np.mean(says_first == (result.labels() == 0)))
    assert 0.9 < found.agreement < 1


def test_real_groups_are_stable_and_a_split_one_is_not():
    data = RNG(0).normal(size=(300, 6)) + 20 * (np.arange(300) < 100)[:, None]
    assert described(from_array(data), k=2)[1].stability.tolist() == [1, 1]
    result, about = described(from_array(data), k=3)
    whole = result.labels()[0]
    assert about.stability[whole] > 0.9 > 0.75 > np.delete(about.stability, whole).max()


def test_the_tables_that_are_quoted():
    data = RNG(0).normal(size=(40, 2)) + np.array([3, 0]) * (np.arange(40) % 2)[:, None]
    result = clustered(from_array(data), scale="none")
    groups = [data[result.labels() == cluster] for cluster in (0, 1)]
    anova = summaries.anova_sheet(result, profile(result), str).cells
    assert_allclose(anova[5:], stats.f_oneway(*groups), rtol=1e-9)
    errors = [group.var(axis=0) * len(group) for group in groups]
    assert_allclose(anova[3], sum(errors) / 38)
    assert_allclose(summaries.error_sheet(result, str).cells[1], np.sum(errors, axis=1))
    apart = np.linalg.norm(groups[0].mean(axis=0) - groups[1].mean(axis=0))
    assert_allclose(summaries.distance_sheet(result, str).cells[1], [0, apart])


@given(st.floats(0, 1e4), st.integers(1, 1000), st.integers(1, 10**7))
def test_p_values(f, between, within):
    assert p_value(f, between, within) == approx(stats.f.sf(f, between, within), abs=1e-6)


def test_a_fourfold_difference_is_not_called_chance():
    bought = ["yes"] * 2 + ["no"] * 38 + ["yes"] * 8 + ["no"] * 32
    table = from_text(text_of(x=[0.5] * 40 + [9.5] * 40, bought=bought))
    result = clustered(table, columns=(0,), centers=((0.0,), (9.0,)))
    said = " ".join(map(str, groups_of(table, 1).verdict(result)))
    assert (
        "bought = yes runs from 5% in Cluster 1 to 20% in Cluster 2" in said
        and "chance" not in said
    )


@pytest.mark.parametrize(
    "changes, title", [({"seed": 4}, "Seed"), ({"columns": (2,)}, "Columns only here")]
)
def test_two_results_compared(changes, title):
    table = from_text(PEOPLE)
    two, three = clustered(table, scale="zscore"), clustered(table, k=3, scale="zscore", **changes)
    moves = comparison.moves(two, three)
    assert moves.counts.sum(axis=1).tolist() == [3, 2, 0] and moves.strayed == 0
    assert {str(line[0]) for line in comparison.differences(two, three)} == {"Clusters (k)", title}


def test_a_row_that_crosses_over_counts_as_moved():
    table = from_text(text_of(x=[0.5, 1.5, 8.5, 9.5, 0.2], y=[0.5, 1.5, 8.5, 9.5, 9.2]))
    by_x, by_y = (clustered(table, columns=(column,)) for column in (0, 1))
    assert comparison.moves(by_x, by_y).strayed == 0.2


def test_dates_and_years_are_early_or_recent():
    table = from_text(
        "seen,year\n2020-01-01,2001\n2020-01-05,2002\n2020-01-07,2001\n2024-05-01,2020\n"
    )
    result = clustered(table, columns=(0, 1))
    traits = finish(describe(result.features(), result)).traits
    assert {str(trait.phrase) for trait in traits[1]} == {"recent seen", "recent year"}


def test_each_automatic_choice_is_told_and_no_other():
    features, recipe = prepared(from_text(ORDERS), columns=(1, 2, 3, 4, 6, 8))
    tags = {
        coder.name: [
            str(each.tag) for each in judgments(features.table, coder.position, recipe.data, coder)
        ]
        for coder in features.encoder.coders
    }
    assert tags == {
        "paid": ["log"],
        "age": ["-999 = gap", "odd value"],
        "plan": [],
        "happy": ["scale"],
        "member": ["flag"],
        "n": [],
    }
