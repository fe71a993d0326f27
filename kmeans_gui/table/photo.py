"""A picture as a table of red, green and blue, and the way back."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from kmeans_gui.core.arrays import Ints

CHANNELS = (0, 1, 2)  # the table's columns with the colors
COUNTS = 3  # and, if a row stands for every pixel of its color, the one with their number
CLEAR = -1


@dataclass(frozen=True, eq=False)
class Photo:
    rows: Ints  # (height, width): each pixel's row in the table, or CLEAR
    alpha: NDArray[np.uint8] | None  # (height, width), unless every pixel is opaque
    profile: bytes  # its ICC color profile, if it has one

    def reduced(self, most: int) -> "Photo":
        """With at most about so many pixels."""
        stride = int(np.ceil(np.sqrt(self.rows.size / most)))
        alpha = None if self.alpha is None else self.alpha[::stride, ::stride].copy()
        return Photo(self.rows[::stride, ::stride].copy(), alpha, self.profile)

    def painted(self, colors: NDArray[np.uint8], labels: Ints | None = None) -> NDArray[np.uint8]:
        """(height, width, 4), from `colors` (m, 3) for each row, or for each of their `labels`.

        A pixel whose label is negative is clear.
        """
        opaque = np.column_stack([colors, np.full(len(colors), 255, np.uint8)])
        words = np.append(np.ascontiguousarray(opaque).view(np.uint32), np.uint32(0))
        if labels is not None:
            words = words[np.append(np.maximum(labels, CLEAR), CLEAR)]
        pixels = words[self.rows].view(np.uint8).reshape(*self.rows.shape, 4)
        if self.alpha is not None:
            np.minimum(pixels[..., 3], self.alpha, out=pixels[..., 3])
        return pixels
