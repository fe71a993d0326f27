"""The search within size limits, where no center can be added: shake the centers, and settle."""

from collections.abc import Iterator

import numpy as np

from kmeans_gui.core.arrays import Floats
from kmeans_gui.core.methods.partition import Partition
from kmeans_gui.core.search.breathing import Breathing

WORK = 1.2e7  # rows times centers, over all iterations
MOST_ITERATIONS = 1200
LEEWAY = 0.1  # it may stand this share of one cluster's error above its record


def shake(settler: Breathing, start: Partition, effort: float) -> Iterator[Floats]:
    """Yields the centers at each record."""
    points = settler.points
    rng = settler.rng
    k = len(start.centers)
    work = len(points) * k * (1 + points.width / 16)
    budget = settler.iterations + effort * min(WORK / work, MOST_ITERATIONS, 60 * k)
    best = current = start
    while best.error > 0 and settler.iterations < budget:
        centers = current.centers.copy()
        middle = centers[rng.integers(k)]
        # Some neighbors go to random rows of their clusters. Now and then one goes anywhere.
        near = np.argsort(((centers - middle) ** 2).sum(axis=1))[
            : rng.integers(2, max(k // 2, 3) + 1)
        ]
        rows = np.flatnonzero(np.isin(current.labels, near))
        centers[near] = points.as_centers(rng.choice(rows, len(near), replace=False))
        if rng.random() < 0.25:
            centers[near[0]] = points.as_centers(rng.integers(len(points), size=1))[0]
        trial = settler.settle(centers, haste=2)
        if trial.error < best.error * (1 + LEEWAY / k):
            current = trial
        if trial.error < best.error * (1 - 1e-9):
            best = trial
            yield best.centers
