"""With one column, the best clusters can be worked out rather than searched for."""

import numpy as np

from kmeans_gui.core import threads
from kmeans_gui.core.arrays import Floats
from kmeans_gui.core.kernels.cuts import add_cluster
from kmeans_gui.core.points import Points

WORK = 600_000  # places that may be cut at, times clusters
ENOUGH = 100  # places for each cluster, with which no search would do better


def cut_line(points: Points, k: int) -> tuple[Floats, bool]:
    """The centers, and whether they are as good as exact. Of many values, only some are tried."""
    values = points.data[:, 0] - points.middle[0]
    if points.weights is not None:
        order = values.argsort()
        values = values[order]
        weights = points.weights[order]
    else:
        values, weights = np.sort(values), np.ones(len(values))
    places = np.flatnonzero(np.diff(values, prepend=-np.inf))  # where each new value begins
    most = max(WORK // k, 4 * k)
    is_exact = len(places) <= most or most >= ENOUGH * k
    if len(places) > most:  # some evenly by rank, and some evenly by a root of the gaps
        spread = np.sqrt(np.diff(values[places], prepend=values[0])).cumsum()
        marks = np.linspace(0, 1, most // 2)
        chosen = (
            spread.searchsorted(marks * spread[-1]),
            (marks * (len(places) - 1)).astype(np.int64),
        )
        places = places[np.union1d(*chosen)]
    totals, sums = (
        np.append(0, np.add.reduceat(each, places).cumsum()) for each in (weights, weights * values)
    )
    scores = np.full(len(totals), -np.inf)
    cuts = np.empty((k, len(totals)), np.int32)
    scores[0] = 0
    for own in cuts:
        threads.checkpoint()
        before = scores
        scores = np.empty(len(totals))
        add_cluster(totals, sums, before, scores, own)
    ends = [len(totals) - 1]
    for own in cuts[::-1]:
        ends.insert(0, own[ends[0]])
    return (np.diff(sums[ends]) / np.diff(totals[ends]) + points.middle[0])[:, None], is_exact
