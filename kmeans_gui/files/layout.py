"""Finds the header and the first row of data among a file's first rows."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise, zip_longest

import numpy as np
import polars as pl

from kmeans_gui.core.message import Message, Problem
from kmeans_gui.files import numbers

HEAD = 300  # rows that are looked at
EMPTY, MISSING, NUMBER, WORD = range(4)
_UNIT = re.compile(
    r"[(\[（].*[)\]）]|[%°$€£¥#].?|[kmcµnd]?(m|g|l|s|hz|pa|w|wh|v|a|j)[²³23]?(/.+)?|in|ft|lbs?|mph"
    r"|h|min|sec|years?|yrs?|days?|months?|hours?|eur|usd|gbp|pcs|count|ppm|units?|points|score"
    r"|c|d|continuous|discrete|string|numeric|text|岁|元|万元|个|次|年|天",
    re.IGNORECASE,
)
_FLAG = re.compile(r"|class|meta|ignore|-{3,}")
_COMMENT = ("#", "%", "//")


@dataclass(frozen=True)
class Layout:
    headers: list[str]  # one for each column
    header_row: int  # from 1, or 0 for none
    first: int  # index of the first row of data
    notes: list[Message]
    row_names: bool = False


def kinds_of(rows: Sequence[Sequence[str]]) -> np.ndarray:
    """(rows, widest): EMPTY, MISSING, NUMBER or WORD for each cell."""
    width = max(map(len, rows), default=0)
    cells = pl.Series([cell for row in rows for cell in row], dtype=pl.String)
    missing, point, comma, _ = numbers.survey(cells).to_numpy().T
    empty = (cells.str.strip_chars() == "").to_numpy()
    kinds = np.zeros((len(rows), width), np.int8)
    present = np.arange(width) < np.array([len(row) for row in rows], int)[:, None]
    kinds[present] = np.select([empty, point | comma, missing], [EMPTY, NUMBER, MISSING], WORD)
    return kinds


def find_layout(rows: Sequence[Sequence[str]], header: int | None) -> Layout:
    """`rows` are the first of the file, blank ones included. `header` overrides the search."""
    kinds = kinds_of(rows)
    filled = np.flatnonzero(kinds.any(axis=1))
    if not len(filled):
        raise Problem("It is empty.")
    if header is not None and not 0 <= header <= len(rows):
        raise Problem(
            "The header must be one of the first {n} rows, not row {row}.", n=len(rows), row=header
        )
    body = filled[-max(len(filled) // 3, min(4, (len(filled) + 1) // 2)) :]
    lengths = [len(rows[i]) for i in body if kinds[i].astype(bool).sum() > 1] or [1]
    width = max(sorted(set(lengths), reverse=True), key=lengths.count)
    if header is None:
        block, first = _find_header(rows, kinds, filled, body)
    else:
        block, first = [header - 1] if header else [], header or int(filled[0])

    notes = []
    names, units = _split_header(rows, kinds, block)
    headers = _join([rows[i] for i in names])
    if headers[:1] == ["#"] and len(headers) > width:  # numpy writes its header as a comment
        del headers[0]
    elif headers and headers[0].startswith("# ") and not headers[0].startswith("# of"):
        headers[0] = headers[0][2:]
    above = [int(i) for i in filled if i < (names[0] if names else first)]
    if above:
        notes.append(
            Message(
                "{n} {n:line/lines} above the table {n:is/are} left out, starting “{text}”.",
                n=len(above),
                text=excerpt(rows[above[0]]),
            )
        )
    for i in units:
        notes.append(
            Message("The row “{text}” under the header is left out.", text=excerpt(rows[i]))
        )
    if not names:
        notes.append(Message("There is no header row, so the columns are numbered."))
    # R leaves out the name of its column of row names; a trailing separator only looks like that.
    row_names = len(headers) == width - 1 > 0 and _has_row_names(rows, kinds, first, width)
    headers = [""] * row_names + headers
    headers += [""] * (width - len(headers))
    return Layout(headers, names[-1] + 1 if names else 0, first, notes, row_names)


def excerpt(row: Sequence[object]) -> str:
    text = ", ".join(" ".join(str(cell).split()) for cell in row[:20] if cell not in (None, ""))
    return text if len(text) <= 40 else text[:39] + "…"


def _has_row_names(
    rows: Sequence[Sequence[str]], kinds: np.ndarray, first: int, width: int
) -> bool:
    names = [row[0] for row in rows[first:] if len(row) == width]
    return bool(kinds[first:, width - 1].any()) and len(set(names)) == len(names) > 0


def _find_header(
    rows: Sequence[Sequence[str]], kinds: np.ndarray, filled: np.ndarray, body: np.ndarray
) -> tuple[list[int], int]:
    """The run of rows that may be names or units, and the first row of data."""
    counts, words = (kinds[body] == NUMBER).sum(axis=0), (kinds[body] == WORD).sum(axis=0)
    numeric = (counts > 0) & (counts >= words)
    sizes = kinds.astype(bool).sum(axis=1)
    usual = np.median(sizes[body])
    wide = (sizes > usual / 2) | (sizes >= 3)
    if not numeric.any():
        top = int(filled[wide[filled]][0])
        return [top], top + 1
    figures, labels = ((kinds[:, numeric] == kind).sum(axis=1) for kind in (NUMBER, WORD))

    def is_heading(i: int) -> bool:
        if labels[i] and (labels[i] > figures[i] or _all_whole(rows[i], kinds[i])):
            return True
        return bool(figures[i]) and _numbers_are_names(rows, kinds, i, body)

    def is_data(i: int) -> bool:
        return bool(figures[i]) and not rows[i][0].startswith(_COMMENT[1:]) and not is_heading(i)

    # Details above a table may look like data: "Rows, 200". A fuller heading soon after shows it.
    first = next((int(i) for i in filled if is_data(i) and wide[i]), int(body[0]))
    for i in filled[filled > first][:100]:
        earlier = filled[(filled >= first) & (filled < i)]
        set_apart = not sizes[i - 1] or sizes[i] > sizes[earlier].max()
        all_words = labels[i] == numeric.sum() and not (kinds[i] == NUMBER).any()
        all_words &= not rows[i][0].startswith(_COMMENT)
        repeated = any(list(rows[i]) == list(rows[j]) for j in filled[filled < first])
        if set_apart and all_words and not repeated and (sizes[i] > 1 or len(earlier) == 1):
            first = next((int(j) for j in filled[filled > i] if is_data(j)), first)
            break

    above = [int(i) for i in filled if i < first]
    headings = [i for i in above if is_heading(i)]
    if not headings:
        return [], next((i for i in above if wide[i] and _fits(rows, i, first)), first)
    fullest = max(sizes[headings])
    last = top = max(i for i in headings if 2 * sizes[i] > fullest or i - 1 in headings)
    while top - 1 in headings:
        top -= 1
    if sizes[last] * 2 <= usual and top == last and len(rows[last]) < len(rows[first]) - 1:
        return [], first  # a title or a comment, over a table that has no header
    # Under the header, a row with no number is flags or dashes, or else data with gaps.
    if last + 1 in above and kinds[last + 1, 0] != WORD:
        last += all(_FLAG.fullmatch(cell.strip()) for cell in rows[last + 1])
    return list(range(top, last + 1)), last + 1


def _fits(rows: Sequence[Sequence[str]], i: int, first: int) -> bool:
    return len(rows[i]) == len(rows[first]) and not rows[i][0].startswith(_COMMENT)


def _figures(row: Sequence[str], kinds: np.ndarray) -> list[str]:
    return [cell.strip() for cell, kind in zip(row, kinds, strict=False) if kind == NUMBER]


def _all_whole(row: Sequence[str], kinds: np.ndarray) -> bool:
    """Whether a row's numbers could be names beside its words: none, or rising whole ones."""
    cells = _figures(row, kinds)
    if not all(cell.isdecimal() and len(cell) < 10 for cell in cells):
        return False
    values = [int(cell) for cell in cells]
    return _are_years(values) or values == list(range(values[0], values[0] + len(values)))


