"""Each column by cluster, used or not, from the rows' own values."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from kmeans_gui.core import threads
from kmeans_gui.core.arrays import Floats, Indices, Ints, frozen
from kmeans_gui.core.kernels.exact import add_moments
from kmeans_gui.core.points import LARGEST
from kmeans_gui.core.weights import (
    for_kernels,
    weights_at,
)
from kmeans_gui.encoding.coders import NumberCoder
from kmeans_gui.encoding.treatments.category import Category
from kmeans_gui.encoding.treatments.days import Days
from kmeans_gui.encoding.treatments.ordered import own_order
from kmeans_gui.findings.groups import MOST
from kmeans_gui.results.result import Result
from kmeans_gui.table import words
from kmeans_gui.table.table import Answers

QUANTILES = (0.05, 0.25, 0.5, 0.75, 0.95)
QUANTILE_ROWS = 200_000  # of a cluster, beyond which they are taken from evenly spread rows


@dataclass(frozen=True, eq=False)
class Profile:
    """Arrays have a line for each cluster, and a last one for all the rows."""

    name: str
    position: int
    used: bool
    weights: Floats  # of the rows that have a value
    contrasts: Floats  # how far each cluster is from all the rows, in their standard deviations
    separation: float  # the share of the variance that lies between the clusters


@dataclass(frozen=True, eq=False)
class NumberProfile(Profile):
    """In original units, and NaN where no row has a value. The contrasts are those that were
    clustered on, so of the logarithm if that was used."""

    means: Floats
    deviations: Floats  # of the population
    quantiles: Floats  # (k + 1, `QUANTILES`)
    variance: float  # of what was clustered on
    low: float
    is_share: bool  # it has only 0 and 1
    is_year: bool
    is_days: bool
    is_scale: bool

    @property
    def medians(self) -> Floats:
        return self.quantiles[:, QUANTILES.index(0.5)]

    @property
    def totals(self) -> Floats:
        return np.nan_to_num(self.means) * self.weights

    @property
    def adds_up(self) -> bool:
        """Whether a share of its total means anything."""
        is_amount = not (self.is_year or self.is_days or self.is_scale)
        return is_amount and self.low >= 0 and bool(self.totals[-1] > 0)


@dataclass(frozen=True, eq=False)
class CategoryProfile(Profile):
    """A cluster's contrast is that of whether a row has its most telling word."""

    words: tuple[str, ...]
    shares: Floats  # (k + 1, words)
    telling: Indices  # the word that each cluster has most in excess


AnyProfile = NumberProfile | CategoryProfile


def profile(result: Result) -> list[AnyProfile]:
    """Of every measurement and category, from the one that separates the clusters most."""
    profiler = _Profiler(result)
    positions = list(_profiled(result))
    found = threads.parallel(profiler.of, positions, alone=len(result.table) < 20_000)
    return sorted(filter(None, found), key=lambda each: (-each.separation, each.position))


def _profiled(result: Result) -> Iterator[int]:
    table = result.table
    used = set(result.encoder.positions)
    for position, column in enumerate(table.columns):
        is_label = column.identifier and column.treat != "category" and not column.is_year
        is_idle = column.treat == "days" or position == result.recipe.data.weight or is_label
        is_blank = column.reason_code in ("empty", "constant")
        if position in used or not (is_idle or is_blank):
            yield position


