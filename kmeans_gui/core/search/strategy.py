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
    for found in search_for(method, rng, deep).candidates(method, current):
        lower = float(points.weighted(method.assign(points, found).costs()).sum())
        if lower < error * (1 - 1e-9):
            found, jumped = _match(centers, found)
            moves = np.sqrt(((found - centers) ** 2).sum(axis=1))
            yield Step("improvement", found, 0, error, lower, 0, float(moves.sum()), jumped)
            centers, error = found, lower


class Search:
    """By any method. It yields centers that may be better than those it starts from."""

    effort = PLAIN_EFFORT

    def __init__(self, rng: np.random.Generator, deep: bool) -> None:
        self.rng, self.deep = rng, deep

    def candidates(self, method: Method, start: Partition) -> Iterator[Floats]:
        if self._is_whole(start.points, len(start.centers)):
            return self._on_all(method, start, self.deep)
        return self._on_samples(method, start)

    def _is_whole(self, points: Points, k: int) -> bool:
        return not is_sampled(points, k)

    def _is_thorough(self, assigned: Partition) -> bool:
        return self.deep

    def _last_effort(self, points: Points, k: int, turns: int) -> tuple[float, int]:
        """With the retries, for the search on the large sample."""
        return 1, 2 * RETRIES if turns == TURNS else RETRIES

    def local(
        self, breathing: Breathing, start: Partition, effort: float = 1, retries: int = RETRIES
    ) -> Iterator[Floats]:
        """Yields the centers at each record."""
        if breathing.method.has_limits:
            return shake(breathing, start, effort)
        return breathing.improve(start, effort * self.effort, retries)

    def _on_all(self, method: Method, start: Partition, deep: bool) -> Iterator[Floats]:
        breathing = Breathing(start.points, self.rng, method)
        return self.local(breathing, start, DEEP_EFFORT if deep else 1)

    def _on_samples(self, method: Method, start: Partition) -> Iterator[Floats]:
        """Searches on small samples propose centers, and a large sample judges and refines them."""
        points, k, deep = start.points, len(start.centers), self.deep
        with contextlib.suppress(Problem):  # a sample may have too few different rows
            small = _searcher(method, start, _first_sample(k), self.rng)
            settled = small.settle(start.centers)
            centers = _last(self._on_all(small.method, settled, deep=False), settled.centers)
            yield centers

            assigned = method.assign(points, centers)
            is_thorough = self._is_thorough(assigned)
            size = max(LARGE_SAMPLE if is_thorough else LARGE_SAMPLE // 3, 1000 * k)
            large = _searcher(method, assigned, size, self.rng)
            best = large.settle(centers)
            if is_thorough:
                yield best.centers
            turns = min(len(points) // ROWS_A_TURN, TURNS) if is_thorough else 0
            for turn in range(DEEP_TURNS if deep else turns):
                is_fresh = turn % 3 == 1
                trial = large.settle(self._propose(large, best, is_fresh))
                if is_fresh and abs(trial.error - best.error) <= SAME * best.error and not deep:
                    break  # two searches that began apart agree
                if trial.error < best.error * (1 + CLOSE):
                    yield trial.centers
                if trial.error < best.error:
                    best = trial
            yield _last(self.local(large, best, *self._last_effort(points, k, turns)), best.centers)

    def _propose(self, large: Breathing, best: Partition, is_fresh: bool) -> Floats:
        """The outcome of a search on a new small sample, from the best centers or afresh."""
        k, rng = len(best.centers), self.rng
        assigned = large.method.assign(large.points, best.centers)
        small = _searcher(large.method, assigned, 3 * _first_sample(k), rng)
        centers = best.centers
        if is_fresh:
            centers = starting_centers(small.points, centers[:0], k, "kmeans++", rng, small.method)
        return self._refined(small, small.settle(centers), is_fresh)

    def _refined(self, small: Breathing, settled: Partition, is_fresh: bool) -> Floats:
        return self._breathed(small, settled).centers

    def _breathed(self, small: Breathing, settled: Partition) -> Partition:
        return small.settle(_last(self.local(small, settled), settled.centers))


class OrdinarySearch(Search):
    """Ordinary k-means has cheaper iterations, swaps, and an exact answer for one column."""

    effort = 1

    def candidates(self, method: Method, start: Partition) -> Iterator[Floats]:
        if start.points.width == 1 and start.points.layout is None:
            centers, is_exact = cut_line(start.points, len(start.centers))
            yield centers
            if is_exact:
                return
        yield from super().candidates(method, start)

    def _is_whole(self, points: Points, k: int) -> bool:
        return super()._is_whole(points, k) or (self.deep and len(points) * k <= SWAP_CELLS)

    def _is_thorough(self, assigned: Partition) -> bool:
        return self.deep or _has_long_tails(assigned)

    def _last_effort(self, points: Points, k: int, turns: int) -> tuple[float, int]:
        if points.width <= NARROW and k >= MANY:
            return 2, 3 * RETRIES
        return super()._last_effort(points, k, turns)

    def _on_all(self, method: Method, start: Partition, deep: bool) -> Iterator[Floats]:
        points, centers = start.points, start.centers
        cells = len(points) * len(centers)
        are_few = len(points) <= FEW_ROWS
        budget = DEEP if deep else BRIEF if are_few else SHORT
        if cells > SWAP_CELLS or cells * points.width > budget.work / FEWEST_SWAPS:
            yield from super()._on_all(method, start, deep)
            return
        breathing = Breathing(points, self.rng, method)
        if cells > BREATHING_CELLS:
            effort, retries = (DEEP_EFFORT, RETRIES) if deep else (1, 0)
            for centers in self.local(breathing, start, effort, retries):
                yield centers
        settled = breathing.settle(centers)
        needs_only_polish = not (deep or are_few) and stands_apart(settled, method)
        yield from swap(settled, POLISH if needs_only_polish else budget, self.rng)

    def _refined(self, small: Breathing, settled: Partition, is_fresh: bool) -> Floats:
        if settled.centers.size * len(small.points) > ON_SAMPLE.work / 20:
            return super()._refined(small, settled, is_fresh)
        if is_fresh:
            settled = self._breathed(small, settled)
        return _last(swap(settled, ON_SAMPLE, self.rng), settled.centers)


def search_for(method: Method, rng: np.random.Generator, deep: bool = False) -> Search:
    return (OrdinarySearch if method == EUCLIDEAN else Search)(rng, deep)


def _has_long_tails(partition: Partition) -> bool:
    """Then many ways to spend centers on outliers are nearly as good, and samples mislead."""
    costs = partition.points.weighted(partition.costs())[
        :: max(len(partition.labels) // 200_000, 1)
    ]
    cut = len(costs) * 99 // 100
    return bool(np.partition(costs, cut)[cut:].sum() > TAIL * costs.sum())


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
