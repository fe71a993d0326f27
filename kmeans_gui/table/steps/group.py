"""Makes one row for each customer, or whatever else the rows share."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import zip_longest
from typing import Self

import numpy as np
import polars as pl
from msgspec.structs import replace as replace_fields

from kmeans_gui.core.arrays import Floats, Indices
from kmeans_gui.table import numbers, words
from kmeans_gui.table.steps import summing
from kmeans_gui.table.steps.keys import Keys, by_first_appearance, keys_of
from kmeans_gui.table.steps.made_columns import column_of, figures, grid_like
from kmeans_gui.table.steps.step import Arguments, TableStep
from kmeans_gui.table.table import Column, Table
from kmeans_gui.table.word_order import natural_order
from kmeans_gui.text.message import Message, Problem
from kmeans_gui.text.notes import Note

MOST_ACROSS, MOST_CELLS = 2000, 100_000_000
ROWS, SUM_OF = "rows", "sum of "
PARTS = {  # each field that lists columns: its option, and the name of what it makes of one
    "sums": ("--sum", SUM_OF + "{}"),
    "means": ("--mean", "mean of {}"),
    "distincts": ("--distinct", "distinct {}"),
    "sinces": ("--since", "days since {}"),
    "commonest": ("--commonest", "{}"),
}


class Group(TableStep, frozen=True, tag="group"):
    """The groups come in their order of first appearance."""

    per: tuple[str, ...]
    sums: tuple[str, ...] = ()
    means: tuple[str, ...] = ()
    distincts: tuple[str, ...] = ()
    sinces: tuple[str, ...] = ()
    commonest: tuple[str, ...] = ()
    across: str | None = None  # has a column for each value, with the one sum or mean, or a count
    # What it has learned. New rows get the same columns, and lapsed customers do not look recent.
    latest: tuple[float, ...] = ()  # for each of `sinces`, the day that it was counted back from
    headers: tuple[str, ...] = ()  # of the columns `across`
    period: float | None = None  # the days that the rows cover, if a longer time adds to a group

    makes_rows = True

    def take(self, table: Table) -> Table:
        step = self._spelled_as_in(table)
        keys = [keys_of(table, table.find(name)) for name in step.per]
        wanted = np.ones(len(table), bool) if table.kept is None else table.kept
        rows = np.flatnonzero(wanted & np.all([each.codes >= 0 for each in keys], axis=0))
        if not wanted.any():
            raise Problem("No row of {file} passes the filters.", file=table.source.name)
        if not len(rows):
            raise Problem("No row has a value of {name} to group by.", name=list(step.per))
        groups = _Groups(table, rows, keys)
        ends = (float(np.nanmax(table.days(table.find(name)))) for name in step.sinces)
        latest = tuple(map(max, zip_longest(ends, step.latest, fillvalue=-np.inf)))
        spread = groups.spread(step) if step.across else {}
        unknown = [name for name in spread if name not in self.headers] if self.headers else []
        step = replace_fields(
            step, latest=latest, headers=tuple(spread), period=_period(step, table, rows)
        )
        cells = [*groups.values, *groups.summaries(step), *spread.values()]
        grid = grid_like(table, step.names, cells)
        columns = _judged(step, list(map(column_of, grid.headers, cells)), table)
        notes = [Note("rolled_up", n=len(rows), name=list(step.per), groups=groups.count)]
        if unnamed := int(np.count_nonzero(wanted)) - len(rows):
            notes.append(Note("not_rolled_up", n=unnamed, name=list(step.per)))
        if groups.unspread:
            notes.append(Note("not_spread", n=groups.unspread, name=step.across))
        if unknown:
            notes.append(Note("not_fitted_across", names=unknown, name=step.across))
        ticked = [at for at, column in enumerate(columns) if not column.reason]
        return step.after(
            table,
            grid=grid,
            columns=tuple(columns),
            ticked=tuple(ticked or [len(step.per)]),
            notes=(*table.notes, *notes),
            kept=None,
        )

    @property
    def names(self) -> list[str]:
        """Of the columns that it makes."""
        return [*self.per, ROWS, *(name for name, _ in self._made()), *self.headers]

    @property
    def totals(self) -> set[str]:
        """The columns that grow with the time that the rows cover."""
        spread = () if self.means else self.headers
        parts = replace_fields(self, means=(), sinces=(), commonest=())
        return {ROWS, *spread, *(name for name, _ in parts._made())}

    def title(self) -> Message:
        if self.across:
            return Message("Group by {names}, {across} across", names=self.per, across=self.across)
        return Message("Group by {names}", names=self.per)

    def summary(self, made: Table) -> Message:
        own = made.notes[len(made.before.notes) :] if made.before is not None else made.notes
        lost = [
            Message("{n:,} had no {name}", **note.arguments)
            for note in own
            if note.code in ("not_rolled_up", "not_spread")
        ]
        rows = Message("{n:,} {n:row/rows}", n=len(made))
        if self.across:
            held = Group((), self.sums, self.means).names[-1]
            rows = Message("{rows}; {held}", rows=rows, held=held)
        return Message("{rows}; {lost}", rows=rows, lost=lost) if lost else rows

    def inputs(self, names: set[str]) -> set[str]:
        made = {source for name, source in self._made() if name in names}
        if self.across and not names.isdisjoint(self.headers):
            made |= {self.across, *self.sums, *self.means}
        return made | set(self.per) if names else made

    def suits_new_rows(self, table: Table) -> bool:
        return True

    def afresh(self) -> Self:
        return replace_fields(self, latest=(), headers=(), period=None)

    def arguments(self) -> Arguments:
        parts = [(option, getattr(self, field)) for field, (option, _) in PARTS.items()]
        parts.append(("--across", [self.across] if self.across else []))
        return [("--per", self.per), *((option, names) for option, names in parts if names)]

    def _made(self) -> Iterator[tuple[str, str]]:
        """The name of each column that sums up another, and that other's."""
        for field, (_, form) in PARTS.items():
            if not (self.across and field in ("sums", "means")):
                yield from ((form.format(name), name) for name in getattr(self, field))

    def _spelled_as_in(self, table: Table) -> Self:
        def own(names: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(dict.fromkeys(table.columns[table.find(name)].name for name in names))

        step = replace_fields(
            self, **{field: own(getattr(self, field)) for field in ("per", *PARTS)}
        )
        if self.across and len(step.sums + step.means) > 1:
            raise Problem("Only one sum or mean can be spread across the top.")
        return replace_fields(step, across=own((self.across,))[0]) if self.across else step


def grouping_of(table: Table) -> Group | None:
    """The step that made its rows, if that is a grouping."""
    step = next(reversed(table.same_rows[0].steps), None)
    return step if isinstance(step, Group) else None


def are_spread(table: Table, positions: Iterable[int]) -> bool:
    """Whether these are all columns that a grouping put across the top."""
    step, end = grouping_of(table), len(table.same_rows[0].columns)
    start = end - len(step.headers) if step else end
    return all(start <= position < end for position in positions)


class _Groups:
    """Some rows of a table, and the group of each."""

    def __init__(self, table: Table, rows: Indices, keys: list[Keys]) -> None:
        self._table = table
        self._rows = slice(None) if len(rows) == len(table) else rows
        self._groups, firsts = by_first_appearance(keys[0].codes[self._rows])
        for each in keys[1:]:
            both = self._groups * len(each.values) + each.codes[self._rows]
            self._groups, firsts = by_first_appearance(both)
        self.count = len(firsts)
        self.values = [each.values.gather(each.codes[rows[firsts]]) for each in keys]
        self.unspread = 0  # rows with no value to go under

    def summaries(self, step: Group) -> Iterator[pl.Series]:
        table, by = self._table, (self._groups, self.count)
        yield pl.Series(np.bincount(self._groups))
        for name in () if step.across else step.sums:
            yield figures(summing.sums(self._numbers(name), *by))
        for name in () if step.across else step.means:
            yield figures(summing.means(self._numbers(name, takes_scales=True), *by))
        for name in step.distincts:
            yield pl.Series(
                summing.distinct(keys_of(table, table.find(name)).codes[self._rows], *by)
            )
        for name, latest in zip(step.sinces, step.latest, strict=True):
            yield figures(latest - summing.largest(table.days(table.find(name))[self._rows], *by))
        for name in step.commonest:
            keys = keys_of(table, table.find(name))
            found = pl.Series(summing.commonest(keys.codes[self._rows], *by))
            yield keys.values.gather(found.set(found < 0, None))

    def spread(self, step: Group) -> dict[str, pl.Series]:
        assert step.across
        keys = keys_of(self._table, position := self._table.find(step.across))
        codes = keys.codes[self._rows]
        used = np.flatnonzero(np.bincount(codes[codes >= 0]))
        if len(used) > MOST_ACROSS or len(used) * self.count > MOST_CELLS:
            raise Problem(
                "{name} has {n:,} different values, which would make {cells:,} cells. The limits "
                "are {most:,} columns and {most_cells:,} cells.",
                name=step.across,
                n=len(used),
                cells=len(used) * self.count,
                most=MOST_ACROSS,
                most_cells=MOST_CELLS,
            )
        own = [
            numbers.write(v) if isinstance(v, float) else str(v) for v in keys.values.gather(used)
        ]
        by_key = {words.key(header): header for header in (*own, *step.headers)}
        scale = dict(self._table.columns[position].answers)
        headers = natural_order(list(by_key.values()))
        headers.sort(key=lambda header: scale.get(words.key(header), np.inf))
        places = np.zeros(len(keys.values), np.int64)
        order = {words.key(header): place for place, header in enumerate(headers)}
        places[used] = [order[words.key(header)] for header in own]

        self.unspread = int(np.count_nonzero(codes < 0))
        there = codes >= 0 if self.unspread else slice(None)
        cells = (places * self.count)[codes[there]]
        cells += self._groups[there]
        name = next(iter(step.sums + step.means), None)
        values = self._numbers(name, bool(step.means))[there] if name else np.ones(len(cells))
        add_up = summing.means if step.means else summing.sums
        wide = add_up(values, cells, len(headers) * self.count).reshape(len(headers), self.count)
        return dict(zip(headers, map(figures, wide), strict=True))

    def _numbers(self, name: str, takes_scales: bool = False) -> Floats:
        table, position = self._table, self._table.find(name)
        answers = table.columns[position].answers
        if answers and (takes_scales or {value for _, value in answers} == {0, 1}):
            return words.look_up(table.word_cells(position), dict(answers))[self._rows]
        return table.numbers(position, allow_empty=True)[self._rows]


def _judged(step: Group, columns: list[Column], table: Table) -> list[Column]:
    """With the reasons for those that start unticked."""

    def untick(position: int, code: str) -> None:
        columns[position] = replace(
            columns[position], reason=columns[position].reason or Note(code)
        )

    keys, made = len(step.per), len(columns) - len(step.headers)
    for position in range(keys):
        columns[position] = replace(
            columns[position], reason=Note("identifier"), identifier=keys == 1
        )
    for position, name in enumerate(step.commonest, made - len(step.commonest)):
        if answers := table.columns[table.find(name)].answers:
            columns[position] = replace(columns[position], treat="ordered", answers=answers)
        untick(position, "category")
    if step.distincts:  # both would count how often
        untick(keys, "counted_twice")
    for position in range(made) if step.across else ():
        untick(position, "beside_spread")
    for position in range(made, len(columns)):  # one that is all alike is still part of the whole
        if columns[position].values is not None:
            columns[position] = replace(columns[position], reason=None)
    return columns


def _period(step: Group, table: Table, rows: Indices) -> float | None:
    """None where the groups are themselves days or months."""
    dated = [
        *map(table.find, step.sinces),
        *(at for at, c in enumerate(table.columns) if c.treat == "days"),
    ]
    if dated and table.source_names(dated[:1]).isdisjoint(
        table.source_names(map(table.find, step.per))
    ):
        with suppress(Problem):  # its day and month cannot be told apart
            days = table.days(dated[0])[rows if len(rows) < len(table) else slice(None)]
            return _span(days[:: len(days) // 50_000 + 1])
    return None


def _span(days: Floats) -> float | None:
    """A few stray dates, such as those of late returns, do not make a month a year."""
    if np.isnan(days).all():
        return None
    first, early, late, last = np.nanquantile(days, [0, 0.05, 0.95, 1])
    whole, most = last - first + 1, late - early + 1
    return float(whole if whole < 1.5 * most else most / 0.9)
