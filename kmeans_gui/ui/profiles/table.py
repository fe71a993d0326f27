"""Every column by cluster. Choosing a line shows its column as a chart."""

from functools import partial

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QApplication, QCheckBox, QSizePolicy

from kmeans_gui.files.write import writing
from kmeans_gui.findings import table_sheets
from kmeans_gui.findings.column_table import FIGURES, ColumnTable, Figure
from kmeans_gui.findings.findings import Findings
from kmeans_gui.findings.groups import Groups
from kmeans_gui.findings.profiles import AnyProfile
from kmeans_gui.findings.profiling import groups_in
from kmeans_gui.plot.charts.chart_painter import Chart
from kmeans_gui.plot.charts.distribution import distribution
from kmeans_gui.plot.charts.slide import slide
from kmeans_gui.plot.charts.table_picture import TablePicture, notes_on
from kmeans_gui.results.result import Result
from kmeans_gui.session.jobs import Job
from kmeans_gui.session.session import Session
from kmeans_gui.text.language import prose, say, tr
from kmeans_gui.text.message import Message
from kmeans_gui.ui import widgets as w
from kmeans_gui.ui.chart_view import ChartView
from kmeans_gui.ui.profiles.page import Page
from kmeans_gui.ui.profiles.table_view import TableView


class TablePage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._chosen: AnyProfile | None = None
        self.figure = w.combo(tr("Show"), ((say(title), name) for name, title in FIGURES.items()))
        self.figure.setMinimumContentsLength(22)
        self.figure.activated.connect(self.follow)
        self.paper = QCheckBox(tr("For a paper"))
        self.paper.toggled.connect(self.follow)
        self.copier = w.button((tr("Copy table"), partial(self._copy, whole=True)), "framed")
        self.table = TableView()
        self.table.copy_wanted.connect(self._copy)
        self.table.selectionModel().selectionChanged.connect(self._choose)
        self.notes = w.label(role="caption")

        self.column = ChartView(tr("One column"))
        self.agreement = w.label(role="caption")
        self.color = QCheckBox(tr("Color the plot by these groups"))
        self.color.clicked.connect(self._color)
        close = w.button((tr("Close"), self.table.clearSelection), "link")
        footer = w.row(self.agreement, self.color, close, gap=18)
        footer.setStretch(0, 1)
        self.detail = w.frame(w.column(self.column, footer, margin=10, gap=0), "card")

        top = w.row(self.figure, w.STRETCH, self.paper, self.copier, gap=16)
        card = w.frame(w.column(top, self.table, margin=14), "card")
        card.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        body = w.column(card, self.detail, self.notes, w.STRETCH, gap=10)
        body.setStretch(0, 1000)
        self.setLayout(body)

    @property
    def _figure(self) -> Figure:
        return "paper" if self.paper.isChecked() else self.figure.currentData()

    def charts(self) -> dict[str, Chart]:
        if not (shown := self.shown()):
            return {}
        charts: dict[str, Chart] = {
            tr("Table"): partial(slide, [TablePicture(*shown, self._figure)])
        }
        if self._chosen:
            charts[tr("One column")] = partial(distribution, shown[0], self._chosen)
        return charts

    def part_of(self, findings: Findings) -> object:
        return id(findings.profiles), self._figure

    def show_part(self, result: Result, findings: Findings) -> None:
        table = ColumnTable(result, findings, self._figure)
        self.figure.setVisible(not self.paper.isChecked())
        self.table.show_table(table)
        self.notes.setText(prose(notes_on(table)))
        self._choose()

    def _choose(self) -> None:
        chosen = {line.profile for line in self.table.selected_lines()}
        self._chosen = profile = chosen.pop() if len(chosen) == 1 else None
        self.detail.setVisible(profile is not None)
        self.notes.setVisible(profile is None)
        if not (profile and (shown := self.shown())):
            return
        self.column.setFixedHeight(min(100 + 24 * shown[0].k, self.height() // 2 - 50))
        self.column.show_chart(partial(distribution, shown[0], profile))
        groups = profile.groups
        self.agreement.setText(say(groups.agreement()) if groups else "")
        coloring = self.session.highlight.coloring
        self.color.setChecked(coloring is not None and coloring.column == profile.name)
        self.color.setVisible(groups is not None)

    def _color(self, is_on: bool) -> None:
        highlight, result = self.session.highlight, self.document.result
        self.session.jobs.cancel("groups")
        if is_on and result and self._chosen:
            work = partial(groups_in, result, self._chosen.position)

            def show(groups: Groups) -> None:
                if self.document.table is result.table:
                    highlight.color_by(groups)

            self.session.jobs.start(Job("groups", work, show, owner=self))
        else:
            highlight.color_by(None)

    def _copy(self, whole: bool = False) -> None:
        """As it is shown: Word and Excel take the HTML, and an editor the text."""
        if not (table := self.table.cells.table):
            return
        lines = (not whole and self.table.selected_lines()) or table.lines

        def work() -> tuple[str, str]:
            texts = table_sheets.texts_of(table, lines, say)
            page = table_sheets.as_html(texts, prose(table.notes()))
            return writing.as_text(table_sheets.text_sheet("", texts), "."), page

        def done(copied: tuple[str, str]) -> None:
            data = QMimeData()
            data.setText(copied[0])
            data.setHtml(copied[1])
            QApplication.clipboard().setMimeData(data)
            self.session.storage.told.emit([Message("Copied {n:,} {n:row/rows}.", n=len(lines))])

        self.session.jobs.start(Job("copy", work, done))
