"""Finds the table among a file's first rows: its header, and its first row of data."""

from dataclasses import dataclass
from itertools import pairwise, zip_longest
from statistics import multimode

import numpy as np

from kmeans_gui.core.arrays import Flags, Indices
from kmeans_gui.files.detect import headings
from kmeans_gui.files.detect.kinds import (
    HEAD,
    NUMBER,
    WORD,
    Kinds,
    TextRows,
    excerpt,
    has_other_shape,
    is_detail,
    is_remark,
    kinds_of,
)
from kmeans_gui.text.message import Problem
from kmeans_gui.text.notes import Note

HEADER_REACH = 20  # a table's own header is among this many of its first rows
ROWS_COMPARED = 50  # under a row of numbers, to tell whether they are names
BODY_ROWS = 4  # the fewest to judge a table's columns by, if it has twice as many
WIDE_ROW = 3  # filled cells; this many are more than a title, or a name and its value

# A table weighs as much as it has numbers, but for two cases.
LIST_WEIGHT = 0.01  # names and values above a richer table are only its details
RICH_ROWS = 4  # the fewest in such a richer table
CUT_OFF_WEIGHT = 10  # a table that reaches the end of the rows looked at has more to come

# Numbers in an unnamed first column may be the row numbers that R writes.
LONG_RISE = 10  # this many do not rise by chance, even if they skip some
ROW_NUMBER_DIGITS = 17  # anything longer is a code


@dataclass(frozen=True)
class Layout:
    headers: list[str]  # one for each column
    header_row: int  # from 1, or 0 for none
    first: int  # index of the first row of data
    notes: list[Note]
    row_names: bool = False


def find_layout(rows: TextRows, header: int | None, aligned: bool = False) -> Layout:
    """`rows` are the first of the file, blank ones included. `header` overrides the search.

    If they are `aligned`, they were split at blanks, as any sentence would be too.
    """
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
        block, first = _find_header(rows, kinds, table, aligned)
    elif header == 0:
        table = filled
        block = []
        first = filled[0]
    else:
        table = [i for i in filled if i >= header - 1] or filled
        block = [header - 1]
        first = header
    width = _usual_width(rows, kinds, _body(rows, table))

    names, units = headings.split(rows, kinds, block)
    first = [*names, *units][-1] + 1 if names else first
    headers = headings.join([rows[i] for i in names])
    if headers[:1] == ["#"] and len(headers) > width:  # numpy writes its header as a comment
        del headers[0]
    one_short = bool(headers) and len(headers) == width - 1
    row_names = one_short and _has_row_names(rows, kinds, first, width)
    if row_names:
        headers.insert(0, "")
    headers += [""] * (width - len(headers))

    notes = []
    top = names[0] if names else first
    if above := [i for i in filled if i < top]:
        notes.append(Note("lines_above", n=len(above), text=excerpt(rows[above[0]])))
    for i in units:
        notes.append(Note("row_under_header", text=excerpt(rows[i])))
    if not names:
        notes.append(Note("no_header"))
    elif header is None and _more_numbers_than_words(kinds[names[-1]]):
        notes.append(Note("numbers_as_header", text=excerpt(rows[names[-1]])))
    if row_names:
        notes.append(Note("header_one_short"))
    for i in units:
        if roles := headings.declared_roles(headers, rows[i]):
            notes.append(Note("declared_roles", names=list(roles), roles=list(roles.values())))
    header_row = names[-1] + 1 if names else 0
    return Layout(headers, header_row, first, notes, row_names)


def _usual_width(rows: TextRows, kinds: Kinds, body: list[int]) -> int:
    """The commonest length of the rows that fill several cells. A tie goes to the longer."""
    lengths = [len(rows[i]) for i in body if np.count_nonzero(kinds[i]) > 1]
    return max(multimode(lengths), default=1)


def _more_numbers_than_words(row: Kinds) -> bool:
    return bool((row == NUMBER).sum() > (row == WORD).sum())


def _main_table(rows: TextRows, kinds: Kinds, filled: list[int]) -> list[int]:
    """The rows of the weightiest table. Details above it and summaries below look like tables too.

    A new one begins at a row of words that follows numbers, if a blank row and its shape set it
    apart, or if it or the row under it is fuller than any before.
    """
    sizes = np.count_nonzero(kinds, axis=1)
    words = (kinds == WORD).sum(axis=1)
    figures = (kinds == NUMBER).sum(axis=1)
    figures[list(map(is_remark, rows))] = 0

    def begins_another(table: list[int], i: int, below: int) -> bool:
        only_words = words[i] > 1 and not figures[i]
        if not only_words or not figures[table].any() or is_remark(rows[i]):
            return False
        numeric = (kinds[table] == NUMBER).any(axis=0) | (kinds[below] == NUMBER)
        names_numbers = (kinds[i, numeric] == WORD).any()
        set_apart = sizes[i - 1] == 0 and has_other_shape(kinds[table], kinds[i], kinds[below])
        fuller = sizes[i] > sizes[table].max() or figures[below] > figures[table].max()
        repeated = any(list(rows[i]) == list(rows[j]) for j in table[:HEADER_REACH])
        are_names = headings.are_different(rows[i]) or fuller
        return bool(names_numbers and are_names and (set_apart or fuller) and not repeated)

    tables = [[filled[0]]]
    for i, below in zip_longest(filled[1:], filled[2:]):
        if below is not None and begins_another(tables[-1], i, below):
            tables.append([])
        tables[-1].append(i)
    last_is_rich = figures[tables[-1]].max() > 1 and len(tables[-1]) >= RICH_ROWS

    def weight(table: list[int]) -> float:
        numbers = float(figures[table].sum())
        is_list = sizes[table].max() == 2 and (kinds[table, 0] == WORD).all()
        if is_list and last_is_rich:
            return numbers * LIST_WEIGHT
        cut_off = table[-1] >= HEAD - 2  # the very last row may be blank
        return numbers * CUT_OFF_WEIGHT if cut_off else numbers

    return max(tables, key=weight)


