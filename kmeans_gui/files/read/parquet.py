"""Reads Parquet files."""

import io

import polars as pl

from kmeans_gui.files import limits
from kmeans_gui.files.read.cells import flat
from kmeans_gui.table.table import Grid, Options


def read_parquet(data: bytes, _: Options) -> Grid:
    frame = read_frame(data)
    return Grid.of(frame.columns, [flat(column) for column in frame])


def read_frame(data: bytes) -> pl.DataFrame:
    rows = pl.scan_parquet(io.BytesIO(data)).select(pl.len()).collect().item()
    limits.check(rows, len(pl.read_parquet_schema(io.BytesIO(data))))
    return pl.read_parquet(io.BytesIO(data))
