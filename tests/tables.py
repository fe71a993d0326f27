"""Short ways to read and cluster in tests."""

import numpy as np
import polars as pl

from kmeans_gui.core.work import finish
from kmeans_gui.encoding.fitting import prepare
from kmeans_gui.encoding.recipe import Recipe
from kmeans_gui.files.detect.interpreting import interpret
from kmeans_gui.files.project import archive
from kmeans_gui.files.read.reading import read
from kmeans_gui.files.read.reshaping import take
from kmeans_gui.results import result as results
from kmeans_gui.results.state import State
from kmeans_gui.table.steps.filter import Filter
from kmeans_gui.table.table import Grid, Options, Source


def text_of(**columns):
    rows = [columns, *zip(*columns.values(), strict=True)]
    return "".join(",".join(map(str, row)) + "\n" for row in rows)


def orders(rows=120):
    """A column for every treatment, with gaps, a code and an absurd value."""
    rng = np.random.default_rng(0)
    age = rng.integers(20, 70, rows).astype(object)
    age[[3, 40]], age[5], age[9] = -999, "", 41_250
    return text_of(
        customer_id=rng.integers(100, 140, rows),
        paid=rng.lognormal(3, 1.5, rows).round(2),
        age=age,
        plan=rng.choice(["basic", "plus", "max", ""], rows, p=[0.5, 0.3, 0.15, 0.05]),
        happy=rng.choice(["Disagree", "Neutral", "Agree"], rows),
        size=rng.choice(["S", "M", "L"], rows),
        member=rng.integers(2, size=rows),
        day=np.datetime64("2024-01-01") + rng.integers(300, size=rows),
        n=rng.integers(1, 9, rows) / 4,
    )


ORDERS = orders()


def from_text(text, **options):
    return finish(read(Source("data.csv", text=text), Options(**options)))


def from_file(path, **options):
    return finish(read(Source.file(path), Options(**options)))


def names(table):
    return [column.name for column in table.columns]


def ticked(table):
    return [table.columns[position].name for position in table.ticked]


def values(table):
    """The columns of numbers, with None for a gap."""
    numeric = [column.values for column in table.columns if column.values is not None]
    return [[None if np.isnan(value) else value for value in column.tolist()] for column in numeric]


def said(table):
    return " ".join(map(str, table.notes))


def prepared(table, conditions=(), **settings):
    table = take(table, map(Filter, conditions))
    recipe = Recipe().edited(**{"columns": table.ticked, "k": 2, **settings})
    return prepare(table, *recipe.shaping), recipe


def clustered(table, **settings):
    return finish(results.run(*prepared(table, **settings)))


def reopened(result, folder):
    """After a way through a project."""
    finish(archive.save(State.of(result), folder / "work.kmeans"))
    return finish(archive.load_result(folder / "work.kmeans"))


def from_array(data):
    grid = Grid.of([f"c{j}" for j in range(data.shape[1])], [pl.Series(c) for c in data.T])
    return finish(interpret(Source("data.npy"), Options(), grid))


def features_of(data, **settings):
    return prepared(from_array(data), columns=tuple(range(data.shape[1])), **settings)[0]
