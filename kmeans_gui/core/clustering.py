"""A whole run, from the start to the result."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from kmeans_gui.core.arrays import Floats, Indices, Ints
from kmeans_gui.core.methods.descent import SMALL, Descent
from kmeans_gui.core.methods.method import Method
from kmeans_gui.core.methods.partition import TRIMMED, Partition
from kmeans_gui.core.methods.starts import starting_centers
from kmeans_gui.core.points import Points
from kmeans_gui.core.search.strategy import is_sampled, search
from kmeans_gui.core.settings import Settings
from kmeans_gui.core.step import Kind, Step, Stop
from kmeans_gui.core.weights import Weights, weighted, weights_at

SLOW = 3e-3  # a descent has slowed once an iteration lowers the error by less than this share


@dataclass(frozen=True, eq=False)
class Clustering:
    """A result, in the units of the points that were clustered."""

    settings: Settings
    steps: tuple[Step, ...]
    stop: Stop
    labels: Ints  # (n,), from 0: the nearest final center that size limits allow, or TRIMMED
    distances: Floats  # (n,), to that center, or NaN
    sse: float
    error: float  # what the method lowers, which by Euclidean distance is the SSE
    weights: Weights
    improved_from: float | None = None  # the error before Improve

    @property
    def centers(self) -> Floats:
        return self.steps[-1].centers

    @property
    def iterations(self) -> int:
        return self.steps[-1].iteration

    @property
    def converged(self) -> bool:
        return self.stop not in ("max_iter", "stopped")

    @property
    def was_dragged(self) -> bool:
        return any(step.kind == "drag" for step in self.steps)

    @property
    def was_steered(self) -> bool:
        """Whether the user stepped in, so that its settings alone would not give it again."""
        return self.stop == "stopped" or self.improved_from is not None or self.was_dragged

    def last_of(self, *kinds: Kind) -> int:
        """The place of the last step that is the start, or of one of these kinds."""
        return max(at for at, step in enumerate(self.steps) if not at or step.kind in kinds)

    @cached_property
    def sizes(self) -> Indices | Floats:
        """(k,): the number of rows in each cluster or, if rows have weights, the sum of those."""
        return _sizes(self.labels, self.weights, len(self.centers))

    @cached_property
    def total_distance(self) -> float:
        return float(np.nansum(self.weighted(self.distances)))

    def without_trimmed(self) -> "Clustering":
        if not self.settings.trim:
            return self
        kept = self.labels != TRIMMED
        weights = weights_at(self.weights, kept)
        return replace(
            self, labels=self.labels[kept], distances=self.distances[kept], weights=weights
        )

    def weighted(self, values: Floats) -> Floats:
        return weighted(values, self.weights)


def cluster(
    points: Points, placed: Floats, settings: Settings
) -> Generator[Step, None, Clustering]:
    """Yields the start and every step after it. `placed` is (m, d), with m from 0 to k."""
    method = Method.of(settings)
    rng = np.random.default_rng(settings.seed)
    steps = [
        Step("start", starting_centers(points, placed, settings.k, settings.init, rng, method))
    ]
    yield steps[0]

    automatic = not len(placed)
    searches = automatic and settings.init == "best"
    # On many rows, a descent that the search will replace is left once it has slowed down.
    hasty = searches and not settings.max_iter and settings.k > 1 and is_sampled(points, settings.k)
    descent = Descent(method.start(points, steps[0].centers), settings, rng)
    for step in descent:
        steps.append(step)
        yield step
        if hasty and step.iteration > 1 and 0 < steps[-2].error - step.error < SLOW * step.error:
            descent.stop = None
            break

    partition, stop = descent.partition, descent.stop
    if stop is None or (searches and stop != "max_iter"):  # the limit binds the search too
        partition, stop = yield from _search(partition, settings, steps, stop)
    return _result(partition, settings, steps, stop, by_size=automatic)


def improve(points: Points, earlier: Clustering) -> Generator[Step, None, Clustering]:
    """Searches on from a result, and yields the steps that follow its own."""
    settings = earlier.settings
    steps = list(earlier.steps)
    partition = Method.of(settings).start(points, earlier.centers)
    partition.assign()
    ended = None if earlier.stop == "stopped" else earlier.stop
    partition, stop = yield from _search(partition, settings, steps, ended, deep=True)
    result = _result(partition, settings, steps, stop, by_size=False)
    return replace(result, improved_from=earlier.error)


def resume(
    points: Points, settings: Settings, earlier: Sequence[Step], number: int, place: Floats
) -> Generator[Step, None, Clustering]:
    """Goes on from a history with one center dragged to `place`, and yields the steps after it."""
    method = Method.of(settings)
    centers = earlier[-1].centers.copy()
    centers[number] = place
    error = float(points.weighted(method.assign(points, centers).costs()).sum())
    steps = [*earlier, Step("drag", centers, 0, error, error, jumped=(number,))]
    yield steps[-1]
    done = next(step.iteration for step in reversed(steps) if step.kind != "drag")
    rng = np.random.default_rng(settings.seed)
    descent = Descent(method.start(points, centers), settings, rng, done)
    for step in descent:
        steps.append(step)
        yield step
    assert descent.stop is not None
    return _result(descent.partition, settings, steps, descent.stop, by_size=False)


def conclude(
    points: Points, settings: Settings, steps: Sequence[Step], stop: Stop, by_size: bool = False
) -> Clustering:
    """The result of a history, such as one that was cut short or made on other rows."""
    partition = Method.of(settings).assign(points, steps[-1].centers)
    return _result(partition, settings, steps, stop, by_size)


def renumber(points: Points, result: Clustering, order: Indices) -> Clustering:
    """The same clusters, listed in `order`."""
    steps = [_reordered(step, order, points) for step in result.steps]
    renumbered = conclude(points, result.settings, steps, result.stop)
    return replace(renumbered, improved_from=result.improved_from)


def _search(
    partition: Partition,
    settings: Settings,
    steps: list[Step],
    stop: Stop | None,
    deep: bool = False,
) -> Generator[Step, None, tuple[Partition, Stop]]:
    """Adds improvements to `steps`, and then a descent unless the last one, `stop`, still holds."""
    method = Method.of(settings)
    rng = np.random.default_rng([settings.seed, 1])
    partition.drop_bounds()
    for step in search(method, partition, rng, deep):
        stop = None
        steps.append(step)
        yield step
    if stop is not None:
        return partition, stop
    descent = Descent(method.start(partition.points, steps[-1].centers), settings, rng)
    for step in descent:
        steps.append(step)
        yield step
    assert descent.stop is not None
    return descent.partition, descent.stop


def _result(
    partition: Partition, settings: Settings, steps: Sequence[Step], stop: Stop, by_size: bool
) -> Clustering:
    points = partition.points
    labels = partition.labels
    costs = partition.costs()
    if by_size:
        order = np.argsort(-_sizes(labels, points.weights, settings.k), kind="stable")
        steps = [_reordered(step, order, points) for step in steps]
        labels = partition.renumbered(order)
    sse = error = float(points.weighted(costs).sum())
    distance = settings.metric
    if not distance.is_euclidean:
        squares = distance.squares(points, steps[-1].centers, labels.clip(0))
        sse = float(points.weighted(squares)[labels != TRIMMED].sum())
    distances = distance.lengths(costs)
    if settings.trim:
        distances[labels == TRIMMED] = np.nan
    return Clustering(settings, tuple(steps), stop, labels, distances, sse, error, points.weights)


def _sizes(labels: Ints, weights: Weights, k: int) -> Indices | Floats:
    if labels.min(initial=0) == TRIMMED:
        return np.bincount(labels + 1, weights, k + 1)[1:]
    return np.bincount(labels, weights, k)


def _reordered(step: Step, order: Indices, points: Points) -> Step:
    jumped = np.flatnonzero(np.isin(order, step.jumped)).tolist() if step.jumped else ()
    ranks = []
    if points.data.size <= SMALL:  # only such a run is checked by hand, tie by tie
        ranks = (np.array(step.ranks)[order] if step.ranks else order).tolist()
    return replace(step, centers=step.centers[order], jumped=tuple(jumped), ranks=tuple(ranks))
