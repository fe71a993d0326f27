"""Reads a MATLAB file in a process of its own, because scipy's reader crashes on damaged ones."""

import io
import math
import multiprocessing
import re
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

import numpy as np

Shapes = dict[str, tuple[int, ...]]


def load(data: bytes, wanted: str | None, most_cells: int) -> tuple[Shapes, str, np.ndarray | None]:
    """The shapes of the matrices, and the name and values of the `wanted` or else the largest.

    There are no values if it has over `most_cells`.
    """
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        try:
            return pool.submit(_load, data, wanted, most_cells).result()
        except BrokenExecutor:
            raise ValueError("the MATLAB reader crashed") from None


def _load(
    data: bytes, wanted: str | None, most_cells: int
) -> tuple[Shapes, str, np.ndarray | None]:
    from scipy.io import loadmat, whosmat

    shapes: Shapes = {
        name: shape
        for name, shape, kind in whosmat(io.BytesIO(data))
        if shape[2:] in ((), (3,), (4,))  # a matrix, or a picture
        and re.fullmatch(r"double|single|u?int\d+|logical|sparse", kind)
    }
    cells = {name: math.prod(map(int, shape)) for name, shape in shapes.items()}
    name = wanted if wanted and wanted in shapes else max(shapes, key=cells.__getitem__, default="")
    if not name or cells[name] > most_cells:
        return shapes, name, None
    matrix = loadmat(io.BytesIO(data), variable_names=[name])[name]
    return shapes, name, matrix if isinstance(matrix, np.ndarray) else matrix.toarray()
