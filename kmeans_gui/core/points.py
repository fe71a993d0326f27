"""Rows of numbers that have been checked, and are ready for the kernels."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from kmeans_gui.core import threads
from kmeans_gui.core.arrays import Floats, Indices, Ints, frozen
from kmeans_gui.core.weights import Weights, summable, weighted, weights_at
from kmeans_gui.text.message import Problem

LARGEST = 1e140  # sums of squares stay inside float64
SMALLEST = 1e-140


class FeatureLayout(NamedTuple):
    """Where each column's features are in a center, for points with categories or gaps.

    A category has a feature for each of its values, which is `hot` for the row's own and 0 for the
    others. A row holds only the number of its value, so memory does not grow with the values.
    """

    starts: Indices  # (d + 1,)
    hot: Floats  # (d,), and 0 for a column of numbers

    @staticmethod
    def of(widths: Sequence[int], hot: Sequence[float]) -> "FeatureLayout":
        return FeatureLayout(np.cumsum([0, *widths], dtype=np.int64), np.array(hot, np.float64))

    @staticmethod
    def plain(columns: int) -> "FeatureLayout":
        return FeatureLayout(np.arange(columns + 1, dtype=np.int64), np.zeros(columns))


@dataclass(frozen=True, eq=False)
class Points:
    data: Floats  # (n, d), read-only. With a layout, NaN is a gap.
    origin: Floats  # (d,): subtracted from far-off columns, such as timestamps, before any sum
    middle: Floats  # (d,): a typical row, from which float32 loses least
    unit: float  # a power of two that brings the data into float32's range
    weights: Weights = None
    layout: FeatureLayout | None = None  # None for plain numbers

    @staticmethod
    def of(
        values: Floats, weights: Weights = None, layout: FeatureLayout | None = None
    ) -> "Points":
        data = frozen(values)
        size = check_size(data, gaps=layout is not None)
        few = data[:: max(len(data) // 32, 1)]
        few = np.sort(few if layout is None else np.nan_to_num(few), axis=0)
        middle = few[len(few) // 2].copy()
        far = np.abs(middle) > 8 * (few[-1] - few[0])
        unit = 2.0 ** (40 - math.frexp(size)[1])
        return Points(data, np.where(far, middle, 0.0), middle, unit, summable(weights), layout)

    def __len__(self) -> int:
        return len(self.data)

    @property
    def width(self) -> int:
        """Of a center."""
        return int(self.data.shape[1] if self.layout is None else self.layout.starts[-1])

    @cached_property
    def means(self) -> Floats:
        """(width,): about the mean of the values that are there."""
        some = self._spread_out(self.data[:: max(len(self) * self.width // 2_000_000, 1)])
        means: Floats = np.nansum(some, axis=0) / np.maximum((~np.isnan(some)).sum(axis=0), 1)
        return means

    @cached_property
    def orders(self) -> Ints:
        """(d, n): for each column, the rows by value and then by number, with the gaps last."""
        orders = np.empty(self.data.shape[::-1], np.int32)

        def sort(column: int) -> None:
            orders[column] = _stable_order(self.data[:, column] + 0.0)  # a copy with no -0.0

        threads.parallel(sort, range(len(orders)), alone=len(self) < 20_000)
        return orders

    @cached_property
    def derived(self) -> dict[object, Any]:
        """What a distance has made of these points, to be used again."""
        return {}

    def weighted(self, values: Floats) -> Floats:
        return weighted(values, self.weights)

    def sample(self, rows: Indices, factors: Floats | None = None) -> "Points":
        """Some of the rows, with their weights multiplied by `factors`."""
        weights = weights_at(self.weights, rows)
        if factors is not None:
            weights = weighted(factors, weights)
        return replace(self, data=frozen(self.data.take(rows, axis=0)), weights=summable(weights))

    def as_centers(self, rows: Indices | slice, fill: Floats | None = None) -> Floats:
        """(m, width): rows with every feature spelled out. Gaps take `fill`, or else the means."""
        if self.layout is None:
            return self.data[rows]
        spread = self._spread_out(self.data[rows])
        return np.where(np.isnan(spread), self.means if fill is None else fill, spread)

    def plain(self, fill: Floats | None = None) -> "Points":
        """A stand-in for code that knows only plain numbers. It suits few rows."""
        if self.layout is None:
            return self
        return Points.of(self.as_centers(slice(None), fill), self.weights)

    def _spread_out(self, rows: Floats) -> Floats:
        if self.layout is None:
            return rows
        starts, hot = self.layout
        column = np.repeat(np.arange(len(hot)), np.diff(starts))  # of each feature
        cells = rows[:, column]
        is_own = cells == np.arange(len(column)) - starts[column]
        return np.where((hot[column] == 0) | np.isnan(cells), cells, is_own * hot[column])


def _stable_order(values: Floats) -> Indices:
    """Sorting whole numbers is several times as fast as `argsort`, so each holds a row's number in
    its last bits. That blurs values that are very close, which a second, quick sort puts right."""
    bits = np.fmin(values, np.inf).view(np.int64)
    room = (1 << len(values).bit_length()) - 1
    keys = (bits ^ ((bits >> 63) & np.iinfo(np.int64).max)) & ~room  # in the order of the values
    keys |= np.arange(len(values))
    keys.sort()
    keys &= room
    nearly = values[keys]
    order: Indices = (
        keys[nearly.argsort(kind="stable")] if (nearly[1:] < nearly[:-1]).any() else keys
    )
    return order


def check_size(values: Floats, gaps: bool = False) -> float:
    """The largest magnitude among `values`, which must all be safe to square, or else `gaps`."""
    flat = values.reshape(-1)
    high, low = (np.fmax, np.fmin) if gaps else (np.maximum, np.minimum)

    def largest(span: slice) -> float:
        pieces = (flat[span][part] for part in threads.spans(span.stop - span.start, 120_000))
        ends = [(high.reduce(piece, initial=0), -low.reduce(piece, initial=0)) for piece in pieces]
        return float(np.maximum.reduce(ends, axis=None))

    size = float(np.maximum.reduce(threads.parallel(largest, threads.spans(len(flat), 1_000_000))))
    if not math.isfinite(size):
        raise Problem("The numbers include a gap or an infinity. Remove or fill it first.")
    if size > LARGEST:
        raise Problem("A value of {size:.3g} is too large to cluster. Use bigger units.", size=size)
    if 0 < size < SMALLEST:
        raise Problem(
            "Values of {size:.3g} are too small to cluster. Use smaller units.", size=size
        )
    return size
