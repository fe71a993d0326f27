"""Weighted samples that stand in for many rows, outliers and small clusters included."""

import numpy as np

from kmeans_gui.core.arrays import Floats, Indices
from kmeans_gui.core.methods.partition import Partition
from kmeans_gui.core.points import Points


def draw(odds: Floats, dice: Floats) -> Indices:
    """One position for each of `dice` in [0, 1), with chances in proportion to `odds`."""
    totals = odds.cumsum()
    drawn: Indices = totals[:-1].searchsorted(dice * totals[-1], side="right")
    return drawn


def even_sample(points: Points, size: int, rng: np.random.Generator) -> Points:
    return points.sample(np.sort(rng.choice(len(points), size, replace=False)))


def coreset(partition: Partition, size: int, rng: np.random.Generator) -> Points:
    """About `size` rows, favoring those far from their center or in a small cluster.

    Each row's weight is multiplied by the number of rows that it stands for.
    """
    chances = partition.points.weighted(partition.costs())
    chances *= 0.5 * size / (chances.sum() or 1.0)
    sizes = np.bincount(partition.labels)
    floor = 0.25 * size * (1 / len(chances) + 1 / (len(sizes) * np.maximum(sizes, 1)))
    chances += floor[partition.labels]
    weights = np.ceil(np.reciprocal(chances, out=chances), out=chances)
    rows = np.flatnonzero(rng.random(len(weights)) * weights < 1)
    return partition.points.sample(rows, weights[rows])
