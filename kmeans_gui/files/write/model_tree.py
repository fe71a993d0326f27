"""A result's model as one expression over a table's columns. It becomes SQL or a formula."""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise

import numpy as np
from sqlglot import exp

from kmeans_gui.core.arrays import Floats
from kmeans_gui.core.methods.angles import PATTERN, Angle
from kmeans_gui.encoding.coders import CategoryCoder, Coder, Days, Log, NumberCoder, Numbers, Rank
from kmeans_gui.encoding.recipe import Condition
from kmeans_gui.files.write.nodes import (
    Node,
    binary,
    case,
    column,
    days_before,
    integer,
    is_null,
    least,
    lower,
    number,
    sum_of,
)
from kmeans_gui.results.result import Result
from kmeans_gui.table import words
from kmeans_gui.table.steps.conditions import comparable, meets
from kmeans_gui.table.table import Table
from kmeans_gui.text.message import Problem

MOST_TERMS = 10_000  # clusters times columns
_COMPARISONS = {"=": exp.EQ, "!=": exp.NEQ, "<": exp.LT, "<=": exp.LTE, ">": exp.GT, ">=": exp.GTE}


def cluster_of(result: Result) -> Node:
    """The number of the nearest center, from 1, or NULL for a row that gets none."""
    table, encoder = result.table, result.encoder
    if result.k * len(encoder.coders) > MOST_TERMS:
        raise Problem("The model is too large for one statement. Label the rows with this program.")
    distances = _costs(result)
    nearest = case(
        [(d.copy(), integer(c)) for c, d in enumerate(distances, 1)], of=least(distances)
    )

    needs = [condition_of(table, condition) for condition in result.recipe.data.conditions]
    if math.isfinite(reach := result.model.reach):
        most = reach**2 if result.recipe.method.distance == "euclidean" else reach
        needs.append(exp.LTE(this=least([d.copy() for d in distances]), expression=number(most)))
    if (weight := result.recipe.data.weight) is not None:
        needs.append(exp.GT(this=number_in(table, weight), expression=integer(0)))
    if result.rows.missing in ("use", "skip"):
        gaps = [case([(is_null(_value(table, c)), integer(1))], integer(0)) for c in encoder.coders]
        allowed = (len(gaps) - 1) // 2 if result.rows.missing == "use" else 0
        if result.recipe.method.distance == "correlation":
            allowed = min(allowed, len(gaps) - PATTERN)
        needs.append(exp.LTE(this=sum_of(gaps), expression=integer(allowed)))
    return case([(exp.and_(*needs, copy=False), nearest)]) if needs else nearest


def _costs(result: Result) -> list[Node]:
    """At each center: the squared Euclidean distance, or any other distance itself."""
    table, encoder, centers = result.table, result.encoder, result.clustering.centers
    if isinstance(angle := result.model.method.distance, Angle):
        coders = [coder for coder in encoder.coders if isinstance(coder, NumberCoder)]
        return [
            _angle(table, coders, own, angle.leveled) for own in angle.directions(centers).tolist()
        ]
    absolute = result.recipe.method.distance == "manhattan"
    pairs = zip(encoder.coders, encoder.spans, strict=True)
    terms = [_terms(table, coder, centers[:, span], absolute) for coder, span in pairs]
    return [sum_of(own) for own in zip(*terms, strict=True)]


def _angle(
    table: Table, coders: Sequence[NumberCoder], center: Sequence[float], leveled: bool
) -> Node:
    """1 - the cosine, over the cells that a row has. It is NULL for a row with no direction."""

    def total(of_row: int, of_center: int) -> Node:
        """The sum of the row's values and the center's, each to a power, multiplied."""
        terms: list[Node] = []
        for coder, own in zip(coders, center, strict=True):
            value = _scaled(table, coder, coder.offset)
            power = (
                exp.Pow(this=value, expression=integer(of_row))
                if of_row
                else binary(exp.Add, binary(exp.Mul, value, integer(0)), integer(1))
            )
            product = exp.Mul(this=power, expression=number(own**of_center))
            terms.append(exp.Coalesce(this=product, expressions=[number(0)]))
        return exp.Paren(this=sum_of(terms))

    def moment(first: tuple[int, int], second: tuple[int, int]) -> Node:
        whole = total(first[0] + second[0], first[1] + second[1])
        level = binary(
            exp.Div,
            binary(exp.Mul, total(*first), total(*second)),
            exp.Nullif(this=total(0, 0), expression=integer(0)),
        )
        return binary(exp.Sub, whole, level) if leveled else whole

    row, own = (1, 0), (0, 1)
    squares = exp.Abs(this=exp.Mul(this=moment(row, row), expression=moment(own, own)))
    lengths = exp.Nullif(this=exp.Sqrt(this=squares), expression=integer(0))
    return binary(exp.Sub, integer(1), binary(exp.Div, moment(row, own), lengths))


def _scaled(table: Table, coder: NumberCoder, origin: float) -> Node:
    return binary(
        exp.Div, binary(exp.Sub, _place(table, coder), number(origin)), number(coder.spread)
    )


