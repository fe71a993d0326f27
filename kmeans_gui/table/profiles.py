"""What sets each cluster apart."""

from dataclasses import dataclass

import numpy as np

from kmeans_gui.core.analysis.scores import moments
from kmeans_gui.core.arrays import Floats
from kmeans_gui.table.result import Run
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


def profile(run: Run) -> Profiles:
    scaling, result = run.features.scaling, run.result
    means, variances = moments(run.features.points, result)
    shares = result.sizes / len(result.labels)
    overall = means[0] + shares @ (means - means[0])
    between = shares @ (means - overall) ** 2
    total = between + shares @ variances
    safe = np.where(total > 0, total, 1.0)
    return Profiles(
        names=run.features.names,
        means=scaling.undo(means),
        deviations=np.sqrt(variances) * scaling.spread,
        overall_means=scaling.undo(overall),
        overall_deviations=np.sqrt(total) * scaling.spread,
        contrasts=(means - overall) / np.sqrt(safe),
        separation=between / safe,
    )
