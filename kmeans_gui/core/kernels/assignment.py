"""The assignment step: finds each row's nearest center while computing few distances.

Three devices, none of which can change a label:

- A row's margin is how much nearer its center is than any other. The row is skipped until the
  centers have drifted by that much (Hamerly's bound). Margins are stored with the drift so far
  added, so a skipped row is never written to. Where the clusters' radii are known, the moves of
  centers that are too far off to matter are not counted.
- Wide rows with many centers also keep a bound for each (Elkan's), stored in the same way.
- Distances are screened in float32, with a limit on their error. Where that leaves the winner in
  doubt, float64 decides, and a tie goes to the lowest number.

A test such as `not a > b` is true for NaN too, which sends it the safe way.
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
from kmeans_gui.core.kernels.weights import weight_of

BATCH = 2048  # rows whose margins are checked together
WORD = 64  # rows whose verdicts fill the bits of one integer
LOOKAHEAD = 2 * WIDTH  # places past the last suspect that full lanes and prefetching may read
CACHE_LINE = 8  # float64 values that one prefetch brings
GATHERED = 4  # columns that one `gather` copies
TILE = 4  # centers that one `_tile` measures
DOT_COLUMNS = 6  # with fewer, dot products are no faster than differences
DOUBTS_ALLOWED = 4 * WIDTH  # in a burst, before a chunk gives up dot products

FAR = float32(1e18)  # beyond every row, and still has a float32 square
LARGEST_NORM = 1e37  # above FAR squared, and still a float32
ZERO, ONE, TWO = float32(0), float32(1), float32(2)
ROUNDING = float32(2.0**-22)  # four float32 roundings, as a share of the value
DOWN, UP = ONE - ROUNDING, ONE + ROUNDING
UNDERFLOW = float32(1e-16)  # covers distances whose squares are too small for float32


class Targets(NamedTuple):
    """The centers, ready for a pass. Coarse values are float32 `(x - middle) * unit`."""

    origin: Floats  # (d,), for sums
    middle: Floats  # (d,)
    unit: float
    centers: Floats  # (k, d)
    coarse: Singles  # (k, d), both padded to whole lanes
    ledger: Singles  # (LEDGER_LINES, padded k + 1); its lines are named below


NORM = 0  # each coarse center's squared length
TRAVEL = 1  # how far each center has moved in all
DRIFT = 2  # by label + 1: how much of a margin those moves can have used up
RADIUS = 3  # no row with a margin is farther from its center; infinite if not known
NEIGHBOR = 4  # the number of a center that is close by
LEDGER_LINES = 5


class Chunk(NamedTuple):
    """Some rows, with all that one thread needs to assign them."""

    data: Floats  # (n, d)
    weights: Floats  # (n,), or empty for all ones
    labels: Ints  # (n,), -1 before the first pass
    margins: Singles  # (n,), negative after a near tie
    bounds: Singles  # (n, padded k) or empty: upper for the row's own center, lower for the rest
    sums: Floats  # (k, d + 1) as `tally` leaves them, or empty for labels alone
    suspects: Ints  # scratch, (BATCH + LOOKAHEAD,)
    block: Singles  # scratch: (1, padded d) for `assign_wide`, or as below for `assign_narrow`


# A narrow block has a lane for each of sixteen rows. Its first d lines are their coarse values.
# These lines follow, counted from d, and after them comes a line for each center's bound.
MARGIN = 0  # not positive if the winner is in doubt
WINNER = 1  # the nearest center's number
UPPER = 2  # a bound on the distance to it
RESULT_LINES = 3

SHIFT = 0  # once a center has moved, this column of `totals` is reused for how far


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
        size = totals[c, d]
        squares = norm = 0.0
        for j in range(d):
            mean = totals[c, j] / size + targets.origin[j]
            coarse = (mean - targets.middle[j]) * targets.unit
            squares += (mean - centers[c, j]) * (mean - centers[c, j])
            norm += coarse * coarse
            centers[c, j] = mean
            targets.coarse[c, j] = coarse
        ledger[NORM, c] = norm if norm < LARGEST_NORM else LARGEST_NORM
        shift = np.sqrt(squares)
        totals[c, SHIFT] = shift
        moves += shift
        fall += size * squares
        if shift > farthest:
            farthest, runner_up = shift, farthest
        elif shift > runner_up:
            runner_up = shift

    # A margin shrinks by at most its own center's shift and the longest shift of a rival.
    for c in range(k):
        shift = totals[c, SHIFT]
        rival_shift = runner_up if shift == farthest else farthest
        if ledger[RADIUS, c] < FAR:
            ledger[RADIUS, c] = (ledger[RADIUS, c] + shift * targets.unit) * UP
            # A margin is at most the way to any other center, such as the neighbor. A rival that
            # is `beyond` that and the cluster's diameter cannot eat into it.
            neighbor = int64(ledger[NEIGHBOR, c])
            margin = np.sqrt(squared_distance(centers, c, centers, neighbor)) + shift
            diameter = 2 * ledger[RADIUS, c] / targets.unit
            beyond = (diameter + margin + totals[neighbor, SHIFT]) * UP
            rival_shift = 0.0
            for rival in range(k):
                if totals[rival, SHIFT] > rival_shift and rival != c:
                    near = squared_distance(centers, c, centers, rival) < beyond * beyond
                    rival_shift = totals[rival, SHIFT] if near else rival_shift
        ledger[TRAVEL, c] = (ledger[TRAVEL, c] + shift * targets.unit) * UP
        ledger[DRIFT, c + 1] = (ledger[DRIFT, c + 1] + (shift + rival_shift) * targets.unit) * UP
    return moves, fall


@part
def _suspects(labels: Ints, margins: Singles, ledger: Singles, start: int, out: Ints) -> int:
    """Lists the rows of one batch whose margins are used up, and pads the list with its last."""
    stop = start + BATCH if start + BATCH < labels.shape[0] else labels.shape[0]
    count = 0
    for first in range(start, stop, WORD):
        # The verdicts are packed into bits, since a branch for each would often be mispredicted.
        bits = 0
        for bit in range(WORD if first + WORD < stop else stop - first):
            row = uint64(first + bit)
            used_up = not margins[row] > ledger[DRIFT, uint64(int64(labels[row]) + 1)]
            bits |= int64(used_up) << bit
        while bits:
            out[uint64(count)] = first + lowest_bit(bits)
            bits &= bits - 1  # clears the lowest
            count += 1
    if count:
        for extra in range(LOOKAHEAD):
            out[uint64(count + extra)] = out[uint64(count - 1)]
    return count


@inline
def _add_row(
    data: Floats, row: int, weight: float, label: int, sums: Floats, origin: Floats, centers: Floats
) -> float:
    """Adds a row to a cluster's sums, and returns its part of the SSE."""
    d = data.shape[1]
    for j in range(d):
        sums[uint64(label), j] += weight * (data[uint64(row), j] - origin[j])
    sums[uint64(label), uint64(d)] += weight
    return weight * squared_distance(data, row, centers, label)


