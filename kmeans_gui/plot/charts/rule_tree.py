"""The rules as a tree, read from left to right."""

import re
from dataclasses import dataclass, field

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainterPath, QPen

from kmeans_gui.findings.rules import Branch, Rules
from kmeans_gui.plot.charts.chart_painter import MIDDLE, RIGHT, ChartPainter
from kmeans_gui.plot.charts.finding_chart import FindingChart
from kmeans_gui.plot.fonts import font, wrapped
from kmeans_gui.text.formats import percent
from kmeans_gui.text.language import say, tr
from kmeans_gui.text.message import Message

LINE, BOX, TEXT, LINK, INDENT, HEADER = 36, 26, 16, 24, 24, 22
WIDEST, NAME, FIGURE = 300, 150, 52  # a condition, a cluster's name, and each of its two figures


@dataclass(frozen=True)
class _Style:
    widest: float  # of a condition's box, or if it `is_indented` of the whole tree
    lines: int  # that a condition may take
    is_indented: bool = False  # a branch stands under its parent, rather than beside it


@dataclass
class _Node:
    branch: Branch
    lines: list[str]
    box: QRectF
    children: list["_Node"] = field(default_factory=list)

    @property
    def is_whole(self) -> bool:
        """Whether no condition from here on is cut short."""
        width = QFontMetricsF(font()).horizontalAdvance
        return all(width(node.lines[-1]) <= node.box.width() - 16 for node in self.all())

    def all(self) -> list["_Node"]:
        return [self, *(node for child in self.children for node in child.all())]


class RuleTree(FindingChart):
    page = "rules"
    title = Message("Rules")

    def applies(self) -> bool:
        return self.findings.rules is not None and self.result.k > 1

    @property
    def rules(self) -> Rules:
        assert self.findings.rules
        return self.findings.rules

    def finding(self) -> list[Message]:
        unruled = [c + 1 for c, rule in enumerate(self.rules.rules) if not rule.cases]
        lack = Message("No simple rule leads to {n:cluster/clusters} {numbers}.")
        return [
            self.rules.verdict(),
            *[lack.about(n=len(unruled), numbers=unruled)] * bool(unruled),
        ]

    def caption(self) -> list[Message]:
        return [
            Message(
                "“Share” is of all the rows that end on a branch, and “Right” is how many "
                "of those are in its cluster. A row with a gap goes where most rows do."
            )
        ]

    def in_words(self) -> list[Message]:
        return [
            Message("{name}: {value:all}.", name=self.result.title(cluster), value=[rule.text])
            for cluster, rule in enumerate(self.rules.rules)
        ]

    def height(self, width: float) -> float:
        return max(node.box.bottom() for node in self._lay_out(width).all()) + 2

    def __call__(self, chart: ChartPainter, area: QRectF) -> None:
        theme, painter = chart.theme, chart.painter
        nodes = self._lay_out(area.width()).all()
        left = min(max(node.box.right() for node in nodes) + LINK, area.width() - NAME - 2 * FIGURE)
        width = chart.width_of(self.result.names, area.width() - left - 2 * FIGURE - 30) + 30
        painter.save()
        painter.translate(area.topLeft())
        for place, title in enumerate([tr("Share"), tr("Right")]):
            box = QRectF(left + width + place * FIGURE, 0, FIGURE, HEADER)
            chart.text(box, title, RIGHT, theme.muted)
        for node in nodes:
            painter.setPen(QPen(QColor(theme.border), 1.4))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            for child in node.children:
                painter.drawPath(_link(node.box, child.box))
            if not node.children:
                box = QRectF(left, node.box.center().y() - BOX / 2, width, BOX)
                painter.drawLine(
                    QPointF(node.box.right(), box.center().y()),
                    box.center() - QPointF(width / 2, 0),
                )
                self._paint_leaf(chart, box, node.branch)
            chart.rounded(node.box, 6, theme.panel, theme.border)
            chart.text(node.box.adjusted(8, 0, -8, 0), "\n".join(node.lines), MIDDLE)
        painter.restore()

    def _paint_leaf(self, chart: ChartPainter, box: QRectF, leaf: Branch) -> None:
        chart.disc(QPointF(box.left() + 10, box.center().y()), self.result, leaf.cluster, 10)
        name = wrapped(self.result.name(leaf.cluster), font(), box.width() - 27, 2)
        chart.text(box.adjusted(27, 0, 0, 0), "\n".join(name))
        for place, share in enumerate([leaf.share, leaf.right]):
            cell = QRectF(box.right() + place * FIGURE, box.top(), FIGURE, BOX)
            chart.text(cell, percent(share), RIGHT)

    def _lay_out(self, width: float) -> _Node:
        """In the first style that fits."""
        room = width - NAME - 2 * FIGURE - LINK
        for style in (_Style(WIDEST, 1), _Style(130, 2), _Style(96, 2), _Style(room, 1, True)):
            root = _placed(self.rules.tree, 1, HEADER, style)
            if max(node.box.right() for node in root.all()) <= room and root.is_whole:
                break
        return root


def _placed(branch: Branch, left: float, top: float, style: _Style) -> _Node:
    widest = max(style.widest - left, 80) if style.is_indented else style.widest
    text = re.sub(r"([≤<>]) ", "\\1\N{NO-BREAK SPACE}", say(branch.condition))
    lines = wrapped(text, font(), widest - 16, style.lines)
    width = min(max(map(QFontMetricsF(font()).horizontalAdvance, lines), default=0) + 18, widest)
    height, step = BOX + TEXT * (len(lines) - 1), LINE + TEXT * (style.lines - 1)
    node = _Node(branch, lines, QRectF(left, top + (step - height) / 2, width, height))
    left, top = (left + INDENT, top + step) if style.is_indented else (left + width + LINK, top)
    for child in branch.children:
        node.children.append(_placed(child, left, top, style))
        top = max(each.box.center().y() for each in node.children[-1].all()) + step / 2
    if node.children and not style.is_indented:
        middles = [child.box.center().y() for child in node.children]
        node.box.moveTop(sum(middles) / len(middles) - height / 2)
    return node


def _link(parent: QRectF, child: QRectF) -> QPainterPath:
    end = QPointF(child.left(), child.center().y())
    if child.left() < parent.right():
        path = QPainterPath(QPointF(parent.left() + INDENT / 2, parent.bottom()))
        path.lineTo(parent.left() + INDENT / 2, end.y())
        path.lineTo(end)
        return path
    start, bend = QPointF(parent.right(), parent.center().y()), QPointF(LINK / 2, 0)
    path = QPainterPath(start)
    path.cubicTo(start + bend, end - bend, end)
    return path
