"""Do the rows thin out between neighboring clusters, or does a border cut through dense ground?"""

import numpy as np

from kmeans_gui.core.arrays import Floats, Ints
from kmeans_gui.core.clustering import Clustering
from kmeans_gui.core.points import Points

WINDOW = 0.17  # of the way between two centers, to either side of where rows are counted
DENSE = 0.55  # a border has at least this share of the rows that lie at a center
FEWEST = 8  # rows on a border, for it to be called dense
ROWS, CELLS = 20_000, 4_000_000


def valleys(data: Floats, labels: Ints, centers: Floats) -> dict[tuple[int, int], tuple[int, int]]:
    """For each cluster and its nearest, along the line between their centers: how many rows lie at
    the thinner of the two, and how many at the thinnest place near the border."""
    places = np.linspace(0, 1, 9)
    found = {}
    for own, center in enumerate(centers):
        squares = ((centers - center) ** 2).sum(axis=1)
        other = int(np.argsort(squares)[1])
        pair = data[(labels == own) | (labels == other)]
        along = np.sort((pair - center) @ (centers[other] - center)) / (squares[other] or 1.0)
        counts = along.searchsorted(places + WINDOW) - along.searchsorted(places - WINDOW)
        found[own, other] = min(counts[:2].max(), counts[-2:].max()), counts[3:-3].min()
    return found


def dense_borders(points: Points, result: Clustering) -> list[tuple[int, int]]:
    """The pairs of clusters between which the rows hardly thin out."""
    if len(result.centers) < 2:
        return []
    count = min(len(points), ROWS, max(CELLS // points.width, ROWS // 10))
    rows = np.random.default_rng(0).choice(len(points), count, replace=False)
    distance = result.settings.metric
    data = distance.seen(points.sample(rows)).plain().data
    counts = valleys(data, result.labels[rows], distance.seen_centers(result.centers))
    dense = (pair for pair, (peak, low) in counts.items() if low >= max(DENSE * peak, FEWEST))
    return sorted({(min(pair), max(pair)) for pair in dense if pair[0] != pair[1]})
