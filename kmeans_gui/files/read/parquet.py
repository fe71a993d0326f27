"""Reads Parquet and Arrow files."""

import io

import polars as pl

from kmeans_gui.files import limits
from kmeans_gui.files.read.cells import typed_grid
from kmeans_gui.table.table import Grid, Options


def read_parquet(data: bytes, _: Options) -> Grid:
    return _grid(read_frame(data))


def read_frame(data: bytes) -> pl.DataFrame:
    return _collect(pl.scan_parquet(io.BytesIO(data)))


def read_arrow(data: bytes, _: Options) -> Grid:
    if data.startswith(b"ARROW1"):
        return _grid(_collect(pl.scan_ipc(io.BytesIO(data))))
    return _grid(pl.read_ipc_stream(io.BytesIO(data)))


def _collect(scan: pl.LazyFrame) -> pl.DataFrame:
    limits.check(scan.select(pl.len()).collect().item(), len(scan.collect_schema()))
    return scan.collect()


def _grid(frame: pl.DataFrame) -> Grid:
    return typed_grid(frame.columns, frame.get_columns())
