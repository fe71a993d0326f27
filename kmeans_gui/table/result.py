"""A clustering together with the rows that it describes. Every view and export reads one."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from kmeans_gui.core import clustering
from kmeans_gui.core.arrays import Floats, Ints
from kmeans_gui.core.clustering import Clustering
from kmeans_gui.core.recipe import Recipe
from kmeans_gui.core.step import Step
from kmeans_gui.table.features import Features, prepare_like
from kmeans_gui.text.message import Message


@dataclass(frozen=True, eq=False)
class Run:
    features: Features
    result: Clustering
    names: tuple[str, ...] = ()  # given by the user; empty until a cluster is named

    @property
    def recipe(self) -> Recipe:
        return self.result.recipe

    @property
    def centers(self) -> Floats:
        """(k, d), in original units."""
        return self.features.scaling.undo(self.result.centers)

    def table_labels(self) -> Ints:
        """A label for each row of the table: from 0, or -1 if it was skipped."""
        labels = np.full(self.features.table_rows, -1, np.int32)
        labels[self.features.rows] = self.result.labels
        return labels

    def table_distances(self) -> Floats:
        distances = np.full(self.features.table_rows, np.nan)
        distances[self.features.rows] = self.result.distances
        return distances

    def title(self, cluster: int) -> Message:
        if self.names and self.names[cluster]:
            return Message("{number} · {name}", number=cluster + 1, name=self.names[cluster])
        return Message("Cluster {number}", number=cluster + 1)

    def renamed(self, cluster: int, name: str) -> "Run":
        names = list(self.names or [""] * self.recipe.k)
        names[cluster] = " ".join(name.split())
        return replace(self, names=tuple(names) if any(names) else ())

    def applied_to(self, columns: Sequence[Floats]) -> "Run":
        """New rows, labeled with this run's scaling, gap-filling and centers."""
        features = prepare_like(columns, self.features)
        result = clustering.conclude(
            features.points, self.recipe, self.result.steps, self.result.stop
        )
        return Run(features, result, self.names)


def run(features: Features, recipe: Recipe) -> Generator[Step, None, Run]:
    result = yield from clustering.cluster(features.points, features.place(recipe.centers), recipe)
    return Run(features, result)


def improve(earlier: Run) -> Generator[Step, None, Run]:
    result = yield from clustering.improve(earlier.features.points, earlier.result)
    # Names describe the old clusters, so they last only if nothing changed.
    return Run(earlier.features, result, earlier.names if result.sse == earlier.result.sse else ())
