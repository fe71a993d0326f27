"""Reads a picture as rows of red, green and blue."""

import contextlib
import io
from dataclasses import replace

import numpy as np
import polars as pl
from numpy.typing import NDArray

from kmeans_gui.files import limits
from kmeans_gui.table.photo import CLEAR, Photo
from kmeans_gui.table.table import Grid, Options
from kmeans_gui.text.message import Problem
from kmeans_gui.text.notes import Note

ROW_FOR_EACH = 1_000_000  # pixels; a larger picture has a row for each different color
MOST_PIXELS = 80_000_000
BYTES_A_PIXEL = 24
HEADERS = ("red", "green", "blue", "pixels")


def read_picture(data: bytes, _: Options) -> Grid:
    from PIL import ImageOps, JpegImagePlugin, PngImagePlugin

    kind = (
        PngImagePlugin.PngImageFile if data.startswith(b"\x89") else JpegImagePlugin.JpegImageFile
    )
    opened = kind(io.BytesIO(_without_texts(data) if data.startswith(b"\x89") else data))
    _check_size(opened.width * opened.height)
    profile = opened.info.get("icc_profile") if opened.mode in ("RGB", "RGBA", "P") else None
    opened.load()
    with contextlib.suppress(Exception):  # cameras write odd tags, and Pillow fails in many ways
        ImageOps.exif_transpose(opened, in_place=True)
    if opened.mode.startswith("I"):  # 16 bits of grey, which a conversion would clip
        return from_colors(np.repeat(np.asarray(opened, np.uint16)[..., None], 3, axis=2))
    return _grid(np.asarray(opened.convert("RGBA")), profile or b"")


def _without_texts(png: bytes) -> bytes:
    """An editor's notes may be too long for Pillow, or have a wrong checksum."""
    chunks, start = [png[:8]], 8
    while start < len(png):
        end = start + 12 + int.from_bytes(png[start : start + 4])
        if png[start + 4 : start + 8] not in (b"tEXt", b"zTXt", b"iTXt"):
            chunks.append(png[start:end])
        start = end
    return b"".join(chunks)


def is_picture(array: np.ndarray) -> bool:
    return array.ndim == 3 and array.shape[2] in (3, 4) and array.dtype.kind in "uif"


def from_colors(array: np.ndarray) -> Grid:
    """`array` is (height, width, 3), or 4 with alpha: in bytes, 16 bits, or shares from 0 to 1."""
    _check_size(array.size // array.shape[2])
    full = 65535 if array.dtype == np.uint16 else 255
    if array.dtype.kind == "f" and array.size and array.max() <= 1:
        full = 1
    if not array.size or not 0 <= array.min() <= array.max() <= full:
        raise Problem("It has the shape of a picture, but its values are not from 0 to 255.")
    pixels = np.full((*array.shape[:2], 4), 255, np.uint8)
    pixels[..., : array.shape[2]] = (array * (255 / full)).round()
    return _grid(pixels, b"")


def _check_size(pixels: int) -> None:
    if pixels > MOST_PIXELS:
        raise Problem("It has {n:,} pixels, and the limit is {most:,}.", n=pixels, most=MOST_PIXELS)
    limits.check(text=pixels * BYTES_A_PIXEL // 2)


def _grid(pixels: NDArray[np.uint8], profile: bytes) -> Grid:
    """`pixels` is (height, width, 4). Those that are wholly clear get no row."""
    alpha = None if pixels[..., 3].min() == 255 else pixels[..., 3].copy()
    colors = pixels.view("<u4")[..., 0] & np.uint32(0xFFFFFF)
    seen = colors.ravel() if alpha is None else colors[alpha > 0]
    if not len(seen):
        raise Problem("The picture is wholly transparent.")
    counts, notes = [], []
    if len(seen) <= ROW_FOR_EACH:
        numbers = np.arange(len(seen), dtype=np.int32)
    else:
        tally = np.bincount(seen, minlength=2**24)
        different = np.flatnonzero(tally)
        places = np.zeros(2**24, np.int32)
        places[different] = np.arange(len(different))
        numbers = places[seen]
        counts = [pl.Series(tally[different])]
        notes = [Note("distinct_colors", pixels=len(seen), n=len(different))]
        seen = different.astype(np.uint32)
    if alpha is None:
        rows = numbers.reshape(colors.shape)
    else:
        rows = np.full(colors.shape, CLEAR, np.int32)
        rows[alpha > 0] = numbers
    columns = [*(pl.Series((seen >> shift).astype(np.uint8)) for shift in (0, 8, 16)), *counts]
    grid = replace(Grid.of(HEADERS[: len(columns)], columns), notes=tuple(notes))
    return replace(grid, is_typed=True, is_coordinates=True, photo=Photo(rows, alpha, profile))
