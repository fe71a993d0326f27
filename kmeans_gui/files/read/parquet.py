"""Reads Parquet and Arrow files."""

import io
import os
import zoneinfo
from dataclasses import replace

import polars as pl

from kmeans_gui.files import limits
from kmeans_gui.files.read.cells import typed_grid
from kmeans_gui.table.table import Grid, Options
from kmeans_gui.text.message import Problem
from kmeans_gui.text.notes import Note

MOST_DIGITS = 38  # of a decimal that polars can hold
os.environ["POLARS_IGNORE_TIMEZONE_PARSE_ERROR"] = "1"  # or an offset such as +05:30 fails the file


def read_parquet(data: bytes, _: Options) -> Grid:
    return _grid(pl.scan_parquet(io.BytesIO(data)))


def read_frame(data: bytes) -> pl.DataFrame:
    return _collect(pl.scan_parquet(io.BytesIO(data)))


def read_arrow(data: bytes, _: Options) -> Grid:
    if data.startswith(b"ARROW1"):
        return _grid(pl.scan_ipc(io.BytesIO(data)))
    return _grid(pl.read_ipc_stream(io.BytesIO(data)).lazy())


def _collect(scan: pl.LazyFrame) -> pl.DataFrame:
    limits.check(scan.select(pl.len()).collect().item(), len(scan.collect_schema()))
    return scan.collect()


def _grid(scan: pl.LazyFrame) -> Grid:
    try:
        kinds = scan.collect_schema()
    except pl.exceptions.DuplicateError:
        raise Problem("Two of its columns have the same name. Rename one of them.") from None
    unread = [name for name, kind in kinds.items() if getattr(kind, "precision", 0) > MOST_DIGITS]
    frame = _collect(scan.drop(pl.selectors.by_name(unread)))
    grid = typed_grid(frame.columns, list(map(_in_a_known_zone, frame)))
    return replace(grid, notes=(Note("unread_columns", names=unread),)) if unread else grid


def _in_a_known_zone(column: pl.Series) -> pl.Series:
    zone = getattr(column.dtype, "time_zone", None)
    is_known = zone in (None, "UTC") or zone in zoneinfo.available_timezones()
    return column if is_known else column.dt.convert_time_zone("UTC")
