"""Reads short, plain numbers straight from the 16-byte views in which Arrow holds text."""

import numpy as np
from numpy.typing import NDArray

from kmeans_gui.core.arrays import Floats
from kmeans_gui.core.kernels.casts import int32, uint32
from kmeans_gui.core.kernels.jit import kernel

INLINE = 12  # a view has four words: the length, and then text of up to this many bytes
ZERO, NINE, MINUS = b"09-"


@kernel
def read_short_numbers(views: NDArray[np.uint32], mark: int, out: Floats) -> int:
    """Fills `out` (n,) from `views` (4n,), with NaN for anything else. Returns their count.

    The digits and the power of ten are both exact, so their quotient is correctly rounded. There is
    no branch and all counts are floats, so that several rows are read at once.
    """
    others = 0
    for row in range(out.shape[0]):
        whole, power, digits, marks = 0.0, 1.0, 0.0, 0.0
        for place in range(INLINE):
            letter = int32(views[4 * row + 1 + place // 4] >> uint32(8 * (place % 4))) & 255
            is_digit = (letter >= ZERO) & (letter <= NINE)
            whole = whole * 10 + (letter - ZERO) if is_digit else whole
            power = power * 10 if is_digit & (marks > 0) else power
            digits += 1.0 if is_digit else 0.0
            marks += 1.0 if letter == mark else 0.0
        is_negative = views[4 * row + 1] & 255 == MINUS
        is_number = (digits > 0) & (marks <= 1) & (is_negative + digits + marks == views[4 * row])
        is_number &= views[4 * row] <= INLINE
        out[row] = (-whole if is_negative else whole) / power if is_number else np.nan
        others += not is_number
    return others