def _body(rows: TextRows, table: list[int]) -> list[int]:
    """Rows far enough down to be data: the last third, or up to half of a short table."""
    table = [i for i in table if not is_remark(rows[i])] or table
    third, half = len(table) // 3, (len(table) + 1) // 2
    count = max(third, min(BODY_ROWS, half))
    return table[-count:]


def _find_header(
    rows: TextRows, kinds: Kinds, table: list[int], aligned: bool
) -> tuple[list[int], int]:
    """The run of rows that may be names or units, and the first row of data."""
    body = _body(rows, table)
    numeric = _numeric_columns(kinds[body])
    sizes = np.count_nonzero(kinds, axis=1)
    usual_size = np.median(sizes[body])
    wide = (sizes > usual_size / 2) | (sizes >= WIDE_ROW)
    if not numeric.any():  # names cannot be told from data, so the first wide row holds them
        top = next(i for i in table if wide[i])
        return [top], top + 1
    figures = (kinds[:, numeric] == NUMBER).sum(axis=1)
    words = (kinds[:, numeric] == WORD).sum(axis=1)

    def is_heading(i: int) -> bool:
        if words[i] > figures[i]:
            return True
        below = [j for j in table if j > i and figures[j]][:ROWS_COMPARED]
        return headings.numbers_are_names(rows, kinds, i, below, words[i])

    has_details_as_rows = any(is_detail(rows[i]) for i in body if figures[i] > words[i])

    def is_free_text(i: int) -> bool:
        lacks_numbers = 2 * figures[i] <= numeric.sum() or len(rows[i]) != len(rows[body[0]])
        return is_remark(rows[i]) or (
            is_detail(rows[i]) and lacks_numbers and not has_details_as_rows
        )

    def is_data(i: int) -> bool:
        return figures[i] > 0 and wide[i] and not is_free_text(i) and not is_heading(i)

    def is_shaped_like_data(i: int) -> bool:
        return wide[i] and len(rows[i]) == len(rows[first]) and not is_free_text(i)

    def could_name_the_columns(i: int) -> bool:
        """It may lack the name of the row names. Only a comment's mark may be one too many."""
        length, width = len(rows[i]), len(rows[first])
        if aligned and (is_detail(rows[i]) or length > width + (rows[i][0] == "#")):
            return False
        if aligned and any(is_detail(rows[j]) and not is_remark(rows[j]) for j in above if j > i):
            return False
        if sizes[i] > usual_size / 2 or length >= width:
            return True
        names_rows = length == width - 1 and _has_row_names(rows, kinds, first, width)
        return not is_remark(rows[i]) and (names_rows or 1 < length == width - 1)

    first = next(filter(is_data, table), body[0])
    above = [i for i in table if i < first]
    found = list(filter(is_heading, above))
    if not found:  # the data may begin with rows whose numbers are all missing
        return [], next(filter(is_shaped_like_data, above), first)
    if not (found := list(filter(could_name_the_columns, found))):
        return [], first  # free text, over a table that has no header

    top, last = _last_run(found, sizes)
    under = last + 1
    if under < len(rows) and sizes[under] and headings.is_decoration(rows[under]):
        last = under
    return list(range(top, last + 1)), last + 1


def _numeric_columns(body: Kinds) -> Flags:
    figures = (body == NUMBER).sum(axis=0)
    words = (body == WORD).sum(axis=0)
    numeric: Flags = (figures > 0) & (figures >= words)
    return numeric


def _last_run(found: list[int], sizes: Indices) -> tuple[int, int]:
    """The ends of the last run of heading rows. A sparse row on its own is only a subtitle."""
    half_of_fullest = sizes[found].max() / 2
    last = max(i for i in found if sizes[i] > half_of_fullest or i - 1 in found)
    top = last
    while top - 1 in found:
        top -= 1
    return top, last


def _has_row_names(rows: TextRows, kinds: Kinds, first: int, width: int) -> bool:
    """R leaves out the name of its row names. A trailing separator or an unnamed last column only
    looks like that."""
    names = [row[0].strip() for row in rows[first:] if len(row) == width]
    distinct = len(set(names)) == len(names)
    if not names or not distinct or not kinds[first:, width - 1].any():
        return False
    if not (kinds[first:, 0] == NUMBER).any():
        return True
    if not all(name.isdecimal() and len(name) <= ROW_NUMBER_DIGITS for name in names):
        return False
    numbers = [int(name) for name in names]
    rising = all(a < b for a, b in pairwise(numbers))
    ends_at_row_count = numbers[-1] == len(numbers)
    return rising and (len(numbers) >= LONG_RISE or ends_at_row_count)
