"""The charts that people put on slides."""

from functools import partial

from PySide6.QtWidgets import QCheckBox

from kmeans_gui.findings.descriptions import Description
from kmeans_gui.plot.charts.chart_painter import Chart
from kmeans_gui.plot.charts.profiles import distribution, heat_map, profile_lines
from kmeans_gui.results.result import Result
from kmeans_gui.session.session import Session
from kmeans_gui.text.language import tr
from kmeans_gui.ui import widgets as w
from kmeans_gui.ui.chart_view import ChartView
from kmeans_gui.ui.profiles.page import Page


class Charts(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._charts: dict[str, Chart] = {}
        names = tr("Profile lines"), tr("Heat map"), tr("One column")
        self.kind = w.combo(tr("Chart"), ((name, name) for name in names))
        self.column = w.combo(tr("Column"))
        self.only_used = QCheckBox(tr("Only columns used"))
        self.only_used.toggled.connect(self.follow)
        for box, letters in {self.kind: 14, self.column: 24}.items():
            box.setMinimumContentsLength(letters)
            box.activated.connect(self.follow)
        self.view = ChartView(tr("Chart"))
        self.setLayout(
            w.column(
                w.row(w.form(self.kind), self.column, self.only_used, w.STRETCH, gap=10),
                self.view,
            )
        )

    def part_of(self, about: Description) -> object:
        chosen = self.kind.currentData(), self.column.currentData(), self.only_used.isChecked()
        return id(about.profiles), chosen

    def charts(self) -> dict[str, Chart]:
        return dict(
            sorted(self._charts.items(), key=lambda pair: pair[0] != self.kind.currentData())
        )

    def show_part(self, result: Result, about: Description) -> None:
        by_name = {each.name: each for each in about.profiles}
        w.set_items(self.column, ((name, name) for name in by_name), self.column.currentData())
        profiles = [each for each in about.profiles if each.used or not self.only_used.isChecked()]
        self._charts = {
            tr("Profile lines"): partial(profile_lines, result, profiles),
            tr("Heat map"): partial(heat_map, result, profiles),
            tr("One column"): partial(distribution, result, by_name[self.column.currentData()]),
        }
        is_of_one = self.kind.currentData() == tr("One column")
        self.column.setVisible(is_of_one)
        self.only_used.setVisible(not is_of_one)
        self.view.show_chart(self._charts[self.kind.currentData()])
