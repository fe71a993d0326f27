"""The report's figures, each with its caption and what it shows in words."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from PySide6.QtCore import QRectF, QSize

from kmeans_gui.core.analysis.choose_k import Choice
from kmeans_gui.findings.findings import Findings
from kmeans_gui.findings.quality import Quality
from kmeans_gui.plot.charts.catalog import charts_on
from kmeans_gui.plot.charts.chart_painter import Chart, ChartPainter
from kmeans_gui.plot.charts.finding_chart import FindingChart, Page
from kmeans_gui.plot.charts.photo import is_photo
from kmeans_gui.plot.charts.pictures import Picture, score_curve, telling_chart
from kmeans_gui.plot.fonts import HEADING, font, wrapped
from kmeans_gui.plot.scene import final_scene
from kmeans_gui.plot.view import View
from kmeans_gui.report.page import WIDTH, ZOOM
from kmeans_gui.results.result import Result
from kmeans_gui.text.language import prose, say, tr
from kmeans_gui.text.message import Message

SHEET = 850  # pixels that a chart is laid out across, before it is shrunk to the page's width
TALLEST = 1050  # of those, for a figure that fits a page with its words
# Of those too. The plot and the first cards share what the opening words leave of the first page.
FIRST_PAGE, WORDS_LINE = 930, 21
LOWEST_PLOT, HIGHEST_PLOT, CARDS = 250, 440, 760


@dataclass(frozen=True)
class Figure:
    picture: Picture
    caption: str
    in_words: str
    finding: str = ""


def figures_of(
    result: Result, findings: Findings, view: View, choice: Choice | None
) -> dict[str, list[Figure]]:
    """By the part of the report that they are in."""

    def on(page: Page, tallest: float = TALLEST) -> list[Figure]:
        charts = charts_on(page, result, findings)
        return [figure for each in charts for figure in _figures(each, tallest)]

    opening = prose([findings.headline(result), *(findings.quality or Quality()).verdict()])
    room = FIRST_PAGE - WORDS_LINE * len(wrapped(opening, font(HEADING), WIDTH))
    shares, cards, *others = on("overview", room - LOWEST_PLOT)
    left = room - cards.picture.size.height() / ZOOM * SHEET / WIDTH
    return {
        "overview": [shares, _plot(result, view, min(left, HIGHEST_PLOT)), cards, *others],
        "rules": on("rules"),
        "quality": on("quality"),
        "choice": _choice(result, choice) if choice else [],
    }


def _figures(chart: FindingChart, tallest: float) -> Iterator[Figure]:
    title = Message("{title}.", title=chart.title)
    for place, part in enumerate(chart.parts(SHEET, CARDS)):
        width = SHEET * max(part.height(SHEET) / tallest, 1)
        picture = _picture(part, width, part.height(width))
        caption = prose([title, *([] if place else chart.caption())])
        yield Figure(
            picture, caption, prose(part.in_words()), "" if place else prose(part.finding())
        )


def _plot(result: Result, view: View, height: float) -> Figure:
    scene = final_scene(result, view)
    caption = tr("The rows, colored by cluster. Each numbered disc is a center.")
    if is_photo(scene):
        caption = tr("The picture, and the same in {k} colors.", k=result.k)
    titles = [result.title(cluster) for cluster in range(result.k)]
    in_words = tr("A plot of the clusters {titles}.", titles=titles)
    return Figure(_picture(telling_chart(scene), SHEET, height), caption, in_words)


def _choice(result: Result, choice: Choice) -> list[Figure]:
    titles = {"sse": say(result.recipe.method.metric.error_title), "silhouette": tr("Silhouette")}
    curves = [score_curve(choice.scores, name, title, result.k) for name, title in titles.items()]

    def both(chart: ChartPainter, area: QRectF) -> None:
        half = area.width() / 2
        for place, curve in enumerate(curves):
            curve(chart, QRectF(area.left() + place * half, area.top(), half - 10, area.height()))

    caption = tr("The error and the silhouette at each k.")
    return [Figure(_picture(both, SHEET, 240), caption, caption, prose(choice.notes))]


def _picture(chart: Chart, width: float, height: float) -> Picture:
    zoom = ZOOM * WIDTH / (width + 4)
    return Picture(chart, QSize(ZOOM * WIDTH, math.ceil((height + 4) * zoom)), zoom=zoom, margin=2)
