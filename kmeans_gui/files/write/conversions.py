"""Finds the numbers and dates in a column of text, for the formats that have types."""

import polars as pl

from kmeans_gui.table import numbers
from kmeans_gui.table.table import Column, mixes_units

# As a number, each of these would lose something: a phone's plus, padding, digits, or a letter.
_CODE = r"^\s*(\+\d[\d ]{6,}$|-?0\d|-?\d{16,}\s*$|\d+D\d)"
_BARE_EXPONENT = r"^\s*\d+[Ee]\d+\s*$"  # a well or a part, unless the column has decimals
_PLAIN_ID = r"^\s*(0|-?[1-9]\d{0,14})\s*$"
_DAY = r"^\d{4}-\d\d-\d\d"
_MOMENT = _DAY + r"[T ]\d\d:\d\d(:\d\d(\.\d{1,6})?)?$"


def converted(cells: pl.Series, column: Column) -> pl.Series | None:
    """The cells as numbers or dates, with null for any that must stay text. None if all must."""
    if column.parsing is None:
        return _dates(cells) if column.treat == "days" else None
    if mixes_units(column.units):
        return None
    values = numbers.parse(cells, column.parsing.mark)
    if column.identifier:  # half a column of IDs as numbers would not sort or match
        is_plain = cells.str.contains(_PLAIN_ID) | values.is_null()
        return values.cast(pl.Int64) if is_plain.all() and not column.strays else None
    is_code = cells.str.contains(_CODE)
    if not cells.str.contains(column.parsing.mark, literal=True).any():
        values = numbers.whole_if_possible(values)
        is_code |= cells.str.contains(_BARE_EXPONENT)
    return values.set(is_code.fill_null(False), None) if is_code.any() else values


def converted_whole(cells: pl.Series, column: Column) -> pl.Series:
    """For a format with one type to a column. It stays text if more than gaps would be lost."""
    values = None if column.units else converted(cells, column)
    if values is None:
        return cells
    if values.null_count() > cells.null_count():
        left = cells.filter(values.is_null())
        if not pl.select(numbers.is_missing(pl.lit(left)).all()).item():
            return cells
    return values


def _dates(cells: pl.Series) -> pl.Series | None:
    """Only ISO dates, which cannot be read in two ways."""
    is_day, is_moment = cells.str.contains(_DAY + "$"), cells.str.contains(_MOMENT)
    if not is_moment.any():
        return (
            cells.set(~is_day.fill_null(False), None).str.to_date("%Y-%m-%d", strict=False)
            if is_day.any()
            else None
        )
    whole = cells.set(~(is_day | is_moment).fill_null(False), None).str.replace("T", " ")
    whole = whole.str.replace(r"^(.{10})$", "$1 00:00").str.replace(r"^(.{16})$", "$1:00")
    return whole.str.to_datetime("%Y-%m-%d %H:%M:%S%.f", strict=False)
