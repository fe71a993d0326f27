"""The sizes of the clusters at each k, and how they split as k grows."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath

from kmeans_gui.core.analysis.choose_k import Score
from kmeans_gui.plot.charts.chart_painter import MIDDLE, RIGHT, ChartPainter, bands
from kmeans_gui.plot.colors import ink_on, mix
from kmeans_gui.text.language import tr

GAP = 4


def _fitting(
    scores: Sequence[Score], marked: int | None, chart: ChartPainter, area: QRectF
) -> Sequence[Score]:
    """As many as fit, around the marked k."""
    count = max(int(area.height() / (chart.line + 10)), 2)
    first = min(max((marked or 1) - count // 2, 0), max(len(scores) - count, 0))
    return scores[first : first + count]


def splits(scores: Sequence[Score], marked: int | None, chart: ChartPainter, area: QRectF) -> None:
    theme = chart.theme
    body = area.adjusted(chart.width_of(["k = 000"]), chart.line + 4, 0, 0)
    title = tr("How the clusters split as k grows. Orange ones are splinters.")
    chart.text(QRectF(area.left(), area.top(), area.width(), chart.line), title, color=theme.muted)
    scores = _fitting([score for score in scores if score.shares], marked, chart, body)
    above: dict[int, QRectF] = {}
    for score, strip in zip(scores, bands(body, len(scores), 70), strict=True):
        strip.setHeight(min(chart.line + 2, strip.height() - 8))
        bars = _bars(score, above, strip)
        _paint_flows(score, above, bars, chart)
        is_marked = score.k == marked
        chart.text(
            QRectF(area.left(), strip.top(), body.left() - area.left() - 8, strip.height()),
            f"k = {score.k}",
            RIGHT,
            theme.ink if is_marked else theme.muted,
        )
        for cluster, bar in bars.items():
            share = score.shares[cluster]
            fill = mix(theme.paper, theme.accent, 1 if is_marked else 0.45)
            chart.painter.fillRect(bar, theme.cluster(4) if score.is_splinter(share) else fill)
            if bar.width() > chart.width_of([text := f"{share:.0%}"]) + 4:
                chart.text(bar, text, MIDDLE, ink_on(fill))
        above = bars


def _bars(score: Score, above: dict[int, QRectF], strip: QRectF) -> dict[int, QRectF]:
    """From left to right, each under where its rows come from, so that few flows cross."""
    pulls = np.full((score.k, 2), 1e-9)
    for source, target, share in score.flows if above else ():
        pulls[target] += share * above[source].center().x(), share
    gap = min(GAP, strip.width() / 4 / score.k)
    bars = {}
    x = strip.left()
    for cluster in np.argsort(pulls[:, 0] / pulls[:, 1], kind="stable").tolist():
        width = max(score.shares[cluster] * (strip.width() - gap * (score.k - 1)), 1.5)
        bars[cluster] = QRectF(x, strip.top(), width, strip.height())
        x += width + gap
    return bars


def _paint_flows(
    score: Score, above: dict[int, QRectF], bars: dict[int, QRectF], chart: ChartPainter
) -> None:
    if not above:
        return
    leaving = {cluster: bar.left() for cluster, bar in above.items()}
    arriving = {cluster: bar.left() for cluster, bar in bars.items()}
    scale = sum(bar.width() for bar in bars.values())
    color = mix(chart.theme.paper, chart.theme.accent, 1)
    color.setAlpha(45)
    for source, target, share in sorted(
        score.flows, key=lambda f: (above[f[0]].left(), bars[f[1]].left())
    ):
        start = QPointF(leaving[source], above[source].bottom())
        end = QPointF(arriving[target], bars[target].top())
        across, bend = QPointF(share * scale, 0), QPointF(0, (end.y() - start.y()) / 2)
        path = QPainterPath(start)
        path.cubicTo(start + bend, end - bend, end)
        path.lineTo(end + across)
        path.cubicTo(end + across - bend, start + across + bend, start + across)
        chart.painter.fillPath(path, color)
        leaving[source] += across.x()
        arriving[target] += across.x()
