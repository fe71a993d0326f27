"""Columns that are treated as one thing. So far each block is a single column."""

from collections.abc import Sequence
from dataclasses import dataclass

from kmeans_gui.core.arrays import Floats
from kmeans_gui.encoding.coders import Coder
from kmeans_gui.encoding.treatments.treatment import Treatment
from kmeans_gui.table.table import Table


@dataclass(frozen=True)
class Block:
    name: str
    coders: tuple[Coder, ...]  # one for each column, all with the same treatment

    @staticmethod
    def of_column(coder: Coder) -> "Block":
        return Block(coder.name, (coder,))

    @property
    def treatment(self) -> type[Treatment]:
        return self.coders[0].treatment

    def read(self, table: Table) -> list[Floats]:
        """Its columns in the fitted table."""
        return [coder.read(table, coder.position) for coder in self.coders]

    def encode(self, columns: Sequence[Floats]) -> list[Floats]:
        return [coder.encode(values) for coder, values in zip(self.coders, columns, strict=True)]
