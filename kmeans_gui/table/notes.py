"""What a reader of a result should be told about the table that it came from."""

from kmeans_gui.core import story
from kmeans_gui.table.features import Features
from kmeans_gui.table.gaps import gappiest
from kmeans_gui.table.result import Result
from kmeans_gui.table.table import Column, Table
from kmeans_gui.text.message import Message

MANY_SKIPPED = 0.1


def left_out(table: Table, used: tuple[int, ...], each: bool = False) -> list[Message]:
    """The columns that are not used, and why: the first few, or with `each` all of them."""
    unused = [
        Message("{name} ({why})", name=column.name, why=column.reason or Message("not chosen"))
        for position, column in enumerate(table.columns)
        if position not in used
    ]
    if each and unused:
        return [Message("Columns left out: {columns:all}.", columns=unused)]
    return [Message("Columns left out: {columns}.", columns=unused)] if unused else []


def blamed(table: Table, used: tuple[int, ...]) -> tuple[list[int], list[Message]]:
    """The columns whose gaps cost over a tenth of the rows, and a sentence that names them."""
    columns = gappiest(table.columns, used, MANY_SKIPPED)
    names = [table.columns[position].name for position in columns]
    return columns, [Message("Most of the gaps are in {names}.", names=names)] if names else []


def suspected_codes(table: Table, used: tuple[int, ...]) -> dict[float, Message]:
    holders: dict[float, list[Column]] = {}
    for column in (table.columns[position] for position in used):
        if column.code is not None:
            holders.setdefault(column.code, []).append(column)
    return {
        code: Message(
            "The value {code:g} repeats in {names}, far from the others. It may mean “missing”.",
            code=code,
            names=[column.name for column in columns],
        )
        for code, columns in holders.items()
    }


def data_notes(made: Features | Result) -> list[Message]:
    table, used = made.table, made.encoder.positions
    notes = [*table.notes, *left_out(table, used), *suspected_codes(table, used).values()]
    notes += made.rows.notes()
    if made.rows.skipped:
        notes += blamed(table, used)[1]
    if made.encoder.scale != "none":
        notes.append(made.encoder.scale_note())
    return notes


def result_notes(result: Result) -> list[Message]:
    return [*data_notes(result), *story.remarks(result.clustering)]
