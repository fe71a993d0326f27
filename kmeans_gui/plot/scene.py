"""Everything that one picture of the plot shows."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from kmeans_gui.core.arrays import Flags, Floats, Indices, Ints
from kmeans_gui.core.methods.method import EUCLIDEAN, Method
from kmeans_gui.core.moments import Moment
from kmeans_gui.core.step import Step
from kmeans_gui.encoding.features import Features
from kmeans_gui.encoding.row_names import name_column, row_names
from kmeans_gui.encoding.rows import USED
from kmeans_gui.findings.working import Working
from kmeans_gui.plot.view import View
from kmeans_gui.results.result import Result
from kmeans_gui.text.language import say

PLAIN, MARKED, FADED = range(3)
TRAIL_POINTS = 3000
NAMED_ROWS, NUMBERED_ROWS = 60, 20


@dataclass(frozen=True, eq=False)
class RowStyles:
    """How each row is drawn: its value is `label + 1 + state * (len(colors) + 1)`."""

    values: Ints
    colors: tuple[int, ...]

    @staticmethod
    def of(
        labels: Ints,
        colors: Sequence[int],
        marked: Flags | None = None,
        selected: Indices | None = None,
    ) -> "RowStyles":
        values = labels + np.int32(1)
        block = np.int32(len(colors) + 1)
        if selected is not None:
            values += FADED * block
            values[selected] -= (FADED - (MARKED if len(selected) < 50 else PLAIN)) * block
        elif marked is not None:
            values[np.flatnonzero(marked)] += MARKED * block
        return RowStyles(values, tuple(colors))

    def kinds(self) -> list[tuple[int, int]]:
        """(color, state) for each value."""
        return [(color, state) for state in (PLAIN, MARKED, FADED) for color in (-1, *self.colors)]

    def labels(self) -> Ints:
        return self.values % np.int32(len(self.colors) + 1) - np.int32(1)


@dataclass(frozen=True, eq=False)
class Scene:
    view: View
    styles: RowStyles
    centers: Floats  # (m, d), scaled
    colors: tuple[int, ...]  # of the centers
    legend: tuple[tuple[int, str], ...] = ()
    trail: Sequence[Step] = ()  # the steps that led to these centers
    shows_clusters: bool = True  # or else the rows have the colors of known groups
    method: Method = EUCLIDEAN
    names: tuple[tuple[int, str], ...] = ()  # of some points, to be written beside them
    cluster_names: tuple[str, ...] = ()  # as in a `Result`


def names_of(features: Features, selection: Indices | None = None) -> tuple[tuple[int, str], ...]:
    """Of all the rows of a small table, and otherwise of a few selected ones.

    In an exercise, points with no names have their numbers, or on a number line their values.
    """
    table, used = features.table, features.rows.used
    rows = used if len(used) <= NAMED_ROWS or selection is None else selection
    is_named = len(rows) <= NAMED_ROWS and name_column(table) is not None
    if not is_named and len(used) > NUMBERED_ROWS:
        return ()
    rows = rows[features.rows.reasons[rows] == USED]
    names = row_names(table, rows)
    if not is_named and len(positions := features.encoder.positions) == 1:
        names = table.text(positions[0]).gather(rows).fill_null("").to_list()
    pairs = zip(used.searchsorted(rows).tolist(), names, strict=True)
    return tuple((point, name[:28]) for point, name in pairs)


def trail_of(steps: Sequence[Step], shown: int) -> Sequence[Step]:
    """The steps up to `shown`, from just before the last improvement, thinned if they are many."""
    jumps = [i for i in range(shown + 1) if steps[i].kind == "improvement" and steps[i].jumped]
    first = jumps[-1] - 1 if jumps else 0
    stride = (shown - first) * len(steps[0].centers) // TRAIL_POINTS + 1
    return [*steps[first:shown:stride], steps[shown]]


def legend_of(result: Result) -> tuple[tuple[int, str], ...]:
    return tuple((color, say(result.title(i))) for i, color in enumerate(result.colors))


def final_scene(result: Result, view: View) -> Scene:
    found, colors = result.clustering, result.colors
    return Scene(
        view,
        RowStyles.of(result.labels_of(view.features), colors),
        found.centers,
        colors,
        legend_of(result),
        method=Method.of(result.recipe.method),
        names=names_of(view.features),
        cluster_names=result.names,
    )


def scene_at(result: Result, view: View, moment: Moment) -> Scene:
    """A moment of a run that has ended."""
    scene = final_scene(result, view)
    steps = result.clustering.steps
    if moment.action == "end":
        return scene if result.was_searched else replace(scene, trail=trail_of(steps, moment.shown))
    features = view.features
    settings = result.recipe.method
    labels = np.full(len(features.points), -1, np.int32)
    marked = None
    if moment.coloring is not None:
        labels = Working.at(features, settings, steps, moment).labels()
    if (before := moment.earlier(steps)) is not None:
        earlier = Working(features, settings, steps[before].centers, steps[before + 1].ranks)
        marked = labels != earlier.labels()
    styles = RowStyles.of(labels, result.colors, marked)
    trail = trail_of(steps, moment.shown)
    return replace(scene, styles=styles, centers=steps[moment.shown].centers, trail=trail)
