"""Clock times and durations, such as 9:30 pm or 1:01:40, as numbers."""

from typing import Literal, TypeAlias

import polars as pl

ClockUnit: TypeAlias = Literal["hours", "minutes"]  # of the first part of two, and of the value

_SIXTIETHS = r"([0-5]\d(?:[.,]\d+)?)"
_TIME = rf"(?i)^\s*(-?)(\d{{1,6}}):{_SIXTIETHS}(?::{_SIXTIETHS})? ?(?:([ap])\.?m\.?)?\s*$"


def read(cells: pl.Series, unit: ClockUnit) -> pl.Series:
    """Null for what is no time."""
    parts = cells.cast(pl.String).str.extract_groups(_TIME).struct.unnest()
    first, second, third = (pl.col(n).str.replace(",", ".").cast(pl.Float64) for n in "234")
    half = pl.col("5").str.to_lowercase()
    first = pl.when(half.is_null()).then(first).otherwise(first % 12 + 12 * (half == "p"))
    size = first + second / 60 + third.fill_null(0) / 3600
    if unit == "minutes":
        size = pl.when(third.is_null()).then(size).otherwise(60 * size)
    return parts.select(pl.when(pl.col("1") == "-").then(-size).otherwise(size)).to_series()
