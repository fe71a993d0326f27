"""A column's cells as expressions, which read them as the table does."""

import math
from collections.abc import Iterable, Mapping

from kmeans_gui.core.expressions import (
    GAP,
    Constant,
    Expression,
    NumberIn,
    Operand,
    Unless,
    WordIn,
    call,
    case,
)
from kmeans_gui.table import words
from kmeans_gui.table.table import Table
from kmeans_gui.text.message import Problem


def number_in(table: Table, position: int) -> Expression:
    column = table.columns[position]
    if column.parsing and column.parsing.clock:
        raise Problem(
            "Databases differ in how they hold times, as in {name}. Use Label new rows.",
            name=column.name,
        )
    value: Expression = NumberIn(column.name)
    for code in column.parsing.gap_values if column.parsing else ():
        value = Unless(value, float(code))
    return value


def look_up(
    table: Table, position: int, values: Mapping[str, float], default: Operand = GAP
) -> Expression:
    """The value of a column's word, by its `key`."""
    cells, name = table.word_cells(position), table.columns[position].name
    different = cells.drop_nulls().unique().sort()
    pairs = zip(different, words.look_up(different, values).tolist(), strict=True)
    known = {cell: value for cell, value in pairs if not math.isnan(value)}
    if cells.dtype.is_numeric():
        return case(known.items(), default, NumberIn(name))
    if len({words.key(cell) for cell in known}) < len({words.find(values, cell) for cell in known}):
        exact = {cell.strip(): value for cell, value in known.items()}
        return case(
            [(Constant(word), value) for word, value in exact.items()], default, WordIn(name, True)
        )
    # Some databases lower only ASCII letters, so other spellings are listed as they were seen.
    spelled = {cell.strip().encode().lower().decode(): value for cell, value in known.items()}
    return case([(_lowered(word), value) for word, value in spelled.items()], default, WordIn(name))


def one_of(table: Table, position: int, spellings: Iterable[str | float]) -> Expression:
    """1 for these words, and a gap for any other."""
    return look_up(table, position, dict.fromkeys(words.numbered(list(spellings)), 1))


def _lowered(word: str) -> Expression:
    return Constant(word) if word.isascii() else call("lower", Constant(word))
