"""Works a formula out for every row, with polars."""

import operator
from collections.abc import Callable
from typing import cast

import numpy as np
import polars as pl

from kmeans_gui.core import expressions as e
from kmeans_gui.core import threads
from kmeans_gui.core.arrays import Floats
from kmeans_gui.table import words
from kmeans_gui.table.formulas.compiling import as_dates, compile_formula
from kmeans_gui.table.formulas.functions import Kind
from kmeans_gui.table.steps.keys import keys_of
from kmeans_gui.table.table import Table
from kmeans_gui.table.timestamps import seconds_of_day

_SIGNS: dict[e.Sign, Callable[[pl.Expr, pl.Expr], pl.Expr]] = {
    "+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv,
    "=": operator.eq, "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge,
}  # fmt: skip
_FUNCTIONS: dict[e.Function, Callable[..., pl.Expr]] = {
    "abs": pl.Expr.abs, "sqrt": pl.Expr.sqrt, "ln": pl.Expr.log, "power": pl.Expr.pow,
    "floor": pl.Expr.floor, "least": pl.min_horizontal, "greatest": pl.max_horizontal,
}  # fmt: skip


def evaluate(formula: str, table: Table) -> tuple[pl.Series, Kind]:
    cells = _TableCells(table)
    value = compile_formula(formula, table, cells)
    made = cells.work_out(value.expression).cast(pl.String if value.kind == "text" else pl.Float64)
    made = as_dates(made) if value.kind == "date" else made
    found = pl.select(made.replace("", None) if value.kind == "text" else made).to_series()
    return found if len(found) == len(table) else found.new_from_index(0, len(table)), value.kind


class _TableCells:
    """A `Cell` is here one of its own `_inputs`, each of which is read only if it is used."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._inputs: list[Callable[[], pl.Series]] = []
        self._known: dict[e.Expression, pl.Series] = {}

    def number(self, position: int) -> e.Expression:
        table, answers = self._table, self._table.columns[position].answers
        if answers and table.columns[position].values is None:
            return self._numbers(lambda: words.look_up(table.word_cells(position), dict(answers)))
        return self._numbers(lambda: table.numbers(position, allow_empty=True))

    def day(self, position: int) -> e.Expression:
        return self._numbers(lambda: self._table.days(position))

    def text(self, position: int) -> e.Expression:
        return self._input(lambda: self._table.labels(position))

    def seconds(self, position: int) -> e.Expression:
        return self._numbers(lambda: seconds_of_day(self._table, position))

    def is_gap(self, position: int) -> e.Expression:
        return self._numbers(lambda: np.where(keys_of(self._table, position).codes < 0, 1.0, 0.0))

    def is_word(self, position: int, word: str) -> e.Expression:
        def read() -> Floats:
            keys = keys_of(self._table, position)
            places = words.numbered(keys.values.cast(pl.String).to_list())
            is_it = keys.codes == places.get(words.find(places, word), -1)
            return np.where(keys.codes < 0, np.nan, is_it)

        return self._numbers(read)

    def of_day(
        self, make: Callable[[e.Expression], e.Expression], day: e.Expression
    ) -> e.Expression:
        def read() -> pl.Series:
            days = pl.select(
                as_dates(self.work_out(day).cast(pl.Float64)).cast(pl.Int64)
            ).to_series()
            first, last = (cast(int, end or 0) for end in (days.min(), days.max()))
            calendar = self._numbers(lambda: np.arange(first, last + 1.0))
            return pl.select(self.work_out(make(calendar))).to_series().gather(days - first)

        return self._input(read)

    def of_text(self, make: Callable[..., pl.Expr], *parts: e.Expression) -> e.Expression:
        return self._input(lambda: pl.select(make(*map(self.work_out, parts))).to_series())

    def work_out(self, expression: e.Expression) -> pl.Expr:
        work_out = self.work_out
        match expression:
            case e.Constant(value):
                return pl.lit(value if value is None or isinstance(value, str) else float(value))
            case e.Cell() | e.Named():
                return pl.lit(self._once(expression))
            case e.Binary(sign, left, right):
                return _SIGNS[sign](work_out(left), work_out(right))
            case e.Call(function, arguments):
                return _FUNCTIONS[function](
                    *(work_out(each).cast(pl.Float64) for each in arguments)
                )
            case e.MonthStart(year, month):
                return work_out(e.month_start(year, month))
            case e.Otherwise(value, fallback):
                return pl.coalesce(work_out(value), work_out(fallback))
            case e.Unless(value, code):
                return pl.when(work_out(value) != code).then(work_out(value))
            case e.IsGap(value):
                return work_out(value).is_null()
            case e.All(tests):
                return pl.all_horizontal(map(work_out, tests))
            case e.Case(branches, default, subject):
                made = work_out(default)
                for test, outcome in reversed(branches):
                    holds = work_out(subject.joined("=", test) if subject else test)
                    made = pl.when(holds).then(work_out(outcome)).otherwise(made)
                return made
        raise TypeError(f"a formula has no {type(expression).__name__}")

    def _once(self, expression: e.Cell | e.Named) -> pl.Series:
        if expression not in self._known:
            threads.checkpoint()
            if isinstance(expression, e.Cell):
                self._known[expression] = self._inputs[expression.position]()
            else:
                value = self.work_out(expression.value).cast(pl.Float64)
                self._known[expression] = pl.select(
                    pl.when(value.is_finite()).then(value)
                ).to_series()
        return self._known[expression]

    def _numbers(self, read: Callable[[], Floats]) -> e.Expression:
        return self._input(lambda: pl.Series(read(), nan_to_null=True))

    def _input(self, read: Callable[[], pl.Series]) -> e.Expression:
        self._inputs.append(read)
        return e.Cell(len(self._inputs) - 1)
