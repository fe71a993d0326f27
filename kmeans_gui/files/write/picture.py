"""Writes a picture in the colors of its centers."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np

from kmeans_gui.encoding.pixel_colors import colors_of, has_colors
from kmeans_gui.files.write.atomic import replacing
from kmeans_gui.results.result import Result
from kmeans_gui.text.message import Problem

SUFFIX = ".png"


def write_picture(path: Path, result: Result, inputs: Iterable[Path | None]) -> None:
    from PIL import Image

    photo = result.table.grid.photo
    labels = result.labels()
    if photo is None or not has_colors(result.table, result.encoder):
        raise Problem("Only a picture that is clustered on red, green and blue can be a PNG.")
    colors = colors_of(result.encoder, result.clustering.centers)
    if photo.alpha is None and result.k <= 256 and labels.min() >= 0:  # a palette makes it small
        image = Image.fromarray(labels.astype(np.uint8)[photo.rows])
        image.putpalette(colors.tobytes())
    else:
        image = Image.fromarray(photo.painted(colors, labels))
    with replacing(path, inputs, [SUFFIX]) as file:
        level = 9 if photo.rows.size < 300_000 else 3  # of compression
        image.save(file, "PNG", compress_level=level, icc_profile=photo.profile or None)
