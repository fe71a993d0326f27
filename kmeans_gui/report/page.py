"""Fills a template, and writes it as one self-contained HTML file or as a PDF."""

import base64
import functools
import math
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from PySide6.QtGui import QImage

from kmeans_gui.bundled import RESOURCES
from kmeans_gui.files.write.atomic import replacing
from kmeans_gui.plot.colors import LIGHT, heat
from kmeans_gui.plot.figure import png
from kmeans_gui.report.pdf import as_pdf
from kmeans_gui.text import language
from kmeans_gui.text.formats import number, percent
from kmeans_gui.text.language import say

if TYPE_CHECKING:
    import jinja2

Item = TypeVar("Item")
SUFFIXES = (".html", ".pdf")
WIDTH = 680  # of the page's content, in CSS pixels
ZOOM = 2  # of its pictures


def is_paged(path: Path) -> bool:
    return path.suffix.lower() == ".pdf"


def write_page(
    path: Path,
    source: Path | None,
    template: str,
    heading: str,
    images: dict[str, QImage],
    **values: Any,
) -> None:
    figures = {
        name: (
            name if is_paged(path) else _data_uri(image),
            image.width() // ZOOM,
            image.height() // ZOOM,
        )
        for name, image in images.items()
    }
    code = language.current().replace("_", "-")
    page = (
        _environment()
        .get_template(template)
        .render(values, language=code, heading=heading, width=WIDTH, figures=figures)
    )
    data = as_pdf(page, heading, images) if is_paged(path) else page.encode()
    with replacing(path, [source], SUFFIXES) as file:
        file.write(data)


@functools.cache
def _environment() -> "jinja2.Environment":
    import jinja2

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(RESOURCES / "pages"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
    )
    environment.filters.update(
        say=say,
        parts=_parts,
        count=lambda size: number(size, 3),
        percent=percent,
        heat=lambda contrast: heat(LIGHT, contrast).name(),
        color=lambda color: LIGHT.cluster(color).name(),
    )
    return environment


def _parts(items: Sequence[Item], most: int) -> list[Sequence[Item]]:
    """As few as have at most so many items each, and as even as they can be."""
    count = math.ceil(len(items) / most)
    return [items[len(items) * i // count : len(items) * (i + 1) // count] for i in range(count)]


def _data_uri(image: QImage) -> str:
    return "data:image/png;base64," + base64.b64encode(png(image)).decode()
