"""Charts of what sets the clusters apart. Each shows as many columns and clusters as fit."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPen, QPolygonF

from kmeans_gui.findings.number_formats import line_of, writer_for
from kmeans_gui.findings.profiles import AnyProfile, CategoryProfile, NumberProfile
from kmeans_gui.plot.charts.chart_painter import MIDDLE, RIGHT, ChartPainter, bands
from kmeans_gui.plot.colors import heat, ink_on, mix
from kmeans_gui.plot.painting import paint_swatch
from kmeans_gui.plot.scene import legend_of
from kmeans_gui.results.result import Result
from kmeans_gui.text.language import tr

NAME_SHARE = 0.28  # of the width, at most
NARROWEST_CELL, MOST_LINES, MOST_WORDS = 52, 20, 7


def heat_map(
    result: Result, profiles: Sequence[AnyProfile], chart: ChartPainter, area: QRectF
) -> None:
    key = tr("Means and shares. Orange is above that of all the rows, and blue is below.")
    chart.text(
        QRectF(area.left(), area.bottom() - chart.line, area.width(), chart.line),
        key,
        color=chart.theme.muted,
    )
    body = area.adjusted(0, 2 * chart.line + 4, 0, -chart.line - 6)
    profiles = profiles[: max(int(body.height() / (chart.line + 7)), 1)]
    lines = list(map(line_of, profiles))
    left = chart.width_of((line.name for line in lines), NAME_SHARE * area.width()) + 12
    shown = [*range(min(result.k, int((area.width() - left) / NARROWEST_CELL) - 1)), -1]
    width = (area.width() - left) / len(shown)
    sizes = result.clustering.sizes
    titles = legend_of(result)
    for place, cluster in enumerate(shown):
        box = QRectF(area.left() + left + place * width, area.top(), width - 4, chart.line)
        color, title = titles[cluster] if cluster >= 0 else (None, tr("All rows"))
        inset = max(box.width() - chart.width_of([title]) - (32 if color is None else 16), 0) / 2
        chart.name(box.adjusted(inset, 0, 0, 0), title, color)
        share = f"{sizes[cluster] / sizes.sum():.0%}" if cluster >= 0 else "100%"
        chart.text(box.translated(0, chart.line), share, MIDDLE, chart.theme.muted)
    for each, band in zip(lines, bands(body, len(profiles), 2.6 * chart.line), strict=True):
        chart.text(QRectF(band.left(), band.top(), left - 12, band.height()), each.name)
        for place, cluster in enumerate(shown):
            cell = QRectF(
                band.left() + left + place * width, band.top(), width - 2, band.height() - 2
            )
            chart.painter.fillRect(
                cell,
                heat(chart.theme, each.contrasts[cluster])
                if cluster >= 0
                else QColor(chart.theme.panel),
            )
            chart.text(cell.adjusted(3, 0, -3, 0), each.texts[cluster], MIDDLE)


def profile_lines(
    result: Result, profiles: Sequence[AnyProfile], chart: ChartPainter, area: QRectF
) -> None:
    """A line for each cluster down the columns, so that their names can be read."""
    entries = legend_of(result)[:MOST_LINES]
    body = chart.legend(area, entries).adjusted(0, 0, 0, -2 * chart.line - 4)
    lines = list(map(line_of, profiles[: max(int(body.height() / (chart.line + 9)), 1)]))
    if not lines:
        return
    left = chart.width_of((line.name for line in lines), NAME_SHARE * area.width()) + 12
    body.setLeft(body.left() + left)
    contrasts = np.array([line.contrasts[: len(entries)] for line in lines])
    title = tr("Standard deviations from the mean of all the rows")
    place = chart.ruler(body, min(contrasts.min(), 0), max(contrasts.max(), 0), title)
    chart.stroke(QLineF(place(0), body.top(), place(0), body.bottom()), chart.theme.muted)
    strips = bands(body, len(lines))
    for line, strip in zip(lines, strips, strict=True):
        chart.text(QRectF(area.left(), strip.top(), left - 12, strip.height()), line.name, RIGHT)
    for (color, _), own in zip(entries, contrasts.T.tolist(), strict=True):
        points = [
            QPointF(place(x), strip.center().y()) for x, strip in zip(own, strips, strict=True)
        ]
        chart.painter.setPen(QPen(chart.theme.cluster(color), 2))
        chart.painter.drawPolyline(QPolygonF(points))
        for point in points:
            paint_swatch(chart.painter, point, 10, color, chart.theme, shaped=True)


def distribution(result: Result, profile: AnyProfile, chart: ChartPainter, area: QRectF) -> None:
    """Of one column: a box for each cluster, or the shares of its words."""
    entries: list[tuple[int | None, str]] = list(
        legend_of(result)[: int(area.height() / (chart.line + 4)) - 5]
    )
    shown = [*range(len(entries)), -1]
    entries.append((None, tr("All rows")))
    left = chart.width_of((title for _, title in entries), NAME_SHARE * area.width()) + 30
    body = area.adjusted(left, 0, 0, 0)
    if isinstance(profile, CategoryProfile):
        strips = _stacks(profile, shown, chart, body)
    elif profile.is_share:
        strips = _bars(profile, shown, [color for color, _ in entries], chart, body)
    else:
        strips = _boxes(profile, shown, [color for color, _ in entries], chart, body)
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
    place = chart.ruler(body, np.nanmin(quantiles), np.nanmax(quantiles), title, profile.is_year)
    strips = bands(body, len(shown))
    write = writer_for(profile, profile.medians)
    for own, color, strip in zip(quantiles.tolist(), colors, strips, strict=True):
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
                    write(own[2]),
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
        chart.text(QRectF(bar.right() + 6, bar.top(), 50, bar.height()), f"{share:.0%}")
    return strips


def _stacks(
    profile: CategoryProfile, shown: list[int], chart: ChartPainter, area: QRectF
) -> list[QRectF]:
    """Words take shades of one hue, so that none is mistaken for a cluster."""
    common = np.argsort(-profile.shares[-1], kind="stable")[:MOST_WORDS]
    words = [profile.words[at] or "–" for at in common]
    shares = profile.shares[shown][:, common]
    if len(common) < len(profile.words):
        words.append(tr("Others"))
        shares = np.column_stack([shares, profile.shares[shown].sum(axis=1) - shares.sum(axis=1)])
    steps = np.linspace(0.9, 0.15, max(len(words), 2))
    fills = [
        mix(chart.theme.paper, mix(chart.theme.accent, chart.theme.ink, 0.35), step)
        for step in steps
    ]
    x = area.left() + chart.width_of([profile.name], 200) + 16
    y = area.top()
    chart.text(QRectF(area.left(), y, 200, chart.line), profile.name)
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
                for t in (f"{word} {share:.0%}", f"{share:.0%}")
                if chart.width_of([t]) + 6 < part.width()
            )
            chart.text(part, next(labels, ""), MIDDLE, ink_on(fill))
            x = part.right()
    return strips
