"""What each column is taken for: the user's choice, or else what its cells suggest."""

import numpy as np

from kmeans_gui.core.points import LARGEST
from kmeans_gui.encoding.recipe import Preparation
from kmeans_gui.encoding.shapes import needs_logarithm, summarize
from kmeans_gui.encoding.treatments.ordered import own_order
from kmeans_gui.table.table import ColumnKind, Table

EXERCISE_ROWS = 50  # a smaller table is an exercise, and is clustered as it is


def is_careful(table: Table, wanted: Preparation, rows: int) -> bool:
    """Whether logarithms, caps and the rule for flags are used without being asked for."""
    return wanted.scale == "auto" and rows >= EXERCISE_ROWS and not table.grid.is_coordinates


def kind_of(table: Table, position: int, wanted: Preparation) -> ColumnKind | None:
    """Unless the user has chosen: its treatment, but with "number" for an automatic logarithm."""
    return "ordered" if own_order(table, position, wanted.orders) else table.columns[position].treat


def treatment_of(table: Table, position: int, wanted: Preparation) -> str | None:
    """What a column would get if it were ticked, and every row were used."""
    if chosen := dict(wanted.treats).get(position):
        return chosen
    kind = kind_of(table, position, wanted)
    values = table.columns[position].values
    if kind == "number" and values is not None and is_careful(table, wanted, len(table)):
        present = values[~np.isnan(values)].clip(-LARGEST, LARGEST)
        if needs_logarithm(present, summarize(present)):
            return "log"
    return kind
