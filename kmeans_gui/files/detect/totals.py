"""Finds the rows that sum up others."""

import re
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
import polars as pl

from kmeans_gui.core.arrays import Floats

_TOTAL = (
    r"(grand |sub-?)?totals?( \(.*\))?|sum|summe|gesamt(summe|ergebnis)?|insgesamt|totale|totaal"
    r"|suma|合\s*计|总\s*计|小\s*计|总和|итого"
)
_STATISTICS: dict[str, Callable[[Floats], Any]] = {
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
    n, columns = cells.height, list(values.values())[:20]
    if n < 3 or not columns:
        return []
    labels = _labels(cells, values)

    def agrees(
        row: int, others: slice, statistic: Callable[[Floats], float], slack: float
    ) -> Iterator[bool]:
        pairs = ((column[row], column[others]) for column in columns if np.nan_to_num(column[row]))
        return (
            len(known := part[~np.isnan(part)]) > 1
            and abs(statistic(known) - value) <= slack * abs(value)
            for value, part in pairs
        )

    def mostly(verdicts: Iterator[bool]) -> bool:
        votes = list(verdicts)
        return 2 * sum(votes) >= len(votes) > 0

    foot = n
    while foot - 1 in labels and foot > n / 2:
        foot -= 1
    totals: list[int] = []
    for row in range(foot, n):
        tests = [
            test for label, test in _STATISTICS.items() if re.fullmatch(label, labels[row])
        ] or [np.sum]
        alone = sum(label == labels[row] for label in labels.values()) == 1
        borne_out = alone and any(mostly(agrees(row, slice(0, row), test, 0.005)) for test in tests)
        if re.fullmatch(_TOTAL, labels[row]) or borne_out:
            totals = list(range(row, n))
            break

    previous = -1
    for row in sorted(set(labels) - set(totals)):
        if not re.fullmatch(_STATISTIC, labels[row]):
            group = slice(previous + 1, row) if row else slice(1, min(totals, default=n))
            if mostly(agrees(row, group, np.sum, 0.001)):
                totals.append(row)
            previous = row
    if not totals:  # a last row that has no label at all
        unnamed = any(column[-1] is None and column.null_count() == 1 for column in cells)
        telling = n >= 8 and sum(np.count_nonzero(column[:1000]) > 5 for column in columns) > 2
        filled = sum(bool(np.nan_to_num(column[-1])) for column in columns)
        if (unnamed or telling) and filled > (n < 8):
            totals = [n - 1] * all(agrees(n - 1, slice(0, n - 1), np.sum, 1e-6))
    return sorted(totals)


def _labels(cells: pl.DataFrame, values: dict[str, Floats]) -> dict[int, str]:
    """Rows whose first cells might name a summary."""
    texts = [column for column in cells if column.dtype == pl.String]
    pattern = rf"(?i)^\s*({_TOTAL}|{_STATISTIC}|{_SUGGESTIVE})\s*[:：]?\s*$"
    labels: dict[int, str] = {}
    for column in [c for c in texts if c.name not in values][:2] + texts[:1]:
        gaps = (
            np.isnan(values[column.name]) if column.name in values else np.ones(len(column), bool)
        )
        rows = np.flatnonzero(gaps)
        rows = rows[column.gather(rows).str.contains(pattern).fill_null(False).to_numpy()]
        if len(rows) <= min(len(column) / 2, 2000):  # or else it is just a category
            labels |= {int(row): column[int(row)].strip(" :：").lower() for row in rows}
    return labels
