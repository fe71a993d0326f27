"""One column by cluster: a box for each, or the shares of its words."""

import numpy as np
from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPen

from kmeans_gui.findings.groups import Breakdown
from kmeans_gui.findings.number_formats import figure_texts
from kmeans_gui.findings.profiles import AnyProfile, NumberProfile
from kmeans_gui.plot.charts.chart_painter import MIDDLE, ChartPainter, bands
from kmeans_gui.plot.colors import ink_on, mix
from kmeans_gui.plot.scene import legend_of
from kmeans_gui.results.result import Result
from kmeans_gui.text.formats import percent
from kmeans_gui.text.language import tr

NAME_SHARE = 0.28  # of the width, at most
MOST_WORDS = 7


def distribution(result: Result, profile: AnyProfile, chart: ChartPainter, area: QRectF) -> None:
    entries: list[tuple[int | None, str]] = list(
        legend_of(result)[: int(area.height() / chart.line) - 3]
    )
    shown = [*range(len(entries)), -1]
    entries.append((None, tr("All rows")))
    left = chart.width_of((title for _, title in entries), NAME_SHARE * area.width()) + 30
    body = area.adjusted(left, 0, 0, 0)
    if isinstance(profile, NumberProfile) and not profile.breakdown:
        paint = _bars if profile.meaning == "flag" else _boxes
        strips = paint(profile, shown, [color for color, _ in entries], chart, body)
    else:
        assert profile.breakdown
        strips = _stacks(profile.name, profile.breakdown, shown, chart, body)
    for (color, title), strip in zip(entries, strips, strict=True):
        chart.name(QRectF(area.left(), strip.top(), left - 10, strip.height()), title, color)


def _middle(strip: QRectF, left: float, right: float) -> QRectF:
    height = min(0.62 * strip.height(), 44)
    return QRectF(left, strip.center().y() - height / 2, right - left, height)


def _boxes(
    profile: NumberProfile,
    shown: list[int],
    colors: list[int | None],
    chart: ChartPainter,
    area: QRectF,
) -> list[QRectF]:
    body = area.adjusted(0, 0, -20, -2 * chart.line - 4)
    theme = chart.theme
    title = tr("{name}: the median, the middle half, and the middle 90%", name=profile.name)
    quantiles = profile.quantiles[shown]
    place = chart.ruler(
        body, np.nanmin(quantiles), np.nanmax(quantiles), title, profile.meaning == "year"
    )
    strips = bands(body, len(shown))
    medians = figure_texts(profile, profile.medians, shown)
    for own, text, color, strip in zip(quantiles.tolist(), medians, colors, strips, strict=True):
        if not np.isnan(own).any():
            low, lower, median, upper, high = map(place, own)
            box = _middle(strip, lower, upper)
            full = theme.cluster(-1 if color is None else color)
            chart.stroke(QLineF(low, box.center().y(), high, box.center().y()), full, 2)
            chart.painter.setBrush(mix(theme.paper, full, 0.55))
            chart.painter.drawRect(box)
            chart.stroke(QLineF(median, box.top(), median, box.bottom()), theme.ink, 2)
            if strip.height() >= box.height() + 2 * chart.line - 4:
                chart.text(
                    QRectF(median - 60, box.top() - chart.line, 120, chart.line),
                    text,
                    MIDDLE,
                )
    return strips


def _bars(
    profile: NumberProfile,
    shown: list[int],
    colors: list[int | None],
    chart: ChartPainter,
    area: QRectF,
) -> list[QRectF]:
    chart.text(
        QRectF(area.left(), area.top(), area.width(), chart.line),
        tr("Share with {name} = 1", name=profile.name),
        color=chart.theme.muted,
    )
    shares = np.nan_to_num(profile.means[shown])
    strips = bands(area.adjusted(0, chart.line, -50, 0), len(shown))
    for share, color, strip in zip(shares.tolist(), colors, strips, strict=True):
        bar = _middle(
            strip, strip.left(), strip.left() + strip.width() * share / (shares.max() or 1)
        )
        chart.painter.fillRect(bar, chart.theme.cluster(-1 if color is None else color))
        chart.text(QRectF(bar.right() + 6, bar.top(), 50, bar.height()), percent(share))
    return strips


def _stacks(
    name: str, breakdown: Breakdown, shown: list[int], chart: ChartPainter, area: QRectF
) -> list[QRectF]:
    """Words take shades of one hue, so that none is mistaken for a cluster."""
    common = np.sort(np.argsort(-breakdown.shares[-1], kind="stable")[:MOST_WORDS])
    words = [breakdown.words[at] for at in common]
    whole = np.nan_to_num(breakdown.shares[shown])
    shares = whole[:, common]
    if len(common) < len(breakdown.words):
        words.append(tr("Others"))
        shares = np.column_stack([shares, whole.sum(axis=1) - shares.sum(axis=1)])
    steps = np.linspace(0.9, 0.15, max(len(words), 2))
    fills = [
        mix(chart.theme.paper, mix(chart.theme.accent, chart.theme.ink, 0.35), step)
        for step in steps
    ]
    x = area.left() + chart.width_of([name], 200) + 16
    y = area.top()
    chart.text(QRectF(area.left(), y, 200, chart.line), name)
    for word, fill in zip(words, fills, strict=False):
        width = chart.width_of([word], 160)
        if x + width + 16 > area.right():
            x = area.left()
            y = y + chart.line
        chart.painter.fillRect(QRectF(x, y + chart.line / 2 - 5, 10, 10), fill)
        chart.text(QRectF(x + 15, y, width, chart.line), word)
        x += width + 30
    strips = bands(area.adjusted(0, y - area.top() + chart.line + 4, 0, 0), len(shown))
    for own, strip in zip(shares.tolist(), strips, strict=True):
        x = strip.left()
        for word, share, fill in zip(words, own, fills, strict=False):
            part = _middle(strip, x, x + share * strip.width())
            chart.painter.setPen(QPen(QColor(chart.theme.paper), 1, Qt.PenStyle.SolidLine))
            chart.painter.setBrush(fill)
            chart.painter.drawRect(part)
            labels = (
                t
                for t in (f"{word} {percent(share)}", percent(share))
                if chart.width_of([t]) + 6 < part.width()
            )
            chart.text(part, next(labels, ""), MIDDLE, ink_on(fill))
            x = part.right()
    return strips