@part
def _transfer(chunk: Chunk, targets: Targets, row: int, new: int) -> float:
    """Moves a row to cluster `new`, and returns what that adds to the SSE."""
    data, sums = chunk.data, chunk.sums
    weight = weight_of(chunk.weights, row)
    old = int64(chunk.labels[uint64(row)])
    chunk.labels[uint64(row)] = new
    if not sums.shape[0]:  # labels alone
        return 0.0
    change = _add_row(data, row, weight, new, sums, targets.origin, targets.centers)
    if old >= 0:
        change += _add_row(data, row, -weight, old, sums, targets.origin, targets.centers)
    return change


@inline
def _tile(
    block: Singles, coarse: Singles, first: int, d: int, direct: bool
) -> tuple[Lanes, Lanes, Lanes, Lanes]:
    """For sixteen rows and four centers: squared distances if `direct`, or else dot products."""
    a = b = c = e = splat(ZERO)  # for centers p, q, r and s, each kept in registers
    p, q, r, s = uint64(first), uint64(first + 1), uint64(first + 2), uint64(first + 3)
    if direct:
        for j in range(d):
            x = load(block, j, 0)
            gap_a, gap_b = x - splat(coarse[p, j]), x - splat(coarse[q, j])
            gap_c, gap_e = x - splat(coarse[r, j]), x - splat(coarse[s, j])
            a, b = a + gap_a * gap_a, b + gap_b * gap_b
            c, e = c + gap_c * gap_c, e + gap_e * gap_e
    else:
        for j in range(d):
            x = load(block, j, 0)
            a, b = a + x * splat(coarse[p, j]), b + x * splat(coarse[q, j])
            c, e = c + x * splat(coarse[r, j]), e + x * splat(coarse[s, j])
    return a, b, c, e


@apart
def _nearest(data: Floats, row: int, centers: Floats) -> int:
    """Decides in float64. A tie goes to the lowest number."""
    label = 0
    nearest = np.inf
    for c in range(centers.shape[0]):
        squares = squared_distance(data, row, centers, c)
        if squares < nearest:
            label, nearest = c, squares
    return label


