"""Draws millions of rows by adding them into pixels."""

import numpy as np
from numpy.typing import NDArray

from kmeans_gui.core.arrays import Floats, Ints, Pixels
from kmeans_gui.core.kernels.casts import int64, uint32, uint64
from kmeans_gui.core.kernels.jit import kernel

HALF, LOW = uint64(32), uint64(2**32 - 1)


@kernel
def find_cells(x: Floats, y: Floats, window: Floats, cells: Ints) -> None:
    """Each row's pixel, counted line by line. One more, the last, takes the rows out of sight.

    `window` is the left and top edges, pixels for each unit of x and y, the width and the height.
    """
    left, top = window[0], window[1]
    across, down = window[2], window[3]
    width, height = window[4], window[5]
    for row in range(x.shape[0]):
        column = (x[row] - left) * across
        line = (y[row] - top) * down
        seen = (column >= 0) & (column < width) & (line >= 0) & (line < height)
        cells[row] = np.floor(line) * width + np.floor(column) if seen else width * height


@kernel
def recolor(
    cells: Ints, old: Ints, new: Ints, colors: NDArray[np.uint64], grid: NDArray[np.uint64]
) -> None:
    """Where a row's style has changed, its new color replaces the old in the sums of its cell.

    A color is two words of two 32-bit halves: red and green, then blue and its weight.
    """
    for row in range(cells.shape[0]):
        if old[row] != new[row]:
            cell, before, now = uint32(cells[row]), uint32(old[row]), uint32(new[row])
            grid[cell, 0] += colors[now, 0] - colors[before, 0]
            grid[cell, 1] += colors[now, 1] - colors[before, 1]


@kernel
def blend(grids: NDArray[np.uint64], first: int, last: int, opacity: Ints, pixels: Pixels) -> None:
    """Gives cells `first:last` their mean color, more opaque with more rows."""
    for cell in range(uint64(first), uint64(last)):
        one = two = uint64(0)
        for layer in range(grids.shape[0]):
            one, two = one + grids[layer, cell, 0], two + grids[layer, cell, 1]
        weight = int64(two >> HALF)
        pixel = 0
        if weight:
            share = 4.0 / weight  # colors have six bits, so that 60 million rows fit in a half
            pixel = int64(opacity[weight if weight < opacity.shape[0] else -1]) << 24
            pixel |= int64(int64(one & LOW) * share) << 16
            pixel |= int64(int64(one >> HALF) * share) << 8
            pixel |= int64(int64(two & LOW) * share)
        pixels[cell] = pixel


@kernel
def thicken(pixels: Pixels, width: int, dot: Ints, out: Pixels) -> None:
    """Grows pixels into dots where there is room, so that a lone row can be seen.

    `dot` lists (offset in cells, coverage out of 256). The image has a margin as wide as a dot.
    """
    for cell in range(dot[-1, 0], pixels.shape[0] - dot[-1, 0]):
        pixel = int64(pixels[uint64(cell)])
        if not pixel or (
            (pixels[uint64(cell - 1)] != 0)
            & (pixels[uint64(cell + 1)] != 0)
            & (pixels[uint64(cell - width)] != 0)
            & (pixels[uint64(cell + width)] != 0)
        ):
            continue
        for i in range(dot.shape[0]):
            other = uint64(cell + dot[i, 0])
            faded = ((pixel >> 24) * dot[i, 1] >> 8) << 24 | pixel & 0xFFFFFF
            wins = (pixels[other] == 0) & (faded > out[other])
            out[other] = faded if wins else out[other]
