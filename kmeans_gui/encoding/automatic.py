"""What each column is taken for: the user's choice, or else what its cells suggest."""

from collections.abc import Iterable

import numpy as np

from kmeans_gui.core.points import LARGEST
from kmeans_gui.encoding.recipe import Preparation, Treat
from kmeans_gui.encoding.shapes import needs_logarithm, summarize
from kmeans_gui.table import words
from kmeans_gui.table.table import Answers, Table

EXERCISE_ROWS = 50  # a smaller table is an exercise, and is clustered as it is
MOST_WORDS = 250  # in a category


def is_careful(table: Table, wanted: Preparation, rows: int) -> bool:
    """Whether logarithms, caps and the rule for flags are used without being asked for."""
    return wanted.scale == "auto" and rows >= EXERCISE_ROWS and not table.grid.is_coordinates


def own_order(table: Table, position: int, orders: Iterable[tuple[str, ...]]) -> Answers:
    """The last of the user's scales that has all of a column's words, or nothing."""
    if not orders or not has_few_words(table, position):
        return ()
    counts = table.word_counts(position)
    used = {words.key(word) for word in counts if not words.is_no_answer(word)}
    for order in reversed(list(orders)):
        if used and used <= set(map(words.key, order)):
            return tuple((words.key(word), float(number)) for number, word in enumerate(order, 1))
    return ()


def has_few_words(table: Table, position: int) -> bool:
    """Whether it could be a category. A look at the first rows spares most columns a full count."""
    if table.grid.cells.to_series(position).head(4 * MOST_WORDS).n_unique() > 2 * MOST_WORDS:
        return False
    return len(table.word_counts(position)) <= MOST_WORDS


def kind_of(table: Table, position: int, wanted: Preparation) -> Treat | None:
    """Unless the user has chosen: its treatment, but with "number" for an automatic logarithm."""
    return "ordered" if own_order(table, position, wanted.orders) else table.columns[position].treat


def treatment_of(table: Table, position: int, wanted: Preparation) -> Treat | None:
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


def can_treat(table: Table, position: int, treat: Treat) -> bool:
    """An ordered scale may still need its words to be put in order."""
    column = table.columns[position]
    if treat == "days":
        return column.treat == "days"
    if treat in ("category", "ordered"):
        is_worded = column.values is None or bool(column.strays)
        is_few = column.gaps < len(table) and has_few_words(table, position)
        return is_few and (treat == "category" or is_worded)
    if column.values is None:
        return treat != "number" and column.treat == "days"
    return treat != "log" or bool(np.nanmin(column.values) >= 0)


def block_of_words(table: Table, position: int) -> list[str]:
    """A column's words, and any more that other questions with the same answers have."""
    found = {words.key(word): word for word in table.word_counts(position)}
    own = set(found)
    for other, column in enumerate(table.columns):
        if column.values is None and column.treat in ("category", "ordered"):
            theirs = {words.key(word): word for word in table.word_counts(other)}
            if 2 * len(own & theirs.keys()) > max(len(own), len(theirs)):
                found = theirs | found
    return [word for word in found.values() if not words.is_no_answer(word)]
