"""A formula as an expression over a database's own columns."""

from collections.abc import Callable

import polars as pl

from kmeans_gui.core.expressions import GAP, Expression, IsGap, case
from kmeans_gui.table import cell_expressions as cells
from kmeans_gui.table.formulas.compiling import compile_formula
from kmeans_gui.table.table import Table
from kmeans_gui.text.message import Problem


def translate(formula: str, table: Table) -> Expression:
    return compile_formula(formula, table, _DatabaseCells(table, formula)).expression


class _DatabaseCells:
    def __init__(self, table: Table, formula: str) -> None:
        self._table, self._formula = table, formula

    def number(self, position: int) -> Expression:
        column = self._table.columns[position]
        if column.answers and column.values is None:
            return cells.look_up(self._table, position, dict(column.answers))
        return cells.number_in(self._table, position)

    def day(self, position: int) -> Expression:
        return cells.day_in(self._table, position)

    def text(self, position: int) -> Expression:
        return cells.cell_in(self._table, position)

    def seconds(self, position: int) -> Expression:
        raise self._refusal()

    def is_gap(self, position: int) -> Expression:
        return case([(cells.is_gap(self._table, position), 1.0)], 0.0)

    def is_word(self, position: int, word: str) -> Expression:
        is_code = self._table.has_codes(position)
        is_other = IsGap(cells.one_of(self._table, position, [word], is_code))
        return case([(cells.is_gap(self._table, position), GAP), (is_other, 0.0)], 1.0)

    def of_day(self, make: Callable[[Expression], Expression], day: Expression) -> Expression:
        return make(day).named("number")

    def of_text(self, make: Callable[..., pl.Expr], *parts: Expression) -> Expression:
        raise self._refusal()

    def _refusal(self) -> Problem:
        return Problem(
            "Databases differ in how they work on times and text, as in {formula}. Use Label new "
            "rows.",
            formula=self._formula,
        )
