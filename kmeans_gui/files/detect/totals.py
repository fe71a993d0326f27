"""Finds the rows that sum up others. A label alone proves nothing: Total is also a company."""

import re
from collections import Counter
from collections.abc import Callable
from itertools import islice
from typing import Any, NamedTuple

import numpy as np
import polars as pl

from kmeans_gui.core.arrays import Flags, Floats, Indices
from kmeans_gui.files.detect.kinds import FOOT
from kmeans_gui.files.detect.sums import NEAR, Figures
from kmeans_gui.table.pieces import in_pieces

COLUMNS_CHECKED, LABEL_COLUMNS = 20, 4
ROWS_TRIED = 5000  # for subtotals, before all the rows are
MOST_LEVELS, WIDEST_LEVEL = 3, 60  # of totals that stand together, and the rows of one such level

# The digits of evidence, as `sums` counts them, for the sum of all the other rows. Points with no
# names are more likely made up, and so to add up. Each of many subtotals is one of many tries.
NAMED_DIGITS, UNNAMED_DIGITS, SUBTOTAL_DIGITS = 4, 8, 5
LIKELY_DIGITS = 2.5  # on average, for subtotals that leave hardly a row over
COVER, WHOLE_COVER = 0.6, 0.9  # shares of the rows, which subtotals account for

_TOTAL = (
    r"\b((sub-?)?total[es]?|sum|(zwischen)?summe|(ins)?gesamt\w*|zusammen|totaal|suma|razem|celkem"
    r"|toplam|итого|всего)\b|[合总總総小]\s*[计計]|总和|汇总|総数|합계"
)
_STATISTICS: dict[str, Callable[[Floats], Any]] = {
    r"(\w+ )?(average|avg|mean)|overall|mittel(wert)?|durchschnitt|.{0,2}平均[值分数]?": np.mean,
    r"sd|std|st\.? ?dev\.?|标准差": lambda values: np.std(values, ddof=1),
    r"median|中位数": np.median,
    r"min(imum)?|最[小低][值分]?": np.min,
    r"max(imum)?|最[大高][值分]?": np.max,
    r"count|n": len,
}
_SAME_AS_A_ROW = np.median, np.min, np.max, len  # a pupil called Max may well tie for the top


class Totals(NamedTuple):
    certain: list[int]
    likely: list[int]


@np.errstate(all="ignore")
def find_totals(cells: pl.DataFrame, values: dict[str, Floats]) -> Totals:
    filled = (column for column in values.values() if (~np.isnan(column[:ROWS_TRIED])).sum() > 1)
    columns = list(islice(filled, COLUMNS_CHECKED))
    if cells.height < 3 or not columns:
        return Totals([], [])
    labels = _labels(cells, values)
    is_labeled = np.zeros(cells.height, bool)
    is_labeled[[row for row, label in labels.items() if re.search(_TOTAL, label)]] = True
    is_named = any(_is_text(key, values) for key in cells.columns)

    summaries = _statistics(columns, labels)
    rows = np.delete(np.arange(cells.height), summaries.certain)
    while True:  # regions, and then their country
        left = columns if len(rows) == cells.height else [column[rows] for column in columns]
        found = _next_level(left, is_labeled[rows], is_named)
        if not found.certain:
            break
        rows = np.delete(rows, found.certain)
    is_gone = np.ones(cells.height, bool)
    is_gone[rows] = False
    likely = {*rows[found.likely].tolist(), *summaries.likely}
    return Totals(
        np.flatnonzero(is_gone).tolist(), [row for row in sorted(likely) if not is_gone[row]]
    )


def _is_text(key: str, values: dict[str, Floats]) -> bool:
    return key not in values or bool(np.isnan(values[key][:ROWS_TRIED]).all())


def _statistics(columns: list[Floats], labels: dict[int, str]) -> Totals:
    """Rows at either end that are what they are called. Any others below them are in doubt."""
    n = len(columns[0])
    counts = Counter(labels.values())

    def statistic(row: int) -> Callable[[Floats], Any]:
        named = (how for name, how in _STATISTICS.items() if re.fullmatch(name, labels[row]))
        return next(named, np.sum)

    def holds(row: int, others: slice) -> bool:
        pairs = ((column[row], column[others][~np.isnan(column[others])]) for column in columns)
        agrees = [
            len(rest) > 1 and abs(statistic(row)(rest) - value) <= NEAR / 2 * abs(value)
            for value, rest in pairs
            if value and not np.isnan(value)
        ]
        return bool(agrees) and np.mean(agrees) >= (0.5 if statistic(row) is np.sum else 0.8)

    foot = [
        row for row in sorted(labels) if row >= max(n - FOOT, n / 2, 2) and counts[labels[row]] == 1
    ]
    end = next((row for row in foot if holds(row, slice(row))), n)
    found = [row for row in foot if row >= end and holds(row, slice(end))]
    if 0 in labels and statistic(0) is not np.sum and holds(0, slice(1, end)):
        found.append(0)
    if all(statistic(row) in _SAME_AS_A_ROW for row in found):
        return Totals([], [row for row in found if row == n - 1 and len(columns) > 1])
    below = [row for row in range(end, n) if row not in found]
    return Totals(
        found + [row for row in below if row in labels], [row for row in below if row not in labels]
    )


