"""The outcome of a recipe on a table. Every view and export reads one."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kmeans_gui.core import clustering
from kmeans_gui.core.arrays import Floats, Ints
from kmeans_gui.core.clustering import Clustering
from kmeans_gui.core.methods.method import Method
from kmeans_gui.core.methods.registry import METHODS
from kmeans_gui.core.step import Step
from kmeans_gui.table.encoder import Encoder
from kmeans_gui.table.features import Features
from kmeans_gui.table.recipe import Recipe
from kmeans_gui.table.rows import Rows
from kmeans_gui.table.table import Table
from kmeans_gui.text.message import Message


@dataclass(frozen=True, eq=False)
class Model:
    """All that labeling new rows needs."""

    encoder: Encoder
    method: Method
    centers: Floats  # (k, d), encoded

    def label(self, columns: Sequence[Floats], rows: Rows) -> tuple[Ints, Floats]:
        """The cluster of each used row, and its distance from that center."""
        partition = self.method.assign(self.encoder.encode(columns, rows), self.centers)
        return partition.labels, np.sqrt(partition.squares())


@dataclass(frozen=True, eq=False)
class Result:
    table: Table
    recipe: Recipe
    encoder: Encoder
    rows: Rows
    clustering: Clustering  # of the used rows
    colors: tuple[int, ...]  # each cluster's
    names: tuple[str, ...] = ()  # given by the user; empty until a cluster is named
    numbers: tuple[int, ...] = ()  # if the clusters were renumbered: the new number of each
    serial: int = 0  # its place, from 1, among the results that a state has kept

    @staticmethod
    def of(
        features: Features, recipe: Recipe, found: Clustering, colors: Sequence[int] = ()
    ) -> "Result":
        """`colors` are those of the starting centers."""
        begun = palette(colors, recipe.method.k)
        own = tuple(begun[origin] for origin in found.origins) or begun
        return Result(features.table, recipe, features.encoder, features.rows, found, own)

    @property
    def k(self) -> int:
        return self.recipe.method.k

    @property
    def was_searched(self) -> bool:
        return self.recipe.method.searches or self.clustering.improved_from is not None

    @property
    def model(self) -> Model:
        return Model(self.encoder, METHODS[self.recipe.method.distance], self.clustering.centers)

    @property
    def centers(self) -> NDArray[Any]:
        """(k, columns), in original units. A category has its most common word."""
        return np.column_stack(self.encoder.decode(self.clustering.centers))

    def features(self) -> Features:
        """The points that were clustered."""
        points = self.encoder.encode(self.encoder.read(self.table), self.rows)
        return Features(self.table, self.encoder, self.rows, points)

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
