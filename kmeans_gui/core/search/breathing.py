"""Fritzke's breathing k-means: add centers where the error is, then drop the least useful.

It mends many misplaced centers at once, at the cost of a few short descents.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from kmeans_gui.core.arrays import Floats, Indices, frozen
from kmeans_gui.core.kernels.exact import distance_table
from kmeans_gui.core.methods.descent import Descent
from kmeans_gui.core.methods.method import EUCLIDEAN, Method
from kmeans_gui.core.methods.partition import TRIMMED, Partition
from kmeans_gui.core.points import Points
from kmeans_gui.core.search.sampling import draw
from kmeans_gui.core.settings import Settings
from kmeans_gui.text.message import Problem

GAIN = 1e-4  # a descent is left when an iteration lowers the error by less than this share
RETRIES = 2  # poor breaths that are allowed at one depth
SINGLE_RETRIES = 3  # up to this many times as many are allowed when one center is moved
HASTE = 5  # with centers added, so many times the usual gain is too little to go on for
APART = 2  # clusters stand apart if a join costs this many times what a split could save
TRIAL = Settings(max_iter=300)


@dataclass
class Breathing:
    points: Points
    rng: np.random.Generator
    method: Method = EUCLIDEAN
    iterations: int = 0  # made so far

    def settle(self, centers: Floats, haste: float = 1) -> Partition:
        partition = self.method.start(self.points, centers)
        before = np.inf
        for step in Descent(partition, TRIAL, self.rng):
            self.iterations += 1
            # A split in many columns takes a few iterations to find its direction.
            slowed = step.iteration > 4 and before - step.error <= haste * GAIN * step.error
            if slowed and not step.jumped:
                break
            before = step.error
        partition.drop_bounds()
        return partition

    def improve(
        self, start: Partition, effort: float = 1, retries: int = RETRIES
    ) -> Iterator[Floats]:
        """Yields the centers at each record.

        A breath moves `depth` centers, and that is halved after a few poor breaths. Breaths that
        gain well are free; the rest share a budget of iterations, smaller as they cost more.
        """
        best = current = start
        k = len(start.centers)
        depth = max(min(k // 2, 4), k // 10)
        failures = 0
        budget = self.iterations + effort * np.clip(120_000 // k, 100, 1200)
        while depth and best.error > 0 and self.iterations < budget:
            if current is best and stands_apart(best, self.method):
                return
            began = self.iterations
            try:
                current = self._breathe(current, depth)
            except Problem:  # too few different rows for so many centers
                failures = SINGLE_RETRIES * retries + 1
            gain = 1 - current.error / best.error
            failures = 0 if gain > 3 * GAIN else failures + 1
            if gain > 50 * GAIN:
                budget += self.iterations - began
            if gain > 1e-9:
                best = current
                yield best.centers
            allowed = retries if depth > 1 else min(SINGLE_RETRIES, k / 3) * retries
            if failures > allowed:
                depth = depth // 2
                failures = 0
                current = best

    def _breathe(self, partition: Partition, depth: int) -> Partition:
        k = len(partition.centers)
        grown = self.settle(self._grow(partition, depth), haste=HASTE).centers
        dropped = self._least_useful(grown, len(grown) - k)
        # New centers take the numbers of the dropped ones, and all others keep theirs.
        order = np.arange(k)
        order[dropped[dropped < k]] = [c for c in range(k, len(grown)) if c not in dropped]
        return self.settle(grown[order])

    def _grow(self, partition: Partition, depth: int) -> Floats:
        """The centers, and one more in each of `depth` clusters with much error."""
        squares = self.points.weighted(partition.costs())
        errors = np.bincount(partition.labels + 1, squares)[1:]
        aside = np.flatnonzero(partition.labels == TRIMMED)
        added = []
        for cluster in np.argsort(-errors * (1 + self.rng.random(len(errors)) ** 2))[:depth]:
            if errors[cluster] > 0:
                rows = np.flatnonzero(partition.labels == cluster)
                drawn = rows[draw(squares[rows], self.rng.random(1))]
                (row,) = self.points.as_centers(drawn, partition.centers[cluster])
                # On the row, a center catches outliers. Beside the old one, it splits the cluster.
                share = 1.0 if self.rng.random() < 0.3 else 0.05
                added.append(share * row + (1 - share) * partition.centers[cluster])
        if len(aside) and added and self.rng.random() < 0.5:  # a whole cluster may be among these
            added[-1] = self.points.as_centers(self.rng.choice(aside, 1))[0]
        return np.array([*partition.centers, *added])

    def _least_useful(self, centers: Floats, count: int) -> Indices:
        """The `count` centers that cost least to lose, sparing those that cover for them."""
        costs = _removal_costs(self.method.assign(self.points, centers))
        spared = costs.max()
        dropped = np.empty(count, np.int64)
        for turn in range(count):
            center = dropped[turn] = costs.argmin()
            gaps = ((centers - centers[center]) ** 2).sum(axis=1)
            gaps[center] = costs[center] = np.inf
            costs[gaps.argmin()] += spared
        return dropped


def stands_apart(partition: Partition, method: Method) -> bool:
    """Whether joining any two clusters would cost far more than splitting another could save."""
    points = partition.points
    centers = partition.centers
    k = len(partition.centers)
    if method.distance.compares_shapes:
        return False
    slots, own = partition.labels + 1, method.distance.lengths(partition.costs()) ** 2
    errors = np.bincount(slots, points.weighted(own), k + 1)[1:]
    sizes = np.bincount(slots, points.weights, k + 1)[1:]
    squares = np.empty((k, k))
    distance_table(frozen(centers.T), frozen(centers), squares)
    joins = squares * np.outer(sizes, sizes) / np.maximum(np.add.outer(sizes, sizes), 1e-300)
    np.fill_diagonal(joins, np.inf)
    return bool(joins.min() > APART * errors.max())


def _removal_costs(partition: Partition) -> Floats:
    """(k,): about what the error would rise by without each center, were the others to stay."""
    rises = partition.points.weighted(partition.rises())
    return np.bincount(partition.labels + 1, rises, len(partition.centers) + 1)[1:].astype(
        np.float64
    )