class _Profiler:
    def __init__(self, result: Result) -> None:
        self._result = result
        self._table = result.table
        self._k = result.k
        self._labels: Ints = result.labels()
        self._weights = result.rows.all_weights
        self._coders = dict(zip(result.encoder.positions, result.encoder.coders, strict=True))

    def of(self, position: int) -> AnyProfile | None:
        table = self._table
        coder = self._coders.get(position)
        column = table.columns[position]
        answers: Answers = (
            own_order(table, position, self._result.recipe.data.orders) or column.answers
        )
        if isinstance(coder, Category):
            return self._of_words(position, coder.words)
        if coder and coder.is_empty:
            return None
        is_scale = bool(coder.source.words() if coder else answers)
        if is_scale and len(spellings := tuple(table.word_counts(position))) == 2:
            return self._of_words(position, spellings)  # yes and no read better as shares
        if coder:
            return self._of_numbers(position, coder.read(table, position), coder)
        if answers:
            return self._of_numbers(
                position, words.look_up(table.word_cells(position), dict(answers)), None
            )
        if column.values is not None and column.treat != "category":
            return self._of_numbers(position, column.values.clip(-LARGEST, LARGEST), None)
        counts = table.word_counts(position) if table.has_few_words(position) else {}
        is_category = column.treat or (1 < len(counts) <= min(MOST, 0.6 * sum(counts.values())))
        return self._of_words(position, tuple(counts)) if counts and is_category else None

    def _moments(self, values: Floats) -> tuple[Floats, Floats, Floats]:
        """Weights, means and variances."""
        sums = np.zeros((self._k + 1, 3))
        origin = float(np.nan_to_num(np.fmin.reduce(values[:1000])))
        add_moments(frozen(values), origin, self._labels, for_kernels(self._weights), sums)
        sums[-1] = sums.sum(axis=0)
        first, second = sums[:, 1:].T / np.where(sums[:, 0] > 0, sums[:, 0], np.nan)
        return sums[:, 0], first + origin, np.maximum(second - first**2, 0)

    @cached_property
    def _members(self) -> list[Indices]:
        """The rows of each cluster, and then all that have one."""
        used, labels = self._result.rows.used, self._result.clustering.labels
        ordered = used[np.argsort(labels.astype(np.int16), kind="stable")]
        lists = [*np.split(ordered, np.bincount(labels, minlength=self._k).cumsum()[:-1]), used]
        return [rows[:: len(rows) // QUANTILE_ROWS + 1] for rows in lists]

    def _quantiles(self, values: Floats, rows: Indices) -> Floats:
        some = values[rows]
        there = ~np.isnan(some)
        if not there.any():
            return np.full(len(QUANTILES), np.nan)
        if self._weights is not None:
            return np.quantile(
                some[there], QUANTILES, weights=self._weights[rows][there], method="inverted_cdf"
            )
        some = np.sort(some[there])
        return np.interp(np.multiply(QUANTILES, len(some) - 1), np.arange(len(some)), some)

    def _of_numbers(
        self, position: int, values: Floats, coder: NumberCoder | None
    ) -> NumberProfile | None:
        column = self._table.columns[position]
        weights, own_means, own_variances = _, means, variances = self._moments(values)
        if not weights[-1]:
            return None
        counted = weights
        spread = coder.spread if coder else 1.0
        if coder and (coder.is_curved or (coder.cap and coder.cap.count)):
            counted, means, variances = self._moments(coder.encode(values))
            spread = 1.0
        contrasts = np.nan_to_num((means - means[-1]) / (np.sqrt(variances[-1]) or 1.0))
        low, high = float(np.fmin.reduce(values)), float(np.fmax.reduce(values))
        return NumberProfile(
            name=column.name,
            position=position,
            used=coder is not None,
            weights=weights,
            contrasts=contrasts,
            separation=min(float(counted[:-1] @ contrasts[:-1] ** 2 / counted[-1]), 1.0),
            means=own_means,
            deviations=np.sqrt(own_variances),
            quantiles=np.array([self._quantiles(values, rows) for rows in self._members]),
            variance=float(variances[-1] / spread**2),
            low=low,
            is_share=(low, high) == (0, 1) and not ((values > 0) & (values < 1)).any(),
            is_year=column.is_year,
            is_days=coder is not None and coder.treatment is Days,
            is_scale=column.values is None or bool(column.answers),
        )

    def _of_words(self, position: int, spellings: tuple[str, ...]) -> CategoryProfile:
        numbers = words.look_up(self._table.word_cells(position), words.numbered(spellings))
        there = (self._labels >= 0) & ~np.isnan(numbers)
        cells = self._labels[there] * len(spellings) + numbers[there].astype(np.int64)
        weights = weights_at(self._weights, there)
        counts = np.bincount(cells, weights, self._k * len(spellings)).reshape(self._k, -1)
        counts = np.vstack([counts, counts.sum(axis=0)])
        totals = counts.sum(axis=1).astype(np.float64)
        shares = counts / np.where(totals > 0, totals, 1)[:, None]
        variances, excess = shares[-1] * (1 - shares[-1]), shares - shares[-1]
        telling = excess.argmax(axis=1)
        deviations = np.sqrt(np.where(variances > 0, variances, 1))
        between = totals[:-1] @ (excess[:-1] ** 2).sum(axis=1) / (totals[-1] or 1.0)
        return CategoryProfile(
            name=self._table.columns[position].name,
            position=position,
            used=position in self._coders,
            weights=totals,
            contrasts=np.maximum(excess.max(axis=1), 0) / deviations[telling],
            separation=min(float(between / (variances.sum() or 1.0)), 1.0),
            words=spellings,
            shares=shares,
            telling=telling,
        )
