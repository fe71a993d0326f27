"""What is said about the row under the pointer."""

from kmeans_gui.plot.view import View
from kmeans_gui.table.result import Result
from kmeans_gui.table.row_names import name_column
from kmeans_gui.table.rows import REASONS
from kmeans_gui.text.language import say, tr

CELLS = 10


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
