"""Drives the swap search, which finds the finest gains but suits only small data."""

import numpy as np

from kmeans_gui.core import threads
from kmeans_gui.core.arrays import Floats, frozen
from kmeans_gui.core.kernels.swaps import Walk, try_swaps
from kmeans_gui.core.methods.method import Partition
from kmeans_gui.core.points import Points

WALKS = 2  # fixed, so that the result does not depend on the cores
LEEWAY = 0.08  # a walk may stand this share of one cluster's error above its record
PATIENCE = 6  # a walk ends after this many trials, times k squared, without a record


def swap(partition: Partition, budget: float, rng: np.random.Generator) -> list[Floats]:
    """The centers at each record of the best of a few independent walks."""
    points = partition.points.plain(fill=partition.centers[partition.labels])
    walks = threads.parallel(lambda own: _walk(points, partition, budget, own), rng.spawn(WALKS))
    return [centers for centers, _ in min(walks, key=lambda records: records[-1][1])]


def _walk(
    points: Points, partition: Partition, budget: float, rng: np.random.Generator
) -> list[tuple[Floats, float]]:
    n, (k, d) = len(points), partition.centers.shape
    data = frozen(points.data - points.origin)
    walk = Walk(
        data=data,
        columns=frozen(data.T),
        weights=points.weights if len(points.weights) else frozen(np.ones(n)),
        kept_labels=partition.labels.copy(),
        labels=partition.labels.copy(),
        centers=np.empty((k, d)),
        sizes=np.empty(k),
        table=np.empty((k + 1, n)),
        stale=np.ones(k, bool),
        costs=np.empty((4, n)),
        lists=np.zeros((3, n), np.int32),
    )
    records = [(partition.centers.copy(), partition.sse)]
    sse = record = np.inf
    idle = 0
    while budget > 0 and idle < PATIENCE * k * k:
        threads.checkpoint()
        dice = rng.random((min(PATIENCE * k * k - idle, 128), k + 1))
        sse, trials, work = try_swaps(walk, dice, sse, record, LEEWAY / k, int(min(budget, 2e8)))
        budget -= work
        idle += trials
        if sse < record * (1 - 1e-9):
            record, idle = sse, 0
            records.append((walk.centers + points.origin, sse))
    return records