@part
def _load_rows(
    data: Floats, suspects: Ints, first: int, middle: Floats, unit: float, block: Singles, d: int
) -> Lanes:
    """Puts sixteen suspects' coarse values in `block`, and returns their squared lengths."""
    norm = splat(ZERO)
    for j in range(d):
        # The next sixteen are fetched meanwhile. A longer row may end in one more cache line.
        if j % CACHE_LINE == 0 or (j == d - 1 and d >= GATHERED):
            for lane in range(WIDTH):
                prefetch(data, uint32(suspects[uint64(first + WIDTH + lane)]), j)
        if d < GATHERED:
            for lane in range(WIDTH):
                value = data[uint32(suspects[uint64(first + lane)]), j]
                block[j, lane] = (value - middle[j]) * unit
        elif j % GATHERED == 0:
            column = j if j + GATHERED < d else d - GATHERED  # the last four overlap, to fit
            gather(data, suspects, first, column, middle, unit, block)
        norm = norm + load(block, j, 0) * load(block, j, 0)
    return norm


@kernel
def assign_narrow(chunk: Chunk, targets: Targets) -> tuple[int, float]:
    """Scans all centers for sixteen suspects at a time. Returns rows changed and SSE added.

    Dot products are twice as fast as differences, but blunt for rows far from the middle, so a
    chunk gives them up when they leave many rows in doubt. Any `bounds` are filled on the way.
    """
    data = chunk.data
    suspects = chunk.suspects
    block = chunk.block
    ledger = targets.ledger
    k, d = targets.centers.shape
    bound_lines = d + RESULT_LINES  # the first of them, in the block
    bound_count = chunk.bounds.shape[1]  # for each row; zero if none are kept
    slack = splat(float32(d + 16) * ROUNDING / float32(4))  # a rounding a column, and some spare
    longest = ZERO
    for c in range(k):
        longest = ledger[NORM, c] if ledger[NORM, c] > longest else longest
    direct = d < DOT_COLUMNS or not longest < FAR * FAR  # a capped norm spoils dot products
    doubts = 0  # rows left to float64, less one forgiven for every sixteen suspects
    changed, added = 0, 0.0
    for start in range(0, data.shape[0], BATCH):
        count = _suspects(chunk.labels, chunk.margins, ledger, start, suspects)
        for first in range(0, count, WIDTH):
            norm = _load_rows(data, suspects, first, targets.middle, targets.unit, block, d)

            # A true distance is within `error`, and the share `slack`, of the root of a square
            # that is itself within `blur`.
            error = root(norm) * splat(ROUNDING) + splat(UNDERFLOW)
            reach = root(norm) + root(splat(longest))
            blur = splat(ZERO) if direct else reach * reach * slack

            # Find each row's two nearest centers.
            best = second = splat(FAR * FAR)
            winner = number = splat(ZERO)  # `number` is `c` in every lane
            for tile in range(0, k, TILE):
                c = tile
                for squares in _tile(block, targets.coarse, tile, d, direct):
                    if not direct:  # from a dot product to a squared distance
                        squares = norm + splat(ledger[NORM, uint64(c)]) - splat(TWO) * squares
                    winner = where_less(squares, best, number, winner)
                    second = smaller(larger(squares, best), second)
                    best = smaller(squares, best)
                    if bound_count:
                        store(block, bound_lines + c, 0, squares)
                    number = number + splat(ONE)
                    c += 1

            # Turn the squares into distances, with every error taken the unfavorable way.
            best = root(best + blur)
            second = root(larger(second - blur, splat(ZERO)))
            store(block, d + MARGIN, 0, second - best - (best + second) * slack - error - error)
            store(block, d + WINNER, 0, winner)
            store(block, d + UPPER, 0, best + best * slack + error)
            if bound_count:
                for c in range(k):
                    squares = smaller(load(block, bound_lines + c, 0) - blur, splat(FAR * FAR))
                    lower = root(larger(squares, splat(ZERO))) * (splat(ONE) - slack) - error
                    store(block, bound_lines + c, 0, lower + splat(ledger[TRAVEL, c] * DOWN))

            # Record them row by row. A margin of -FAR makes the row a suspect in the next pass.
            for lane in range(WIDTH if first + WIDTH < count else count - first):
                row = int64(uint32(suspects[uint64(first + lane)]))
                margin = block[uint64(d + MARGIN), lane]
                label = int64(uint32(block[uint64(d + WINNER), lane]))
                if margin > 0:
                    inside = block[uint64(d + UPPER), lane] <= ledger[RADIUS, uint64(label)]
                    margin = (margin + ledger[DRIFT, uint64(label + 1)]) * DOWN if inside else -FAR
                else:
                    margin = -FAR
                    doubts += 1
                    label = _nearest(data, row, targets.centers)
                chunk.margins[uint64(row)] = margin
                for c in range(bound_count):
                    rival = c < k and c != label
                    chunk.bounds[row, c] = block[uint64(bound_lines + c), lane] if rival else np.inf
                if label != chunk.labels[uint64(row)]:
                    changed += 1
                    added += _transfer(chunk, targets, row, label)
            if doubts > 0:
                doubts -= 1
            direct |= doubts > DOUBTS_ALLOWED
    return changed, added


