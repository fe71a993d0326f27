"""Rows assigned to centers, kept up to date cheaply as the centers move."""

import time

import numpy as np

from kmeans_gui.core import threads
from kmeans_gui.core.arrays import Floats, Indices, Ints, frozen
from kmeans_gui.core.kernels import assignment, exact
from kmeans_gui.core.kernels.lanes import WIDTH
from kmeans_gui.core.points import Points

# A bound for every center repays its upkeep from this many centers and columns, once
# fewer than this share of the rows change in a pass.
MANY, WIDE, CALM = 32, 64, 0.08
MEMORY = 200e6  # bytes for those bounds, unless the data itself is bigger
# Radii repay measuring, every so many passes, with many centers, few columns and many rows to each.
SURVEY, NARROW, CROWD = 16, 6, 100
QUICK = 150e-6  # seconds; a shorter pass is not worth waking a thread for
_NO_BOUNDS = np.empty((0, 0), np.float32)


class Partition:
    """Owns `labels`, `centers` and `sse`, which `assign` and `move` change in place."""

    def __init__(self, points: Points, centers: Floats, labels_only: bool = False) -> None:
        n, (k, d) = len(points), centers.shape
        self.points = points
        self.centers = np.array(centers, dtype=np.float64, order="C")
        self.labels: Ints = np.full(n, -1, np.int32)
        self.sse = 0.0
        self._peak_sse = 0.0
        self._margins = np.full(n, -np.inf, np.float32)
        self._changed = n
        self._quick = False
        self._passes = 0

        far = float(assignment.FAR)
        coarse = np.zeros((_padded(k), _padded(d)), np.float32)
        coarse[:k, :d] = ((self.centers - points.middle) * points.unit).clip(-far, far)
        coarse[k:, 0] = 2 * far  # padding that never wins
        ledger = np.zeros((5, _padded(k) + 1), np.float32)
        ledger[assignment.RADIUS] = np.inf
        norms = np.einsum("ij,ij->i", coarse, coarse, dtype=np.float64)
        ledger[assignment.NORM, :-1] = np.minimum(norms, 4 * far * far)
        self._targets = assignment.Targets(
            points.origin, points.middle, points.unit, self.centers, coarse, ledger
        )
        self._totals = np.empty((k, d + 1))
        self._spans = _spans(n, d, k)
        self._sums = np.zeros((len(self._spans), 0 if labels_only else k, d + 1))
        self._chunks = [
            assignment.Chunk(
                data=points.data[span],
                weights=points.weights[span],
                labels=self.labels[span],
                margins=self._margins[span],
                bounds=_NO_BOUNDS,
                sums=sums,
                suspects=np.empty(assignment.BATCH + 2 * WIDTH, np.int32),
                block=np.empty((d + 3 + _padded(k), WIDTH), np.float32),
            )
            for span, sums in zip(self._spans, self._sums, strict=True)
        ]
        self._narrow_chunks = self._chunks

    def assign(self) -> int:
        """Gives each row to its nearest center, and returns how many changed."""
        k, d = self.centers.shape
        calm = self._sums.size and CALM / 16 < self._changed / len(self.labels) < CALM
        began = time.perf_counter()
        if calm and k >= MANY and d >= WIDE and self._chunks is self._narrow_chunks:
            self._chunks = self._chunks.copy()
            answers = threads.parallel(self._widen, range(len(self._chunks)))
        else:
            answers = threads.parallel(self._assign, self._chunks, alone=self._quick)
        self._quick = time.perf_counter() - began < (2 * QUICK if self._quick else QUICK)
        self._changed, added = map(sum, zip(*answers, strict=True))
        self._change_sse(added)
        self._passes += 1
        local = k >= MANY and d <= NARROW and len(self.labels) >= CROWD * k
        if local and self._sums.size and self._passes % SURVEY == SURVEY // 4:
            self._survey()
        return self._changed

    def _assign(self, chunk: assignment.Chunk) -> tuple[int, float]:
        if chunk.bounds is _NO_BOUNDS:
            return assignment.assign_narrow(chunk, self._targets)
        return assignment.assign_wide(chunk, self._targets)

    def _widen(self, index: int) -> tuple[int, float]:
        """Assigns a chunk and, if memory allows, leaves it with a bound for every center."""
        chunk, (padded_k, padded_d) = self._chunks[index], self._targets.coarse.shape
        if self._spans[index].stop * padded_k * 4 <= max(MEMORY, 0.9 * self.points.data.nbytes):
            chunk.margins.fill(-np.inf)
            chunk = chunk._replace(bounds=np.empty((len(chunk.data), padded_k), np.float32))
            self._chunks[index] = chunk._replace(block=np.zeros((1, padded_d), np.float32))
        return assignment.assign_narrow(chunk, self._targets)

    def _survey(self) -> None:
        """Measures each cluster's radius, with room to spare, and finds it a neighbor."""
        k, centers = len(self.centers), frozen(self.centers)
        radii, apart = np.zeros(k), np.empty((k, k))
        np.maximum.at(radii, self.labels, self.squares())
        exact.distance_table(frozen(centers.T), centers, apart)
        np.fill_diagonal(apart, np.inf)
        radii = 1.1 * np.sqrt(radii) * self.points.unit
        self._targets.ledger[assignment.RADIUS, :k] = radii.clip(1e-30, 1e30)
        self._targets.ledger[assignment.NEIGHBOR, :k] = apart.argmin(axis=1)

    def sizes(self) -> Floats:
        sizes: Floats = self._sums[:, :, -1].sum(axis=0)
        return sizes

    def move(self) -> float | None:
        """Moves the centers to their means and returns the summed moves; None if one is empty."""
        moves, fall = assignment.move_centers(self._targets, self._sums, self._totals)
        self._change_sse(-fall)
        return None if moves < 0 else moves

    def place(self, centers: Floats) -> None:
        """Puts the centers elsewhere. If that is near, the next pass skips most rows."""
        as_sums = np.column_stack([centers - self.points.origin, np.ones(len(centers))])
        assignment.move_centers(self._targets, np.ascontiguousarray(as_sums[None]), self._totals)

    def recount(self) -> None:
        """Adds up the clusters afresh: running sums drift, and `labels` may have been edited."""

        def tally(chunk: assignment.Chunk) -> None:
            exact.tally(chunk.data, chunk.weights, self.points.origin, chunk.labels, chunk.sums)

        self._sums.fill(0)
        threads.parallel(tally, self._chunks, alone=self.points.data.size < 200_000)

    def restart(self) -> None:
        """Takes in `labels` that were edited from outside, and forgets every bound."""
        self.recount()
        self._margins.fill(-np.inf)
        self._targets.ledger[[assignment.TRAVEL, assignment.DRIFT]] = 0
        self.drop_bounds()
        self._remeasure()

    def drop_bounds(self) -> None:
        """Frees the bounds for every center. The margins stay valid."""
        self._chunks, self._changed = self._narrow_chunks, len(self.labels)

    def squares(self) -> Floats:
        """(n,): each row's squared distance to its center."""
        out = np.empty(len(self.labels))

        def measure(span: slice) -> None:
            exact.measure(self.points.data[span], self.centers, self.labels[span], out[span])

        threads.parallel(measure, self._spans, alone=self.points.data.size < 200_000)
        return out

    def renumbered(self, order: Indices) -> Ints:
        """The labels, were the centers listed in `order`. A tie still goes to the lowest number."""
        labels: Ints = np.argsort(order).astype(np.int32)[self.labels]
        if len(close := np.flatnonzero(self._margins < 0)):
            rows = self.points.sample(close, self.points.weights)
            labels[close] = nearest(rows, self.centers[order]).labels
        return labels

    def _change_sse(self, change: float) -> None:
        self.sse += change
        self._peak_sse = max(self._peak_sse, self.sse)
        if self.sse < 1e-4 * self._peak_sse:  # too many of its digits have cancelled
            self._remeasure()

    def _remeasure(self) -> None:
        self.sse = self._peak_sse = float(self.points.weighted(self.squares()).sum())


def nearest(points: Points, centers: Floats) -> Partition:
    """The rows assigned to `centers` once, for callers that will not move them."""
    partition = Partition(points, centers, labels_only=True)
    partition.assign()
    return partition


def removal_costs(points: Points, centers: Floats) -> Floats:
    """(k,): about what the SSE would rise by without each center, were the others to stay."""
    partition = nearest(points, centers)
    margins = np.maximum(partition._margins, 0).astype(np.float64) / points.unit
    rises = margins * (margins + 2 * np.sqrt(partition.squares()))
    return np.bincount(partition.labels, points.weighted(rises), len(centers)).astype(np.float64)


def _padded(count: int) -> int:
    return -(-count // WIDTH) * WIDTH


def _spans(n: int, d: int, k: int) -> list[slice]:
    """Chunks big enough to repay a thread, and small enough to cancel between."""
    cycles = n * (d + 4) * (k + 32) / 16
    if cycles < 6e5:
        return [slice(0, n)]
    wanted = 2 if cycles < 4e6 else 4 if cycles < 4e7 else max(8, cycles / 5e7)
    pairs = max(min(wanted, 256, 2e6 / (k * d)) // 2, 1)
    return threads.spans(n, -(-n // int(2 * pairs)))
