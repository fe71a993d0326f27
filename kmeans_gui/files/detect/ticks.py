"""Judges columns by the company that they keep, and chooses those that start ticked."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from kmeans_gui.core.arrays import Floats
from kmeans_gui.files.detect import names
from kmeans_gui.files.detect.roles import is_whole
from kmeans_gui.files.detect.texts import CATEGORY_WORDS, GLANCE
from kmeans_gui.table.table import Column, Grid
from kmeans_gui.text.notes import Note

EXPORT_NAMES = 4  # so many bookkeeping names mark a survey tool's export
COUNTED_ROWS = 5  # from this many rows, a first column of 1, 2, 3, … is no chance
INSTANCE_WEIGHT = "instance weight"  # the column that the weights in an ARFF file become
EXACTLY, ROUGHLY = 0.005, 0.15  # how far from 1 the mean of a weight may be
ANSWERS = 11  # the most values of a question's scale
_ROLE_REASONS = {"class": "known_groups", "weight": "survey_weight"}


def choose_ticks(
    grid: Grid, judged: Sequence[Column]
) -> tuple[tuple[Column, ...], tuple[int, ...]]:
    """The columns, with a reason for each that starts unticked, and those that start ticked."""
    columns = list(judged)
    for find in (_added_by_programs, _ratings, _row_labels, _survey_weights):
        for position, column in list(find(grid, columns)):
            columns[position] = column

    ticked = _measurements(columns)
    categories = [i for i, c in enumerate(columns) if c.reason_code == "category"]
    if len(categories) > len(ticked):  # beside more measurements, they mostly do harm
        for position in categories:
            columns[position] = replace(columns[position], reason=None)
        ticked = sorted(ticked + categories)
    if not ticked:
        numeric = [i for i, column in enumerate(columns) if column.values is not None]
        ticked = [i for i in numeric if not columns[i].identifier] or numeric
    return tuple(columns), tuple(ticked)


Changes = Iterator[tuple[int, Column]]


def _measurements(columns: Sequence[Column]) -> list[int]:
    return [position for position, column in enumerate(columns) if column.reason is None]


def _present(column: Column) -> Floats:
    assert column.values is not None
    return column.values[~np.isnan(column.values)] if column.gaps else column.values


def _count_values(column: Column) -> int:
    """Of a part of the rows."""
    if column.values is None:
        return len({number for _, number in column.answers})
    some = column.values[:: max(len(column.values) // GLANCE, 1)]
    return len(np.unique(some[~np.isnan(some)]))


def _added_by_programs(grid: Grid, columns: Sequence[Column]) -> Changes:
    is_export = sum(names.is_bookkeeping(column.name) for column in columns) >= EXPORT_NAMES
    declared = (note.arguments for note in grid.notes if note.code == "declared_roles")
    roles = {
        name: role
        for each in declared
        for name, role in zip(each["names"], each["roles"], strict=True)
    }
    for position, column in enumerate(columns):
        if role := roles.get(column.name):
            yield position, replace(column, reason=Note(_ROLE_REASONS.get(role, "declared_meta")))
            continue
        if column.reason_code not in (None, "category"):
            continue
        name = column.name
        before = columns[position - 1].name if position else ""
        is_distance = re.fullmatch(r"distance(_\d+)?", name) and names.is_earlier_result(before)
        is_label = names.is_earlier_result(name) and (
            column.values is None or (is_whole(_present(column)) and _count_values(column) <= 1000)
        )
        if is_distance or is_label:
            yield position, replace(column, reason=Note("earlier_result"))
        elif (is_export and names.is_bookkeeping(name)) or name == "filter_$":
            yield position, replace(column, reason=Note("bookkeeping"))
        elif name == INSTANCE_WEIGHT:
            yield position, replace(column, reason=Note("survey_weight"))
        elif (column.reason or column.answers) and names.is_class(name):
            yield position, replace(column, reason=Note("known_groups"))


def _ratings(_: Grid, columns: Sequence[Column]) -> Changes:
    """A name such as Country is one more question where its neighbors have the same scale."""

    def ends(column: Column) -> tuple[float, float] | None:
        if column.values is None or _count_values(column) > ANSWERS:
            return None
        return _present(column).min(), _present(column).max()

    for position in range(1, len(columns) - 1):
        before, column, after = columns[position - 1 : position + 2]
        is_code = column.treat == "category" and not (before.reason or after.reason)
        if is_code and (own := ends(column)) and ends(before) == own == ends(after):
            yield position, replace(column, reason=None, identifier=False, treat="number")


def _row_labels(grid: Grid, columns: Sequence[Column]) -> Changes:
    """A first column that numbers the rows and, where there are no names, an ID or a class."""
    numeric = [i for i in _measurements(columns) if columns[i].values is not None]
    if len(numeric) < 3:
        return
    is_named = any(grid.headers)
    first = columns[0]
    if numeric[0] == 0 and not first.gaps and (not is_named or not names.is_coordinate(first.name)):
        values = _present(first)
        counts = (
            len(values) >= COUNTED_ROWS and (values[:50] == np.arange(1, 51)[: len(values)]).all()
        )
        if counts and (np.diff(values) == 1).all():
            yield 0, replace(first, reason=Note("row_counter"), identifier=True)
        elif not is_named and _is_unnamed_id(first, [columns[i] for i in numeric[1:]]):
            yield 0, replace(first, reason=Note("identifier"), identifier=True)
    for position in (len(columns) - 1, 0):
        if not is_named and position in numeric and _is_unnamed_class(columns[position]):
            yield (
                position,
                replace(columns[position], reason=Note("known_groups"), treat="category"),
            )
            return


def _is_unnamed_id(column: Column, others: Sequence[Column]) -> bool:
    """Whole numbers that hardly repeat, and are far longer than any others."""
    values = _present(column)
    some = values[: 10 * GLANCE]
    is_long = values.min() > max(1e4, *(10 * np.abs(_present(each)).max() for each in others[:20]))
    return bool(
        is_long and is_whole(values) and len(np.unique(some)) > 0.8 * max(len(some), CATEGORY_WORDS)
    )


def _is_unnamed_class(column: Column) -> bool:
    """A few whole numbers that stand in blocks."""
    values, count = _present(column), _count_values(column)
    is_few = 2 <= count <= min(CATEGORY_WORDS, len(values) / 5)
    return is_few and is_whole(values) and np.count_nonzero(np.diff(values)) == count - 1


def _survey_weights(_: Grid, columns: Sequence[Column]) -> Changes:
    """Under a name that only those have, or under any for a weight if they average about 1."""
    ticked = _measurements(columns)
    is_survey = 2 * sum(_count_values(columns[at]) <= ANSWERS for at in ticked[:50]) > len(
        ticked[:50]
    )
    for position in ticked:
        column = columns[position]
        if column.values is None or not names.is_weight(column.name):
            continue
        values = _present(column)
        averages_one = abs(values.mean() - 1) < (ROUGHLY if is_survey else EXACTLY)
        if values.min() >= 0 and (
            names.is_sampling_weight(column.name) or (averages_one and not is_whole(values))
        ):
            yield position, replace(column, reason=Note("survey_weight"))
