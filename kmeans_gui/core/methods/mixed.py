"""The plain partition, for rows that have categories or gaps, and for Manhattan distance.

A row's distance is over the cells that it has, and a center is the mean of the values that are
there. Both steps still lower the error, which is summed over the cells that are there.
"""

import math

import numpy as np

from kmeans_gui.core import threads
from kmeans_gui.core.arrays import Floats, Indices, Ints
from kmeans_gui.core.kernels import mixed
from kmeans_gui.core.methods.partition import Partition, rises_in_squares
from kmeans_gui.core.points import FeatureLayout, Points
from kmeans_gui.core.weights import for_kernels, weights_at

PART_WORK = 1_000_000  # cells times centers, that repay a thread
MOST_PARTS, MOST_SUMS = 64, 2_000_000


class MixedPartition(Partition):
    def __init__(self, points: Points, centers: Floats, absolute: bool = False) -> None:
        """With the `absolute` distance, it only assigns and measures. It cannot `move`."""
        super().__init__(points, centers)
        n, d = points.data.shape
        k, width = centers.shape
        self._starts, hot = points.layout or FeatureLayout.plain(d)
        self._absolute = absolute
        self._column = np.repeat(np.arange(d), np.diff(self._starts))  # of each feature
        self._hot = hot[self._column]
        self._margins = np.full(n, -np.inf)
        self._drift = np.zeros(k)
        self._table = self._tabulate()

        count = max(min(n * d * k // PART_WORK, MOST_PARTS, MOST_SUMS // centers.size), 1)
        self._spans = threads.spans(n, math.ceil(n / count))
        self._sums = np.zeros((len(self._spans), 0 if absolute else k, width))
        self._present = np.zeros((len(self._spans), k, d + 1))
        self._parts = [
            mixed.Part(
                data=points.data[span],
                weights=for_kernels(weights_at(points.weights, span)),
                starts=self._starts,
                hot=hot,
                origin=points.origin,
                labels=self.labels[span],
                margins=self._margins[span],
                sums=sums,
                present=present,
                costs=np.empty(k + 16)[:k],  # apart in memory from the other threads' scratch
                absolute=absolute,
                plain=self.centers if points.layout is None else self.centers[:0],
                listed=np.empty(mixed.BLOCK, np.int64),
                block=np.zeros((k + d + mixed.TILE, mixed.BLOCK)),
            )
            for span, sums, present in zip(self._spans, self._sums, self._present, strict=True)
        ]

    def assign(self) -> int:
        answers = threads.parallel(lambda p: mixed.assign(p, self._table, self._drift), self._parts)
        changes, additions = zip(*answers, strict=True)
        self._change_error(sum(additions))
        return sum(changes)

    @property
    def present(self) -> Floats:
        """(k, d + 1): in each cluster, the weight that has each column, and last the whole."""
        present: Floats = self._present.sum(axis=0)
        return present

    def relabel(self, labels: Ints) -> None:
        """For a caller that assigns the rows itself, and wants only their `means`."""
        pieces = list(zip(self._parts, self._spans, strict=True))
        threads.parallel(lambda piece: mixed.relabel(piece[0], labels[piece[1]]), pieces)

    def means(self) -> Floats | None:
        """None if a cluster is empty."""
        present = self.present
        if not present[:, -1].all():
            return None
        weights = present[:, self._column]
        shares = self._sums.sum(axis=0) / np.where(weights > 0, weights, 1)
        means = np.where(self._hot, shares * self._hot, shares + self.points.origin[self._column])
        # It may be that no row of a cluster has some column.
        return means if weights.all() else np.where(weights > 0, means, self.points.means)

    def move(self) -> float | None:
        if (means := self.means()) is None:
            return None
        squares = (means - self.centers) ** 2
        self.place(means)
        self._change_error(-float((self.present[:, self._column] * squares).sum()))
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
        moves = np.abs(centers - self.centers)
        shifts = moves.sum(axis=1) if self._absolute else np.sqrt((moves**2).sum(axis=1))
        runner_up, farthest = np.sort(np.append(shifts, 0))[-2:]
        self._drift += shifts + np.where(shifts == farthest, runner_up, farthest)
        self.centers[:] = centers
        self._table = self._tabulate()

    def costs(self, labels: Ints | None = None) -> Floats:
        out = np.empty(len(self.labels))
        own = self.labels if labels is None else labels

        def measure(index: int) -> None:
            span = self._spans[index]
            mixed.measure(self._parts[index], self._table, own[span], out[span])

        threads.parallel(measure, range(len(self._parts)))
        return out

    def all_costs(self) -> Floats:
        """(n, k)"""
        out = np.empty((len(self.labels), len(self.centers)))

        def fill(index: int) -> None:
            mixed.fill_table(self._parts[index], self._table, out[self._spans[index]])

        threads.parallel(fill, range(len(self._parts)))
        return out

    def rises(self) -> Floats:
        margins = self._margins.clip(min=0)
        return margins if self._absolute else rises_in_squares(margins, self.costs())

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
        if not self._hot.any():
            return np.ascontiguousarray(self.centers.T)
        # Two words are as far apart by either distance: the root of two times `hot`.
        power, share = (1, math.sqrt(0.5)) if self._absolute else (2, 1.0)
        parts = np.abs(self.centers) ** power
        wholes = np.add.reduceat(parts, self._starts[:-1], axis=1)[:, self._column]
        to_each_value = np.abs(self._hot - self.centers) ** power + np.maximum(wholes - parts, 0)
        return np.ascontiguousarray(np.where(self._hot, share * to_each_value, self.centers).T)
