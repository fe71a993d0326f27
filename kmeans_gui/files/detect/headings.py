"""Reads the rows at the head of a table: names, groups of names, and units."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, takewhile, zip_longest

import numpy as np

from kmeans_gui.core.arrays import Flags, Floats
from kmeans_gui.files.detect.kinds import EMPTY, NUMBER, WORD, Kinds, TextRows, is_remark

COLUMNS_READ = 200  # enough to recognize a series
LARGEST = 1e100  # a bigger number is no name, and could overflow the comparisons

# Years that name columns lie close together, over numbers that seldom look like years.
FIRST_YEAR, LAST_YEAR = 1800, 2200
YEARS_PER_COLUMN = 25
YEARLIKE_LOW, YEARLIKE_HIGH = 1000, 3000
YEARLIKE_SHARE = 0.3

# Any other series must stand out from enough numbers below it, since data can rise by chance.
LONG_COUNT = 4  # 0, 1, 2, 3 is seldom chance
CELLS_UNDER_SERIES = 12
CELLS_UNDER_COUNT = 6  # fewer, because 0, 1, 2 is how pandas names its columns
ROWS_UNDER_PAIR = 10  # 0, 1 is also a likely row of data
FAR_OFF = 3  # times the range of the numbers below
EVEN = 0.1  # of the steps between them, by which those may differ
FRACTION_SHARE = 0.85  # whole numbers stand out over this many fractions

_UNIT = re.compile(
    r"[(\[（].*[)\]）]|[%°$€£¥#].?|[kmcµnd]?(m|g|l|s|hz|pa|w|wh|v|a|j)[²³23]?(/.+)?|in|ft|lbs?|mph"
    r"|h|min|sec|years?|yrs?|days?|months?|hours?|eur|usd|gbp|pcs|count|ppm|units?|points|score"
    r"|deg.?|bar|c|d|continuous|discrete|string|numeric|text|time|t|-+"
    r"|(open-ended )?response|岁|元|万元|个|次|年|天",
    re.IGNORECASE,
)
_PHRASE = re.compile(r'[?？]|\S+\s+\S+\s+\S+|^\{"ImportId')
_ROLES = "class|meta|ignore|weight"


def is_decoration(row: Sequence[str]) -> bool:
    """A row of flags, dashes or column numbers, which holds no word but is no data either."""
    cells = [cell.strip() for cell in row]
    bracketed = [cell for cell in cells if re.fullmatch(r"[(（]\d+[)）]", cell)]
    if len(bracketed) >= max(len(cells) - 1, 2):  # a column of labels may have no number
        return [int(cell[1:-1]) for cell in bracketed] == list(range(1, len(bracketed) + 1))
    return all(re.fullmatch(f"|{_ROLES}|-+", cell) for cell in cells)


def numbers_are_names(rows: TextRows, kinds: Kinds, i: int, below: list[int], words: int) -> bool:
    """Whether row `i` holds years, or a series such as 0, 1, 2 or wavelengths, unlike those below.

    `words` is how many of its cells are words in a column of numbers.
    """
    columns = np.flatnonzero(kinds[i] == NUMBER)[:COLUMNS_READ].tolist()
    if not columns or not below:
        return False
    row = np.array([_value(rows[i], c) for c in columns])
    rest = np.array([[_value(rows[j], c) for c in columns] for j in below])
    known = rest[~np.isnan(rest)]
    if np.isnan(row).any() or not len(known):
        return False

    if _are_years(row) and (len(row) == 1 or len(set(row)) > 1):
        yearlike = (known % 1 == 0) & (known >= YEARLIKE_LOW) & (known <= YEARLIKE_HIGH)
        return bool(words or (len(row) > 1 and yearlike.mean() < YEARLIKE_SHARE))
    if not _is_series(row):
        return False

    counts_up = _are_whole(row) and (np.diff(row) == 1).all()
    blank_corner = kinds[i, 0] == EMPTY
    if counts_up and (words or blank_corner):
        return True
    counts_from_zero = counts_up and row[0] == 0
    if counts_from_zero and len(row) >= LONG_COUNT:
        data_counts_up = (np.diff(rest) == 1).all(axis=1)
        return not data_counts_up.any()

    if len(row) == 2:
        enough_below = counts_from_zero and len(rest) >= ROWS_UNDER_PAIR
    elif counts_from_zero:
        enough_below = len(known) >= CELLS_UNDER_COUNT
    else:
        enough_below = len(known) >= CELLS_UNDER_SERIES
    return bool(enough_below) and _stands_out(row, rest, known)


def _are_whole(row: Floats) -> bool:
    return not (row % 1).any()


def _are_years(row: Floats) -> bool:
    first, last = row.min(), row.max()
    close = last - first <= YEARS_PER_COLUMN * len(row)
    return bool(_are_whole(row) and first >= FIRST_YEAR and last <= LAST_YEAR and close)


def _is_series(row: Floats) -> bool:
    """Two or more numbers that only rise, or only fall."""
    steps = np.diff(row)
    return len(row) >= 2 and bool((steps > 0).all() or (steps < 0).all())


def _stands_out(row: Floats, rest: Floats, known: Floats) -> bool:
    """Whether `row` is unlike the rows of `rest`, whose cells without the gaps are `known`."""
    middles = (np.fmin.reduce(rest) + np.fmax.reduce(rest)) / 2
    far_off = np.abs(row - middles) > FAR_OFF * (known.max() - known.min())
    whole_over_fractions = _are_whole(row) and (known % 1 != 0).mean() > FRACTION_SHARE
    steps = np.diff(row)
    is_even = np.ptp(steps) <= EVEN * np.abs(steps).max()  # as wavelengths are, but no firm's sales
    return bool((far_off.all() and is_even) or whole_over_fractions)


def _value(row: Sequence[str], column: int) -> float:
    try:
        value = float(row[column].replace(",", "."))
    except (ValueError, IndexError):
        return np.nan
    return value if abs(value) < LARGEST else np.nan


def split(rows: TextRows, kinds: Kinds, block: list[int]) -> tuple[list[int], list[int]]:
    """Of a run of heading rows: the one or two that hold the names, and those that describe them.

    Once a row names every column, whatever follows is data unless it is plainly units or the like.
    """
    is_numeric = (kinds[max(block, default=0) + 1 :] == NUMBER).any(axis=0)
    for place, names in enumerate(block):
        below = block[place + 1 :]
        describing = list(takewhile(lambda i: _describes(rows[i], is_numeric), below))
        in_use = np.count_nonzero(kinds[names : block[-1] + 2], axis=0) > 0
        if below and is_remark(rows[names]):
            continue
        if below and not (kinds[below[0], is_numeric] == WORD).any():
            in_use[0] = False  # the rows' names need none, and numbers do not complete a header
        if (kinds[names, in_use] != EMPTY).all() and are_different(rows[names]):
            return [names], describing
        if describing == below and not kinds[below][:, kinds[names] == EMPTY].any():
            # Names that are repeated or missing are completed by a row of groups above them.
            lacks_names = len(set(_filled(rows[names]))) < kinds[names:].any(axis=0).sum()
            groups_above = place > 0 and kinds[names - 1, 1:].any()  # one first cell is a title
            return [names - 1, names] if lacks_names and groups_above else [names], below
    return [], []


def _describes(row: Sequence[str], is_numeric: Flags) -> bool:
    """Units, types, or the questions that a survey tool writes under their names."""
    cells = _filled([cell for cell, own in zip(row, is_numeric, strict=False) if own])
    units = sum(bool(_UNIT.fullmatch(cell)) for cell in cells)
    phrases = sum(bool(_PHRASE.search(cell)) for cell in row)
    return is_decoration(row) or 2 * units >= len(cells) > 0 or (phrases > 1 and are_different(row))


def declared_roles(names: Sequence[str], row: Sequence[str]) -> dict[str, str]:
    """By name, from the third row of one of Orange's files."""
    if not all(re.fullmatch(f"|{_ROLES}", cell.strip()) for cell in row):
        return {}
    return {
        name.strip(): cell.strip() for name, cell in zip(names, row, strict=False) if cell.strip()
    }


def _filled(row: Sequence[str]) -> list[str]:
    return [cell.strip() for cell in row if cell.strip()]


def are_different(row: Sequence[str]) -> bool:
    cells = _filled(row)
    return len(set(cells)) == len(cells)


def join(header: TextRows) -> list[str]:
    """One name for each column. In two rows, a group's name carries on over its merged cells."""
    if len(header) < 2:
        return list(header[0]) if header else []
    upper, lower = zip(*zip_longest(*header, fillvalue=""), strict=True)
    groups: Iterator[str] = accumulate(upper, lambda group, cell: cell.strip() or group)
    return [
        f"{group} {name}".strip() if name.strip() else above
        for above, group, name in zip(upper, groups, lower, strict=True)
    ]
