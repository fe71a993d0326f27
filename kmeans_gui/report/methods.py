"""How a result was made, in words and as a command, so that it can be repeated."""

import shlex

from kmeans_gui import __version__
from kmeans_gui.core import story
from kmeans_gui.core.options import flag
from kmeans_gui.table.features import Features
from kmeans_gui.table.recipe import OPTIONS, Recipe
from kmeans_gui.table.result import Result
from kmeans_gui.table.table import Options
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
        result.encoder.scale_note(),
        *result.rows.notes(),
        Message(
            "Start: {start}. Update rule: {update}. Iteration limit: {limit}. Seed: {seed}.",
            start=start,
            update=OPTIONS["update"].words[settings.update],
            limit=settings.max_iter,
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
        start = encoder.decode(found.steps[-1 - found.iterations].centers)
        limit = max(found.iterations, 1) if found.stop == "stopped" else recipe.method.max_iter
        return recipe.edited(centers=tuple(map(tuple, start.tolist())), max_iter=limit)
    placed = recipe.method.centers
    completed = map(tuple, encoder.decode(features.place(placed)).tolist())
    pairs = zip(placed, completed, strict=True)
    return recipe.edited(centers=tuple(whole if None in own else own for own, whole in pairs))


def command(result: Result, recipe: Recipe) -> str:
    """`recipe` is the result's `repeatable` one."""
    recipe = recipe.edited(scale=result.encoder.scale)
    file = result.table.source.name
    words = ["kmeans-gui", "run", f"./{file}" if file.startswith("-") else file]
    words += ["-k", str(result.k), "--columns", *map(_name, result.encoder.names)]
    for name, declared in OPTIONS.items():
        if name != "k" and (recipe.get(name) != declared.default or name == "seed"):
            words += [flag(name), str(recipe.get(name))]
    if recipe.method.centers:
        words += ["--centers", START_FILE]
    elif result.numbers:
        words += ["--numbers", *(str(number + 1) for number in result.numbers)]
    return shlex.join(words + _reading(result.table.options))


def _name(column: str) -> str:
    """Outer spaces do not count in a name, and one keeps "-x" from being taken for an option."""
    return f" {column}" if column.startswith("-") else column


def _reading(options: Options) -> list[str]:
    given = {
        "separator": options.separator,
        "decimal": options.decimal,
        "encoding": options.encoding,
        "header-row": options.header,
        "sheet": options.sheet,
    }
    words = [f"--{name}={value}" for name, value in given.items() if value is not None]
    return words + [f"--missing-codes={code}" for code in options.missing]
