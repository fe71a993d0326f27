"""Chooses the moves that the search makes, and the rows that it tries them on.

Small data is searched whole. Large data is searched on weighted samples of growing size, where a
trial is cheap, and each sample's outcome is then judged on all the rows.
"""

import contextlib
from collections.abc import Iterator

import numpy as np

from kmeans_gui.core.arrays import Floats, frozen
from kmeans_gui.core.kernels.exact import distance_table
from kmeans_gui.core.methods.method import EUCLIDEAN, Method
from kmeans_gui.core.methods.partition import Partition
from kmeans_gui.core.methods.starts import starting_centers
from kmeans_gui.core.points import Points
from kmeans_gui.core.search.breathing import RETRIES, Breathing, stands_apart
from kmeans_gui.core.search.line import cut_line
from kmeans_gui.core.search.sampling import coreset, even_sample
from kmeans_gui.core.search.shaking import shake
from kmeans_gui.core.search.swapping import Budget, swap
from kmeans_gui.core.step import Step
from kmeans_gui.text.message import Problem

# Swaps: for few rows, for more, for clusters that stand apart, on a sample, and for Improve.
BRIEF, SHORT, POLISH = Budget(9e7, 6), Budget(6e7, 3), Budget(1, 1)  # at most about 30 ms
ON_SAMPLE, DEEP = Budget(5e8, 6), Budget(2.4e10, 40)  # the last is about 5 s
FEW_ROWS = 1100
FEWEST_SWAPS = 60  # a budget must be this many times the rows, columns and centers, multiplied
BREATHING_CELLS = 20_000  # rows times centers, up to which swaps alone do better
SWAP_CELLS = 4_000_000  # and beyond which their table is too large

DEEP_EFFORT = 12
PLAIN_EFFORT = 0.3  # of breathing, by the methods whose iterations cost more

# So many centers in so few columns can tile the rows in many ways, which are cheap to try.
MANY, NARROW = 15, 4
LARGE_SAMPLE = 100_000
TAIL = 0.075  # more of the error than this, in the worst hundredth of the rows, is a long tail
ROWS_A_TURN, TURNS, DEEP_TURNS = 33_000, 5, 25  # of proposing and judging
SAME, CLOSE = 2e-5, 3e-3  # errors on a sample that are those of one result, or too near to call


def is_sampled(points: Points, k: int) -> bool:
    return len(points) > 3 * _first_sample(k)


def _first_sample(k: int) -> int:
    return max(3000, 40 * k)


def search(
    method: Method, current: Partition, rng: np.random.Generator, deep: bool = False
) -> Iterator[Step]:
    """Yields an improvement step each time that it lowers the error of all the rows."""
    points = current.points
    centers = current.centers.copy()
    error = current.error
    if len(centers) == 1:
        return
    for found in _candidates(method, current, rng, deep):
        lower = float(points.weighted(method.assign(points, found).costs()).sum())
        if lower < error * (1 - 1e-9):
            found, jumped = _match(centers, found)
            moves = np.sqrt(((found - centers) ** 2).sum(axis=1))
            yield Step("improvement", found, 0, error, lower, 0, float(moves.sum()), jumped)
            centers, error = found, lower


def _candidates(
    method: Method, start: Partition, rng: np.random.Generator, deep: bool
) -> Iterator[Floats]:
    points = start.points
    k = len(start.centers)
    if method == EUCLIDEAN and points.width == 1 and points.layout is None:
        centers, is_exact = cut_line(points, k)
        yield centers
        if is_exact:
            return
    is_whole = not is_sampled(points, k) or (
        deep and method == EUCLIDEAN and len(points) * k <= SWAP_CELLS
    )
    yield from (_on_all if is_whole else _on_samples)(method, start, rng, deep)


def local_search(
    breathing: Breathing, start: Partition, effort: float, retries: int = RETRIES
) -> Iterator[Floats]:
    """Yields the centers at each record."""
    if breathing.method.has_limits:
        return shake(breathing, start, effort)
    if breathing.method != EUCLIDEAN:
        effort *= PLAIN_EFFORT
    return breathing.improve(start, effort, retries)


def _on_all(
    method: Method, start: Partition, rng: np.random.Generator, deep: bool
) -> Iterator[Floats]:
    points = start.points
    centers = start.centers
    cells = len(start.points) * len(start.centers)
    breathing = Breathing(points, rng, method)
    is_ordinary = method == EUCLIDEAN
    budget = DEEP if deep else BRIEF if len(points) <= FEW_ROWS else SHORT
    can_swap = (
        is_ordinary and cells <= SWAP_CELLS and cells * points.width <= budget.work / FEWEST_SWAPS
    )
    if cells > BREATHING_CELLS or not can_swap:
        effort = DEEP_EFFORT if deep else 1
        for centers in local_search(
            breathing, start, effort, 0 if can_swap and not deep else RETRIES
        ):
            yield centers
    if can_swap:
        settled = breathing.settle(centers)
        yield from swap(
            settled, POLISH if budget is SHORT and stands_apart(settled, method) else budget, rng
        )


