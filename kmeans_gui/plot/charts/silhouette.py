"""The silhouette plot: each cluster's rows, from the best placed to the worst."""

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPolygonF

from kmeans_gui.core.analysis.scores import Silhouette
from kmeans_gui.plot.charts.chart_painter import ChartPainter
from kmeans_gui.plot.charts.finding_chart import FindingChart
from kmeans_gui.plot.scene import legend_of
from kmeans_gui.results.result import Result
from kmeans_gui.text.language import tr
from kmeans_gui.text.message import Message

POINTS = 150  # of a cluster's outline


class Silhouettes(FindingChart):
    page = "quality"
    title = Message("Silhouette")

    def applies(self) -> bool:
        return bool(self.findings.quality and self.findings.quality.silhouette)

    def finding(self) -> list[Message]:
        assert self.findings.quality
        return self.findings.quality.distinctness()

    def caption(self) -> list[Message]:
        return [
            Message(
                "Each cluster's rows, from the best placed to the worst. At 1 a row is far nearer "
                "to its own cluster than to any other, and at 0 it lies on a border."
            )
        ]

    def in_words(self) -> list[Message]:
        return self.finding()[-1:]

    def height(self, width: float) -> float:
        return min(130 + 22 * self.result.k, 480)

    def __call__(self, chart: ChartPainter, area: QRectF) -> None:
        assert self.findings.quality and self.findings.quality.silhouette
        _paint(self.result, self.findings.quality.silhouette, chart, area)


def _paint(result: Result, found: Silhouette, chart: ChartPainter, area: QRectF) -> None:
    entries = legend_of(result)
    left = chart.width_of((title for _, title in entries[:40]), area.width() / 4) + 30
    body = area.adjusted(left, 0, -10, -2 * chart.line - 4)
    place = chart.ruler(body, min(found.values.min(), 0), 1, tr("Silhouette"))
    top = body.top()
    gap = min(6, body.height() / 4 / result.k)
    for cluster, (color, title) in enumerate(entries):
        values = np.sort(found.values[found.labels == cluster])[::-1]
        height = (body.height() - gap * result.k) * len(values) / len(found.values)
        if len(values):
            some = values[np.linspace(0, len(values) - 1, POINTS).round().astype(int)]
            outline = map(QPointF, map(place, some), np.linspace(top, top + height, POINTS))
            chart.painter.setPen(Qt.PenStyle.NoPen)
            chart.painter.setBrush(chart.theme.cluster(color))
            corners = QPointF(place(0), top + height), QPointF(place(0), top)
            chart.painter.drawPolygon(QPolygonF([*outline, *corners]))
        if height + gap >= chart.line:
            chart.name(QRectF(area.left(), top, left - 10, height), title, color)
        top += height + gap
    chart.stroke(
        QLineF(place(found.mean), body.top(), place(found.mean), body.bottom()), chart.theme.ink
    )
