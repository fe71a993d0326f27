"""What sets each cluster apart."""

from dataclasses import dataclass

import numpy as np

from kmeans_gui.core.analysis.scores import moments
from kmeans_gui.core.arrays import Floats
from kmeans_gui.core.clustering import Clustering
from kmeans_gui.table.features import Features
from kmeans_gui.text.message import Message

NOTABLE = 0.5  # overall standard deviations between a cluster's mean and the overall one


@dataclass(frozen=True, eq=False)
class Profiles:
    """In original units. Deviations are those of the population."""

    names: tuple[str, ...]
    means: Floats  # (k, d)
    deviations: Floats  # (k, d)
    overall_means: Floats  # (d,)
    overall_deviations: Floats  # (d,)
    contrasts: Floats  # (k, d): means less the overall ones, in overall deviations
    separation: Floats  # (d,): the share of each column's variance that lies between clusters

    @property
    def ranking(self) -> list[int]:
        """The columns, from the one that separates the clusters most."""
        return list(np.argsort(-self.separation, kind="stable"))

    def sentence(self, cluster: int) -> Message:
        contrasts = self.contrasts[cluster]
        traits = [
            Message("high {column}", column=self.names[j])
            if contrasts[j] > 0
            else Message("low {column}", column=self.names[j])
            for j in np.argsort(-np.abs(contrasts), kind="stable")[:3]
            if abs(contrasts[j]) >= NOTABLE
        ]
        return Message("{traits}", traits=traits) if traits else Message("close to the average")


def profile(features: Features, result: Clustering) -> Profiles:
    encoder = features.encoder
    spreads = np.array([coder.spread for coder in encoder.coders])
    means, variances = moments(features.points, result)
    shares = result.sizes / len(result.labels)
    overall = means[0] + shares @ (means - means[0])
    between = shares @ (means - overall) ** 2
    total = between + shares @ variances
    safe = np.where(total > 0, total, 1.0)
    return Profiles(
        names=encoder.names,
        means=encoder.decode(means),
        deviations=np.sqrt(variances) * spreads,
        overall_means=encoder.decode(overall),
        overall_deviations=np.sqrt(total) * spreads,
        contrasts=(means - overall) / np.sqrt(safe),
        separation=between / safe,
    )
