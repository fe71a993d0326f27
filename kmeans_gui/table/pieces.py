"""Works on a long column in pieces, which uses every core and keeps each piece in the cache."""

import polars as pl

LONG = 100_000  # rows


def in_pieces(cells: pl.Series, expression: pl.Expr) -> pl.Series:
    """The expression calls the column `pl.first()`."""
    frame = cells.to_frame().lazy().select(expression)
    return frame.collect(engine="streaming" if len(cells) > LONG else "in-memory").to_series()
