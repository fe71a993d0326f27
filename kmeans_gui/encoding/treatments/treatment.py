"""What every treatment must say about itself. Nothing here has a default.

The class stands for the choice, and an instance is that choice once fitted. Projects store the
instances, each under its tag.
"""

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar, Self, TypeAlias

from msgspec import Struct

from kmeans_gui.core.arrays import Floats
from kmeans_gui.core.expressions import Expression
from kmeans_gui.table.table import Table
from kmeans_gui.text.message import Message

Orders: TypeAlias = Iterable[tuple[str, ...]]  # the user's own scales, each from low to high


@dataclass(frozen=True)
class Wording:
    title: Message  # in a menu
    tag: Message | None  # beside a column's name
    note: Message | None  # with a result, about some {names}
    axis: Message  # the title of the axis of a column with some {name}


class Treatment(Struct, frozen=True):
    key: ClassVar[str]  # in the recipe and the command line
    wording: ClassVar[Wording]

    @staticmethod
    @abstractmethod
    def suits(table: Table, position: int) -> bool:
        """Whether it is offered for a column."""


class Reading(Treatment, frozen=True):
    """Takes each cell for one number."""

    @classmethod
    @abstractmethod
    def fit(cls, table: Table, position: int, orders: Orders) -> Self: ...

    @abstractmethod
    def read(self, table: Table, position: int) -> Floats:
        """With NaN for a gap."""

    @abstractmethod
    def expression(self, table: Table, position: int) -> Expression:
        """The same as `read`."""

    @abstractmethod
    def number_of(self, word: str) -> float | None:
        """That a center's word stands for."""

    @abstractmethod
    def words(self) -> dict[float, str]:
        """To show in the place of some numbers."""


class Curve(Treatment, frozen=True):
    """Bends the axis of a column's numbers, and keeps their order."""

    @staticmethod
    def has_numbers(table: Table, position: int) -> bool:
        column = table.columns[position]
        return column.values is not None or column.treat == "days"

    @classmethod
    @abstractmethod
    def fit(cls, values: Floats, name: str) -> Self:
        """To the values, without gaps, of the column with that name."""

    @abstractmethod
    def forward(self, values: Floats) -> Floats:
        """Their places on the axis. A gap stays one, and any other value gets a place."""

    @abstractmethod
    def back(self, places: Floats) -> Floats: ...

    @abstractmethod
    def expression(self, value: Expression, low: float, high: float) -> Expression:
        """The same as `forward`, of a value that is first held within these limits."""
