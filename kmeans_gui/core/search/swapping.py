"""Drives the swap search, which finds the finest gains but suits only small data."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from kmeans_gui.core import threads
from kmeans_gui.core.arrays import Floats, frozen
from kmeans_gui.core.kernels.swaps import Walk, try_swaps
from kmeans_gui.core.methods.partition import Partition
from kmeans_gui.core.points import Points

WALKS = 2  # fixed, so that the result does not depend on the cores
LEEWAY = 0.08  # a walk may stand this share of one cluster's error above its record
STRETCH = 4e8  # of work, after which the walks are compared, and a gain is shown


@dataclass(frozen=True)
class Budget:
    work: float  # in multiplications, for each walk
    patience: int  # a walk ends after this many trials, times k squared, without a record


def swap(partition: Partition, budget: Budget, rng: np.random.Generator) -> Iterator[Floats]:
    """Yields the centers at the records of a few independent walks."""
    points = partition.points.plain(fill=partition.centers[partition.labels])
    walkers = [_Walker(points, partition, budget, own) for own in rng.spawn(WALKS)]
    record = np.inf
    while going := [walker for walker in walkers if walker.goes_on]:
        found = threads.parallel(_Walker.go, going)
        for centers, error in min(found, key=lambda records: records[-1][1] if records else np.inf):
            if error < record:
                record = error
                yield centers


class _Walker:
    def __init__(
        self, points: Points, partition: Partition, budget: Budget, rng: np.random.Generator
    ) -> None:
        n = len(points)
        k, d = partition.centers.shape
        self._origin = points.origin
        self._rng = rng
        self._work = budget.work
        self._patience = budget.patience * k * k
        self._error = self._record = np.inf
        self._idle = 0
        data = frozen(points.data - points.origin)
        self._walk = Walk(
            data=data,
            columns=frozen(data.T),
            weights=frozen(points.weighted(np.ones(n))),
            kept_labels=partition.labels.copy(),
            labels=partition.labels.copy(),
            centers=np.empty((k, d)),
            sizes=np.empty(k),
            table=np.empty((k + 1, n)),
            stale=np.ones(k, bool),
            costs=np.empty((4, n)),
            lists=np.zeros((3, n), np.int32),
        )

    @property
    def goes_on(self) -> bool:
        return self._work > 0 and self._idle < self._patience

    def go(self) -> list[tuple[Floats, float]]:
        """One stretch. Gives the centers and the error at each new record."""
        k = len(self._walk.centers)
        until = max(self._work - STRETCH, 0)
        records = []
        while self.goes_on and self._work > until:
            threads.checkpoint()
            dice = self._rng.random((min(self._patience - self._idle, 128), k + 1))
            self._error, trials, work = try_swaps(
                self._walk, dice, self._error, self._record, LEEWAY / k, int(self._work - until)
            )
            self._work -= work
            self._idle += trials
            if self._error < self._record * (1 - 1e-9):
                self._record = self._error
                self._idle = 0
                records.append((self._walk.centers + self._origin, self._error))
        return records
