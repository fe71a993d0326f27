"""Reads the rows at the head of a table: names, groups of names, and units."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, zip_longest

import numpy as np

from kmeans_gui.files.detect.kinds import NUMBER, Kinds, Rows, is_remark

_UNIT = re.compile(
    r"[(\[（].*[)\]）]|[%°$€£¥#].?|[kmcµnd]?(m|g|l|s|hz|pa|w|wh|v|a|j)[²³23]?(/.+)?|in|ft|lbs?|mph"
    r"|h|min|sec|years?|yrs?|days?|months?|hours?|eur|usd|gbp|pcs|count|ppm|units?|points|score"
    r"|deg.?|bar|c|d|continuous|discrete|string|numeric|text|-+|岁|元|万元|个|次|年|天",
    re.IGNORECASE,
)


def is_decoration(row: Sequence[str]) -> bool:
    """A row of flags, dashes or column numbers, which holds no word but is no data either."""
    cells = [cell.strip() for cell in row]
    counted = [cell for cell in cells if re.fullmatch(r"[(（]\d+[)）]", cell)]
    if len(counted) >= max(len(cells) - 1, 2):
        return [int(cell[1:-1]) for cell in counted] == list(range(1, len(counted) + 1))
    return all(re.fullmatch(r"|class|meta|ignore|-+", cell) for cell in cells)


def numbers_are_names(rows: Rows, kinds: Kinds, i: int, below: list[int], words: int) -> bool:
    """Whether row `i` holds years, or a series such as 0, 1, 2 or wavelengths, unlike those below.

    `words` is how many of its cells are words in a column of numbers.
    """
    columns = np.flatnonzero(kinds[i] == NUMBER)[:200].tolist()
    if not columns or not below:
        return False
    values, *others = ([_value(rows[j], c) for c in columns] for j in [i, *below])
    row, rest = np.array(values), np.array(others)
    steps, known = np.diff(row), rest[~np.isnan(rest)]
    if np.isnan(row).any() or not len(known):
        return False
    whole = not (row % 1).any()
    if whole and 1800 <= row.min() <= row.max() <= min(2200, row.min() + 25 * len(row)):
        yearly = (known % 1 == 0) & (known >= 1000) & (known <= 3000)
        return bool(words or (len(row) > 1 and yearly.mean() < 0.3))
    if len(row) < 2 or not ((steps > 0).all() or (steps < 0).all()):
        return False
    counts = whole and (steps == 1).all()
    if counts and (words or not kinds[i, 0]):
        return True
    if counts and not row[0] and len(row) >= 4:
        return not (np.diff(rest) == 1).all(axis=1).any()
    numbered = counts and not row[0]  # as pandas names its columns
    enough = len(known) >= (6 if numbered else 12) if len(row) > 2 else numbered and len(rest) >= 10
    low, high = np.fmin.reduce(rest), np.fmax.reduce(rest)
    outside = np.abs(row - (low + high) / 2) > 3 * (known.max() - known.min())
    return bool(enough and (outside.all() or (whole and (known % 1 != 0).mean() > 0.85)))


def _value(row: Sequence[str], column: int) -> float:
    try:
        value = float(row[column].replace(",", "."))
    except (ValueError, IndexError):
        return np.nan
    return value if abs(value) < 1e100 else np.nan


def split(rows: Rows, kinds: Kinds, block: list[int]) -> tuple[list[int], list[int]]:
    """Of a run of heading rows: the one or two that hold the names, and those below them."""

    def cells(i: int) -> list[str]:
        return [cell.strip() for cell in rows[i] if cell.strip()]

    def adds_nothing(i: int, names: int) -> bool:
        named, used, own = kinds[names] > 0, kinds[i] > 0, cells(i)
        if (used & ~named).any() or is_remark(rows[names]):
            return False
        units = sum(bool(_UNIT.fullmatch(cell)) for cell in own)
        complete = len(set(cells(names))) == len(cells(names)) > 2
        return bool(
            complete
            or used.argmax() > named.argmax()
            or 2 * units >= len(own)
            or len(set(own)) < len(own)
        )

    for place, names in enumerate(block):
        if all(adds_nothing(i, names) for i in block[place + 1 :]):
            lacking = len(set(cells(names))) < kinds[names:].any(axis=0).sum()
            grouped = place and lacking and kinds[names - 1, 1:].any()
            return [names - 1, names] if grouped else [names], block[place + 1 :]
    return [], []


def join(header: Rows) -> list[str]:
    """One name for each column. In two rows, a group's name carries on over its merged cells."""
    if len(header) < 2:
        return list(header[0]) if header else []
    upper, lower = zip(*zip_longest(*header, fillvalue=""), strict=True)
    groups: Iterator[str] = accumulate(upper, lambda group, cell: cell.strip() or group)
    return [
        f"{group} {name}".strip() if name.strip() else own
        for own, group, name in zip(upper, groups, lower, strict=True)
    ]
