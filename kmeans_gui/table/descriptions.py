"""Everything that is said about the clusters of a result, for the window and the report alike."""

from dataclasses import dataclass

import numpy as np

from kmeans_gui.core import threads
from kmeans_gui.core.analysis.scores import Silhouette, silhouette
from kmeans_gui.table.features import Features
from kmeans_gui.table.groups import category_columns, groups_of, name_column
from kmeans_gui.table.profiles import Profile, profile, sentence
from kmeans_gui.table.result import Result
from kmeans_gui.table.spelling import top_words
from kmeans_gui.text.message import Message

TEXT_COLUMNS = 12
EXAMPLES = 3


@dataclass(frozen=True, eq=False)
class Description:
    profiles: list[Profile]
    silhouette: Silhouette | None
    commonest: dict[str, list[list[str]]]  # by unused text column: each cluster's commonest words
    typical: list[str]  # the names of each cluster's most central rows, if rows have names

    def sentence(self, cluster: int) -> Message:
        return sentence(self.profiles, cluster)


def describe(features: Features, result: Result) -> Description:
    table, found = result.table, result.clustering
    texts = [i for i in category_columns(table) if table.columns[i].values is None]
    commonest = {}
    for position in [i for i in texts if i not in result.encoder.positions][:TEXT_COLUMNS]:
        threads.checkpoint()
        groups = groups_of(table, position)
        shares = groups.cross(result) / np.where(found.sizes > 0, found.sizes, 1)[:, None]
        commonest[groups.column] = [top_words(groups.values, each) for each in shares]
    quality = silhouette(features.points, found)
    return Description(profile(result), quality, commonest, _typical(features, result))


def _typical(features: Features, result: Result) -> list[str]:
    position = name_column(result.table)
    if position is None:
        return []
    names, found = result.table.text(position), result.clustering
    distances = found.distances
    if result.rows.gappy:  # a row with gaps only seems to be near
        distances = np.where(np.isnan(features.points.data).any(axis=1), np.inf, distances)
    lists = []
    for cluster in range(result.k):
        threads.checkpoint()
        members = np.flatnonzero(found.labels == cluster)
        central = result.rows.used[members[np.argsort(distances[members])[:EXAMPLES]]]
        lists.append(", ".join(names.gather(central).drop_nulls().str.strip_chars()))
    return lists
