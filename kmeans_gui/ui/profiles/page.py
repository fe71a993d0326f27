"""A page of Profiles. It shows its part of the findings, once that is known."""

from functools import partial

from PySide6.QtWidgets import QWidget

from kmeans_gui.findings.findings import Findings
from kmeans_gui.plot.charts import catalog, finding_chart
from kmeans_gui.plot.charts.chart_painter import Chart
from kmeans_gui.plot.charts.finding_chart import FindingChart
from kmeans_gui.plot.charts.slide import slide
from kmeans_gui.results.result import Result
from kmeans_gui.session.session import Session
from kmeans_gui.text.language import prose, say, tr
from kmeans_gui.text.message import Message
from kmeans_gui.ui import widgets as w
from kmeans_gui.ui.panels.panel import Panel
from kmeans_gui.ui.profiles.finding_view import FindingView


class Page(Panel):
    def shown(self) -> tuple[Result, Findings] | None:
        """With a name for every cluster."""
        result, findings = self.session.runner.result, self.session.explainer.findings
        return (findings.named(result, say), findings) if result and findings else None

    def charts(self) -> dict[str, Chart]:
        """By name, with the whole page first."""
        raise NotImplementedError

    def part_of(self, findings: Findings) -> object:
        """What it shows of the findings, and of its own controls."""
        raise NotImplementedError

    def show_part(self, result: Result, findings: Findings) -> None:
        raise NotImplementedError

    def subject(self) -> object:
        findings = self.session.explainer.findings
        return findings and (self.session.runner.result, self.part_of(findings))

    def redraw(self) -> None:
        if shown := self.shown():
            self.show_part(*shown)


class Section(QWidget):
    """A chart, between its finding and its caption."""

    def __init__(self, view: FindingView) -> None:
        super().__init__()
        self.view = view
        self.heading, self.more = w.label(role="finding"), w.label()
        self.caption = w.label(role="caption")
        self.footer = w.row(self.caption)
        self.footer.setStretch(0, 1)
        self.body = w.column(self.heading, self.more, view, self.footer, gap=10)
        self.setLayout(self.body)

    def show_chart(self, chart: FindingChart | None) -> None:
        self.setVisible(chart is not None)
        if chart:
            finding = self.finding(chart)
            texts = finding[:1], finding[1:], chart.caption()
            for label, sentences in zip(
                (self.heading, self.more, self.caption), texts, strict=True
            ):
                label.setText(prose(sentences))
                label.setVisible(bool(sentences))
            self.view.show_finding(chart)

    def finding(self, chart: FindingChart) -> list[Message]:
        return chart.finding()


class ChartPage(Page):
    """Has every chart that the catalog lists for it. Some come with `own` sections, to act on."""

    def __init__(
        self,
        session: Session,
        page: finding_chart.Page,
        own: dict[type[FindingChart], Section] | None = None,
    ) -> None:
        super().__init__(session)
        self._page = page
        kinds = (kind for kind in catalog.CHARTS if kind.page == page)
        self.sections = {kind: (own or {}).get(kind) or Section(FindingView()) for kind in kinds}
        self.status = w.label(role="muted")
        gap = 10 if page == "overview" else 24
        area = w.FittedArea(w.column(*self.sections.values(), self.status, gap=gap))
        self.body = w.column(area, w.STRETCH, gap=10)
        self.body.setStretch(0, 1000)
        self.setLayout(self.body)

    def charts(self) -> dict[str, Chart]:
        charts = catalog.charts_on(self._page, *shown) if (shown := self.shown()) else []
        named = {tr("This page"): charts} | {say(each.title): [each] for each in charts}
        return {name: partial(slide, own) for name, own in named.items() if own}

    def part_of(self, findings: Findings) -> object:
        return id(findings.profiles), findings.rules, findings.quality, findings.done == 1

    def show_part(self, result: Result, findings: Findings) -> None:
        charts = {type(each): each for each in catalog.charts_on(self._page, result, findings)}
        for kind, section in self.sections.items():
            section.show_chart(charts.get(kind))
        is_waiting = findings.done < 1 and len(charts) < len(self.sections)
        self.status.setVisible(is_waiting or not charts)
        self.status.setText(
            tr("Not worked out yet.") if is_waiting else tr("There is nothing to show for this k.")
        )
