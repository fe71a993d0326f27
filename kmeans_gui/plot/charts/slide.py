"""Charts of the findings with their words, as one picture."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QFont, QFontMetricsF

from kmeans_gui.plot.charts.chart_painter import Chart, ChartPainter
from kmeans_gui.plot.charts.finding_chart import FindingChart
from kmeans_gui.plot.fonts import HEADING, SMALL, font, wrapped
from kmeans_gui.text.language import prose
from kmeans_gui.text.message import Message

GAP = 10
NARROWEST, WIDER, WIDEST = 0.7, 1.03, 6  # times the room, as it is tried until all fits


def slide(charts: Sequence[FindingChart], chart: ChartPainter, area: QRectF) -> None:
    """Laid out on the smallest sheet that holds it, and then scaled to the `area`."""
    scale = NARROWEST
    while scale < WIDEST:
        if (
            sum(height for height, _ in _parts(charts, area.width() * scale))
            <= area.height() * scale
        ):
            break
        scale *= WIDER
    chart.painter.save()
    chart.painter.translate(area.topLeft())
    chart.painter.scale(1 / scale, 1 / scale)
    top, width = 0.0, area.width() * scale
    for height, paint in _parts(charts, width):
        paint(chart, QRectF(0, top, width, height - GAP))
        top += height
    chart.painter.restore()


def _parts(charts: Sequence[FindingChart], width: float) -> Iterator[tuple[float, Chart]]:
    for each in charts:
        finding = each.finding()
        yield from _words(finding[:1], font(HEADING, is_strong=True), width)
        yield from _words(finding[1:], font(), width)
        yield each.height(width) + GAP, each
        yield from _words(each.caption(), font(SMALL), width, is_muted=True)


def _words(
    sentences: list[Message], own: QFont, width: float, is_muted: bool = False
) -> Iterator[tuple[float, Chart]]:
    def paint(chart: ChartPainter, area: QRectF) -> None:
        with chart.font(own):
            chart.text(area, "\n".join(lines), color=chart.theme.muted if is_muted else "")

    if sentences:
        lines = wrapped(prose(sentences), own, width)
        yield len(lines) * QFontMetricsF(own).lineSpacing() + GAP, paint
