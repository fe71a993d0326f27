"""The outcome of a recipe on a table. Every view and export reads one."""

import math
from collections.abc import Generator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kmeans_gui.core import clustering
from kmeans_gui.core.arrays import Floats, Ints
from kmeans_gui.core.clustering import Clustering
from kmeans_gui.core.methods.method import Method
from kmeans_gui.core.methods.partition import TRIMMED
from kmeans_gui.core.step import Step
from kmeans_gui.encoding.encoder import Encoder
from kmeans_gui.encoding.features import Features
from kmeans_gui.encoding.recipe import Recipe
from kmeans_gui.encoding.rows import SET_ASIDE, Rows
from kmeans_gui.table.table import Table
from kmeans_gui.text.message import Message


@dataclass(frozen=True, eq=False)
class Model:
    """All that labeling new rows needs."""

    encoder: Encoder
    method: Method  # with no size limits or trimming, which bind only the rows that were fitted
    centers: Floats  # (k, d), encoded
    reach: float  # a row farther than this from every center is set aside

    def label(self, features: Features) -> tuple[Rows, Ints, Floats]:
        """The rows that get a cluster, those clusters, and the distances from their centers."""
        partition = self.method.assign(features.points, self.centers)
        distances = self.method.distance.lengths(partition.costs())
        near = distances <= self.reach
        return features.rows.without(~near, SET_ASIDE), partition.labels[near], distances[near]


@dataclass(frozen=True, eq=False)
class Result:
    table: Table
    recipe: Recipe
    encoder: Encoder
    rows: Rows
    clustering: Clustering  # of the used rows, and so not of any that were set aside
    colors: tuple[int, ...]  # each cluster's
    names: tuple[str, ...] = ()  # given by the user; empty until a cluster is named
    numbers: tuple[int, ...] = ()  # if the clusters were renumbered: the new number of each
    amount: str = ""  # the column whose shares the user has chosen to see beside those of the rows
    serial: int = 0  # its place, from 1, among the results that a state has kept
    earlier: Ints | None = None  # for new rows of known customers: the cluster that each had, or -1

    @staticmethod
    def of(
        features: Features, recipe: Recipe, found: Clustering, colors: Sequence[int] = ()
    ) -> "Result":
        """`colors` are those of any placed centers. Otherwise color follows number."""
        own = palette(colors, recipe.method.k)
        rows = features.rows.without(found.labels == TRIMMED, SET_ASIDE)
        return Result(features.table, recipe, features.encoder, rows, found.without_trimmed(), own)

    @property
    def k(self) -> int:
        return self.recipe.method.k

    @property
    def was_searched(self) -> bool:
        return self.recipe.method.searches or self.clustering.improved_from is not None

    @property
    def model(self) -> Model:
        found = self.clustering
        method = Method.of(self.recipe.method)
        reach = float(found.distances.max()) * (1 + 1e-9) if method.trim else math.inf
        return Model(self.encoder, method.unbound, found.centers, reach)

    @property
    def centers(self) -> NDArray[Any]:
        """(k, columns), in original units. A category has its most common word."""
        return np.column_stack(self.encoder.decode(self.clustering.centers))

    def features(self) -> Features:
        """The points that were clustered, with any that were then set aside."""
        rows = self.rows.before_trimming()
        return Features(
            self.table, self.encoder, rows, self.encoder.encode(self.encoder.read(self.table), rows)
        )

    def kept(self, features: Features) -> Features:
        """Without the points that were set aside, so that they match the clustering's."""
        if len(features.points) == len(self.rows.used):
            return features
        points = features.points.sample(features.rows.used.searchsorted(self.rows.used))
        return replace(features, rows=self.rows, points=replace(points, weights=self.rows.weights))

    def labels_of(self, features: Features) -> Ints:
        """For each point, with TRIMMED for those that were set aside."""
        if len(features.points) == len(self.rows.used):
            return self.clustering.labels
        return np.maximum(self.labels()[features.rows.used], TRIMMED)

    def labels(self) -> Ints:
        """For each row of the table: its cluster, from 0, or a negative reason for having none."""
        labels = self.rows.reasons.astype(np.int32)
        labels[self.rows.used] = self.clustering.labels
        return labels

    def distances(self) -> Floats:
        distances = np.full(len(self.table), np.nan)
        distances[self.rows.used] = self.clustering.distances
        return distances

    def name(self, cluster: int) -> str:
        return self.names[cluster] if self.names else ""

    def title(self, cluster: int) -> Message:
        if name := self.name(cluster):
            return Message("{number} · {name}", number=cluster + 1, name=name)
        return Message("Cluster {number}", number=cluster + 1)

    def named(self, names: dict[int, str]) -> "Result":
        """With new names for some clusters. An empty one takes a name away."""
        whole = [" ".join(names.get(c, self.name(c)).split()) for c in range(self.k)]
        return replace(self, names=tuple(whole) if any(whole) else ())


def palette(colors: Sequence[int], k: int) -> tuple[int, ...]:
    """k color numbers: the given ones, and then the lowest that are free."""
    spare = sorted(set(range(k)) - set(colors[:k]))
    return (*colors[:k], *spare)[:k]


def run(
    features: Features, recipe: Recipe, colors: Sequence[int] = ()
) -> Generator[Step, None, Result]:
    placed = features.place(recipe.method.centers)
    found = yield from clustering.cluster(features.points, placed, recipe.method)
    return Result.of(features, recipe, found, colors)


def improve(features: Features, earlier: Result) -> Generator[Step, None, Result]:
    found = yield from clustering.improve(features.points, earlier.clustering)
    return Result.of(features, earlier.recipe, found, earlier.colors)
