"""The fitted way from a table's columns to points, and back."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import numpy as np
from msgspec import Struct

from kmeans_gui.core import threads
from kmeans_gui.core.arrays import Floats
from kmeans_gui.core.points import Points
from kmeans_gui.table.parsing import Parsing
from kmeans_gui.table.recipe import Missing
from kmeans_gui.table.rows import HAS_GAPS, USED, Rows
from kmeans_gui.text.message import Message, Problem


class Extent(Struct, frozen=True):
    """What a column's fitted values were like, to judge new ones by."""

    low: float
    high: float
    typical: float  # the median size of those that are not zero
    units: tuple[str, ...]  # signs such as $ and %, with "" for none


class NumberCoder(Struct, frozen=True, tag="number"):
    """One column as one feature: `(value - offset) / spread`."""

    name: str
    position: int  # in the fitted table
    parsing: Parsing
    extent: Extent
    mean: float
    offset: float
    spread: float


@dataclass(frozen=True)
class Encoder:
    """Nothing else knows how features relate to columns."""

    coders: tuple[NumberCoder, ...]
    scale: Literal["none", "zscore", "minmax"]
    missing: Missing

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(coder.name for coder in self.coders)

    @cached_property
    def positions(self) -> tuple[int, ...]:
        return tuple(coder.position for coder in self.coders)

    @cached_property
    def _offsets(self) -> Floats:
        return np.array([coder.offset for coder in self.coders])

    @cached_property
    def _spreads(self) -> Floats:
        return np.array([coder.spread for coder in self.coders])

    def encode(self, columns: Sequence[Floats], rows: Rows) -> Points:
        """The used `rows` of whole columns, one for each coder."""
        data = np.empty((len(rows.used), len(columns)))
        means = np.array([coder.mean for coder in self.coders])

        def fill(span: slice) -> None:
            picked = span if len(data) == len(rows.reasons) else rows.used[span]
            block = np.array([values[picked] for values in columns])
            if rows.filled:
                block = np.where(np.isnan(block), means[:, None], block)
            block -= self._offsets[:, None]
            block /= self._spreads[:, None]
            data[span] = block.T

        threads.parallel(fill, threads.spans(len(data), max(100_000 // len(columns), 1000)))
        return Points.of(data)

    def encode_centers(self, centers: Floats) -> Floats:
        return (centers - self._offsets) / self._spreads

    def decode(self, points: Floats) -> Floats:
        """Points or centers, in original units."""
        return points * self._spreads + self._offsets

    def axis(self, column: int) -> tuple[Floats, float]:
        """`points @ weights + shift` is where points lie along a column's axis."""
        weights = np.zeros(len(self.coders))
        weights[column] = self.coders[column].spread
        return weights, self.coders[column].offset

    def along(self, points: Points, column: int) -> Floats:
        """(n,): where each row lies along a column's axis."""
        coder = self.coders[column]
        values: Floats = points.data[:, column] * coder.spread
        values += coder.offset
        return values

    def scale_note(self) -> Message:
        return {
            "none": Message("The columns are used in their own units, with no scaling."),
            "zscore": Message("The columns are standardized (z-scores), so each counts equally."),
            "minmax": Message("The columns are rescaled to run from 0 to 1."),
        }[self.scale]


def choose_rows(columns: Sequence[Floats], missing: Missing) -> Rows:
    """The rows to cluster, of whole columns in which NaN is a gap."""
    gappy = np.zeros(len(columns[0]), bool)
    for values in columns:
        gappy |= np.isnan(values)
    reasons = np.full(len(gappy), USED, np.int8)
    if missing != "skip":
        return Rows(reasons, filled=int(np.count_nonzero(gappy)))
    if gappy.all():
        raise Problem("Every row has a gap in one of the columns. Use fewer, or fill the gaps.")
    reasons[gappy] = HAS_GAPS
    return Rows(reasons)
