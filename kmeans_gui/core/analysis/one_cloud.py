"""Tests whether a clustering found more than it would in data with no clusters."""

import numpy as np

from kmeans_gui.core.analysis.valleys import valleys
from kmeans_gui.core.arrays import Floats
from kmeans_gui.core.methods.method import EUCLIDEAN
from kmeans_gui.core.methods.starts import starting_centers
from kmeans_gui.core.points import Points
from kmeans_gui.core.search.breathing import Breathing

ROWS, VALLEY_ROWS, CELLS = 2000, 20_000, 4_000_000
REFERENCES = 10
DEPTHS = [10, 100, 1000], [1.0, 2.2, 3.0]  # for so many rows, the depth of a valley that counts
LEAD = 2.5  # standard deviations by which the error must be below that of clouds
# Groups that touch have a shallower valley. That needs a wider lead, and few pairs to choose from.
SHALLOW, WIDE_LEAD, FEW = 1.8, 3.5, 3
LEVELS = 20  # a column with no more values than this is taken for a scale, and not for clumps


def is_one_cloud(points: Points, centers: Floats, rng: np.random.Generator) -> bool:
    count = min(len(points), VALLEY_ROWS, max(CELLS // points.width, ROWS))
    data = _smoothed(points.sample(rng.choice(len(points), count, replace=False)).plain().data, rng)
    depth = _valley_depth(data, centers)
    needed = np.interp(count, *DEPTHS)
    if depth <= (min(needed, SHALLOW) if len(centers) <= FEW else needed):
        return True
    lead = _lead(data[: max(ROWS, 20 * len(centers))], len(centers), rng)
    return lead <= (LEAD if depth > needed else WIDE_LEAD)


def _smoothed(data: Floats, rng: np.random.Generator) -> Floats:
    """With each answer on a scale spread over its step. Or any grid of them would look clumped."""
    steps = np.zeros(data.shape[1])
    for column, values in enumerate(data[:ROWS].T):
        if 1 < len(levels := np.unique(values)) <= min(LEVELS, len(values) / 3):
            steps[column] = np.diff(levels).min()
    return data + steps * rng.uniform(-0.5, 0.5, data.shape) if steps.any() else data


def _lead(data: Floats, k: int, rng: np.random.Generator) -> float:
    """A gap test: how much less error is left than in normal or uniform clouds of the same shape,
    whichever come closer, in their standard deviations."""
    data = data - data.mean(axis=0)
    small = data.T @ data if len(data) > data.shape[1] else data @ data.T
    axes = np.sqrt(np.maximum(np.linalg.eigvalsh(small), 0))
    left = _share_left(data, k, rng)
    leads = []
    for draw in (rng.standard_normal, rng.random):
        clouds = (draw((len(data), len(axes))) for _ in range(REFERENCES))
        usual = np.array([_share_left(c / c.std(axis=0) * axes, k, rng) for c in clouds])
        leads.append(float((1.02 * usual.mean() - left) / max(usual.std(ddof=1), 1e-9)))
    return min(leads)


def _share_left(data: Floats, k: int, rng: np.random.Generator) -> float:
    """The log of the SSE at k over the SSE at 1, after the same brief search for any data."""
    points = Points.of(data)
    starts = (starting_centers(points, data[:0], k, "kmeans++", rng) for _ in range(2))
    sse = min(Breathing(points, rng).settle(start, haste=10).error for start in starts)
    return float(np.log(max(sse, 1e-300) / data.var(axis=0).sum() / len(data)))


def _valley_depth(data: Floats, centers: Floats) -> float:
    """How far the rows thin out between some center and its nearest, in standard errors."""
    labels = EUCLIDEAN.assign(Points.of(data), centers).labels
    counts = valleys(data, labels, centers).values()
    return float(max((peak - valley) / np.sqrt(max(peak + valley, 1)) for peak, valley in counts))
