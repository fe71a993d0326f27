"""The assignment step: finds each row's nearest center while computing few distances.

Three devices, none of which can change a label:

- A row's margin is how much nearer its center is than any other. The row is skipped until the
  centers have drifted by that much (Hamerly's bound). Margins are stored with the drift so far
  added, so a skipped row is never written to. Where the clusters' radii are known, the moves of
  centers that are too far off to matter are not counted.
- Wide rows with many centers also keep a bound for each (Elkan's), stored in the same way.
- Distances are screened in float32, with a limit on their error. Where that leaves the winner in
  doubt, float64 decides, and a tie goes to the lowest number.
"""

from typing import Any, NamedTuple

import numpy as np

from kmeans_gui.core.arrays import Floats, Ints, Singles
from kmeans_gui.core.kernels.casts import float32, int64, uint32, uint64
from kmeans_gui.core.kernels.exact import squared_distance
from kmeans_gui.core.kernels.jit import apart, inline, kernel, part
from kmeans_gui.core.kernels.lanes import (
    WIDTH,
    Lanes,
    gather,
    larger,
    least,
    load,
    lowest_bit,
    not_above,
    prefetch,
    root,
    smaller,
    splat,
    store,
    total,
    where_less,
)

BATCH = 2048  # rows whose margins are checked together
FAR = float32(1e18)  # beyond every row, and still has a float32 square
ZERO, ONE, TWO = float32(0), float32(1), float32(2)
ROUNDING = float32(2.0**-22)  # four float32 roundings, as a share of the value
DOWN, UP = ONE - ROUNDING, ONE + ROUNDING
UNDERFLOW = float32(1e-16)


class Targets(NamedTuple):
    """The centers, ready for a pass. Coarse values are float32 `(x - middle) * unit`."""

    origin: Floats  # (d,), for sums
    middle: Floats  # (d,)
    unit: float
    centers: Floats  # (k, d)
    coarse: Singles  # (k, d), both padded to whole lanes
    ledger: Singles  # (5, padded k + 1); its lines are named below


NORM = 0  # each coarse center's squared length
TRAVEL = 1  # how far each center has moved in all
DRIFT = 2  # by label + 1: how much of a margin those moves can have used up
RADIUS = 3  # no row with a margin is farther from its center; infinite if not known
NEIGHBOR = 4  # the number of a center that is close by


class Chunk(NamedTuple):
    """Some rows, with all that one thread needs to assign them."""

    data: Floats  # (n, d)
    weights: Ints  # (n,), or empty for all ones
    labels: Ints  # (n,), -1 before the first pass
    margins: Singles  # (n,), negative after a near tie
    bounds: Singles  # (n, padded k) or empty: upper for the row's own center, lower for the rest
    sums: Floats  # (k, d + 1) as `tally` leaves them, or empty for labels alone
    suspects: Ints  # scratch, (BATCH + 2 * WIDTH,)
    block: Singles  # scratch


