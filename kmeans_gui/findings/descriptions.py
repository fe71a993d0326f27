"""Everything that is said about the clusters of a result, for every door alike."""

from collections.abc import Generator
from dataclasses import dataclass, replace

import numpy as np

from kmeans_gui.core import threads
from kmeans_gui.core.analysis import stability
from kmeans_gui.core.analysis.scores import Silhouette, silhouette
from kmeans_gui.core.arrays import Floats
from kmeans_gui.encoding.features import Features
from kmeans_gui.encoding.row_names import name_column
from kmeans_gui.findings import traits
from kmeans_gui.findings.profiles import AnyProfile, profile
from kmeans_gui.findings.rules import Rules, find_rules
from kmeans_gui.findings.traits import Trait
from kmeans_gui.results.result import Result
from kmeans_gui.text.message import Message

EXAMPLES = 3
MOST_RESAMPLED = 100  # clusters; for more, stability would take minutes


@dataclass(frozen=True, eq=False)
class Description:
    """The parts after the first three are worked out in turn, and are None until then."""

    profiles: list[AnyProfile]
    traits: list[list[Trait]]  # each cluster's
    typical: list[str]  # the names of each cluster's most central rows, if rows have names
    rules: Rules | None = None
    silhouette: Silhouette | None = None  # also None where it is undefined
    stability: Floats | None = None  # (k,); also None for a great many clusters
    done: float = 0.0  # the share of the work

    def sentence(self, cluster: int) -> Message:
        return traits.sentence(self.traits[cluster])

    def worth(self, cluster: int) -> Message | None:
        amount = traits.main_amount(self.profiles)
        if amount is None:
            return None
        share = amount.totals[cluster] / amount.totals[-1]
        return Message("{share:.0%} of all {name}", share=share, name=amount.name)

    def stability_of(self, cluster: int) -> Message | None:
        if self.stability is None:
            return None
        index = self.stability[cluster]
        return Message("{word} ({index:.2f})", word=stability.verdict(index), index=index)


def describe(features: Features, result: Result) -> Generator[Description, None, Description]:
    """Yields what is known so far."""
    features = result.kept(features)
    about = outline(features, result)
    yield about
    about = replace(about, rules=find_rules(result, about.profiles), done=0.2)
    yield about
    about = replace(about, silhouette=silhouette(features.points, result.clustering), done=0.3)
    yield about
    indices = None
    if result.k <= MOST_RESAMPLED:
        for so_far in stability.stability(features.points, result.clustering):
            about = replace(about, done=about.done + 0.69 / stability.ROUNDS)
            indices = so_far
            yield about
    return replace(about, stability=indices, done=1.0)


def outline(features: Features, result: Result) -> Description:
    """Only the quick parts."""
    features = result.kept(features)
    profiles = profile(result)
    each = [traits.traits_of(profiles, cluster) for cluster in range(result.k)]
    return Description(profiles, each, _typical(features, result), done=0.1)


def _typical(features: Features, result: Result) -> list[str]:
    position = name_column(result.table)
    if position is None:
        return []
    names = result.table.grid.cells.to_series(position)
    found = result.clustering
    distances = found.distances
    if result.rows.gappy:  # a row with gaps only seems to be near
        distances = np.where(np.isnan(features.points.data).any(axis=1), np.inf, distances)
    lists = []
    for cluster in range(result.k):
        threads.checkpoint()
        members = np.flatnonzero(found.labels == cluster)
        if len(members) > 10_000:  # spares sorting them all
            members = members[np.argpartition(distances[members], EXAMPLES)[:EXAMPLES]]
        central = result.rows.used[
            members[np.argsort(distances[members], kind="stable")[:EXAMPLES]]
        ]
        lists.append(
            ", ".join(str(name).strip()[:60] for name in names.gather(central).drop_nulls())
        )
    return lists
