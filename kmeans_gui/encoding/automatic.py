"""What each column is taken for: the user's choice, or else what its cells suggest."""

import re
from collections.abc import Sequence

import numpy as np

from kmeans_gui.core.points import LARGEST
from kmeans_gui.encoding.recipe import Preparation
from kmeans_gui.encoding.shapes import needs_logarithm, summarize
from kmeans_gui.encoding.treatments.ordered import own_order
from kmeans_gui.table.column_names import plain
from kmeans_gui.table.places import map_columns
from kmeans_gui.table.table import ColumnKind, Table

# How many times one column's deviation may be another's, and both still keep their units.
ALIKE, ALIKE_IN_ONE_UNIT = 1.5, 5
_EMPTY_WORDS = {"of", "in", "per", "the", "to", "total", "avg", "average", "mean", "num", "number"}


def is_careful(table: Table, wanted: Preparation) -> bool:
    """Whether logarithms, caps and the rule for flags are used without being asked for."""
    return wanted.scale == "auto" and not table.grid.is_coordinates


def keeps_units(names: Sequence[str], deviations: Sequence[float]) -> bool:
    """Whether plain columns of numbers need no standardizing."""
    ratio = max(deviations, default=1) / min(deviations, default=1)
    return ratio <= ALIKE or (ratio <= ALIKE_IN_ONE_UNIT and _are_in_one_unit(names))


def _are_in_one_unit(names: Sequence[str]) -> bool:
    """Coordinates, or names that are all linked by shared words, as sepal length and petal width
    are by sepal width. Columns with no names are all called Column."""
    if all(re.fullmatch(r"[a-z] ?\d*|\d+", plain(name)) for name in names):
        return True
    if len(names) == 2 and map_columns(names):
        return True
    linked, *apart = map(_words, names)
    while joining := [words for words in apart if words & linked]:
        linked = linked.union(*joining)
        apart = [words for words in apart if not words <= linked or not words]
    return not apart


def _words(name: str) -> set[str]:
    """Chinese has no blanks, so there each pair of characters counts."""
    pairs = re.findall(r"(?=([\u4e00-\u9fff]{2}))", name)
    return {*re.findall(r"[^\W\d]+", plain(name)), *pairs} - _EMPTY_WORDS


def kind_of(table: Table, position: int, wanted: Preparation) -> ColumnKind | None:
    """Unless the user has chosen: its treatment, but with "number" for an automatic logarithm."""
    return "ordered" if own_order(table, position, wanted.orders) else table.columns[position].treat


def treatment_of(table: Table, position: int, wanted: Preparation) -> str | None:
    """What a column would get if it were ticked, and every row were used."""
    if chosen := dict(wanted.treats).get(position):
        return chosen
    kind = kind_of(table, position, wanted)
    values = table.columns[position].values
    if kind == "number" and values is not None and is_careful(table, wanted):
        present = values[~np.isnan(values)].clip(-LARGEST, LARGEST)
        if needs_logarithm(present, summarize(present)):
            return "log"
    return kind
