"""Brings the columns of typed formats into a form that a grid can hold."""

import polars as pl


def flat(column: pl.Series) -> pl.Series:
    """A column of a type that can be shown and written as text."""
    if column.dtype.is_nested() or column.dtype in (pl.Binary, pl.Object, pl.Duration):
        texts = [None if cell is None else str(cell) for cell in column.to_list()]
        return pl.Series(texts, dtype=pl.String)
    if column.dtype == pl.String:
        return column.replace("", None)
    return column.fill_nan(None) if column.dtype.is_float() else column
