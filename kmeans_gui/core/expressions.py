"""Arithmetic on a row's cells, as a tree that can be written as SQL or as a spreadsheet formula.

A gap, which SQL calls NULL, makes a gap of whatever is worked out from it.
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import reduce
from typing import Literal, TypeAlias, cast

Sign: TypeAlias = Literal["+", "-", "*", "/", "=", "<", "<=", ">", ">="]
Function: TypeAlias = Literal["abs", "sqrt", "ln", "power", "floor", "least", "greatest"]
Operand: TypeAlias = "Expression | float"

ARGUMENTS = 50  # of one function or sum; SQLite allows 100, and databases limit the depth
_BINDING: dict[Sign, int] = {"*": 2, "/": 2, "+": 1, "-": 1}  # comparisons bind least


class Arithmetic:
    """What can be done with any expression."""

    def __add__(self, other: Operand) -> "Expression":
        return self.joined("+", other)

    def __sub__(self, other: Operand) -> "Expression":
        return self.joined("-", other)

    def __mul__(self, other: Operand) -> "Expression":
        return self.joined("*", other)

    def __truediv__(self, other: Operand) -> "Expression":
        return self.joined("/", other)

    def joined(self, sign: Sign, other: Operand) -> "Expression":
        return Binary(sign, _expression(self), _expression(other))

    def otherwise(self, fallback: float) -> "Expression":
        """With this in place of a gap."""
        return Otherwise(_expression(self), Constant(fallback))

    def named(self, name: str) -> "Expression":
        """To be worked out once for a row, however often this very object is used."""
        value = _expression(self)
        return value if isinstance(value, Named | Constant) else Named(name, value)

    def held(self, low: float, high: float) -> "Expression":
        """Within these limits, which may be infinite."""
        ends: list[tuple[Sign, float]] = [("<", low), (">", high)]
        beyond = [(self.joined(sign, end), end) for sign, end in ends if math.isfinite(end)]
        return case(beyond, _expression(self)) if beyond else _expression(self)


@dataclass(frozen=True)
class Constant(Arithmetic):
    value: float | str | None  # None is a gap


@dataclass(frozen=True, eq=False)
class Named(Arithmetic):
    """A number that is worked out before what uses it, and so for every row: it must not fail."""

    name: str  # a plain word for the reader, which others may share
    value: "Expression"


@dataclass(frozen=True)
class Cell(Arithmetic):
    """As it is held, in a type that is not known."""

    position: int


@dataclass(frozen=True)
class NumberIn(Arithmetic):
    """A gap unless it is a finite number."""

    cell: "Expression"
    is_any_type: bool = False  # a Boolean then counts as 1 or 0, and a date as a gap


@dataclass(frozen=True)
class WordIn(Arithmetic):
    """With single spaces between its parts, none around it, and in lower case unless `is_cased`."""

    cell: "Expression"
    is_cased: bool
    blanks: str  # other than the space, that the column is known to have
    letters: str  # beyond ASCII, that must be case-folded for a word to be known


@dataclass(frozen=True)
class DayIn(Arithmetic):
    """A date's day, counted from 1970."""

    cell: "Expression"
    if_number: "Expression | None"  # the day, for a column that may hold its dates as numbers


@dataclass(frozen=True)
class MonthStart(Arithmetic):
    """The first day of a month, counted from 1970. Month 13 is the next January."""

    year: "Expression"
    month: "Expression"


@dataclass(frozen=True)
class Binary(Arithmetic):
    sign: Sign
    left: "Expression"
    right: "Expression"

    def brackets(self) -> tuple[bool, bool]:
        """Whether the left and the right side need them."""
        own, left, right = (
            _BINDING.get(each.sign, 0) if isinstance(each, Binary) else 3
            for each in (self, self.left, self.right)
        )
        return left < own, right <= own


@dataclass(frozen=True)
class Call(Arithmetic):
    function: Function
    arguments: tuple["Expression", ...]


@dataclass(frozen=True)
class Otherwise(Arithmetic):
    value: "Expression"
    fallback: "Expression"


@dataclass(frozen=True)
class Unless(Arithmetic):
    """The value, or a gap where it is this code."""

    value: "Expression"
    code: float


@dataclass(frozen=True)
class IsGap(Arithmetic):
    value: "Expression"


@dataclass(frozen=True)
class All(Arithmetic):
    tests: tuple["Expression", ...]


@dataclass(frozen=True)
class Case(Arithmetic):
    """The outcome of the first branch whose test holds or, with a `subject`, equals that."""

    branches: tuple[tuple["Expression", "Expression"], ...]
    default: "Expression"
    subject: "Expression | None"


@dataclass(frozen=True)
class Pick(Arithmetic):
    """One of some numbers, by its place from 0."""

    place: "Expression"
    numbers: tuple[float, ...]

    def as_case(self) -> "Expression":
        return case(enumerate(self.numbers), subject=self.place)


Expression: TypeAlias = (
    Constant
    | Named
    | Cell
    | NumberIn
    | WordIn
    | DayIn
    | MonthStart
    | Binary
    | Call
    | Otherwise
    | Unless
    | IsGap
    | All
    | Case
    | Pick
)
GAP = Constant(None)


def call(function: Function, *arguments: Operand) -> Expression:
    return Call(function, tuple(map(_expression, arguments)))


def case(
    branches: Iterable[tuple[Operand, Operand]],
    default: Operand = GAP,
    subject: Expression | None = None,
) -> Expression:
    pairs = tuple((_expression(test), _expression(outcome)) for test, outcome in branches)
    return Case(pairs, _expression(default), subject) if pairs else _expression(default)


def sum_of(terms: Sequence[Expression]) -> Expression:
    if len(terms) > ARGUMENTS:
        return sum_of(list(map(sum_of, _groups(terms))))
    return reduce(Arithmetic.__add__, terms)


def extreme(which: Literal["least", "greatest"], values: Sequence[Expression]) -> Expression:
    if len(values) > ARGUMENTS:
        return extreme(which, [extreme(which, group) for group in _groups(values)])
    return values[0] if len(values) == 1 else call(which, *values)


def month_start(year: Expression, month: Expression) -> Expression:
    """A `MonthStart` by arithmetic, since a database's own dates fail on a month that there is not.

    Years are counted from March, so that a leap day comes last.
    """
    months = (year * 12 + month - 3).named("months")
    years = call("floor", months / 12.0)
    every_4, every_100, every_400 = (call("floor", months / (12.0 * n)) for n in (4, 100, 400))
    since_march = call("floor", ((months - years * 12) * 153 + 2) / 5.0)
    return years * 365 + every_4 - every_100 + every_400 + since_march - 719_468


def _groups(values: Sequence[Expression]) -> list[Sequence[Expression]]:
    return [values[at : at + ARGUMENTS] for at in range(0, len(values), ARGUMENTS)]


def _expression(operand: "Arithmetic | float") -> Expression:
    return operand if isinstance(operand, Expression) else Constant(cast(float, operand))
