"""Where a cluster's center goes: to the mean of its rows, or to their median."""

from typing import Protocol

import numpy as np

from kmeans_gui.core import threads
from kmeans_gui.core.arrays import Floats, Ints
from kmeans_gui.core.kernels import medians
from kmeans_gui.core.methods.mixed import MixedPartition
from kmeans_gui.core.points import FeatureLayout, Points
from kmeans_gui.core.weights import for_kernels


class Centering(Protocol):
    def centers(self, labels: Ints, afresh: bool) -> Floats | None:
        """None if a cluster is empty. Running sums drift, unless they are added up `afresh`."""


class Means:
    def __init__(self, points: Points, k: int) -> None:
        self._sums = MixedPartition(points, np.zeros((k, points.width)))

    def centers(self, labels: Ints, afresh: bool) -> Floats | None:
        self._sums.relabel(labels)
        if afresh:
            self._sums.recount()
        return self._sums.means()


class Medians(Means):
    """A category has its most common word."""

    def __init__(self, points: Points, k: int) -> None:
        super().__init__(points, k)
        d = points.data.shape[1]
        self._starts, self._hot = points.layout or FeatureLayout.plain(d)
        places, rows = np.empty((2, k, d), np.int32)
        self._cursors = medians.Cursors(
            points.data, for_kernels(points.weights), points.orders, places, rows, np.empty((k, d))
        )
        self._labels: Ints | None = None
        self._before = np.zeros((k, d))

    def centers(self, labels: Ints, afresh: bool) -> Floats | None:
        """Sums of weights are exact, so there is nothing to add up afresh."""
        if (centers := super().centers(labels, afresh=False)) is None:
            return None
        features = self._starts[:-1]
        numeric = self._hot == 0
        found = np.ascontiguousarray(
            centers[:, features]
        )  # the means, where no median replaces them
        if self._labels is None:
            self._labels = np.full(len(labels), -1, np.int32)
            medians.put_near(self._cursors, found)
        self._count_moves(self._labels, labels)
        halves = self._sums.present[:, :-1] / 2 * numeric
        medians.walk(self._cursors, labels, halves, self._before, found)
        centers[:, features] = found
        for column in np.flatnonzero(~numeric):
            shares = centers[:, self._starts[column] : self._starts[column + 1]]
            shares[:] = self._hot[column] * np.eye(shares.shape[1])[shares.argmax(axis=1)]
        return centers

    def _count_moves(self, old: Ints, new: Ints) -> None:
        def count(span: slice) -> Floats:
            change = np.zeros_like(self._before)
            medians.count_moves(self._cursors, span.start, old[span], new[span], change)
            return change

        self._before += sum(
            threads.parallel(count, threads.spans(len(new), max(len(new) // 4, 50_000)))
        )
