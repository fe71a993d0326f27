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
from kmeans_gui.text.message import Message, Problem

ROUNDS = 20
MOST_ROWS, MOST_WORK = 10_000, 10_000_000  # in a resample: rows, and rows times features times k
VERY_STABLE, STABLE, DOUBTFUL = 0.85, 0.75, 0.6
METHOD = Message(
    "The rows were drawn again 20 times, with replacement, and clustered afresh. The Jaccard index "
    "is how far a cluster overlaps its closest match, from 0 to 1. Even rows with no groups can be "
    "divided the same way each time, so it is no evidence that clusters exist."
)


def stability(points: Points, result: Clustering) -> Iterator[Floats]:
    """After each of the `ROUNDS`: (k,), each cluster's mean Jaccard index with its closest match.

    Each round draws rows with replacement, and searches for their clusters from a fresh start.
    Any rows that were set aside are not among the `points`.
    """
    k = len(result.centers)
    rng = np.random.default_rng([result.settings.seed, 2])
    size = min(len(points), MOST_ROWS, max(MOST_WORK // (k * points.width), 20 * k))
    method = replace(Method.of(result.settings), trim=0).for_share(size / len(points))
    sums, counts = np.zeros(k), np.zeros(k)
    for _ in range(ROUNDS):
        drawn = np.sort(rng.integers(len(points), size=size))
        rows, times = np.unique(drawn, return_counts=True)
        try:
            if method.has_limits:  # they count rows, so one that is drawn twice is there twice
                labels = _search(points.sample(drawn), k, rng, method)[times.cumsum() - 1]
            else:
                labels = _search(points.sample(rows, times.astype(np.float64)), k, rng, method)
        except Problem:  # it drew too few different rows, so the clusters were not found again
            counts += 1
        else:
            some = points.sample(rows)
            shared = cross_table(result.labels[rows], labels, some.weights)
            own = shared.sum(axis=1, keepdims=True)
            united = own + shared.sum(axis=0) - shared
            sums[: len(own)] += (shared / np.where(united > 0, united, 1)).max(axis=1)
            counts[: len(own)] += own[:, 0] > 0
        yield sums / np.maximum(counts, 1)


def _search(points: Points, k: int, rng: np.random.Generator, method: Method) -> Ints:
    breathing = Breathing(points, rng, method)
    start = starting_centers(points, np.empty((0, points.width)), k, "kmeans++", rng, method)
    settled = breathing.settle(start)
    if len(points) <= FEW_ROWS:  # a result that fell short of the best would pass for instability
        records = [step.centers for step in search(method, settled, rng)]
    else:
        records = list(search_for(method, rng).local(breathing, settled, effort=0.1))
    centers = records[-1] if records else settled.centers
    return method.assign(points, centers).labels


def verdict(index: float) -> Message:
    """In the bands of R's fpc."""
    if index >= VERY_STABLE:
        return Message("very stable")
    if index >= STABLE:
        return Message("stable")
    return Message("uncertain") if index >= DOUBTFUL else Message("unstable")


def summary(indices: Floats) -> Message:
    stable = int(np.count_nonzero(indices >= STABLE))
    if stable == len(indices):
        return Message("When the rows are resampled, all the clusters come back much the same.")
    if not stable:
        return Message("When the rows are resampled, none of the clusters comes back reliably.")
    return Message(
        "When the rows are resampled, {n} of the {k} clusters {n:comes/come} back much the same.",
        n=stable,
        k=len(indices),
    )
