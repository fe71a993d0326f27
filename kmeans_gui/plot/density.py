"""A picture of every row, however many: each pixel takes the mean color of the rows in it."""

import math

import numpy as np

from kmeans_gui.core import threads
from kmeans_gui.core.arrays import Floats, Ints, Pixels
from kmeans_gui.core.kernels.raster import blend, find_cells, recolor, thicken
from kmeans_gui.plot.view import Pair

MARGIN = 12  # pixels around the picture, for dots at its edge


class Density:
    """Keeps its sums between frames, so that only rows whose style has changed are drawn again."""

    def __init__(self) -> None:
        self._grids = np.zeros((0, 0, 2), np.uint64)  # a layer for each thread
        self._cells = self._styles = np.empty(0, np.int32)
        self._x = np.empty(0)
        self._framing: object = None

    def draw(
        self,
        x: Floats,
        y: Floats,
        styles: Ints,
        colors: Ints,
        edges: tuple[Pair, Pair],
        size: tuple[int, int],
        zoom: float,
    ) -> Pixels:
        """ARGB pixels (height, width), plus `MARGIN` on each side, with the top line first.

        `styles` index `colors` (m, 3). `edges` are the ranges of x and y; `zoom` scales the dots.
        """
        (left, right), (bottom, top) = edges
        across, down = size[0] / (right - left), size[1] / (bottom - top)
        width, height = size[0] + 2 * MARGIN, size[1] + 2 * MARGIN
        window = np.array(
            [left - MARGIN / across, top - MARGIN / down, across, down, width, height]
        )
        self._add_up(x, y, styles, colors, window)
        seen = len(x) - int((self._grids[:, -1, 1] >> 32).sum())

        crowd = max(30 * seen / (width * height), 4)  # rows in a pixel that make it solid
        steps = np.log(np.arange(int(crowd) + 2).clip(1, crowd)) / np.log(crowd)
        faintest = np.interp(seen, [5_000, 500_000], [215, 120])
        opacity = (faintest + (255 - faintest) * steps).astype(np.int32)
        pixels = np.empty(width * height, np.uint32)
        threads.parallel(
            lambda span: blend(self._grids, span.start, span.stop, opacity, pixels),
            threads.spans(len(pixels), len(pixels) // 4 + 1),
        )
        radius = zoom * np.interp(np.log10(seen + 1), [3, 4, 5, 6], [3.0, 1.9, 1.3, 1.05])
        out = pixels.copy()
        thicken(pixels, width, _dot(min(radius, MARGIN - 1), width), out)
        return out.reshape(height, width)

    def _add_up(self, x: Floats, y: Floats, styles: Ints, colors: Ints, window: Floats) -> None:
        spans = threads.spans(
            len(x), math.ceil(len(x) / min(threads.count, len(x) // 100_000 + 1, 4))
        )
        red, green, blue = (colors >> 2).astype(np.uint64).T
        packed = np.column_stack([red + green * 2**32, blue + 2**32])
        packed = np.vstack([packed, np.zeros(2, np.uint64)])  # for a row that is not drawn yet
        framing = window.tolist(), colors.tolist()
        is_afresh = x is not self._x or framing != self._framing
        if is_afresh:
            shape = len(spans), int(window[-2] * window[-1]) + 1, 2
            if (self._grids.shape, len(self._cells)) != (shape, len(x)):
                self._grids = np.empty(shape, np.uint64)
                self._cells = np.empty(len(x), np.int32)
            self._styles = np.full(len(x), len(colors), np.int32)

        def add(layer: int) -> None:
            span, grid = spans[layer], self._grids[layer]
            if is_afresh:
                grid.fill(0)
                find_cells(x[span], y[span], window, self._cells[span])
            recolor(self._cells[span], self._styles[span], styles[span], packed, grid)

        threads.parallel(add, range(len(spans)))
        self._x, self._framing, self._styles = x, framing, styles


def _dot(radius: float, width: int) -> Ints:
    down, across = np.mgrid[-MARGIN:MARGIN, -MARGIN:MARGIN].reshape(2, -1)
    coverage = np.clip(radius + 0.55 - np.hypot(down, across), 0, 1)
    dot = np.column_stack([down * width + across, 256 * coverage])
    return dot[coverage > 0.2].astype(np.int32)
