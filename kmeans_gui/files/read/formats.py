"""Readers for the formats of scientific and statistical programs. Each imports its library late."""

import io
import re
from dataclasses import replace

import numpy as np
import polars as pl

from kmeans_gui.files import limits
from kmeans_gui.files.read.decoding import decode
from kmeans_gui.files.read.delimited import read_cells
from kmeans_gui.files.read.workbook import choose, sheet_note
from kmeans_gui.table import numbers
from kmeans_gui.table.table import Grid, Options
from kmeans_gui.text.message import Problem


def read_parquet(data: bytes, _: Options) -> Grid:
    rows = pl.scan_parquet(io.BytesIO(data)).select(pl.len()).collect().item()
    limits.check(rows, len(pl.read_parquet_schema(io.BytesIO(data))))
    frame = pl.read_parquet(io.BytesIO(data))
    return Grid.of(frame.columns, [_flat(column) for column in frame])


def read_numpy(data: bytes, _: Options) -> Grid:
    if b"'|O'" in data[:4096].partition(b"\n")[0]:
        raise Problem("It holds Python objects, which are not safe to open. Save plain numbers.")
    return _from_array(np.load(io.BytesIO(data), allow_pickle=False))


def read_matlab(data: bytes, options: Options) -> Grid:
    from kmeans_gui.files.read import matlab

    if data.startswith(b"MATLAB 7.3"):
        raise Problem("It is a version 7.3 MATLAB file. Save it again with the option -v7.")
    most = limits.free_memory() // limits.BYTES_A_CELL
    shapes, name, matrix = matlab.load(data, options.sheet, most)
    if shapes and options.sheet and (spelled := choose(options.sheet, list(shapes))) != name:
        shapes, name, matrix = matlab.load(data, spelled, most)
    if shapes:
        limits.check(max(shapes[name]), min(shapes[name]))
    if matrix is None:
        raise Problem("It has no matrix of numbers.")
    names = tuple(shapes)
    grid = _from_array(matrix.T if len(matrix) == 1 else matrix)
    notes = tuple(sheet_note(name, names, options))
    return replace(grid, found=Options(sheet=name), sheets=names, notes=notes)


def read_spss(data: bytes, _: Options) -> Grid:
    return _from_readstat("read_sav", data)


def read_stata(data: bytes, _: Options) -> Grid:
    return _from_readstat("read_dta", data)


def read_arff(data: bytes, options: Options) -> Grid:
    """The rows are comma-separated text. scipy's reader would refuse string attributes."""
    data, encoding, notes = decode(data, options.encoding)
    header, *body = re.split(rb"(?im)^\s*@data\b.*\n?", data, maxsplit=1)
    declared = re.findall(
        r"""(?im)^\s*@attribute\s+('[^']*'|"[^"]*"|[^\s{]+)\s*(\S)""", header.decode()
    )
    if not body or not declared:
        raise Problem("It is an ARFF file without its @attribute or @data lines.")
    rows = re.sub(rb"(?m)^[ \t]*%.*", b"", body[0])
    if rows.lstrip().startswith(b"{"):
        raise Problem("It is a sparse ARFF file. Save it in the ordinary form.")
    quote = '"' if rows.count(b'"') > rows.count(b"'") else "'"
    dialect = {"quotechar": quote, "escapechar": "\\", "skipinitialspace": True}
    skipped = header.count(b"\n") + 1
    cells = read_cells(
        b"\n" * skipped + rows.rstrip(), ",", len(declared), skipped, notes, **dialect
    )
    # A nominal attribute is a category even when its values are digits.
    nominal = [str(i) for i, (_, kind) in enumerate(declared) if kind == "{"]
    cells = cells.cast(dict.fromkeys(nominal, pl.Categorical))
    headers = tuple(name.strip("'\"") for name, _ in declared)
    return Grid(headers, cells, Options(encoding=encoding), notes=tuple(notes), known_decimal=".")


def _from_readstat(reader: str, data: bytes) -> Grid:
    import pyreadstat

    read = getattr(pyreadstat, reader)
    _, about = read(io.BytesIO(data), metadataonly=True, output_format="dict")
    limits.check(about.number_rows or 0, about.number_columns)
    frame, about = read(io.BytesIO(data), output_format="polars")
    columns, labelings = [], list(about.variable_value_labels.values())
    for column in frame:
        # Codes that all have labels are categories, unless they are ordered or are a rating scale
        # that several questions share.
        labels = about.variable_value_labels.get(column.name, {})
        ordered = about.variable_measure.get(column.name) == "ordinal"
        rating = len(labels) >= 3 and (ordered or labelings.count(labels) > 1)
        if labels and not rating and set(column.drop_nulls().unique()) <= set(labels):
            column = pl.Series([labels.get(code) for code in column], dtype=pl.Categorical)
        elif column.dtype.is_float():
            single = about.readstat_variable_types[column.name] == "float"
            column = numbers.whole_if_possible(column.cast(pl.Float32) if single else column)
        columns.append(_flat(column))
    return Grid.of(frame.columns, columns)


def _from_array(array: np.ndarray) -> Grid:
    if array.dtype.names and array.ndim == 1:
        headers, columns = array.dtype.names, [array[name] for name in array.dtype.names]
    elif array.ndim in (1, 2) and array.size:
        matrix = array.reshape(len(array), -1)
        limits.check(*matrix.shape)
        headers, columns = ("",) * matrix.shape[1], list(matrix.T)
    else:
        raise Problem(
            "Its shape is {shape}, which is not rows and columns.", shape=str(array.shape)
        )
    if array.dtype.kind == "c":
        raise Problem("It holds complex numbers.")
    columns = [np.char.decode(c, errors="replace") if c.dtype.kind == "S" else c for c in columns]
    native = [np.ascontiguousarray(c, c.dtype.newbyteorder("=")) for c in columns]
    return Grid.of(headers, [_flat(pl.Series(column)) for column in native])


def _flat(column: pl.Series) -> pl.Series:
    """A column of a type that can be shown and written as text."""
    if column.dtype.is_nested() or column.dtype in (pl.Binary, pl.Object, pl.Duration):
        texts = [None if cell is None else str(cell) for cell in column.to_list()]
        return pl.Series(texts, dtype=pl.String)
    if column.dtype == pl.String:
        return column.replace("", None)
    return column.fill_nan(None) if column.dtype.is_float() else column
