"""Measures of how good a clustering is. Each is None where it is undefined."""

from dataclasses import dataclass

import numpy as np

from kmeans_gui.core import threads
from kmeans_gui.core.arrays import Floats, Indices, Ints, frozen
from kmeans_gui.core.clustering import Clustering
from kmeans_gui.core.distances.distance import Distance
from kmeans_gui.core.kernels.exact import distance_table
from kmeans_gui.core.points import Points
from kmeans_gui.core.weights import Weights

EXACT_ROWS = 20_000
SAMPLE_ROWS = 8_000
WORDY = 25  # with more words than this to a column, they are quicker left as codes
WIDE = 24  # from this many columns, distances are quicker through a matrix product


@dataclass(frozen=True, eq=False)
class Silhouette:
    values: Floats  # one for each row that was used, cluster by cluster
    labels: Ints
    weights: Floats
    estimated: bool

    @property
    def mean(self) -> float:
        return float(np.average(self.values, weights=self.weights))


def silhouette(points: Points, result: Clustering) -> Silhouette | None:
    labels = result.labels
    rows = np.arange(len(points))
    if not 1 < np.count_nonzero(result.sizes) < len(points):
        return None
    if len(points) > EXACT_ROWS:
        rows = np.random.default_rng(result.settings.seed).choice(rows, SAMPLE_ROWS, replace=False)
        unseen = np.setdiff1d(np.flatnonzero(result.sizes), labels[rows])
        rows = np.append(rows, [np.argmax(labels == cluster) for cluster in unseen]).astype(int)
    rows = rows[np.argsort(labels[rows], kind="stable")]
    _, own = np.unique(labels[rows], return_inverse=True)
    some = points.sample(rows)
    weights = some.weighted(np.ones(len(rows)))
    if result.settings.metric.is_euclidean and some.width <= WORDY * some.data.shape[1]:
        plain = some.plain()
        sums = _distance_sums(plain.data - plain.middle, weights, own)
    else:
        sums = _other_distance_sums(result.settings.metric, some, weights, own)
    each = np.arange(len(rows))
    sizes = np.bincount(own, weights)
    others = sizes[own] - np.minimum(weights, 1)  # a row of weight 3 has two twins
    inside = sums[each, own] / np.where(others > 0, others, 1)
    sums /= sizes
    sums[each, own] = np.inf
    outside = sums.min(axis=1)
    values = (outside - inside) / np.maximum(np.maximum(inside, outside), 1e-300)
    values = np.where(others > 0, values, 0.0)
    return Silhouette(values, labels[rows], weights, len(rows) < len(points))


def _other_distance_sums(
    distance: Distance, points: Points, weights: Floats, labels: Indices
) -> Floats:
    """As `_distance_sums`, with each row in turn taken for a center."""
    firsts = np.flatnonzero(np.diff(labels, prepend=-1))
    sums = np.empty((len(points), len(firsts)))
    for rows in threads.spans(len(points), 2_000_000 // len(points)):
        threads.checkpoint()
        table = distance.lengths(distance.all_costs(points, points.as_centers(rows)))
        np.fill_diagonal(table[rows], 0)
        table *= weights[:, None]
        sums[rows] = np.add.reduceat(table, firsts).T
    return sums


def _distance_sums(data: Floats, weights: Floats, labels: Indices) -> Floats:
    """(n, k): each row's weighted distances summed over each cluster, for `data` sorted by cluster.

    It works in small tiles, and visits each pair of tiles once.
    """
    wide = data.shape[1] >= WIDE
    stripes = threads.spans(len(data), 512 if wide else 256)
    clusters = [slice(labels[rows][0], labels[rows][-1] + 1) for rows in stripes]
    members = [  # each row's weight, in the column of its cluster
        (labels[rows, None] == np.arange(own.start, own.stop)) * weights[rows, None]
        for rows, own in zip(stripes, clusters, strict=True)
    ]
    left = right = data
    if wide:  # so that one product gives |x|² - 2xy + |y|²
        norms = np.einsum("ij,ij->i", data, data)
        ones = np.ones(len(data))
        left = np.column_stack([-2 * data, norms, ones])
        right = np.column_stack([data, ones, norms])
    columns = [frozen(right[rows].T) for rows in stripes]
    sums = np.zeros((len(data), labels[-1] + 1))

    def sweep(index: int) -> Floats:
        """Fills in a stripe's sums to itself and later stripes, and returns theirs to it."""
        rows = stripes[index]
        mine = frozen(left[rows])
        theirs = np.zeros((len(data), members[index].shape[1]))
        for other in range(index, len(stripes)):
            if wide:
                tile = mine @ columns[other]
                np.abs(tile, out=tile)
            else:
                tile = np.empty((len(mine), len(members[other])))
                distance_table(columns[other], mine, tile)
            np.sqrt(tile, out=tile)
            if other == index:
                np.fill_diagonal(tile, 0)
            else:
                theirs[stripes[other]] = tile.T @ members[index]
            sums[rows, clusters[other]] += tile @ members[other]
        return theirs

    answers = threads.parallel(sweep, range(len(stripes)), alone=wide)  # BLAS has its own threads
    for own, theirs in zip(clusters, answers, strict=True):
        sums[:, own] += theirs
    return sums


def calinski_harabasz(result: Clustering, total: float) -> float | None:
    """`total` is the SSE of all the rows as one cluster."""
    n = float(result.sizes.sum())
    k = len(result.centers)
    if not 1 < k < n or not result.sse:
        return None
    return (total - result.sse) / (k - 1) / (result.sse / (n - k))


def davies_bouldin(result: Clustering) -> float | None:
    centers = frozen(result.centers)
    sizes = result.sizes
    if not 1 < len(centers) < len(result.labels) or not sizes.all():
        return None
    spread = np.bincount(result.labels, result.weighted(result.distances)) / sizes
    apart = np.empty((len(centers), len(centers)))
    distance_table(frozen(centers.T), centers, apart)
    apart[apart == 0] = np.inf
    return float(((spread[:, None] + spread) / np.sqrt(apart)).max(axis=1).mean())


def cross_table(first: Ints, second: Ints, weights: Weights = None) -> Indices | Floats:
    """How many rows have each pair of labels, or their weight. Labels count from 0."""
    height, width = int(first.max()) + 1, int(second.max()) + 1
    counts = np.bincount(first * width + second, weights, height * width)
    return counts.reshape(height, width)


def adjusted_rand(counts: Indices | Floats) -> float:
    """Agreement beyond chance, from a cross-table: 1 for the same groups, about 0 for unrelated."""

    def pairs(sizes: Indices | Floats) -> float:
        return float((sizes * (sizes - 1.0)).sum()) / 2

    rows, columns = pairs(counts.sum(axis=1)), pairs(counts.sum(axis=0))
    chance = rows * columns / max(pairs(counts.sum(keepdims=True)), 1)
    room = (rows + columns) / 2 - chance
    return (pairs(counts) - chance) / room if room else 1.0
