"""What the distances share that are made of each column's difference."""

import numpy as np

from kmeans_gui.core.arrays import Flags, Floats, Ints
from kmeans_gui.core.distances.distance import Distance, Nearest
from kmeans_gui.core.methods.bounded import BoundedPartition
from kmeans_gui.core.methods.centering import Centering, Means
from kmeans_gui.core.methods.mixed import MixedPartition
from kmeans_gui.core.points import Points
from kmeans_gui.text.message import Message


class BetweenPlaces(Distance):
    """Rows and centers are places, just where the encoder put them."""

    center_goal = Message("the mean of its rows")
    center_note = None
    compares_shapes = False
    fewest_values = 1

    def unmeasurable(self, points: Points) -> Flags:
        return np.zeros(len(points), bool)

    def seen(self, points: Points) -> Points:
        return points

    def seen_centers(self, centers: Floats) -> Floats:
        return centers

    def from_seen(self, points: Points, centers: Floats, rng: np.random.Generator) -> Floats:
        return centers

    def centering(self, points: Points, k: int) -> Centering:
        return Means(points, k)

    def squares(self, points: Points, centers: Floats, labels: Ints) -> Floats:
        return nearest_by_squares(points, centers).costs(labels)


def nearest_by_squares(points: Points, centers: Floats) -> Nearest:
    if points.layout is None:
        return BoundedPartition(points, centers, labels_only=True)
    return MixedPartition(points, centers)