def _are_years(values: list[int]) -> bool:
    return all(1800 <= value <= 2200 for value in values)


def _numbers_are_names(
    rows: Sequence[Sequence[str]], kinds: np.ndarray, i: int, body: np.ndarray
) -> bool:
    """Years, or an even series such as wavelengths or 0, 1, 2, over values that are unlike them."""

    def series(row: int) -> list[int]:
        cells = _figures(rows[row], kinds[row])
        whole = all(cell.isdecimal() and len(cell) < 10 for cell in cells)
        return [int(cell) for cell in cells] if whole else []

    values, below = series(i), [series(row) for row in body[:20] if row > i]
    if len(values) < 2 or not below:
        return False
    steps = {b - a for a, b in pairwise(values)}
    if _are_years(values) and (min(steps) > 0 or max(steps) < 0):
        return sum(bool(row) and _are_years(row) for row in below) < len(below) / 2
    counted = values == list(range(len(values)))
    if len(steps) > 1 or min(steps) <= 0 or not (counted or len(values) >= 4):
        return False
    unnamed_index = not kinds[i, 0] and kinds[body, 0].all()
    return bool(unnamed_index or len(values) >= 8 or (len(values) > 2 and not any(below)))


def _split_header(
    rows: Sequence[Sequence[str]], kinds: np.ndarray, block: list[int]
) -> tuple[list[int], list[int]]:
    """Of a run of heading rows: the one or two that hold the names, and those of units below."""

    def cells(i: int) -> list[str]:
        return [cell.strip() for cell in rows[i] if cell.strip()]

    def is_units(i: int, names: int) -> bool:
        named, used = kinds[names].astype(bool), kinds[i].astype(bool)
        if (used & ~named).any() or rows[names][0].startswith(_COMMENT):
            return False
        known = sum(bool(_UNIT.fullmatch(cell) or _FLAG.fullmatch(cell)) for cell in cells(i))
        starts_later = np.flatnonzero(used)[0] > np.flatnonzero(named)[0]
        return bool(
            starts_later or 2 * known >= len(cells(i)) or len(set(cells(i))) < len(cells(i))
        )

    for place, names in enumerate(block):
        if all(is_units(i, names) for i in block[place + 1 :]):
            upper = block[place - 1] if place else None
            lacking = len(set(cells(names))) < kinds.any(axis=0).sum()
            grouped = upper is not None and lacking and kinds[upper, 1:].any()
            return [names - 1, names] if grouped else [names], block[place + 1 :]
    return [], []


def _join(header: list[Sequence[str]]) -> list[str]:
    """One name for each column. In two rows, a group's name carries on over its merged cells."""
    if len(header) < 2:
        return list(header[0]) if header else []
    upper, lower = zip(*zip_longest(*header, fillvalue=""), strict=True)
    groups: Iterator[str] = accumulate(upper, lambda group, cell: cell.strip() or group)
    return [
        f"{group} {name}".strip() if name.strip() else own
        for own, group, name in zip(upper, groups, lower, strict=True)
    ]
