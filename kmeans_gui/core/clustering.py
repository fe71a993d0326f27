"""A whole run, from the start to the result."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from kmeans_gui.core.arrays import Floats, Indices, Ints
from kmeans_gui.core.methods.descent import descend
from kmeans_gui.core.methods.partition import Partition, nearest
from kmeans_gui.core.methods.starts import starting_centers
from kmeans_gui.core.points import Points
from kmeans_gui.core.recipe import Recipe
from kmeans_gui.core.search.strategy import is_sampled, search
from kmeans_gui.core.step import Step, Stop


@dataclass(frozen=True, eq=False)
class Clustering:
    """A result, in the units of the points that were clustered."""

    recipe: Recipe
    steps: tuple[Step, ...]
    stop: Stop
    labels: Ints  # (n,), from 0: always the nearest final center
    distances: Floats  # (n,), to that center
    sse: float
    improved_from: float | None = None  # the SSE before Improve

    @property
    def centers(self) -> Floats:
        return self.steps[-1].centers

    @property
    def iterations(self) -> int:
        return self.steps[-1].iteration

    @property
    def converged(self) -> bool:
        return self.stop not in ("max_iter", "stopped")

    @cached_property
    def sizes(self) -> Indices:
        return np.bincount(self.labels, minlength=len(self.centers))

    @cached_property
    def total_distance(self) -> float:
        return float(self.distances.sum())


def cluster(points: Points, placed: Floats, recipe: Recipe) -> Generator[Step, None, Clustering]:
    """Yields the start and every step after it. `placed` is (m, d), with m from 0 to k."""
    rng = np.random.default_rng(recipe.seed)
    steps = [Step("start", starting_centers(points, placed, recipe.k, recipe.init, rng))]
    yield steps[0]
    partition = Partition(points, steps[0].centers)
    searches = recipe.init == "best" and not len(placed)
    # On many rows, a descent that the search will replace is left once it has slowed down.
    enough = 3e-3 if searches and is_sampled(points, recipe.k) and recipe.k > 1 else 0.0
    stop = yield from _record(descend(partition, recipe, rng), steps, enough)
    if searches:
        partition, stop = yield from _search(partition, recipe, steps, stop)
    return _result(partition, recipe, steps, stop, by_size=not len(placed))


def improve(points: Points, earlier: Clustering) -> Generator[Step, None, Clustering]:
    """Searches on from a result, and yields the steps that follow its own."""
    steps = list(earlier.steps)
    partition = Partition(points, earlier.centers)
    partition.assign()
    partition, stop = yield from _search(partition, earlier.recipe, steps, earlier.stop)
    result = _result(partition, earlier.recipe, steps, stop, by_size=False)
    return replace(result, improved_from=earlier.sse)


def conclude(
    points: Points, recipe: Recipe, steps: Sequence[Step], stop: Stop, by_size: bool = False
) -> Clustering:
    """The result of a history, such as one that was cut short or loaded from a project."""
    return _result(nearest(points, steps[-1].centers), recipe, steps, stop, by_size)


def _record(
    descent: Generator[Step, None, Stop], steps: list[Step], enough: float = 0.0
) -> Generator[Step, None, Stop]:
    while True:
        try:
            step = next(descent)
        except StopIteration as end:
            stop: Stop = end.value
            return stop
        steps.append(step)
        yield step
        if step.iteration > 1 and 0 < steps[-2].sse - step.sse < enough * step.sse:
            return "stopped"


def _search(
    partition: Partition, recipe: Recipe, steps: list[Step], stop: Stop
) -> Generator[Step, None, tuple[Partition, Stop]]:
    points, rng = partition.points, np.random.default_rng([recipe.seed, 1])
    partition.drop_bounds()
    for step in search(partition, recipe.max_iter, rng):
        steps.append(step)
        yield step
    if steps[-1].kind == "improvement" or stop == "stopped":
        partition = Partition(points, steps[-1].centers)
        stop = yield from _record(descend(partition, recipe, rng), steps)
    return partition, stop


def _result(
    partition: Partition, recipe: Recipe, steps: Sequence[Step], stop: Stop, by_size: bool
) -> Clustering:
    labels, squares = partition.labels, partition.squares()
    if by_size:
        order = np.argsort(-np.bincount(labels, minlength=recipe.k), kind="stable")
        steps = [_renumber(step, order) for step in steps]
        recipe = replace(recipe, colors=tuple(recipe.palette[old] for old in order))
        labels = partition.renumbered(order)
    sse = float(squares.sum())
    return Clustering(recipe, tuple(steps), stop, labels, np.sqrt(squares, out=squares), sse)


def _renumber(step: Step, order: Indices) -> Step:
    jumped = np.flatnonzero(np.isin(order, step.jumped)).tolist() if step.jumped else ()
    return replace(step, centers=step.centers[order], jumped=tuple(jumped))
