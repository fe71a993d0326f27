"""What is shown of the row under the pointer: its cells, and its distance to each center."""

import numpy as np

from kmeans_gui.core.arrays import Floats
from kmeans_gui.encoding.row_names import name_column
from kmeans_gui.encoding.rows import REASONS
from kmeans_gui.findings.working import Working
from kmeans_gui.plot.scene import Scene
from kmeans_gui.plot.view import View
from kmeans_gui.results.result import Result
from kmeans_gui.session.session import Session
from kmeans_gui.text.language import say, tr
from kmeans_gui.text.message import Problem

CELLS, MOST_SPOKES = 10, 20


def describe_row(view: View, point: int, result: Result | None) -> str:
    table, ticked = view.features.table, view.features.encoder.positions
    row = int(view.features.rows.used[point])

    def cell(position: int) -> str:
        value = table.grid.cells[row, position]
        return "" if value is None else " ".join(str(value)[:60].split())

    named = name_column(table)
    lines = [tr("Row {n:,}", n=row + 1) + ("" if named is None else f": {cell(named)}")]
    if result is not None:
        reason = int(result.rows.reasons[row])
        own = result.rows.used.searchsorted(row)
        lines.append(
            say(REASONS[reason] if reason else result.title(result.clustering.labels[own]))
        )
    plotted = [ticked[axis] for axis in view.axes or ()]
    positions = [
        p for p in dict.fromkeys([*plotted, *ticked, *range(len(table.columns))]) if p != named
    ]
    lines += [f"{table.columns[p].name}: {cell(p)}" for p in positions[:CELLS]]
    return "\n".join(lines)


def spokes(session: Session, scene: Scene, point: int | None) -> tuple[int, Floats] | None:
    """The point, or else the one selected row, with its distance to each center."""
    view, selection = scene.view, session.highlight.selection
    if point is None and selection is not None and len(selection) == 1:
        point = next(iter(np.flatnonzero(view.features.rows.used == selection[0]).tolist()), None)
    if point is None or not 0 < len(scene.centers) <= MOST_SPOKES:
        return None
    if np.isnan(view.x[point] + view.y[point]):
        return None
    working = Working(view.features, session.document.recipe.method, scene.centers)
    try:
        return point, working.distances(np.array([point]))[0]
    except Problem:  # a center may have no direction
        return None
