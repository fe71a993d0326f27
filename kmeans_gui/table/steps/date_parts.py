"""The calculations that take a part of a date, so that nobody has to type them."""

from contextlib import suppress

from kmeans_gui.table.steps.calculate import Calculate
from kmeans_gui.table.table import Table
from kmeans_gui.table.timestamps import seconds_of_day
from kmeans_gui.text.message import Message, Problem

MOST_COLUMNS = 6
_PARTS = {  # by the name that it is given: its title, and its formula
    "day": (Message("Day"), "DATE({0})"),
    "week": (Message("Week"), "DATE({0}) - WEEKDAY({0}, 2) + 1"),
    "year and month": (Message("Year and month"), "DATE(YEAR({0}), MONTH({0}), 1)"),
    "year": (Message("Year"), "YEAR({0})"),
    "quarter": (Message("Quarter"), "QUARTER({0})"),
    "month": (Message("Month"), "MONTH({0})"),
    "weekday": (Message("Weekday"), "WEEKDAY({0}, 2)"),
    "hour": (Message("Hour"), "HOUR({0})"),
}


def date_parts(table: Table) -> list[tuple[Message, Calculate]]:
    """Those that the table does not have yet, each with its title."""
    sources = table.same_rows[0].columns
    dated = [at for at, column in enumerate(sources) if column.treat == "days"][:MOST_COLUMNS]
    return [
        (
            Message("{name}: {value}", name=name, value=title),
            Calculate(f"{part} of {name}", formula.format(in_brackets(name))),
        )
        for at in dated
        for name in [table.columns[at].name]
        for part, (title, formula) in _PARTS.items()
        if not table.has(f"{part} of {name}") and (part != "hour" or _has_times(table, at))
    ]


def in_brackets(name: str) -> str:
    """As a formula names a column."""
    return "[" + name.replace("]", "]]") + "]"


def _has_times(table: Table, position: int) -> bool:
    with suppress(Problem):  # its day and month cannot be told apart
        return bool((seconds_of_day(table.head(200), position) > 0).any())
    return True
