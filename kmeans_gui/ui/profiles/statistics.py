"""The tables that SPSS users quote."""

from kmeans_gui.findings import summaries
from kmeans_gui.findings.descriptions import Description
from kmeans_gui.results.result import Result
from kmeans_gui.session.session import Session
from kmeans_gui.text.language import say, tr
from kmeans_gui.ui import widgets as w
from kmeans_gui.ui.cluster_cells import with_symbols
from kmeans_gui.ui.profiles.page import Page
from kmeans_gui.ui.sheet_model import HEADER, Role, Roles
from kmeans_gui.ui.sheet_view import Copy, SheetView

P = 6  # its column in the ANOVA table


class Statistics(Page):
    def __init__(self, session: Session, copy: Copy) -> None:
        super().__init__(session)
        names = tr("Each cluster's error"), tr("Distances between centers"), tr("ANOVA")
        self.kind = w.combo(tr("Table"), ((name, place) for place, name in enumerate(names)))
        self.kind.setMinimumContentsLength(24)
        self.kind.activated.connect(self.follow)
        self.table = SheetView(tr("Statistics"), copy, fitted=True)
        self.note = w.label(role="muted")
        copier = w.button((tr("Copy table"), lambda: self.table.copy(whole=True)), "framed")
        body = w.column(
            w.row(w.form(self.kind), w.STRETCH, copier), self.table, self.note, w.STRETCH
        )
        body.setStretch(1, 1000)
        self.setLayout(body)

    def part_of(self, about: Description) -> object:
        return id(about.profiles), self.kind.currentData()

    def show_part(self, result: Result, about: Description) -> None:
        notes = [tr("Figures are measured after scaling.")]
        if self.kind.currentData() < 2:
            make = (summaries.error_sheet, summaries.distance_sheet)[self.kind.currentData()]
            sheet = make(result, say)
            self.table.show_sheet(sheet, with_symbols(result, self.table, sheet))
        else:
            sheet = summaries.anova_sheet(result, about.profiles, say)

            def style(line: int, column: int) -> Roles:
                if line == HEADER or column != P or (p := sheet.cells[P][line]) is None:
                    return {}
                return {Role.DisplayRole: f"{p:.3f}" if p >= 0.001 else "< 0.001"}

            self.table.show_sheet(sheet, style)
            notes.append(say(summaries.ANOVA_CAUTION))
        self.note.setText(" ".join(notes))
