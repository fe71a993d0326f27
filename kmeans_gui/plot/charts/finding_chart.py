"""What every chart of the findings says about itself."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar, Literal, Self

from PySide6.QtCore import QRectF

from kmeans_gui.findings.findings import Findings
from kmeans_gui.plot.charts.chart_painter import ChartPainter
from kmeans_gui.results.result import Result
from kmeans_gui.text.message import Message

Page = Literal["overview", "table", "rules", "quality"]


@dataclass(frozen=True, eq=False)
class FindingChart(ABC):
    """It is a `Chart`. Listed in `catalog.py`, it is on its page, on slides and in the report."""

    result: Result  # with a name for every cluster
    findings: Findings

    page: ClassVar[Page]
    title: ClassVar[Message]
    has_frames: ClassVar[bool] = False  # of its own

    @abstractmethod
    def applies(self) -> bool:
        """Whether there is anything to show, so far."""

    @abstractmethod
    def finding(self) -> list[Message]:
        """What stands above it. The first sentence is its heading."""

    @abstractmethod
    def caption(self) -> list[Message]:
        """How to read it."""

    @abstractmethod
    def in_words(self) -> list[Message]:
        """What it shows, for those who cannot see it."""

    @abstractmethod
    def height(self, width: float) -> float: ...

    @abstractmethod
    def __call__(self, chart: ChartPainter, area: QRectF) -> None: ...

    def parts(self, width: float, height: float) -> list[Self]:
        """For pages of this size. One that cannot be split is drawn smaller."""
        return [self]
