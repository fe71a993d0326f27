"""A plain rule for each cluster."""

from PySide6.QtWidgets import QHeaderView

from kmeans_gui.findings.descriptions import Description
from kmeans_gui.findings.summaries import rule_sheet
from kmeans_gui.results.result import Result
from kmeans_gui.session.session import Session
from kmeans_gui.text.language import say, tr
from kmeans_gui.ui import widgets as w
from kmeans_gui.ui.cluster_cells import with_symbols
from kmeans_gui.ui.profiles.page import Page
from kmeans_gui.ui.sheet_view import Copy, SheetView

RULE, SHARES = 1, (2, 3)  # columns


class RulesPage(Page):
    def __init__(self, session: Session, copy: Copy) -> None:
        super().__init__(session)
        self.agreement = w.label()
        self.table = SheetView(tr("Rules"), copy, fitted=True)
        self.table.wrap_text()
        key = tr(
            "“Covers” is the share of a cluster's rows that meet its rule. “Right” is the share of "
            "the rows meeting it that are in the cluster. A row with a gap goes where most rows do."
        )
        body = w.column(self.agreement, self.table, w.label(key, "muted"), w.STRETCH)
        body.setStretch(1, 1000)
        self.setLayout(body)

    def part_of(self, about: Description) -> object:
        return about.rules

    def show_part(self, result: Result, about: Description) -> None:
        self.table.setVisible(about.rules is not None)
        if about.rules is None:
            self.agreement.setText(tr("Not worked out yet."))
            return
        self.agreement.setText(say(about.rules.verdict()))
        sheet = rule_sheet(result, about.rules, say)
        self.table.show_sheet(sheet, with_symbols(result, self.table, sheet, SHARES))
        self.table.horizontalHeader().setSectionResizeMode(RULE, QHeaderView.ResizeMode.Stretch)
