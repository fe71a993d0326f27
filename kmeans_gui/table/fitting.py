"""Fits an encoder to a table."""

from dataclasses import dataclass

import numpy as np

from kmeans_gui.core import threads
from kmeans_gui.core.arrays import Floats
from kmeans_gui.core.points import LARGEST, check_size
from kmeans_gui.table.encoder import Encoder, Extent, NumberCoder, choose_rows
from kmeans_gui.table.features import Features
from kmeans_gui.table.parsing import Parsing
from kmeans_gui.table.recipe import Preparation
from kmeans_gui.table.rows import Rows
from kmeans_gui.table.table import Table
from kmeans_gui.text.message import Problem

UNEVEN = 5  # `auto` standardizes when one column's deviation is this many times another's
GLANCE = 2000  # values that are enough for a median


@dataclass(frozen=True)
class _Summary:
    low: float
    high: float
    typical: float
    mean: float
    deviation: float


def prepare(table: Table, wanted: Preparation) -> Features:
    if not table.ticked:
        raise Problem("{file} has no column of numbers to cluster on.", file=table.source.name)
    if not wanted.columns:
        raise Problem("Tick at least one column of numbers to cluster on.")
    columns = [table.numbers(position) for position in wanted.columns]
    rows = choose_rows(columns, wanted.missing)
    summaries = threads.parallel(
        lambda values: _summarize(values, rows), columns, alone=len(table) < 20_000
    )
    scale = wanted.scale
    if scale == "auto":
        varied = [summary.deviation for summary in summaries if summary.deviation]
        scale = "zscore" if varied and max(varied) > UNEVEN * min(varied) else "none"

    def coder(position: int, found: _Summary) -> NumberCoder:
        column = table.columns[position]
        offset, spread = {
            "none": (0.0, 1.0),
            "zscore": (found.mean, found.deviation),
            "minmax": (found.low, found.high - found.low),
        }[scale]
        extent = Extent(found.low, found.high, found.typical, tuple(column.units))
        parsing = column.parsing or Parsing()
        return NumberCoder(
            column.name, position, parsing, extent, found.mean, offset, spread or 1.0
        )

    encoder = Encoder(tuple(map(coder, wanted.columns, summaries)), scale, wanted.missing)
    return Features(table, encoder, rows, encoder.encode(columns, rows))


def typical_size(values: Floats) -> float:
    """The median size of the values that are not zero, or 0 if there are none."""
    sizes = np.abs(values[:: max(len(values) // GLANCE, 1)])
    sizes = np.sort(sizes[sizes > 0])
    return float(sizes[len(sizes) // 2]) if len(sizes) else 0.0


def _summarize(values: Floats, rows: Rows) -> _Summary:
    """Of the used rows. A filled gap counts as a value at the mean."""
    if len(rows.used) < len(values):
        values = values[rows.used]
    if rows.filled:
        values = values[~np.isnan(values)]
    low, high = float(values.min()), float(values.max())
    if max(-low, high) > LARGEST:
        check_size(values)
    if low == high:  # rounding would give a constant a deviation
        return _Summary(low, high, abs(low), low, 0.0)
    # Measured from the lowest value and in ranges, so that timestamps and huge values are safe.
    offsets = values - low
    mean = offsets.mean()
    offsets -= mean
    offsets /= high - low
    variance = np.square(offsets, out=offsets).sum() / len(rows.used)
    deviation = float(np.sqrt(variance) * (high - low))
    return _Summary(low, high, typical_size(values), float(low + mean), deviation)
