"""Who the clusters are, what they are worth, and how far to trust them."""

from functools import partial

from kmeans_gui.plot.charts.chart_painter import Chart
from kmeans_gui.session.session import Session
from kmeans_gui.text.language import tr
from kmeans_gui.ui import widgets as w
from kmeans_gui.ui.panels.panel import Panel
from kmeans_gui.ui.panels.stale import stale_notes
from kmeans_gui.ui.profiles.by_column import ByColumn
from kmeans_gui.ui.profiles.cards import Cards
from kmeans_gui.ui.profiles.charts import Charts
from kmeans_gui.ui.profiles.known_groups import KnownGroups
from kmeans_gui.ui.profiles.page import Page
from kmeans_gui.ui.profiles.quality import Quality
from kmeans_gui.ui.profiles.rules import RulesPage
from kmeans_gui.ui.profiles.statistics import Statistics
from kmeans_gui.ui.sheet_view import Copy
from kmeans_gui.ui.tabs import Tabs


class ProfilesView(Panel):
    def __init__(self, session: Session, copy: Copy) -> None:
        super().__init__(session)
        self.status = w.label(role="muted")
        self.resume = w.button(
            (tr("Go on describing"), partial(session.explainer.ask, again=True)), "link"
        )
        self.cards = Cards(session)
        self.by_column = ByColumn(session, copy)
        self.chart = Charts(session)
        self.rules = RulesPage(session, copy)
        self.groups = KnownGroups(session, copy)
        self.quality = Quality(session, copy)
        self.statistics = Statistics(session, copy)
        self.pages = Tabs(tr("Details"), "pills")
        for title, page in {
            tr("Clusters"): self.cards,
            tr("By column"): self.by_column,
            tr("Charts"): self.chart,
            tr("Rules"): self.rules,
            tr("Known groups"): self.groups,
            tr("Quality"): self.quality,
            tr("Statistics"): self.statistics,
        }.items():
            if page is not self.cards:
                page.setProperty("role", "card")
                page.setContentsMargins(14, 14, 14, 14)
            self.pages.add(page, title)
        self.stale = w.Notes(is_wide=True)
        top = w.column(self.stale, self.status, gap=0)
        body = w.column(top, w.row(self.resume, w.STRETCH), self.pages, w.STRETCH, gap=0)
        body.setContentsMargins(20, 14, 20, 16)
        body.setStretch(2, 1000)
        self.setLayout(body)

    def charts(self) -> dict[str, Chart]:
        page = self.pages.current
        return (
            page.charts() if isinstance(page, Page) and self.session.explainer.description else {}
        )

    def subject(self) -> object:
        session, explainer = self.session, self.session.explainer
        return (
            session.runner.result,
            session.preparer.features,
            explainer.description is None,
            explainer.is_stopped,
            stale_notes(session) != [],
        )

    def redraw(self) -> None:
        explainer = self.session.explainer
        explainer.ask()
        is_ready = explainer.description is not None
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
