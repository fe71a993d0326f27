"""One descent: assign and move until a stop rule holds."""

import math
from collections.abc import Iterator

import numpy as np

from kmeans_gui.core import threads
from kmeans_gui.core.methods.partition import TRIMMED, Partition
from kmeans_gui.core.settings import Empty, Settings
from kmeans_gui.core.step import Step, Stop
from kmeans_gui.text.message import Problem

# Up to this many cells every mean is added up afresh, so that ties fall as they do by hand.
SMALL = 20_000
# Rounding can pass a tied row back and forth forever. A descent has stalled when so many
# iterations together lower the error by less than this share.
STALL_ITERATIONS, STALL_GAIN = 50, 1e-13


class Descent:
    """Iterating makes the steps. At their end, every row is with its nearest center."""

    def __init__(
        self, partition: Partition, settings: Settings, rng: np.random.Generator, done: int = 0
    ) -> None:
        """It counts on from the iterations that are `done`."""
        self.partition = partition
        self.stop: Stop | None = None  # until a stop rule holds
        self._settings, self._rng = settings, rng
        self._earlier_error = math.inf
        self._first = done + 1
        self._last = max(settings.max_iter, self._first) if settings.max_iter else None

    def __iter__(self) -> Iterator[Step]:
        iteration = self._first - 1
        while self.stop is None:
            iteration += 1
            yield self._iterate(iteration)
        self.partition.assign()

    def _iterate(self, iteration: int) -> Step:
        partition, settings = self.partition, self._settings
        changed = self._assign(iteration)
        error_assigned = partition.error
        jumped: tuple[int, ...] = ()
        while (shift := partition.move() if changed else 0.0) is None:
            jumped = _refill(partition, settings.empty, self._rng)

        self.stop = None if jumped else _settled(settings, changed, shift)
        if self.stop is None and iteration % STALL_ITERATIONS == 0:
            if partition.error >= self._earlier_error * (1 - STALL_GAIN):
                self.stop = "stalled"
            self._earlier_error = partition.error
        if self.stop is None and iteration == self._last:
            self.stop = "max_iter"
        elif self.stop in ("tolerance", "few_moved", "stalled"):
            partition.recount()  # final centers come from exact sums
            partition.move()
        centers = partition.centers.copy()
        return Step(
            "iteration", centers, iteration, error_assigned, partition.error, changed, shift, jumped
        )

    def _assign(self, iteration: int) -> int:
        partition, update = self.partition, self._settings.update
        if update == "lloyd" or iteration == self._first:
            changed = partition.assign()
        else:
            changed = partition.move_rows(update == "hartigan")
            if changed:
                partition.restart()
            else:  # two centers may be on one spot, which leaves one of them no row
                changed = partition.assign()
        small = partition.points.data.size <= SMALL
        if not changed and not small:  # only exact sums can confirm that it has converged
            partition.recount()
            partition.move()
            changed = partition.assign()
        if small or iteration == self._last:
            partition.recount()
        return changed


def _settled(settings: Settings, changed: int, shift: float) -> Stop | None:
    if not changed:
        return "no_change"
    if shift < settings.tol:
        return "tolerance"
    return "few_moved" if changed <= settings.moved else None


def _refill(partition: Partition, rule: Empty, rng: np.random.Generator) -> tuple[int, ...]:
    """Gives each empty cluster one row, never another cluster's last, and returns them."""
    data, labels = partition.points.data, partition.labels
    sizes = np.bincount(labels[labels != TRIMMED], minlength=len(partition.centers))
    empty = np.flatnonzero(sizes == 0).tolist()
    costs = partition.costs()
    appeal = costs.copy() if rule == "farthest" else (1 + rng.random(len(data))) * (costs > 0)
    appeal[sizes[labels] == 1] = 0
    for cluster in empty:
        threads.checkpoint()
        row = appeal.argmax()
        if not appeal[row]:
            raise Problem("The rows are too close together to make {k} clusters.", k=len(sizes))
        alike = np.flatnonzero(costs == costs[row])
        appeal[alike[np.isclose(data[alike], data[row], 0, 0, equal_nan=True).all(axis=1)]] = 0
        donor = labels[row]
        labels[row] = cluster
        sizes[donor] -= 1
        if sizes[donor] == 1:
            appeal[labels == donor] = 0
    partition.restart()
    return tuple(empty)
