"""Takes a table's steps. It is here because stacked rows are judged as a file's are."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from msgspec.structs import replace as replace_fields

from kmeans_gui.core import threads
from kmeans_gui.core.work import finish
from kmeans_gui.files.detect.decimal_marks import Marks
from kmeans_gui.files.detect.interpreting import reinterpret
from kmeans_gui.table.steps.append import Append
from kmeans_gui.table.steps.rename import Rename
from kmeans_gui.table.steps.step import TableStep
from kmeans_gui.table.table import Table
from kmeans_gui.text.message import Message, Problem

_FAILED = Message("The step “{step}” cannot be taken. {why}")
_LATER_FAILED = Message(
    "Nothing was changed, since the later step “{step}” could then not be taken. Edit or "
    "remove that one first. {why}"
)


def take(table: Table, steps: Iterable[TableStep]) -> Table:
    for step in steps:
        threads.checkpoint()
        made = step.take(table)
        if not isinstance(made, Table):
            judged = finish(reinterpret(table.source, table.options, made, Marks.of(table)))
            made = replace(judged, steps=(*table.steps, step), before=table)
        table = made
    return table


def reshaped(table: Table, steps: Sequence[TableStep]) -> Table:
    """With these in the place of its steps. Those that it begins with are not taken again."""
    stages = (
        each for each in reversed(table.stages) if each.steps == tuple(steps[: len(each.steps)])
    )
    if (start := next(stages, None)) is None:
        raise Problem(
            "This project was saved without the rows that were grouped. Open their file, and group "
            "them again."
        )
    made = start
    for step in steps[len(start.steps) :]:
        if step not in table.steps:
            made = take_afresh(made, [step])
        elif not isinstance(step, Rename) or step.suits_new_rows(made):  # it goes with its columns
            made = take_afresh(made, [step.within(made)], _LATER_FAILED)
    return made


def take_afresh(table: Table, steps: Iterable[TableStep], refusal: Message = _FAILED) -> Table:
    """A step that fails is named, since it may not be the one that was changed."""
    for step in steps:
        try:
            table = take(table, [step.afresh()])
        except Problem as problem:
            why = refusal.about(step=step.title(), why=problem.message)
            raise Problem("{why}", why=why) from None
    return table


def with_appended(steps: Sequence[TableStep], more: Append) -> list[TableStep]:
    """Files are stacked before anything else is done, and all in one step."""
    if steps and isinstance(first := steps[0], Append):
        both = replace_fields(
            first, tables=first.tables + more.tables, matches=first.matches + more.matches
        )
        return [both, *steps[1:]]
    return [more, *steps]
