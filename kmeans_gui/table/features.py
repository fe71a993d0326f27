"""The chosen columns as points to cluster: gaps handled, and scaled."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from kmeans_gui.core import threads
from kmeans_gui.core.arrays import Floats, Indices
from kmeans_gui.core.points import LARGEST, Points, check_size
from kmeans_gui.core.recipe import Center, Missing, Scale
from kmeans_gui.text.message import Message, Problem

UNEVEN = 5  # `auto` standardizes when one column's deviation is this many times another's
NEIGHBORS = 5  # rows that lend a center the coordinates which nobody chose


@dataclass(frozen=True, eq=False)
class Scaling:
    """How a row becomes a point: gaps get `fill`, then `(value - offset) / spread`. All (d,)."""

    kind: Scale  # never "auto"
    offset: Floats
    spread: Floats
    fill: Floats | None  # None where rows with gaps are skipped

    def apply(self, values: Floats) -> Floats:
        return (values - self.offset) / self.spread

    def undo(self, points: Floats) -> Floats:
        return points * self.spread + self.offset


@dataclass(frozen=True, eq=False)
class Features:
    names: tuple[str, ...]
    scaling: Scaling
    points: Points
    rows: Indices  # (n,): each point's row in the table
    table_rows: int
    gappy_rows: int  # skipped or filled

    def original(self, column: int) -> Floats:
        """(n,): one column in original units."""
        values: Floats = self.points.data[:, column] * self.scaling.spread[column]
        values += self.scaling.offset[column]
        return values

    def place(self, centers: Sequence[Center]) -> Floats:
        """(m, d): `centers` as points, with any unknown coordinate taken from the nearest rows."""
        placed = np.array(centers, dtype=np.float64).reshape(len(centers), len(self.names))
        placed = self.scaling.apply(placed)
        some = self.points.data[:: max(self.points.data.size // 200_000, 1)]
        for center in placed:
            if (unknown := np.isnan(center)).any():
                squares = ((some[:, ~unknown] - center[~unknown]) ** 2).sum(axis=1)
                center[unknown] = some[np.argsort(squares)[:NEIGHBORS]].mean(axis=0)[unknown]
        if len(placed):
            check_size(np.append(placed, 1.0))
        return placed

    def scale_note(self) -> Message:
        return {
            "none": Message("The columns are used in their own units, with no scaling."),
            "zscore": Message("The columns are standardized (z-scores), so each counts equally."),
            "minmax": Message("The columns are rescaled to run from 0 to 1."),
        }[self.scaling.kind]

    def gap_notes(self) -> list[Message]:
        if not self.gappy_rows:
            return []
        if self.scaling.fill is None:
            return [Message("{n:,} {n:row/rows} with gaps {n:is/are} skipped.", n=self.gappy_rows)]
        return [
            Message("Gaps in {n:,} {n:row/rows} are filled with column means.", n=self.gappy_rows)
        ]


def prepare(
    columns: Sequence[Floats], names: Sequence[str], scale: Scale, missing: Missing
) -> Features:
    """Builds features from whole columns, in which NaN is a gap."""
    if not columns:
        raise Problem("Tick at least one column of numbers to cluster on.")
    rows, gappy = _usable_rows(columns, missing == "skip")

    def describe(values: Floats) -> tuple[float, float, float, float]:
        if gappy:
            values = values[rows] if missing == "skip" else values[~np.isnan(values)]
        low, high = float(values.min()), float(values.max())
        if max(-low, high) > LARGEST:
            check_size(values)
        if low == high:
            return low, high, low, 0.0
        gaps = values - low
        mean = gaps.mean()
        gaps -= mean
        gaps /= high - low
        squares = np.square(gaps, out=gaps).sum()
        return low, high, float(low + mean), float(np.sqrt(squares / len(rows)) * (high - low))

    low, high, mean, deviation = np.array(
        threads.parallel(describe, columns, alone=len(rows) < 20_000)
    ).T
    varied = deviation[deviation > 0]
    if scale == "auto":
        scale = "zscore" if len(varied) and varied.max() > UNEVEN * varied.min() else "none"
    offset, spread = {
        "none": (np.zeros(len(columns)), np.ones(len(columns))),
        "zscore": (mean, deviation),
        "minmax": (low, high - low),
    }[scale]
    fill = mean if missing == "mean" else None
    scaling = Scaling(scale, offset, np.where(spread > 0, spread, 1.0), fill)
    return _build(columns, names, scaling, rows, gappy)


def prepare_like(columns: Sequence[Floats], earlier: Features) -> Features:
    """New rows, treated exactly as the `earlier` ones were."""
    rows, gappy = _usable_rows(columns, earlier.scaling.fill is None)
    return _build(columns, earlier.names, earlier.scaling, rows, gappy)


def _usable_rows(columns: Sequence[Floats], skip: bool) -> tuple[Indices, int]:
    gappy = np.zeros(len(columns[0]), bool)
    for values in columns:
        gappy |= np.isnan(values)
    rows = np.flatnonzero(~gappy) if skip else np.arange(len(gappy))
    if not len(rows):
        raise Problem("Every row has a gap in one of the columns. Use fewer, or fill the gaps.")
    return rows, int(np.count_nonzero(gappy))


def _build(
    columns: Sequence[Floats], names: Sequence[str], scaling: Scaling, rows: Indices, gappy: int
) -> Features:
    data = np.empty((len(rows), len(columns)))

    def fill(span: slice) -> None:
        picked = span if len(rows) == len(columns[0]) else rows[span]
        block = np.array([values[picked] for values in columns])
        if gappy and scaling.fill is not None:
            block = np.where(np.isnan(block), scaling.fill[:, None], block)
        block -= scaling.offset[:, None]
        block /= scaling.spread[:, None]
        data[span] = block.T

    threads.parallel(fill, threads.spans(len(rows), max(100_000 // len(columns), 1000)))
    return Features(tuple(names), scaling, Points.of(data), rows, len(columns[0]), gappy)
