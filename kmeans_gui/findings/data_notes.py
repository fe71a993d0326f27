"""What a reader of a result should be told about the table that it came from."""

from kmeans_gui.core import story
from kmeans_gui.core.settings import Settings
from kmeans_gui.encoding.coders import NumberCoder
from kmeans_gui.encoding.encoder import Encoder
from kmeans_gui.encoding.features import Features
from kmeans_gui.encoding.recipe import Preparation
from kmeans_gui.encoding.rows import HAS_GAPS, NO_DIRECTION, NO_WEIGHT
from kmeans_gui.encoding.treatments import TREATMENTS
from kmeans_gui.encoding.treatments.number import Number
from kmeans_gui.results.result import Result
from kmeans_gui.table import numbers
from kmeans_gui.table.gaps import gappiest
from kmeans_gui.table.steps.filter import conditions_of
from kmeans_gui.table.table import Table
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


def treatment_notes(encoder: Encoder, each: bool = False) -> list[Message]:
    """What was done to the columns, other than scaling: to the first few, or to `each`."""
    numeric = [coder for coder in encoder.coders if isinstance(coder, NumberCoder)]
    told = [
        (treatment.wording.note, [b.name for b in encoder.blocks if b.treatment is treatment])
        for treatment in TREATMENTS.values()
    ]
    flags = [coder.name for coder in numeric if coder.is_flag and coder.treatment is Number]
    capped = [
        coder.name for coder in numeric if coder.cap and coder.cap.count and not coder.cap.absurd
    ]
    empty = [coder.name for coder in numeric if coder.is_empty]
    told += [
        (Message("Two-valued, and coded like categories: {names}."), flags),
        (Message("Empty in the rows that are used, and so without a say: {names}."), empty),
        (Message("Held within 4 standard deviations: {names}."), capped),
    ]
    notes = [
        note.about(names=", ".join(names) if each else names)
        for note, names in told
        if note and names
    ]
    return notes + absurd_notes(encoder)


def center_notes(encoder: Encoder, settings: Settings) -> list[Message]:
    """Where a center is not what a reader would take it for: the mean of its rows."""
    if note := settings.metric.center_note:
        return [note]
    if curved := [coder.name for coder in encoder.coders if coder.is_curved]:
        return [Message("In {names}, a center is not the mean.", names=curved)]
    return []


def unclustered_note(result: Result) -> Message | None:
    """If many rows have no cluster, other than by the user's choice."""
    n = sum(map(result.rows.count, (HAS_GAPS, NO_WEIGHT, NO_DIRECTION)))
    if n <= MANY_SKIPPED * len(result.table):
        return None
    return Message("{n:,} of the {rows:,} rows have no cluster.", n=n, rows=len(result.table))


def survey_weights(table: Table) -> list[int]:
    columns = enumerate(table.columns)
    return [at for at, column in columns if column.reason_code == "survey_weight"]


def absurd_notes(encoder: Encoder) -> list[Message]:
    return [
        Message(
            "In {name}, {values} {n:lies/lie} far beyond the rest, and {n:is/are} capped.",
            n=len(coder.cap.absurd),
            name=coder.name,
            values=list(map(numbers.write_briefly, coder.cap.absurd)),
        )
        for coder in encoder.coders
        if isinstance(coder, NumberCoder) and coder.cap and coder.cap.absurd
    ]


def choice_notes(table: Table, wanted: Preparation) -> list[Message]:
    """The user's own choices that the encoder does not tell."""
    notes = []
    if wanted.importances:
        pairs = [f"{table.columns[at].name} × {value:g}" for at, value in wanted.importances]
        notes.append(Message("Importance: {pairs}.", pairs=pairs))
    if wanted.weight is not None:
        notes.append(
            Message("Rows are weighted by {name}.", name=table.columns[wanted.weight].name)
        )
    if conditions := [str(condition) for _, condition in conditions_of(table)]:
        notes.append(Message("Only rows with {conditions} are used.", conditions=conditions))
    return notes


def data_notes(made: Features | Result, wanted: Preparation) -> list[Message]:
    table, used = made.table, made.encoder.positions
    notes = [*table.notes, *left_out(table, used)]
    notes += choice_notes(table, wanted) + made.rows.notes()
    if made.rows.missing == "skip":
        notes += blamed(table, used)[1]
    if wanted.weight is None:
        notes += [
            Message("{name} seems to hold the rows' weights.", name=table.columns[position].name)
            for position in survey_weights(table)
        ]
    notes += treatment_notes(made.encoder)
    if made.encoder.scale != "none":
        notes.append(made.encoder.scale_note())
    return notes


def result_notes(result: Result) -> list[Message]:
    return [
        *data_notes(result, result.recipe.data),
        *story.on_method(result.recipe.method),
        *story.remarks(result.clustering),
    ]
