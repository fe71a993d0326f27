"""Finds the rows that sum up others."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any, TypeAlias

import numpy as np
import polars as pl

from kmeans_gui.core.arrays import Floats, Indices
from kmeans_gui.files.detect import sums

FEWEST_ROWS = 3  # a total and two rows for it to sum
COLUMNS_CHECKED, LABEL_COLUMNS = 20, 4
MOST_LABELS = 2000  # a column with more of them holds categories
ROWS_TRIED = 5000  # for subtotals with no label, before all the rows are

# How far a labeled figure may be off, as a share of itself.
FOOT_SLACK, SUBTOTAL_SLACK = 0.005, 0.001
# The digits of evidence, as `sums` counts them, that make a first or last row the total. Points
# with no names are more likely made up, and so to add up.
NAMED_DIGITS, UNNAMED_DIGITS = 4, 8
CENTRAL = 0.4  # deviations from the mean, within which a row called Total may be an overall rate

Statistic: TypeAlias = Callable[[Floats], Any]

_TOTAL = (
    r"(grand |sub-?)?totals?( \(.*\))?|sum|summe|gesamt(summe|ergebnis)?|insgesamt|totale|totaal"
    r"|suma|razem|celkem|toplam|合\s*[计計]|总\s*计|總計|小\s*[计計]|总和|합계|итого|всего"
)
_STATISTICS: dict[str, Statistic] = {
    r"average|avg|mean|overall|平均值?": np.mean,
    r"median|中位数": np.median,
    r"sd|std|st\.? ?dev\.?|标准差": lambda values: np.std(values, ddof=1),
    r"min|最小值": np.min,
    r"max|最大值": np.max,
    r"count|n": len,
}
_STATISTIC = "|".join(_STATISTICS)
_SUGGESTIVE = r".*\btotal\b.*|all|world|全国|.*(汇总|合计)"


@np.errstate(all="ignore")
def find_totals(cells: pl.DataFrame, values: dict[str, Floats]) -> list[int]:
    """The numbers decide. A label only says where to look, since Total is also a company, Average
    a rating and Max a name."""
    n = cells.height
    filled = (column for column in values.values() if (~np.isnan(column[:ROWS_TRIED])).sum() > 1)
    columns = list(islice(filled, COLUMNS_CHECKED))
    if n < FEWEST_ROWS or not columns:
        return []
    labels = _labels(cells, values)
    foot = _summary_start(columns, labels, n)
    top = 1 if 0 in labels and _sums_up(columns, labels[0], 0, slice(1, foot)) else 0
    found = [*range(top), *_labeled_subtotals(columns, labels, top, foot), *range(foot, n)]
    is_named = any(
        np.isnan(values.get(key, np.array([np.nan]))[:ROWS_TRIED]).all() for key in cells.columns
    )
    while len(more := _unlabeled(columns, found, is_named)):  # regions, and then their country
        found += more.tolist()
    return sorted(found)


def _unlabeled(columns: list[Floats], found: list[int], is_named: bool) -> Indices:
    """The next level of totals, once those `found` are gone."""
    rows = np.arange(len(columns[0]))
    if found:
        rows = np.delete(rows, found)
        columns = [column[rows] for column in columns]
    if len(rows) < FEWEST_ROWS:
        return rows[:0]
    if is_named and len(
        heads := sums.subtotals(sums.Figures.of([c[:ROWS_TRIED] for c in columns]))
    ):
        return rows[heads if len(rows) <= ROWS_TRIED else sums.subtotals(sums.Figures.of(columns))]
    for row in _largest(columns, is_named):
        needed = NAMED_DIGITS if is_named else UNNAMED_DIGITS
        if 0 < row < len(rows) - 1:
            needed += 1  # as where a table is sorted by name
        if sums.sum_of_all(sums.Figures.of(columns), row) >= needed:
            return rows[[row]]
    return rows[:0]


def _largest(columns: list[Floats], is_named: bool) -> list[int]:
    """Rows that hold about half of a column's sum, as a total does. This spares a closer look."""
    if len(columns[0]) > ROWS_TRIED:  # a total of so many rows stands out from a few of them
        pairs = ((np.abs(c[[0, -1]]), np.nansum(np.abs(c[1:100]))) for c in columns)
        if not any((ends > some).any() for ends, some in pairs):
            return []
    votes: Counter[int] = Counter()
    for column in map(np.nan_to_num, columns):
        row = int(np.abs(column).argmax())
        votes[row] += bool(abs(column.sum() - 2 * column[row]) <= 0.1 * abs(column[row]))
    ends = (0, len(columns[0]) - 1)
    inside = (row for row in votes if is_named and 2 * votes[row] >= len(columns))
    return sorted({*inside, *(row for row in ends if votes[row])})


