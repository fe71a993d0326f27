"""Ordinary k-means: Euclidean distance, with each center at the mean of its rows."""

from kmeans_gui.core.arrays import Floats
from kmeans_gui.core.methods.bounded import BoundedPartition, nearest
from kmeans_gui.core.methods.method import Partition
from kmeans_gui.core.points import Points


class Euclidean:
    def start(self, points: Points, centers: Floats) -> Partition:
        return BoundedPartition(points, centers)

    def assign(self, points: Points, centers: Floats) -> Partition:
        return nearest(points, centers)
