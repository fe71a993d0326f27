"""Short ways to read and cluster in tests."""

import numpy as np

from kmeans_gui.core.recipe import Recipe
from kmeans_gui.core.work import finish
from kmeans_gui.files.read.reading import read
from kmeans_gui.table import result as runs
from kmeans_gui.table.table import Options, Source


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


def clustered(table, **settings):
    recipe = Recipe(**{"columns": table.ticked, "k": 2, **settings})
    return finish(runs.run(table.features(recipe), recipe))
