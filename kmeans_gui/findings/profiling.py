"""Profiles each column of a result, used or not, from the rows' own values."""

from contextlib import suppress
from functools import cached_property
from itertools import pairwise
from typing import Any

import numpy as np

from kmeans_gui.core import threads
from kmeans_gui.core.arrays import Floats, Indices, Ints, frozen
from kmeans_gui.core.kernels.exact import add_moments
from kmeans_gui.core.points import LARGEST
from kmeans_gui.core.weights import Weights, for_kernels
from kmeans_gui.encoding.coders import NumberCoder, Straight
from kmeans_gui.encoding.treatments.category import Category
from kmeans_gui.encoding.treatments.days import Days
from kmeans_gui.encoding.treatments.ordered import own_order
from kmeans_gui.findings.groups import Groups, groups_of
from kmeans_gui.findings.profiles import (
    QUANTILES,
    AnyProfile,
    CategoryProfile,
    Meaning,
    NumberProfile,
)
from kmeans_gui.results.result import Result
from kmeans_gui.table import words
from kmeans_gui.table.column_names import is_level, short_names
from kmeans_gui.table.table import Answers
from kmeans_gui.text.message import Problem

QUANTILE_ROWS = 200_000  # of a cluster, beyond which they are taken from evenly spread rows
MOST_WORDS, MOST_CODES = 60, 12  # in a column of text or numbers that is not known as a category
REFUNDS = 0.5  # an amount's negative values take away less than this share of its positive ones


def profile(result: Result) -> list[AnyProfile]:
    """Of every measurement and category, from the one that separates the clusters most."""
    positions = range(len(result.table.columns))
    found = threads.parallel(_Profiler(result).of, positions, alone=len(result.table) < 20_000)
    return sorted(filter(None, found), key=lambda each: (-each.separation, each.position))


def groups_in(result: Result, position: int) -> Groups:
    return groups_of(result.table, position, _scale(result, position))


def _scale(result: Result, position: int) -> Answers:
    table = result.table
    return own_order(table, position, result.recipe.data.orders) or table.columns[position].answers


