"""Tests whether a clustering found more than it would in data with no clusters."""

import numpy as np

from kmeans_gui.core.arrays import Floats
from kmeans_gui.core.clustering import Clustering
from kmeans_gui.core.methods.starts import distinct_rows, starting_centers
from kmeans_gui.core.points import Points
from kmeans_gui.core.search.breathing import Breathing

ROWS = 2000
REFERENCES = 6


def is_one_cloud(points: Points, result: Clustering, rng: np.random.Generator) -> bool:
    if not result.sse:
        return False
    k = len(result.centers)
    return not (_has_valley(points, result, rng) and _beats_references(points, k, rng))


def _beats_references(points: Points, k: int, rng: np.random.Generator) -> bool:
    """A gap test: is less error left than in normal and in uniform clouds of the same shape?"""
    rows = rng.choice(len(points), min(len(points), max(ROWS, 20 * k)), replace=False)
    some = points.sample(rows).plain()
    sample = some.data - some.middle
    sample -= sample.mean(axis=0)
    if len(distinct_rows(Points.of(sample), k + 1, rng)) <= k:
        return True
    small = sample.T @ sample if len(sample) > points.width else sample @ sample.T
    axes = np.sqrt(np.maximum(np.linalg.eigvalsh(small), 0))
    left = _share_left(sample, k, rng)
    for draw in (rng.standard_normal, rng.random):
        clouds = (draw((len(sample), len(axes))) for _ in range(REFERENCES))
        usual = np.array(
            [_share_left(cloud / cloud.std(axis=0) * axes, k, rng) for cloud in clouds]
        )
        if left > 1.02 * usual.mean() - 1.5 * usual.std(ddof=1):
            return False
    return True


def _share_left(data: Floats, k: int, rng: np.random.Generator) -> float:
    """The log of the SSE at k over the SSE at 1, after the same brief search for any data."""
    points = Points.of(data)
    starts = (starting_centers(points, data[:0], k, "kmeans++", rng) for _ in range(2))
    sse = min(Breathing(points, rng).settle(start, haste=10).sse for start in starts)
    return float(np.log(max(sse, 1e-300) / data.var(axis=0).sum() / len(data)))


def _has_valley(points: Points, result: Clustering, rng: np.random.Generator) -> bool:
    """Whether the rows thin out between a center and its nearest. In one cloud they don't."""
    rows = rng.choice(len(points), min(len(points), 10 * ROWS), replace=False)
    data, labels, centers = points.as_centers(rows), result.labels[rows], result.centers
    needed = np.interp(len(rows), [10, 100, 1000], [1.0, 2.2, 3.0])  # standard errors
    places = np.linspace(0, 1, 9)
    for own, center in enumerate(centers):
        squares = ((centers - center) ** 2).sum(axis=1)
        other = np.argsort(squares)[1]
        pair = data[(labels == own) | (labels == other)]
        along = np.sort((pair - center) @ (centers[other] - center)) / (squares[other] or 1.0)
        counts = along.searchsorted(places + 0.17) - along.searchsorted(places - 0.17)
        peak, valley = min(counts[:2].max(), counts[-2:].max()), counts[3:-3].min()
        if peak - valley > needed * np.sqrt(peak + valley):
            return True
    return False
