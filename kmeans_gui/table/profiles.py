"""What sets each cluster apart, from the rows' own values."""

from dataclasses import dataclass

import numpy as np

from kmeans_gui.core import threads
from kmeans_gui.core.arrays import Floats, Ints, frozen
from kmeans_gui.core.kernels.exact import add_moments
from kmeans_gui.table.coders import CategoryCoder, Coder, NumberCoder, Scale
from kmeans_gui.table.result import Result
from kmeans_gui.text.message import Message

NOTABLE = 0.5  # overall standard deviations between a cluster's mean and the overall one
TRAITS = 3


@dataclass(frozen=True, eq=False)
class NumberProfile:
    """Arrays are (k + 1,), and end with all the rows. Deviations are those of the population."""

    coder: NumberCoder
    means: Floats  # in original units, and NaN where no row has a value
    deviations: Floats
    contrasts: Floats  # as encoded: the mean less the overall one, in overall deviations
    separation: float  # the share of the encoded variance that lies between the clusters

    def trait(self, cluster: int) -> Message:
        is_high = self.contrasts[cluster] > 0
        if self.coder.treat == "days":
            if is_high:
                return Message("early {column}", column=self.coder.name)
            return Message("recent {column}", column=self.coder.name)
        if is_high:
            return Message("high {column}", column=self.coder.name)
        return Message("low {column}", column=self.coder.name)


@dataclass(frozen=True, eq=False)
class CategoryProfile:
    coder: CategoryCoder
    shares: Floats  # (k + 1, words), ending with all the rows
    contrasts: Floats  # (k + 1,): as for a number, of whether a row has its cluster's top word
    separation: float

    def trait(self, cluster: int) -> Message:
        word = self.coder.words[self.shares[cluster].argmax()]
        return Message("{name}: {value}", name=self.coder.name, value=word)


Profile = NumberProfile | CategoryProfile


def profile(result: Result) -> list[Profile]:
    """Of the columns that were clustered on, from the one that separates the clusters most."""
    labels = result.labels()

    def of(coder: Coder) -> Profile:
        coder = _as_words(coder)
        values = coder.read(result.table, coder.position)
        if isinstance(coder, CategoryCoder):
            return _of_category(coder, values, labels, result)
        return _of_number(coder, values, labels, result)

    profiles = threads.parallel(of, result.encoder.coders, alone=len(labels) < 20_000)
    return sorted(profiles, key=lambda each: -each.separation)


def sentence(profiles: list[Profile], cluster: int) -> Message:
    telling = sorted(profiles, key=lambda each: -abs(each.contrasts[cluster]))[:TRAITS]
    traits = [each.trait(cluster) for each in telling if abs(each.contrasts[cluster]) >= NOTABLE]
    return Message("{traits}", traits=traits) if traits else Message("close to the average")


def _as_words(coder: Coder) -> Coder:
    """Yes and no are clustered as two numbers, but read better as shares."""
    source = coder.source if isinstance(coder, NumberCoder) else None
    if not isinstance(source, Scale) or len(source.labels) != 2:
        return coder
    words = tuple(word for _, word in source.labels)
    return CategoryCoder(coder.name, coder.position, words, None, 1.0)


def _of_number(coder: NumberCoder, values: Floats, labels: Ints, result: Result) -> NumberProfile:
    def moments(some: Floats, origin: float) -> tuple[Floats, Floats, Floats]:
        sums = np.zeros((result.k + 1, 3))
        add_moments(frozen(some), origin, labels, frozen(result.rows.all_weights), sums)
        sums[-1] = sums.sum(axis=0)
        first, second = sums[:, 1:].T / np.where(sums[:, 0] > 0, sums[:, 0], np.nan)
        return sums[:, 0], first + origin, np.maximum(second - first**2, 0)

    weights, means, variances = moments(values, coder.extent.low)
    own = means, np.sqrt(variances)
    if coder.treat in ("log", "rank") or (coder.cap and coder.cap.count):
        weights, means, variances = moments(coder.encode(values), 0.0)
    contrasts = np.nan_to_num((means - means[-1]) / (np.sqrt(variances[-1]) or 1.0))
    separation = weights[:-1] @ contrasts[:-1] ** 2 / weights[-1]
    return NumberProfile(coder, *own, contrasts, float(separation))


def _of_category(
    coder: CategoryCoder, numbers: Floats, labels: Ints, result: Result
) -> CategoryProfile:
    there = (labels >= 0) & ~np.isnan(numbers)
    weights = result.rows.all_weights[there] if len(result.rows.all_weights) else None
    cells = labels[there] * coder.width + numbers[there].astype(np.int64)
    counts = np.bincount(cells, weights, result.k * coder.width).reshape(result.k, -1)
    counts = np.vstack([counts, counts.sum(axis=0)])
    totals = counts.sum(axis=1)
    shares = counts / np.where(totals > 0, totals, 1)[:, None]
    variances = shares[-1] * (1 - shares[-1])
    top = shares.argmax(axis=1)
    excess = np.maximum(shares.max(axis=1) - shares[-1, top], 0)
    contrasts = excess / np.sqrt(np.where(variances[top] > 0, variances[top], 1))
    between = totals[:-1] @ ((shares[:-1] - shares[-1]) ** 2).sum(axis=1) / totals[-1]
    return CategoryProfile(coder, shares, contrasts, float(between / (variances.sum() or 1.0)))
