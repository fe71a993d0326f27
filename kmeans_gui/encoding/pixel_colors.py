"""A picture's centers as colors."""

import numpy as np
from numpy.typing import NDArray

from kmeans_gui.core.arrays import Floats
from kmeans_gui.encoding.encoder import Encoder
from kmeans_gui.table.photo import CHANNELS
from kmeans_gui.table.table import Table


def has_colors(table: Table, encoder: Encoder) -> bool:
    """Whether the table is a picture, and its centers are just a red, a green and a blue."""
    is_plain = encoder.positions == CHANNELS and not encoder.layout.hot.any()
    return table.grid.photo is not None and is_plain


def colors_of(encoder: Encoder, centers: Floats) -> NDArray[np.uint8]:
    """(k, 3)"""
    return np.column_stack(encoder.decode(centers)).round().clip(0, 255).astype(np.uint8)
