"""Clock times and durations, such as 9:30 pm, 1:01:40 or 2h 15m, as numbers."""

from typing import Literal, TypeAlias

import polars as pl

ClockUnit: TypeAlias = Literal["hours", "minutes"]  # of the first part of two, and of the value

_SIXTIETHS = r"[0-5]\d(?:[.,]\d+)?"
_CLOCK = (
    r"^(?:(?<days>\d+) days?,? )?(?<half>[上下]午)? ?(?<minus>-)?(?<first>\d{1,6})"
    rf"(?::(?<second>{_SIXTIETHS}))?(?::(?<third>{_SIXTIETHS}))?"
    r" ?(?:(?<suffix>[ap])\.?m\.?|uhr|std\.?|h|min)?$"
)
_AMOUNT = r"(\d+(?:[.,]\d+)?) ?"
_WORDED = (
    rf"^(?:pt)?(?:{_AMOUNT}(?:h|hrs?|hours?|std\.?|小?时) ?)?"
    rf"(?:{_AMOUNT}(?:m|mins?\.?|minutes?|分钟?) ?)?(?:{_AMOUNT}(?:s|secs?|seconds?|秒))?$"
)
# Only such cells mark a column of times, since 5m is also a length.
TELLING = r"(?i):|\d ?(h|m|时|分)\D{0,6}\d+ ?(m|s|分|秒)|\d ?[ap]m\b"


def read(cells: pl.Series, unit: ClockUnit) -> pl.Series:
    """Null for what is no time."""
    text = cells.cast(pl.String).str.strip_chars().str.to_lowercase()
    size = _by_the_clock(text, unit)
    if size.has_nulls():
        size = size.fill_null(hours_in_words(text) * (60 if unit == "minutes" else 1))
    return size


def hours_in_words(text: pl.Series) -> pl.Series:
    parts = text.str.to_lowercase().str.extract_groups(_WORDED).struct.unnest()
    hours = pl.sum_horizontal(_number(name) / 60**place for place, name in enumerate("123"))
    return parts.select(pl.when(pl.any_horizontal(pl.all().is_not_null())).then(hours)).to_series()


def write(value: float, unit: ClockUnit) -> str:
    minutes, seconds = divmod(round(abs(value) * (3600 if unit == "hours" else 60), 3), 60)
    return f"{'-' if value < 0 else ''}{minutes // 60:.0f}:{minutes % 60:02.0f}:{seconds:06.3f}"


def _by_the_clock(text: pl.Series, unit: ClockUnit) -> pl.Series:
    first, second, third, days = map(_number, ("first", "second", "third", "days"))
    half = pl.coalesce("suffix", "half")
    first = (
        pl.when(half.is_null()).then(first).otherwise(first % 12 + 12 * half.is_in(["p", "下午"]))
    )
    size = 24 * days.fill_null(0) + first + second.fill_null(0) / 60 + third.fill_null(0) / 3600
    if unit == "minutes":
        size = pl.when(third.is_null()).then(size).otherwise(60 * size)
    size = pl.when(pl.col("minus").is_null()).then(size).otherwise(-size)
    parts = text.str.extract_groups(_CLOCK).struct.unnest()
    return parts.select(pl.when(second.is_not_null() | half.is_not_null()).then(size)).to_series()


def _number(name: str) -> pl.Expr:
    return pl.col(name).str.replace(",", ".").cast(pl.Float64)
