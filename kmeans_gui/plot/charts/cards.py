"""A card for each cluster, with the same strips on the same scales."""

import functools
import math
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF

from kmeans_gui.findings.headline import row_shares
from kmeans_gui.findings.strips import Strip
from kmeans_gui.findings.traits import sentence
from kmeans_gui.plot.charts.chart_painter import RIGHT, ChartPainter
from kmeans_gui.plot.charts.finding_chart import FindingChart
from kmeans_gui.plot.colors import mix
from kmeans_gui.plot.fonts import SMALL, font, wrapped
from kmeans_gui.text.language import say, tr
from kmeans_gui.text.message import Message

MOST_CARDS = 60
NARROWEST, WIDEST, GAP, PADDING = 184, 500, 12, 14
NAME, NAME_LINE, LINE, STRIP, DIVIDE = 14, 18, 22, 37, 8  # the name's size, and then heights
DISC = 26  # the room for it, beside the name
FAINT = 0.45  # of its color, for a strip in which a cluster does not stand out


@dataclass(frozen=True, eq=False)
class Cards(FindingChart):
    span: range | None = None  # the clusters of one part

    page = "overview"
    title = Message("What sets each cluster apart")
    has_frames = True

    @property
    def clusters(self) -> range:
        return self.span or range(min(self.result.k, MOST_CARDS))

    def applies(self) -> bool:
        return True

    def finding(self) -> list[Message]:
        return []

    def caption(self) -> list[Message]:
        said = [Message("Dot: the cluster's mean. Band: its middle half. Tick: all the rows.")]
        if any(strip.is_skewed for strip in self.findings.strips):
            said.append(Message("* Typical values, as clustered: far-out ones count less."))
        if self._has_unused:
            said.append(Message("Under the line: not clustered on."))
        if self.result.k > MOST_CARDS:
            said.append(Message("The first {n} clusters are shown.", n=MOST_CARDS))
        return said

    def in_words(self) -> list[Message]:
        return [self.card_in_words(cluster) for cluster in self.clusters]

    def card_in_words(self, cluster: int) -> Message:
        traits = self.findings.traits[cluster]
        said = [each.with_figures() for each in traits] or [sentence(traits)]
        return Message("{name}: {value:all}.", name=self.result.title(cluster), value=said)

    def height(self, width: float) -> float:
        return self.boxes(QRectF(0, 0, width, 0))[-1].bottom()

    def parts(self, width: float, height: float) -> list[Self]:
        across = self._across(width)
        size = across * max(int(height / (self.boxes(QRectF(0, 0, width, 0))[0].height() + GAP)), 1)
        starts = range(0, len(self.clusters), size)
        return [replace(self, span=self.clusters[start : start + size]) for start in starts]

    def boxes(self, area: QRectF) -> list[QRectF]:
        across = self._across(area.width())
        width = min((area.width() + GAP) / across - GAP, WIDEST)
        height = (
            self._name_height(width) + LINE + len(self.findings.strips) * STRIP + 2 * PADDING - 6
        )
        height += DIVIDE * self._has_unused + LINE * bool(self.findings.typical)
        places = (divmod(place, across) for place in range(len(self.clusters)))
        return [
            QRectF(area.left() + x * (width + GAP), area.top() + y * (height + GAP), width, height)
            for y, x in places
        ]

    def name_box(self, card: QRectF) -> QRectF:
        inner = card.adjusted(PADDING + DISC, PADDING - 2, -PADDING + 4, 0)
        return QRectF(inner.left(), inner.top(), inner.width(), self._name_height(card.width()))

    def __call__(self, chart: ChartPainter, area: QRectF) -> None:
        painter = chart.painter
        for cluster, box in zip(self.clusters, self.boxes(area), strict=True):
            if not painter.hasClipping() or painter.clipBoundingRect().intersects(box):
                self._paint_card(chart, box, cluster)

    @property
    def _has_unused(self) -> bool:
        return not all(strip.profile.used for strip in self.findings.strips)

    def _across(self, width: float) -> int:
        """In as few lines as fit, and those as even as they can be."""
        count = min(self.result.k, MOST_CARDS)
        most = max(int((width + GAP) / (NARROWEST + GAP)), 1)
        return math.ceil(count / math.ceil(count / most))

    def _name_height(self, width: float) -> int:
        longest = sorted(self.result.names[:MOST_CARDS], key=len)[-5:]
        return 6 + NAME_LINE * max(len(_name_lines(name, width)) for name in longest)

    def _paint_card(self, chart: ChartPainter, box: QRectF, cluster: int) -> None:
        theme, result = chart.theme, self.result
        chart.rounded(box.adjusted(0.5, 0.5, -0.5, -0.5), 8, theme.paper, theme.line)
        name = self.name_box(box)
        chart.disc(QPointF(box.left() + PADDING + 10, name.center().y()), result, cluster, 10)
        with chart.font(font(NAME, is_strong=True)):
            chart.text(name, "\n".join(_name_lines(result.name(cluster), box.width())))
        line = QRectF(box.left() + PADDING, name.bottom(), box.width() - 2 * PADDING, LINE)
        size = tr("{n:,} {n:row/rows}", n=result.clustering.sizes[cluster])
        if result.rows.weights is not None:
            size = tr("{share:%} of the weight", share=row_shares(result)[cluster])
        chart.text(line, size, color=theme.muted)
        line.translate(0, LINE + 2)
        is_used = True
        for strip in self.findings.strips:
            if is_used != (is_used := strip.profile.used):
                chart.stroke(QLineF(line.topLeft(), line.topRight()).translated(0, 2), theme.line)
                line.translate(0, DIVIDE)
            self._paint_figure(chart, line, strip, cluster)
            self._paint_track(chart, line.translated(0, LINE + 3), strip, cluster)
            line.translate(0, STRIP)
        if self.findings.typical:
            with chart.font(font(SMALL)):
                examples = tr("Such as {rows}", rows=self.findings.typical[cluster])
                chart.text(line, chart.cut(examples, line.width()), color=theme.muted)

    def _paint_figure(self, chart: ChartPainter, line: QRectF, strip: Strip, cluster: int) -> None:
        stands_out = strip.stands_out[cluster]
        ink = chart.theme.ink if stands_out else chart.theme.muted
        text, title = strip.texts[cluster] or "–", say(strip.title)
        room = max(line.width() - chart.width_of([title]) - 10, 0.62 * line.width())
        with chart.font(font(is_strong=stands_out)):
            width = chart.width_of([text], room)
            chart.text(line.adjusted(line.width() - width, 0, 0, 0), text, RIGHT, ink)
        chart.text(line.adjusted(0, 0, -width - 10, 0), title, color=ink)

    def _paint_track(self, chart: ChartPainter, line: QRectF, strip: Strip, cluster: int) -> None:
        theme, y = chart.theme, line.top()
        chart.rounded(
            QRectF(line.left(), y - 2, line.width(), 4), 2, mix(theme.panel, theme.line, 0.6)
        )
        places = np.array([strip.dots[cluster], strip.ticks[cluster], *strip.bands[cluster]])
        if np.isnan(places).any():
            return
        dot, tick, low, high = (line.left() + 4 + places * (line.width() - 8)).tolist()
        color = theme.cluster(self.result.colors[cluster])
        color = color if strip.stands_out[cluster] else mix(theme.paper, color, FAINT)
        chart.rounded(QRectF(low - 2, y - 2, high - low + 4, 4), 2, mix(theme.paper, color, 0.5))
        chart.stroke(QLineF(tick, y - 6, tick, y + 6), theme.grey)
        chart.rounded(QRectF(dot - 4.5, y - 4.5, 9, 9), 4.5, color)


@functools.lru_cache(maxsize=500)
def _name_lines(name: str, width: float) -> list[str]:
    """On a card of that width."""
    return wrapped(name, font(NAME, is_strong=True), width - 2 * PADDING - DISC + 4, 2)
