"""Dates as day numbers, counted from 1970. The time of day is dropped."""

import datetime
from typing import Literal, NamedTuple, TypeAlias

import numpy as np
import polars as pl

from kmeans_gui.core.arrays import Floats
from kmeans_gui.table.pieces import in_pieces

DateOrder: TypeAlias = Literal["ymd", "dmy", "mdy"]

LAST_SHORT_YEAR = 39  # '39 is 2039, and '40 is 1940
_MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split()  # noqa: SIM905
_PART = r"(\d{1,4}|[a-z]{3})[a-z]*"
_DATE = rf"^\s*{_PART}[-/.年, ]+{_PART}[-/.月, ]+(\d{{1,4}})(?:日|t|\s|$)"
_YEAR_1000 = -354_285
_ISO = r"^\d{4}-\d\d-\d\d(?:[T ]|$)"
_ISO_DAY = (
    pl.first()
    .str.head(11)
    .str.strip_chars_end("T ")
    .str.to_date("%Y-%m-%d", strict=False, cache=False)
).cast(pl.Float64)
SPREADSHEET_DAYS = 25_569  # from its first day to 1970


class Count(NamedTuple):
    """Dates as a count of days, or of parts of days."""

    per_day: int
    days_to_1970: int


def date_of(day: float) -> datetime.date:
    return datetime.date(1970, 1, 1) + datetime.timedelta(day)


def have_three_parts(cells: pl.Series) -> pl.Series:
    """For each cell of text, whether it has the three parts of a date."""
    return cells.str.contains(f"(?i){_DATE}")


def parts_of(cells: pl.Series) -> pl.DataFrame:
    """The three numbers in each cell of text, in columns named 1, 2 and 3."""
    parts = cells.str.to_lowercase().str.extract_groups(_DATE).struct.unnest()
    months = {name: str(number) for number, name in enumerate(_MONTHS, 1)}
    return parts.select(pl.all().replace(months).cast(pl.Int32, strict=False))


def days_of(
    parts: pl.DataFrame, order: DateOrder, last_short_year: int = LAST_SHORT_YEAR
) -> pl.Series:
    """Null for what is no date in this order."""
    year, month, day = (pl.col(str(order.index(letter) + 1)) for letter in "ymd")
    century = pl.when(year > 99).then(0).when(year > last_short_year).then(1900).otherwise(2000)
    text = pl.format("{}-{}-{}", year + century, month, day)
    return parts.select(text.str.to_date("%Y-%m-%d", strict=False).cast(pl.Float64)).to_series()


def from_cells(cells: pl.Series, order: DateOrder, last_short_year: int) -> Floats:
    """Of text, or of a column that has the type of dates."""
    if cells.dtype in (pl.Date, pl.Datetime):
        days = cells.dt.date().cast(pl.Float64)
        return days.fill_null(np.nan).to_numpy()
    cells = cells.cast(pl.String)
    days = pl.Series([None], dtype=pl.Float64).new_from_index(0, len(cells))
    if order == "ymd" and cells.head(100).str.contains(_ISO).any():
        days = in_pieces(cells, _ISO_DAY)
        days = days.set((days < _YEAR_1000).fill_null(False), None)  # its year has two digits
    if days.null_count() > cells.null_count():  # the slow way is for the others
        different = cells.filter(days.is_null()).drop_nulls().unique()
        found = days_of(parts_of(different), order, last_short_year)
        days = days.fill_null(
            cells.replace_strict(different, found, default=None, return_dtype=pl.Float64)
        )
    return days.fill_null(np.nan).to_numpy()


def number_form(values: Floats) -> Count | Literal["digits"] | None:
    """20240131 is "digits". Spreadsheets count days, and programs seconds or milliseconds."""
    low, high = np.nanmin(values), np.nanmax(values)
    if 18000101 <= low <= high <= 22001231:
        return "digits"
    if 10_000 <= low <= high <= 80_000:
        return Count(1, SPREADSHEET_DAYS)
    for per_day in (86_400, 86_400_000):
        if 3_000 <= low / per_day <= high / per_day <= 50_000:
            return Count(per_day, 0)
    return None


def from_numbers(values: Floats) -> Floats | None:
    form = number_form(values)
    if form == "digits":
        whole = pl.Series(values, nan_to_null=True).cast(pl.Int64)
        parts = pl.DataFrame({"1": whole // 10_000, "2": whole // 100 % 100, "3": whole % 100})
        return days_of(parts, "ymd").fill_null(np.nan).to_numpy()
    return np.floor(values / form.per_day) - form.days_to_1970 if form else None