@kernel
def move_centers(targets: Targets, sums: Floats, totals: Floats) -> tuple[float, float]:
    """Moves the centers to the means of `sums` (chunks, k, d + 1), and charges the bounds for it.

    Returns their moves added up, and the fall in the SSE. With an empty cluster, nothing moves and
    the moves are given as -1. `totals` (k, d + 1) is scratch.
    """
    centers, ledger = targets.centers, targets.ledger
    k, d = centers.shape
    for c in range(k):
        for j in range(d + 1):
            cell = 0.0
            for chunk in range(sums.shape[0]):
                cell += sums[chunk, c, j]
            totals[c, j] = cell
        if totals[c, d] == 0:
            return -1.0, 0.0
    moves = fall = farthest = runner_up = 0.0
    for c in range(k):
        squares = norm = 0.0
        for j in range(d):
            mean = totals[c, j] / totals[c, d] + targets.origin[j]
            coarse = (mean - targets.middle[j]) * targets.unit
            squares += (mean - centers[c, j]) * (mean - centers[c, j])
            norm += coarse * coarse
            centers[c, j], targets.coarse[c, j] = mean, coarse
        ledger[NORM, c] = norm if norm < 1e37 else 1e37
        shift = totals[c, 0] = np.sqrt(squares)
        moves, fall = moves + shift, fall + totals[c, d] * squares
        if shift > farthest:
            farthest, runner_up = shift, farthest
        elif shift > runner_up:
            runner_up = shift
    for c in range(k):
        shift = totals[c, 0]
        other = runner_up if shift == farthest else farthest
        if ledger[RADIUS, c] < FAR:
            # A margin is at most the way to any other center, and these cannot eat into it.
            ledger[RADIUS, c] = (ledger[RADIUS, c] + shift * targets.unit) * UP
            neighbor = int64(ledger[NEIGHBOR, c])
            margin = np.sqrt(squared_distance(centers, c, centers, neighbor)) + shift
            beyond = (2 * ledger[RADIUS, c] / targets.unit + margin + totals[neighbor, 0]) * UP
            other = 0.0
            for rival in range(k):
                if totals[rival, 0] > other and rival != c:
                    near = squared_distance(centers, c, centers, rival) < beyond * beyond
                    other = totals[rival, 0] if near else other
        ledger[TRAVEL, c] = (ledger[TRAVEL, c] + shift * targets.unit) * UP
        ledger[DRIFT, c + 1] = (ledger[DRIFT, c + 1] + (shift + other) * targets.unit) * UP
    return moves, fall


@part
def _suspects(labels: Ints, margins: Singles, ledger: Singles, start: int, out: Ints) -> int:
    """Lists the rows of one batch whose margins are used up, and pads the list with its last."""
    stop = start + BATCH if start + BATCH < labels.shape[0] else labels.shape[0]
    count = 0
    for first in range(start, stop, 64):
        bits = 0
        for bit in range(64 if first + 64 < stop else stop - first):
            row = uint64(first + bit)
            bits |= int64(not margins[row] > ledger[DRIFT, uint64(int64(labels[row]) + 1)]) << bit
        while bits:
            out[uint64(count)] = first + lowest_bit(bits)
            bits &= bits - 1
            count += 1
    for extra in range(2 * WIDTH if count else 0):
        out[uint64(count + extra)] = out[uint64(count - 1)]
    return count


@part
def _transfer(chunk: Chunk, targets: Targets, row: int, new: int) -> float:
    """Moves a row to cluster `new`, and returns what that adds to the SSE."""
    data, sums, d = chunk.data, chunk.sums, chunk.data.shape[1]
    label, weight = new, chunk.weights[uint64(row)] if chunk.weights.shape[0] else 1
    old, change = int64(chunk.labels[uint64(row)]), 0.0
    chunk.labels[uint64(row)] = new
    while label >= 0 and sums.shape[0]:
        for j in range(d):
            sums[uint64(label), j] += weight * (data[uint64(row), j] - targets.origin[j])
        sums[uint64(label), uint64(d)] += weight
        change += weight * squared_distance(data, row, targets.centers, label)
        label, old, weight = old, -1, -weight
    return change


@inline
def _tile(
    block: Singles, coarse: Singles, first: int, d: int, direct: bool
) -> tuple[Lanes, Lanes, Lanes, Lanes]:
    """For sixteen rows and four centers: squared distances if `direct`, or else dot products."""
    a = b = c = e = splat(ZERO)
    p, q, r, s = uint64(first), uint64(first + 1), uint64(first + 2), uint64(first + 3)
    for j in range(d if direct else 0):
        x = load(block, j, 0)
        gap_a, gap_b = x - splat(coarse[p, j]), x - splat(coarse[q, j])
        gap_c, gap_e = x - splat(coarse[r, j]), x - splat(coarse[s, j])
        a, b, c, e = a + gap_a * gap_a, b + gap_b * gap_b, c + gap_c * gap_c, e + gap_e * gap_e
    for j in range(0 if direct else d):
        x = load(block, j, 0)
        a, b = a + x * splat(coarse[p, j]), b + x * splat(coarse[q, j])
        c, e = c + x * splat(coarse[r, j]), e + x * splat(coarse[s, j])
    return a, b, c, e


