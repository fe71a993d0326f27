"""Reads MATLAB files."""

from kmeans_gui.files import limits
from kmeans_gui.files.read.arrays import from_array
from kmeans_gui.files.read.sheets import as_sheet, choose
from kmeans_gui.table.table import Grid, Options
from kmeans_gui.text.message import Problem


def read_matlab(data: bytes, options: Options) -> Grid:
    from kmeans_gui.files.read import matlab_process

    most = limits.free_memory() // limits.BYTES_A_CELL
    shapes, name, matrix = matlab_process.load(data, options.sheet, most)
    if shapes and options.sheet and (spelled := choose(options.sheet, list(shapes))) != name:
        shapes, name, matrix = matlab_process.load(data, spelled, most)
    if shapes:
        shape = shapes[name]
        limits.check(
            *(sorted(shape, reverse=True) if len(shape) == 2 else (shape[0] * shape[1], 3))
        )
    if matrix is None:
        raise Problem("It has no matrix of numbers.")
    grid = from_array(matrix.T if matrix.shape[:-1] == (1,) else matrix)
    return as_sheet(grid, name, list(shapes), options)
