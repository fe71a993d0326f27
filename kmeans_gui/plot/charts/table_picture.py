"""The first lines of the table of columns, as a picture."""

from dataclasses import dataclass
from functools import cached_property

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QColor

from kmeans_gui.findings.column_table import ColumnTable, Figure, Line
from kmeans_gui.plot.charts.chart_painter import HEADER, MIDDLE, Align, ChartPainter
from kmeans_gui.plot.charts.finding_chart import FindingChart
from kmeans_gui.plot.colors import Theme, heat
from kmeans_gui.plot.fonts import SMALL, font
from kmeans_gui.text.language import say
from kmeans_gui.text.message import Message

LINE, INDENT = 25, 14
MOST_LINES, MOST_WORDS, MOST_CLUSTERS = 20, 5, 12
SHADING = Message(
    "Orange is above the figure of all the rows, and blue is below. Grey names were not "
    "clustered on."
)


def notes_on(table: ColumnTable) -> list[Message]:
    is_shaded = table.figure in ("typical", "mean", "median")
    return [*table.notes(), SHADING] if is_shaded else table.notes()


def fill_of(line: Line, cluster: int, theme: Theme) -> QColor | None:
    """None for the cells after the clusters'."""
    if line.contrasts is None or cluster >= len(line.contrasts) - 1:
        return None
    return heat(theme, line.contrasts[cluster])


def paint_line_name(chart: ChartPainter, box: QRectF, line: Line) -> None:
    theme = chart.theme
    ink = theme.muted if line.profile and not line.profile.used else theme.ink
    detail = say(line.detail) if line.detail else ""
    if not line.is_first:
        chart.text(box.adjusted(INDENT, 0, 0, 0), detail, color=ink)
        return
    room = box.width() - (chart.width_of([detail]) + 8) * bool(detail)
    with chart.font(font(is_strong=True)):
        width = chart.width_of([say(line.short_name)], room)
        chart.text(
            QRectF(box.left(), box.top(), width, box.height()), say(line.short_name), color=ink
        )
    chart.text(box.adjusted(width + 8, 0, 0, 0), detail, color=theme.muted)


def paint_header(chart: ChartPainter, box: QRectF, table: ColumnTable, column: int) -> None:
    if column < table.result.k:
        chart.cluster_header(box, table.result, column)
        return
    with chart.font(font(SMALL)):
        title = table.headers(say)[column]
        chart.text(box.adjusted(0, 25, 0, 0), title, Align.AlignHCenter, chart.theme.muted)


@dataclass(frozen=True, eq=False)
class TablePicture(FindingChart):
    """The window and the report have the table itself, so this is only for slides."""

    figure: Figure = "typical"

    page = "table"
    title = Message("Table")

    @cached_property
    def _table(self) -> ColumnTable:
        return ColumnTable(self.result, self.findings, self.figure, MOST_WORDS)

    def applies(self) -> bool:
        return True

    def finding(self) -> list[Message]:
        return []

    def caption(self) -> list[Message]:
        is_cut = len(self._lines()) < len(self._table.lines) or self.result.k > MOST_CLUSTERS
        return notes_on(self._table) + [Message("Only a part of the table is shown.")] * is_cut

    def in_words(self) -> list[Message]:
        return [self.title]

    def height(self, width: float) -> float:
        return HEADER + LINE * len(self._lines())

    def __call__(self, chart: ChartPainter, area: QRectF) -> None:
        table, lines, k = self._table, self._lines(), self.result.k
        columns = [*range(min(k, MOST_CLUSTERS)), *range(k, len(table.headers(say)))]
        names = (
            say(line.short_name if line.is_first else line.detail or line.name) for line in lines
        )
        left = chart.width_of(names, area.width() / 4) + 70
        width = (area.width() - left) / len(columns)
        lefts = {column: area.left() + left + at * width for at, column in enumerate(columns)}
        for column, x in lefts.items():
            paint_header(chart, QRectF(x, area.top(), width, HEADER), table, column)
        for place, line in enumerate(lines):
            top = area.top() + HEADER + place * LINE
            paint_line_name(chart, QRectF(area.left(), top, left - 8, LINE), line)
            texts = table.cells(line)
            for column, x in lefts.items():
                if fill := fill_of(line, column, chart.theme):
                    chart.painter.fillRect(QRectF(x, top, width, LINE), fill)
                chart.text(QRectF(x, top, width, LINE), texts[column], MIDDLE)
            chart.stroke(QLineF(area.left(), top, area.right(), top), chart.theme.line)

    def _lines(self) -> list[Line]:
        """Of whole columns."""
        lines = self._table.lines
        ends = [at for at, line in enumerate(lines[: MOST_LINES + 1]) if line.is_first]
        return lines if len(lines) <= MOST_LINES else lines[: ends[-1]]
