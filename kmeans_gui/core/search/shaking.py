"""The search within size limits, where no center can be added: shake the centers, and settle."""

import math
from collections.abc import Iterator

import numpy as np

from kmeans_gui.core.arrays import Floats
from kmeans_gui.core.methods.partition import Partition
from kmeans_gui.core.search.breathing import Breathing

WORK = 1e8  # rows times centers, over all iterations
MOST_ITERATIONS = 1500
ITERATIONS_EACH = 50  # for each center, up to a thousand rows
LEEWAY = 0.1  # it may stand this share of one cluster's error above its record
RETURNS, SAME = 4, 1e-4  # it ends once so many shakes have come back to within this of the record


def shake(settler: Breathing, start: Partition, effort: float) -> Iterator[Floats]:
    """Yields the centers at each record."""
    points = settler.points
    rng = settler.rng
    k = len(start.centers)
    work = len(points) * k * (1 + points.width / 16)
    enough = ITERATIONS_EACH * k * math.sqrt(max(len(points) / 1000, 1))
    budget = settler.iterations + effort * min(WORK / work, MOST_ITERATIONS, enough)
    best = current = start
    returns = 0
    while best.error > 0 and settler.iterations < budget and returns < effort * RETURNS:
        centers = current.centers.copy()
        middle = centers[rng.integers(k)]
        # Some neighbors go to random rows of their clusters. Now and then one goes anywhere.
        count = rng.integers(2, max(k // 2, 3) + 1)
        near = np.argsort(((centers - middle) ** 2).sum(axis=1))[:count]
        rows = np.flatnonzero(np.isin(current.labels, near))
        centers[near] = points.as_centers(rng.choice(rows, len(near), replace=False))
        if rng.random() < 0.25:
            centers[near[0]] = points.as_centers(rng.integers(len(points), size=1))[0]
        trial = settler.settle(centers, haste=2)
        if trial.error < best.error * (1 + LEEWAY / k):
            current = trial
        if trial.error < best.error * (1 - SAME):
            returns = 0
        elif trial.error < best.error * (1 + SAME):
            returns += 1
        if trial.error < best.error * (1 - 1e-9):
            best = trial
            yield best.centers
