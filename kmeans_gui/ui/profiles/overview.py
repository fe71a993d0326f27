"""The answer at a glance: the finding, the shares, a card for each cluster, and any warning."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLabel, QMenu

from kmeans_gui.findings.findings import Findings
from kmeans_gui.plot.charts.cards import Cards
from kmeans_gui.plot.charts.shares import Shares
from kmeans_gui.results.result import Result
from kmeans_gui.session.session import Session
from kmeans_gui.text.language import prose, say, tr
from kmeans_gui.ui import widgets as w
from kmeans_gui.ui.icons import swatch
from kmeans_gui.ui.profiles.card_view import CardView
from kmeans_gui.ui.profiles.finding_view import FindingView
from kmeans_gui.ui.profiles.page import ChartPage, Section
from kmeans_gui.ui.profiles.quality import rerun_link

MOST_AMOUNTS = 40  # in the menu: those that the clusters differ in most
GREEN, AMBER = 2, 1  # among the clusters' colors


class SharesView(FindingView):
    """The title of its last bar opens a menu of the columns that could be shown."""

    chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._menu = QMenu(self)
        self._menu.aboutToShow.connect(self._list_amounts)
        self.chooser = w.named(w.menu_button("", self._menu, "over"), tr("Compare with a column"))
        self.chooser.setToolTip(self.chooser.accessibleName())
        self.chooser.setParent(self)

    def arrange(self) -> None:
        super().arrange()
        if isinstance(shares := self.chart, Shares):
            box = shares.title_box(self.area, bool(shares.findings.amount(shares.result)))
            self.chooser.setGeometry(box.adjusted(-6, 0, -8, 0).toRect())
            self.chooser.setVisible(bool(shares.findings.amounts))

    def _list_amounts(self) -> None:
        assert self.chart
        findings = self.chart.findings
        telling = sorted(findings.amounts, key=lambda each: -each.profile.separation)[:MOST_AMOUNTS]
        self._menu.clear()
        for amount in filter(telling.__contains__, findings.amounts):
            choose = partial(self.chosen.emit, amount.profile.name)
            action = self._menu.addAction(w.menu_text(say(amount.title)), choose)
            action.setCheckable(True)
            action.setChecked(amount is findings.amount(self.chart.result))


class Overview(ChartPage):
    quality_wanted = Signal()

    def __init__(self, session: Session) -> None:
        shares, cards = SharesView(), CardView()
        super().__init__(session, "overview", {Shares: Section(shares), Cards: Section(cards)})
        self.shares, self.cards = shares, cards
        self._drawn: object = None
        queued = Qt.ConnectionType.QueuedConnection
        shares.chosen.connect(self._choose_amount, queued)
        cards.renamed.connect(self.document.rename, queued)
        self.suggest = w.button((tr("Use these names everywhere"), self._use_names), "link")
        self.sections[Cards].footer.addWidget(self.suggest)
        self._link_row = w.row(gap=18)
        self._light, self.verdict, self._links = QLabel(), w.label(), w.frame(self._link_row)
        line = w.row(self._light, self.verdict, self._links, margin=11, gap=10)
        line.setStretch(1, 1)
        self._trust = w.frame(line, "card")
        self.body.insertWidget(1, self._trust)

    def show_part(self, result: Result, findings: Findings) -> None:
        if self._drawn != (drawn := (self.document.result, findings.spreads, self.theme)):
            self._drawn = drawn  # the later findings change only the verdict
            super().show_part(result, findings)
        own = self.document.result
        self.suggest.setVisible(own is not None and own.names != result.names)
        quality = findings.quality
        said = quality.verdict() if quality else []
        self._trust.setVisible(bool(said))
        if not (quality and said):
            return
        self.verdict.setText(prose(said))
        self._light.setPixmap(swatch(AMBER if quality.warnings() else GREEN, self.theme).pixmap(16))
        twins = [trial for trial in quality.trials if quality.twins(trial)][:1]
        links = [rerun_link(self.session, result, trial) for trial in twins]
        w.empty(self._links)
        for link in (*links, (tr("Quality ›"), self.quality_wanted.emit)):
            self._link_row.addWidget(w.button(link, "link"))
        w.join_tab_order(self._links)

    def _choose_amount(self, name: str) -> None:
        self.document.commit(self.document.state.with_amount(name))

    def _use_names(self) -> None:
        if shown := self.shown():
            self.document.commit(self.document.state.renamed(dict(enumerate(shown[0].names))))
