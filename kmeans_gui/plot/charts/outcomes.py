"""How the errors of many random starts fall out."""

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from kmeans_gui.core.analysis.many_starts import Tally
from kmeans_gui.core.arrays import Indices
from kmeans_gui.plot.charts.chart_painter import MIDDLE, RIGHT, ChartPainter
from kmeans_gui.text.language import tr

BARS = 14


def bars_of(tally: Tally) -> Indices:
    """The bar of each outcome. The first is only for those that reached the best."""
    excess = np.array([tally.excess(outcome) for outcome in tally.outcomes])
    bars: Indices = np.ceil(excess / (excess.max() or 1) * (BARS - 1)).astype(np.int64)
    return bars


def slots(area: QRectF, line: float) -> list[QRectF]:
    body = area.adjusted(0, line, 0, -2 * line - 4)
    width = body.width() / BARS
    return [
        QRectF(body.left() + bar * width, body.top(), width, body.height()) for bar in range(BARS)
    ]


def outcomes(tally: Tally, chosen: int | None, chart: ChartPainter, area: QRectF) -> None:
    """`chosen` is the place of an outcome whose bar is outlined."""
    bars = bars_of(tally)
    theme = chart.theme
    places = slots(area, chart.line)
    counts = np.bincount(bars, minlength=BARS)
    for bar, slot in enumerate(places):
        box = slot.adjusted(1, slot.height() * (1 - counts[bar] / counts.max()), -1, 0)
        if counts[bar]:
            box.setTop(min(box.top(), box.bottom() - 2))
            chart.painter.fillRect(box, QColor(theme.grey if bar else theme.accent))
            above = QRectF(slot.left() - 10, box.top() - chart.line, slot.width() + 20, chart.line)
            chart.text(above, str(counts[bar]), MIDDLE)
        if chosen is not None and bar == bars[chosen]:
            chart.painter.fillRect(
                QRectF(box.left(), box.bottom() + 2, box.width(), 3), QColor(theme.ink)
            )
    under = QRectF(area.left(), places[0].bottom() + 6, area.width(), chart.line)
    chart.text(under, tr("Best"), color=theme.muted)
    if worst := tally.excess(tally.outcomes[-1]):
        chart.text(
            under, f"+{100 * worst:,.3g}%" if worst < 9 else f"+{worst:,.0%}", RIGHT, theme.muted
        )
    chart.text(
        under.translated(0, chart.line), tr("Starts by their final error"), MIDDLE, theme.muted
    )
