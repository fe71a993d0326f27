"""What the rows are called, and which row a person means."""

from collections.abc import Sequence

import numpy as np

from kmeans_gui.core.arrays import Indices
from kmeans_gui.core.settings import Center
from kmeans_gui.encoding.features import Features
from kmeans_gui.encoding.rows import REASONS, USED
from kmeans_gui.table.table import Table
from kmeans_gui.text.message import Problem


def name_column(table: Table) -> int | None:
    """The column that best tells the rows apart for a person: a name, or else an ID."""
    some = table.grid.cells.head(500)
    texts = [i for i, c in enumerate(table.columns) if c.values is None and c.treat != "days"]
    texts.sort(key=lambda position: table.columns[position].identifier)
    identifiers = [i for i, column in enumerate(table.columns) if column.identifier]
    for position in (texts + identifiers)[:50]:
        if some.to_series(position).n_unique() > 0.8 * some.height:
            return position
    return None


def row_names(table: Table, rows: Indices, unnamed: str = "#{}") -> list[str]:
    """A row with no name gets its number from 1, in the form `unnamed`."""
    position = name_column(table)
    cells = [None] * len(rows) if position is None else table.grid.cells[rows, position].to_list()
    return [
        unnamed.format(row + 1) if cell is None else " ".join(str(cell).split())
        for row, cell in zip(rows.tolist(), cells, strict=True)
    ]


def find_rows(table: Table, wanted: Sequence[str]) -> Indices:
    """Each by its name in any letter case, or else by its number from 1."""
    position = name_column(table)
    names = None if position is None else table.text(position).str.strip_chars()

    def find(word: str) -> int:
        if names is not None:
            for matches in (names == word, names.str.to_lowercase() == word.lower()):
                if matches.sum() > 1:
                    raise Problem("Several rows are called “{name}”. Give a number.", name=word)
                if matches.any():
                    return int(matches.arg_true()[0])
        number = word.removeprefix("#")
        if number.isdecimal() and len(number) < 12 and 1 <= int(number) <= len(table):
            return int(number) - 1
        raise Problem(
            "No row is called “{name}”. Give a row's name, or its number from 1 to {n:,}.",
            name=word,
            n=len(table),
        )

    return np.array([find(word.strip()) for word in wanted], np.int64)


def centers_at(features: Features, rows: Indices) -> tuple[Center, ...]:
    """A center on each of these rows of the table."""
    for row, name in zip(rows.tolist(), row_names(features.table, rows, "{}"), strict=True):
        if (reason := int(features.rows.reasons[row])) != USED:
            raise Problem("Row {name} is not clustered ({why}).", name=name, why=REASONS[reason])
    points = features.points.as_centers(features.rows.used.searchsorted(rows))
    return tuple(
        tuple(float(f"{place:.15g}") if isinstance(place, float) else place for place in center)
        for center in features.encoder.decode_centers(points)
    )
