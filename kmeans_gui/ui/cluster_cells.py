"""The cells that begin every list of clusters: its name, its rows and its share."""

from collections.abc import Collection

import polars as pl

from kmeans_gui.core import story
from kmeans_gui.findings.sheets import Sheet
from kmeans_gui.plot.colors import Theme
from kmeans_gui.results.result import Result
from kmeans_gui.text.formats import aligner
from kmeans_gui.text.language import say, tr
from kmeans_gui.ui.icons import swatch
from kmeans_gui.ui.sheet_model import HEADER, Role, Roles, Style
from kmeans_gui.ui.sheet_view import SheetView

NAME, ROWS, SHARE = range(3)


def sizes_sheet(result: Result) -> Sheet:
    sizes = result.clustering.sizes
    titles = [say(result.title(cluster)) for cluster in range(result.k)]
    cells = [pl.Series(titles), pl.Series(sizes), pl.Series(sizes / sizes.sum())]
    return Sheet(
        "",
        [
            tr("Cluster"),
            say(story.size_title(result.clustering)),
            tr("Share"),
        ],
        cells,
    )


def sizes_style(result: Result, theme: Theme, cluster: int, column: int) -> Roles:
    if cluster == HEADER or column > SHARE:
        return {}
    sizes = result.clustering.sizes
    color = result.colors[cluster]
    if column == NAME:
        return {Role.DecorationRole: swatch(color, theme), Role.EditRole: result.name(cluster)}
    if column == ROWS:
        return {Role.DisplayRole: aligner(sizes.tolist(), 3)(sizes[cluster])}
    return {
        Role.DisplayRole: f"{sizes[cluster] / sizes.sum():.1%}",
        Role.UserRole: (sizes[cluster] / sizes.max(), theme.cluster(color)),
    }


def with_symbols(
    result: Result, view: SheetView, sheet: Sheet, shares: Collection[int] = ()
) -> Style:
    """For a sheet with a line for each cluster. Columns in `shares` are shown as percentages."""

    def style(line: int, column: int) -> Roles:
        if line == HEADER:
            return {}
        if column == NAME and line < result.k:
            return {Role.DecorationRole: swatch(result.colors[line], view.theme)}
        cell = sheet.cells[column][line]
        if column in shares and cell is not None:
            return {Role.DisplayRole: f"{cell:.0%}"}
        return {Role.DisplayRole: cell} if isinstance(cell, str) else {}  # whole, with its lines

    return style
