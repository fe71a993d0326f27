"""How a result was made, and what it leaves out, in words."""

from kmeans_gui import __version__
from kmeans_gui.core import story
from kmeans_gui.encoding.recipe import OPTIONS
from kmeans_gui.findings import data_notes
from kmeans_gui.results.result import Result
from kmeans_gui.table.questions import questions
from kmeans_gui.table.steps.filter import Filter
from kmeans_gui.table.table import Table
from kmeans_gui.text.message import Message


def method(result: Result) -> list[Message]:
    settings = result.recipe.method
    start = OPTIONS["init"].words[settings.init]
    if settings.centers:
        start = Message("{n} {n:center/centers} chosen by the user", n=len(settings.centers))
    file = result.table.source.name
    is_own = result.table.own_width and len(result.table) == len(result.table.stages[0])
    return [
        Message(
            "{n:,} of the {rows:,} rows of {file} were divided into {k} {k:cluster/clusters} by "
            "k-means with the {distance} distance (kmeans-gui {version}), on the columns "
            "{columns:all}.",
            n=len(result.rows.used),
            rows=len(result.table),
            file=file if is_own else Message("the table made from {file}", file=file),
            k=result.k,
            distance=settings.metric.title,
            version=__version__,
            columns=result.encoder.names,
        ),
        *_steps(result.table),
        *data_notes.choice_notes(result.table, result.recipe.data),
        *data_notes.treatment_notes(result.encoder, each=True),
        result.encoder.scale_note(),
        *story.on_method(settings),
        *result.rows.notes(),
        Message(
            "Start: {start}. Update rule: {update}. Iteration limit: {limit}. Seed: {seed}.",
            start=start,
            update=OPTIONS["update"].words[settings.update],
            limit=settings.max_iter or OPTIONS["max_iter"].off,
            seed=settings.seed,
        ),
        story.ending(result.clustering),
        *story.remarks(result.clustering),
    ]


def _steps(table: Table) -> list[Message]:
    """Filters on its own rows are told among the user's choices."""
    told = [
        Message("{name} ({why})", name=stage.steps[-1].title(), why=stage.steps[-1].summary(stage))
        for stage in table.stages
        if stage.steps and not (stage in table.same_rows and isinstance(stage.steps[-1], Filter))
    ]
    return [Message("Steps: {steps:all}.", steps=told)] if told else []


def omissions(result: Result) -> list[Message]:
    table, used = result.table, result.encoder.positions
    asked = [question.text for question in questions(table, used)]
    return [*data_notes.left_out(table, used, each=True), *table.notes, *asked]
