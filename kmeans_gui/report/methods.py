"""How a result was made, in words and as a command, so that it can be repeated."""

import shlex
from dataclasses import replace

from kmeans_gui import __version__
from kmeans_gui.core import story
from kmeans_gui.core.recipe import Recipe
from kmeans_gui.table.result import Run
from kmeans_gui.table.table import Table
from kmeans_gui.text.message import Message

START_FILE = "start.csv"
WORDS = {
    "scale": {
        "auto": Message("Automatic"),
        "none": Message("Own units"),
        "zscore": Message("Standardize"),
        "minmax": Message("From 0 to 1"),
    },
    "missing": {"skip": Message("Skip the row"), "mean": Message("Fill with the mean")},
    "init": {
        "best": Message("Best (search)"),
        "kmeans++": Message("k-means++"),
        "rows": Message("Random rows"),
        "box": Message("Random places"),
    },
    "update": {
        "lloyd": Message("Lloyd"),
        "macqueen": Message("MacQueen"),
        "hartigan": Message("Hartigan"),
    },
    "empty": {"farthest": Message("Farthest row"), "random": Message("Random row")},
}


def methods(table: Table, run: Run) -> list[Message]:
    recipe, features = run.recipe, run.features
    start = WORDS["init"][recipe.init]
    if recipe.centers:
        start = Message("{n} {n:center/centers} chosen by the user", n=len(recipe.centers))
    return [
        Message(
            "{n:,} of the {rows:,} rows of {file} were divided into {k} {k:cluster/clusters} by "
            "k-means with Euclidean distance (kmeans-gui {version}), on the columns {columns:all}.",
            n=len(features.points),
            rows=len(table),
            file=table.source.name,
            k=recipe.k,
            version=__version__,
            columns=features.names,
        ),
        features.scale_note(),
        *features.gap_notes(),
        Message(
            "Start: {start}. Update rule: {update}. Iteration limit: {limit}. Seed: {seed}.",
            start=start,
            update=WORDS["update"][recipe.update],
            limit=recipe.max_iter,
            seed=recipe.seed,
        ),
        story.ending(run.result),
        *story.remarks(run.result),
    ]


def repeatable(run: Run) -> Recipe:
    """A recipe that leads to the run's centers.

    A run that the user steered, by Stop or Improve, is repeated from the start of its last descent.
    """
    recipe, result, scaling = run.recipe, run.result, run.features.scaling
    if result.stop == "stopped" or result.improved_from is not None:
        start = scaling.undo(result.steps[-1 - result.iterations].centers)
        limit = max(result.iterations, 1) if result.stop == "stopped" else recipe.max_iter
        return replace(recipe, centers=tuple(map(tuple, start.tolist())), max_iter=limit)
    completed = map(tuple, scaling.undo(run.features.place(recipe.centers)).tolist())
    pairs = zip(recipe.centers, completed, strict=True)
    return replace(recipe, centers=tuple(whole if None in own else own for own, whole in pairs))


def command(table: Table, run: Run) -> str:
    recipe, options = repeatable(run), table.options
    # Outer spaces do not count in a name, and one keeps "-x" from being taken for an option.
    names = [" " * name.startswith("-") + name for name in run.features.names]
    file = "./" * table.source.name.startswith("-") + table.source.name
    words = ["kmeans-gui", "run", file, "-k", str(recipe.k), "--columns", *names]
    words += ["--scale", run.features.scaling.kind, "--seed", str(recipe.seed)]
    for name in ("missing", "init", "update", "empty", "max_iter", "tol", "moved"):
        if (value := getattr(recipe, name)) != getattr(Recipe, name):
            words += [f"--{name.replace('_', '-')}", str(value)]
    words += ["--centers", START_FILE] * bool(recipe.centers)
    reading = {
        "separator": options.separator,
        "decimal": options.decimal,
        "encoding": options.encoding,
        "header-row": options.header,
        "sheet": options.sheet,
    }
    words += [f"--{name}={value}" for name, value in reading.items() if value is not None]
    words += [f"--missing-codes={code}" for code in options.missing]
    return shlex.join(words)