def _on_samples(
    method: Method, start: Partition, rng: np.random.Generator, deep: bool
) -> Iterator[Floats]:
    """Searches on small samples propose centers, and a large sample judges and refines them."""
    points = start.points
    k = len(start.centers)
    with contextlib.suppress(Problem):  # a sample may have too few different rows
        small = _searcher(method, start, _first_sample(k), rng)
        settled = small.settle(start.centers)
        centers = _last(_on_all(small.method, settled, rng, deep=False), settled.centers)
        yield centers

        assigned = method.assign(points, centers)
        is_thorough = deep or (method == EUCLIDEAN and _has_long_tails(assigned))
        size = max(LARGE_SAMPLE if is_thorough else LARGE_SAMPLE // 3, 1000 * k)
        large = _searcher(method, assigned, size, rng)
        best = large.settle(centers)
        if is_thorough:
            yield best.centers
        turns = min(len(points) // ROWS_A_TURN, TURNS) if is_thorough else 0
        for turn in range(DEEP_TURNS if deep else turns):
            is_fresh = turn % 3 == 1
            trial = large.settle(_propose(large, best, is_fresh))
            if is_fresh and abs(trial.error - best.error) <= SAME * best.error and not deep:
                break  # two searches that began apart agree
            if trial.error < best.error * (1 + CLOSE):
                yield trial.centers
            if trial.error < best.error:
                best = trial
        effort, retries = 1, RETRIES
        if method == EUCLIDEAN and points.width <= NARROW and k >= MANY:
            effort, retries = 2, 3 * RETRIES
        elif turns == TURNS:
            retries = 2 * RETRIES
        yield _last(local_search(large, best, effort, retries), best.centers)


def _has_long_tails(partition: Partition) -> bool:
    """Then many ways to spend centers on outliers are nearly as good, and samples mislead."""
    costs = partition.points.weighted(partition.costs())[
        :: max(len(partition.labels) // 200_000, 1)
    ]
    cut = len(costs) * 99 // 100
    return bool(np.partition(costs, cut)[cut:].sum() > TAIL * costs.sum())


def _propose(large: Breathing, best: Partition, is_fresh: bool) -> Floats:
    """The outcome of a search on a new small sample, from the best centers or afresh."""
    k = len(best.centers)
    rng = large.rng
    assigned = large.method.assign(large.points, best.centers)
    small = _searcher(large.method, assigned, 3 * _first_sample(k), rng)
    centers = best.centers
    if is_fresh:
        centers = starting_centers(small.points, centers[:0], k, "kmeans++", rng, small.method)
    settled = small.settle(centers)
    can_swap = (
        small.method == EUCLIDEAN
        and len(small.points) * k * small.points.width <= ON_SAMPLE.work / 20
    )
    if is_fresh or not can_swap:
        settled = small.settle(_last(local_search(small, settled, 1), settled.centers))
    return _last(swap(settled, ON_SAMPLE, rng), settled.centers) if can_swap else settled.centers


def _searcher(
    method: Method, partition: Partition, size: int, rng: np.random.Generator
) -> Breathing:
    """On a sample of about this size."""
    points = partition.points
    if 2 * size > len(points):
        return Breathing(points, rng, method)
    if method == method.unbound:
        return Breathing(coreset(partition, size, rng), rng, method)
    # Limits and trimming count rows, so each must stand for as many.
    return Breathing(even_sample(points, size, rng), rng, method.for_share(size / len(points)))


def _last(records: Iterator[Floats], otherwise: Floats) -> Floats:
    return [otherwise, *records][-1]


def _match(before: Floats, after: Floats) -> tuple[Floats, tuple[int, ...]]:
    """`after` in the order that moves the centers least, and those that jumped: the centers which
    are nearer to where another one stood than to their own old place."""
    table = np.empty((len(before), len(after)))
    distance_table(frozen(after.T), frozen(before), table)
    closest = table.argmin(axis=0)
    order = np.empty(len(before), np.int64)
    for _ in range(len(before)):
        old, new = divmod(int(table.argmin()), len(after))
        order[old] = new
        table[old] = table[:, new] = np.inf
    return after[order], tuple(np.flatnonzero(closest[order] != np.arange(len(order))).tolist())
