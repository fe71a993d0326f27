"""Gives columns other names. Exported cells of the source keep their own headers."""

from collections.abc import Sequence
from dataclasses import replace

from kmeans_gui.table import words
from kmeans_gui.table.steps.step import Arguments, SameRows, TableStep
from kmeans_gui.table.table import Table
from kmeans_gui.text.message import Message, Problem


class Rename(SameRows, frozen=True, tag="rename"):
    pairs: tuple[tuple[str, str], ...]  # old and new names, in turn

    def take(self, table: Table) -> Table:
        renamed = table
        for old, new in self.pairs:
            position = renamed.find(old)
            columns = list(renamed.columns)
            columns[position] = replace(columns[position], name=free_name(renamed, new, position))
            renamed = replace(renamed, columns=tuple(columns))
        own = table.own_width
        headers = *table.grid.headers[:own], *(column.name for column in renamed.columns[own:])
        return self.after(table, columns=renamed.columns, grid=replace(table.grid, headers=headers))

    def title(self) -> Message:
        return Message("Rename")

    def summary(self, made: Table) -> Message:
        return Message("{names}", names=[f"{old} → {new}" for old, new in self.pairs])

    def inputs(self, names: set[str]) -> set[str]:
        for old, new in reversed(self.pairs):
            names = {old if words.key(name) == words.key(new) else name for name in names}
        return names

    def suits_new_rows(self, table: Table) -> bool:
        return any(table.has(old) for old, _ in self.pairs)

    def within(self, table: Table) -> "Rename":
        """Only as far as it can be done in another table."""
        pairs: tuple[tuple[str, str], ...] = ()
        for old, new in self.pairs:
            now = Rename(pairs).take(table)
            if now.has(old) and not (now.has(new) and now.find(new) != now.find(old)):
                pairs += ((old, new),)
        return Rename(pairs)

    def arguments(self) -> Arguments:
        return [("--rename", [f"{old}={new}" for old, new in self.pairs])]


def with_rename(steps: Sequence[TableStep], old: str, new: str) -> list[TableStep]:
    """Renames in a row are one step, in which a name that has been taken back is forgotten."""
    if not (steps and isinstance(last := steps[-1], Rename)):
        return [*steps, Rename(((old, new),))]
    pairs = list(last.pairs)
    if pairs[-1][1] == old:
        old = pairs.pop()[0]
    pairs += [(old, new)] if old != new else []
    return [*steps[:-1], Rename(tuple(pairs))] if pairs else list(steps[:-1])


def free_name(table: Table, name: str, position: int | None = None) -> str:
    """As it would be written. It is refused if any but the column at that position has it."""
    name = " ".join(name.split())
    if not name:
        raise Problem("A column needs a name.")
    if table.has(name) and table.find(name) != position:
        raise Problem("There is a column called “{name}” already.", name=name)
    return name