@inline
def _coarse_distance(block: Singles, coarse: Singles, center: int) -> Any:
    """From the row in `block` to a center, in float32, and at most FAR."""
    squares = splat(ZERO)
    for j in range(0, coarse.shape[1], WIDTH):
        gap = load(block, 0, j) - load(coarse, center, j)
        squares = squares + gap * gap
    distance = float32(np.sqrt(total(squares)))
    return distance if distance < FAR else FAR


@inline
def _lowest_bound(bounds: Singles, row: int, ledger: Singles) -> Any:
    """The least of a row's bounds, after each center's travel is taken off."""
    lower = splat(FAR)
    for c in range(0, bounds.shape[1], WIDTH):
        lower = smaller(load(bounds, row, c) - load(ledger, TRAVEL, c), lower)
    return float32(least(lower) * DOWN)


@kernel
def assign_wide(chunk: Chunk, targets: Targets) -> tuple[int, float]:
    """Measures only the centers whose bounds fail. Returns rows changed and SSE added."""
    data = chunk.data
    bounds = chunk.bounds
    block = chunk.block
    ledger = targets.ledger
    k, d = targets.centers.shape
    slack = float32(d / 32 + 8) * ROUNDING  # each lane sums only a sixteenth of the columns
    changed, added = 0, 0.0
    for start in range(0, data.shape[0], BATCH):
        count = _suspects(chunk.labels, chunk.margins, ledger, start, chunk.suspects)
        for suspect in range(count):
            row = int64(uint32(chunk.suspects[suspect]))
            for c in range(0, k, WIDTH):
                prefetch(bounds, chunk.suspects[suspect + 2], c)
            label = int64(chunk.labels[row])
            upper = bounds[row, label] + ledger[TRAVEL, label] * UP
            bounds[row, label] = np.inf  # for now, so that only the rivals' bounds count
            lower = _lowest_bound(bounds, row, ledger)
            if not lower > upper:
                # Tighten the upper bound by measuring the row's own center.
                for j in range(0, d, CACHE_LINE):
                    prefetch(data, chunk.suspects[suspect + 1], j)
                for j in range(d):
                    block[0, j] = (data[uint64(row), j] - targets.middle[j]) * targets.unit
                best = _coarse_distance(block, targets.coarse, label)
                error = (np.sqrt(ledger[NORM, label]) + best) * ROUNDING + UNDERFLOW
                upper = best * (ONE + slack) + error

                # If that is not enough, measure each rival whose bound is not above it.
                if not lower > upper:
                    for first in range(0, k, WIDTH):
                        lowers = load(bounds, row, first) - load(ledger, TRAVEL, first)
                        bits = not_above(lowers, splat(upper * UP))
                        while bits and first + lowest_bit(bits) < k:
                            c = first + lowest_bit(bits)
                            bits &= bits - 1  # clears the lowest
                            distance = _coarse_distance(block, targets.coarse, c)
                            wins = distance < best
                            doubt = (distance + best) * slack + error + error
                            if abs(distance - best) <= doubt:
                                ours = squared_distance(data, row, targets.centers, label)
                                theirs = squared_distance(data, row, targets.centers, c)
                                wins = theirs < ours or (theirs == ours and c < label)
                            if wins:  # swap, so that `c` and `distance` are always the loser's
                                label, c = c, label
                                best, distance = distance, best
                                upper = best * (ONE + slack) + error
                                bounds[row, label] = np.inf
                            at_least = distance * (ONE - slack) - error
                            bounds[row, c] = at_least + ledger[TRAVEL, c] * DOWN
                lower = _lowest_bound(bounds, row, ledger)

            # Both are stored so that they stay true as TRAVEL and DRIFT grow.
            upper *= UP
            bounds[row, label] = upper - ledger[TRAVEL, label]
            margin = (lower - upper + ledger[DRIFT, label + 1]) * DOWN
            chunk.margins[row] = margin if lower > upper else -FAR
            if label != chunk.labels[row]:
                changed += 1
                added += _transfer(chunk, targets, row, label)
    return changed, added
