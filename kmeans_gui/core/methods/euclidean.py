"""Ordinary k-means: Euclidean distance, with each center at the mean of its rows."""

from kmeans_gui.core.arrays import Floats
from kmeans_gui.core.methods.bounded import BoundedPartition, nearest
from kmeans_gui.core.methods.method import Partition
from kmeans_gui.core.methods.mixed import MixedPartition
from kmeans_gui.core.points import Points


class Euclidean:
    def start(self, points: Points, centers: Floats) -> Partition:
        if points.layout is None:
            return BoundedPartition(points, centers)
        return MixedPartition(points, centers)

    def assign(self, points: Points, centers: Floats) -> Partition:
        if points.layout is None:
            return nearest(points, centers)
        partition = MixedPartition(points, centers)
        partition.assign()
        return partition


EUCLIDEAN = Euclidean()