@apart
def _nearest(data: Floats, row: int, centers: Floats) -> int:
    label, nearest = 0, np.inf
    for c in range(centers.shape[0]):
        squares = squared_distance(data, row, centers, c)
        if squares < nearest:
            label, nearest = c, squares
    return label


@kernel
def assign_narrow(chunk: Chunk, targets: Targets) -> tuple[int, float]:
    """Scans all centers for sixteen suspects at a time. Returns rows changed and SSE added.

    Dot products are twice as fast as differences, but blunt for rows far from the middle, so a
    chunk gives them up when they leave many rows in doubt. Any `bounds` are filled on the way.
    """
    data, suspects, block, ledger = chunk.data, chunk.suspects, chunk.block, targets.ledger
    k, d = targets.centers.shape
    slack = splat(float32(d + 16) * ROUNDING / float32(4))
    longest = ZERO
    for c in range(k):
        longest = ledger[NORM, c] if ledger[NORM, c] > longest else longest
    direct = d < 6 or not longest < FAR * FAR
    filled = chunk.bounds.shape[1]
    changed, doubts, added = 0, -4 * WIDTH, 0.0
    for start in range(0, data.shape[0], BATCH):
        count = _suspects(chunk.labels, chunk.margins, ledger, start, suspects)
        for first in range(0, count, WIDTH):
            norm = splat(ZERO)
            for j in range(d):
                for lane in range(WIDTH if j & 7 == 0 or j == d - 1 > 2 else 0):
                    prefetch(data, uint32(suspects[uint64(first + WIDTH + lane)]), j)
                if d < 4:
                    for lane in range(WIDTH):
                        value = data[uint32(suspects[uint64(first + lane)]), j]
                        block[j, lane] = (value - targets.middle[j]) * targets.unit
                elif j & 3 == 0:
                    gather(
                        data,
                        suspects,
                        first,
                        j if j + 4 < d else d - 4,
                        targets.middle,
                        targets.unit,
                        block,
                    )
                norm = norm + load(block, j, 0) * load(block, j, 0)

            # A true distance is within `error`, and the share `slack`, of the root of a square
            # that is itself within `blur`.
            error = root(norm) * splat(ROUNDING) + splat(UNDERFLOW)
            reach = root(norm) + root(splat(longest))
            blur = splat(ZERO) if direct else reach * reach * slack
            best = second = splat(FAR * FAR)
            winner = number = splat(ZERO)
            for four in range(0, k, 4):
                c = four
                for squares in _tile(block, targets.coarse, four, d, direct):
                    if not direct:
                        squares = norm + splat(ledger[NORM, uint64(c)]) - splat(TWO) * squares
                    winner = where_less(squares, best, number, winner)
                    second = smaller(larger(squares, best), second)
                    best = smaller(squares, best)
                    if filled:
                        store(block, d + 3 + c, 0, squares)
                    number, c = number + splat(ONE), c + 1
            best, second = root(best + blur), root(larger(second - blur, splat(ZERO)))
            store(block, d, 0, second - best - (best + second) * slack - error - error)
            store(block, d + 1, 0, winner)
            store(block, d + 2, 0, best + best * slack + error)
            for c in range(k if filled else 0):
                squares = smaller(load(block, d + 3 + c, 0) - blur, splat(FAR * FAR))
                lower = root(larger(squares, splat(ZERO))) * (splat(ONE) - slack) - error
                store(block, d + 3 + c, 0, lower + splat(ledger[TRAVEL, c] * DOWN))

            for lane in range(WIDTH if first + WIDTH < count else count - first):
                row = int64(uint32(suspects[uint64(first + lane)]))
                margin, label = block[uint64(d), lane], int64(uint32(block[uint64(d + 1), lane]))
                if margin > 0:
                    inside = block[uint64(d + 2), lane] <= ledger[RADIUS, uint64(label)]
                    margin = (margin + ledger[DRIFT, uint64(label + 1)]) * DOWN if inside else -FAR
                else:
                    margin, doubts = -FAR, doubts + 1
                    label = _nearest(data, row, targets.centers)
                chunk.margins[uint64(row)] = margin
                for c in range(filled):
                    known = c < k and c != label
                    chunk.bounds[row, c] = block[uint64(d + 3 + c), lane] if known else np.inf
                if label != chunk.labels[uint64(row)]:
                    changed += 1
                    added += _transfer(chunk, targets, row, label)
            doubts -= doubts > -4 * WIDTH
            direct |= doubts > 0
    return changed, added


