"""Keeps some rows from being clustered, or grouped. They stay in the table."""

import numpy as np

from kmeans_gui.table.conditions import Condition, meets
from kmeans_gui.table.left_out import wanted_rows
from kmeans_gui.table.steps.step import Arguments, SameRows
from kmeans_gui.table.table import Table
from kmeans_gui.text.message import Message


class Filter(SameRows, frozen=True, tag="filter"):
    condition: Condition

    def take(self, table: Table) -> Table:
        kept = meets(table, self.condition)
        return self.after(table, kept=kept if table.kept is None else kept & table.kept)

    def title(self) -> Message:
        return Message("Keep {condition}", condition=str(self.condition))

    def summary(self, made: Table) -> Message:
        return _counts(made)

    def inputs(self, names: set[str]) -> set[str]:
        return names

    def suits_new_rows(self, table: Table) -> bool:
        return table.has(self.condition.name)

    def arguments(self) -> Arguments:
        return [("--where", [str(self.condition)])]


class LeaveOut(SameRows, frozen=True, tag="leave_out"):
    """The rows that were left out by hand, once a later step makes other rows from the rest."""

    bits: bytes

    def take(self, table: Table) -> Table:
        return self.after(table, kept=wanted_rows(table, self.bits))

    def title(self) -> Message:
        return Message("Leave out by hand")

    def summary(self, made: Table) -> Message:
        return _counts(made)

    def inputs(self, names: set[str]) -> set[str]:
        return names

    def suits_new_rows(self, table: Table) -> bool:
        return False

    def arguments(self) -> None:
        return None


def conditions_of(table: Table) -> list[tuple[Table, Condition]]:
    """Those on its own rows, each with the table whose names it uses."""
    stages = ((stage, stage.steps[-1]) for stage in table.same_rows[1:])
    return [(stage, step.condition) for stage, step in stages if isinstance(step, Filter)]


def count_kept(table: Table) -> int:
    return len(table) if table.kept is None else int(np.count_nonzero(table.kept))


def _counts(made: Table) -> Message:
    assert made.before is not None
    n = count_kept(made)
    return Message("{n:,} {n:row/rows}; {lost:,} left out", n=n, lost=count_kept(made.before) - n)
