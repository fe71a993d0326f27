"""Cosine and correlation, which see only a row's direction. A row's cost is 1 - the cosine.

A center has the direction of the mean of its rows' directions. It is given their mean length, and
for correlation their mean level, so that it lies among them.
"""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from kmeans_gui.core import threads
from kmeans_gui.core.arrays import Flags, Floats, Ints
from kmeans_gui.core.distances.distance import CostTable, Distance, Nearest, SymbolicRow
from kmeans_gui.core.expressions import Constant, Expression, IsGap, Unless, call, case, sum_of
from kmeans_gui.core.methods.bounded import BoundedPartition
from kmeans_gui.core.methods.centering import Centering, Means
from kmeans_gui.core.points import Points
from kmeans_gui.text.message import Message, Problem

FLAT = 1e-13  # of a row's level: a smaller spread around it is only rounding
FAINT = 1e-14  # of a center's squared direction: less in the cells that a row has counts as none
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


class Angle(Distance):
    error_title = Message("Total distance")
    center_goal = Message("the mean direction of its rows")
    center_note = Message("Only a center's direction counts. Profiles has the means.")
    power = 1
    is_euclidean = False
    takes_medians = False
    compares_shapes = True

    def __init__(self, leveled: bool) -> None:
        self.leveled = leveled  # each row's own mean is taken off first

    def unmeasurable(self, points: Points) -> Flags:
        has_category = points.layout is not None and points.layout.hot.any()
        if has_category or points.width < (PATTERN if self.leveled else 2):
            raise Problem(
                "Cosine needs two or more columns of numbers, and correlation three. Neither "
                "can use a category."
            )
        if (flat := self.lack_direction(points.data)).all():
            raise Problem("No row has a direction, since its values are all the same.")
        return flat

    def lack_direction(self, rows: Floats) -> Flags:
        lack: Flags = _split(rows, self.leveled).lengths == 0
        return lack

    def seen(self, points: Points) -> Points:
        return self._parts(points)[0]

    def seen_centers(self, centers: Floats) -> Floats:
        split = _split(centers, self.leveled)
        if not split.lengths.all():
            raise Problem(
                "Center {n} has no direction, since all its values are the same. Put it elsewhere.",
                n=int(split.lengths.argmin()) + 1,
            )
        return split.directions

    def from_seen(self, points: Points, centers: Floats, rng: np.random.Generator) -> Floats:
        """Centers in these directions, about as far out as the rows."""
        directions = centers.copy()
        for center in np.flatnonzero(self.lack_direction(centers)):  # its rows cancelled out
            directions[center] = self.seen(points).as_centers(rng.integers(len(points), size=1))[0]
        split = self._parts(points)[1]
        units = _split(directions, self.leveled).directions
        placed: Floats = units * np.median(split.lengths) + np.median(split.levels)
        return placed

    def nearest(self, points: Points, centers: Floats) -> Nearest:
        return (_Whole if points.layout is None else CostTable)(self, points, centers)

    def all_costs(self, points: Points, centers: Floats) -> Floats:
        rows = self.seen(points).data
        units = self.seen_centers(centers)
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
                    np.where(squares > FAINT, squares, np.inf) * counts / rows.shape[1]
                )
            out[span] = (1 - cosines).clip(0, 2)
        return out

    def centering(self, points: Points, k: int) -> Centering:
        return _Centering(self, points, k)

    def squares(self, points: Points, centers: Floats, labels: Ints) -> Floats:
        """Between the directions."""
        return 2 * self.nearest(points, centers).costs(labels)

    def cost_expressions(self, row: SymbolicRow, centers: Floats) -> list[Expression]:
        """Over the cells that a row has. They are gaps for a row with no direction."""
        values = row.features

        def total(terms: Iterable[Expression]) -> Expression:
            return sum_of([term.otherwise(0) for term in terms])

        def where_present(numbers: Floats) -> Expression:
            pairs = zip(values, numbers.tolist(), strict=True)
            return sum_of([case([(IsGap(value), 0)], number) for value, number in pairs])

        count = Unless(where_present(np.ones(len(values))), 0).named("count")
        rounding: Expression = Constant(0)
        if self.leveled:
            level = (total(values) / count).named("level")
            values = [(value - level).named("leveled") for value in values]
            rounding = call("abs", level) * FLAT
        length = call("sqrt", total(call("power", value, 2) for value in values)).named("length")
        length = case([(length.joined(">", rounding), length)]).named("length")

        def cost(unit: Floats) -> Expression:
            product = total(value * own for value, own in zip(values, unit.tolist(), strict=True))
            squares = where_present(unit**2)
            if self.leveled:
                squares -= call("power", where_present(unit), 2) / count
            return Constant(1) - product / (length * call("sqrt", call("greatest", squares, FAINT)))

        return list(map(cost, self.seen_centers(centers)))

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


class Cosine(Angle):
    name = "cosine"
    title = Message("Cosine")
    fewest_values = 1

    def __init__(self) -> None:
        super().__init__(leveled=False)


class Correlation(Angle):
    name = "correlation"
    title = Message("Correlation")
    fewest_values = PATTERN

    def __init__(self) -> None:
        super().__init__(leveled=True)


class _Whole:
    """Between directions, the cost is half of the squared distance. So the tuned kernel serves."""

    def __init__(self, angle: Angle, points: Points, centers: Floats) -> None:
        self._angle = angle
        self._tuned = BoundedPartition(
            angle.seen(points), angle.seen_centers(centers), labels_only=True
        )
        self.labels = self._tuned.labels

    def assign(self) -> int:
        return self._tuned.assign()

    def place(self, centers: Floats) -> None:
        self._tuned.place(self._angle.seen_centers(centers))

    def costs(self, labels: Ints | None = None) -> Floats:
        return self._tuned.costs(labels) / 2

    def rises(self) -> Floats:
        return self._tuned.rises() / 2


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
        centers: Floats = self._angle.seen_centers(means) * sizes[:, :1] + sizes[:, 1:]
        return centers
