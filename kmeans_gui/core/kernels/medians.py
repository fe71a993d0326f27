"""Weighted medians that follow their clusters, each as a cursor in its column's sorted rows."""

from typing import NamedTuple

from kmeans_gui.core.arrays import Floats, Ints
from kmeans_gui.core.kernels.casts import int64, uint64
from kmeans_gui.core.kernels.jit import inline, kernel
from kmeans_gui.core.kernels.weights import weight_of


class Cursors(NamedTuple):
    """One for each cluster and column. Rows are in order of value, and then of number."""

    data: Floats  # (n, d)
    weights: Floats  # (n,), or empty for all ones
    orders: Ints  # (d, n), with the gaps last
    places: Ints  # (k, d), in those orders
    rows: Ints  # (k, d): the row at each place
    values: Floats  # (k, d): and its value


@inline
def _put(cursors: Cursors, c: int, j: int, place: int) -> None:
    row = cursors.orders[j, place]
    cursors.places[c, j], cursors.rows[c, j] = place, row
    cursors.values[c, j] = cursors.data[row, j]


@kernel
def put_near(cursors: Cursors, guesses: Floats) -> None:
    """Each at the last row that is not above its guess (k, d), or else at the first."""
    for c in range(guesses.shape[0]):
        for j in range(guesses.shape[1]):
            low = 0
            high = cursors.orders.shape[1]
            while high - low > 1:
                middle = (low + high) // 2
                if cursors.data[cursors.orders[j, middle], j] <= guesses[c, j]:
                    low = middle
                else:
                    high = middle
            _put(cursors, c, j, int64(low))


@inline
def _count(cursors: Cursors, row: int, label: int, weight: float, before: Floats) -> None:
    c = uint64(label)
    for j in range(cursors.data.shape[1]):
        value = cursors.data[uint64(row), j]
        own = cursors.values[c, j]
        before[c, j] += weight * ((value < own) | ((value == own) & (row < cursors.rows[c, j])))


@kernel
def count_moves(cursors: Cursors, start: int, old: Ints, new: Ints, before: Floats) -> None:
    """Keeps `before` (k, d), the weight before each cursor, true as rows change their labels.

    The labels are those of the rows from `start` on. `old` becomes `new`.
    """
    for index in range(new.shape[0]):
        if old[index] != new[index]:
            row = start + index
            if old[index] >= 0:
                _count(cursors, row, int64(old[index]), -weight_of(cursors.weights, row), before)
            if new[index] >= 0:
                _count(cursors, row, int64(new[index]), weight_of(cursors.weights, row), before)
            old[index] = new[index]


@kernel
def walk(cursors: Cursors, labels: Ints, halves: Floats, before: Floats, out: Floats) -> None:
    """Takes each cursor to the lower median, and gives its mean with the upper one in `out`.

    `halves` (k, d) is half of each cluster's weight in each column. Where it is 0, nothing is done.
    """
    for c in range(out.shape[0]):
        for j in range(out.shape[1]):
            order = cursors.orders[j]
            half = halves[c, j]
            if not half:
                continue
            place = int64(cursors.places[c, j])
            passed = before[c, j]
            while passed >= half:
                place -= 1
                passed -= weight_of(cursors.weights, order[place]) * (labels[order[place]] == c)
            while True:
                own = weight_of(cursors.weights, order[place]) * (labels[order[place]] == c)
                if passed + own >= half:
                    break
                passed += own
                place += 1
            _put(cursors, c, j, place)
            before[c, j] = passed
            if passed + own == half:
                place += 1
                while labels[order[place]] != c:
                    place += 1
            out[c, j] = (cursors.values[c, j] + cursors.data[order[place], j]) / 2
