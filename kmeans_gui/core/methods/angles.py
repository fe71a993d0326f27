"""Cosine and correlation, which see only a row's direction. A row's cost is 1 - the cosine.

A center has the direction of the mean of its rows' directions. It is given their mean length, and
for correlation their mean level, so that it lies among them.
"""

from dataclasses import dataclass

import numpy as np

from kmeans_gui.core import threads
from kmeans_gui.core.arrays import Flags, Floats, Ints
from kmeans_gui.core.methods.bounded import BoundedPartition
from kmeans_gui.core.methods.distances import Centering, Distance, Means, Nearest
from kmeans_gui.core.points import Points
from kmeans_gui.text.message import Problem

FLAT = 1e-13  # of a row's level: a smaller spread around it is only rounding
PATTERN = 3  # values that a row needs, since two correlate perfectly with every center


@dataclass(frozen=True, eq=False)
class _Split:
    """Each row is `level + length * direction`."""

    directions: Floats  # (n, d), of length 1, or all zeros for a row that has none
    lengths: Floats  # (n,). With gaps, they are as if the row's other cells were like these.
    levels: Floats


def _split(rows: Floats, leveled: bool) -> _Split:
    gaps = np.isnan(rows)
    counts = np.maximum(rows.shape[1] - gaps.sum(axis=1), 1)
    filled = np.where(gaps, 0, rows)
    levels = filled.sum(axis=1) / counts if leveled else np.zeros(len(rows))
    if leveled:
        filled = np.where(gaps, 0, rows - levels[:, None])
    lengths = np.sqrt(np.einsum("ij,ij->i", filled, filled) * rows.shape[1] / counts)
    lengths[lengths <= FLAT * np.abs(levels)] = 0
    if leveled:
        lengths[counts < min(PATTERN, rows.shape[1])] = 0
    filled /= np.where(lengths > 0, lengths, np.inf)[:, None]
    filled[gaps] = np.nan
    return _Split(filled, lengths, levels)


@dataclass(frozen=True)
class Angle(Distance):
    leveled: bool  # each row's own mean is taken off first, which makes it correlation

    def lack_direction(self, rows: Floats) -> Flags:
        lack: Flags = _split(rows, self.leveled).lengths == 0
        return lack

    def seen(self, points: Points) -> Points:
        return self._parts(points)[0]

    def directions(self, centers: Floats) -> Floats:
        split = _split(centers, self.leveled)
        if not split.lengths.all():
            raise Problem(
                "Center {n} has no direction, since all its values are the same. Put it elsewhere.",
                n=int(split.lengths.argmin()) + 1,
            )
        return split.directions

    def among(self, points: Points, directions: Floats) -> Floats:
        """Centers in these directions, about as far out as the rows."""
        split = self._parts(points)[1]
        units = _split(directions, self.leveled).directions
        centers: Floats = units * np.median(split.lengths) + np.median(split.levels)
        return centers

    def nearest(self, points: Points, centers: Floats) -> Nearest:
        return (_Whole if points.layout is None else _Gappy)(self, points, centers)

    def all_costs(self, points: Points, centers: Floats) -> Floats:
        """A row with gaps is compared on the columns that it has."""
        rows = self.seen(points).data
        units = self.directions(centers)
        out = np.empty((len(rows), len(units)))
        for span in threads.spans(len(rows), 2_000_000 // (len(units) + rows.shape[1])):
            threads.checkpoint()
            has = ~np.isnan(rows[span])
            cosines = np.where(has, rows[span], 0) @ units.T
            if points.layout is not None:
                counts = has.sum(axis=1, keepdims=True)
                squares = has @ (units**2).T
                if self.leveled:
                    squares -= (has @ units.T) ** 2 / counts
                cosines /= np.sqrt(
                    np.where(squares > 1e-14, squares, np.inf) * counts / rows.shape[1]
                )
            out[span] = (1 - cosines).clip(0, 2)
        return out

    def centering(self, points: Points, k: int, has_medians: bool) -> Centering:
        return _Centering(self, points, k)

    def lengths(self, costs: Floats) -> Floats:
        return costs

    def squares(self, points: Points, centers: Floats, labels: Ints) -> Floats:
        """Between the directions."""
        return 2 * self.nearest(points, centers).costs(labels)

    def _parts(self, points: Points) -> tuple[Points, _Split]:
        if self not in points.derived:
            if points.layout is not None and points.layout.hot.any():
                raise Problem("Cosine and correlation need columns of numbers, and no category.")
            split = _split(points.data, self.leveled)
            if flat := int(np.count_nonzero(split.lengths == 0)):
                raise Problem(
                    "{n:,} {n:row has/rows have} no direction, since all the values are zero or, "
                    "for correlation, the same.",
                    n=flat,
                )
            points.derived[self] = Points.of(split.directions, points.weights, points.layout), split
        parts: tuple[Points, _Split] = points.derived[self]
        return parts


class _Whole:
    """Between directions, the cost is half of the squared distance. So the tuned kernel serves."""

    def __init__(self, angle: Angle, points: Points, centers: Floats) -> None:
        self._angle = angle
        self._tuned = BoundedPartition(
            angle.seen(points), angle.directions(centers), labels_only=True
        )
        self.labels = self._tuned.labels

    def assign(self) -> int:
        return self._tuned.assign()

    def place(self, centers: Floats) -> None:
        self._tuned.place(self._angle.directions(centers))

    def costs(self, labels: Ints | None = None) -> Floats:
        return self._tuned.costs(labels) / 2

    def rises(self) -> Floats:
        return self._tuned.rises() / 2


class _Gappy:
    def __init__(self, angle: Angle, points: Points, centers: Floats) -> None:
        self._angle, self._points = angle, points
        self.labels = np.full(len(points), -1, np.int32)
        self.place(centers)

    def assign(self) -> int:
        nearest = self._costs.argmin(axis=1)
        changed = int(np.count_nonzero(nearest != self.labels))
        self.labels[:] = nearest
        return changed

    def place(self, centers: Floats) -> None:
        self._costs = self._angle.all_costs(self._points, centers)

    def costs(self, labels: Ints | None = None) -> Floats:
        return self._costs[np.arange(len(self.labels)), self.labels if labels is None else labels]

    def rises(self) -> Floats:
        two = np.sort(self._costs, axis=1)[:, :2]
        return two[:, -1] - two[:, 0]


class _Centering:
    def __init__(self, angle: Angle, points: Points, k: int) -> None:
        self._angle = angle
        self._seen, split = angle._parts(points)
        self._directions = Means(self._seen, k)
        self._sizes = Means(
            Points.of(np.column_stack([split.lengths, split.levels]), points.weights), k
        )

    def centers(self, labels: Ints, afresh: bool) -> Floats | None:
        means, sizes = (each.centers(labels, afresh) for each in (self._directions, self._sizes))
        if means is None or sizes is None:
            return None
        for cluster in np.flatnonzero(self._angle.lack_direction(means)):  # its rows cancel out
            means[cluster] = self._seen.as_centers(np.flatnonzero(labels == cluster)[:1])[0]
        centers: Floats = self._angle.directions(means) * sizes[:, :1] + sizes[:, 1:]
        return centers
