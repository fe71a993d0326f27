"""Would other rows of the same kind give the same clusters? After Hennig's clusterboot."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from kmeans_gui.core.analysis.scores import cross_table
from kmeans_gui.core.arrays import Floats, Ints
from kmeans_gui.core.clustering import Clustering
from kmeans_gui.core.methods.method import Method
from kmeans_gui.core.methods.starts import starting_centers
from kmeans_gui.core.points import Points
from kmeans_gui.core.search.breathing import Breathing
from kmeans_gui.core.search.strategy import FEW_ROWS, search, search_for
from kmeans_gui.core.weights import Weights, weights_at
from kmeans_gui.text.message import Problem

ROUNDS = 20
MOST_ROWS, MOST_WORK = 10_000, 10_000_000  # in a resample: rows, and rows times features times k


def stability(points: Points, result: Clustering) -> Iterator[Floats]:
    """After each of the `ROUNDS`: (k,), each cluster's mean Jaccard index with its closest match.

    Each round draws rows with replacement, and searches for their clusters from a fresh start.
    Any rows that were set aside are not among the `points`.
    """
    k = len(result.centers)
    rng = np.random.default_rng([result.settings.seed, 2])
    size, method = trial_for(points, result)
    sums, counts = np.zeros(k), np.zeros(k)
    for _ in range(ROUNDS):
        drawn = np.sort(rng.integers(len(points), size=size))
        rows, times = np.unique(drawn, return_counts=True)
        try:
            if method.has_limits:  # they count rows, so one that is drawn twice is there twice
                labels = cluster_afresh(points.sample(drawn), k, rng, method)[times.cumsum() - 1]
            else:
                labels = cluster_afresh(
                    points.sample(rows, times.astype(np.float64)), k, rng, method
                )
        except Problem:  # it drew too few different rows, so the clusters were not found again
            counts += 1
        else:
            sums += jaccard(result.labels[rows], labels, weights_at(points.weights, rows), k)
            counts += np.bincount(result.labels[rows], minlength=k) > 0
        yield sums / np.maximum(counts, 1)


def trial_for(points: Points, result: Clustering) -> tuple[int, Method]:
    """How many of the points are clustered again, and the method for so many."""
    k = len(result.centers)
    size = min(len(points), MOST_ROWS, max(MOST_WORK // (k * points.width), 20 * k))
    return size, replace(Method.of(result.settings), trim=0).for_share(size / len(points))


def jaccard(old: Ints, new: Ints, weights: Weights, k: int) -> Floats:
    """(k,): the rows that an old cluster shares with its closest match, over those in either."""
    shared = cross_table(old, new, weights)
    united = shared.sum(axis=1, keepdims=True) + shared.sum(axis=0) - shared
    return np.pad((shared / np.where(united > 0, united, 1)).max(axis=1), (0, k - len(shared)))


def cluster_afresh(points: Points, k: int, rng: np.random.Generator, method: Method) -> Ints:
    breathing = Breathing(points, rng, method)
    start = starting_centers(points, np.empty((0, points.width)), k, "kmeans++", rng, method)
    settled = breathing.settle(start)
    if len(points) <= FEW_ROWS:  # a result that fell short of the best would pass for instability
        records = [step.centers for step in search(method, settled, rng)]
    else:
        records = list(search_for(method, rng).local(breathing, settled, effort=0.1))
    centers = records[-1] if records else settled.centers
    return method.assign(points, centers).labels
