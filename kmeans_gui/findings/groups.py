"""Columns of categories: for describing clusters, and for comparing them with known groups."""

from dataclasses import dataclass

import numpy as np
import polars as pl

from kmeans_gui.core.analysis.scores import adjusted_rand
from kmeans_gui.core.arrays import Floats, Indices, Ints
from kmeans_gui.results.result import Result
from kmeans_gui.table.table import Table
from kmeans_gui.text.message import Message

MOST = 60  # a column with more different values than this is not one of categories


@dataclass(frozen=True, eq=False)
class Groups:
    column: str
    values: tuple[str, ...]
    codes: Ints  # for each row of the table, or -1 for a gap

    def cross(self, result: Result) -> Indices | Floats:
        """(k, groups): how many rows of each cluster are in each group, or their weight."""
        codes = self.codes[result.rows.used]
        width = len(self.values) + 1
        weights = result.rows.weights
        counts = np.bincount(
            result.clustering.labels * width + codes + 1, weights, result.k * width
        )
        return counts.reshape(-1, width)[:, 1:]

    def verdict(self, result: Result) -> list[Message]:
        """The group whose share differs most between the clusters, and how well they match."""
        counts = self.cross(result)
        sizes = counts.sum(axis=1)
        filled = np.flatnonzero(sizes > 0)
        if not len(filled):
            return []
        shares = counts[filled] / sizes[filled, None]
        # Of two groups each differs as much as the other, and the rarer is the one of interest.
        group = int((np.ptp(shares, axis=0) - 1e-6 * counts.sum(axis=0) / counts.sum()).argmax())
        low, high = shares[:, group].argmin(), shares[:, group].argmax()
        span = Message(
            "The share with {name} = {group} runs from {low:.0%} in {first} to {high:.0%} in "
            "{second}.",
            name=self.column,
            group=self.values[group],
            low=shares[low, group],
            first=result.title(filled[low]),
            high=shares[high, group],
            second=result.title(filled[high]),
        )
        match = Message(
            "The adjusted Rand index is {value:.2f}. It is near 1 only if the clusters are these "
            "groups, and can be near 0 although the shares differ widely.",
            value=adjusted_rand(counts),
        )
        return [span, match]


def category_columns(table: Table) -> list[int]:
    """The columns that seem to hold a few repeated values, judged from a part of the table."""
    some = table.grid.cells[np.arange(0, len(table), max(len(table) // 2000, 1)), :200]
    counts = [column.n_unique() - column.has_nulls() for column in some]
    most = min(MOST, max(len(table) // 2, 2))
    return [position for position, count in enumerate(counts) if 1 < count <= most]


def groups_of(table: Table, position: int) -> Groups:
    text = table.labels(position)
    common = text.drop_nulls().alias("value").value_counts().sort(["count", "value"]).to_series()
    common = common.tail(4 * MOST)
    as_numbers = common.cast(pl.Float64, strict=False).fill_null(np.inf)
    values = [value for _, value in sorted(zip(as_numbers, common, strict=True))]
    codes = text.replace_strict(values, range(len(values)), default=-1, return_dtype=pl.Int32)
    return Groups(table.columns[position].name, tuple(values), codes.fill_null(-1).to_numpy())
