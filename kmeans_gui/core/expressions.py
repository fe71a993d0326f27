"""Arithmetic on a row's cells, as a tree that can be written as SQL or as a spreadsheet formula.

A gap, which SQL calls NULL, makes a gap of whatever is worked out from it.
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import reduce
from typing import Literal, TypeAlias, cast

Sign: TypeAlias = Literal["+", "-", "*", "/", "=", "<", "<=", ">", ">="]
Function: TypeAlias = Literal["abs", "sqrt", "ln", "power", "lower", "least", "greatest"]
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

    def held(self, low: float, high: float) -> "Expression":
        """Within these limits, which may be infinite."""
        ends: list[tuple[Sign, float]] = [("<", low), (">", high)]
        beyond = [(self.joined(sign, end), end) for sign, end in ends if math.isfinite(end)]
        return case(beyond, _expression(self)) if beyond else _expression(self)


@dataclass(frozen=True)
class Constant(Arithmetic):
    value: float | str | None  # None is a gap


@dataclass(frozen=True)
class NumberIn(Arithmetic):
    column: str


@dataclass(frozen=True)
class WordIn(Arithmetic):
    """Without the blanks around it, and in lower case unless that matters."""

    column: str
    is_cased: bool = False


@dataclass(frozen=True)
class DaysBefore(Arithmetic):
    """How long before a day, counted from 1970, the date in a column is."""

    day: float
    column: str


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


Expression: TypeAlias = (
    Constant
    | NumberIn
    | WordIn
    | DaysBefore
    | Binary
    | Call
    | Otherwise
    | Unless
    | IsGap
    | All
    | Case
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


def _groups(values: Sequence[Expression]) -> list[Sequence[Expression]]:
    return [values[at : at + ARGUMENTS] for at in range(0, len(values), ARGUMENTS)]


def _expression(operand: "Arithmetic | float") -> Expression:
    return operand if isinstance(operand, Expression) else Constant(cast(float, operand))
