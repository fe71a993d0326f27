"""A spreadsheet's column whose cells differ in type, such as dates with one word among them."""

import datetime
from collections.abc import Sequence
from typing import Any

import polars as pl


class Error(str):
    """A spreadsheet's error cell, such as #N/A."""


# Projects store these fields. A cell that has none of them is text.
_FIELDS: dict[str, tuple[tuple[type, ...], pl.DataType]] = {
    "number": ((int, float), pl.Float64()),
    "truth": ((bool,), pl.Boolean()),
    "date": ((datetime.date,), pl.Date()),
    "moment": ((datetime.datetime,), pl.Datetime("us")),
    "time": ((datetime.time,), pl.Time()),
    "duration": ((datetime.timedelta,), pl.Duration("us")),
    "error": ((Error,), pl.String()),
}
DTYPE = pl.Struct({name: dtype for name, (_, dtype) in _FIELDS.items()})


def pack(cells: Sequence[Any]) -> pl.Series:
    present = set(map(type, cells))

    def field(kinds: tuple[type, ...], dtype: pl.DataType) -> pl.Series:
        if present.isdisjoint(kinds):
            return pl.repeat(None, len(cells), dtype=dtype, eager=True)
        return pl.Series(
            [c if type(c) in kinds else None for c in cells], dtype=dtype, strict=False
        )

    return pl.DataFrame({name: field(*kind) for name, kind in _FIELDS.items()}).to_struct()


def parts(column: pl.Series) -> list[pl.Series]:
    """For each type that occurs, a column with just those cells. Its name is that of the field."""
    return [part for part in column.struct.unnest() if part.count()]
