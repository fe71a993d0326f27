"""A page that shows part of the result's description, once that is known."""

from kmeans_gui.findings.descriptions import Description
from kmeans_gui.plot.charts.chart_painter import Chart
from kmeans_gui.results.result import Result
from kmeans_gui.ui.panels.panel import Panel


class Page(Panel):
    def part_of(self, about: Description) -> object:
        """What it shows of a description, and of its own controls."""
        return id(about.profiles)

    def show_part(self, result: Result, about: Description) -> None:
        raise NotImplementedError

    def charts(self) -> dict[str, Chart]:
        """By name, with the one on screen first."""
        return {}

    def subject(self) -> object:
        about = self.session.explainer.description
        return about and (self.session.runner.result, self.part_of(about))

    def redraw(self) -> None:
        result, about = self.session.runner.result, self.session.explainer.description
        if result and about:
            self.show_part(result, about)
