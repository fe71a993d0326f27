"""How far each cluster comes back on other samples, without a column, and in the other scale."""

from PySide6.QtCore import QLineF, QRectF

from kmeans_gui.core.analysis.stability import ROUNDS
from kmeans_gui.core.arrays import Floats
from kmeans_gui.findings.quality import COMES_BACK, STABLE, Quality
from kmeans_gui.plot.charts.chart_painter import HEADER, MIDDLE, ChartPainter
from kmeans_gui.plot.charts.finding_chart import FindingChart
from kmeans_gui.plot.colors import heat
from kmeans_gui.plot.fonts import font
from kmeans_gui.text.language import say
from kmeans_gui.text.message import Message

LINE, WIDEST, NAMED, NUMBERED = 26, 150, 64, 34  # a cell has a name or a figure from so wide


class Trials(FindingChart):
    page = "quality"
    title = Message("What the clusters hang on")

    def applies(self) -> bool:
        return bool(self.findings.quality and self.findings.quality.trials)

    @property
    def quality(self) -> Quality:
        assert self.findings.quality
        return self.findings.quality

    def finding(self) -> list[Message]:
        quality = self.quality
        return list(filter(None, [quality.resampling(), *map(quality.dependence, quality.trials)]))

    def caption(self) -> list[Message]:
        return [
            Message(
                "The rows were clustered afresh in each way, and on {rounds} other samples. A "
                "figure is how far a cluster overlaps its closest match (the Jaccard index), and "
                "is orange where it does not come back. Even rows with no groups can be divided "
                "the same way each time.",
                rounds=ROUNDS,
            )
        ]

    def in_words(self) -> list[Message]:
        return [
            Message("{name}: {value:all}.", name=title, value=[f"{each:.2f}" for each in indices])
            for title, indices, _ in self._lines()
        ]

    def height(self, width: float) -> float:
        return HEADER + LINE * len(self._lines())

    def __call__(self, chart: ChartPainter, area: QRectF) -> None:
        lines, theme = self._lines(), chart.theme
        left = chart.width_of((say(title) for title, _, _ in lines), area.width() / 3) + 16
        width = min((area.width() - left) / self.result.k, WIDEST)
        cells = [
            QRectF(area.left() + left + c * width, 0, width, LINE) for c in range(self.result.k)
        ]
        for cluster, cell in enumerate(cells):
            box = QRectF(cell.left(), area.top(), width, HEADER)
            if width >= NAMED:
                chart.cluster_header(box, self.result, cluster)
            else:
                middle = box.adjusted(0, HEADER - LINE, 0, 0).center()
                chart.disc(middle, self.result, cluster, min(9, width / 2))
        for place, (title, indices, least) in enumerate(lines):
            top = area.top() + HEADER + place * LINE
            chart.stroke(QLineF(area.left(), top, cells[-1].right(), top), theme.line)
            chart.text(QRectF(area.left(), top, left - 16, LINE), say(title))
            for index, cell in zip(indices.round(2).tolist(), cells, strict=True):
                cell = cell.translated(0, top)
                if is_lost := index < least:
                    chart.rounded(cell.adjusted(1, 2, -1, -2), 3, heat(theme, 2 - 1.6 * index))
                if width >= NUMBERED:
                    with chart.font(font(is_strong=is_lost)):
                        chart.text(cell, f"{index:.2f}", MIDDLE, "" if is_lost else theme.muted)

    def _lines(self) -> list[tuple[Message, Floats, float]]:
        """Each with the index from which a cluster counts as found again."""
        quality = self.quality
        assert quality.stability is not None
        lines = [(trial.title, trial.indices, COMES_BACK) for trial in quality.trials]
        return [(Message("On other samples"), quality.stability, STABLE), *lines]
