"""How much each row counts. None stands for once each, as it does in numpy's own functions."""

import math
from typing import TypeAlias

import numpy as np

from kmeans_gui.core.arrays import Flags, Floats, Indices, frozen
from kmeans_gui.text.message import Problem

Weights: TypeAlias = Floats | None  # (n,)


def weights_at(weights: Weights, rows: Indices | Flags | slice) -> Weights:
    return None if weights is None else weights[rows]


def weighted(values: Floats, weights: Weights) -> Floats:
    """The last axis of `values` runs along the rows."""
    return values if weights is None else values * weights


def for_kernels(weights: Weights) -> Floats:
    """Kernels are compiled for one type, so to them no weights are an empty array."""
    return frozen(np.empty(0) if weights is None else weights)


def summable(weights: Weights) -> Weights:
    """`weights` rounded in their last digits so that every sum of them is exact.

    A cluster's running weight is then exactly 0 once its last row has left.
    """
    if weights is None:
        return None
    grain = 2.0 ** (math.frexp(weights.sum())[1] - 52)
    return frozen(np.maximum(np.round(weights / grain), 1) * grain)


def check_weights(weights: Floats) -> None:
    if not 1e-12 <= weights.max() <= 1e15 or not weights.min() > 0:
        raise Problem("Weights must be positive, and the largest from 1e-12 to 1e15.")
