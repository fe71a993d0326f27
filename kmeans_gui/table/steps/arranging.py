"""Puts steps that were given in no order, as on the command line, in the order that they need."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass

import numpy as np
from msgspec.structs import replace

from kmeans_gui.table.conditions import check_word, parse_condition
from kmeans_gui.table.steps.append import Append
from kmeans_gui.table.steps.calculate import Calculate
from kmeans_gui.table.steps.filter import Filter
from kmeans_gui.table.steps.group import PARTS, Group
from kmeans_gui.table.steps.rename import Rename
from kmeans_gui.table.steps.step import Arguments, TableStep
from kmeans_gui.table.steps.transpose import Transpose
from kmeans_gui.table.table import Table
from kmeans_gui.table.words import key
from kmeans_gui.text.message import Problem


@dataclass
class Wishes:
    """As they were typed. Each is removed once it is met."""

    renames: list[str]  # OLD=NEW
    calculations: list[str]  # NAME=FORMULA
    conditions: list[str]
    group: Group | None


def arranged(table: Table, wishes: Wishes) -> Table:
    """A rename or a calculation acts as soon as its columns exist. A condition is met before a
    grouping, unless that makes its column."""
    start = len(table.steps)
    table = _while_possible(table, wishes)
    if wishes.group:
        group = _by_new_names(wishes.group, table, start)
        made = set(map(key, group.names)) - set(map(key, group.commonest))
        table = _filtered(table, wishes, lambda name: table.has(name) and key(name) not in made)
        table = _while_possible(group.take(table), wishes)
    for step in (
        *(_rename(text, table) for text in wishes.renames),
        *map(_calculation, wishes.calculations),
    ):
        step.take(table)  # which says what is lacking
    return _filtered(table, wishes, lambda _: True)


def step_arguments(table: Table) -> Arguments | None:
    """That give this table again. None if their order would be another, with another outcome."""
    each = [step.arguments() for step in table.steps]
    arguments = [pair for own in each for pair in own or ()]
    makers = [step for step in table.steps if step.makes_rows]
    loose = [stage for stage in table.stages if not any(map(_is_arranged, stage.steps))]
    if None in each or len(makers) > len({type(step) for step in makers}):
        return None
    if not loose:  # it is from a project that did not keep its source
        return arguments
    if any(isinstance(step, Transpose) for step in table.steps[len(loose[-1].steps) :]):
        return None

    def typed(wanted: str) -> list[str]:
        return [value for option, values in arguments if option == wanted for value in values]

    group = next((step.afresh() for step in makers if isinstance(step, Group)), None)
    wishes = Wishes(typed("--rename"), typed("--calculate"), typed("--where"), group)
    with suppress(Problem):
        return arguments if _are_alike(arranged(loose[-1], wishes), table) else None
    return None


def _is_arranged(step: TableStep) -> bool:
    return not isinstance(step, Append | Transpose)


def _are_alike(one: Table, other: Table) -> bool:
    """Calculated columns may stand in another order."""
    mine, theirs = (
        {column.name: cells for column, cells in zip(each.columns, each.grid.cells, strict=True)}
        for each in (one, other)
    )
    kept = [np.ones(len(each), bool) if each.kept is None else each.kept for each in (one, other)]
    is_same = mine.keys() == theirs.keys() and np.array_equal(kept[0], kept[1])
    return is_same and all(cells.equals(theirs[name]) for name, cells in mine.items())


def _while_possible(table: Table, wishes: Wishes) -> Table:
    """Calculations go first, so that they may use a column's old name or its new one."""
    while True:
        if ready := [t for t in wishes.calculations if all(map(table.has, _calculation(t).needs))]:
            wishes.calculations.remove(ready[0])
            table = _calculation(ready[0]).take(table)
        elif ready := [t for t in wishes.renames if table.has(_rename(t, table).pairs[0][0])]:
            wishes.renames.remove(ready[0])
            step = _rename(ready[0], table)
            if table.before is not None and isinstance(last := table.steps[-1], Rename):
                table, step = table.before, Rename(last.pairs + step.pairs)
            table = step.take(table)
        else:
            return table


def _filtered(table: Table, wishes: Wishes, is_due: Callable[[str], bool]) -> Table:
    for text in list(wishes.conditions):
        condition = parse_condition(text, table.has)
        if is_due(condition.name):
            wishes.conditions.remove(text)
            check_word(table, condition)
            table = Filter(condition).take(table)
    return table


def _by_new_names(group: Group, table: Table, start: int) -> Group:
    """It may call a column by the name that it had before the steps from `start` on."""
    stages = [stage for stage in table.same_rows if len(stage.steps) >= start]

    def now(names: Sequence[str]) -> tuple[str, ...]:
        found = (
            (name, next((s for s in reversed(stages) if s.has(name)), table)) for name in names
        )
        return tuple(table.columns[stage.find(name)].name for name, stage in found)

    group = replace(group, **{field: now(getattr(group, field)) for field in ("per", *PARTS)})
    return replace(group, across=now([group.across])[0]) if group.across else group


def _rename(text: str, table: Table) -> Rename:
    """A name may hold = itself, so each is tried in turn."""
    cuts = [at for at, sign in enumerate(text) if sign == "="]
    if not cuts:
        raise Problem("Write a rename as OLD=NEW, not “{text}”.", text=text)
    cut = next((at for at in cuts if table.has(text[:at])), cuts[0])
    return Rename(((text[:cut].strip(), text[cut + 1 :].strip()),))


def _calculation(text: str) -> Calculate:
    name, sign, formula = text.partition("=")
    if not sign:
        raise Problem("Write a calculation as NAME=FORMULA, not “{text}”.", text=text)
    return Calculate(" ".join(name.split()), formula.strip())
