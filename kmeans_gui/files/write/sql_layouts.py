"""Ways to work values out in stages within one SELECT, which then shows none of them.

A planner that merged the stages would work each value out again wherever it is used. So each way
is one that its databases do not merge.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import TypeAlias

ROW = "t"  # the table's alias


@dataclass(frozen=True)
class Stage:
    values: dict[str, str]  # the SQL for each name, which may use those of earlier stages
    carried: list[str]  # names from earlier stages that later ones use


@dataclass(frozen=True)
class Query:
    table: str
    stages: list[Stage]
    answer: str
    name: str  # of the answer's column


Layout: TypeAlias = Callable[[Query], str]


def subquery(barrier: str) -> Layout:
    """A subquery for each row. The `barrier` is a clause that does nothing but keep a stage."""

    def layout(query: Query) -> str:
        tables, source = [], ""
        for number, stage in enumerate(query.stages, 1):
            items = _lines([*stage.carried, *_aliased(stage)])
            tables.append(f"stage{number} AS (SELECT{items}\n{source}{barrier})")
            source = f"FROM stage{number} "
        common = f"WITH {', '.join(tables)}\n" if tables else ""
        answer = f"{common}SELECT {query.answer}\n{source}".rstrip()
        return f"SELECT {ROW}.*, (\n{answer}\n) AS {query.name}\nFROM {query.table} AS {ROW}"

    return layout


def nested(keyword: str) -> Layout:
    """Each stage selects from the last. The `keyword` leaves columns out of a star."""

    def layout(query: Query) -> str:
        source = query.table
        for items in [*map(_aliased, query.stages), [f"{query.answer} AS {query.name}"]]:
            source = f"(SELECT *,{_lines(items)}\nFROM {source} AS {ROW})"
        names = ", ".join(name for stage in query.stages for name in stage.values)
        return f"SELECT *{f' {keyword} ({names})' if names else ''}\nFROM {source} AS {ROW}"

    return layout


def packed(query: Query) -> str:
    """Each stage selects from the last, and hands the table's row on as one struct."""
    source = f"(SELECT STRUCT(*) AS {ROW} FROM {query.table}) AS stage0"
    for number, stage in enumerate(query.stages, 1):
        items = _lines([ROW, *stage.carried, *_aliased(stage)])
        source = f"(SELECT{items}\nFROM {source}) AS stage{number}"
    return f"SELECT {ROW}.*, {query.answer} AS {query.name}\nFROM {source}"


def lateral(join: str) -> Layout:
    """Each stage is one row that is joined to the table's."""

    def layout(query: Query) -> str:
        rows = (f"{join} (SELECT{_lines(_aliased(stage))}\n)" for stage in query.stages)
        return _joined(query, rows)

    return layout


def json_tables(query: Query) -> str:
    """They are the only join in which MariaDB lets one side use the other.

    Each column is looked for from the start of its array, so the arrays are short. But a join
    has at most 61 tables.
    """
    size = max(5, sum(len(stage.values) for stage in query.stages) // 40 + 1)

    def rows(stage: Stage) -> Iterator[str]:
        names, values = list(stage.values), list(stage.values.values())
        for at in range(0, len(names), size):
            paths = (f"{name} DOUBLE PATH '$[{i}]'" for i, name in enumerate(names[at : at + size]))
            array = f"JSON_ARRAY({_lines(values[at : at + size])}\n)"
            yield f"CROSS JOIN JSON_TABLE({array}, '$' COLUMNS ({', '.join(paths)}))"

    return _joined(query, (row for stage in query.stages for row in rows(stage)), "STRAIGHT_JOIN ")


def _joined(query: Query, rows: Iterable[str], hint: str = "") -> str:
    select = f"SELECT {hint}{ROW}.*, {query.answer} AS {query.name}\nFROM {query.table} AS {ROW}"
    return select + "".join(f"\n{row} AS stage{number}" for number, row in enumerate(rows, 1))


def _aliased(stage: Stage) -> list[str]:
    return [f"{value} AS {name}" for name, value in stage.values.items()]


def _lines(items: list[str]) -> str:
    return ",".join(f"\n  {item}" for item in items)