@inline
def _coarse_distance(block: Singles, coarse: Singles, center: int) -> Any:
    squares = splat(ZERO)
    for j in range(0, coarse.shape[1], WIDTH):
        gap = load(block, 0, j) - load(coarse, center, j)
        squares = squares + gap * gap
    distance = float32(np.sqrt(total(squares)))
    return distance if distance < FAR else FAR


@inline
def _lowest_bound(bounds: Singles, row: int, ledger: Singles) -> Any:
    lower = splat(FAR)
    for c in range(0, bounds.shape[1], WIDTH):
        lower = smaller(load(bounds, row, c) - load(ledger, TRAVEL, c), lower)
    return float32(least(lower) * DOWN)


@kernel
def assign_wide(chunk: Chunk, targets: Targets) -> tuple[int, float]:
    """Measures only the centers whose bounds fail. Returns rows changed and SSE added."""
    data, bounds, block, ledger = chunk.data, chunk.bounds, chunk.block, targets.ledger
    k, d = targets.centers.shape
    slack = float32(d / 32 + 8) * ROUNDING
    changed, added = 0, 0.0
    for start in range(0, data.shape[0], BATCH):
        for suspect in range(_suspects(chunk.labels, chunk.margins, ledger, start, chunk.suspects)):
            row = int64(uint32(chunk.suspects[suspect]))
            for c in range(0, k, WIDTH):
                prefetch(bounds, chunk.suspects[suspect + 2], c)
            label = int64(chunk.labels[row])
            upper = bounds[row, label] + ledger[TRAVEL, label] * UP
            bounds[row, label] = np.inf
            lower = _lowest_bound(bounds, row, ledger)
            if not lower > upper:
                for j in range(0, d, 8):
                    prefetch(data, chunk.suspects[suspect + 1], j)
                for j in range(d):
                    block[0, j] = (data[uint64(row), j] - targets.middle[j]) * targets.unit
                best = _coarse_distance(block, targets.coarse, label)
                error = (np.sqrt(ledger[NORM, label]) + best) * ROUNDING + UNDERFLOW
                upper = best * (ONE + slack) + error
                for first in range(0, k if not lower > upper else 0, WIDTH):
                    lowers = load(bounds, row, first) - load(ledger, TRAVEL, first)
                    bits = not_above(lowers, splat(upper * UP))
                    while bits and first + lowest_bit(bits) < k:
                        c = first + lowest_bit(bits)
                        bits &= bits - 1
                        distance = _coarse_distance(block, targets.coarse, c)
                        wins = distance < best
                        if abs(distance - best) <= (distance + best) * slack + error + error:
                            ours = squared_distance(data, row, targets.centers, label)
                            theirs = squared_distance(data, row, targets.centers, c)
                            wins = theirs < ours or (theirs == ours and c < label)
                        if wins:
                            label, c, best, distance = c, label, distance, best
                            upper = best * (ONE + slack) + error
                            bounds[row, label] = np.inf
                        bounds[row, c] = distance * (ONE - slack) - error + ledger[TRAVEL, c] * DOWN
                lower = _lowest_bound(bounds, row, ledger)

            upper *= UP
            bounds[row, label] = upper - ledger[TRAVEL, label]
            margin = (lower - upper + ledger[DRIFT, label + 1]) * DOWN
            chunk.margins[row] = margin if lower > upper else -FAR
            if label != chunk.labels[row]:
                changed += 1
                added += _transfer(chunk, targets, row, label)
    return changed, added
