"""How wide the clusters are and how far apart, as they were measured: after scaling."""

from dataclasses import dataclass

import numpy as np

from kmeans_gui.core.arrays import Floats
from kmeans_gui.core.points import Points
from kmeans_gui.results.result import Result


@dataclass(frozen=True, eq=False)
class Spreads:
    """For each cluster, and then for all the rows."""

    errors: Floats
    mean_distances: Floats  # of the rows from their centers
    largest_distances: Floats
    between: Floats  # (k, k): the distances between the centers


def spreads_of(result: Result) -> Spreads:
    found, distance = result.clustering, result.recipe.method.metric

    def sums(values: Floats) -> Floats:
        each = np.bincount(found.labels, found.weighted(values), result.k)
        return np.append(each, each.sum())

    sizes = np.append(found.sizes, found.sizes.sum())
    largest = np.zeros(result.k)
    np.maximum.at(largest, found.labels, found.distances)
    between = distance.lengths(distance.all_costs(Points.of(found.centers), found.centers))
    np.fill_diagonal(between, 0)
    return Spreads(
        sums(found.distances**distance.power),
        sums(found.distances) / np.where(sizes > 0, sizes, np.nan),
        np.append(largest, largest.max()),
        between,
    )