def _terms(table: Table, coder: Coder, centers: Floats, absolute: bool) -> list[Node]:
    """A column's part of the cost at each center."""
    if isinstance(coder, CategoryCoder):
        apart = np.abs(centers[:, None] - coder.hot * np.eye(coder.width))
        squares = apart.sum(axis=2) * math.sqrt(0.5) if absolute else (apart**2).sum(axis=2)
        return [
            _look_up(
                table,
                coder.position,
                dict(zip(map(words.key, coder.words), own, strict=True)),
                number(0 if coder.fill is None else own[int(coder.fill)]),
            )
            for own in squares.tolist()
        ]
    places = (centers[:, 0] * coder.spread + coder.offset).tolist()
    terms: list[Node] = []
    for place in places:
        gap = _scaled(table, coder, place).unnest()
        square = exp.Abs(this=gap) if absolute else exp.Pow(this=gap, expression=integer(2))
        terms.append(exp.Coalesce(this=square, expressions=[number(0)]))
    return terms


def _value(table: Table, coder: Coder) -> Node:
    """In original units, with NULL for a gap."""
    if isinstance(coder, CategoryCoder):
        return _look_up(table, coder.position, dict.fromkeys(map(words.key, coder.words), 1))
    if isinstance(coder.source, Days):
        return days_before(coder.source.latest, column(coder.name))
    if isinstance(coder.source, Numbers):
        return number_in(table, coder.position)
    own = {words.key(value): value for _, value in coder.source.answers}
    return _look_up(table, coder.position, own | dict(coder.source.answers))


def number_in(table: Table, position: int) -> Node:
    value = column(table.columns[position].name)
    parsing = table.columns[position].parsing
    for code in parsing.gap_values if parsing else ():
        value = exp.Nullif(this=value, expression=number(code))
    return value


def _place(table: Table, coder: NumberCoder) -> Node:
    """On the column's axis. The cap is put on the value, so that the curve is written only once."""

    def value() -> Node:
        own = _value(table, coder)
        return (
            own if coder.fill is None else exp.Coalesce(this=own, expressions=[number(coder.fill)])
        )

    curve = coder.curve
    low, high = (-math.inf, math.inf)
    if coder.cap:
        low, high = coder.cap.low, coder.cap.high
    if isinstance(curve, Rank):
        return _between_knots(value, curve.values, np.clip(curve.ranks, low, high).tolist())
    if isinstance(curve, Log):
        low = max(math.exp(min(low, 700)) - curve.shift, curve.floor)
        high = math.exp(min(high, 700)) - curve.shift
    ends = [(exp.LT, low), (exp.GT, high)]
    beyond = [
        (sign(this=value(), expression=number(end)), number(end))
        for sign, end in ends
        if abs(end) < 1e300
    ]
    held = case(beyond, value()) if beyond else value()
    return (
        exp.Ln(this=exp.Add(this=held, expression=number(curve.shift)))
        if isinstance(curve, Log)
        else held
    )


def _between_knots(value: Callable[[], Node], xs: Sequence[float], ys: Sequence[float]) -> Node:
    branches = [(exp.LTE(this=value(), expression=number(xs[0])), number(ys[0]))]
    for (left, right), (bottom, top) in zip(pairwise(xs), pairwise(ys), strict=True):
        rise = binary(
            exp.Mul,
            binary(exp.Sub, value(), number(left)),
            number((top - bottom) / (right - left)),
        )
        branches.append(
            (
                exp.LTE(this=value(), expression=number(right)),
                binary(exp.Add, number(bottom), rise),
            )
        )
    return case([*branches, (exp.GT(this=value(), expression=number(xs[-1])), number(ys[-1]))])


def _look_up(
    table: Table, position: int, values: dict[str, float], otherwise: Node | None = None
) -> Node:
    """The value of a column's word, by its `key`."""
    cells = table.word_cells(position)
    name = table.columns[position].name
    seen = {str(cell).strip(): words.key(cell) for cell in cells.drop_nulls().unique().sort()}
    if cells.dtype.is_numeric():
        branches = [
            (number(float(cell)), number(values[key]))
            for cell, key in seen.items()
            if key in values
        ]
        return case(branches, otherwise, of=column(name))
    # Some databases lower only ASCII letters, so other spellings are listed as they were seen.
    keys = {cell.encode().lower().decode(): key for cell, key in seen.items() if key in values}
    branches = [
        (lower(exp.Literal.string(cell), not cell.isascii()), number(values[key]))
        for cell, key in keys.items()
    ]
    text = exp.Trim(this=exp.Cast(this=column(name), to=exp.DataType.build("text")))
    return case(branches, otherwise, of=lower(text, True)) if branches else otherwise or exp.Null()


def condition_of(table: Table, condition: Condition) -> Node:
    position = table.find(condition.name)
    own = table.columns[position]
    has_gap_pass = condition.comparison == "!="
    if not condition.value:
        is_gap = is_null(
            number_in(table, position)
            if own.values is not None
            else _look_up(
                table, position, dict.fromkeys(map(words.key, table.word_counts(position)), 1)
            )
        )
        return exp.not_(is_gap) if has_gap_pass else is_gap
    wanted = comparable(table, position, condition)[1]
    if own.values is not None and not own.strays:
        value = number_in(table, position)
    elif own.treat == "days":
        value = binary(exp.Sub, integer(0), days_before(0, column(own.name)))
    else:
        passing = table.word_cells(position).filter(meets(table, condition) != has_gap_pass)
        found = _look_up(
            table, position, dict.fromkeys(map(words.key, passing.drop_nulls().unique()), 1)
        )
        return is_null(found) if has_gap_pass else exp.not_(is_null(found))
    test: Node = _COMPARISONS[condition.comparison](this=value, expression=number(wanted))
    return exp.or_(test, is_null(value.copy())) if has_gap_pass else test
