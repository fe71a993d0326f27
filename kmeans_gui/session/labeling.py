"""Labels a file of new rows on trial, for the user to correct before anything is written."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from kmeans_gui.files.read.new_rows import added_to, read_like
from kmeans_gui.results import new_rows
from kmeans_gui.results.new_rows import Corrections, Match
from kmeans_gui.results.result import Result
from kmeans_gui.session.jobs import Job, Jobs
from kmeans_gui.table.table import Options, Source, Table
from kmeans_gui.text.message import Message, Problem


@dataclass(frozen=True, eq=False)
class Attempt:
    table: Table | None = None
    matches: tuple[Match, ...] = ()
    labeled: Result | None = None  # once nothing stands in the way
    problem: Message | None = None  # other than the matches' objections


class Labeling(QObject):
    changed = Signal()

    def __init__(self, jobs: Jobs, fitted: Result, source: Source) -> None:
        super().__init__()
        self._jobs = jobs
        self.fitted, self.source = fitted, source
        self.corrections = Corrections()
        self.attempt = Attempt()
        self._options = Options()

    def read(self, options: Options) -> None:
        self.corrections, self._options = Corrections(), options
        self._read()

    def match(self, name: str, new_name: str) -> None:
        """A factor was for the column that was matched before, so it goes."""
        factors = {key: value for key, value in self.corrections.factors.items() if key != name}
        self.corrections = Corrections({**self.corrections.matches, name: new_name}, factors)
        if new_rows.is_before_steps(self.fitted, name):
            self._read()
        else:
            self._label()

    def multiply(self, name: str, factor: float) -> None:
        factors = {**self.corrections.factors, name: factor}
        self.corrections = replace(self.corrections, factors=factors)
        self._label()

    def add_to_fitted(self) -> None:
        """Puts the new rows under the fitted ones, and takes the steps for all."""
        if (table := self.attempt.table) is not None:
            self._show(Attempt())
            self._get(partial(added_to, self.fitted, table), Message("Taking the steps…"))

    def cancel(self) -> None:
        self._jobs.cancel("new rows")

    def _read(self) -> None:
        self._show(Attempt())
        read = partial(read_like, self.fitted, self.source, self._options, self.corrections.matches)
        self._get(read, Message("Reading {file}…", file=self.source.name))

    def _get(self, work: Callable[[], object], label: Message) -> None:
        """Labels the table that it gives."""

        def done(table: Table) -> None:
            self.attempt = Attempt(table)
            self._label()

        self._jobs.start(Job("new rows", work, done, failed=self._fail, label=label, owner=self))

    def _label(self) -> None:
        fitted, table, corrections = self.fitted, self.attempt.table, self.corrections
        assert table is not None

        def work() -> Attempt:
            matches = tuple(new_rows.match_columns(fitted, table, corrections))
            if any(match.objection for match in matches):
                return Attempt(table, matches)
            try:
                return Attempt(table, matches, new_rows.label(fitted, table, matches))
            except Problem as problem:
                return Attempt(table, matches, problem=problem.message)

        self._show(replace(self.attempt, labeled=None, problem=None))
        self._jobs.start(Job("new rows", work, self._show, failed=self._fail, owner=self))

    def _fail(self, problem: Message) -> None:
        self._show(replace(self.attempt, problem=problem))

    def _show(self, attempt: Attempt) -> None:
        self.attempt = attempt
        self.changed.emit()
