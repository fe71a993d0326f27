"""Dates, as days before the latest that was fitted."""

from typing import Self

import numpy as np

from kmeans_gui.core.arrays import Floats
from kmeans_gui.core.expressions import Constant, Expression
from kmeans_gui.encoding.treatments.treatment import Orders, Reading, Wording
from kmeans_gui.table.cell_expressions import day_in
from kmeans_gui.table.dates import LAST_SHORT_YEAR, DateOrder
from kmeans_gui.table.table import Table
from kmeans_gui.text.message import Message


class Days(Reading, frozen=True, tag="days"):
    order: DateOrder | None
    latest: float
    last_short_year: int = LAST_SHORT_YEAR

    key = "days"
    wording = Wording(
        title=Message("Days before the latest"),
        tag=Message("days"),
        note=Message("Used as days before the latest date: {names}."),
        axis=Message("{name} (days before the latest)"),
    )

    @staticmethod
    def suits(table: Table, position: int) -> bool:
        return table.columns[position].treat == "days"

    @classmethod
    def fit(cls, table: Table, position: int, orders: Orders) -> Self:
        column, latest = table.columns[position], float(np.nanmax(table.days(position)))
        return cls(table.options.date_order or column.date_order, latest, column.last_short_year)

    def read(self, table: Table, position: int) -> Floats:
        if table.columns[position].gaps == len(table):
            return np.full(len(table), np.nan)
        return self.latest - table.days(position, self.order, self.last_short_year)

    def expression(self, table: Table, position: int) -> Expression:
        return Constant(self.latest) - day_in(table, position)

    def number_of(self, word: str) -> None:
        return None

    def words(self) -> dict[float, str]:
        return {}
