"""What a table seems to want grouping by, and what is worth keeping of each group."""

import re
from collections.abc import Iterable
from itertools import islice

import numpy as np

from kmeans_gui.table.column_names import is_level, is_money, plain
from kmeans_gui.table.steps import summing
from kmeans_gui.table.steps.group import Group
from kmeans_gui.table.steps.keys import keys_of
from kmeans_gui.table.table import Table

GLANCE, MOST_COLUMNS = 20_000, 60  # rows and columns that are looked at
_PERSON = re.compile(r"(?i)cust|client|user|member|account|patient|student|donor|客户|用户|会员")
_ORDER = re.compile(r"(?i)order|invoice|transaction|receipt|visit|basket|订单|单号")
_QUANTITY = re.compile(r"\b(quantity|qty|units|items)\b|数量")


def repeated_ids(table: Table) -> list[int]:
    """The IDs that rows share, with a person's or a firm's first."""
    shared = [position for position, column in enumerate(table.columns) if column.repeats]
    return sorted(shared, key=lambda at: not _PERSON.search(table.columns[at].name))


def likely_key(table: Table) -> int | None:
    """A shared ID, or else the column of words with the most values that rows still share."""
    if shared := repeated_ids(table):
        return shared[0]
    some = table.grid.cells.head(GLANCE)
    counts = {
        (bool(_PERSON.search(column.name)), count): at
        for at, column in enumerate(table.columns[:MOST_COLUMNS])
        if (column.values is None or column.identifier) and column.treat != "days"
        if 1 < (count := some.to_series(at).n_unique()) < 0.8 * some.height
    }
    return counts[max(counts)] if counts else None


def suggest(table: Table, per: tuple[str, ...]) -> Group:
    """For orders it is recency, frequency and money. Other numbers are levels, and get a mean."""

    def first(names: Iterable[str]) -> tuple[str, ...]:
        return tuple(islice(names, 1))

    others = [column for column in table.columns if column.name not in per]
    measured = [column for column in others if column.treat == "number" and not column.reason]
    amounts = [column.name for column in measured if not is_level(column.name)]
    calculated = {column.name for column in table.columns[len(table.same_rows[0].columns) :]}
    money = sorted(filter(is_money, amounts), key=lambda name: name not in calculated)
    orders = first(c.name for c in others if (c.repeats or c.identifier) and _ORDER.search(c.name))
    commonest = _attributes(table.head(GLANCE), per)
    if not (money or orders):
        return Group(per, means=tuple(c.name for c in measured[:MOST_COLUMNS]), commonest=commonest)
    counted = [name for name in amounts if name in calculated or _QUANTITY.search(plain(name))]
    return Group(
        per,
        sums=first([*money, *sorted(counted, key=lambda name: name not in calculated)]),
        distincts=tuple(name for name in orders if table.columns[table.find(name)].repeats),
        sinces=first(column.name for column in others if column.treat == "days"),
        commonest=commonest,
    )


def _attributes(table: Table, per: tuple[str, ...]) -> tuple[str, ...]:
    """The categories that hardly change within a group, as a customer's country does not."""
    if not all(map(table.has, per)):
        return ()
    groups = keys_of(table, table.find(per[0])).codes + 1
    is_shared = np.bincount(groups) > 1
    names = []
    for at, column in enumerate(table.columns[:MOST_COLUMNS]):
        if column.treat == "category" and column.name not in per and is_shared.any():
            counts = summing.distinct(keys_of(table, at).codes, groups, len(is_shared))
            names += [column.name] if np.mean(counts[is_shared] <= 1) > 0.9 else []
    return tuple(names)
