"""The sum of the columns' differences."""

import math

import numpy as np

from kmeans_gui.core.arrays import Floats
from kmeans_gui.core.distances.between_places import BetweenPlaces
from kmeans_gui.core.distances.distance import Nearest, SymbolicRow
from kmeans_gui.core.expressions import Expression, call, sum_of
from kmeans_gui.core.methods.mixed import MixedPartition
from kmeans_gui.core.points import Points
from kmeans_gui.text.message import Message


class Manhattan(BetweenPlaces):
    name = "manhattan"
    title = Message("Manhattan")
    error_title = Message("Total distance")
    power = 1
    is_euclidean = False
    takes_medians = True

    def nearest(self, points: Points, centers: Floats) -> Nearest:
        return MixedPartition(points, centers, absolute=True)

    def all_costs(self, points: Points, centers: Floats) -> Floats:
        return MixedPartition(points, centers, absolute=True).all_costs()

    def cost_expressions(self, row: SymbolicRow, centers: Floats) -> list[Expression]:
        differences = (row.differences(center, _between_words) for center in centers)
        return [sum_of([call("abs", d).otherwise(0) for d in each]) for each in differences]


def _between_words(apart: Floats) -> Floats:
    """Two words are as far apart as by Euclidean distance."""
    lengths: Floats = np.abs(apart).sum(axis=1) * math.sqrt(0.5)
    return lengths
