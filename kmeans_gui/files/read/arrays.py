"""Reads NumPy files, and arrays from other formats."""

import io

import numpy as np
import polars as pl

from kmeans_gui.files import limits
from kmeans_gui.files.read.cells import typed_grid
from kmeans_gui.files.read.picture import from_colors, is_picture
from kmeans_gui.table.table import Grid, Options
from kmeans_gui.text.message import Problem


def read_numpy(data: bytes, _: Options) -> Grid:
    if b"'|O'" in data[:4096].partition(b"\n")[0]:
        raise Problem("It holds Python objects, which are not safe to open. Save plain numbers.")
    return from_array(np.load(io.BytesIO(data), allow_pickle=False))


def from_array(array: np.ndarray) -> Grid:
    if is_picture(array):
        return from_colors(array)
    if array.dtype.names and array.ndim == 1:
        headers = array.dtype.names
        columns = [array[name] for name in array.dtype.names]
    elif array.ndim in (1, 2) and array.size:
        matrix = array.reshape(len(array), -1)
        limits.check(*matrix.shape)
        headers = ("",) * matrix.shape[1]
        columns = list(matrix.T)
    else:
        raise Problem(
            "Its shape is {shape}, which is not rows and columns.", shape=str(array.shape)
        )
    if array.dtype.kind == "c":
        raise Problem("It holds complex numbers.")
    columns = [np.char.decode(c, errors="replace") if c.dtype.kind == "S" else c for c in columns]
    native = [np.ascontiguousarray(c, c.dtype.newbyteorder("=")) for c in columns]
    return typed_grid(headers, list(map(pl.Series, native)))
