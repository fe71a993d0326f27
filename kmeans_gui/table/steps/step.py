"""What every step must say about itself. Projects store each under its tag."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, ClassVar, Self, TypeAlias

from msgspec import Struct

from kmeans_gui.text.message import Message

if TYPE_CHECKING:
    from kmeans_gui.table.table import Grid, Table

Arguments: TypeAlias = list[tuple[str, Sequence[str]]]  # options, each with its values


class TableStep(Struct, frozen=True):
    """Makes a table from a table. It names its columns, so that it also fits new rows."""

    makes_rows: ClassVar[bool] = False  # that stand for something else than the source's do

    @abstractmethod
    def take(self, table: "Table") -> "Table | Grid":
        """A grid, where the columns must be judged afresh as a file's are."""

    @abstractmethod
    def title(self) -> Message: ...

    @abstractmethod
    def summary(self, made: "Table") -> Message:
        """What it does, with the rows that it gave and lost."""

    @abstractmethod
    def inputs(self, names: set[str]) -> set[str]:
        """The columns that these of its own are made from."""

    @abstractmethod
    def suits_new_rows(self, table: "Table") -> bool:
        """Whether it is taken for them. They may lack what the clusters do not need."""

    @abstractmethod
    def arguments(self) -> Arguments | None:
        """Which say the same on the command line, if any can."""

    def within(self, table: "Table") -> Self:
        """As far as it can be taken for new rows that it suits."""
        return self

    def afresh(self) -> Self:
        """Without what it has learned from the rows that it was taken on."""
        return self

    def after(self, table: "Table", **changes: Any) -> "Table":
        """The table that it makes, which differs from the one before in these fields."""
        return replace(table, before=table, steps=(*table.steps, self), **changes)


class SameRows(TableStep, frozen=True):
    """Leaves every row and every column in its place."""

    @abstractmethod
    def take(self, table: "Table") -> "Table": ...
