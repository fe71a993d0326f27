"""Finds what is not data in a grid: blanks, comments, footnotes, and a second table below."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np
import polars as pl

from kmeans_gui.core.arrays import Flags, Floats, Indices
from kmeans_gui.files.detect.kinds import (
    FOOT,
    NUMBER,
    REMARK,
    WORD,
    Kinds,
    excerpt,
    has_other_shape,
    kinds_of,
)
from kmeans_gui.files.detect.totals import find_totals
from kmeans_gui.table.numbers import is_number
from kmeans_gui.table.questions import LIKELY_TOTALS, SECOND_TABLE, TOTALS
from kmeans_gui.table.table import Grid, Options
from kmeans_gui.text.notes import Note

BEYOND_CHANCE = 15  # in a table of more rows, a point is unlikely to spell out its size
# Samples that are big enough to tell, and keep a huge table quick.
GAP_COLUMNS = 3  # last columns of numbers, all of which a row of clutter leaves without one
NAMES_COMPARED = 20  # to recognize a repeated header
BREAKS_TRIED = 50  # last runs of blank rows, for a second table
ROWS_SAMPLED, COLUMNS_SAMPLED = 20, 50  # to learn which columns hold numbers

# A footnote's mark, a colon that is not in a time, or five words.
_PROSE = re.compile(r"^[*#(©]|[:：]\s*\D|^\S+(\s+\S+){4}")


def drop_empty_columns(grid: Grid) -> Grid:
    pairs = enumerate(zip(grid.headers, grid.cells, strict=True))
    return grid.with_columns(
        [at for at, (name, cells) in pairs if name.strip() or _has_content(cells)]
    )


class Found(NamedTuple):
    keep: Flags
    notes: list[Note]
    doubts: list[Note]


def trim(
    grid: Grid, values: dict[str, Floats], options: Options, is_trimmed: bool
) -> tuple[Grid, dict[str, Floats], list[Note]]:
    """Drops the same rows from the grid, which gains notes, and from its columns' `values`.

    From a grid that `is_trimmed` already, rows go only at the user's word. Also gives the doubts.
    """
    finders: list[Callable[[Grid, dict[str, Floats]], Found]] = []
    if grid.found.header is not None and not is_trimmed:  # so it was laid out by hand
        finders += [partial(_clutter, options), _size_line]
    finders.append(partial(_totals, options, is_trimmed))
    doubts: list[Note] = []
    for find in finders:
        keep, notes, more = find(grid, values)
        doubts += more
        if not keep.all():
            grid = replace(grid.with_rows(keep), notes=(*grid.notes, *notes))
            values = {key: column[keep] for key, column in values.items()}
    return grid, values, doubts


def _row_text(cells: pl.DataFrame, row: int) -> str:
    return excerpt(cells[row : row + 1, :NAMES_COMPARED].cast(pl.String).row(0))


def _totals(options: Options, is_trimmed: bool, grid: Grid, values: dict[str, Floats]) -> Found:
    gone, asked = ([], []) if TOTALS in options.no else find_totals(grid.cells, values)
    if is_trimmed:
        gone, asked = [], gone + asked
    if LIKELY_TOTALS in options.yes:
        gone = gone + asked
    if LIKELY_TOTALS in options.yes + options.no:
        asked = []

    def note(code: str, rows: list[int]) -> list[Note]:
        return [Note(code, n=len(rows), text=_row_text(grid.cells, min(rows)))] if rows else []

    keep = np.ones(grid.cells.height, bool)
    keep[gone] = False
    return Found(keep, note("totals", gone), note("doubt_totals", asked))


def _size_line(grid: Grid, values: dict[str, Floats]) -> Found:
    """A first row with the number of the other rows, and then of the columns."""
    height, width = grid.cells.shape
    keep = np.ones(grid.cells.height, bool)
    if any(grid.headers) or len(values) < max(width, 2) or height < 3:
        return Found(keep, [], [])
    first, *others = np.array([column[:ROWS_SAMPLED] for column in values.values()]).T
    widths = (width, width - 1)  # one column may be an ID or a class
    if first[0] != height - 1 or first[1] not in widths:
        return Found(keep, [], [])
    is_unlike_the_others = np.isnan(first).any() or (np.array(others) % 1 > 0).any()
    keep[0] = not (is_unlike_the_others or height > BEYOND_CHANCE)
    return Found(keep, [Note("size_line", text=_row_text(grid.cells, 0))], [])


def _clutter(options: Options, grid: Grid, values: dict[str, Floats]) -> Found:
    cells = grid.cells
    suspects = _suspects(grid, values)
    # These four have a row for each suspect.
    text = cells[suspects].cast(pl.String).select(pl.all().str.strip_chars().fill_null(""))
    filled = text.select(pl.sum_horizontal(pl.all() != "")).to_series().to_numpy()
    lead = text.to_series(0)
    is_remark = (
        (_repeated_headers(text, grid.headers) & (filled > 0))
        | _comments(lead, filled, cells.width)
        | _footnotes(lead, filled, cells.width)
        | _footer(text, suspects, filled, values)
    )
    blanks, remarks = suspects[filled == 0], suspects[is_remark]

    keep = np.ones(cells.height, bool)
    keep[blanks] = False
    keep[remarks] = False
    notes, doubts = [], []
    if SECOND_TABLE not in options.no and (second := _second_table(cells, blanks, keep)):
        end, is_certain = second
        if is_certain or SECOND_TABLE in options.yes:
            dropped = int(np.count_nonzero(keep[end:]))
            notes.append(Note("second_table", text=_row_text(cells, end), n=dropped))
            keep[end:] = False
        else:
            doubts.append(Note("doubt_second_table", text=_row_text(cells, end)))
    last_kept = np.flatnonzero(keep).max(initial=0)
    if inside := np.count_nonzero(blanks < last_kept):  # those at the end are not worth a note
        notes.append(Note("empty_rows", n=inside))
    if len(remarks):
        first = text.row(int(is_remark.argmax()))
        notes.append(Note("remark_rows", n=len(remarks), text=excerpt(first)))
    return Found(keep, notes, doubts)


def _suspects(grid: Grid, values: dict[str, Floats]) -> Indices:
    """Only a row that lacks numbers can be clutter, which spares a look at all the others."""
    cells = grid.cells
    suspect = np.ones(cells.height, bool)
    for column in list(values.values())[-GAP_COLUMNS:]:
        suspect &= np.isnan(column)
    if cells.dtypes[0] == pl.String:  # a repeated header may be of years
        starts_like_header = cells.to_series(0) == grid.headers[0]
        suspect[starts_like_header.arg_true().to_numpy()] = True
    suspect[-FOOT:] = True  # and a footnote may hold a year
    return np.flatnonzero(suspect)


def _repeated_headers(text: pl.DataFrame, headers: Sequence[str]) -> Flags:
    names = [name.strip() for name in headers[:NAMES_COMPARED]]
    if is_number(pl.Series(names)).all():  # a row that equals these may well be data
        return np.zeros(text.height, bool)
    matches = pl.all_horizontal(pl.nth(i) == name for i, name in enumerate(names))
    return text.select(matches).to_series().to_numpy()


def _comments(lead: pl.Series, filled: Indices, width: int) -> Flags:
    """Rows that begin like a remark. One that fills every column, of two or more, is data."""
    is_full = filled >= max(width, 2)
    found: Flags = lead.str.contains(REMARK).to_numpy() & ~is_full
    return found


def _has_content(column: pl.Series) -> bool:
    filled = column.drop_nulls()
    if filled.is_empty():
        return False
    if column.dtype != pl.String or filled[0].strip():  # the first cell usually settles it
        return True
    return bool((filled.str.strip_chars() != "").any())


def _footnotes(lead: pl.Series, filled: Indices, width: int) -> Flags:
    """Last rows with one cell of words, which read as prose or are set apart by a blank row."""

    def may_be_in_foot(i: int) -> bool:
        # In a table of one column, every row has just its first cell.
        only_first_cell = width > 1 and filled[i] == 1 and lead[i] != ""
        return bool(filled[i] == 0 or only_first_cell or re.match(REMARK, lead[i]))

    n = len(filled)
    start = n
    while start > max(n - FOOT, 0) and may_be_in_foot(start - 1):
        start -= 1
    found = np.zeros(n, bool)
    past_the_data = False
    for i in range(start, n):
        is_blank = filled[i] == 0
        if is_blank or _PROSE.search(lead[i]):
            past_the_data = True
        found[i] = past_the_data and not is_blank and not is_number(lead[i : i + 1])[0]
    return found


def _footer(text: pl.DataFrame, rows: Indices, filled: Indices, values: dict[str, Floats]) -> Flags:
    """Last rows that have one cell each and no number, if one has words where numbers belong."""
    found = np.zeros(len(rows), bool)
    above = slice(max(rows[-1] + 1 - FOOT - ROWS_SAMPLED, 0), rows[-1] + 1)
    numeric = [key for key, cells in values.items() if np.isnan(cells[above]).mean() < 0.5]
    if text.width < 2 or not numeric:
        return found
    foot = rows[-FOOT:]
    has_numbers = np.any([~np.isnan(values[key][foot]) for key in numeric], axis=0)
    words = (kinds_of(text[-FOOT:, numeric[:COLUMNS_SAMPLED]].rows()) == WORD).sum(axis=1)
    # Split at blanks, a sentence fills every column. A row of data would have a name or a number.
    is_loose = (filled[-FOOT:] <= 1) | (words == text.width)
    start = np.flatnonzero(has_numbers | ~is_loose).max(initial=-1) + 1
    if words[start:].any():
        found[len(rows) - len(foot) + start :] = True
    return found & (filled > 0)


def _second_table(cells: pl.DataFrame, blanks: Indices, keep: Flags) -> tuple[int, bool] | None:
    """Where a blank row is followed by different words over our numbers, and whether a title or
    another shape makes that certain."""

    def kinds(rows: Indices) -> Kinds:
        return kinds_of(cells[rows, :COLUMNS_SAMPLED].cast(pl.String).fill_null("").rows())

    data = np.flatnonzero(keep)
    # The places in `data` that follow a blank row, and have a row above and two from there on.
    breaks = np.unique(data.searchsorted(blanks))[-BREAKS_TRIED:]
    breaks = breaks[(breaks > 0) & (breaks < len(data) - 1)]
    if not len(breaks):
        return None
    top_rows = data[: min(breaks[0], ROWS_SAMPLED)]
    top = kinds(top_rows)
    numeric = (top == NUMBER).mean(axis=0) > 0.5
    for place in breaks.tolist():
        first, second = kinds(data[place : place + 2])
        is_title = np.count_nonzero(first) == 1
        heading = second if is_title else first
        words = heading == WORD
        only_words = np.count_nonzero(words) > 1 and NUMBER not in heading
        names = [name for name in cells.row(int(data[place + is_title])) if name]
        if only_words and words[numeric].any() and len(set(names)) == len(names):
            return int(data[place]), bool(is_title or has_other_shape(top, heading, second))
    return None
