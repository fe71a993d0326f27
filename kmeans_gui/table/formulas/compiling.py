"""Turns a formula into an expression. Anything that is not listed here is refused."""

import datetime
import difflib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Protocol

import polars as pl
from sqlglot import exp

from kmeans_gui.core.expressions import GAP, Constant, Expression, IsGap, Otherwise, call, case
from kmeans_gui.table import dates, numbers, words
from kmeans_gui.table.formulas import functions
from kmeans_gui.table.formulas.functions import EXAMPLES, FUNCTIONS, ONE, OTHERS, ZERO, Kind
from kmeans_gui.table.formulas.parsing import TRUTHS, FormulaProblem, parse, place_of
from kmeans_gui.table.table import Table, mixes_units
from kmeans_gui.text.message import Message, Problem

_COMPARISONS: dict[type, str] = {
    exp.EQ: "=",
    exp.NEQ: "<>",
    exp.LT: "<",
    exp.LTE: "<=",
    exp.GT: ">",
    exp.GTE: ">=",
}
_ARITHMETIC: dict[type, Callable[[Expression, Expression], Expression]] = {
    exp.Add: lambda left, right: left + right,
    exp.Sub: lambda left, right: left - right,
    exp.Mul: lambda left, right: left * right,
    exp.Div: functions.divided,
    exp.Pow: functions.power,
}


class Cells(Protocol):
    """How the columns are read: from the table, or by a database."""

    def number(self, position: int) -> Expression: ...
    def day(self, position: int) -> Expression: ...
    def text(self, position: int) -> Expression: ...
    def seconds(self, position: int) -> Expression: ...
    def is_gap(self, position: int) -> Expression: ...
    def is_word(self, position: int, word: str) -> Expression: ...

    def of_day(self, make: Callable[[Expression], Expression], day: Expression) -> Expression:
        """The same as `make(day)`, which may be worked out once for each day of the calendar."""

    def of_text(self, make: Callable[..., pl.Expr], *parts: Expression) -> Expression:
        """What only polars can work out."""


@dataclass(frozen=True)
class Value:
    kind: Kind
    expression: Expression
    position: int | None = None  # if it is just a column


def compile_formula(formula: str, table: Table, cells: Cells) -> Value:
    try:
        return _Compiler(formula, table, cells).value(parse(formula))
    except RecursionError:
        raise Problem("The formula has too many brackets within brackets.") from None


