"""The Euclidean partition of rows that have categories or gaps.

A row's distance is over the cells that it has, and a center is the mean of the values that are
there. Both steps still lower the error, which is summed over the cells that are there.
"""

import numpy as np

from kmeans_gui.core import threads
from kmeans_gui.core.arrays import Floats, Indices, Ints
from kmeans_gui.core.kernels import mixed
from kmeans_gui.core.methods.method import Partition
from kmeans_gui.core.points import Points

PART_WORK = 2_000_000  # cells times centers, that repay a thread
MOST_PARTS, MOST_SUMS = 64, 2_000_000


class MixedPartition(Partition):
    def __init__(self, points: Points, centers: Floats) -> None:
        super().__init__(points, centers)
        assert points.layout is not None
        self._starts, hot = points.layout
        (n, d), (k, width) = points.data.shape, centers.shape
        self._column = np.repeat(np.arange(d), np.diff(self._starts))  # of each feature
        self._hot = hot[self._column]
        self._margins = np.full(n, -np.inf)
        self._drift = np.zeros(k)
        self._table = self._tabulate()

        count = max(min(n * d * k // PART_WORK, MOST_PARTS, MOST_SUMS // centers.size), 1)
        self._spans = threads.spans(n, -(-n // count))
        self._sums = np.zeros((len(self._spans), k, width))
        self._present = np.zeros((len(self._spans), k, d + 1))
        self._parts = [
            mixed.Part(
                data=points.data[span],
                weights=points.weights[span],
                starts=self._starts,
                hot=hot,
                origin=points.origin,
                labels=self.labels[span],
                margins=self._margins[span],
                sums=sums,
                present=present,
                squares=np.empty(k + 16)[:k],  # apart in memory from the other threads' scratch
            )
            for span, sums, present in zip(self._spans, self._sums, self._present, strict=True)
        ]

    def assign(self) -> int:
        answers = threads.parallel(lambda p: mixed.assign(p, self._table, self._drift), self._parts)
        changes, additions = zip(*answers, strict=True)
        self._change_sse(sum(additions))
        return sum(changes)

    def move(self) -> float | None:
        present = self._present.sum(axis=0)
        if not present[:, -1].all():
            return None
        weights = present[:, self._column]
        shares = self._sums.sum(axis=0) / np.where(weights > 0, weights, 1)
        means = np.where(self._hot, shares * self._hot, shares + self.points.origin[self._column])
        if not weights.all():  # no row of a cluster has this column
            means = np.where(weights > 0, means, self.points.means)
        squares = (means - self.centers) ** 2
        self.place(means)
        self._change_sse(-float((weights * squares).sum()))
        return float(np.sqrt(squares.sum(axis=1)).sum())

    def move_rows(self, hartigan: bool) -> int:
        sums, present = self._sums.sum(axis=0), self._present.sum(axis=0)
        changed = 0
        for part in self._parts:
            threads.checkpoint()
            whole = part._replace(sums=sums, present=present)
            changed += mixed.move_rows(whole, self.points.means, hartigan)
        return changed

    def place(self, centers: Floats) -> None:
        shifts = np.sqrt(((centers - self.centers) ** 2).sum(axis=1))
        runner_up, farthest = np.sort(np.append(shifts, 0))[-2:]
        self._drift += shifts + np.where(shifts == farthest, runner_up, farthest)
        self.centers[:] = centers
        self._table = self._tabulate()

    def squares(self) -> Floats:
        out = np.empty(len(self.labels))

        def measure(index: int) -> None:
            mixed.measure(self._parts[index], self._table, out[self._spans[index]])

        threads.parallel(measure, range(len(self._parts)))
        return out

    def margins(self) -> Floats:
        return self._margins.clip(min=0)

    def recount(self) -> None:
        self._sums.fill(0)
        self._present.fill(0)
        threads.parallel(mixed.tally, self._parts)

    def restart(self) -> None:
        self.recount()
        self._margins.fill(-np.inf)
        self._remeasure()

    def drop_bounds(self) -> None:
        """It has only its margins, which stay."""

    def renumbered(self, order: Indices) -> Ints:
        again = MixedPartition(self.points, self.centers[order])
        again.assign()
        return again.labels

    def _tabulate(self) -> Floats:
        """(width, k), as the kernels take the centers."""
        squares = self.centers**2
        lengths = np.add.reduceat(squares, self._starts[:-1], axis=1)[:, self._column]
        to_each_value = (self._hot - self.centers) ** 2 + np.maximum(lengths - squares, 0)
        return np.ascontiguousarray(np.where(self._hot, to_each_value, self.centers).T)
