"""Everything that is said about the clusters of a result, for the window and the report alike."""

from dataclasses import dataclass

import numpy as np

from kmeans_gui.core import threads
from kmeans_gui.core.analysis.scores import Silhouette, silhouette
from kmeans_gui.table.features import Features
from kmeans_gui.table.groups import category_columns, groups_of, name_column
from kmeans_gui.table.profiles import Profiles, profile
from kmeans_gui.table.result import Result

TEXT_COLUMNS = 12
EXAMPLES = 3


@dataclass(frozen=True, eq=False)
class Description:
    profiles: Profiles
    silhouette: Silhouette | None
    commonest: dict[str, list[str]]  # by text column: each cluster's commonest values
    typical: list[str]  # the names of each cluster's most central rows, if rows have names


def describe(features: Features, result: Result) -> Description:
    table, found = result.table, result.clustering
    commonest = {}
    texts = [i for i in category_columns(table) if table.columns[i].values is None]
    for position in texts[:TEXT_COLUMNS]:
        threads.checkpoint()
        groups = groups_of(table, position)
        commonest[groups.column] = [
            ", ".join(
                f"{groups.values[group]} {counts[group] / size:.0%}"
                for group in np.argsort(-counts, kind="stable")[:2]
                if counts[group]
            )
            for counts, size in zip(groups.cross(result), found.sizes, strict=True)
        ]
    quality = silhouette(features.points, found)
    return Description(profile(features, found), quality, commonest, _typical(result))


def _typical(result: Result) -> list[str]:
    position = name_column(result.table)
    if position is None:
        return []
    names, found = result.table.text(position), result.clustering
    lists = []
    for cluster in range(result.k):
        threads.checkpoint()
        members = np.flatnonzero(found.labels == cluster)
        central = result.rows.used[members[np.argsort(found.distances[members])[:EXAMPLES]]]
        lists.append(", ".join(names.gather(central).drop_nulls().str.strip_chars()))
    return lists
