"""Asks about what is likely but not certain. Each answer is a way to read the table again."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

import polars as pl

from kmeans_gui.table import numbers
from kmeans_gui.table.parsing import Mark
from kmeans_gui.table.table import Options, Table
from kmeans_gui.text.message import Message
from kmeans_gui.text.notes import Note

# The keys of `Options.yes` and `Options.no`. That of a code is NAME=VALUE.
TOTALS, LIKELY_TOTALS, SECOND_TABLE = ROW_KEYS = "totals", "likely-totals", "second-table"


@dataclass(frozen=True)
class Reply:
    title: Message
    options: Options
    arguments: tuple[str, ...]  # which say the same on the command line


@dataclass(frozen=True)
class Question:
    text: Message
    replies: tuple[Reply, Reply]


def questions(table: Table, used: Collection[int]) -> list[Question]:
    """A code is asked about only while one of its columns is `used`."""
    names = table.source_names(used)
    return [
        Question(doubt, _replies(doubt, table.options))
        for doubt in table.doubts
        if doubt.code != "doubt_code" or not names.isdisjoint(doubt.arguments["names"])
    ]


def code_key(name: str, value: float | str) -> str:
    return f"{name}={value if isinstance(value, str) else numbers.write(value)}"


def codes_in(keys: Sequence[str], name: str) -> tuple[float, ...]:
    """The values that these keys give for a column."""
    pairs = (key.rpartition("=") for key in keys)
    typed = [value for own, _, value in pairs if own.strip().casefold() == name.casefold()]
    return (
        tuple(numbers.parse(pl.Series(typed, dtype=pl.String), ".").drop_nulls()) if typed else ()
    )


def answered(options: Options, keys: Sequence[str], is_yes: bool) -> Options:
    yes, no = (tuple(key for key in old if key not in keys) for old in (options.yes, options.no))
    return (
        replace(options, yes=(*yes, *keys), no=no)
        if is_yes
        else replace(options, yes=yes, no=(*no, *keys))
    )


def _replies(doubt: Note, options: Options) -> tuple[Reply, Reply]:
    def no_and_yes(keys: list[str], no: Message, yes: Message) -> tuple[Reply, Reply]:
        return (
            Reply(no, answered(options, keys, False), ("--no", *keys)),
            Reply(yes, answered(options, keys, True), ("--yes", *keys)),
        )

    match doubt.code:
        case "doubt_code":
            keys = [code_key(name, doubt.arguments["code"]) for name in doubt.arguments["names"]]
            return no_and_yes(keys, Message("Real"), Message("Missing"))
        case "doubt_totals":
            return no_and_yes([LIKELY_TOTALS], Message("No, keep"), Message("Yes, leave out"))
        case "doubt_second_table":
            return no_and_yes([SECOND_TABLE], Message("No, keep"), Message("Yes, leave out"))
        case "doubt_mark":
            own: Mark = "," if "," in doubt.arguments["cell"] else "."
            other: Mark = "." if own == "," else ","
            return (
                Reply(Message("Decimals"), replace(options, decimal=own), ("--decimal", own)),
                Reply(Message("Thousands"), replace(options, decimal=other), ("--decimal", other)),
            )
    return (
        Reply(Message("Day first"), replace(options, date_order="dmy"), ("--date-order", "dmy")),
        Reply(Message("Month first"), replace(options, date_order="mdy"), ("--date-order", "mdy")),
    )
