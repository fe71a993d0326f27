"""Rows of numbers that have been checked, and are ready for the kernels."""

import math
from dataclasses import dataclass, field, replace

import numpy as np

from kmeans_gui.core import threads
from kmeans_gui.core.arrays import Floats, Indices, Ints, frozen
from kmeans_gui.text.message import Problem

LARGEST = 1e140  # sums of squares stay inside float64
SMALLEST = 1e-140


@dataclass(frozen=True, eq=False)
class Points:
    data: Floats  # (n, d), read-only
    origin: Floats  # (d,): subtracted from far-off columns, such as timestamps, before any sum
    middle: Floats  # (d,): a typical row, from which float32 loses least
    unit: float  # a power of two that brings the data into float32's range
    weights: Ints = field(default_factory=lambda: np.empty(0, np.int32))  # (n,) in a sample

    @staticmethod
    def of(values: Floats) -> "Points":
        data = frozen(values)
        few = np.sort(data[:: max(len(data) // 32, 1)], axis=0)
        middle = few[len(few) // 2].copy()
        size = check_size(data)
        far = np.abs(middle) > 8 * (few[-1] - few[0])
        return Points(data, np.where(far, middle, 0.0), middle, 2.0 ** (40 - math.frexp(size)[1]))

    def __len__(self) -> int:
        return len(self.data)

    @property
    def width(self) -> int:
        return int(self.data.shape[1])

    def weighted(self, values: Floats) -> Floats:
        return values * self.weights if len(self.weights) else values

    def sample(self, rows: Indices, weights: Ints) -> "Points":
        return replace(self, data=frozen(self.data.take(rows, axis=0)), weights=weights)


def check_size(values: Floats) -> float:
    """The largest magnitude among `values`, which must all be safe to square."""
    flat = values.reshape(-1)

    def largest(span: slice) -> float:
        pieces = (flat[span][part] for part in threads.spans(span.stop - span.start, 50_000))
        return float(np.max([(piece.max(), -piece.min()) for piece in pieces]))

    size = float(np.max(threads.parallel(largest, threads.spans(len(flat), 1_000_000))))
    if not math.isfinite(size):
        raise Problem("The numbers include a gap or an infinity. Remove or fill it first.")
    if size > LARGEST:
        raise Problem("A value of {size:.3g} is too large to cluster. Use bigger units.", size=size)
    if 0 < size < SMALLEST:
        raise Problem(
            "Values of {size:.3g} are too small to cluster. Use smaller units.", size=size
        )
    return size
