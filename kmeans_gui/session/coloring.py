"""Gives each row its color on the plot. On large data this is done off the window's thread."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from kmeans_gui.core.arrays import Floats, Indices, Ints
from kmeans_gui.core.methods.method import Method
from kmeans_gui.core.methods.partition import Partition
from kmeans_gui.core.step import nearest
from kmeans_gui.encoding.features import Features
from kmeans_gui.findings.groups import Groups
from kmeans_gui.plot.scene import RowStyles
from kmeans_gui.text.message import Problem

REMEMBERED_LABELS = 25_000_000


@dataclass(frozen=True, eq=False)
class Request:
    features: Features
    method: Method
    centers: Floats | None  # the rows take the color of the nearest of these
    earlier: Floats | None  # and are marked if they were nearest to another of these
    ranks: tuple[tuple[int, ...], ...]  # which decide the ties with each of those
    labels: Ints | None  # unless the labels are known already
    colors: tuple[int, ...]
    selection: Indices | None
    groups: Groups | None

    def matches(self, other: "Request | None") -> bool:
        return other is not None and all(
            mine is theirs or (isinstance(mine, tuple | Method) and mine == theirs)
            for mine, theirs in zip(vars(self).values(), vars(other).values(), strict=True)
        )


def labeler_for(features: Features, method: Method) -> Callable[[Floats], Ints]:
    """Labels by nearest center. Stepping and scrubbing ask for the same centers again."""
    points = features.points
    partitions: dict[int, Partition] = {}  # the last one, by its k

    @lru_cache(maxsize=min(max(REMEMBERED_LABELS // len(points), 3), 100))
    def label(packed: bytes) -> Ints:
        centers = np.frombuffer(packed).reshape(-1, points.width)
        if (partition := partitions.get(len(centers))) is None:
            partitions.clear()
            partition = partitions[len(centers)] = method.assign(points, centers)
        else:
            partition.place(centers)
            partition.assign()
        return partition.labels.copy()

    def label_if_possible(centers: Floats) -> Ints:
        try:
            return label(centers.tobytes())
        except Problem:  # Run will say what is wrong with these centers or limits
            partitions.clear()
            return np.full(len(points), -1, np.int32)

    return label_if_possible


def style_rows(request: Request, label: Callable[[Floats], Ints]) -> RowStyles:
    features = request.features
    labels = request.labels
    colors = request.colors
    marked = None
    if request.groups:
        labels = request.groups.codes[features.rows.used]
        colors = tuple(range(len(request.groups.values)))
    elif request.centers is not None and len(request.centers):
        labels = nearest(label, request.centers, request.ranks[0])
        if request.earlier is not None:
            marked = labels != nearest(label, request.earlier, request.ranks[1])
    if labels is None:
        labels = np.full(len(features.points), -1, np.int32)
    selected = None
    if request.selection is not None:
        chosen = np.zeros(len(features.table), bool)
        chosen[request.selection] = True
        selected = np.flatnonzero(chosen[features.rows.used])
    return RowStyles.of(labels, colors, marked, selected)
