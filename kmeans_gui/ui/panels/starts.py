"""A hundred random starts: how their errors fall out, and any of them to watch."""

from dataclasses import replace
from functools import partial

import numpy as np
import polars as pl
from PySide6.QtCore import QPointF, QTimer
from PySide6.QtWidgets import QHeaderView, QTableView

from kmeans_gui.core.analysis.many_starts import COUNT, Tally, try_starts
from kmeans_gui.core.settings import Settings
from kmeans_gui.encoding.recipe import OPTIONS
from kmeans_gui.findings.sheets import Sheet
from kmeans_gui.plot.charts import outcomes
from kmeans_gui.plot.charts.chart_painter import line_height
from kmeans_gui.session.jobs import Job
from kmeans_gui.session.session import Session
from kmeans_gui.text.language import say, tr
from kmeans_gui.text.message import Message
from kmeans_gui.ui import widgets as w
from kmeans_gui.ui.chart_view import ChartView
from kmeans_gui.ui.panels.panel import Panel
from kmeans_gui.ui.sheet_view import Copy, SheetView


class StartsPanel(Panel):
    def __init__(self, session: Session, copy: Copy) -> None:
        super().__init__(session)
        self.tally: Tally | None = None
        self._asked: object = None  # what the tally is of
        self._first_seed = 1
        kinds = OPTIONS["init"].words.items()
        self.kind = w.combo(
            tr("Start"), ((say(text), word) for word, text in kinds if word != "best")
        )
        self.kind.setCurrentIndex(self.kind.findData("rows"))
        self.kind.activated.connect(self.try_them)
        self.again = w.button((tr("Try {n} starts", n=COUNT), self.try_them), "framed")
        self.verdict = w.label()
        self.chart = ChartView(tr("Starts by their final error"))
        self.chart.setFixedHeight(10 * self.fontMetrics().lineSpacing())
        self.chart.pressed.connect(self._pick_bar)
        self.table = SheetView(tr("Starts"), copy)
        self.table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.table.selectionModel().selectionChanged.connect(self._show_chosen)
        self.table.doubleClicked.connect(self._play)
        self.play = w.button((tr("Watch this start"), self._play), "framed")
        policy = self.play.sizePolicy()
        policy.setRetainSizeWhenHidden(True)  # or it would come to cover the chosen row
        self.play.setSizePolicy(policy)
        self._results = w.frame(w.column(self.chart, self.table, w.row(self.play, w.STRETCH)))
        body = w.column(
            w.row(self.kind, self.again), self.verdict, self._results, w.STRETCH, margin=12
        )
        body.setStretch(2, 1000)
        self.setLayout(body)
        self._soon = QTimer(self, singleShot=True, interval=80)
        self._soon.timeout.connect(self.redraw)
        session.changed.connect(self._drop_if_stale)

    def subject(self) -> object:
        """Playing one of the starts changes only the start and the seed."""
        method = replace(self.document.recipe.method, init="rows", seed=0, centers=())
        return self.session.preparer.features, method

    def try_present_start(self) -> None:
        if self.document.recipe.method.is_random:
            self.kind.setCurrentIndex(self.kind.findData(self.document.recipe.method.init))
        self.try_them()

    def try_them(self) -> None:
        if (features := self.session.preparer.features) is None:
            return
        settings: Settings = replace(
            self.document.recipe.method, init=self.kind.currentData(), centers=()
        )

        def add(tally: Tally) -> None:
            self.tally = tally
            job.progress = len(tally.outcomes) / COUNT
            if not self._soon.isActive():
                self._soon.start()
                self.session.jobs.changed.emit()

        work = partial(try_starts, features.points, settings, self._first_seed)
        job = Job(
            "starts",
            work,
            lambda _: self.redraw(),
            add,
            label=Message("Trying many starts…"),
            owner=self,
        )
        self.tally = None
        self._asked = self.subject()
        self._first_seed += COUNT
        self.session.jobs.start(job)

    def redraw(self) -> None:
        self._soon.stop()
        tally = self.tally
        self._results.setVisible(tally is not None)
        self.again.setEnabled(self.session.runner.can_run())
        if tally is None:
            self.verdict.setText(tr("How often does a random start find the best result?"))
            return
        self.verdict.setText(" ".join(map(say, tally.verdict())))
        cells = [
            pl.Series([getattr(each, name) for each in tally.outcomes])
            for name in ("seed", "error", "iterations")
        ]
        self.table.show_sheet(
            Sheet("", [tr("Seed"), say(tally.settings.metric.error_title), tr("Iterations")], cells)
        )
        self._show_chosen()

    def _drop_if_stale(self) -> None:
        if self._asked and self._asked != self.subject():
            self.tally = self._asked = None
            self.session.jobs.cancel("starts")
            self.redraw()

    def _chosen(self) -> int | None:
        is_settled = self.tally and len(self.tally.outcomes) == self.table.cells.rowCount()
        return next(iter(self.table.selected_rows().tolist()), None) if is_settled else None

    def _show_chosen(self) -> None:
        self.play.setVisible(self._chosen() is not None)
        if self.tally:
            self.chart.show_chart(partial(outcomes.outcomes, self.tally, self._chosen()))

    def _pick_bar(self, point: QPointF) -> None:
        slots = outcomes.slots(self.chart.area, line_height(self.fontMetrics()))
        if self.tally:
            middles = np.array([slots[bar].center().x() for bar in outcomes.bars_of(self.tally)])
            self.table.selectRow(int(np.abs(middles - point.x()).argmin()))
            self.table.scrollTo(self.table.currentIndex(), QTableView.ScrollHint.PositionAtTop)

    def _play(self) -> None:
        if self.tally and (chosen := self._chosen()) is not None:
            seed = self.tally.outcomes[chosen].seed
            self.session.runner.play_start(replace(self.tally.settings, seed=seed))
