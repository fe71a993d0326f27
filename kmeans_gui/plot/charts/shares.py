"""The clusters' shares of the rows, against their shares of a column that matters."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QFontMetricsF

from kmeans_gui.core import story
from kmeans_gui.core.arrays import Floats
from kmeans_gui.findings.headline import row_shares
from kmeans_gui.plot.charts.chart_painter import ChartPainter
from kmeans_gui.plot.charts.finding_chart import FindingChart
from kmeans_gui.plot.colors import ink_on
from kmeans_gui.plot.fonts import SMALL, font
from kmeans_gui.plot.painting import paint_disc
from kmeans_gui.text.formats import percent
from kmeans_gui.text.language import say
from kmeans_gui.text.message import Message

BAR, GAP = 24, 6
NARROWEST, WIDEST = 84, 220  # of the bars' titles


class Shares(FindingChart):
    page = "overview"
    title = Message("Each cluster's share")

    def applies(self) -> bool:
        return True

    def finding(self) -> list[Message]:
        amount = self.findings.amount(self.result)
        losses = np.flatnonzero(amount.shares < -0.005).tolist() if amount else []
        said = [self.findings.headline(self.result)]
        if amount and losses:
            wording = Message("{clusters} {n:takes/take} {share:%} away from {name}.")
            titles = [self.result.title(cluster) for cluster in losses]
            share = -amount.shares[losses].sum()
            said.append(
                wording.about(clusters=titles, n=len(losses), share=share, name=amount.title)
            )
        return said

    def caption(self) -> list[Message]:
        return []

    def in_words(self) -> list[Message]:
        return [
            Message("{name}: {value:all}.", name=title, value=list(map(percent, shares.tolist())))
            for title, shares in self._bars()
        ]

    def height(self, width: float) -> float:
        return len(self._bars()) * (BAR + GAP) - GAP

    def title_box(self, area: QRectF, bar: int) -> QRectF:
        widths = (QFontMetricsF(font()).horizontalAdvance(say(own)) for own, _ in self._bars())
        width = min(max(NARROWEST, max(widths) + 32), WIDEST)
        return QRectF(area.left(), area.top() + bar * (BAR + GAP), width, BAR)

    def __call__(self, chart: ChartPainter, area: QRectF) -> None:
        for bar, (title, shares) in enumerate(self._bars()):
            box = self.title_box(area, bar)
            chart.text(box.adjusted(0, 0, -30, 0), say(title), color=chart.theme.muted)
            gains = np.maximum(shares, 0)
            left, room = box.right(), area.right() - box.right()
            for cluster, width in enumerate((room * gains / gains.sum()).tolist()):
                if width:
                    part = QRectF(left, box.top(), max(width - 2, width / 2, 1), BAR)
                    self._paint_part(chart, part, cluster, percent(shares[cluster]))
                left += width

    def _paint_part(self, chart: ChartPainter, box: QRectF, cluster: int, text: str) -> None:
        """With its number and its share, as far as there is room."""
        fill = chart.theme.cluster(self.result.colors[cluster])
        chart.rounded(box, 3, fill)
        with chart.font(font(SMALL, is_strong=True)):
            needed = chart.width_of([text]) + 6
            has_share = needed <= box.width()
            has_number = box.width() >= (needed + 24 if has_share else 17)
            if has_number:
                middle = QPointF(box.left() + min(12, box.width() / 2), box.center().y())
                paint_disc(chart.painter, middle, 8, str(cluster + 1), QColor("white"))
            if has_share:
                indent = 25 if has_number else (box.width() - needed) / 2 + 3
                chart.text(box.adjusted(indent, 0, 0, 0), text, color=ink_on(fill))

    def _bars(self) -> list[tuple[Message, Floats]]:
        bars = [(story.size_title(self.result.clustering), row_shares(self.result))]
        amount = self.findings.amount(self.result)
        return [*bars, (amount.title, amount.shares)] if amount else bars
