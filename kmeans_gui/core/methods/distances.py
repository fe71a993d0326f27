"""The distances: how each finds the nearest center, and where it puts a cluster's center."""

from typing import Protocol

import numpy as np

from kmeans_gui.core import threads
from kmeans_gui.core.arrays import Floats, Ints
from kmeans_gui.core.kernels import medians
from kmeans_gui.core.methods.bounded import BoundedPartition
from kmeans_gui.core.methods.mixed import MixedPartition
from kmeans_gui.core.points import FeatureLayout, Points


class Nearest(Protocol):
    """Finds each row's nearest center, again and again. These are as in a `Partition`."""

    labels: Ints

    def assign(self) -> int: ...
    def place(self, centers: Floats) -> None: ...
    def costs(self, labels: Ints | None = None) -> Floats: ...
    def rises(self) -> Floats: ...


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
            points.data, points.weights, points.orders, places, rows, np.empty((k, d))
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


class Distance:
    """Euclidean distance, by which a row's cost is a square. The others say how they differ."""

    def seen(self, points: Points) -> Points:
        """Points among which nearness means about the same by Euclidean distance."""
        return points

    def nearest(self, points: Points, centers: Floats) -> Nearest:
        if points.layout is None:
            return BoundedPartition(points, centers, labels_only=True)
        return MixedPartition(points, centers)

    def all_costs(self, points: Points, centers: Floats) -> Floats:
        """(n, k)"""
        return MixedPartition(points, centers).all_costs()

    def centering(self, points: Points, k: int, has_medians: bool) -> Centering:
        return (Medians if has_medians else Means)(points, k)

    def lengths(self, costs: Floats) -> Floats:
        """The distances that have these costs. It may overwrite them."""
        return np.sqrt(costs, out=costs)

    def squares(self, points: Points, centers: Floats, labels: Ints) -> Floats:
        """(n,): for the sum of squared errors, which is given whatever the distance."""
        return Distance().nearest(points, centers).costs(labels)


class Manhattan(Distance):
    """A row's cost is its distance."""

    def nearest(self, points: Points, centers: Floats) -> Nearest:
        return MixedPartition(points, centers, absolute=True)

    def all_costs(self, points: Points, centers: Floats) -> Floats:
        return MixedPartition(points, centers, absolute=True).all_costs()

    def lengths(self, costs: Floats) -> Floats:
        return costs
