"""How a result was made, in words and as a command, so that it can be repeated."""

import csv
import io
import shlex
from collections.abc import Sequence

from kmeans_gui import __version__
from kmeans_gui.core import story
from kmeans_gui.core.options import flag
from kmeans_gui.table import notes, numbers
from kmeans_gui.table.features import Features
from kmeans_gui.table.recipe import OPTIONS, Preparation, Recipe, Rollup
from kmeans_gui.table.result import Result
from kmeans_gui.table.table import Options, Table
from kmeans_gui.table.treatments import own_order
from kmeans_gui.text.message import Message

START_FILE = "start.csv"


def methods(result: Result) -> list[Message]:
    settings = result.recipe.method
    start = OPTIONS["init"].words[settings.init]
    if settings.centers:
        start = Message("{n} {n:center/centers} chosen by the user", n=len(settings.centers))
    return [
        Message(
            "{n:,} of the {rows:,} rows of {file} were divided into {k} {k:cluster/clusters} by "
            "k-means with Euclidean distance (kmeans-gui {version}), on the columns {columns:all}.",
            n=len(result.rows.used),
            rows=len(result.table),
            file=result.table.source.name,
            k=result.k,
            version=__version__,
            columns=result.encoder.names,
        ),
        *notes.choice_notes(result.table, result.recipe.data),
        *notes.treatment_notes(result.encoder),
        result.encoder.scale_note(),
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


def repeatable(features: Features, result: Result) -> Recipe:
    """A recipe that leads to the result's centers.

    A run that the user steered, by Stop or Improve, is repeated from the start of its last descent.
    """
    recipe, found, encoder = result.recipe, result.clustering, result.encoder
    if found.stop == "stopped" or found.improved_from is not None:
        start = encoder.decode_centers(found.steps[-1 - found.iterations].centers)
        limit = max(found.iterations, 1) if found.stop == "stopped" else recipe.method.max_iter
        return recipe.edited(centers=tuple(start), max_iter=limit)
    placed = recipe.method.centers
    completed = encoder.decode_centers(features.place(placed))
    pairs = zip(placed, completed, strict=True)
    return recipe.edited(centers=tuple(whole if None in own else own for own, whole in pairs))


def command(result: Result, recipe: Recipe) -> str | None:
    """`recipe` is the result's `repeatable` one. None if only the project can repeat it."""
    table, data = result.table, recipe.data
    is_blended = any(isinstance(place, tuple) for c in recipe.method.centers for place in c)
    if is_blended or data.left_out or (table.rollup and table.rollup.left_out):
        return None
    file = table.source.name
    words = ["kmeans-gui", "run", f"./{file}" if file.startswith("-") else file]
    words += ["-k", str(result.k), *_shaping(table, data)]
    for name, declared in OPTIONS.items():
        if name != "k" and (recipe.get(name) != declared.default or name == "seed"):
            words += [flag(name), str(recipe.get(name))]
    if recipe.method.centers:
        words += ["--centers", START_FILE]
    elif result.numbers:
        words += ["--numbers", *(str(number + 1) for number in result.numbers)]
    return shlex.join(words + _reading(table.options))


def start_file(recipe: Recipe) -> str:
    """The text of the file with the command's starting centers."""
    out = io.StringIO()
    for center in recipe.method.centers:
        cells = (numbers.write(place) if isinstance(place, float) else place for place in center)
        csv.writer(out, lineterminator="\n").writerow(cells)
    return out.getvalue()


def _shaping(table: Table, data: Preparation) -> list[str]:
    def name(position: int) -> str:
        return table.columns[position].name

    ticked, rollup = set(data.columns), table.rollup or Rollup("")
    given: list[tuple[str, Sequence[str]]] = [
        ("--per", [rollup.per] if rollup.per else []),
        ("--sum", rollup.sums),
        ("--mean", rollup.means),
        ("--distinct", rollup.distincts),
        ("--since", rollup.sinces),
        ("--columns", [*map(name, data.columns)]),
        ("--treat", [f"{name(at)}={how}" for at, how in data.treats if at in ticked]),
        (
            "--importance",
            [f"{name(at)}={value!r}" for at, value in data.importances if at in ticked],
        ),
        ("--no-cap", [name(at) for at in data.uncapped if at in ticked]),
        *(("--order", order) for order in data.orders if _is_used(table, data, order)),
        ("--row-weight", [] if data.weight is None else [name(data.weight)]),
        *(("--where", [str(each)]) for each in (*rollup.conditions, *data.conditions)),
        ("--keep-codes", table.options.keep_codes),
    ]
    return [word for option, values in given if values for word in (option, *map(_value, values))]


def _is_used(table: Table, data: Preparation, order: tuple[str, ...]) -> bool:
    return any(own_order(table, position, [order]) for position in data.columns)


def _value(text: str) -> str:
    """Outer spaces do not count in a name, and one keeps "-x" from being taken for an option."""
    return f" {text}" if text.startswith("-") else text


def _reading(options: Options) -> list[str]:
    given = {
        "separator": options.separator,
        "decimal": options.decimal,
        "encoding": options.encoding,
        "header-row": options.header,
        "sheet": options.sheet,
        "date-order": options.date_order,
    }
    words = [f"--{name}={value}" for name, value in given.items() if value is not None]
    words += ["--skip-hidden"] if options.skip_hidden else []
    codes = options.missing if options.detect_codes else (*options.missing, "none")
    return words + [f"--missing-codes={code}" for code in codes]
