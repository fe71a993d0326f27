"""Finds the rows that sum up others."""

import re
from collections.abc import Callable, Iterator
from typing import Any, TypeAlias

import numpy as np
import polars as pl

from kmeans_gui.core.arrays import Floats

FEWEST_ROWS = 3  # a total and two rows for it to sum
COLUMNS_CHECKED = 20  # enough to bear out a label
MOST_LABELS = 2000  # a column with more of them holds categories

# How far a figure may be off, as a share of itself. The weaker its label, the closer it must be.
FOOT_SLACK = 0.005
SUBTOTAL_SLACK = 0.001
UNLABELED_SLACK = 1e-6

# A last row with nothing to mark it is a total only if its sums cannot be chance. That takes
# several columns, each with several numbers other than zero among its first rows.
FEW_ROWS = 8
BUSY_COLUMNS, BUSY_CELLS, ROWS_SAMPLED = 3, 6, 1000

Statistic: TypeAlias = Callable[[Floats], Any]

_TOTAL = (
    r"(grand |sub-?)?totals?( \(.*\))?|sum|summe|gesamt(summe|ergebnis)?|insgesamt|totale|totaal"
    r"|suma|合\s*计|总\s*计|小\s*计|总和|итого"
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


@np.errstate(over="ignore", invalid="ignore")
def find_totals(cells: pl.DataFrame, values: dict[str, Floats]) -> list[int]:
    """A label alone is believed only at the foot, and only if it says total. Any other row must
    bear out its label, since Total is also a company, Average a rating and Max a name."""
    n = cells.height
    columns = list(values.values())[:COLUMNS_CHECKED]
    if n < FEWEST_ROWS or not columns:
        return []
    labels = _labels(cells, values)
    foot = _summary_start(columns, labels, n)
    totals = [*_subtotals(columns, labels, foot), *range(foot, n)]
    if not totals and _ends_in_unlabeled_total(cells, columns):
        return [n - 1]
    return totals


def _summary_start(columns: list[Floats], labels: dict[int, str], n: int) -> int:
    """The first of the summary rows that end the table, or `n` if there are none."""
    first_labeled = n
    while first_labeled - 1 in labels and first_labeled > n / 2:
        first_labeled -= 1
    for row in range(first_labeled, n):
        label = labels[row]
        if re.fullmatch(_TOTAL, label):
            return row
        unique = list(labels.values()).count(label) == 1  # one that recurs is a category
        if unique and any(
            _mostly(_agreements(columns, row, slice(0, row), statistic, FOOT_SLACK))
            for statistic in _statistics_named(label)
        ):
            return row
    return n


def _statistics_named(label: str) -> list[Statistic]:
    """A label that names none, such as World, suggests a sum."""
    named = [statistic for name, statistic in _STATISTICS.items() if re.fullmatch(name, label)]
    return named or [np.sum]


def _subtotals(columns: list[Floats], labels: dict[int, str], foot: int) -> list[int]:
    """The labeled rows above `foot` that sum the rows since the last. A top row sums them all."""
    found = []
    group_start = 0
    for row in sorted(labels):
        if row >= foot or re.fullmatch(_STATISTIC, labels[row]):
            continue
        group = slice(1, foot) if row == 0 else slice(group_start, row)
        if _mostly(_agreements(columns, row, group, np.sum, SUBTOTAL_SLACK)):
            found.append(row)
        group_start = row + 1
    return found


def _ends_in_unlabeled_total(cells: pl.DataFrame, columns: list[Floats]) -> bool:
    n, last = cells.height, cells.height - 1
    only_unnamed_row = any(column[last] is None and column.null_count() == 1 for column in cells)
    busy = [column for column in columns if np.count_nonzero(column[:ROWS_SAMPLED]) >= BUSY_CELLS]
    beyond_chance = n >= FEW_ROWS and len(busy) >= BUSY_COLUMNS
    figures = [column[last] for column in columns if _is_figure(column[last])]
    needed = 2 if n < FEW_ROWS else 1  # in a short table, one column can add up by chance
    return (
        (only_unnamed_row or beyond_chance)
        and len(figures) >= needed
        and all(_agreements(columns, last, slice(0, last), np.sum, UNLABELED_SLACK))
    )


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
    for column in of_words[:2] + texts[:1]:
        if column.name in values:
            rows = np.flatnonzero(np.isnan(values[column.name]))
        else:
            rows = np.arange(len(column))
        rows = rows[column.gather(rows).str.contains(pattern).fill_null(False).to_numpy()]
        is_category = len(rows) > min(len(column) / 2, MOST_LABELS)
        if not is_category:
            labels |= {int(row): column[int(row)].strip(" :：").lower() for row in rows}
    return labels
