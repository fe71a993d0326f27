"""Plain passes over rows that may have categories or gaps. A row is measured on the cells it has.

Its cost at a center is a sum over those cells: of squares, or for Manhattan distance of sizes.
"""

from typing import NamedTuple

import numpy as np

from kmeans_gui.core.arrays import Floats, Indices, Ints
from kmeans_gui.core.kernels.casts import int64, uint64
from kmeans_gui.core.kernels.jit import apart, inline, inline_sum, kernel
from kmeans_gui.core.kernels.row_moves import GAIN
from kmeans_gui.core.kernels.weights import weight_of

BLOCK, TILE = 64, 4  # rows and columns that are measured together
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
    sums: (
        Floats  # (k, w): of the numbers, taken from `origin`, and of each value's weight; or empty
    )
    present: Floats  # (k, d + 1): the weight that has each column, and last the whole weight
    costs: Floats  # (k,) scratch
    absolute: bool  # the distance is Manhattan
    plain: Floats  # (k, d): the centers if there is no category or gap, and else empty
    listed: Indices  # (BLOCK,) scratch: rows that are measured together
    block: Floats  # (k + d + TILE, BLOCK) scratch, for their costs and their values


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
def _cost_of(part: Part, gap: float) -> float:
    return abs(gap) if part.absolute else gap * gap


@inline_sum
def _plain_cost(part: Part, row: int, center: int) -> float:
    total = 0.0
    for j in range(part.data.shape[1]):
        total += _cost_of(part, part.data[uint64(row), j] - part.plain[uint64(center), j])
    return total


@inline
def _measure_one(part: Part, table: Floats, row: int, slot: int) -> None:
    costs = part.costs
    k = uint64(table.shape[1])
    for c in range(k):
        costs[c] = 0.0
    for j in range(part.data.shape[1]):
        value = part.data[uint64(row), j]
        line = uint64(part.starts[j])
        if value != value:
            continue
        if part.hot[j]:
            line += uint64(value)
            for c in range(k):
                costs[c] += table[line, c]
        else:
            for c in range(k):
                costs[c] += _cost_of(part, value - table[line, c])
    for c in range(k):
        part.block[c, slot] = costs[c]


@inline
def _own(table: Floats, column: int, center: int) -> float:
    value: float = table[column, center] if column < table.shape[0] else 0.0
    return value


@apart
def _measure_block(part: Part, table: Floats, count: int) -> None:
    """Leaves the cost of each of the `listed` rows at each center in the first lines of `block`."""
    block = part.block
    d, k = table.shape
    if not part.plain.shape[0]:
        for slot in range(count):
            _measure_one(part, table, part.listed[slot], slot)
        return
    for slot in range(count):  # plain numbers are turned on end, to be measured side by side
        for j in range(d):
            block[k + j, slot] = part.data[uint64(part.listed[slot]), j]
    for c in range(k):
        for slot in range(BLOCK):
            block[c, slot] = 0.0
        for j in range(0, d, TILE):  # the lines past the last column stay zero
            costs, values = block[c], block[k + j : k + j + TILE]
            p = _own(table, j, c)
            q = _own(table, j + 1, c)
            r = _own(table, j + 2, c)
            s = _own(table, j + 3, c)
            for slot in range(BLOCK):
                first = _cost_of(part, values[0, slot] - p) + _cost_of(part, values[1, slot] - q)
                second = _cost_of(part, values[2, slot] - r) + _cost_of(part, values[3, slot] - s)
                costs[slot] += first + second


@inline
def _transfer(part: Part, row: int, new: int) -> None:
    """A negative label is in no sum."""
    old = int64(part.labels[row])
    part.labels[row] = new
    if not part.sums.shape[0]:
        return
    if new >= 0:
        _add(part, row, new, weight_of(part.weights, row))
    if old >= 0:
        _add(part, row, old, -weight_of(part.weights, row))


@kernel
def assign(part: Part, table: Floats, drift: Floats) -> tuple[int, float]:
    """Gives rows to their nearest center. Returns rows changed and error added.

    `table` (w, k) holds the centers' numbers and, for each value of a category, its cost at each
    center. `drift` (k,) is how much of a margin all moves so far can have used.
    """
    changed, added, unseen = 0, 0.0, 0
    while unseen < part.data.shape[0]:
        count = 0
        while count < BLOCK and unseen < part.data.shape[0]:
            old = int64(part.labels[unseen])
            part.listed[count] = unseen
            count += int64(old < 0 or not part.margins[unseen] * SAFE > drift[old])
            unseen += 1
        _measure_block(part, table, count)
        for slot in range(count):
            row = part.listed[slot]
            new = 0
            best = np.inf
            second = np.inf
            for c in range(table.shape[1]):
                cost = part.block[c, slot]
                new = c if cost < best else new
                second = min(second, max(best, cost))
                best = min(best, cost)
            margin = (
                second * SAFE - best if part.absolute else np.sqrt(second) * SAFE - np.sqrt(best)
            )
            part.margins[row] = margin + drift[new]
            old = int64(part.labels[row])
            if new != old:
                changed += 1
                added += weight_of(part.weights, row) * (
                    best - (part.block[old, slot] if old >= 0 else 0.0)
                )
                _transfer(part, row, int64(new))
    return changed, added


@kernel
def fill_table(part: Part, table: Floats, out: Floats) -> None:
    """Each row's cost at every center, in `out` (n, k)."""
    for first in range(0, out.shape[0], BLOCK):
        count = min(BLOCK, out.shape[0] - first)
        for slot in range(count):
            part.listed[slot] = first + slot
        _measure_block(part, table, count)
        for slot in range(count):
            for c in range(table.shape[1]):
                out[first + slot, c] = part.block[c, slot]


@kernel
def measure(part: Part, table: Floats, labels: Ints, out: Floats) -> None:
    """Each row's cost at the center that `labels` gives it."""
    for row in range(part.data.shape[0]):
        if part.plain.shape[0]:
            out[row] = _plain_cost(part, row, int64(labels[row]))
            continue
        label = uint64(labels[row])
        total = 0.0
        for j in range(part.data.shape[1]):
            value = part.data[row, j]
            line = uint64(part.starts[j])
            if value != value:
                continue
            if part.hot[j]:
                total += table[line + uint64(value), label]
            else:
                total += _cost_of(part, value - table[line, label])
        out[row] = total


@kernel
def relabel(part: Part, labels: Ints) -> None:
    """Takes these labels, and keeps the sums true to them."""
    for row in range(labels.shape[0]):
        if labels[row] != part.labels[row]:
            _transfer(part, row, int64(labels[row]))


@kernel
def tally(part: Part) -> None:
    for row in range(part.data.shape[0]):
        if part.labels[row] >= 0:
            _add(part, row, int64(part.labels[row]), weight_of(part.weights, row))


@inline
def _cost(part: Part, row: int, label: int, pull: float, fill: Floats) -> float:
    """A row's squared distance to a cluster's mean, as it counts once `pull` has joined that."""
    total = 0.0
    for j in range(part.data.shape[1]):
        value = part.data[row, j]
        start = part.starts[j]
        weight = part.present[label, j]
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
        weight = weight_of(part.weights, row)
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
