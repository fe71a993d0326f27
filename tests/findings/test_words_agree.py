"""Over random tables, every word agrees with the numbers that are shown beside it."""

import re

import numpy as np
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from pytest import approx
from tables import clustered, from_text, prepared, text_of

from kmeans_gui.core.analysis.choose_k import sweep
from kmeans_gui.core.work import finish
from kmeans_gui.findings.column_table import ColumnTable
from kmeans_gui.findings.findings import outline
from kmeans_gui.text.message import Problem

MAKERS = {
    "size": lambda rng, group: (
        rng.normal(group * rng.normal(0, 2), 1) * 10.0 ** rng.integers(-3, 6)
    ),
    "sales": lambda rng, group: (
        rng.lognormal(group, 2).round(2) - 9 * (rng.random(len(group)) < 0.02)
    ),
    "reads": lambda rng, group: (
        rng.lognormal(group, 3).astype(int) * (rng.random(len(group)) < 0.5)
    ),
    "stamp": lambda rng, group: 1.7e9 + rng.normal(group, 1).round(1),
    "age": lambda rng, group: np.append(
        rng.integers(20, 40, len(group) - 1) + 9 * group[1:], 41_250
    ),
    "flag": lambda rng, group: (rng.random(len(group)) < 0.02 + group / 4).astype(int),
    "plan": lambda rng, group: np.array(list("abcde"))[group + rng.integers(3, size=len(group))],
    "mood": lambda rng, group: np.array(["Disagree", "Neutral", "Agree"])[
        rng.binomial(2, (1 + group) / 4)
    ],
    "year": lambda rng, group: 2000 + rng.binomial(2, 0.2 + group / 4),
    "seen": lambda rng, group: (
        np.datetime64("2024-01-01") + 40 * group + rng.integers(90, size=len(group))
    ),
}


@st.composite
def results(draw):
    rng = np.random.default_rng(draw(st.integers(0, 10**6)))
    rows = draw(st.sampled_from([12, 60, 300]))
    group = rng.integers(3, size=rows)
    names = draw(st.lists(st.sampled_from(list(MAKERS)), min_size=1, max_size=7, unique=True))
    columns = {name: MAKERS[name](rng, group).astype(str) for name in names}
    columns = {name: np.where(rng.random(rows) < 0.05, "", own) for name, own in columns.items()}
    table = from_text(text_of(**columns, n=rng.integers(1, 50, rows)))
    choices = {
        "columns": tuple(range(draw(st.integers(1, len(names))))),
        "k": draw(st.integers(1, 9)),
        "weight": draw(st.sampled_from([None, None, len(names)])),
        "missing": draw(st.sampled_from(["use", "skip", "mean", "zero"])),
        "init": "kmeans++",
    }
    try:
        return clustered(table, **choices)
    except Problem:  # such as too few different rows
        assume(False)


def value(text):
    return float(re.sub(r"[,%<>▲▼ ]", "", text))


@given(results())
def test_traits_cards_and_the_table_agree(result):
    findings = outline(result)
    table = ColumnTable(result, findings)
    for cluster, traits in enumerate(findings.traits):
        for trait in traits:
            said = str(trait.with_figures())
            own, overall = re.search(r"(\S+) against (\S+)\)$", said.replace("(", " ")).groups()
            is_days = getattr(trait.profile, "meaning", "") == "days"
            higher = ("high", "early" if is_days else "recent", f"{trait.profile.name}:")
            assert value(own) != value(overall)
            assert said.startswith(higher) == (value(own) > value(overall)), said
            (line,) = (
                line
                for line in table.lines
                if line.profile is trait.profile
                and (str(line.detail) == trait.value if trait.value else line.is_first)
            )
            cells = table.cells(line)
            assert (cells[cluster].strip(" ▲▼"), cells[-2]) == (own, overall)

    for strip in findings.strips:
        assert not ((strip.dots < -1e-9) | (strip.dots > 1 + 1e-9)).any()
        if any(" " in text for text in strip.texts):  # each cluster shows a word of its own
            continue
        pairs = sorted(
            (dot, value(text)) for dot, text in zip(strip.dots, strip.texts, strict=True) if text
        )
        assert [figure for _, figure in pairs] == sorted(figure for _, figure in pairs)


@given(results(), st.sampled_from(["typical", "mean", "median"]))
def test_colors_and_marks_agree_with_their_cells(result, figure):
    table = ColumnTable(result, outline(result), figure)
    for line in (line for line in table.lines if line.contrasts is not None):
        *cells, overall, _ = table.cells(line)
        for cell, contrast in zip(cells, line.contrasts[:-1], strict=True):
            direction = ("▲" in cell) - ("▼" in cell)
            assert not (direction and line.profile.used)
            if cell:
                apart = value(cell) - value(overall)
                assert apart * contrast >= 0 and apart * direction >= 0
            else:
                assert contrast == 0


@given(results())
def test_names_and_the_headline_agree_with_the_rows(result):
    findings = outline(result)
    named = findings.named(result, str)
    assert len(set(named.names)) == result.k
    by_name = {each.name: each for each in findings.profiles}
    for cluster, name in enumerate(named.names):
        for word, column in re.findall(r"(highest|lowest|high|low) (\w+)", name.lower()):
            figures = by_name[column].typical
            assert (figures[cluster] > figures[-1]) == word.startswith("high")
            if word.endswith("est"):
                assert figures[cluster] in (np.nanmax(figures), np.nanmin(figures))
    said = re.match(r"“(.*)” has (\S+) .* and (\S+) of all sales", str(findings.headline(named)))
    if said:
        inside = result.labels() == named.names.index(said[1])
        weights = (result.labels() >= 0) * (
            1 if result.rows.weights is None else result.rows.all_weights
        )
        sales = np.nan_to_num(result.table.numbers(result.table.find("sales"))) * weights
        assert value(said[2]) == approx(100 * weights[inside].sum() / weights.sum(), abs=0.51)
        assert value(said[3]) == approx(100 * sales[inside].sum() / sales.sum(), abs=0.51)


@settings(max_examples=25)
@given(st.integers(0, 10**6), st.integers(2, 6), st.sampled_from([0.03, 0.08, 0.15]))
def test_the_reason_for_a_k_agrees_with_its_scores(seed, groups, noise):
    rng = np.random.default_rng(seed)
    centers = rng.random((groups, 2))[rng.choice(groups, 200, p=rng.dirichlet([2] * groups))]
    x, y = rng.normal(centers, noise).T.round(3)
    features, recipe = prepared(from_text(text_of(x=x, y=y)))
    choice = finish(sweep(features.points, recipe.method, 7))
    said = " ".join(map(str, choice.notes))
    highest = max(choice.scores[1:], key=lambda score: score.silhouette).k
    if "passed over" not in said:
        assert ("highest" in said) == (choice.suggested == highest)
    for k in re.findall(r"(?:higher silhouette|silhouette is higher) at k = (\d+)", said):
        assert int(k) == highest != choice.suggested
    differ = choice.suggested not in (None, choice.practical)
    assert differ == ("too few to act on" in said and "practical choice" in said)