class _Compiler:
    def __init__(self, formula: str, table: Table, cells: Cells) -> None:
        self._formula, self._table, self._cells = formula, table, cells
        self._known: dict[int, Value] = {}

    def value(self, node: exp.Expr) -> Value:
        """Each part is compiled once, although it may be asked for as several kinds."""
        if id(node) not in self._known:
            self._known[id(node)] = self._compile(node)
        return self._known[id(node)]

    def _compile(self, node: exp.Expr) -> Value:
        if isinstance(node, exp.Paren):
            return self.value(node.this)
        if isinstance(node, exp.Literal):
            return Value("text", Constant(node.name)) if node.is_string else self._literal(node)
        if isinstance(node, exp.Column) and not node.table:
            return self._column(node)
        if isinstance(node, exp.Anonymous):
            return self._call(node)
        if isinstance(node, exp.Neg):
            return Value("number", ZERO - self._number(node.this))
        if isinstance(node, exp.DPipe):
            parts = self._text(node.this), self._text(node.expression)
            return Value("text", self._cells.of_text(pl.Expr.add, *parts))
        if type(node) in _COMPARISONS:
            return Value("number", self._comparison(node))
        if type(node) in _ARITHMETIC:
            return self._arithmetic(node)
        raise self._refusal(Message("This cannot be used in a formula."), node)

    def _literal(self, node: exp.Literal) -> Value:
        with suppress(ValueError):
            if abs(number := float(node.name.removesuffix("%"))) < 1e300:
                return Value("number", Constant(number / 100 if "%" in node.name else number))
        raise self._refusal(Message("This is no number."), node)

    def _column(self, node: exp.Column) -> Value:
        table, cells, name = self._table, self._cells, node.name
        if not node.this.quoted and name.upper() in TRUTHS:
            return Value("number", Constant(TRUTHS[name.upper()]))
        if not table.has(name):
            names = [column.name for column in table.columns]
            raise self._unknown(Message("There is no column “{name}”.", name=name), names, node)
        column = table.columns[position := table.find(name)]
        if column.treat == "days":
            return Value("date", cells.day(position), position)
        if column.values is None and column.gaps < len(table):
            return Value("text", cells.text(position), position)
        if "%" in column.units and mixes_units(column.units):
            why = Message("{name} mixes units, as in {cells}.")
            raise self._refusal(why.about(name=name, cells=list(column.units.values())), node)
        number = cells.number(position) / 100.0 if "%" in column.units else cells.number(position)
        return Value("number", number.named("number"), position)

    def _arithmetic(self, node: exp.Expr) -> Value:
        left, right = (self._counted(side) for side in (node.this, node.expression))
        dated = left.kind == "date", right.kind == "date"
        is_date = dated == (True, False) if isinstance(node, exp.Sub) else sum(dated) == 1
        made = _ARITHMETIC[type(node)](left.expression, right.expression).named("number")
        if is_date and isinstance(node, exp.Add | exp.Sub):
            return Value("date", call("floor", made))
        return Value("number", made)

    def _comparison(self, node: exp.Expr) -> Expression:
        sign, sides = _COMPARISONS[type(node)], (node.this, node.expression)
        values = list(map(self.value, sides))
        left, right = values = self._as_code(*sides) or self._as_code(*sides[::-1]) or values
        if "date" in (left.kind, right.kind):
            return functions.compared(sign, *map(self._day, sides))
        if not left.kind == right.kind == "text":
            return functions.compared(sign, *map(self._number, sides))
        if sign not in ("=", "<>"):
            raise self._refusal(Message("Text can be compared only with = and <>."), node)
        column, word = sorted(values, key=lambda value: value.position is None)
        if column.position is not None and isinstance(word.expression, Constant):
            if typed := str(word.expression.value).strip():
                is_same = self._cells.is_word(column.position, typed)
            else:
                is_same = self._cells.is_gap(column.position)
        else:
            is_same = self._cells.of_text(_are_same, left.expression, right.expression)
        return is_same if sign == "=" else ONE - is_same

    def _as_code(self, named: exp.Expr, typed: exp.Expr) -> list[Value]:
        """Both as text, if a column of numbers is compared with an ID such as "007"."""
        position = self.value(named).position
        if position is None or not (isinstance(typed, exp.Literal) and typed.name.isdigit()):
            return []
        is_long = len(typed.name) > numbers.EXACT_DIGITS and self._table.has_codes(position)
        if self.value(named).kind != "number" or not (typed.is_string or is_long):
            return []
        text = self._cells.text(position)
        return [Value("text", text, position), Value("text", Constant(typed.name))]

    def _call(self, node: exp.Anonymous) -> Value:
        name, arguments = node.name.upper(), node.expressions
        if name not in EXAMPLES:
            raise self._unknown(
                Message("There is no function {name}.", name=name), list(EXAMPLES), node
            )
        if name == "DATE" and len(arguments) == 1:
            return Value("date", self._day(arguments[0]))
        function = FUNCTIONS.get(name)
        fewest, most = (function.fewest, function.most) if function else OTHERS[name][1:]
        if not fewest <= len(arguments) <= most:
            raise self._refusal(
                Message("Write it as {name}({example}).", name=name, example=EXAMPLES[name]), node
            )
        if function is None:
            return self._other_call(name, arguments)
        first = self._day(arguments[0]) if function.takes == "date" else self._number(arguments[0])
        if function.takes == "date" and len(arguments) == 1:
            return Value(function.gives, self._cells.of_day(function.make, first))
        made = function.make(first, *map(self._number, arguments[1:])).named("number")
        is_date = name in ("MIN", "MAX") and self.value(arguments[0]).kind == "date"
        return Value("date" if is_date else function.gives, made)

    def _other_call(self, name: str, arguments: list[exp.Expr]) -> Value:
        first, *others = arguments
        match name:
            case "IF":
                kind, (then, *otherwise) = self._alike(others)
                default = otherwise[0] if otherwise else ZERO if kind == "number" else GAP
                return Value(kind, functions.chosen(self._number(first), then, default))
            case "IFERROR":
                kind, (value, fallback) = self._alike(arguments)
                return Value(kind, Otherwise(value, fallback))
            case "ISBLANK":
                tested = self.value(first)
                if tested.kind == "text" and tested.position is not None:
                    return Value("number", self._cells.is_gap(tested.position))
                return Value("number", case([(IsGap(tested.expression), ONE)], ZERO))
            case "HOUR" | "MINUTE":
                if (position := self.value(first).position) is None:
                    raise self._refusal(Message("This must be a column of times."), first)
                minutes = call("floor", self._cells.seconds(position) / 60.0)
                hours = call("floor", minutes / 60.0).named("hours")
                return Value("number", hours if name == "HOUR" else minutes - hours * 60.0)
            case "LEN":
                return Value("number", self._cells.of_text(_length, self._text(first)))
        letters = self._number(others[0]) if others else ONE
        cut = _left if name == "LEFT" else _right
        return Value("text", self._cells.of_text(cut, self._text(first), letters))

    def _alike(self, nodes: list[exp.Expr]) -> tuple[Kind, list[Expression]]:
        """Outcomes, of which "" stands for a gap."""
        values = list(map(self.value, nodes))
        kinds = {value.kind for value in values if value.expression != Constant("")}
        if "text" in kinds and len(kinds) > 1:
            raise self._refusal(
                Message("The outcomes must be all numbers, or all text."), nodes[-1]
            )
        outcomes = [
            GAP if value.expression == Constant("") else value.expression for value in values
        ]
        return kinds.pop() if len(kinds) == 1 else "number", outcomes

    def _counted(self, node: exp.Expr) -> Value:
        """A number or a date."""
        value = self.value(node)
        if value.kind != "text":
            return value
        if value.position is not None and self._table.columns[value.position].answers:
            return Value("number", self._cells.number(value.position))
        raise self._refusal(Message("This is text, where a number is needed."), node)

    def _number(self, node: exp.Expr) -> Expression:
        return self._counted(node).expression.named("number")

    def _day(self, node: exp.Expr) -> Expression:
        value = self.value(node)
        if value.kind == "date":
            return value.expression.named("day")
        if value.position is not None:
            return self._cells.day(value.position).named("day")
        with suppress(ValueError):
            if isinstance(node, exp.Literal) and node.is_string:
                return Constant(
                    float((datetime.date.fromisoformat(node.name) - dates.date_of(0)).days)
                )
        raise self._refusal(Message('This must be a date, such as "2024-01-31".'), node)

    def _text(self, node: exp.Expr) -> Expression:
        value = self.value(node)
        if value.position is not None:
            return self._cells.text(value.position)
        written = {"date": _date_as_text, "number": _number_as_text, "year": _number_as_text}
        return (
            self._cells.of_text(written[value.kind], value.expression)
            if value.kind in written
            else value.expression
        )

    def _unknown(self, why: Message, known: list[str], node: exp.Expr) -> FormulaProblem:
        by_key = {words.key(name): name for name in known}
        if close := difflib.get_close_matches(words.key(node.name), by_key, 1):
            why = Message("{why} Did you mean {name}?", why=why, name=by_key[close[0]])
        return self._refusal(why, node)

    def _refusal(self, why: Message, node: exp.Expr) -> FormulaProblem:
        return FormulaProblem(why, self._formula, *place_of(node))


def _are_same(left: pl.Expr, right: pl.Expr) -> pl.Expr:
    first, second = (side.str.strip_chars().str.to_lowercase() for side in (left, right))
    return (first == second).cast(pl.Float64)


def _length(text: pl.Expr) -> pl.Expr:
    return text.str.len_chars().cast(pl.Float64)


def _left(text: pl.Expr, letters: pl.Expr) -> pl.Expr:
    return text.str.head(letters.clip(0, 1e9).cast(pl.Int64, strict=False))


def _right(text: pl.Expr, letters: pl.Expr) -> pl.Expr:
    return text.str.tail(letters.clip(0, 1e9).cast(pl.Int64, strict=False))


def _date_as_text(day: pl.Expr) -> pl.Expr:
    return as_dates(day).cast(pl.String)


def _number_as_text(number: pl.Expr) -> pl.Expr:
    return number.round_sig_figs(13).cast(pl.String).str.strip_suffix(".0")


def as_dates(days: pl.Expr) -> pl.Expr:
    """A gap beyond the years 1 to 9999."""
    return pl.when(days.is_between(-719_162, 2_932_896)).then(days).cast(pl.Int32).cast(pl.Date)
