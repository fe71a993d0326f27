"""A column as groups of rows, and how those are shared out among the clusters."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from kmeans_gui.core.analysis.scores import adjusted_rand
from kmeans_gui.core.arrays import Floats, Indices, Ints
from kmeans_gui.results.result import Result
from kmeans_gui.table import words
from kmeans_gui.table.table import Answers, Table
from kmeans_gui.table.word_order import natural_order
from kmeans_gui.text.message import Message

LEAST_DEVIATION = 0.3  # of a share; or a few rows with a rare word would stand far out
YES = ("yes", "true", "y", "1", "是")


@dataclass(frozen=True, eq=False)
class Breakdown:
    """Arrays have a line for each cluster and a last for all the rows, and a column for a word."""

    words: tuple[str, ...]
    counts: Floats  # rows, or their weight

    @cached_property
    def shares(self) -> Floats:
        """Of the rows that have a word, and NaN where none has."""
        totals = self.counts.sum(axis=1, keepdims=True)
        shares: Floats = self.counts / np.where(totals > 0, totals, np.nan)
        return shares

    @cached_property
    def excess(self) -> Floats:
        excess: Floats = np.nan_to_num(self.shares - self.shares[-1])
        return excess

    @cached_property
    def contrasts(self) -> Floats:
        """The excess, in standard deviations."""
        overall = self.shares[-1]
        deviations: Floats = np.maximum(np.sqrt(overall * (1 - overall)), LEAST_DEVIATION)
        return self.excess / deviations

    @cached_property
    def telling(self) -> Indices:
        """The word that each cluster has most in excess."""
        words: Indices = self.excess.argmax(axis=1)
        return words

    @property
    def leading(self) -> int:
        """The word whose share differs most. Of two, it is a yes, or else the rarer."""
        if len(self.words) != 2:
            return int(np.ptp(self.excess, axis=0).argmax())
        yes = (at for at, word in enumerate(self.words) if word.casefold() in YES)
        return next(yes, int(self.counts[-1].argmin()))

    @property
    def separation(self) -> float:
        overall, sizes = self.shares[-1], self.counts.sum(axis=1)
        between = sizes[:-1] @ (self.excess[:-1] ** 2).sum(axis=1) / sizes[-1]
        return min(float(between / (overall @ (1 - overall) or 1.0)), 1.0)

    def agreement(self) -> Message:
        return Message(
            "The adjusted Rand index is {value:.2f}. It is near 1 only if the clusters are these "
            "groups, and can be near 0 although the shares differ widely.",
            value=adjusted_rand(self.counts[:-1]),
        )


@dataclass(frozen=True, eq=False)
class Groups:
    column: str
    values: tuple[str, ...]
    codes: Ints  # for each row of the table, or -1 for a gap

    def breakdown(self, result: Result) -> Breakdown:
        """Without the words that only rows with no cluster have."""
        width = len(self.values) + 1
        cells = result.clustering.labels * width + self.codes[result.rows.used] + 1
        counts = np.bincount(cells, result.rows.weights, result.k * width).reshape(-1, width)[:, 1:]
        there = np.flatnonzero(counts.any(axis=0))
        whole = np.vstack([counts, counts.sum(axis=0)])[:, there].astype(np.float64)
        return Breakdown(tuple(self.values[at] for at in there), whole)


def groups_of(table: Table, position: int, scale: Answers = ()) -> Groups:
    """The words stand in the order of their `scale`, and before any that are not on it."""
    places = dict(scale or table.columns[position].answers)
    values = natural_order(table.word_counts(position))
    values.sort(key=lambda word: places.get(words.key(word), np.inf))
    codes = words.look_up(table.word_cells(position), words.numbered(values))
    name = table.columns[position].name
    return Groups(name, tuple(values), np.nan_to_num(codes, nan=-1).astype(np.int32))
