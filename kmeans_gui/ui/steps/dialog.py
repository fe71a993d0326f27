"""What every step's dialog has: the table that the step would give, as it is being set up."""

from collections.abc import Sequence
from functools import partial

import numpy as np
from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QLayout, QWidget

from kmeans_gui.files.read.reshaping import take
from kmeans_gui.findings.sheets import named_rows
from kmeans_gui.session.jobs import Job, Jobs
from kmeans_gui.table.steps.step import TableStep
from kmeans_gui.table.steps.transpose import Transpose
from kmeans_gui.table.table import Table
from kmeans_gui.text.language import say, tr
from kmeans_gui.text.message import Message, Problem
from kmeans_gui.ui import widgets as w
from kmeans_gui.ui.dialogs.dialog import Dialog
from kmeans_gui.ui.sheet_model import MADE_DIGITS
from kmeans_gui.ui.sheet_view import SheetView

LANE = "preview"
FIRST_ROWS = 20_000  # of a longer table are tried at once, and all of it after a pause
PAUSE = 400  # milliseconds


class StepDialog(Dialog):
    chosen = Signal(object)  # a list of steps

    tries_first_rows = True

    def __init__(self, parent: QWidget, title: str, jobs: Jobs, table: Table) -> None:
        """`table` is the one before the step."""
        super().__init__(parent, title)
        self._jobs, self.table = jobs, table
        self.outcome = w.label(role="muted")
        self.rows = SheetView(tr("Preview"), lambda _: None)
        self.rows.cells.digits = MADE_DIGITS
        self._pause = QTimer(self, singleShot=True, interval=PAUSE)
        self._pause.timeout.connect(lambda: self._try(self.table))
        self.accepted.connect(lambda: self.chosen.emit(self.steps()))
        self.finished.connect(self._stop)

    def steps(self) -> Sequence[TableStep]:
        """It is empty while the fields do not say one yet."""
        raise NotImplementedError

    def lay_out(self, *fields: QWidget | QLayout, size: tuple[int, int] = (760, 520)) -> None:
        card = w.frame(w.column(self.rows, margin=8), "card")
        card.setMinimumHeight(150)
        self.arrange(*fields, self.outcome, card, size=size)
        self.preview()

    def preview(self) -> None:
        self._stop()
        self.allow(bool(self.steps()))  # Enter need not wait for the preview
        if not self.steps():
            self.show_made(self.table)
            self.say("")
        elif self.tries_first_rows and len(self.table) > FIRST_ROWS:
            self._try(self.table.head(FIRST_ROWS))
            self._pause.start()
        else:
            self._try(self.table)

    def show_made(self, made: Table) -> None:
        order = None if made.kept is None else np.flatnonzero(made.kept)
        self.rows.show_sheet(named_rows(made), order=order, front=self.front(made))

    def front(self, made: Table) -> range:
        """The columns that are shown first."""
        return range(0)

    def show_problem(self, problem: Problem) -> None:
        self.say(say(problem.message), "wrong")

    def say(self, text: str, role: str = "muted") -> None:
        self.outcome.setText(text)
        w.set_role(self.outcome, role)

    def _try(self, table: Table) -> None:
        steps = self.steps()

        def work() -> Table | Problem:
            try:
                return take(table, steps)
            except Problem as problem:  # whole, since it may know its place in a formula
                return problem

        self._jobs.start(Job(LANE, work, partial(self._show, table is self.table), owner=self))

    def _show(self, is_whole: bool, made: Table | Problem) -> None:
        if isinstance(made, Problem):
            self.allow(False)
            self.show_problem(made)
            return
        self.allow(not is_whole or made.kept is None or bool(made.kept.any()))
        self.show_made(made)
        partly = Message("From the first {n:,} rows. The rest are being worked out…", n=FIRST_ROWS)
        self.say(self.summary(made) if is_whole else say(partly))

    def summary(self, made: Table) -> str:
        return say(made.steps[-1].summary(made))

    def _stop(self) -> None:
        self._pause.stop()
        self._jobs.cancel(LANE)


class TransposeDialog(StepDialog):
    tries_first_rows = False

    def __init__(self, parent: QWidget, jobs: Jobs, table: Table) -> None:
        super().__init__(parent, tr("Transpose"), jobs, table)
        self.lay_out(w.label(tr("Each column of numbers becomes a row, and each row a column.")))

    def steps(self) -> Sequence[TableStep]:
        return [Transpose()]
