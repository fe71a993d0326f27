"""The tuned Euclidean partition, whose bounds spare most distances as the centers move."""

import math
import time

import numpy as np

from kmeans_gui.core import threads
from kmeans_gui.core.arrays import Floats, Indices, Ints, frozen
from kmeans_gui.core.kernels import assignment, exact, row_moves
from kmeans_gui.core.kernels.lanes import WIDTH
from kmeans_gui.core.methods.partition import Partition, rises_in_squares
from kmeans_gui.core.points import Points
from kmeans_gui.core.weights import for_kernels, weights_at

# A bound for every center repays its upkeep from this many centers and columns, once
# fewer than this share of the rows change in a pass.
MANY, WIDE, CALM = 32, 64, 0.08
NEARLY_DONE = 1 / 16  # of CALM; with fewer changes, too few passes remain to repay the bounds
MEMORY = 200e6  # bytes for those bounds, unless this share of the data's own bytes is more
MEMORY_SHARE = 0.9

# Radii repay measuring, every so many passes, with many centers, few columns and many rows to each.
SURVEY, NARROW, CROWD = 16, 6, 100
RADIUS_ROOM = 1.1  # a row outside its cluster's radius gets no margin, so leave room to spare

QUICK = 150e-6  # seconds; a shorter pass is not worth waking a thread for
FEW_CELLS = 200_000  # nor is a plain sweep over fewer

# Rows are split into chunks by the estimated processor cycles of a full pass.
TWO_CHUNKS, FOUR_CHUNKS, EIGHT_CHUNKS = 6e5, 4e6, 4e7  # from this many cycles
CHUNK_CYCLES = 5e7  # the most between two chances to cancel
MOST_CHUNKS, MOST_SUMS = 256, 2e6  # each chunk has k * d sums, to be added up at every move

_NO_BOUNDS = np.empty((0, 0), np.float32)


