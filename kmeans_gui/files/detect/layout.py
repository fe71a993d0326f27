"""Finds the table among a file's first rows: its header, and its first row of data."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from kmeans_gui.files.detect import headings
from kmeans_gui.files.detect.kinds import (
    HEAD,
    NUMBER,
    WORD,
    Kinds,
    Rows,
    excerpt,
    is_remark,
    kinds_of,
)
from kmeans_gui.text.message import Problem
from kmeans_gui.text.notes import Note


@dataclass(frozen=True)
class Layout:
    headers: list[str]  # one for each column
    header_row: int  # from 1, or 0 for none
    first: int  # index of the first row of data
    notes: list[Note]
    row_names: bool = False


def find_layout(rows: Rows, header: int | None) -> Layout:
    """`rows` are the first of the file, blank ones included. `header` overrides the search."""
    kinds = kinds_of(rows)
    filled = np.flatnonzero(kinds.any(axis=1)).tolist()
    if not filled:
        raise Problem("It is empty.")
    if header is not None and not 0 <= header <= len(rows):
        raise Problem(
            "The header must be one of the first {n} rows, not row {row}.", n=len(rows), row=header
        )
    if header is None:
        table = _main_table(rows, kinds, filled)
        block, first = _find_header(rows, kinds, table)
    else:
        table = [i for i in filled if i >= header - 1] or filled
        block, first = [header - 1] if header else [], header or filled[0]
    body = _body(rows, table)
    lengths = [len(rows[i]) for i in body if np.count_nonzero(kinds[i]) > 1] or [1]
    width = max(sorted(set(lengths), reverse=True), key=lengths.count)

    names, units = headings.split(rows, kinds, block)
    headers = headings.join([rows[i] for i in names])
    if headers[:1] == ["#"] and len(headers) > width:  # numpy writes its header as a comment
        del headers[0]
    row_names = len(headers) == width - 1 > 0 and _has_row_names(rows, kinds, first, width)
    headers = [""] * row_names + headers
    headers += [""] * (width - len(headers))

    notes = []
    if above := [i for i in filled if i < (names[0] if names else first)]:
        notes.append(
            Note(
                "lines_above",
                n=len(above),
                text=excerpt(rows[above[0]]),
            )
        )
    for i in units:
        notes.append(Note("row_under_header", text=excerpt(rows[i])))
    if not names:
        notes.append(Note("no_header"))
    elif header is None and (kinds[names[-1]] == NUMBER).sum() > (kinds[names[-1]] == WORD).sum():
        notes.append(Note("numbers_as_header", text=excerpt(rows[names[-1]])))
    if row_names:
        notes.append(Note("header_one_short"))
    return Layout(headers, names[-1] + 1 if names else 0, first, notes, row_names)


def _main_table(rows: Rows, kinds: Kinds, filled: list[int]) -> list[int]:
    """The rows of the weightiest table. Details above it and summaries below look like tables too.

    A new one begins at a row of words that follows numbers, if it is set apart by a blank row, or
    if it or the row under it is fuller than any before.
    """
    sizes, figures = np.count_nonzero(kinds, axis=1), (kinds == NUMBER).sum(axis=1)
    words = (kinds == WORD).sum(axis=1)
    figures[list(map(is_remark, rows))] = 0
    tables: list[list[int]] = [[filled[0]]]
    for i, below in zip(filled[1:], [*filled[2:], None], strict=False):
        table = tables[-1]
        if not figures[i] and words[i] > 1 and below and figures[table].any():
            numeric = (kinds[table] == NUMBER).any(axis=0) | (kinds[below] == NUMBER)
            named = (kinds[i, numeric] == WORD).any()
            fuller = sizes[i] > sizes[table].max() or figures[below] > figures[table].max()
            repeated = any(list(rows[i]) == list(rows[j]) for j in table[:20])
            if named and (fuller or not sizes[i - 1]) and not repeated and not is_remark(rows[i]):
                tables.append([])
        tables[-1].append(i)

    def weight(table: list[int]) -> float:
        """A list of names and values counts for little beside a later table that is richer."""
        is_list = sizes[table].max() == 2 and (kinds[table, 0] == WORD).all()
        outdone = is_list and figures[tables[-1]].max() > 1 and len(tables[-1]) > 3
        goes_on = table[-1] >= HEAD - 2
        return float(figures[table].sum()) * (0.01 if outdone else 10 if goes_on else 1)

    return max(tables, key=weight)


def _body(rows: Rows, table: list[int]) -> list[int]:
    """Rows far enough down to be data."""
    table = [i for i in table if not is_remark(rows[i])] or table
    return table[-max(len(table) // 3, min(4, (len(table) + 1) // 2)) :]


def _find_header(rows: Rows, kinds: Kinds, table: list[int]) -> tuple[list[int], int]:
    """The run of rows that may be names or units, and the first row of data."""
    body = _body(rows, table)
    counts, words = (kinds[body] == NUMBER).sum(axis=0), (kinds[body] == WORD).sum(axis=0)
    numeric = (counts > 0) & (counts >= words)
    sizes = np.count_nonzero(kinds, axis=1)
    usual = np.median(sizes[body])
    wide = (sizes > usual / 2) | (sizes >= 3)
    if not numeric.any():
        top = next(i for i in table if wide[i])
        return [top], top + 1
    figures, labels = ((kinds[:, numeric] == kind).sum(axis=1) for kind in (NUMBER, WORD))

    def is_heading(i: int) -> bool:
        below = [j for j in table if j > i and figures[j]][:50]
        return labels[i] > figures[i] or headings.numbers_are_names(
            rows, kinds, i, below, labels[i]
        )

    def is_data(i: int) -> bool:
        return figures[i] and wide[i] and not is_remark(rows[i]) and not is_heading(i)

    first = next(filter(is_data, table), body[0])
    above = [i for i in table if i < first]
    found = list(filter(is_heading, above))
    if not found:
        fits = (i for i in above if wide[i] and len(rows[i]) == len(rows[first]))
        return [], next((i for i in fits if not is_remark(rows[i])), first)
    fullest = sizes[found].max()
    last = top = max(i for i in found if 2 * sizes[i] > fullest or i - 1 in found)
    while top - 1 in found:
        top -= 1
    short = len(rows[last]) < len(rows[first]) - (not is_remark(rows[last]))
    if top == last and short and sizes[last] * 2 <= usual:
        return [], first  # a title or a comment, over a table that has no header
    if last + 1 < len(rows) and sizes[last + 1] and headings.is_decoration(rows[last + 1]):
        last += 1
    return list(range(top, last + 1)), last + 1


def _has_row_names(rows: Rows, kinds: Kinds, first: int, width: int) -> bool:
    """R leaves out the name of its row names. A trailing separator or an unnamed last column only
    looks like that."""
    names = [row[0].strip() for row in rows[first:] if len(row) == width]
    if not names or len(set(names)) < len(names) or not kinds[first:, width - 1].any():
        return False
    if not (kinds[first:, 0] == NUMBER).any():
        return True
    counts = [int(name) for name in names if name.isdecimal() and len(name) < 18]
    rising = len(counts) == len(names) and all(a < b for a, b in pairwise(counts))
    return rising and (len(counts) >= 10 or counts[-1] == len(counts))
