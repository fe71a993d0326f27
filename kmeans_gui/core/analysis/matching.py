"""Which cluster of one result carries on which of another."""

from dataclasses import dataclass

import numpy as np

from kmeans_gui.core.analysis.scores import cross_table
from kmeans_gui.core.arrays import Ints


@dataclass(frozen=True)
class ClusterMatch:
    old: int
    new: int
    outgrown: bool  # most of its rows come from other clusters


def match_clusters(old: Ints, new: Ints) -> list[ClusterMatch]:
    """The new clusters that keep at least half of an old one's rows. Where several old ones merge,
    the one that brings most carries on. Both are labels (n,), negative for a row with none."""
    both = (old >= 0) & (new >= 0)
    if not both.any():
        return []
    shared = cross_table(old[both], new[both])
    matches: dict[int, ClusterMatch] = {}
    for source in np.argsort(-shared.max(axis=1), kind="stable").tolist():
        target = int(shared[source].argmax())
        kept = shared[source, target]
        if 2 * kept >= shared[source].sum() > 0 and target not in matches:
            matches[target] = ClusterMatch(source, target, bool(2 * kept < shared[:, target].sum()))
    return list(matches.values())
