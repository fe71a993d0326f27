"""What a row must meet to be clustered."""

import operator
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, Literal, TypeAlias, cast

import numpy as np
import polars as pl

from kmeans_gui.core.arrays import Flags, Floats
from kmeans_gui.core.expressions import Expression, IsGap, case
from kmeans_gui.table import dates, numbers, words
from kmeans_gui.table.cell_expressions import day_in, is_gap, number_in, one_of
from kmeans_gui.table.table import Table
from kmeans_gui.text.message import Problem

Comparison: TypeAlias = Literal["=", "!=", "<", "<=", ">", ">="]
COMPARISONS: dict[Comparison, Callable[[Any, Any], Any]] = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


@dataclass(frozen=True)
class Condition:
    name: str
    comparison: Comparison
    value: str

    def __str__(self) -> str:
        return f"{self.name} {self.comparison} {self.value}"


def parse_condition(text: str, is_name: Callable[[str], bool]) -> Condition:
    """Reads `NAME OP VALUE`. A name may hold such signs itself, so each is tried in turn."""
    found = [
        Condition(
            text[: sign.start()].strip(),
            cast(Comparison, sign[0].replace("==", "=")),
            text[sign.end() :].strip(),
        )
        for sign in re.finditer(r"[<>!=]=|[<>=]", text)
    ]
    if not found:
        raise Problem("Write a condition such as “age >= 18”, not “{text}”.", text=text)
    return next((condition for condition in found if is_name(condition.name)), found[0])


def meets(table: Table, condition: Condition) -> Flags:
    """A gap meets only `!=`, and `=` with nothing after it."""
    position = table.find(condition.name)
    compare = COMPARISONS[condition.comparison]
    values, wanted = comparable(table, position, condition)
    if not condition.value:
        return cast(Flags, compare(np.isnan(values), True))
    return cast(Flags, compare(values, wanted))


def condition_expression(table: Table, condition: Condition) -> Expression:
    """The same as `meets`."""
    position = table.find(condition.name)
    column = table.columns[position]
    sign = "=" if condition.comparison == "!=" else condition.comparison
    values, wanted = comparable(table, position, condition)
    if not condition.value:
        test = is_gap(table, position)
    elif _names_a_code(table, position, condition):
        test = one_of(table, position, [condition.value], is_code=True).joined("=", 1)
    elif values is column.values:
        test = number_in(table, position, [wanted]).joined(sign, wanted)
    elif column.treat == "days" and column.values is None:
        test = day_in(table, position).joined(sign, wanted)
    else:
        passing = table.word_cells(position).filter(
            meets(table, replace(condition, comparison=sign))
        )
        test = one_of(table, position, passing.drop_nulls().unique()).joined("=", 1)
    return IsGap(case([(test, 1)])) if condition.comparison == "!=" else test


def check_word(table: Table, condition: Condition) -> None:
    """Refuses a word that no row has. It is a slip, and with `!=` one that would not show."""
    is_text = table.columns[table.find(condition.name)].values is None
    if (
        is_text
        and condition.value
        and condition.comparison == "!="
        and meets(table, condition).all()
    ):
        raise Problem("“{cell}” is no value of {name}.", cell=condition.value, name=condition.name)


def _names_a_code(table: Table, position: int, condition: Condition) -> bool:
    """7 finds 007 only where no cell says 7."""
    text = condition.value
    if not (condition.comparison in ("=", "!=") and text.isdigit() and table.has_codes(position)):
        return False
    return len(text) > numbers.EXACT_DIGITS or text in table.text(position).str.strip_chars()


def comparable(table: Table, position: int, condition: Condition) -> tuple[Floats, float]:
    """A column and a condition's value, as numbers on one scale."""
    column = table.columns[position]
    text = condition.value
    is_equality = condition.comparison in ("=", "!=")
    if not text and not is_equality:
        raise Problem("“{condition}” needs a value.", condition=str(condition))
    if column.answers and words.key(text) in (answers := dict(column.answers)):
        return words.look_up(table.word_cells(position), answers), answers[words.key(text)]
    if _names_a_code(table, position, condition):
        return words.look_up(table.text(position), {words.key(text): 1}), 1
    if column.values is not None:
        typed = pl.Series([text])
        mark = column.parsing.mark if column.parsing else "."
        number = numbers.parse(typed, mark).fill_null(numbers.parse(typed, "."))[0]
        if number is not None or not text:
            return column.values, number or 0.0
    elif column.treat == "days" and text:
        for order in ("ymd", table.options.date_order or column.date_order or "ymd"):
            parts = dates.parts_of(pl.Series([text]))
            is_plausible = order != "ymd" or (parts[0, 0] or 0) > 999
            if is_plausible and (day := dates.days_of(parts, order)[0]) is not None:
                return table.days(position), day
    if not is_equality or (column.values is not None and not column.strays):
        raise Problem(
            "“{value}” cannot be compared with the values of {name}.", value=text, name=column.name
        )
    places = words.numbered(list(table.word_counts(position)))
    return words.look_up(table.word_cells(position), places), places.get(
        words.find(places, text), -1
    )
