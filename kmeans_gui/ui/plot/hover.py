"""What is said about the row under the pointer."""

from kmeans_gui.plot.view import View
from kmeans_gui.table.groups import name_column
from kmeans_gui.table.result import Run
from kmeans_gui.table.table import Table
from kmeans_gui.text.language import say, tr

CELLS = 10


def describe_row(
    table: Table, ticked: tuple[int, ...], view: View, point: int, run: Run | None
) -> str:
    row = int(view.features.rows[point])

    def cell(position: int) -> str:
        value = table.grid.cells[row, position]
        return "" if value is None else " ".join(str(value)[:60].split())

    named = name_column(table)
    lines = [tr("Row {n:,}", n=row + 1) + ("" if named is None else f": {cell(named)}")]
    if run is not None:
        lines.append(say(run.title(run.result.labels[point])))
    plotted = [ticked[axis] for axis in view.axes or ()]
    positions = [
        p for p in dict.fromkeys([*plotted, *ticked, *range(len(table.columns))]) if p != named
    ]
    lines += [f"{table.columns[p].name}: {cell(p)}" for p in positions[:CELLS]]
    return "\n".join(lines)
