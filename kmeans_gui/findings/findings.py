"""All that is found about a result. The window, the report, the workbook and `explain` show it."""

from collections.abc import Generator
from dataclasses import dataclass, replace

import numpy as np

from kmeans_gui.core import threads
from kmeans_gui.core.analysis.scores import silhouette
from kmeans_gui.core.analysis.stability import ROUNDS, stability
from kmeans_gui.core.analysis.valleys import dense_borders
from kmeans_gui.encoding.features import Features
from kmeans_gui.encoding.row_names import name_column
from kmeans_gui.findings.cluster_names import naming_traits, suggest_names
from kmeans_gui.findings.headline import Amount, amounts_in, chosen_amount, headline
from kmeans_gui.findings.profiles import AnyProfile
from kmeans_gui.findings.profiling import profile
from kmeans_gui.findings.quality import Quality
from kmeans_gui.findings.rules import Rules, find_rules
from kmeans_gui.findings.significance import Marks, find_marks
from kmeans_gui.findings.spreads import Spreads, spreads_of
from kmeans_gui.findings.strips import Strip, strips_for
from kmeans_gui.findings.traits import Trait, traits_of
from kmeans_gui.findings.trials import MOST_TRIALS, trials
from kmeans_gui.results.result import Result
from kmeans_gui.text.formats import capitalized
from kmeans_gui.text.message import Message, Say

EXAMPLES = 3
MOST_RECLUSTERED = 100  # clusters; for more, clustering again and again would take minutes


@dataclass(frozen=True, eq=False)
class Findings:
    """They outlast a change of names, so what calls a cluster by its name takes the result."""

    profiles: list[AnyProfile]
    marks: Marks
    amounts: list[Amount]
    spreads: Spreads
    traits: list[list[Trait]]  # each cluster's
    suggested_names: list[Message]
    strips: list[Strip]
    typical: list[str]  # the names of each cluster's most central rows, if rows have names
    rules: Rules | None = None  # these two come later
    quality: Quality | None = None
    done: float = 0.1  # the share of the work

    def named(self, result: Result, say: Say) -> Result:
        """With the suggested names for the clusters that have none."""
        unnamed = (cluster for cluster in range(result.k) if not result.name(cluster))
        return result.named({c: capitalized(say(self.suggested_names[c])) for c in unnamed})

    def amount(self, result: Result) -> Amount | None:
        return chosen_amount(result, self.amounts)

    def headline(self, result: Result) -> Message:
        return headline(result, self.profiles, self.amount(result))


def describe(features: Features, result: Result) -> Generator[Findings, None, Findings]:
    """Yields what is known so far."""
    features = result.kept(features)
    points, clustering = features.points, result.clustering
    yield (found := outline(result, features))
    yield (found := replace(found, rules=find_rules(result, found.profiles), done=0.2))
    quality = Quality(silhouette(points, clustering), tuple(dense_borders(points, clustering)))
    yield (found := replace(found, quality=quality, done=0.3))
    if result.k <= MOST_RECLUSTERED:
        share = 0.69 / (ROUNDS + MOST_TRIALS)
        for indices in stability(points, clustering):
            quality = replace(quality, stability=indices)
            yield (found := replace(found, done=found.done + share))
        for trial in trials(points, result) if result.k > 1 else ():
            quality = replace(quality, trials=(*quality.trials, trial))
            yield (found := replace(found, done=found.done + share))
    return replace(found, quality=quality, done=1.0)


def outline(result: Result, features: Features | None = None) -> Findings:
    """Only the quick parts. The typical rows need the `features` of the rows that were kept."""
    profiles = profile(result)
    naming = naming_traits(profiles, result.k)
    return Findings(
        profiles,
        find_marks(profiles),
        amounts_in(profiles),
        spreads_of(result),
        traits_of(profiles, result.k),
        suggest_names(profiles, naming),
        strips_for(profiles, naming),
        _typical(features, result) if features else [],
    )


def _typical(features: Features, result: Result) -> list[str]:
    position = name_column(result.table)
    if position is None or result.table.columns[position].reason_code == "identifier":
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
