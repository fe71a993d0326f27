"""A column's cells as expressions, which read them as the table does."""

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


def number_in(table: Table, position: int) -> Expression:
    column = table.columns[position]
    value: Expression = NumberIn(column.name)
    for code in column.parsing.gap_values if column.parsing else ():
        value = Unless(value, float(code))
    return value


def look_up(
    table: Table, position: int, values: Mapping[str, float], default: Operand = GAP
) -> Expression:
    """The value of a column's word, by its `key`."""
    cells, name = table.word_cells(position), table.columns[position].name
    keys = {cell: words.key(cell) for cell in cells.drop_nulls().unique().sort()}
    known = {cell: float(values[key]) for cell, key in keys.items() if key in values}
    if cells.dtype.is_numeric():
        return case(known.items(), default, NumberIn(name))
    # Some databases lower only ASCII letters, so other spellings are listed as they were seen.
    spelled = {cell.strip().encode().lower().decode(): value for cell, value in known.items()}
    return case([(_lowered(word), value) for word, value in spelled.items()], default, WordIn(name))


def one_of(table: Table, position: int, spellings: Iterable[str | float]) -> Expression:
    """1 for these words, and a gap for any other."""
    return look_up(table, position, dict.fromkeys(map(words.key, spellings), 1))


def _lowered(word: str) -> Expression:
    return Constant(word) if word.isascii() else call("lower", Constant(word))
