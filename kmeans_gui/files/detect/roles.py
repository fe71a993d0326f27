"""Judges a column of numbers by itself: a measurement, or something that only looks like one?"""

from dataclasses import replace

import numpy as np
import polars as pl

from kmeans_gui.core.arrays import Floats
from kmeans_gui.files.detect import names
from kmeans_gui.files.detect.codes import suspected_code
from kmeans_gui.files.detect.texts import repeats
from kmeans_gui.table.column_names import plain
from kmeans_gui.table.table import MOST_WORDS, Column, mixes_units
from kmeans_gui.text.notes import Note

COUNTING_ROWS = 20  # fewer rows may well be 1, 2, 3, … and still be data
SERIAL = 1000  # numbers that things are given seldom begin lower, unless at 1
YEARS, YEAR_ROWS = (1850, 2100), 8  # under any name, from so many rows
# Spreadsheet day numbers, 202401, and seconds or milliseconds since 1970.
_DATE_RANGES = (15_000, 60_000), (190_001, 210_012), (6e8, 3e9), (6e11, 3e12)
_PARTS_OF_DATES = {
    "month": 12,
    "day": 31,
    "weekday": 7,
    "quarter": 4,
    "月": 12,
    "月份": 12,
    "日": 31,
}


def judge_numbers(column: Column, cells: pl.Series, present: Floats, is_index: bool) -> Column:
    """`present` are its values without the gaps. An index is an unnamed first column."""
    low, high = float(present.min()), float(present.max())
    column = replace(column, treat="number")
    if low >= 0 and (label := _as_label(column, cells, present, is_index)):
        return label
    if low == high:
        return replace(column, reason=Note("constant"))
    if mixes_units(column.units):
        return replace(column, reason=Note("unlike_units"))
    if len(present) < column.gaps:
        return replace(column, reason=Note("mostly_empty"))
    return replace(column, code=suspected_code(present, low) or suspected_code(present, high))


def is_whole(values: Floats) -> bool:
    return not (values[:100] % 1).any() and bool((np.floor(values) == values).all())


def _as_label(column: Column, cells: pl.Series, present: Floats, is_index: bool) -> Column | None:
    name = column.name
    n = len(present)
    low = present.min()
    high = present.max()

    def labeled(code: str, **more: object) -> Column:
        return replace(column, reason=Note(code), identifier=True, **more)  # type: ignore[arg-type]

    def distinct() -> bool:
        return n > 1 and high - low >= n - 1 and pl.Series(present).n_unique() == n

    if names.is_dated(name):
        if any(first <= low and high <= last for first, last in _DATE_RANGES):
            return labeled("date", treat="number" if 190_001 <= low <= 210_012 else "days")
        if cells.dtype == pl.String and cells.head(99).str.contains(r"^\d\d\.\d{4}$").all():
            return labeled("date")
    if not is_whole(present):
        return None
    named = names.is_identifier(name) or (names.is_phone(name) and low >= 1e5)
    maybe = is_index or names.is_identifier_if_distinct(name)
    is_serial = low >= SERIAL and high / 10 < low  # as invoices are numbered
    named = named or ((maybe or names.is_entity(name)) and not is_index and is_serial)
    maybe = maybe or names.is_entity(name)
    if named or (maybe and distinct()) or _is_padded(cells) or _are_codes(cells):
        return labeled("identifier", repeats=bool(named) and repeats(name, cells))
    if _is_date(present, low, high):
        return labeled("date", treat="days")
    if _is_year(name, present):
        return labeled("year")
    if low >= 1 and high <= _PARTS_OF_DATES.get(plain(name), 0):
        return labeled("date")
    counts = high - low == n - 1 and (n >= COUNTING_ROWS or names.is_row(name))
    if counts and distinct():
        return labeled("row_counter")
    # "Sales region" may hold codes, but "Sales target" and "MPG city" do not start at 0 or 1.
    may_be_codes = (low <= 1 or " " not in plain(name)) and low < high < 1000
    if (names.is_class(name) or names.is_kind(name)) and may_be_codes:
        values = pl.Series(present).n_unique()
        if values <= MOST_WORDS and (2 * values <= n or names.is_class(name)):
            return labeled("known_groups" if names.is_class(name) else "category", treat="category")
    return None


def _is_year(name: str, present: Floats) -> bool:
    low, high = present.min(), present.max()
    if names.is_year(name):
        return bool(1000 <= low <= high <= 2200)
    return bool(
        YEARS[0] <= low <= high <= YEARS[1] and len(present) >= YEAR_ROWS
    ) and not names.is_amount(name)


def _is_padded(cells: pl.Series) -> bool:
    """Whether zeros fill the cells out to one length. A single 05 among others is just a slip."""
    if cells.dtype != pl.String or not (padded := cells.str.contains(r"^\s*0[0-9]+\s*$")).any():
        return False
    lengths = cells.str.strip_chars().str.len_chars().to_numpy()
    short = lengths < lengths[padded.arg_max()]
    return bool(short.mean() < 0.02 or padded.sum() > len(cells) / 4)


def _are_codes(cells: pl.Series) -> bool:
    """Phone numbers such as +4915112345678, or wells such as 1E5 and 3D2."""
    if cells.dtype != pl.String or str(cells[0]).isdecimal():
        return False
    some = cells.head(99)
    are_wells = some.str.contains(r"^\d+[DE]\d+$").all() and some.str.contains("D").any()
    return are_wells or some.str.contains(r"^\+\d{9,}$").all()


def _is_date(present: Floats, low: float, high: float) -> bool:
    """Whether all are written like 20240131."""
    if not 19000101 <= low <= high <= 21001231:
        return False
    month, day = present // 100 % 100, present % 100
    return bool(((month >= 1) & (month <= 12) & (day >= 1) & (day <= 31)).all())
