"""Columns of categories: for describing clusters, and for comparing them with known groups."""

from dataclasses import dataclass

import numpy as np
import polars as pl

from kmeans_gui.core.arrays import Floats, Indices, Ints
from kmeans_gui.table import numbers
from kmeans_gui.table.result import Result
from kmeans_gui.table.table import Table

MOST = 60  # a column with more different values than this is not one of categories


@dataclass(frozen=True, eq=False)
class Groups:
    column: str
    values: tuple[str, ...]
    codes: Ints  # for each row of the table, or -1 for a gap

    def cross(self, result: Result) -> Indices | Floats:
        """(k, groups): how many rows of each cluster are in each group, or their weight."""
        codes, width = self.codes[result.rows.used], len(self.values) + 1
        weights = result.rows.weights if len(result.rows.weights) else None
        counts = np.bincount(
            result.clustering.labels * width + codes + 1, weights, result.k * width
        )
        return counts.reshape(-1, width)[:, 1:]


def category_columns(table: Table) -> list[int]:
    """The columns that seem to hold a few repeated values, judged from a part of the table."""
    some = table.grid.cells[np.arange(0, len(table), max(len(table) // 2000, 1)), :200]
    counts = [column.n_unique() - column.has_nulls() for column in some]
    most = min(MOST, max(len(table) // 2, 2))
    return [position for position, count in enumerate(counts) if 1 < count <= most]


def groups_of(table: Table, position: int) -> Groups:
    text = table.text(position).str.strip_chars()
    common = text.drop_nulls().alias("value").value_counts().sort(["count", "value"]).to_series()
    common = common.tail(4 * MOST)
    common = common.filter(~pl.select(numbers.is_missing(pl.lit(common))).to_series())
    as_numbers = common.cast(pl.Float64, strict=False).fill_null(np.inf)
    values = [value for _, value in sorted(zip(as_numbers, common, strict=True))]
    codes = text.replace_strict(values, range(len(values)), default=-1, return_dtype=pl.Int32)
    return Groups(table.columns[position].name, tuple(values), codes.fill_null(-1).to_numpy())


def name_column(table: Table) -> int | None:
    """The column that best tells the rows apart for a person: a name, or else an ID."""
    some = table.grid.cells.head(500)
    texts = [i for i, column in enumerate(table.columns) if column.values is None]
    identifiers = [i for i, column in enumerate(table.columns) if column.identifier]
    for position in (texts + identifiers)[:50]:
        if some.to_series(position).n_unique() > 0.8 * some.height:
            return position
    return None
