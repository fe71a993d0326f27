"""The two directions in which points vary most."""

from dataclasses import dataclass

import numpy as np

from kmeans_gui.core import threads
from kmeans_gui.core.arrays import Floats
from kmeans_gui.core.points import Points

CELLS = 2_000_000  # that are enough to find them
FRAME, ROUNDS = 12, 12  # directions that are refined together, and how often


@dataclass(frozen=True, eq=False)
class Components:
    mean: Floats  # (width,)
    basis: Floats  # (2, width)
    shares: Floats  # (2,), of the variance
    feature_shares: Floats  # (width,): the same for each feature by itself


def principal_components(points: Points) -> Components:
    """By subspace iteration on some of the rows."""
    some = points.as_centers(slice(None, None, max(len(points) * points.width // CELLS, 1)))
    mean = some.mean(axis=0)
    some = (some - mean) * points.unit
    frame = np.random.default_rng(0).normal(size=(points.width, min(points.width, FRAME)))
    for _ in range(1 if points.width <= FRAME else ROUNDS):
        threads.checkpoint()
        frame = np.linalg.qr(some.T @ (some @ frame))[0]
    inside = some @ frame
    variances, turns = np.linalg.eigh(inside.T @ inside)
    basis = (frame @ turns[:, :-3:-1]).T
    basis *= np.sign(basis[[0, 1], np.abs(basis).argmax(axis=1)])[:, None]
    by_feature = np.einsum("ij,ij->j", some, some)
    total = by_feature.sum() or 1.0
    return Components(mean, basis, np.abs(variances[:-3:-1]) / total, by_feature / total)
