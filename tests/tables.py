"""Short ways to read and cluster in tests."""

import numpy as np
import polars as pl

from kmeans_gui.core.work import finish
from kmeans_gui.files.detect.interpreting import interpret
from kmeans_gui.files.read.reading import read
from kmeans_gui.table import result as results
from kmeans_gui.table.fitting import prepare
from kmeans_gui.table.recipe import Recipe
from kmeans_gui.table.table import Grid, Options, Source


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


def prepared(table, **settings):
    recipe = Recipe().edited(**{"columns": table.ticked, "k": 2, **settings})
    return prepare(table, recipe.data), recipe


def clustered(table, **settings):
    return finish(results.run(*prepared(table, **settings)))


def from_array(data):
    grid = Grid.of([f"c{j}" for j in range(data.shape[1])], [pl.Series(c) for c in data.T])
    return finish(interpret(Source("data.npy"), Options(), grid))


def features_of(data, **settings):
    return prepared(from_array(data), columns=tuple(range(data.shape[1])), **settings)[0]
