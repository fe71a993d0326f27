"""Plain float64 passes over the rows."""

from kmeans_gui.core.arrays import Floats, Ints
from kmeans_gui.core.kernels.casts import uint64
from kmeans_gui.core.kernels.jit import inline, inline_sum, kernel
from kmeans_gui.core.kernels.weights import weight_of


@inline_sum
def squared_distance(data: Floats, row: int, centers: Floats, center: int) -> float:
    squares = 0.0
    for j in range(data.shape[1]):
        gap = data[uint64(row), j] - centers[uint64(center), j]
        squares += gap * gap
    return squares


@inline
def distances_from(
    columns: Floats, start: int, stop: int, points: Floats, point: int, out: Floats, line: int
) -> None:
    """Squared distances from one point to rows `start:stop` of `columns` (d, n), in `out[line]`."""
    first, last = uint64(start), uint64(stop)
    for i in range(first, last):
        out[line, i] = 0.0
    for j in range(columns.shape[0]):
        coordinate = points[point, j]
        for i in range(first, last):
            gap = columns[j, i] - coordinate
            out[line, i] += gap * gap


@kernel
def distance_table(columns: Floats, points: Floats, out: Floats) -> None:
    """Squared distances from `points` (m, d) to the rows of `columns` (d, n), in `out` (m, n)."""
    n = columns.shape[1]
    for start in range(0, n, 512):
        stop = start + 512 if start + 512 < n else n
        for point in range(points.shape[0]):
            distances_from(columns, start, stop, points, point, out, point)


@kernel
def measure(data: Floats, centers: Floats, labels: Ints, out: Floats) -> None:
    """Each row's squared distance to its center."""
    for row in range(data.shape[0]):
        out[row] = squared_distance(data, row, centers, labels[row])


@kernel
def tally(data: Floats, weights: Floats, origin: Floats, labels: Ints, sums: Floats) -> None:
    """Adds each row, taken from `origin`, to `sums[label, :d]`, and its weight to the last cell."""
    d = data.shape[1]
    for row in range(data.shape[0]):
        label = uint64(labels[row])
        weight = weight_of(weights, row)
        for j in range(d):
            sums[label, j] += weight * (data[row, j] - origin[j])
        sums[label, d] += weight


@kernel
def add_moments(values: Floats, origin: float, labels: Ints, weights: Floats, out: Floats) -> None:
    """Adds to `out` (k, 3) the weight, sum and sum of squares of `values - origin`, by label.

    Gaps and negative labels are passed over.
    """
    for row in range(values.shape[0]):
        value = values[row] - origin
        label = labels[row]
        if value == value and label >= 0:
            weight = weight_of(weights, row)
            out[label, 0] += weight
            out[label, 1] += weight * value
            out[label, 2] += weight * value * value
