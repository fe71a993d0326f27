"""A picture of every row, however many: each pixel takes the mean color of the rows in it."""

import math

import numpy as np

from kmeans_gui.core import threads
from kmeans_gui.core.arrays import Floats, Ints, Pixels
from kmeans_gui.core.kernels.raster import accumulate, blend, thicken
from kmeans_gui.plot.view import Pair

MARGIN = 12  # pixels around the picture, for dots at its edge


class Density:
    """Keeps its buffers between frames."""

    def __init__(self) -> None:
        self._grids = np.zeros((0, 0, 2), np.uint64)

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
        layers = min(threads.count, 4, len(x) // 100_000 + 1)
        if self._grids.shape[:2] != (layers, width * height + 1):
            self._grids = np.zeros((layers, width * height + 1, 2), np.uint64)
        red, green, blue = (colors >> 2).astype(np.uint64).T
        packed = np.column_stack([red + green * 2**32, blue + 2**32])
        spans = threads.spans(len(x), math.ceil(len(x) / layers))

        def add(layer: int) -> None:
            span = spans[layer]
            cells = np.empty(1024, np.int32)
            accumulate(x[span], y[span], styles[span], packed, window, self._grids[layer], cells)

        threads.parallel(add, range(len(spans)))
        seen = len(x) - int((self._grids[:, -1, 1] >> 32).sum())
        self._grids[:, -1] = 0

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


def _dot(radius: float, width: int) -> Ints:
    down, across = np.mgrid[-MARGIN:MARGIN, -MARGIN:MARGIN].reshape(2, -1)
    coverage = np.clip(radius + 0.55 - np.hypot(down, across), 0, 1)
    dot = np.column_stack([down * width + across, 256 * coverage])
    return dot[coverage > 0.2].astype(np.int32)
