"""The report: one self-contained HTML file, or the same page as a PDF."""

import base64
import functools
from collections.abc import Generator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtGui import QImage

from kmeans_gui.bundled import RESOURCES
from kmeans_gui.core.analysis import stability
from kmeans_gui.files.write.atomic import replacing
from kmeans_gui.plot.colors import GLYPHS, LIGHT, heat
from kmeans_gui.plot.figure import png
from kmeans_gui.report.command import START_FILE, command_for
from kmeans_gui.report.content import Content
from kmeans_gui.report.figures import WIDTH, ZOOM
from kmeans_gui.report.pdf import as_pdf
from kmeans_gui.table import account
from kmeans_gui.table.spelling import center_texts, line_of
from kmeans_gui.text import language
from kmeans_gui.text.formats import number
from kmeans_gui.text.language import say, tr

if TYPE_CHECKING:
    import jinja2

Item = TypeVar("Item")
SUFFIXES = (".html", ".pdf")
MOST_COLUMNS, MOST_CLUSTERS = 100, 40  # in its tables of figures; a workbook has them all


def write_page(
    path: Path, content: Content, figures: dict[str, QImage]
) -> Generator[float, None, None]:
    yield 0.1
    if path.suffix.lower() == ".pdf":
        page = _html(content, figures, is_paged=True)
        yield 0.6
        data = as_pdf(page, _title(content), figures)
    else:
        data = _html(content, figures, is_paged=False).encode()
    with replacing(path, [content.result.table.source.path], SUFFIXES) as file:
        file.write(data)


@functools.cache
def _template() -> "jinja2.Template":
    import jinja2

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(RESOURCES), autoescape=True, undefined=jinja2.StrictUndefined
    )
    environment.filters.update(
        say=say,
        parts=_parts,
        count=lambda size: number(size, 3),
        percent="{:.0%}".format,
        heat=lambda contrast: heat(LIGHT, contrast).name(),
        color=lambda color: LIGHT.cluster(color).name(),
        glyph=lambda color: GLYPHS[color % len(GLYPHS)],
    )
    return environment.get_template("report.html")


def _parts(items: Sequence[Item], most: int) -> list[Sequence[Item]]:
    """As few as have at most so many items each, and as even as they can be."""
    count = -(-len(items) // most)
    return [items[len(items) * i // count : len(items) * (i + 1) // count] for i in range(count)]


def _html(content: Content, figures: dict[str, QImage], is_paged: bool) -> str:
    result, about, encoder = content.result, content.about, content.result.encoder
    profiles, centers = about.profiles[:MOST_COLUMNS], result.clustering.centers
    columns = list(zip(encoder.coders, encoder.spans, strict=True))[:MOST_COLUMNS]
    command = command_for(content.features, result)
    is_cut = (
        max(len(about.profiles), len(encoder.coders)) > MOST_COLUMNS or result.k > MOST_CLUSTERS
    )
    return _template().render(
        language=language.current().replace("_", "-"),
        words=_words(content),
        finding=content.finding(),
        result=result,
        about=about,
        choice=content.choice,
        figures={
            name: (
                name if is_paged else _data_uri(image),
                image.width() // ZOOM,
                image.height() // ZOOM,
            )
            for name, image in figures.items()
        },
        width=WIDTH,
        tabled=range(min(result.k, MOST_CLUSTERS)),
        is_cut=is_cut,
        profiles=[(each, line_of(each)) for each in profiles],
        centers=[(coder.name, center_texts(coder, centers[:, span])) for coder, span in columns],
        omissions=account.omissions(result),
        method=account.method(result),
        command=command if command and (command.fits_a_page or not is_paged) else None,
    )


def _title(content: Content) -> str:
    return tr("Clusters in {file}", file=content.result.table.source.name)


def _words(content: Content) -> dict[str, str]:
    found = content.result.clustering
    return {
        "title": _title(content),
        "errors": tr(
            "Sum of squared errors: {sse}. Total distance: {total}.",
            sse=found.sse,
            total=found.total_distance,
        ),
        "clusters": tr("Who they are"),
        "cluster": tr("Cluster"),
        "rows": tr("Weight") if len(found.weights) else tr("Rows"),
        "share": tr("Share"),
        "traits": tr("What sets it apart, against all the rows"),
        "typical": tr("Typical rows"),
        "profiles": tr("Every column by cluster"),
        "key": tr(
            "Means and shares, the most separating first. Orange is above that of all the rows, "
            "and blue is "
            "below. Grey names were not clustered on."
        ),
        "cut": tr("The tables are cut short here. A workbook of the labeled rows has more."),
        "all": tr("All rows"),
        "separation": tr("Separation"),
        "rules": tr("Rules of thumb"),
        "rule": tr("Rule"),
        "covers": tr("Covers"),
        "right": tr("Right"),
        "trust": tr("How far to trust them"),
        "stability": tr("Stability"),
        "resampling": say(stability.METHOD),
        "centers": tr("Centers"),
        "choice": tr("Choose k"),
        "omissions": tr("Left out, and other notes"),
        "method": tr("Method"),
        "repeat": tr("This command repeats the result:"),
        "project": tr("No command can repeat this result. Save it as a project instead."),
        "start": tr("It reads these starting centers from {file}:", file=START_FILE),
    }


def _data_uri(image: QImage) -> str:
    return "data:image/png;base64," + base64.b64encode(png(image)).decode()
