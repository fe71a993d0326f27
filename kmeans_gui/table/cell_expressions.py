"""A column's cells as expressions, which read them as the table does.

A database may hold a column in another type than the file did, so they allow for the likely ones.
"""

import math
from collections.abc import Iterable, Mapping

import numpy as np
import polars as pl

from kmeans_gui.core.expressions import (
    All,
    Cell,
    Constant,
    DayIn,
    Expression,
    IsGap,
    MonthStart,
    NumberIn,
    Otherwise,
    Unless,
    WordIn,
    call,
    case,
)
from kmeans_gui.table import dates, numbers, words
from kmeans_gui.table.steps.calculate import Calculate
from kmeans_gui.table.table import Table
from kmeans_gui.text.message import Problem

# How a Boolean reads as text, for the words that are loaded into one.
_BOOLEANS = {
    **dict.fromkeys(["true", "t", "yes", "y"], ("true", "1")),
    **dict.fromkeys(["false", "f", "no", "n"], ("false", "0")),
}


def cell_in(table: Table, position: int) -> Expression:
    return _calculation(table, position) or Cell(position)


def _calculation(table: Table, position: int) -> Expression | None:
    """If a formula gives the column, from others of the same rows."""
    for stage in table.same_rows[1:]:
        if isinstance(step := stage.steps[-1], Calculate) and position == len(stage.columns) - 1:
            assert stage.before is not None
            return step.expression(stage.before)
    return None


def number_in(table: Table, position: int, exact: Iterable[float] = ()) -> Expression:
    """`exact` are numbers that it will be compared with."""
    if calculated := _calculation(table, position):
        # The table's own figures are rounded, so that 0.1 + 0.2 is 0.3.
        return call("floor", calculated * 1e9 + 0.5) / 1e9 if exact else calculated
    column, values = table.columns[position], table.numbers(position, allow_empty=True)
    if column.parsing and column.parsing.clock:
        raise Problem(
            "Databases differ in how they hold times, as in {name}. Use Label new rows.",
            name=column.name,
        )
    is_flag = bool(((values == 0) | (values == 1) | np.isnan(values)).all())
    value: Expression = NumberIn(cell_in(table, position), is_flag or column.treat == "days")
    codes = list(map(float, column.parsing.gap_values)) if column.parsing else []
    rounded = {_in_single_precision(number): number for number in (*codes, *exact)}
    if restored := [(old, new) for old, new in rounded.items() if old != new and old not in values]:
        value = value.named("number")
        value = case(restored, value, value)
    for code in codes:
        value = Unless(value, code)
    return value


def day_in(table: Table, position: int) -> Expression:
    """The same as `Table.days`."""
    if table.columns[position].values is None and (calculated := _calculation(table, position)):
        return calculated
    values = table.columns[position].values
    form = None if values is None else dates.number_form(values)
    day = None
    if form == "digits":
        day = _day_of_digits(number_in(table, position).named("digits"))
    elif form:
        day = call("floor", number_in(table, position) / float(form.per_day)) - form.days_to_1970
    return DayIn(cell_in(table, position), day)


def look_up(table: Table, position: int, values: Mapping[str, float]) -> Expression:
    """The same as `words.look_up`."""
    cells = table.word_cells(position)
    if cells.dtype.is_numeric():
        listed = numbers.parse(pl.Series(list(values), dtype=pl.String), ".")
        known = {n: v for n, v in zip(listed, values.values(), strict=True) if n is not None}
        return case(known.items(), subject=number_in(table, position, known))
    return _look_up_text(table, position, values)


def _look_up_text(table: Table, position: int, values: Mapping[str, float]) -> Expression:
    seen = table.text(position).drop_nulls().unique().sort().to_list()
    spelled = {**values, **_in_other_types(table, position, values, seen)}
    spelled.pop("", None)  # it stands for a gap that was filled
    is_cased = any(word != words.key(word) for word in values)
    branches = [(Constant(word), value) for word, value in spelled.items()]
    return case(branches, subject=_word_in(table, position, [*values, *seen], is_cased))


def one_of(
    table: Table, position: int, spellings: Iterable[str | float], is_code: bool = False
) -> Expression:
    """1 for these words, and a gap for any other. A code is compared as text."""
    ones = dict.fromkeys(sorted(words.numbered(list(spellings))), 1)
    return (_look_up_text if is_code else look_up)(table, position, ones)


def is_gap(table: Table, position: int) -> Expression:
    """Among words, one that was never seen is no gap."""
    if table.columns[position].values is not None:
        return IsGap(number_in(table, position))
    seen = table.text(position).drop_nulls().unique()
    gaps = ["", *seen.filter(words.is_gap(seen, table.options.missing))]
    word = Otherwise(_word_in(table, position, gaps, is_cased=False), Constant(""))
    branches = [(Constant(key), 1) for key in sorted(set(map(words.key, gaps)))]
    return case(branches, 0, word).joined("=", 1)


def _word_in(table: Table, position: int, spellings: Iterable[str], is_cased: bool) -> Expression:
    used = set("".join(spellings))
    blanks = {sign for sign in used if sign.isspace()} - {" "}
    forms = {form for sign in used for form in (sign, sign.upper(), sign.lower()) if len(form) == 1}
    letters = {
        form for form in forms if not (is_cased or form.isascii() or form == form.casefold())
    }
    cell = cell_in(table, position)
    return WordIn(cell, is_cased, "".join(sorted(blanks)), "".join(sorted(letters)))


def _in_other_types(
    table: Table, position: int, values: Mapping[str, float], seen: list[str]
) -> dict[str, float]:
    """The values by how their words read as text, once they are Booleans, numbers or dates."""
    column, cells = table.columns[position], pl.Series(seen, dtype=pl.String)
    forms: list[tuple[str, str]] = []
    if len(counts := table.word_counts(position)) <= 2:
        truths = [_BOOLEANS.get(words.key(word), ()) for word in counts]
        if all(truths):
            forms += [(word, form) for word, pair in _BOOLEANS.items() for form in pair]
    for cell, number in zip(seen, numbers.parse(cells, "."), strict=True):
        if number is not None:
            forms += [(cell, numbers.write(number)), (cell, repr(number))]
    if column.treat == "days" and (order := table.options.date_order or column.date_order):
        days = dates.from_cells(cells, order, column.last_short_year).tolist()
        pairs = zip(seen, days, strict=True)
        forms += [(cell, str(dates.date_of(day))) for cell, day in pairs if not math.isnan(day)]
    taken = set(map(words.key, seen))
    keys = ((words.find(values, cell), form) for cell, form in forms if form not in taken)
    return {form: values[key] for key, form in keys if key in values}


def _in_single_precision(number: float) -> float:
    """What a column of that type holds for it, unless that is another number in its own right."""
    if not 1e-37 < abs(number) < 3.4028236e38 or (number % 1 == 0 and abs(number) < 2**53):
        return number
    single = np.float32(number)
    return float(single) if float(str(single)) == number else number


def _day_of_digits(digits: Expression) -> Expression:
    """Of 20240131, or a gap if there is no such day."""
    year, months = (call("floor", digits / place) for place in (10_000.0, 100.0))
    month = (months - year * 100).named("month")
    in_month = call("floor", digits) - months * 100
    day = (MonthStart(year, month) + in_month - 1).named("day")
    is_real = All(
        (
            call("abs", month - 6.5).joined("<", 6),
            in_month.joined(">", 0),
            day.joined("<", MonthStart(year, month + 1)),
        )
    )
    return case([(is_real, day)])
