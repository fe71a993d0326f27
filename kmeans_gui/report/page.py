"""The report: one self-contained HTML file, or the same page as a PDF."""

import base64
import functools
from collections.abc import Generator
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QBuffer, QMarginsF, QRectF, QSizeF, QUrl
from PySide6.QtGui import QImage, QPageLayout, QPageSize, QPainter, QPdfWriter, QTextDocument

from kmeans_gui.bundled import RESOURCES
from kmeans_gui.core.analysis.choose_k import Choice
from kmeans_gui.files.write.atomic import replacing
from kmeans_gui.plot.canvas import Canvas
from kmeans_gui.plot.colors import GLYPHS, LIGHT, heat
from kmeans_gui.plot.curve import Curve
from kmeans_gui.plot.figure import png
from kmeans_gui.plot.scene import final_scene
from kmeans_gui.plot.view import View
from kmeans_gui.report import methods
from kmeans_gui.table import notes
from kmeans_gui.table.descriptions import describe
from kmeans_gui.table.features import Features
from kmeans_gui.table.result import Result
from kmeans_gui.table.spelling import center_texts, profile_texts
from kmeans_gui.text import language
from kmeans_gui.text.language import say, tr

if TYPE_CHECKING:
    import jinja2

SUFFIXES = (".html", ".pdf")
WIDTH = 680  # of the page's content, in CSS pixels
CLUSTERS_A_TABLE = 4


def draw_figures(result: Result, view: View, choice: Choice | None) -> dict[str, QImage]:
    """The part that needs the window's thread."""
    canvas = Canvas(LIGHT)
    canvas.show_picture(final_scene(result, view))
    canvas.lay_out(WIDTH, 440)
    figures = {"plot": canvas}
    if choice:
        ks = [score.k for score in choice.scores]
        for name, title in {"sse": tr("Error (SSE)"), "silhouette": tr("Silhouette")}.items():
            figures[name] = curve = Curve(title, LIGHT)
            curve.show_values(ks, [getattr(score, name) for score in choice.scores], (1, len(ks)))
            curve.mark(result.k)
            curve.lay_out(WIDTH // 2 - 10, 190)
    images = {name: figure.image(2) for name, figure in figures.items()}
    for figure in figures.values():
        figure.deleteLater()
    return images


def write_page(
    path: Path,
    features: Features,
    result: Result,
    choice: Choice | None,
    figures: dict[str, QImage],
) -> Generator[float, None, None]:
    yield 0.1
    if path.suffix.lower() == ".pdf":
        page = _html(features, result, choice, figures, {name: name for name in figures})
        yield 0.6
        data = _pdf(page, figures)
    else:
        sources = {name: _data_uri(image) for name, image in figures.items()}
        data = _html(features, result, choice, figures, sources).encode()
    with replacing(path, [result.table.source.path], SUFFIXES) as file:
        file.write(data)


@functools.cache
def _template() -> "jinja2.Template":
    import jinja2

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(RESOURCES), autoescape=True, undefined=jinja2.StrictUndefined
    )
    environment.filters.update(
        say=say,
        texts=profile_texts,
        heat=lambda contrast: heat(LIGHT, contrast).name(),
        color=lambda color: LIGHT.cluster(color).name(),
        glyph=lambda color: GLYPHS[color % len(GLYPHS)],
    )
    return environment.get_template("report.html")


def _html(
    features: Features,
    result: Result,
    choice: Choice | None,
    figures: dict[str, QImage],
    sources: dict[str, str],
) -> str:
    table, used = result.table, result.encoder.positions
    centers = result.clustering.centers
    columns = zip(result.encoder.coders, result.encoder.spans, strict=True)
    recipe = methods.repeatable(features, result)
    return _template().render(
        language=language.current().replace("_", "-"),
        words=_words(result),
        result=result,
        palette=result.colors,
        about=describe(features, result),
        choice=choice,
        figures=figures,
        sources=sources,
        width=WIDTH,
        per_table=CLUSTERS_A_TABLE,
        left_out=[
            *notes.left_out(table, used, each=True),
            *result.rows.notes(),
            *table.notes,
            *notes.suspected_codes(table, used).values(),
        ],
        methods=methods.methods(result),
        command=methods.command(result, recipe),
        start=methods.start_file(recipe),
        centers=[center_texts(coder, centers[:, span]) for coder, span in columns],
    )


def _words(result: Result) -> dict[str, str]:
    return {
        "title": tr("Clusters in {file}", file=result.table.source.name),
        "summary": tr(
            "{n:,} rows in {k} {k:cluster/clusters}. Sum of squared errors: {sse}. "
            "Total distance: {total}.",
            n=len(result.rows.used),
            k=result.k,
            sse=result.clustering.sse,
            total=result.clustering.total_distance,
        ),
        "clusters": tr("Clusters"),
        "cluster": tr("Cluster"),
        "rows": tr("Rows"),
        "share": tr("Share"),
        "description": tr("Description"),
        "typical": tr("Typical rows"),
        "profiles": tr("Profiles"),
        "key": tr("Mean ± spread. Orange is above the overall mean, and blue is below."),
        "all": tr("All rows"),
        "separation": tr("Separation"),
        "centers": tr("Centers"),
        "choice": tr("Choose k"),
        "left_out": tr("Left out, and other notes"),
        "methods": tr("Methods"),
        "repeat": tr("This command repeats the result:"),
        "project": tr("No command can repeat this result. Save it as a project instead."),
        "start": tr("It reads these starting centers from {file}:", file=methods.START_FILE),
    }


def _data_uri(image: QImage) -> str:
    return "data:image/png;base64," + base64.b64encode(png(image)).decode()


def _pdf(page: str, figures: dict[str, QImage]) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF(13, 15, 13, 15), QPageLayout.Unit.Millimeter)
    document = QTextDocument()
    for name, image in figures.items():
        document.addResource(QTextDocument.ResourceType.ImageResource, QUrl(name), image)
    document.setHtml(page)
    writer.setResolution(96)  # so that a CSS pixel is what it is in a browser
    area = writer.pageLayout().paintRectPixels(writer.resolution())
    document.documentLayout().setPaintDevice(writer)
    document.setPageSize(QSizeF(area.size()))
    with QPainter(writer) as painter:  # page by page, so that the window's thread gets its turns
        for page_number in range(document.pageCount()):
            if page_number:
                writer.newPage()
                painter.translate(0, -area.height())
            top = page_number * area.height()
            document.drawContents(painter, QRectF(0, top, area.width(), area.height()))
    return bytes(buffer.data().data())