def _summary_start(columns: list[Floats], labels: dict[int, str], n: int) -> int:
    """The first of the summary rows that end the table, or `n` if there are none."""
    first_labeled = n
    while first_labeled - 1 in labels and first_labeled > n / 2:
        first_labeled -= 1
    for row in range(first_labeled, n):
        label = labels[row]
        is_category = list(labels.values()).count(label) > 1 and not re.fullmatch(_TOTAL, label)
        if not is_category and _sums_up(columns, label, row, slice(0, row)):
            return row
    return n


def _sums_up(columns: list[Floats], label: str, row: int, others: slice) -> bool:
    """Whether a labeled row at either end of the table is a summary of the `others`."""
    if label == "total":
        return not _is_like_the_others(columns, row, others)
    return bool(re.fullmatch(_TOTAL, label)) or any(
        _mostly(_agreements(columns, row, others, statistic, FOOT_SLACK))
        for statistic in _statistics_named(label)
    )


def _is_like_the_others(columns: list[Floats], row: int, others: slice) -> bool:
    """A total is beyond its parts. An overall rate is in their middle, in every column."""
    distances = []
    for column in columns:
        value = column[row]
        known = column[others][~np.isnan(column[others])]
        if not np.isnan(value) and len(known):
            is_largest = abs(value) > np.abs(known).max()
            if is_largest and abs(value) >= min(0.9 * abs(known.sum()), 2 * np.abs(known).max()):
                return False
            distances.append(abs(value - known.mean()) - CENTRAL * known.std())
    return max(distances, default=0) > 0


def _statistics_named(label: str) -> list[Statistic]:
    """A label that names none, such as World, suggests a sum."""
    named = [statistic for name, statistic in _STATISTICS.items() if re.fullmatch(name, label)]
    return named or [np.sum]


def _labeled_subtotals(
    columns: list[Floats], labels: dict[int, str], top: int, foot: int
) -> list[int]:
    """The labeled rows from `top` to `foot` that sum the rows since the last, or up to the next."""
    rows = [
        r for r in sorted(labels) if top <= r < foot and not re.fullmatch(_STATISTIC, labels[r])
    ]
    edges = [top - 1, *rows, foot]
    found = [
        row
        for before, row, after in zip(edges, rows, edges[2:], strict=False)
        if any(
            _mostly(_agreements(columns, row, group, np.sum, SUBTOTAL_SLACK))
            for group in (slice(before + 1, row), slice(row + 1, after))
        )
    ]
    agreeing, labeled = (Counter(labels[row] for row in some) for some in (found, rows))
    return [row for row in found if 2 * agreeing[labels[row]] >= labeled[labels[row]]]


def _agreements(
    columns: list[Floats], row: int, others: slice, statistic: Statistic, slack: float
) -> Iterator[bool]:
    """For each column with a figure in `row`: whether that is the `statistic` of the `others`."""
    for column in columns:
        value = column[row]
        if _is_figure(value):
            part = column[others]
            known = part[~np.isnan(part)]
            yield len(known) > 1 and abs(statistic(known) - value) <= slack * abs(value)


def _is_figure(value: float) -> bool:
    """Neither a gap nor zero, which is the sum of too many things to prove any."""
    return value != 0 and not np.isnan(value)


def _mostly(verdicts: Iterator[bool]) -> bool:
    votes = list(verdicts)
    return bool(votes) and votes.count(True) >= len(votes) / 2


def _labels(cells: pl.DataFrame, values: dict[str, Floats]) -> dict[int, str]:
    """Rows whose first cells might name a summary."""
    texts = [column for column in cells if column.dtype == pl.String]
    of_words = [column for column in texts if column.name not in values]
    pattern = rf"(?i)^\s*({_TOTAL}|{_STATISTIC}|{_SUGGESTIVE})\s*[:：]?\s*$"
    labels: dict[int, str] = {}
    # The first column may hold a label even among numbers. It goes last, so that its labels win.
    for column in of_words[:LABEL_COLUMNS] + texts[:1]:
        if column.name in values:
            rows = np.flatnonzero(np.isnan(values[column.name]))
        else:
            rows = np.arange(len(column))
        rows = rows[column.gather(rows).str.contains(pattern).fill_null(False).to_numpy()]
        is_category = len(rows) > min(len(column) / 2, MOST_LABELS)
        if not is_category:
            labels |= {int(row): column[int(row)].strip(" :：").lower() for row in rows}
    return labels
