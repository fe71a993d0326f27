"""The functions of numbers and dates. Each is an expression, so the table and SQL agree.

A gap gives a gap, and so does what has no answer, such as the logarithm of 0. True is 1.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Literal, TypeAlias

from kmeans_gui.core.expressions import (
    GAP,
    All,
    Constant,
    Expression,
    IsGap,
    MonthStart,
    Unless,
    call,
    case,
    sum_of,
)

Kind: TypeAlias = Literal["number", "year", "date", "text"]  # a date is its day, counted from 1970
ONE, ZERO = Constant(1.0), Constant(0.0)
MANY = 30


@dataclass(frozen=True)
class Function:
    example: str
    fewest: int  # arguments
    most: int
    make: Callable[..., Expression]
    takes: Kind = "number"  # first
    gives: Kind = "number"


def compared(sign: str, left: Expression, right: Expression) -> Expression:
    if sign in ("=", "<>"):
        return is_zero(left - right) if sign == "=" else ONE - is_zero(left - right)
    low, high = (left, right) if "<" in sign else (right, left)
    if "=" in sign:
        return case([(low.joined("<=", high), ONE), (low.joined(">", high), ZERO)])
    return case([(low.joined("<", high), ONE), (low.joined(">=", high), ZERO)])


def is_zero(value: Expression) -> Expression:
    return chosen(value, ZERO, ONE)


def chosen(test: Expression, then: Expression, otherwise: Expression) -> Expression:
    size = call("abs", test).named("test")
    return case([(size.joined(">", 0), then), (size.joined("=", 0), otherwise)])


def divided(left: Expression, right: Expression) -> Expression:
    return left / Unless(right, 0.0)


def power(base: Expression, exponent: Expression) -> Expression:
    is_whole = exponent.joined("=", _floor(exponent))
    has_answer = [
        base.joined(">", 0),
        All((base.joined("=", 0), exponent.joined(">", 0))),
        All((base.joined("<", 0), is_whole)),
    ]
    return case([(test, call("power", base, exponent)) for test in has_answer])


def _floor(value: Expression) -> Expression:
    return call("floor", value)


def _ln(value: Expression) -> Expression:
    return call("ln", case([(value.joined(">", 0), value)]))


def _log(value: Expression, base: Expression | None = None) -> Expression:
    return divided(_ln(value), _ln(base or Constant(10.0)))


def _round(value: Expression, digits: Expression = ZERO) -> Expression:
    """Halves go away from zero, also where binary fractions leave them a hair short."""
    scale = call("power", 10.0, _floor(digits)).named("scale")
    size = _floor(call("abs", value) * scale * (1 + 1e-15) + 0.5) / scale
    return size * case([(value.joined("<", 0), -1.0)], ONE)


def _modulo(value: Expression, divisor: Expression) -> Expression:
    return value - _floor(divided(value, divisor)) * divisor


def _extreme(which: Literal["least", "greatest"], *values: Expression) -> Expression:
    """Some databases would pass over a gap."""
    return case([(IsGap(sum_of(values)), GAP)], call(which, *values)) if values[1:] else values[0]


def _falses(*tests: Expression) -> Expression:
    return sum_of([is_zero(test) for test in tests])


def _date(year: Expression, month: Expression, day: Expression) -> Expression:
    return MonthStart(_floor(year), _floor(month)) + _floor(day) - 1.0


def _latest(
    guess: Expression, start: Callable[[Expression], Expression], day: Expression
) -> Expression:
    """The year or month that a day is in, from a guess that may be one too high."""
    guess = _floor(guess).named("guess")
    return (guess - compared(">", start(guess), day)).named("part")


def _year(day: Expression) -> Expression:
    return _latest((day + 5.0) / 365.2425 + 1970.0, lambda year: MonthStart(year, ONE), day)


def _month(day: Expression, year: Expression | None = None) -> Expression:
    year = year or _year(day)
    return _latest((day - MonthStart(year, ONE)) / 29.0 + 1.0, partial(MonthStart, year), day)


def _day(day: Expression) -> Expression:
    year = _year(day)
    return day - MonthStart(year, _month(day, year)) + 1.0


def _weekday(day: Expression, style: Expression = ONE) -> Expression:
    """Sunday is 1 or, in style 2, Monday is. 1970 began on a Thursday."""
    first = case([(Constant(1.0), 4.0), (Constant(2.0), 3.0)], subject=style)
    return _modulo(day + first, Constant(7.0)) + 1.0


FUNCTIONS = {
    "ABS": Function("x", 1, 1, partial(call, "abs")),
    "AND": Function("x > 0, y > 0", 1, MANY, lambda *tests: is_zero(_falses(*tests))),
    "AVERAGE": Function("x, y", 1, MANY, lambda *values: sum_of(values) / float(len(values))),
    "DATE": Function("year, month, day", 3, 3, _date, gives="date"),
    "DAY": Function("date", 1, 1, _day, takes="date"),
    "EXP": Function("x", 1, 1, lambda x: call("power", math.e, case([(x.joined("<", 709), x)]))),
    "INT": Function("x", 1, 1, _floor),
    "LN": Function("x", 1, 1, _ln),
    "LOG": Function("x, base", 1, 2, _log),
    "LOG10": Function("x", 1, 1, _log),
    "MAX": Function("x, y", 1, MANY, partial(_extreme, "greatest")),
    "MIN": Function("x, y", 1, MANY, partial(_extreme, "least")),
    "MOD": Function("x, divisor", 2, 2, _modulo),
    "MONTH": Function("date", 1, 1, _month, takes="date"),
    "NOT": Function("x > 0", 1, 1, is_zero),
    "OR": Function(
        "x > 0, y > 0",
        1,
        MANY,
        lambda *tests: compared("<", _falses(*tests), Constant(float(len(tests)))),
    ),
    "POWER": Function("x, exponent", 2, 2, power),
    "QUARTER": Function("date", 1, 1, lambda day: _floor((_month(day) + 2.0) / 3.0), takes="date"),
    "ROUND": Function("x, digits", 1, 2, _round),
    "SQRT": Function("x", 1, 1, lambda x: call("sqrt", case([(x.joined(">=", 0), x)]))),
    "SUM": Function("x, y", 1, MANY, lambda *values: sum_of(values)),
    "WEEKDAY": Function("date, 2", 1, 2, _weekday, takes="date"),
    "YEAR": Function("date", 1, 1, _year, takes="date", gives="year"),
}
# What the compiler makes itself: for each, an example, and the fewest and most arguments.
OTHERS = {
    "IF": ('x > 0, "yes", "no"', 2, 3),
    "IFERROR": ("x / y, 0", 2, 2),
    "ISBLANK": ("x", 1, 1),
    "HOUR": ("time", 1, 1),
    "MINUTE": ("time", 1, 1),
    "LEFT": ("text, letters", 1, 2),
    "RIGHT": ("text, letters", 1, 2),
    "LEN": ("text", 1, 1),
}
EXAMPLES = {name: each.example for name, each in FUNCTIONS.items()}
EXAMPLES |= {name: example for name, (example, _, _) in OTHERS.items()}
