"""Judges a column of text: dates, a category, an ID, or free text."""

import datetime
from dataclasses import replace

import numpy as np
import polars as pl

from kmeans_gui.files.detect import names
from kmeans_gui.table import dates, numbers, times, words
from kmeans_gui.table.dates import DateOrder
from kmeans_gui.table.table import Column
from kmeans_gui.table.times import ClockUnit
from kmeans_gui.text.notes import Note

CATEGORY_WORDS = 20  # the most that a column has to be taken for a category unasked
GLANCE = 2000  # cells that are looked at first
MOSTLY = 0.9  # of its cells make a column one of dates


def judge_text(name: str, cells: pl.Series, counts: dict[str, int]) -> Column:
    """`counts` are its `few_words`."""
    column = Column(name, None, cells.null_count(), reason=Note("text"))
    if column.gaps == len(cells):
        return replace(column, reason=Note("empty"))
    if cells.dtype in (pl.Date, pl.Datetime):
        return replace(column, reason=Note("date"), treat="days")
    if cells.dtype == pl.String and (orders := _date_orders(cells)):
        order = orders[0] if len(orders) == 1 else None
        column = replace(column, date_order=order, last_short_year=_last_short_year(name, cells))
        return replace(column, reason=Note("date"), treat="days")
    if names.is_identifier(name):
        return replace(column, reason=Note("identifier"), repeats=repeats(name, cells))
    filled = sum(counts.values())
    if len(counts) == 1 and 2 * filled >= len(cells):
        return replace(column, reason=Note("constant"))
    if len(counts) > 1 and filled >= 2 * len(counts):
        reason = Note("mostly_empty" if 2 * filled < len(cells) else "category")
        return replace(column, gaps=len(cells) - filled, reason=reason, treat="category")
    return column


def few_words(cells: pl.Series, codes: tuple[str, ...]) -> dict[str, int]:
    """The counts of a column's words, or nothing if there are too many for a category."""
    if cells.head(GLANCE).n_unique() > 3 * CATEGORY_WORDS:  # some may be one word, spelled two ways
        return {}
    cells = cells.cast(pl.String)
    if len(cells) > GLANCE and cells.approx_n_unique() > 10 * CATEGORY_WORDS:  # type: ignore[operator]
        return {}
    counts = words.count_words(cells, codes)
    return counts if len(counts) <= CATEGORY_WORDS else {}


def repeats(name: str, cells: pl.Series) -> bool:
    """Whether an ID is shared by many rows, as a customer's is in a list of orders."""
    some = cells.head(10 * GLANCE).drop_nulls()
    is_shared = CATEGORY_WORDS < some.n_unique() < 0.8 * len(some)
    return is_shared and not names.is_place_code(name)


def _date_orders(cells: pl.Series) -> list[DateOrder]:
    """The orders of day, month and year in which most cells are dates."""
    some = cells.head(GLANCE).drop_nulls().head(50)
    if len(some) and dates.have_three_parts(some).sum() <= len(some) / 2:
        return []
    stride = len(cells) // (10 * GLANCE)
    if stride > 1 and len(orders := _date_orders(cells.gather_every(stride))) == 1:
        return orders  # a part of them has left no doubt
    different = cells.drop_nulls().unique()
    different = different.filter(~pl.select(numbers.is_missing(pl.lit(different))).to_series())
    if not len(different):
        return []
    different = different.sort().gather_every(max(len(different) // (10 * GLANCE), 1))
    parts = dates.parts_of(different)
    has_year_first = (parts["1"] > 999).any()
    candidates: list[DateOrder] = ["ymd"] if has_year_first else ["dmy", "mdy"]
    valid = {order: dates.days_of(parts, order).count() for order in candidates}
    best = [order for order in candidates if valid[order] == max(valid.values())]
    if valid[best[0]] < MOSTLY * len(different):
        return []
    return best if len(best) == 1 else _settle(different)


def _settle(cells: pl.Series) -> list[DateOrder]:
    """Of dates that are valid either way."""
    if cells.str.contains(r"^\s*[A-Za-z]").any():
        return ["mdy"]
    if cells.str.contains(r"^\s*\d+(\.|[- ][A-Za-z])").any():
        return ["dmy"]
    return ["dmy", "mdy"]


def _last_short_year(name: str, cells: pl.Series) -> int:
    """Nobody is born in the future, and '35 beside '52 is no more 2035 than that is 2052."""
    years = dates.parts_of(cells.head(10 * GLANCE).drop_nulls().unique())["3"]
    is_old = names.is_birth(name) or years.is_between(dates.LAST_SHORT_YEAR + 1, 69).any()
    return datetime.date.today().year % 100 if is_old else dates.LAST_SHORT_YEAR


def clock_unit(cells: pl.Series) -> ClockUnit | None:
    """If most cells are times: what the first part of one such as 12:30 counts."""
    some = cells.head(GLANCE).cast(pl.String).drop_nulls()
    if not some.head(50).str.contains(times.TELLING).any():
        return None
    some = some.filter(~pl.select(numbers.is_missing(pl.lit(some))).to_series())
    hours = times.read(some, "hours")
    if 2 * hours.count() <= len(some):
        return None
    is_short = some.str.count_matches(":") == 1
    short, others = (hours.filter(rows).drop_nulls().to_numpy() for rows in (is_short, ~is_short))
    if not len(short):
        is_brief = others.max() < 1 and not some.str.contains(":").any()
    elif not len(others):
        is_brief = short.max() >= 24 or some.str.contains(r"[.,]\d").any()
    else:  # times of two parts are in the unit that makes them like the others
        is_brief = np.median(short) > 8 * np.median(others)
    return "minutes" if is_brief else "hours"
