"""The straight line, by which a row's cost is a square."""

import numpy as np

from kmeans_gui.core.arrays import Floats
from kmeans_gui.core.distances.between_places import BetweenPlaces, nearest_by_squares
from kmeans_gui.core.distances.distance import Nearest, SymbolicRow
from kmeans_gui.core.expressions import Expression, call, sum_of
from kmeans_gui.core.methods.mixed import MixedPartition
from kmeans_gui.core.points import Points
from kmeans_gui.text.message import Message


class Euclidean(BetweenPlaces):
    name = "euclidean"
    title = Message("Euclidean")
    error_title = Message("Error (SSE)")
    power = 2
    is_euclidean = True
    takes_medians = False

    def nearest(self, points: Points, centers: Floats) -> Nearest:
        return nearest_by_squares(points, centers)

    def all_costs(self, points: Points, centers: Floats) -> Floats:
        return MixedPartition(points, centers).all_costs()

    def cost_expressions(self, row: SymbolicRow, centers: Floats) -> list[Expression]:
        differences = (row.differences(center, _between_words) for center in centers)
        return [sum_of([call("power", d, 2).otherwise(0) for d in each]) for each in differences]


def _between_words(apart: Floats) -> Floats:
    lengths: Floats = np.linalg.norm(apart, axis=1)
    return lengths
