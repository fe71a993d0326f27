"""A picture beside itself in the colors of the centers, over its palette."""

import functools
import math

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter

from kmeans_gui.encoding.features import Features
from kmeans_gui.encoding.pixel_colors import colors_of, has_colors
from kmeans_gui.plot.charts.chart_painter import MIDDLE, ChartPainter
from kmeans_gui.plot.colors import ink_on
from kmeans_gui.plot.scene import Scene
from kmeans_gui.table.photo import CHANNELS, CLEAR, Photo
from kmeans_gui.text.language import tr

SHOWN_PIXELS = 700_000
GAP, STRIP = 12, 30
GREY = (160, 165, 172)  # of pixels that are in no cluster yet


def is_photo(scene: Scene | None) -> bool:
    return scene is not None and has_colors(scene.view.features.table, scene.view.features.encoder)


@functools.lru_cache(maxsize=1)
def _preview(features: Features) -> tuple[Photo, QImage]:
    """The picture at the screen's size with each pixel's point for its row, and as it was."""
    grid = features.table.grid
    assert grid.photo is not None
    small = grid.photo.reduced(SHOWN_PIXELS)
    original = _image(small.painted(grid.cells[:, CHANNELS].to_numpy().astype(np.uint8)))
    points = np.full(len(features.table) + 1, CLEAR, np.int32)
    points[features.rows.used] = np.arange(len(features.points))
    return Photo(points[small.rows], small.alpha, b""), original


def _image(pixels: NDArray[np.uint8]) -> QImage:
    height, width, _ = pixels.shape
    raw = QImage(pixels.data, width, height, 4 * width, QImage.Format.Format_RGBA8888)
    return raw.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


def frames_of(photo: Photo, area: QRectF, line: float) -> tuple[QRectF, QRectF]:
    """For the original and the other: side by side, or one over the other if that is larger."""
    room = area.adjusted(0, 0, 0, -STRIP - GAP)
    shape = QSizeF(*photo.rows.shape[::-1])
    fit = Qt.AspectRatioMode.KeepAspectRatio
    beside = shape.scaled((room.width() - GAP) / 2, room.height() - line, fit)
    over = shape.scaled(room.width(), (room.height() - GAP) / 2 - line, fit)
    if beside.width() >= 0.8 * over.width():
        size = beside
        across = beside.width() + GAP
        down = 0.0
    else:
        size = over
        across = 0.0
        down = over.height() + GAP + line
    first = QRectF(room.center(), size)
    first.translate(-(size.width() + across) / 2, -(size.height() + down - line) / 2)
    return first, first.translated(across, down)


def side_by_side(scene: Scene, chart: ChartPainter, area: QRectF) -> None:
    features = scene.view.features
    painter = chart.painter
    photo, original = _preview(features)
    k = len(scene.centers)
    colors = colors_of(features.encoder, scene.centers)
    # A style's value is one more than its label, apart from its state.
    by_style = np.tile(np.array([GREY, *colors[: len(scene.styles.colors)]], np.uint8), (3, 1))
    is_current = scene.shows_clusters and len(scene.styles.colors) <= k
    values = scene.styles.values if is_current else np.zeros_like(scene.styles.values)
    images = original, _image(photo.painted(by_style, values))
    titles = tr("Original"), tr("In {k} {k:color/colors}", k=k) if k else tr("No colors yet")
    frames = frames_of(photo, area, chart.line)
    is_shrunk = frames[0].width() < original.width()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, is_shrunk)
    for frame, image, title in zip(frames, images, titles, strict=True):
        chart.text(
            QRectF(frame.left(), frame.top() - chart.line - 2, frame.width(), chart.line), title
        )
        if photo.alpha is not None:
            painter.fillRect(frame, QBrush(QColor(chart.theme.line), Qt.BrushStyle.Dense4Pattern))
        painter.drawImage(frame, image)
    left = frames[0].left()
    right = frames[1].right()
    _paint_palette(chart, QRectF(left, frames[1].bottom() + GAP, right - left, STRIP), colors)


def _paint_palette(chart: ChartPainter, strip: QRectF, colors: NDArray[np.uint8]) -> None:
    width = min(strip.width() / max(len(colors), 1), 2.5 * STRIP)
    for number, color in enumerate(colors.tolist()):
        fill = QColor(*color)
        box = QRectF(math.floor(strip.left() + number * width), strip.top(), width + 1, STRIP)
        chart.painter.fillRect(box, fill)
        if width > chart.width_of([str(len(colors))]) + 4:
            chart.text(box, str(number + 1), MIDDLE, ink_on(fill))