class _Profiler:
    def __init__(self, result: Result) -> None:
        self._result = result
        self._table = result.table
        self._labels: Ints = result.labels()
        self._weights = result.rows.all_weights
        self._coders = dict(zip(result.encoder.positions, result.encoder.coders, strict=True))
        self._short_names = short_names([column.name for column in result.table.columns])

    def of(self, position: int) -> AnyProfile | None:
        coder = self._coders.get(position)
        if coder is None:
            return self._of_unused(position)
        if isinstance(coder, Category) or len(coder.source.words()) == 2:  # as yes and no are
            return self._of_words(position)
        if coder.is_empty:
            return None
        values = coder.read(self._table, position)
        is_days = isinstance(coder.source, Days)
        return self._of_numbers(position, values, bool(coder.source.words()), is_days, coder)

    def _of_unused(self, position: int) -> AnyProfile | None:
        table, data = self._table, self._result.recipe.data
        column = table.columns[position]
        treat = dict(data.treats).get(position, column.treat)
        is_label = column.identifier and treat != "category" and not column.is_year
        if is_label or position == data.weight or column.reason_code in ("empty", "constant"):
            return None
        if treat == "days":
            with suppress(Problem):  # its day and month cannot be told apart
                days = Days.fit(table, position, ()).read(table, position)
                return self._of_numbers(position, days, is_days=True)
            return None
        if (scale := _scale(self._result, position)) and len(table.word_counts(position)) > 2:
            places = words.look_up(table.word_cells(position), dict(scale))
            return self._of_numbers(position, places, is_opened=True)
        if column.values is not None and treat != "category":
            is_coded = len(np.unique(column.values[:200])) <= MOST_CODES + 1
            is_coded = is_coded and self._repeats_few(position, MOST_CODES)
            return self._of_numbers(position, column.values.clip(-LARGEST, LARGEST), is_coded)
        is_category = treat and table.has_few_words(position)
        if is_category or self._repeats_few(position, MOST_WORDS):
            return self._of_words(position)
        return None

    def _repeats_few(self, position: int, most: int) -> bool:
        counts = self._table.word_counts(position) if self._table.has_few_words(position) else {}
        return 1 < len(counts) <= min(most, 0.6 * sum(counts.values()))

    def _of_words(self, position: int) -> CategoryProfile | None:
        groups = groups_in(self._result, position)
        breakdown = groups.breakdown(self._result)
        if not breakdown.words:
            return None
        there = np.where(groups.codes < 0, np.nan, 0.0)
        return CategoryProfile(
            **self._basics(position, there, breakdown.counts.sum(axis=1)),
            separation=breakdown.separation,
            breakdown=breakdown,
        )

    def _of_numbers(
        self,
        position: int,
        values: Floats,
        is_opened: bool = False,
        is_days: bool = False,
        coder: NumberCoder | None = None,
    ) -> NumberProfile | None:
        """One that `is_opened` also has the shares of its different cells."""
        weights, means, variances = self._moments(values, self._weights)
        if not weights[-1]:
            return None
        curve, cap = (coder.curve, coder.cap) if coder else (Straight(), None)
        is_skewed = not isinstance(curve, Straight) or bool(cap and cap.absurd)
        on_axis = weights, means, variances
        if is_skewed:
            places = curve.forward(values)
            on_axis = self._moments(
                places.clip(cap.low, cap.high) if cap else places, self._weights
            )
        meaning = "days" if is_days else self._meaning(position, values)
        groups = groups_in(self._result, position) if is_opened and meaning != "flag" else None
        return NumberProfile(
            **self._basics(position, values, weights),
            separation=_separation(*on_axis),
            meaning=meaning,
            means=means,
            deviations=np.sqrt(variances),
            quantiles=self._quantiles(values),
            curve=curve,
            typical=curve.back(on_axis[1]),
            spread=float(np.sqrt(on_axis[2][-1])),
            is_skewed=is_skewed,
            breakdown=groups.breakdown(self._result) if groups else None,
        )

    def _basics(self, position: int, values: Floats, weights: Floats) -> dict[str, Any]:
        """The fields of any `Profile`, but for its separation."""
        bases = evidence = weights
        if self._weights is not None:  # Kish's effective size
            bases = self._moments(values, None)[0]
            squares = self._moments(values, self._weights**2)[0]
            evidence = weights**2 / np.where(squares > 0, squares, 1)
        return {
            "name": self._table.columns[position].name,
            "short_name": self._short_names[position],
            "position": position,
            "used": position in self._coders,
            "bases": bases.astype(np.int64),
            "weights": weights,
            "evidence": evidence,
        }

    def _meaning(self, position: int, values: Floats) -> Meaning:
        column = self._table.columns[position]
        low, high = np.fmin.reduce(values), np.fmax.reduce(values)
        if column.is_year:
            return "year"
        if column.values is None or column.answers:
            return "level"
        if (low, high) == (0, 1) and not ((values > 0) & (values < 1)).any():
            return "flag"
        if is_level(column.name) or 0 <= low <= high <= 1:
            return "level"
        if low < 0 and -values[values < 0].sum() >= REFUNDS * values[values > 0].sum():
            return "level"
        return "amount"

    def _moments(self, values: Floats, weights: Weights) -> tuple[Floats, Floats, Floats]:
        """Weights, means and variances."""
        sums = np.zeros((self._result.k + 1, 3))
        origin = float(np.nan_to_num(np.fmin.reduce(values[:1000])))
        add_moments(frozen(values), origin, self._labels, for_kernels(weights), sums)
        sums[-1] = sums.sum(axis=0)
        first, second = sums[:, 1:].T / np.where(sums[:, 0] > 0, sums[:, 0], np.nan)
        return sums[:, 0], first + origin, np.maximum(second - first**2, 0)

    @cached_property
    def _members(self) -> tuple[Indices, Indices]:
        """The rows of each cluster and then all that have one, end to end, and where each begin."""
        result = self._result
        used, labels = result.rows.used, result.clustering.labels
        ordered = used[np.argsort(labels.astype(np.int16), kind="stable")]
        lists = [*np.split(ordered, np.bincount(labels, minlength=result.k).cumsum()[:-1]), used]
        lists = [rows[:: len(rows) // QUANTILE_ROWS + 1] for rows in lists]
        return np.concatenate(lists), np.cumsum([0, *map(len, lists)])

    def _quantiles(self, values: Floats) -> Floats:
        rows, starts = self._members
        spans = [slice(*ends) for ends in pairwise(starts.tolist())]
        some = values[rows]
        if self._weights is not None:
            weights = self._weights[rows]
            return np.array([_weighted_quantiles(some[span], weights[span]) for span in spans])
        for span in spans:
            some[span].sort()  # which puts the gaps last
        counts = np.diff(np.flatnonzero(~np.isnan(some)).searchsorted(starts))[:, None]
        places = starts[:-1, None] + np.multiply(QUANTILES, np.maximum(counts - 1, 0))
        below, above = some[places.astype(np.int64)], some[np.ceil(places).astype(np.int64)]
        return np.where(counts > 0, below + places % 1 * (above - below), np.nan)


def _weighted_quantiles(values: Floats, weights: Floats) -> Floats:
    if not (there := ~np.isnan(values)).any():
        return np.full(len(QUANTILES), np.nan)
    return np.quantile(values[there], QUANTILES, weights=weights[there], method="inverted_cdf")


def _separation(weights: Floats, means: Floats, variances: Floats) -> float:
    between = weights[:-1] @ np.nan_to_num(means[:-1] - means[-1]) ** 2 / weights[-1]
    return min(float(between / (variances[-1] or 1.0)), 1.0)
