"""The swap search for small data: move one center to a row, polish, and keep what is good."""

from typing import NamedTuple

import numpy as np

from kmeans_gui.core.arrays import Flags, Floats, Ints
from kmeans_gui.core.kernels.casts import int64, uint32, uint64
from kmeans_gui.core.kernels.exact import distances_from
from kmeans_gui.core.kernels.jit import kernel, part
from kmeans_gui.core.kernels.row_moves import GAIN, move_rows

NOISE = 6.0  # a center may be the one to go if that costs under this many times the least


class Walk(NamedTuple):
    """The clustering that the search stands on (`kept_…`), a trial made from it, and scratch."""

    data: Floats  # (n, d)
    columns: Floats  # (d, n)
    weights: Floats  # (n,)
    kept_labels: Ints  # (n,)
    labels: Ints
    centers: Floats  # (k, d)
    sizes: Floats  # (k,)
    table: Floats  # (k + 1, n): squared distances to each center, then to the swap's target
    stale: Flags  # (k,): centers that moved since their line of the table was computed
    costs: Floats  # (4, n): own and rival distances, of the kept clustering and of the trial
    lists: Ints  # (3, n): each row's kept rival; rows that may move, and from where


@part
def _recenter(walk: Walk) -> bool:
    """Moves the stale centers to their means. False if one has no rows."""
    data, centers, sizes, stale = walk.data, walk.centers, walk.sizes, walk.stale
    k, d = centers.shape
    for c in range(k):
        sizes[c] = 0.0 if stale[c] else sizes[c]
        for j in range(d if stale[c] else 0):
            centers[c, j] = 0.0
    for i in range(data.shape[0]):
        label = uint32(walk.labels[i])
        if stale[label]:
            sizes[label] += walk.weights[i]
            for j in range(d):
                centers[label, j] += walk.weights[i] * data[i, j]
    whole = True
    for c in range(k):
        whole &= sizes[c] > 0
        for j in range(d if stale[c] else 0):
            centers[c, j] /= sizes[c]
    return whole


@part
def _polish(walk: Walk, goal: float) -> tuple[float, int]:
    """Applies Hartigan's rule until no row moves or `goal` is out of reach: (SSE, work done)."""
    labels, sizes, table, stale = walk.labels, walk.sizes, walk.table, walk.stale
    own = walk.costs[2]
    rival = walk.costs[3]
    rows = walk.lists[1]
    previous = walk.lists[2]
    k, d = walk.centers.shape
    n = labels.shape[0]
    before = np.inf
    work = 0
    while True:
        for c in range(k):
            if stale[c]:
                distances_from(walk.columns, int64(0), n, walk.centers, c, table, c)
                stale[c] = False
                work += n * (d + 1)
        sse = 0.0
        for i in range(n):
            own[i] = table[uint32(labels[i]), i]
            rival[i] = np.inf
            sse += own[i] * walk.weights[i]
        if sse - goal > 3 * (before - sse) or not sse < before:
            return sse, work
        for i in range(n):
            table[uint32(labels[i]), i] = np.inf
        for c in range(k):
            share = sizes[c] / (sizes[c] + 1)
            for i in range(n):
                cost = table[c, i] * share
                rival[i] = cost if cost < rival[i] else rival[i]
        count = uint64(0)
        for i in range(n):
            label = uint32(labels[i])
            table[label, i] = own[i]
            rows[count], previous[count] = i, label
            size = sizes[label]
            count += uint64(rival[i] * (size - walk.weights[i]) < own[i] * size * GAIN)
        work += n * (k + 25) + int64(count) * k * (d + 20)
        hartigan = k > 0  # not a literal, which would compile the kernel a second time
        if not move_rows(
            walk.data, walk.weights, rows[:count], labels, walk.centers, sizes, hartigan
        ):
            return sse, work
        before = sse
        for index in range(count):
            if labels[rows[index]] != previous[index]:
                stale[labels[rows[index]]] = stale[previous[index]] = True


@part
def _swap(walk: Walk, sse: float, dice: Floats, losses: Floats) -> None:
    """Moves a center that is cheap to lose to a row drawn by its squared distance."""
    own = walk.costs[0]
    rival = walk.costs[1]
    table = walk.table
    weights = walk.weights
    k = losses.shape[0]
    n = own.shape[0]
    target = 0
    left = dice[k] * sse
    while target < n - 1 and left >= own[target] * weights[target]:
        left -= own[target] * weights[target]
        target += 1
    distances_from(walk.columns, int64(0), n, walk.data, int64(target), table, k)
    for c in range(k):
        losses[c] = 0.0
    for i in range(n):
        loss = (rival[i] if rival[i] < table[k, i] else table[k, i]) - own[i]
        losses[uint32(walk.kept_labels[i])] += weights[i] * loss if loss > 0 else 0.0
    losses[walk.kept_labels[target]] *= NOISE  # or it would mostly just slide back
    mover = 0
    least = np.inf
    for c in range(k):
        loss = losses[c] * NOISE ** dice[c]
        if loss < least:
            mover, least = c, loss
    for i in range(n):
        label = int64(walk.kept_labels[i])
        if label == mover:
            label = walk.lists[0, i] if rival[i] < table[k, i] else label
        elif table[k, i] < own[i]:
            label = mover
        if label != walk.labels[i]:
            walk.stale[label] = walk.stale[walk.labels[i]] = True
            walk.labels[i] = label


@kernel
def try_swaps(
    walk: Walk, dice: Floats, sse: float, record: float, leeway: float, budget: int
) -> tuple[float, int, int]:
    """Walks on from a clustering with error `sse` until it beats `record`, or dice or work run out.

    A trial is kept if it is within `leeway` of the record. An infinite `sse` starts the walk by
    polishing `walk.labels`. `dice` is (trials, k + 1). Returns (SSE, trials made, work done).
    """
    k = walk.sizes.shape[0]
    n = walk.labels.shape[0]
    work = 0
    for trial in range(dice.shape[0]):
        if sse < np.inf:
            _swap(walk, sse, dice[trial], walk.costs[2, :k])
        work += n * (2 * walk.data.shape[1] + 40)
        goal = record * (1 + leeway)
        if not _recenter(walk):
            continue
        found, spent = _polish(walk, goal)
        work += spent
        if found < goal and abs(found - sse) > 1e-10 * found:
            sse = found
            work += 3 * n * k
            for i in range(n):
                walk.kept_labels[i] = walk.labels[i]
                walk.costs[0, i], walk.costs[1, i] = walk.costs[2, i], np.inf
            for c in range(k):
                for i in range(n):
                    if walk.table[c, i] < walk.costs[1, i] and c != walk.labels[i]:
                        walk.costs[1, i] = walk.table[c, i]
                        walk.lists[0, i] = c
        if sse < record * (1 - 1e-9) or work > budget:
            return sse, trial + 1, work
    return sse, dice.shape[0], work
