"""Small pieces of an SQL expression, in forms that every database takes."""

import datetime
from collections.abc import Sequence
from functools import reduce

from sqlglot import exp

Node = exp.Expr
ARGUMENTS = 50  # of one function; SQLite allows 100


def column(name: str) -> Node:
    return exp.column(name, quoted=True)


def number(value: float) -> Node:
    """With an exponent, since some databases take 1.5 for a decimal of limited digits."""
    text = repr(abs(float(value)))
    size = exp.Literal(this=text if "e" in text else f"{text}e0", is_string=False)
    return exp.Paren(this=exp.Neg(this=size)) if value < 0 else size


def days_before(day: float, date: Node) -> Node:
    latest = datetime.date(1970, 1, 1) + datetime.timedelta(day)
    ends = (
        exp.Cast(this=each, to=exp.DataType.build("date"))
        for each in (exp.Literal.string(latest), date)
    )
    return exp.DateDiff(this=next(ends), expression=next(ends), unit=exp.var("DAY"))


def lower(text: Node, needed: bool) -> Node:
    return exp.Lower(this=text) if needed else text


def integer(value: int) -> Node:
    return exp.Literal.number(value)


def is_null(value: Node) -> Node:
    return exp.Is(this=value, expression=exp.Null())


def binary(kind: type[exp.Binary], left: Node, right: Node) -> Node:
    return exp.Paren(this=kind(this=left, expression=right))


def case(
    branches: Sequence[tuple[Node, Node]], otherwise: Node | None = None, of: Node | None = None
) -> Node:
    ifs = [exp.If(this=when, true=then) for when, then in branches]
    return exp.Case(this=of, ifs=ifs, default=otherwise)


def sum_of(terms: Sequence[Node]) -> Node:
    """In groups, since databases limit how deep an expression may be."""
    if len(terms) > ARGUMENTS:
        groups = (terms[at : at + ARGUMENTS] for at in range(0, len(terms), ARGUMENTS))
        return sum_of([exp.Paren(this=sum_of(group)) for group in groups])
    return reduce(lambda left, right: exp.Add(this=left, expression=right), terms)


def least(values: Sequence[Node]) -> Node:
    if len(values) > ARGUMENTS:
        values = [least(values[at : at + ARGUMENTS]) for at in range(0, len(values), ARGUMENTS)]
    if len(values) == 1:
        return values[0]
    return exp.Least(this=values[0], expressions=list(values[1:]), ignore_nulls=True)
