"""Judges a column of numbers by itself: a measurement, or something that only looks like one?"""

from dataclasses import replace

import numpy as np
import polars as pl

from kmeans_gui.core.arrays import Floats
from kmeans_gui.files.detect import names
from kmeans_gui.files.detect.texts import CATEGORY_WORDS, repeats
from kmeans_gui.table.column_names import plain
from kmeans_gui.table.table import MOST_WORDS, Column, ColumnKind, mixes_units
from kmeans_gui.text.notes import Note

COUNTING_ROWS = 20  # fewer rows may well be 1, 2, 3, … and still be data
SERIAL = 1000  # numbers that things are given seldom begin lower, unless at 1
YEARS, SPREADSHEET_DAYS = (1000, 2100), (15_000, 60_000)
EPOCHS = (6e8, 3e9), (6e11, 3e12)  # in seconds and in milliseconds since 1970
UNLIKE = 5  # bare numbers are in another unit if they are this many times off those with one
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
    if mixes_units(column.units) or _hides_another_unit(column, cells):
        return replace(column, reason=Note("unlike_units"))
    if len(present) < column.gaps:
        return replace(column, reason=Note("mostly_empty"))
    return column


def _hides_another_unit(column: Column, cells: pl.Series) -> bool:
    """As `500 g` does beside 1.2 and 0.8."""
    if column.values is None or "" not in column.units or not any(map(str.isalpha, column.units)):
        return False
    has_unit = cells.str.contains(r"\p{L}").fill_null(False).to_numpy()
    sizes = [np.nanmedian(np.abs(column.values[rows])) for rows in (has_unit, ~has_unit)]
    return bool(max(sizes) > UNLIKE * min(sizes))


def is_whole(values: Floats) -> bool:
    return not (values[:100] % 1).any() and bool((np.floor(values) == values).all())


def _as_label(column: Column, cells: pl.Series, present: Floats, is_index: bool) -> Column | None:
    """Unless its values alone are certain, they and its name must agree."""
    name = column.name

    def labeled(code: str, treat: ColumnKind = "number") -> Column:
        return replace(column, reason=Note(code), identifier=True, treat=treat)

    if kind := _kind_of_dates(name, cells, present):
        return labeled("date", kind)
    if not is_whole(present):
        return None
    if _is_named_id(name, present):
        return replace(labeled("identifier"), repeats=repeats(name, cells))
    may_be_id = is_index or names.may_be_identifier(name)
    if (may_be_id and _are_distinct(present)) or _is_padded(cells) or _are_codes(cells):
        return labeled("identifier")
    if names.is_year(name) and YEARS[0] <= present.min() <= present.max() <= YEARS[1]:
        return labeled("year")
    if not column.gaps and _counts_rows(name, present):
        return labeled("row_counter")
    if _are_few_codes(name, present):
        return labeled("known_groups" if names.is_class(name) else "category", "category")
    return None


def _kind_of_dates(name: str, cells: pl.Series, present: Floats) -> ColumnKind | None:
    """It is "days" for whole dates, and "number" for months or for a part of a date."""
    low, high = present.min(), present.max()
    is_dated, is_period = names.is_dated(name), names.is_period(name)

    def lies_in(*ranges: tuple[float, float]) -> bool:
        return any(first <= low and high <= last for first, last in ranges)

    if (is_dated and lies_in(SPREADSHEET_DAYS)) or ((is_dated or is_period) and lies_in(*EPOCHS)):
        return "days"
    if lies_in((19000101, 21001231)) and is_whole(present):
        month, day = present // 100 % 100, present % 100
        if ((month >= 1) & (month <= 12) & (day >= 1) & (day <= 31)).all():
            return "days"
    if (is_dated or is_period) and cells.drop_nulls().head(99).cast(pl.String).str.contains(
        r"^\d\d\.\d{4}$|^(19|20)\d\d(0[1-9]|1[012])$"
    ).all():
        return "number"
    is_part = lies_in((1, _PARTS_OF_DATES.get(plain(name), 0))) and is_whole(present)
    return "number" if is_part else None


def _is_named_id(name: str, present: Floats) -> bool:
    low = present.min()
    is_serial = low >= SERIAL and present.max() / 10 < low  # as invoices are numbered
    if is_serial and names.may_be_identifier(name):
        return True
    return names.is_identifier(name) or (names.is_phone(name) and low >= 1e5)


def _are_distinct(present: Floats) -> bool:
    n = len(present)
    return n > 1 and bool(np.ptp(present) >= n - 1) and pl.Series(present).n_unique() == n


def _counts_rows(name: str, present: Floats) -> bool:
    """Out of order, such numbers may well be ranks."""
    if np.ptp(present) != len(present) - 1:
        return False
    if names.is_row(name):
        return _are_distinct(present)
    return len(present) >= COUNTING_ROWS and bool((np.diff(present) == 1).all())


def _are_few_codes(name: str, present: Floats) -> bool:
    """ "Sales region" may hold codes, but "Sales target" and "MPG city" do not start at 0 or 1."""
    low, high = present.min(), present.max()
    if not (names.is_class(name) or names.is_kind(name)) or not low < high < 1000:
        return False
    count = pl.Series(present).n_unique()
    if low <= 1 and high < 2 * count + 5:
        return count < len(present) and count <= max(
            CATEGORY_WORDS, min(MOST_WORDS, len(present) / 3)
        )
    return " " not in plain(name) and count <= min(CATEGORY_WORDS, len(present) / 4)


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
    some = cells.drop_nulls().head(99)
    are_wells = some.str.contains(r"^\d+[DE]\d+$").all() and some.str.contains("D").any()
    return are_wells or some.str.contains(r"^\+\d{9,}$").all()
