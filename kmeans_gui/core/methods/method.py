"""A way of clustering: a distance, a kind of center, and any size limits and trimming."""

import math
from dataclasses import dataclass, replace

import numpy as np

from kmeans_gui.core.arrays import Floats, Indices
from kmeans_gui.core.distances import DISTANCES
from kmeans_gui.core.distances.distance import Distance
from kmeans_gui.core.methods.bounded import BoundedPartition, nearest
from kmeans_gui.core.methods.composed import ComposedPartition
from kmeans_gui.core.methods.mixed import MixedPartition
from kmeans_gui.core.methods.partition import Partition
from kmeans_gui.core.points import Points
from kmeans_gui.core.settings import Settings
from kmeans_gui.text.message import Problem

MOST_COSTS = 50_000_000  # rows times clusters, with size limits


@dataclass(frozen=True)
class Method:
    distance: Distance = DISTANCES["euclidean"]
    medians: bool = False
    min_size: int | None = None
    max_size: int | None = None
    equal_sizes: bool = False
    trim: int = 0

    @staticmethod
    def of(settings: Settings) -> "Method":
        sizes = settings.min_size, settings.max_size, settings.equal_sizes
        return Method(settings.metric, settings.has_medians, *sizes, settings.trim)

    @property
    def has_limits(self) -> bool:
        return bool(self.min_size or self.max_size or self.equal_sizes)

    @property
    def unbound(self) -> "Method":
        """By which every row simply joins its nearest center."""
        return Method(self.distance, self.medians)

    def start(self, points: Points, centers: Floats) -> Partition:
        """A partition to descend from. No row is assigned yet."""
        if self != EUCLIDEAN:
            limits = self.limits(len(points), len(centers))
            return ComposedPartition(
                points, centers, self.distance, self.medians, limits, self.trim
            )
        return (BoundedPartition if points.layout is None else MixedPartition)(points, centers)

    def assign(self, points: Points, centers: Floats) -> Partition:
        """The rows assigned to `centers`, which may be placed elsewhere but not moved."""
        if self == EUCLIDEAN and points.layout is None:
            return nearest(points, centers)
        partition = self.start(points, centers)
        partition.assign()
        return partition

    def for_share(self, share: float) -> "Method":
        """For an even sample with this share of the rows."""
        return replace(
            self,
            min_size=self.min_size and max(math.floor(self.min_size * share) - 1, 1),
            max_size=self.max_size and math.ceil(self.max_size * share) + 1,
            trim=round(self.trim * share),
        )

    def limits(self, rows: int, k: int) -> tuple[Indices, Indices] | None:
        """The least and the most rows for each cluster, and last for those that are set aside."""
        kept = rows - self.trim
        if kept < k and self.trim:
            raise Problem(
                "Setting {n:,} of the {rows:,} rows aside leaves too few for {k} clusters.",
                n=self.trim,
                rows=rows,
                k=k,
            )
        if not self.has_limits:
            return None
        low = self.min_size or 1
        high = min(self.max_size or kept, kept)
        if self.equal_sizes:
            low = kept // k
            high = math.ceil(kept / k)
        if k * low > kept:
            raise Problem(
                "{n:,} rows cannot make {k} clusters of {low:,} rows or more. Lower k, or lower "
                "that limit to {even:,}.",
                n=kept,
                k=k,
                low=low,
                even=kept // k,
            )
        if k * high < kept:
            raise Problem(
                "{n:,} rows cannot make {k} clusters of {high:,} rows or fewer. Raise k, or raise "
                "that limit to {even:,}.",
                n=kept,
                k=k,
                high=high,
                even=math.ceil(kept / k),
            )
        if rows * k > MOST_COSTS:
            raise Problem(
                "With size limits, rows times clusters may be at most {most:,}.", most=MOST_COSTS
            )
        aside = [self.trim] if self.trim else []
        return np.array([low] * k + aside), np.array([high] * k + aside)


EUCLIDEAN = Method()