class BoundedPartition(Partition):
    def __init__(self, points: Points, centers: Floats, labels_only: bool = False) -> None:
        super().__init__(points, centers)
        n = len(points)
        k, d = centers.shape
        self._margins = np.full(n, -np.inf, np.float32)
        self._labels_only = labels_only
        self._changed = n  # in the last pass
        self._quick = False  # whether the last pass was
        self._passes = 0

        self._targets = _targets(points, self.centers)
        self._totals = np.empty((k, d + 1))
        self._spans = _spans(n, d, k)
        self._sums = np.zeros((len(self._spans), 0 if labels_only else k, d + 1))
        block_lines = d + assignment.RESULT_LINES + _padded(k)
        self._narrow_chunks = [
            assignment.Chunk(
                data=points.data[span],
                weights=for_kernels(weights_at(points.weights, span)),
                labels=self.labels[span],
                margins=self._margins[span],
                bounds=_NO_BOUNDS,
                sums=sums,
                suspects=np.empty(assignment.BATCH + assignment.LOOKAHEAD, np.int32),
                block=np.empty((block_lines, WIDTH), np.float32),
            )
            for span, sums in zip(self._spans, self._sums, strict=True)
        ]
        self._chunks = self._narrow_chunks.copy()  # those in use, which `_widen` replaces
        self._widened = False

    def assign(self) -> int:
        k, d = self.centers.shape
        many_moving = k >= MANY and not self._labels_only
        began = time.perf_counter()
        if many_moving and d >= WIDE and not self._widened and self._is_calm():
            self._widened = True
            answers = threads.parallel(self._widen, range(len(self._chunks)))
        else:
            answers = threads.parallel(self._assign, self._chunks, alone=self._quick)
        limit = 2 * QUICK if self._quick else QUICK  # a pass takes longer on one thread
        self._quick = time.perf_counter() - began < limit

        changes, additions = zip(*answers, strict=True)
        self._changed = sum(changes)
        self._change_error(sum(additions))
        self._passes += 1
        if many_moving and d <= NARROW and self._is_survey_due():
            self._survey()
        return self._changed

    def _is_calm(self) -> bool:
        share_changed = self._changed / len(self.labels)
        return CALM * NEARLY_DONE < share_changed < CALM

    def _is_survey_due(self) -> bool:
        crowded = len(self.labels) >= CROWD * len(self.centers)
        first_survey = SURVEY // 4  # after the centers' first long moves
        return crowded and self._passes % SURVEY == first_survey

    def _assign(self, chunk: assignment.Chunk) -> tuple[int, float]:
        if chunk.bounds is _NO_BOUNDS:
            return assignment.assign_narrow(chunk, self._targets)
        return assignment.assign_wide(chunk, self._targets)

    def _widen(self, index: int) -> tuple[int, float]:
        """Assigns a chunk and, if memory allows, leaves it with a bound for every center."""
        chunk = self._chunks[index]
        padded_k, padded_d = self._targets.coarse.shape
        bytes_so_far = self._spans[index].stop * padded_k * _NO_BOUNDS.itemsize
        if bytes_so_far <= max(MEMORY, MEMORY_SHARE * self.points.data.nbytes):
            chunk.margins.fill(-np.inf)  # so that this pass visits every row, and fills its bounds
            chunk = chunk._replace(bounds=np.empty((len(chunk.data), padded_k), np.float32))
            # Later passes go to `assign_wide`, whose scratch is a single row.
            self._chunks[index] = chunk._replace(block=np.zeros((1, padded_d), np.float32))
        return assignment.assign_narrow(chunk, self._targets)

    def _survey(self) -> None:
        """Measures each cluster's radius, with room to spare, and finds it a neighbor."""
        k = len(self.centers)
        ledger = self._targets.ledger
        farthest = np.zeros(k)
        np.maximum.at(farthest, self.labels, self.costs())
        radii = RADIUS_ROOM * np.sqrt(farthest) * self.points.unit
        ledger[assignment.RADIUS, :k] = radii.clip(1e-30, 1e30)  # within float32's range

        centers = frozen(self.centers)
        apart = np.empty((k, k))
        exact.distance_table(frozen(centers.T), centers, apart)
        np.fill_diagonal(apart, np.inf)
        ledger[assignment.NEIGHBOR, :k] = apart.argmin(axis=1)

    def move(self) -> float | None:
        moves, fall = assignment.move_centers(self._targets, self._sums, self._totals)
        self._change_error(-fall)
        return None if moves < 0 else moves

    def move_rows(self, hartigan: bool) -> int:
        points = self.points
        centers = self.centers.copy()
        sizes = self._sums[:, :, -1].sum(axis=0)
        changed = 0
        for span in threads.spans(len(points), 20_000_000 // (centers.size + 50)):
            threads.checkpoint()
            rows = np.arange(span.start, span.stop, dtype=np.int32)
            changed += row_moves.move_rows(
                points.data,
                for_kernels(points.weights),
                rows,
                self.labels,
                centers,
                sizes,
                hartigan,
            )
        return changed

    def place(self, centers: Floats) -> None:
        # Each is given as a cluster of one row, whose mean is that row.
        as_sums = np.column_stack([centers - self.points.origin, np.ones(len(centers))])
        assignment.move_centers(self._targets, np.ascontiguousarray(as_sums[None]), self._totals)

    def recount(self) -> None:
        def tally(chunk: assignment.Chunk) -> None:
            exact.tally(chunk.data, chunk.weights, self.points.origin, chunk.labels, chunk.sums)

        self._sums.fill(0)
        threads.parallel(tally, self._chunks, alone=self.points.data.size < FEW_CELLS)

    def restart(self) -> None:
        self.recount()
        self._margins.fill(-np.inf)
        self._targets.ledger[[assignment.TRAVEL, assignment.DRIFT]] = 0
        self.drop_bounds()
        self._remeasure()

    def drop_bounds(self) -> None:
        """Frees the bounds for every center. The margins stay valid."""
        self._chunks = self._narrow_chunks.copy()
        self._widened = False
        self._changed = len(self.labels)  # not calm, so the next pass does not bring them back

    def costs(self, labels: Ints | None = None) -> Floats:
        out = np.empty(len(self.labels))
        own = self.labels if labels is None else labels

        def measure(span: slice) -> None:
            exact.measure(self.points.data[span], self.centers, own[span], out[span])

        threads.parallel(measure, self._spans, alone=self.points.data.size < FEW_CELLS)
        return out

    def rises(self) -> Floats:
        margins: Floats = np.maximum(self._margins, 0).astype(np.float64) / self.points.unit
        return rises_in_squares(margins, self.costs())

    def renumbered(self, order: Indices) -> Ints:
        labels: Ints = np.argsort(order).astype(np.int32)[self.labels]
        near_ties = np.flatnonzero(self._margins < 0)
        if len(near_ties):
            rows = self.points.sample(near_ties)
            labels[near_ties] = nearest(rows, self.centers[order]).labels
        return labels


def nearest(points: Points, centers: Floats) -> BoundedPartition:
    """The rows assigned to `centers` once, for callers that will not move them."""
    partition = BoundedPartition(points, centers, labels_only=True)
    partition.assign()
    return partition


def _targets(points: Points, centers: Floats) -> assignment.Targets:
    """`centers` is shared, not copied. Nothing has moved yet, and no radius is known."""
    k, d = centers.shape
    far = float(assignment.FAR)
    coarse = np.zeros((_padded(k), _padded(d)), np.float32)
    coarse[:k, :d] = ((centers - points.middle) * points.unit).clip(-far, far)
    coarse[k:, 0] = 2 * far  # padding that never wins
    ledger = np.zeros((assignment.LEDGER_LINES, _padded(k) + 1), np.float32)
    ledger[assignment.RADIUS] = np.inf
    norms = np.einsum("ij,ij->i", coarse, coarse, dtype=np.float64)
    ledger[assignment.NORM, :-1] = np.minimum(norms, 4 * far * far)  # at most the padding's
    return assignment.Targets(points.origin, points.middle, points.unit, centers, coarse, ledger)


def _padded(count: int) -> int:
    """Rounded up to whole lanes."""
    return math.ceil(count / WIDTH) * WIDTH


def _spans(n: int, d: int, k: int) -> list[slice]:
    """Chunks big enough to repay a thread, and small enough to cancel between."""
    cycles = n * (d + 4) * (k + 32) / WIDTH  # the 4 and the 32 stand for a row's fixed costs
    if cycles < TWO_CHUNKS:
        return [slice(0, n)]
    if cycles < FOUR_CHUNKS:
        wanted = 2.0
    elif cycles < EIGHT_CHUNKS:
        wanted = 4.0
    else:
        wanted = max(8.0, cycles / CHUNK_CYCLES)
    allowed = min(wanted, MOST_CHUNKS, MOST_SUMS / (k * d))
    count = 2 * max(int(allowed // 2), 1)  # an even number keeps two cores busy to the end
    return threads.spans(n, math.ceil(n / count))
