"""Reads the weights that `core.weights.for_kernels` gives."""

from kmeans_gui.core.arrays import Floats
from kmeans_gui.core.kernels.casts import uint64
from kmeans_gui.core.kernels.jit import inline


@inline
def weight_of(weights: Floats, row: int) -> float:
    weight: float = weights[uint64(row)] if weights.shape[0] else 1.0
    return weight
