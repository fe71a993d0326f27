"""Cells that are numbers, as they are."""

from typing import Self

from kmeans_gui.core.arrays import Floats
from kmeans_gui.core.expressions import Expression
from kmeans_gui.encoding.treatments.treatment import Orders, Reading, Wording
from kmeans_gui.table.cell_expressions import number_in
from kmeans_gui.table.parsing import Parsing
from kmeans_gui.table.table import Table
from kmeans_gui.text.message import Message


class Number(Reading, frozen=True, tag="numbers"):
    parsing: Parsing

    key = "number"
    wording = Wording(title=Message("Number"), tag=None, note=None, axis=Message("{name}"))

    @staticmethod
    def suits(table: Table, position: int) -> bool:
        return table.columns[position].values is not None

    @classmethod
    def fit(cls, table: Table, position: int, orders: Orders) -> Self:
        table.numbers(position)  # refuses a column of text
        return cls(table.columns[position].parsing or Parsing())

    def read(self, table: Table, position: int) -> Floats:
        return table.numbers(position, allow_empty=True)

    def expression(self, table: Table, position: int) -> Expression:
        return number_in(table, position)

    def number_of(self, word: str) -> None:
        return None

    def words(self) -> dict[float, str]:
        return {}
