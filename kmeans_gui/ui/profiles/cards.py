"""A card for each cluster: its name, its size, and what sets it apart."""

import math

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QLineEdit

from kmeans_gui.findings.descriptions import Description
from kmeans_gui.findings.traits import suggested_names
from kmeans_gui.plot.colors import theme_of
from kmeans_gui.results.result import Result
from kmeans_gui.session.session import Session
from kmeans_gui.text.formats import capitalized, number
from kmeans_gui.text.language import say, tr
from kmeans_gui.ui import widgets as w
from kmeans_gui.ui.icons import disc
from kmeans_gui.ui.profiles.page import Page

MOST_CARDS, CARD_WIDTH = 48, 310


class Card(QFrame):
    renamed = Signal(int, str)

    def __init__(self, cluster: int) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._cluster = cluster
        self._symbol = QLabel()
        self.name = w.named(QLineEdit(), tr("Name of cluster {n}", n=cluster + 1))
        self.name.setProperty("role", "name")
        self.name.editingFinished.connect(self._rename)
        self.size_and_worth, self.traits = w.label(role="strong"), w.label()
        self.others, self.facts = w.label(), w.label(role="muted")
        for label in (self.size_and_worth, self.traits, self.others, self.facts):
            label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        top = w.row(self._symbol, self.name, gap=5)
        parts = top, self.size_and_worth, self.traits, self.others, w.STRETCH, self.facts
        self.setLayout(w.column(*parts, margin=12, gap=5))

    def show_cluster(self, result: Result, about: Description, suggestion: str) -> None:
        cluster = self._cluster
        sizes = result.clustering.sizes
        color = theme_of(self.window().palette()).cluster(result.colors[cluster])
        self._symbol.setPixmap(disc(cluster + 1, color).pixmap(22, 22))
        if not self.name.isModified():
            self.name.setText(result.name(cluster))
            self.name.setCursorPosition(0)
        self.name.setPlaceholderText(suggestion)

        count = number(sizes[cluster], 3)
        share = sizes[cluster] / sizes.sum()
        size = tr("{n} {one:row/rows} ({share:.0%})", n=count, one=sizes[cluster], share=share)
        if result.clustering.weights is not None:
            size = tr("{share:.0%} of the weight", share=share)
        worth = about.worth(cluster)
        self.size_and_worth.setText(f"{size} · {say(worth)}" if worth else size)
        used, unused = (
            [t.with_figures() for t in about.traits[cluster] if t.used == side]
            for side in (True, False)
        )
        self.traits.setText(
            "\n".join(capitalized(say(each)) for each in used or [about.sentence(cluster)])
        )
        self.others.setText(tr("Also: {traits}", traits=unused))
        self.others.setVisible(bool(unused))
        facts = {
            tr("Typical rows"): about.typical and about.typical[cluster],
            tr("Stability"): about.stability_of(cluster),
        }
        self.facts.setText(
            "\n".join(tr("{name}: {value}", name=n, value=f) for n, f in facts.items() if f)
        )

    def _rename(self) -> None:
        if self.name.isModified():
            self.name.setModified(False)
            self.renamed.emit(self._cluster, self.name.text())


class Cards(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.cards: list[Card] = []
        self._suggestions: list[str] = []
        self._grid = QGridLayout()
        self._grid.setSpacing(12)
        self.suggest = w.button((tr("Use the suggested names"), self._use_suggestions), "framed")
        self._hint = w.label(role="muted")
        self._holder = w.frame(self._grid)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self.area = w.ScrollArea(w.column(self._holder, w.STRETCH))
        bottom = w.row(self._hint, self.suggest)
        bottom.setStretch(0, 1)
        self.setLayout(w.column(self.area, bottom))

    def part_of(self, about: Description) -> object:
        return id(about.profiles), about.stability is None

    def show_part(self, result: Result, about: Description) -> None:
        count = min(result.k, MOST_CARDS)
        if count != len(self.cards):
            w.empty(self._holder)
            self.cards = [Card(cluster) for cluster in range(count)]
            for card in self.cards:
                card.renamed.connect(self.document.rename, Qt.ConnectionType.QueuedConnection)
            self._arrange()
            w.join_tab_order(self._holder)
        self._suggestions = suggested_names(about.traits, say)
        for card, suggestion in zip(self.cards, self._suggestions, strict=False):
            card.show_cluster(result, about, suggestion)
        self.suggest.setVisible(not (result.names and all(result.names)))
        hints = [tr("Figures are a cluster's mean or share, against that of all the rows.")]
        if count < result.k:
            hints.append(tr("The first {n} clusters are shown.", n=count))
        self._hint.setText(" ".join(hints))

    def resizeEvent(self, _: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        """In as few lines as fit, and those as even as they can be."""
        most = max(self.width() // CARD_WIDTH, 1)
        lines = max(math.ceil(len(self.cards) / most), 1)
        across = max(math.ceil(len(self.cards) / lines), 1)
        for column in range(max(self._grid.columnCount(), across)):
            self._grid.setColumnStretch(column, int(column < across))
        for place, card in enumerate(self.cards):
            self._grid.addWidget(card, *divmod(place, across))

    def _use_suggestions(self) -> None:
        if result := self.document.result:
            names = {c: name for c, name in enumerate(self._suggestions) if not result.name(c)}
            self.document.commit(self.document.state.renamed(names))
