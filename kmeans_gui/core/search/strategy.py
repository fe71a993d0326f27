"""Chooses the moves that the search makes, and the rows that it tries them on.

Small data is searched whole. Large data is searched on weighted samples of growing size, where a
trial is cheap, and each sample's outcome is then judged on all the rows.
"""

import contextlib
from collections.abc import Iterator

import numpy as np

from kmeans_gui.core.arrays import Floats, frozen
from kmeans_gui.core.kernels.exact import distance_table
from kmeans_gui.core.methods.method import Method, Partition
from kmeans_gui.core.points import Points
from kmeans_gui.core.search.breathing import Breathing
from kmeans_gui.core.search.sampling import coreset
from kmeans_gui.core.search.swapping import swap
from kmeans_gui.core.step import Step
from kmeans_gui.text.message import Problem

SWAP_WORK = 9e7  # in multiplications, about 30 ms
BREATHING_CELLS = 20_000  # rows times centers, up to which swaps alone do better
SWAP_CELLS = 400_000  # and beyond which that work buys too few swaps


def is_sampled(points: Points, k: int) -> bool:
    return len(points) > 3 * _first_sample(k)


def _first_sample(k: int) -> int:
    return max(3000, 40 * k)


def search(method: Method, current: Partition, rng: np.random.Generator) -> Iterator[Step]:
    """Yields an improvement step each time that it lowers the SSE of all the rows."""
    points, centers, sse = current.points, current.centers.copy(), current.sse
    if len(centers) == 1:
        return
    sampled = is_sampled(points, len(centers))
    for found in (_on_samples if sampled else _on_all)(current, rng):
        lower = float(points.weighted(method.assign(points, found).squares()).sum())
        if lower < sse * (1 - 1e-9):
            found, jumped = _match(centers, found)
            moves = np.sqrt(((found - centers) ** 2).sum(axis=1))
            yield Step("improvement", found, 0, sse, lower, 0, float(moves.sum()), jumped)
            centers, sse = found, lower


def _on_all(start: Partition, rng: np.random.Generator) -> Iterator[Floats]:
    points, centers, k = start.points, start.centers, len(start.centers)
    breathing = Breathing(points, rng)
    if len(points) * k > BREATHING_CELLS:
        for centers in breathing.improve(start):
            yield centers
    if len(points) * k <= SWAP_CELLS and len(points) * points.width * k <= SWAP_WORK / 4:
        yield from swap(breathing.settle(centers), SWAP_WORK, rng)


def _on_samples(start: Partition, rng: np.random.Generator) -> Iterator[Floats]:
    points, centers, k = start.points, start.centers, len(start.centers)
    size, enough = _first_sample(k), max(40_000, 1000 * k)
    while True:
        sample = points if 2 * size > len(points) else coreset(start, size, rng)
        breathing = Breathing(sample, rng)
        with contextlib.suppress(Problem):  # a sample may have too few different rows
            settled = breathing.settle(centers)
            centers = [settled.centers, *breathing.improve(settled)][-1]
            yield centers
        if sample is points or size >= enough:
            return
        size = min(10 * size, enough)


def _match(before: Floats, after: Floats) -> tuple[Floats, tuple[int, ...]]:
    """`after` in the order that moves the centers least, and those that jumped: the centers which
    are nearer to where another one stood than to their own old place."""
    table = np.empty((len(before), len(after)))
    distance_table(frozen(after.T), frozen(before), table)
    closest, order = table.argmin(axis=0), np.empty(len(before), np.int64)
    for _ in range(len(before)):
        old, new = divmod(int(table.argmin()), len(after))
        order[old] = new
        table[old] = table[:, new] = np.inf
    return after[order], tuple(np.flatnonzero(closest[order] != np.arange(len(order))).tolist())
