"""Reads Weka's ARFF files."""

import re

import polars as pl

from kmeans_gui.files.read.decoding import decode
from kmeans_gui.files.read.delimited import read_cells
from kmeans_gui.table.table import Grid, Options
from kmeans_gui.text.message import Problem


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