def _next_level(columns: list[Floats], is_labeled: Flags, is_named: bool) -> Totals:
    n = len(is_labeled)
    if n < 3:
        return Totals([], [])
    subtotals = Totals([], [])
    if is_named:
        subtotals = _subtotals([column[:ROWS_TRIED] for column in columns], is_labeled[:ROWS_TRIED])
        if n > ROWS_TRIED and (any(subtotals) or is_labeled[1:-1].any()):
            subtotals = _subtotals(columns, is_labeled)
    if subtotals.certain:
        return subtotals
    needed = NAMED_DIGITS if is_named else UNNAMED_DIGITS
    ends = [row for row in (0, n - 1) if is_labeled[row] and _is_no_part(columns, row)]
    for row, times in _largest(columns, is_named):
        tries = np.log10(times * (1 if row in (0, n - 1) else 10))
        least = 1 if is_labeled[row] else needed + tries + (times > 1)
        if (digits := Figures.of(columns).sum_of_rest([row], times)) >= least:
            return Totals([row], [])
        if digits >= least - 1 and row in (0, n - 1) and len(columns) > 1:
            ends.append(row)
    return Totals([], subtotals.likely or ends or (_top_level(columns) if is_named else []))


def _subtotals(columns: list[Floats], is_labeled: Flags) -> Totals:
    """Rows that each sum a run beside them. Chance gives a few, but not all through."""
    n = len(is_labeled)
    runs = Figures.of(columns).runs()
    true = [run for run in runs if run.parts > 1]
    labeled = [run.head for run in runs if is_labeled[run.head]]
    proofs = [run.digits for run in true if is_labeled[run.head]]
    if sum(proofs) + len(proofs) >= SUBTOTAL_DIGITS and 2 * len(labeled) >= is_labeled.sum():
        return Totals(labeled, [])
    sure = [run for run in true if run.digits >= SUBTOTAL_DIGITS]
    is_whole = len(true) > 1 and sum(run.parts + 1 for run in runs) >= WHOLE_COVER * (n - 1)
    is_whole &= 2 * len(true) >= len(runs)
    if len(sure) > 1 and sum(run.parts + 1 for run in sure) >= COVER * n:
        return Totals([run.head for run in (runs if is_whole else sure)], [])
    if is_whole and np.mean([run.digits for run in true]) >= LIKELY_DIGITS:
        return Totals([], [run.head for run in runs])
    return Totals([], labeled if len(proofs) > 1 else [])


def _largest(columns: list[Floats], is_named: bool) -> list[tuple[int, int]]:
    """Rows that hold a half of a column's sum, as a total does, or a third, as one above two levels
    of parts does. Each comes with that number of levels. This spares a closer look at the rest."""
    n = len(columns[0])
    if n > ROWS_TRIED:  # a total of so many rows stands out from a few of them
        pairs = ((np.abs(c[[0, -1]]), np.nansum(np.abs(c[1:100]))) for c in columns)
        if not any((ends > some).any() for ends, some in pairs):
            return []
    votes: Counter[tuple[int, int]] = Counter()
    for column in map(np.nan_to_num, columns):
        row = int(np.abs(column).argmax())
        levels = column.sum() / column[row] - 1
        is_alone = np.count_nonzero(np.abs(column) > 0.95 * abs(column[row])) == 1
        for times in range(1, MOST_LEVELS + 1 if is_named and len(columns) > 1 else 2):
            votes[row, times] += bool(abs(levels - times) <= 0.1 and (times == 1 or is_alone))
    return [
        (row, times)
        for (row, times), count in sorted(votes.items())
        if (count and row in (0, n - 1) and times == 1) or (is_named and 2 * count >= len(columns))
    ]


def _top_level(columns: list[Floats]) -> list[int]:
    """The first or last few rows, if together they are the sum of the rest. Two ways to divide one
    whole look the same, so that is only likely."""
    n = len(columns[0])
    if n > ROWS_TRIED:
        return []
    figures = Figures.of(columns)
    for rows in (np.arange(n), np.arange(n)[::-1]):
        running = figures.values[rows].cumsum(axis=0)
        is_half = np.abs(2 * running / running[-1] - 1) <= NEAR
        counts = np.flatnonzero(2 * is_half.sum(axis=1) > len(columns)) + 1
        for count in counts[(counts > 1) & (counts <= min(WIDEST_LEVEL, n / 3))]:
            if figures.sum_of_rest(rows[:count].tolist()) >= NAMED_DIGITS:
                return list(rows[:count].tolist())
    return []


def _is_no_part(columns: list[Floats], row: int) -> bool:
    """Whether a row is beyond all the others, as a total is, or in their middle, as a rate is."""
    pairs = [(c[row], np.delete(c, row)) for c in columns if not np.isnan(c[row])]
    is_beyond = any(abs(value) > np.nanmax(np.abs(others)) for value, others in pairs)
    return is_beyond or all(abs(v - np.nanmean(rest)) <= np.nanstd(rest) / 4 for v, rest in pairs)


def _labels(cells: pl.DataFrame, values: dict[str, Floats]) -> dict[int, str]:
    """Rows whose first cells might name a summary."""
    texts = [column for column in cells if column.dtype == pl.String]
    of_words = [column for column in texts if _is_text(column.name, values)]
    pattern = rf"(?i)^\s*({'|'.join(_STATISTICS)})[\s:：]*$|{_TOTAL}"

    def matching(column: pl.Series) -> Indices:
        if (own := values.get(column.name)) is None:
            return in_pieces(column, pl.first().str.contains(pattern)).arg_true().to_numpy()
        rows = np.flatnonzero(np.isnan(own))
        return rows.take(column.gather(rows).str.contains(pattern).arg_true().to_numpy())

    labels: dict[int, str] = {}
    # The first column may hold a label even among numbers.
    for column in of_words[:LABEL_COLUMNS] + texts[:1]:
        if len(rows := matching(column)) <= len(column) / 2:  # or else it is a category
            for row, text in zip(rows.tolist(), column.gather(rows), strict=True):
                if not re.search(_TOTAL, labels.get(row, "")):
                    labels[row] = " ".join(text.lower().split()).strip(" :：")
    return labels
