"""The partition of every method but ordinary k-means: any distance, size limits and trimming."""

import numpy as np

from kmeans_gui.core.arrays import Floats, Indices, Ints
from kmeans_gui.core.distances.distance import Distance
from kmeans_gui.core.methods.centering import Centering, Medians
from kmeans_gui.core.methods.limits import assign_within
from kmeans_gui.core.methods.partition import TRIMMED, Partition
from kmeans_gui.core.points import Points

# If under this share of so many rows change cluster, only those are measured again.
REMEASURED, MANY_ROWS = 0.05, 20_000


class ComposedPartition(Partition):
    def __init__(
        self,
        points: Points,
        centers: Floats,
        distance: Distance,
        medians: bool,
        limits: tuple[Indices, Indices] | None,
        trim: int,
    ) -> None:
        """The arguments are a `Method`'s."""
        super().__init__(points, centers)
        self._distance, self._medians, self._limits, self._trim = distance, medians, limits, trim
        clusters = len(centers) + 1 if trim else len(centers)  # those set aside make one
        self._prices = np.zeros(clusters + 1)
        self._nearest = self._distance.nearest(points, self.centers)
        self._centering: Centering | None = None
        self._afresh = False
        self._own = np.full(len(points), -1, np.int32)  # as `labels`, but with no row set aside
        self._costs: Floats | None = None  # at `_own`, while that and the centers stay
        self._aside: Indices = np.empty(0, np.int64)

    def assign(self) -> int:
        labels = (
            self._nearest_labels() if self._limits is None else self._limited_labels(*self._limits)
        )
        changed = int(np.count_nonzero(labels != self.labels))
        self.labels[:] = labels
        self._remeasure()
        return changed

    def _nearest_labels(self) -> Ints:
        changed = self._nearest.assign()
        nearest = self._nearest.labels
        are_few = len(nearest) > MANY_ROWS and changed < REMEASURED * len(nearest)
        if self._costs is not None and are_few:
            if len(rows := np.flatnonzero(nearest != self._own)):
                some = self._distance.nearest(self.points.sample(rows), self.centers)
                self._costs[rows] = some.costs(nearest[rows])
        else:
            self._costs = None
        self._own[:] = nearest
        if not self._trim:
            return nearest
        self._aside = _worst(self._all_costs(), self._trim, self._aside)
        labels = nearest.copy()
        labels[self._aside] = TRIMMED
        return labels

    def _limited_labels(self, low: Indices, high: Indices) -> Ints:
        """Rows that are set aside make one more cluster, which costs nothing."""
        k = len(self.centers)
        rows = np.arange(len(self.labels))
        costs = self._distance.all_costs(self.points, self.centers)
        if self.points.weights is not None:
            costs *= self.points.weights[:, None]
        if self._trim:
            costs = np.column_stack([costs, np.zeros(len(costs))])
        labels = assign_within(costs, low, high, self._prices)
        is_begun = self._own[0] >= 0
        if is_begun and costs[rows, labels].sum() >= costs[rows, self.labels].sum() * (1 - 1e-13):
            return self.labels  # or tied rows could change places forever
        self._aside = np.flatnonzero(labels == k)
        self._costs = None
        self._own[:] = labels % k
        labels[self._aside] = TRIMMED
        return labels

    def move(self) -> float | None:
        if self._centering is None:
            make = Medians if self._medians else self._distance.centering
            self._centering = make(self.points, len(self.centers))
        centers = self._centering.centers(self.labels, self._afresh)
        self._afresh = False
        if centers is None:
            return None
        moves = np.sqrt(((centers - self.centers) ** 2).sum(axis=1))
        self.place(centers)
        self._remeasure()
        return float(moves.sum())

    def move_rows(self, hartigan: bool) -> int:
        raise AssertionError("the settings allow these rules only in ordinary k-means")

    def place(self, centers: Floats) -> None:
        self.centers[:] = centers
        self._costs = None
        self._nearest.place(self.centers)

    def costs(self, labels: Ints | None = None) -> Floats:
        """A row that is set aside costs nothing."""
        if labels is not None:
            return self._nearest.costs(labels)
        costs = self._all_costs().copy()
        costs[self._aside] = 0
        return costs

    def _all_costs(self) -> Floats:
        if self._costs is None:
            self._costs = self._nearest.costs(self._own)
        return self._costs

    def _remeasure(self) -> None:
        costs = self._all_costs()
        aside = costs[self._aside]
        costs[self._aside] = 0
        self.error = float(self.points.weighted(costs).sum())
        costs[self._aside] = aside

    def rises(self) -> Floats:
        rises = self._nearest.rises()
        if len(self._aside):  # a row can be set aside, at the cost of the one that then returns
            costs = self._all_costs()
            rises = np.minimum(rises, np.maximum(costs[self._aside].min() - costs, 0))
        return rises

    def recount(self) -> None:
        self._afresh = True

    def restart(self) -> None:
        np.copyto(self._own, self.labels, where=self.labels != TRIMMED)
        self._costs, self._afresh = None, True
        self._remeasure()

    def drop_bounds(self) -> None:
        """It has only margins, which stay."""

    def renumbered(self, order: Indices) -> Ints:
        if self._limits is None:
            rules = self._distance, self._medians, None, self._trim
            again = ComposedPartition(self.points, self.centers[order], *rules)
            again.assign()
            return again.labels
        labels: Ints = np.append(np.argsort(order), TRIMMED).astype(np.int32)[self.labels]
        return labels


def _worst(costs: Floats, count: int, earlier: Indices) -> Indices:
    """The `count` highest, and of equal ones the last. None is below all of the `earlier` ones."""
    rows = np.flatnonzero(costs >= costs[earlier].min()) if len(earlier) else np.arange(len(costs))
    own = costs[rows]
    least = np.partition(own, len(own) - count)[len(own) - count]
    above, tied = rows[own > least], rows[own == least]
    return np.concatenate([above, tied[len(tied) + len(above) - count :]])
