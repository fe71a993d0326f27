"""Tables about the clusters, for the window, a workbook and the report."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import polars as pl

from kmeans_gui.core import story
from kmeans_gui.core.analysis.f_test import p_value
from kmeans_gui.core.points import Points
from kmeans_gui.findings.profiles import AnyProfile, NumberProfile
from kmeans_gui.findings.rules import Rules
from kmeans_gui.findings.sheets import Sheet
from kmeans_gui.results.result import Result
from kmeans_gui.text.message import Message

Say = Callable[[Message], str]
ANOVA_CAUTION = Message(
    "The clusters were chosen to differ on these columns, so F only describes them, and p is no "
    "test of whether they differ."
)


def titles(result: Result, say: Say) -> list[str]:
    return [say(result.title(cluster)) for cluster in range(result.k)]


def profile_sheet(result: Result, profiles: Sequence[AnyProfile], say: Say) -> Sheet:
    """A line for each figure of each column, as plain numbers."""
    sizes = np.append(result.clustering.sizes, result.clustering.sizes.sum())
    size = story.size_title(result.clustering)
    lines: list[tuple[Any, ...]] = [(None, None, None, say(size), *sizes.tolist())]
    for each in profiles:
        if isinstance(each, NumberProfile):
            figures = [
                (Message("Mean"), each.means),
                (Message("Standard deviation"), each.deviations),
                (Message("Median"), each.medians),
            ]
            if each.adds_up:
                figures += [
                    (Message("Total"), each.totals),
                    (Message("Share of the total"), each.totals / each.totals[-1]),
                ]
        else:
            figures = [
                (Message("Share of “{word}”", word=word), shares)
                for word, shares in zip(each.words, each.shares.T, strict=True)
            ]
        lines += [
            (each.name, each.used, each.separation, say(title), *values.tolist())
            for title, values in figures
        ]
    front = Message("Column"), Message("Clustered on"), Message("Separation"), Message("Figure")
    headers = [*map(say, front), *titles(result, say), say(Message("All rows"))]
    return _sheet("Profiles", headers, lines)


def rule_sheet(result: Result, rules: Rules, say: Say) -> Sheet:
    headers = Message("Cluster"), Message("Rule"), Message("Covers"), Message("Right")
    lines = [
        (title, "\n".join(_cases(rule.cases, say)) or say(rule.text), rule.covered, rule.right)
        for title, rule in zip(titles(result, say), rules.rules, strict=True)
    ]
    return _sheet("Rules", list(map(say, headers)), lines)


def _cases(cases: Sequence[Message], say: Say) -> list[str]:
    return [*map(say, cases[:1]), *(say(Message("or {case}", case=case)) for case in cases[1:])]


def error_sheet(result: Result, say: Say) -> Sheet:
    found, k = result.clustering, result.k
    sizes = np.where(found.sizes > 0, found.sizes, np.nan)
    errors = np.bincount(
        found.labels, found.weighted(found.distances**found.settings.metric.power), k
    )
    means = np.bincount(found.labels, found.weighted(found.distances), k) / sizes
    farthest = np.zeros(k)
    np.maximum.at(farthest, found.labels, found.distances)
    headers = (
        Message("Cluster"),
        found.settings.metric.error_title,
        Message("Mean distance"),
        Message("Largest distance"),
    )
    lines = zip(
        titles(result, say), errors.tolist(), means.tolist(), farthest.tolist(), strict=True
    )
    return _sheet("Errors", list(map(say, headers)), list(lines))


def distance_sheet(result: Result, say: Say) -> Sheet:
    """Between the centers."""
    centers = result.clustering.centers
    names = titles(result, say)
    distance = result.recipe.method.metric
    apart = distance.lengths(distance.all_costs(Points.of(centers), centers))
    np.fill_diagonal(apart, 0)
    return Sheet("Distances", ["", *names], [pl.Series(names), *map(pl.Series, apart)])


def anova_sheet(result: Result, profiles: Sequence[AnyProfile], say: Say) -> Sheet:
    """Of the numbers that were clustered on, as they were: scaled, and perhaps logged."""
    lines = []
    for each in sorted(profiles, key=lambda each: each.position):
        if each.used and isinstance(each, NumberProfile):
            total = float(each.weights[-1])
            groups = int(np.count_nonzero(each.weights[:-1]))
            degrees = groups - 1, total - groups
            if min(degrees) > 0:
                between = each.variance * total * each.separation / degrees[0]
                within = each.variance * total * (1 - each.separation) / degrees[1]
                f = between / within if within > 0 else None
                p = None if f is None else p_value(f, *degrees)
                lines.append((each.name, between, degrees[0], within, degrees[1], f, p))
    headers = [
        say(Message("Column")),
        say(Message("Cluster mean square")),
        "df",
        say(Message("Error mean square")),
        "df",
        "F",
        "p",
    ]
    return _sheet("ANOVA", headers, lines)


def _sheet(title: str, headers: list[str], lines: Sequence[Sequence[Any]]) -> Sheet:
    columns = [pl.Series([line[at] for line in lines], strict=False) for at in range(len(headers))]
    tidy = [c.fill_nan(None).round_sig_figs(13) if c.dtype.is_float() else c for c in columns]
    return Sheet(title, headers, tidy)
