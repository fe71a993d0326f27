"""A column's dates with their time of day."""

import numpy as np
import polars as pl

from kmeans_gui.core.arrays import Floats
from kmeans_gui.table import dates, times
from kmeans_gui.table.pieces import in_pieces
from kmeans_gui.table.table import Table

_TIME = r"(?i)([上下]午 ?)?\d{1,2}:\d\d(:\d\d)?(\.\d+)?( ?[ap]\.?m\.?)?"
SECONDS_A_DAY = 86_400


def seconds_of_day(table: Table, position: int) -> Floats:
    """Since midnight, as the clock showed them. A date with no time has 0."""
    column, cells = table.columns[position], table.grid.cells.to_series(position)
    if column.parsing and column.parsing.clock and column.values is not None:
        return np.round(column.values * (3600 if column.parsing.clock == "hours" else 60))
    no_time: Floats = table.days(position) * 0
    if column.values is not None:
        form = dates.number_form(column.values)
        if not isinstance(form, dates.Count):
            return no_time
        return np.asarray(
            np.round(column.values / form.per_day % 1 * SECONDS_A_DAY) % SECONDS_A_DAY
        )
    if cells.dtype == pl.Date:
        return no_time
    if cells.dtype == pl.Datetime:
        seconds = cells.dt.time().cast(pl.Int64) // 10**9
    else:
        written = in_pieces(cells.cast(pl.String), pl.first().str.extract(_TIME, 0))
        different = written.drop_nulls().unique()
        known = (times.read(different, "hours") * 3600).round()
        seconds = written.replace_strict(different, known, default=None, return_dtype=pl.Float64)
    known_time: Floats = seconds.fill_null(0).to_numpy()
    return no_time + known_time


def timestamps(table: Table, position: int) -> pl.Series:
    seconds = table.days(position) * SECONDS_A_DAY + seconds_of_day(table, position)
    return (pl.Series(seconds, nan_to_null=True) * 1000).cast(pl.Int64).cast(pl.Datetime("ms"))
