"""Starting centers."""

import math

import numpy as np

from kmeans_gui.core import threads
from kmeans_gui.core.arrays import Floats, frozen
from kmeans_gui.core.kernels.exact import distance_table
from kmeans_gui.core.methods.method import EUCLIDEAN, Method
from kmeans_gui.core.points import Points
from kmeans_gui.core.search.sampling import coreset, draw, even_sample
from kmeans_gui.core.settings import Init
from kmeans_gui.text.message import Problem

SAMPLE = 4000  # rows that are enough to choose a start from


def starting_centers(
    points: Points,
    placed: Floats,
    k: int,
    init: Init,
    rng: np.random.Generator,
    method: Method = EUCLIDEAN,
) -> Floats:
    """(k, d): the `placed` centers with k-means++ for the rest or, if there are none, by `init`."""
    method.limits(len(points), k)
    distance = method.distance
    seen = distance.seen(points), distance.seen_centers(placed)
    chosen = _starting_centers(*seen, k, init, rng, method.trim / len(points))
    return np.concatenate([placed, distance.from_seen(points, chosen[len(placed) :], rng)])


def _starting_centers(
    points: Points, placed: Floats, k: int, init: Init, rng: np.random.Generator, trimmed: float
) -> Floats:
    rows = distinct_rows(points, k, rng)
    if len(rows) < k:
        raise Problem(
            "k is {k}, but there {n:is/are} only {n:,} different {n:row/rows} to cluster. "
            "Choose a smaller k.",
            k=k,
            n=len(rows),
        )
    if len(placed) == k:
        return placed
    if len(placed) or init in ("kmeans++", "best"):
        return _plus_plus(points, placed, k, rng, trimmed)
    if init == "rows":
        return rows
    if init == "partition":
        return _means_of_random_parts(points, rows, rng)
    if init == "farthest":
        return _farthest_from(points, rows[:1], k)
    stride = 1 if points.layout is None else max(len(points) // SAMPLE, 1)
    box = points.as_centers(slice(None, None, stride))
    return rng.uniform(box.min(axis=0), box.max(axis=0), (k, points.width))


def distinct_rows(points: Points, k: int, rng: np.random.Generator) -> Floats:
    """`k` different random rows, or all of the different rows if there are fewer."""
    found: dict[bytes, Floats] = {}
    drawn = rng.choice(len(points), min(len(points), 2 * k), replace=False)
    while len(drawn):
        for row in points.as_centers(drawn) + 0.0:  # the sum turns -0.0 into 0.0
            found.setdefault(row.tobytes(), row)
        rows = np.array(list(found.values()))
        if len(rows) >= k:
            break
        unseen = np.flatnonzero(EUCLIDEAN.assign(points, rows).costs())
        drawn = rng.choice(unseen, min(len(unseen), 20 * k), replace=False)
    return rows[:k]


def _means_of_random_parts(points: Points, anywhere: Floats, rng: np.random.Generator) -> Floats:
    """The rows are dealt out like cards, so that no cluster is empty."""
    partition = EUCLIDEAN.start(points, anywhere)
    partition.labels[:] = rng.permutation(len(points)) % len(anywhere)
    partition.restart()
    partition.move()
    return partition.centers.copy()


def _farthest_from(points: Points, first: Floats, k: int) -> Floats:
    """Each next center is the row that is farthest from all the centers so far."""
    centers = [first]
    squares = np.full(len(points), np.inf)
    while len(centers) < k:
        threads.checkpoint()
        np.minimum(squares, EUCLIDEAN.assign(points, centers[-1]).costs(), out=squares)
        centers.append(points.as_centers(np.array([squares.argmax()])))
    return np.concatenate(centers)


def _plus_plus(
    points: Points, placed: Floats, k: int, rng: np.random.Generator, trimmed: float
) -> Floats:
    """Greedy k-means++. On many rows it draws from a weighted sample of them.

    The farthest rows, as many as the `trimmed` share, are not drawn for being far.
    """
    centers = list(placed) or [*points.as_centers(np.array([rng.integers(len(points))]))]
    size = max(SAMPLE, 20 * k)
    if len(points) > 3 * size:
        points = (
            even_sample(points, size, rng)
            if trimmed
            else coreset(EUCLIDEAN.assign(points, np.array(centers)), size, rng)
        )
    points = points.plain()
    columns = frozen(points.data.T)
    squares = points.weighted(EUCLIDEAN.assign(points, np.array(centers)).costs())
    table = np.empty((2 + int(math.log(k)), len(points)))
    while len(centers) < k:
        threads.checkpoint()
        if trimmed:
            squares = np.minimum(
                squares, np.quantile(squares, 1 - trimmed, method="lower") or np.inf
            )
        candidates = frozen(points.data[draw(squares, rng.random(len(table)))])
        distance_table(columns, candidates, table)
        outcomes = np.minimum(points.weighted(table), squares)
        best = outcomes.sum(axis=1).argmin()
        squares = outcomes[best]
        centers.append(candidates[best])
    return np.array(centers)
