"""Profiles, names, rules and the headline, against figures that were worked by hand."""

from dataclasses import replace

import numpy as np
import pytest
from numpy.testing import assert_allclose
from pytest import approx
from tables import ORDERS, clustered, from_array, from_text, prepared, reopened, text_of

from kmeans_gui.findings import comparison
from kmeans_gui.findings.column_notes import judgments
from kmeans_gui.findings.findings import outline
from kmeans_gui.findings.profiling import profile
from kmeans_gui.findings.rules import find_rules
from kmeans_gui.findings.traits import sentence
from kmeans_gui.table.column_names import short_names
from kmeans_gui.table.word_order import natural_order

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
    return result, outline(result, result.features())


def headline_of(result):
    findings = outline(result)
    return str(findings.headline(findings.named(result, str)))


def test_every_column_is_profiled_with_the_most_separating_first():
    result, about = described(from_text(PEOPLE), columns=(2, 3), scale="zscore")
    pay, age, sales, town = about.profiles
    assert [each.used for each in about.profiles] == [True, True, False, False]
    assert_allclose([age.means, pay.means], [(22, 62, 38), (92, 12, 60)])
    assert_allclose(age.deviations[:2], [(8 / 3) ** 0.5, 2])
    assert_allclose([age.separation, pay.separation], [1 - 16 / 1936, 1 - 16 / 7696])
    assert_allclose([sales.medians, sales.totals], [(2, 42.5, 12), (15, 85, 100)])
    assert_allclose(town.breakdown.shares, [(2 / 3, 1 / 3), (0, 1), (0.4, 0.6)])
    assert str(sentence(about.traits[1])) == "low pay, high age"
    assert str(about.traits[1][-1].with_figures()) == "town: Rome (100% against 60%)"
    assert about.named(result.named({0: "Mine"}), str).names == ("Mine", "Low pay")
    assert headline_of(result) == "“Low pay” has 40% of the rows, and 85% of all sales."


def test_quartiles_leave_out_the_gaps():
    values = RNG(0).normal(size=90).round(2)
    cells = np.where(np.arange(90) % 7, values.astype(str), "")
    result = clustered(from_text(text_of(x=np.arange(90) % 3 + 0.5, y=cells)), k=3, columns=(0,))
    there = cells != ""
    expected = [np.percentile(values[there & (result.labels() == c)], [25, 75]) for c in range(3)]
    assert_allclose(profile(result)[1].quantiles[:3, [1, 3]], expected)


def test_a_logged_column_is_told_by_the_figures_that_were_clustered():
    """The middle cluster lies above the typical value, and far below the mean."""
    counts = [1] * 60 + [100] * 30 + [100_000] * 10
    result, about = described(from_text(text_of(reads=counts)), k=3, treats=((0, "log"),))
    assert str(about.traits[1][0].with_figures()) == "high reads (typically 100 against 14.2)"
    assert_allclose(about.profiles[0].typical[:3], result.centers[:, 0])
    assert about.named(result, str).names == ("Low reads", "Fairly high reads", "High reads")


def test_a_refund_keeps_the_shares_and_days_have_none(tmp_path):
    table = from_text(
        text_of(
            x=[0.5] * 99 + [9.5],
            revenue=[-20, -80, *[8] * 97, 324],
            z=np.resize([1.5, -1.4], 100),
            n=np.arange(100) % 7,
            **{"days since order": np.arange(100) * 3},
        )
    )
    result = clustered(table, columns=(0,))
    assert [each.profile.name for each in outline(result).amounts] == ["x", "revenue", "n"]
    assert headline_of(result) == "“High x” has 1% of the rows, and 32% of all revenue."
    assert headline_of(reopened(replace(result, amount="x"), tmp_path)).endswith("16% of all x.")
    assert "differ most in x." in headline_of(replace(result, amount="n"))


def test_with_no_money_a_known_outcome_matters():
    table = from_text(text_of(x=[0.5] * 8 + [9.5] * 2, churn=["no"] * 7 + ["yes"] * 3))
    assert headline_of(clustered(table)).endswith("and 67% of those with churn = yes.")


@pytest.mark.parametrize(
    "words",
    [
        ["< 18", "18-29", "30-44", "60", "> 60", "other"],
        ["Under $9,999", "$25,000 - $49,999", "$100,000+"],
        ["-3", "-0.5", "2", "10", "1e+20"],
        ["Jan", "february", "MAR", "Dec"],
        ["Monday", "Fri", "Sunday"],
        ["周一", "周三", "周日"],
        ["A2", "A10", "apple", "B1"],
        ["2023-09", "2023-10", "2024-01"],
    ],
)
def test_words_have_a_natural_order(words):
    assert natural_order(words[::-1]) == words


def test_long_names_lose_only_what_they_share():
    asked = "How much do you like each of these kinds of film? "
    names = ["age", asked + "War", asked + "Wild West", "x" * 50]
    assert short_names(names) == ["age", "War", "Wild West", "x" * 31 + "…"]
    again = [name.replace("How much do you like", "When did you last see") for name in names[1:3]]
    assert short_names(names + again)[1::3] == ["How much do you… War", "When did you la… War"]


def test_weights_reach_the_profiles_and_two_answers_are_words():
    text = "x,member,n\n0,no,3\n4,yes,1\n100,yes,0.5\n103,yes,1\n"
    x, member = profile(clustered(from_text(text), columns=(0, 1), weight=2, scale="none"))
    assert_allclose(
        [x.means, x.medians, x.totals], [(1, 102, 157 / 5.5), (0, 103, 0), (4, 153, 157)]
    )
    assert_allclose(member.breakdown.shares[:, 1], [0.25, 1, 2.5 / 5.5])


def test_typical_rows_are_those_nearest_their_center():
    result = clustered(from_text("who,x\nA,0\nB,4\nC,5\nD,7\nE,12\nF,100\n"))
    assert outline(result, result.features()).typical == ["C, D, B", "F"]


def test_suggested_names_tell_the_clusters_apart():
    corners = np.repeat([(0, 0), (0, 9), (30, 0), (30, 9.0)], 5, axis=0)
    result, about = described(from_array(corners + RNG(0).random((20, 2))), k=4, scale="zscore")
    names = about.named(result, str).names
    assert {frozenset(name.lower().split(", ")) for name in names} == {
        frozenset([f"{first} c0", f"{second} c1"])
        for first in ("low", "high")
        for second in ("low", "high")
    }
    result, about = described(from_array(RNG(0).random((900, 2))), k=40)
    names = about.named(result, str).names
    assert len(set(names)) == 40 and max(map(len, names)) < 25 and "(" not in "".join(names)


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
    basic, most = found.tree.children
    assert [str(each.condition) for each in (basic, *basic.children, most)] == [
        "plan is basic",
        "spend ≤ 10,000",
        "spend > 10,000",
        "plan is max",
    ]
    assert (most.cluster, most.share, most.right) == (2, approx(1 / 3), 1)


def test_the_agreement_of_rules_is_what_they_give():
    data = RNG(2).normal(size=(400, 2)) @ [[1, 1], [0.2, -0.2]]
    result = clustered(from_array(data.round(3)), scale="none")
    found = find_rules(result, profile(result))
    cases = [str(case).replace("≤", "<=") for case in found.rules[0].cases]
    says_first = [any(eval(case, {"c0": x, "c1": y}) for case in cases) for x, y in data.round(3)]
    assert found.agreement == approx(np.mean(says_first == (result.labels() == 0)))
    assert 0.9 < found.agreement < 1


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
    traits = outline(result).traits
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
