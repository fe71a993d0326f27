"""Everything that is said about the clusters of a run, for the window and the report alike."""

from dataclasses import dataclass

import numpy as np

from kmeans_gui.core import threads
from kmeans_gui.core.analysis.scores import Silhouette, silhouette
from kmeans_gui.table.groups import category_columns, groups_of, name_column
from kmeans_gui.table.profiles import Profiles, profile
from kmeans_gui.table.result import Run
from kmeans_gui.table.table import Table

TEXT_COLUMNS = 12
EXAMPLES = 3


@dataclass(frozen=True, eq=False)
class Description:
    profiles: Profiles
    silhouette: Silhouette | None
    commonest: dict[str, list[str]]  # by text column: each cluster's commonest values
    typical: list[str]  # the names of each cluster's most central rows, if rows have names


def describe(table: Table, run: Run) -> Description:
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
            for counts, size in zip(groups.cross(run), run.result.sizes, strict=True)
        ]
    quality = silhouette(run.features.points, run.result)
    return Description(profile(run), quality, commonest, _typical(table, run))


def _typical(table: Table, run: Run) -> list[str]:
    position = name_column(table)
    if position is None:
        return []
    names, result, lists = table.text(position), run.result, []
    for cluster in range(run.recipe.k):
        threads.checkpoint()
        rows = np.flatnonzero(result.labels == cluster)
        rows = rows[np.argsort(result.distances[rows])[:EXAMPLES]]
        lists.append(
            ", ".join(names.gather(run.features.rows[rows]).drop_nulls().str.strip_chars())
        )
    return lists
