"""Plain passes over rows that have categories or gaps. A row is measured on the cells it has."""

from typing import NamedTuple

import numpy as np

from kmeans_gui.core.arrays import Floats, Indices, Ints
from kmeans_gui.core.kernels.casts import int64, uint64
from kmeans_gui.core.kernels.jit import inline, kernel
from kmeans_gui.core.kernels.row_moves import GAIN

SAFE = 1 - 1e-9  # of a margin, so that rounding never makes a row skip a change


class Part(NamedTuple):
    """Some rows, with all that one thread needs. Centers have w features."""

    data: Floats  # (n, d)
    weights: Floats  # (n,), or empty for all ones
    starts: Indices  # (d + 1,), as in `Layout`
    hot: Floats  # (d,)
    origin: Floats  # (d,)
    labels: Ints  # (n,), -1 before the first pass
    margins: Floats  # (n,): how much nearer a row's center was than any other, plus its drift then
    sums: Floats  # (k, w): of the numbers, taken from `origin`, and of each value's weight
    present: Floats  # (k, d + 1): the weight that has each column, and last the whole weight
    squares: Floats  # (k,) scratch


@inline
def _add(part: Part, row: int, label: int, weight: float) -> None:
    d = part.data.shape[1]
    for j in range(d):
        value = part.data[row, j]
        if value == value:
            part.present[label, j] += weight
            if part.hot[j]:
                part.sums[label, part.starts[j] + int64(value)] += weight
            else:
                part.sums[label, part.starts[j]] += weight * (value - part.origin[j])
    part.present[label, d] += weight


@inline
def _weight(part: Part, row: int) -> float:
    weight: float = part.weights[row] if part.weights.shape[0] else 1.0
    return weight


@kernel
def assign(part: Part, table: Floats, drift: Floats) -> tuple[int, float]:
    """Gives rows to their nearest center. Returns rows changed and SSE added.

    `table` (w, k) holds the centers' numbers and, for each value of a category, its squared
    distance to each center. `drift` (k,) is how much of a margin all moves so far can have used.
    """
    data, squares, k = part.data, part.squares, uint64(table.shape[1])
    changed, added = 0, 0.0
    for row in range(data.shape[0]):
        old = int64(part.labels[row])
        if old >= 0 and part.margins[row] * SAFE > drift[old]:
            continue
        for c in range(k):
            squares[c] = 0.0
        for j in range(data.shape[1]):
            value, line = data[row, j], uint64(part.starts[j])
            if value != value:
                continue
            if part.hot[j]:
                line += uint64(value)
                for c in range(k):
                    squares[c] += table[line, c]
            else:
                for c in range(k):
                    squares[c] += (value - table[line, c]) * (value - table[line, c])
        new, best, second = 0, np.inf, np.inf
        for c in range(table.shape[1]):
            if squares[c] < best:
                new, best, second = c, squares[c], best
            elif squares[c] < second:
                second = squares[c]
        part.margins[row] = np.sqrt(second) * SAFE - np.sqrt(best) + drift[new]
        if new != old:
            weight = _weight(part, row)
            part.labels[row] = new
            changed += 1
            added += weight * best
            _add(part, row, new, weight)
            if old >= 0:
                added -= weight * squares[old]
                _add(part, row, old, -weight)
    return changed, added


@kernel
def measure(part: Part, table: Floats, out: Floats) -> None:
    """Each row's squared distance to its center."""
    for row in range(part.data.shape[0]):
        label, total = part.labels[row], 0.0
        for j in range(part.data.shape[1]):
            value, line = part.data[row, j], part.starts[j]
            if value != value:
                continue
            if part.hot[j]:
                total += table[line + int64(value), label]
            else:
                total += (value - table[line, label]) * (value - table[line, label])
        out[row] = total


@kernel
def tally(part: Part) -> None:
    for row in range(part.data.shape[0]):
        _add(part, row, int64(part.labels[row]), _weight(part, row))


@inline
def _cost(part: Part, row: int, label: int, pull: float, fill: Floats) -> float:
    """A row's squared distance to a cluster's mean, as it counts once `pull` has joined that."""
    total = 0.0
    for j in range(part.data.shape[1]):
        value, start, weight = part.data[row, j], part.starts[j], part.present[label, j]
        if value != value or (pull and weight + pull <= 0):
            continue
        squares = 0.0
        for feature in range(start, part.starts[j + 1]):
            share = part.sums[label, feature] / weight if weight else 0.0
            if part.hot[j]:
                own = part.hot[j] if feature - start == value else 0.0
                gap = own - (share * part.hot[j] if weight else fill[feature])
            else:
                gap = value - (share + part.origin[j] if weight else fill[feature])
            squares += gap * gap
        total += squares * weight / (weight + pull) if pull else squares
    return total


@kernel
def move_rows(part: Part, fill: Floats, hartigan: bool) -> int:
    """As `row_moves.move_rows`. The part's sums must be those of all the rows."""
    moved = 0
    for row in range(part.data.shape[0]):
        old = new = int64(part.labels[row])
        weight = _weight(part, row)
        if part.present[old, part.data.shape[1]] <= weight:
            continue
        pull = weight if hartigan else 0.0
        best = _cost(part, row, old, -pull, fill) * GAIN
        for c in range(part.sums.shape[0]):
            cost = _cost(part, row, int64(c), pull, fill)
            if cost < best and c != old:
                new, best = c, cost
        if new != old:
            _add(part, row, old, -weight)
            _add(part, row, new, weight)
            part.labels[row] = new
            moved += 1
    return moved
