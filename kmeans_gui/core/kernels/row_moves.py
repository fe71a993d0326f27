"""Moves single rows between clusters: MacQueen's rule and Hartigan's."""

from kmeans_gui.core.arrays import Floats, Ints
from kmeans_gui.core.kernels.casts import int64
from kmeans_gui.core.kernels.exact import squared_distance
from kmeans_gui.core.kernels.jit import inline, kernel
from kmeans_gui.core.kernels.weights import weight_of

GAIN = 1 - 1e-12  # a move must gain more than rounding does, or rows could go back and forth


@inline
def _shift(
    data: Floats, row: int, weight: float, centers: Floats, sizes: Floats, cluster: int
) -> None:
    """Adds a row to a cluster, or with a negative weight takes it out, and moves the mean."""
    sizes[cluster] += weight
    share = weight / sizes[cluster]
    for j in range(data.shape[1]):
        centers[cluster, j] += share * (data[row, j] - centers[cluster, j])


@kernel
def move_rows(
    data: Floats,
    weights: Floats,
    rows: Ints,
    labels: Ints,
    centers: Floats,
    sizes: Floats,
    hartigan: bool,
) -> int:
    """Offers each of `rows` a better cluster, moving both centers at once. Returns rows moved.

    MacQueen's rule moves a row to its nearest center. Hartigan's allows for the move of the two
    centers as well, so it takes every single move that lowers the SSE.
    """
    moved = 0
    for index in range(rows.shape[0]):
        row = int64(rows[index])
        old = new = int64(labels[row])
        weight = weight_of(weights, row)
        if sizes[old] <= weight:
            continue
        pull = weight if hartigan else 0.0
        best = squared_distance(data, row, centers, old) * sizes[old] / (sizes[old] - pull) * GAIN
        for c in range(centers.shape[0]):
            cost = squared_distance(data, row, centers, c) * sizes[c]
            if cost < best * (sizes[c] + pull) and c != old:
                new = c
                best = cost / (sizes[c] + pull)
        if new != old:
            _shift(data, row, -weight, centers, sizes, old)
            _shift(data, row, weight, centers, sizes, new)
            labels[row] = new
            moved += 1
    return moved
