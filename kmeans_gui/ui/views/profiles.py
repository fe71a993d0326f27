"""Who the clusters are, what they are worth, and how far to trust them."""

from functools import partial

from kmeans_gui.plot.charts.chart_painter import Chart
from kmeans_gui.session.session import Session
from kmeans_gui.text.language import tr
from kmeans_gui.ui import widgets as w
from kmeans_gui.ui.panels.panel import Panel
from kmeans_gui.ui.panels.stale import stale_notes
from kmeans_gui.ui.profiles.overview import Overview
from kmeans_gui.ui.profiles.page import ChartPage, Page
from kmeans_gui.ui.profiles.quality import QualityPage
from kmeans_gui.ui.profiles.table import TablePage
from kmeans_gui.ui.tabs import Tabs


class ProfilesView(Panel):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.status = w.label(role="muted")
        self.resume = w.button(
            (tr("Go on describing"), partial(session.explainer.ask, again=True)), "link"
        )
        self.overview = Overview(session)
        self.table = TablePage(session)
        self.rules = ChartPage(session, "rules")
        self.quality = QualityPage(session)
        self.pages = Tabs(tr("Details"), "pills")
        for title, page in {
            tr("Overview"): self.overview,
            tr("Table"): self.table,
            tr("Rules"): self.rules,
            tr("Quality"): self.quality,
        }.items():
            self.pages.add(page, title)
        self.overview.quality_wanted.connect(partial(self.pages.turn_to, self.quality))
        self.stale = w.Notes(is_wide=True)
        top = w.column(self.stale, self.status, gap=0)
        body = w.column(top, w.row(self.resume, w.STRETCH), self.pages, w.STRETCH, gap=0)
        body.setContentsMargins(20, 14, 20, 16)
        body.setStretch(2, 1000)
        self.setLayout(body)

    def charts(self) -> dict[str, Chart]:
        page = self.pages.current
        return page.charts() if isinstance(page, Page) and self.session.explainer.findings else {}

    def subject(self) -> object:
        session, explainer = self.session, self.session.explainer
        return (
            session.runner.result,
            session.preparer.features,
            explainer.findings is None,
            explainer.is_stopped,
            stale_notes(session) != [],
        )

    def redraw(self) -> None:
        explainer = self.session.explainer
        explainer.ask()
        is_ready = explainer.findings is not None
        self.pages.setVisible(is_ready)
        self.resume.setVisible(explainer.is_stopped)
        self.stale.show_notes(stale := stale_notes(self.session))
        self.status.setVisible(not (is_ready or explainer.is_stopped or stale))
        waiting = tr("Describing the clusters…")
        self.status.setText(
            waiting
            if self.session.runner.result
            else tr("Run first, to see what sets each cluster apart.")
        )
