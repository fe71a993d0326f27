"""Everything that one picture of the plot shows."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from kmeans_gui.core.arrays import Flags, Floats, Indices, Ints
from kmeans_gui.core.step import Step
from kmeans_gui.plot.view import View
from kmeans_gui.table.features import Features
from kmeans_gui.table.groups import name_column
from kmeans_gui.table.result import Result
from kmeans_gui.table.rows import USED
from kmeans_gui.text.language import say

PLAIN, MARKED, FADED = range(3)
TRAIL_POINTS = 3000
NAMED_ROWS = 60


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
        values, block = labels + np.int32(1), np.int32(len(colors) + 1)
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
    joinable: bool = True  # whether the styles are those of the centers
    names: tuple[tuple[int, str], ...] = ()  # of some points, to be written beside them


def names_of(features: Features, selection: Indices | None = None) -> tuple[tuple[int, str], ...]:
    """Of all the rows of a small table, and otherwise of a few selected ones."""
    used = features.rows.used
    rows = used if len(used) <= NAMED_ROWS or selection is None else selection
    if len(rows) > NAMED_ROWS or (position := name_column(features.table)) is None:
        return ()
    rows = rows[features.rows.reasons[rows] == USED]
    cells = features.table.grid.cells.to_series(position).gather(rows)
    pairs = zip(used.searchsorted(rows).tolist(), cells, strict=True)
    return tuple(
        (point, " ".join(str(cell)[:28].split())) for point, cell in pairs if cell is not None
    )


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
        RowStyles.of(found.labels, colors),
        found.centers,
        colors,
        legend_of(result),
        names=names_of(view.features),
    )
