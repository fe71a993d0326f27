"""The automatic choices about each column, with their reasons."""

from dataclasses import dataclass
from typing import Literal

from kmeans_gui.encoding.coders import Coder, NumberCoder
from kmeans_gui.encoding.recipe import Preparation
from kmeans_gui.encoding.treatments.category import Category
from kmeans_gui.encoding.treatments.log import Log
from kmeans_gui.encoding.treatments.number import Number
from kmeans_gui.encoding.treatments.ordered import Ordered, own_order
from kmeans_gui.table import numbers
from kmeans_gui.table.table import Table
from kmeans_gui.text.message import Message

Undoing = Literal["number", "category", "uncap", "keep_codes", "tick", "weigh"]
_UNTICKED = {
    "identifier": Message("It names or numbers things, and measures nothing."),
    "row_counter": Message("It only numbers the rows."),
    "row_names": Message("It only numbers the rows."),
    "date": Message("When a row was recorded seldom says what it is like."),
    "year": Message("Years say when, rather than how much."),
    "category": Message("There are enough measurements, and categories tend to blur them."),
    "known_groups": Message(
        "It seems to hold known groups. Compare the clusters with it in Profiles."
    ),
    "earlier_result": Message("It comes from an earlier clustering."),
    "bookkeeping": Message("It was added by the program that exported the table."),
    "survey_weight": Message("It seems to say how much each row should count."),
    "counted_twice": Message("With a distinct count, it would count frequency twice."),
    "beside_spread": Message("It describes a whole row, beside the columns across the top."),
    "beside_places": Message("With longitude and latitude, it would split up neighbors."),
    "unlike_units": Message("Its numbers are in different units, and cannot be compared."),
    "declared_meta": Message("The file marks it as no measurement."),
    "constant": Message("It has only one value."),
    "mostly_empty": Message("Most of its cells are empty."),
}


@dataclass(frozen=True)
class Judgment:
    tag: Message
    reason: Message
    undoing: Undoing | None
    caution: bool = False


def judgments(
    table: Table, position: int, wanted: Preparation, coder: Coder | None
) -> list[Judgment]:
    """`coder` is the column's, if it is ticked and fitted."""
    column = table.columns[position]
    found = []
    if position == wanted.weight:
        return [Judgment(Message("weights"), Message("Each row counts this many times."), None)]
    if position not in wanted.columns and column.reason:
        code = column.reason.code
        undoing: Undoing | None = "tick" if column.treat else None
        why = _UNTICKED.get(code, Message("It has no numbers, and too many words for a category."))
        if code == "empty":
            why = _UNTICKED["mostly_empty"]
        found.append(Judgment(column.reason, why, "weigh" if code == "survey_weight" else undoing))
    if codes := [f"{code:g}" for code in column.found_codes]:
        why = Message(
            "{codes} {n:seems/seem} to mean “missing”, and {n:is a gap/are gaps}.",
            codes=codes,
            n=len(codes),
        )
        found.append(Judgment(Message("{codes} = gap", codes=codes), why, "keep_codes"))
    if isinstance(coder, NumberCoder):
        found += _of_numbers(coder, is_chosen=position in dict(wanted.treats))
    if coder and position not in dict(wanted.treats):
        if coder.treatment is Category and column.values is not None:
            why = Message("Its numbers seem to be codes, so they count as words.")
            found.append(Judgment(Message("category"), why, "number"))
        elif coder.treatment is Ordered and not own_order(table, position, wanted.orders):
            why = Message("Its answers stand on a known scale, and count as their numbers.")
            found.append(Judgment(Message("scale"), why, "category"))
    return found


def _of_numbers(coder: NumberCoder, is_chosen: bool) -> list[Judgment]:
    found = []
    if coder.cap and coder.cap.absurd:
        why = Message(
            "{values} {n:lies/lie} far beyond the rest, and {n:is/are} capped.",
            values=list(map(numbers.write_briefly, coder.cap.absurd)),
            n=len(coder.cap.absurd),
        )
        found.append(Judgment(Message("odd value"), why, "uncap", caution=True))
    if coder.treatment is Log and not is_chosen:
        why = Message("A long tail of large values would decide the clusters, so its log is used.")
        found.append(Judgment(Message("log"), why, "number"))
    if coder.is_flag and coder.treatment is Number:
        why = Message("Its two values count like a category's, so a rare one takes no cluster.")
        found.append(Judgment(Message("flag"), why, "number"))
    if coder.cap and coder.cap.count and not coder.cap.absurd:
        why = Message(
            "{n:,} far-out {n:value is/values are} held at 4 standard deviations.",
            n=coder.cap.count,
        )
        found.append(Judgment(Message("capped"), why, "uncap"))
    return found
