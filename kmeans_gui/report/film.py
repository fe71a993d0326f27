"""A run as an animated GIF, or as a sheet of captioned steps."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np
from PySide6.QtCore import QSize
from PySide6.QtGui import QImage

from kmeans_gui.core import story, threads
from kmeans_gui.core.moments import all_moments
from kmeans_gui.files.write.atomic import replacing
from kmeans_gui.plot.charts.pictures import Picture, telling_chart
from kmeans_gui.plot.scene import scene_at
from kmeans_gui.plot.view import View
from kmeans_gui.report import page
from kmeans_gui.report.drawing import Illustrated
from kmeans_gui.results.result import Result
from kmeans_gui.table.table import Table
from kmeans_gui.text.language import say, tr

SUFFIXES = (".gif", ".pdf", ".html")
MOST_FRAMES, MOST_PANELS = 40, 18
FRAME, PANEL = QSize(960, 640), QSize(page.WIDTH // 2 - 6, 300)
DELAYS = 1100, 350, 3500  # milliseconds for an early frame, a later one, and the last
EARLY = 9
EXACT_COLORS = 32


def film(path: Path, result: Result, view: View) -> Illustrated:
    is_gif = path.suffix.lower() == ".gif"
    moments = all_moments(result.clustering.steps)
    pictures = []
    for place in _chosen(len(moments), MOST_FRAMES if is_gif else MOST_PANELS):
        threads.checkpoint()
        chart = telling_chart(
            scene_at(result, view, moments[place]), around=result.clustering.steps
        )
        caption = say(story.caption(moments[place], result.clustering))
        pictures.append(
            Picture(chart, FRAME, caption, zoom=1.25, title_lines=2, title_size=1.2)
            if is_gif
            else Picture(
                chart, PANEL * page.ZOOM, caption, zoom=1.6, margin=6, title_lines=2, title_size=1
            )
        )
    return Illustrated(
        pictures, partial(_write_gif if is_gif else _write_sheet, path, result.table)
    )


def _chosen(count: int, most: int) -> list[int]:
    """Of a long run: the first moments, in which most happens, and then some up to the last."""
    if count <= most:
        return list(range(count))
    first = most // 2
    return [
        *range(first),
        *np.linspace(first, count - 1, most - first).round().astype(int).tolist(),
    ]


def _write_gif(path: Path, table: Table, images: Sequence[QImage]) -> None:
    from PIL import Image

    def frame(image: QImage) -> Image.Image:
        """The commonest colors stay exact, or the regions' pale shades would merge and flicker."""
        colors = image.convertToFormat(QImage.Format.Format_RGBX8888)
        whole = Image.frombytes("RGB", image.size().toTuple(), colors.constBits(), "raw", "RGBX")
        pixels = np.frombuffer(colors.constBits(), np.uint32)
        found, counts = np.unique(pixels[::7], return_counts=True)
        exact = found[np.argsort(-counts)[:EXACT_COLORS]]
        near = whole.quantize(256 - len(exact), Image.Quantize.FASTOCTREE)
        numbers = np.asarray(near).ravel() + np.uint8(len(exact))
        for number, color in enumerate(exact):
            numbers[pixels == color] = number
        made = Image.frombytes("P", whole.size, numbers.tobytes())
        own = exact.view(np.uint8).reshape(-1, 4)[:, :3].ravel().tolist()
        made.putpalette([*own, *(near.getpalette() or ())][: 3 * 256])
        return made

    first, *rest = threads.parallel(frame, images)
    delays = [*(DELAYS[place >= EARLY] for place in range(len(rest))), DELAYS[-1]]
    with replacing(path, [table.source.path], SUFFIXES) as file:
        first.save(file, "GIF", save_all=True, append_images=rest, duration=delays, loop=0)


def _write_sheet(path: Path, table: Table, images: Sequence[QImage]) -> None:
    heading = tr("K-means step by step: {file}", file=table.source.name)
    named = {f"step{place}": image for place, image in enumerate(images)}
    page.write_page(path, table.source.path, "steps.html", heading, named)
