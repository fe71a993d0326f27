"""Rolls a list of orders up to customers: one row for each value of a column."""

import itertools
import re
from collections.abc import Iterable
from dataclasses import replace

import numpy as np
import polars as pl

from kmeans_gui.core.arrays import Floats
from kmeans_gui.table import numbers, words
from kmeans_gui.table.column_names import is_money
from kmeans_gui.table.parsing import Parsing
from kmeans_gui.table.steps.conditions import wanted_rows
from kmeans_gui.table.steps.definitions import Rollup
from kmeans_gui.table.table import Column, Grid, Table, unique_names
from kmeans_gui.text.message import Problem
from kmeans_gui.text.notes import Note

_PERSON = re.compile(r"(?i)cust|client|user|member|account|patient|student|donor|客户|用户|会员")
_ORDER = re.compile(r"(?i)order|invoice|transaction|receipt|visit|basket|订单|单号")


def repeated_ids(table: Table) -> list[int]:
    """The IDs that rows share, with a person's or a firm's first."""
    shared = [position for position, column in enumerate(table.columns) if column.repeats]
    return sorted(shared, key=lambda at: not _PERSON.search(table.columns[at].name))


def suggest(table: Table, per: int) -> Rollup:
    """Recency, frequency and spend, as far as the table seems to have them."""

    def first(names: Iterable[str]) -> tuple[str, ...]:
        return tuple(itertools.islice(names, 1))

    others = [column for position, column in enumerate(table.columns) if position != per]
    amounts = [column for column in others if column.treat == "number" and not column.reason]
    amounts.sort(key=lambda column: not (column.units or is_money(column.name)))
    return Rollup(
        table.columns[per].name,
        sums=first(column.name for column in amounts),
        distincts=first(c.name for c in others if c.repeats and _ORDER.search(c.name)),
        sinces=first(column.name for column in others if column.treat == "days"),
    )


def column_names(rollup: Rollup) -> list[str]:
    return [
        rollup.per,
        "rows",
        *(f"sum of {name}" for name in rollup.sums),
        *(f"mean of {name}" for name in rollup.means),
        *(f"distinct {name}" for name in rollup.distincts),
        *(f"days since {name}" for name in rollup.sinces),
    ]


def roll_up(table: Table, rollup: Rollup) -> Table:
    """The values come in their order of first appearance. Days count back from the latest date."""

    def own(names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(table.columns[table.find(name)].name for name in names))

    rollup = replace(
        rollup,
        per=own((rollup.per,))[0],
        sums=own(rollup.sums),
        means=own(rollup.means),
        distincts=own(rollup.distincts),
        sinces=own(rollup.sinces),
    )
    # New rows of lapsed customers must not look recent, so an earlier roll-up's day still holds.
    ends = (float(np.nanmax(table.days(table.find(name)))) for name in rollup.sinces)
    latest = map(max, itertools.zip_longest(ends, rollup.latest, fillvalue=-np.inf))
    rollup = replace(rollup, latest=tuple(latest))
    sources, summaries = _sources(table, rollup)
    keys = table.labels(table.find(rollup.per))
    frame = pl.DataFrame({"key": keys} | {str(i): cells for i, cells in enumerate(sources)})
    if (wanted := wanted_rows(table, rollup.conditions, rollup.left_out)) is not None:
        frame = frame.filter(wanted)
    used = frame.drop_nulls("key")
    if not used.height:
        raise Problem("No row has a value of {name} to roll up by.", name=rollup.per)
    rolled = used.group_by("key", maintain_order=True).agg(pl.len().cast(pl.Int64), *summaries)

    notes = [Note("rolled_up", n=used.height, name=rollup.per, groups=rolled.height)]
    if unnamed := frame.height - used.height:
        notes.append(Note("not_rolled_up", n=unnamed, name=rollup.per))
    names = unique_names(column_names(rollup))
    key, *figures = rolled.get_columns()
    figures = [numbers.whole_if_possible(cells.cast(pl.Float64)) for cells in figures]
    made = Grid.of(names, [key, *figures])
    columns = [Column(names[0], None, 0, reason=Note("identifier"), identifier=True)]
    columns += map(_measurement, names[1:], figures)
    if rollup.distincts and not columns[1].reason:  # both would count how often
        columns[1] = replace(columns[1], reason=Note("counted_twice"))
    ticked = tuple(i for i, column in enumerate(columns) if column.reason is None) or (1,)
    grid = replace(made, found=table.grid.found, notes=(*table.notes, *notes))
    return Table(table.source, table.options, grid, tuple(columns), ticked, grid.notes, (), rollup)


def _sources(table: Table, rollup: Rollup) -> tuple[list[pl.Series], list[pl.Expr]]:
    """The columns that are summed up, and how each is. They are to be named by their places."""
    sources: list[pl.Series] = []

    def add(cells: pl.Series | Floats) -> pl.Expr:
        is_text = isinstance(cells, pl.Series)
        sources.append(pl.Series(cells) if is_text else pl.Series(cells, nan_to_null=True))
        return pl.col(str(len(sources) - 1))

    summaries: list[pl.Expr] = []
    for name in rollup.sums:
        values = add(table.numbers(table.find(name)))
        summaries.append(pl.when(values.count() > 0).then(values.sum().round_sig_figs(13)))
    for name in rollup.means:
        summaries.append(add(_scores(table, table.find(name))).mean().round_sig_figs(13))
    for name in rollup.distincts:
        summaries.append(add(table.labels(table.find(name))).drop_nulls().n_unique())
    for name, latest in zip(rollup.sinces, rollup.latest, strict=True):
        summaries.append(add(latest - table.days(table.find(name))).min())
    return sources, summaries


def _scores(table: Table, position: int) -> Floats:
    """A column's numbers, or those of its answers on a scale."""
    if answers := table.columns[position].answers:
        return words.look_up(table.word_cells(position), dict(answers))
    return table.numbers(position)


def _measurement(name: str, cells: pl.Series) -> Column:
    parsing = Parsing()
    values = parsing.read(cells).values
    reason = Note("constant") if cells.drop_nulls().n_unique() < 2 else None
    return Column(name, values, cells.null_count(), parsing, reason, treat="number")
