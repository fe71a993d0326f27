"""A small tree of yes-or-no questions that tells the clusters apart (CART, best leaf first)."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from kmeans_gui.core import threads
from kmeans_gui.core.arrays import Flags, Floats, Indices, Ints

WORTH = 0.005  # of the rows, that one more question must get right
CUTS = 200  # places that are tried along a column


@dataclass(frozen=True)
class Question:
    """Is the column at most the value or, for a category, is it that value?"""

    column: int
    value: float
    is_category: bool
    gaps_say_yes: bool

    def ask(self, values: Floats) -> Flags:
        yes: Flags = values == self.value if self.is_category else values <= self.value
        return yes | np.isnan(values) if self.gaps_say_yes else yes


@dataclass(frozen=True)
class Leaf:
    answers: tuple[tuple[Question, bool], ...]
    cluster: int

    def holds(self, columns: Sequence[Floats]) -> Flags:
        inside = np.ones(len(columns[0]), bool)
        for question, answer in self.answers:
            inside &= question.ask(columns[question.column]) == answer
        return inside


@dataclass(eq=False)
class _Node:
    counts: Floats  # (k,): the weight of each cluster's rows in it
    rows: Indices
    question: Question | None = None  # the best that could be asked here
    gain: float = 0.0
    children: tuple["_Node", ...] = ()  # for yes and for no, once it is asked


def grow(
    columns: Sequence[Floats],
    are_categories: Sequence[bool],
    labels: Ints,
    weights: Floats,
    most: int,
) -> list[Leaf]:
    """At most so many leaves. Columns are (n,), with NaN for a gap; categories count from 0."""
    k = int(labels.max()) + 1

    def node(rows: Indices) -> _Node:
        threads.checkpoint()
        made = _Node(np.bincount(labels[rows], weights[rows], k).astype(np.float64), rows)
        present, own = np.unique(labels[rows], return_inverse=True)
        for column, values in enumerate(columns if len(present) > 1 else ()):
            gain, question = _best(
                column,
                are_categories[column],
                values[rows],
                own.astype(np.int32),
                weights[rows],
                made.counts[present],
            )
            if gain > made.gain:
                made.gain, made.question = gain, question
        return made

    leaves = [root := node(np.arange(len(labels)))]
    while len(leaves) < most and (best := max(leaves, key=lambda leaf: leaf.gain)).question:
        yes = best.question.ask(columns[best.question.column][best.rows])
        best.children = node(best.rows[yes]), node(best.rows[~yes])
        leaves = [*(leaf for leaf in leaves if leaf is not best), *best.children]
    _prune(root, root.counts)
    return _leaves(root, ())


def _best(
    column: int, is_category: bool, values: Floats, labels: Ints, weights: Floats, counts: Floats
) -> tuple[float, Question | None]:
    """The question about one column that lowers the Gini impurity most, and by how much."""
    there = ~np.isnan(values)
    levels, places = np.unique(values[there], return_inverse=True)
    if len(levels) < 2:
        return 0.0, None
    stride = 1 if is_category else math.ceil(len(levels) / CUTS)
    cells = places // stride * len(counts) + labels[there]
    bins = math.ceil(len(levels) / stride)
    by_bin = np.bincount(cells, weights[there], bins * len(counts)).reshape(bins, -1)
    known = by_bin.sum(axis=0)
    yes = by_bin if is_category else by_bin.cumsum(axis=0)[:-1]
    gaps_say_yes = 2 * yes.sum(axis=1) > known.sum()  # they go with the most
    yes = yes + gaps_say_yes[:, None] * (counts - known)
    gains = _purity(yes) + _purity(counts - yes) - _purity(counts[None])
    best = int(gains.argmax())
    above = (best + 1) * stride
    value = levels[best] if is_category else _roundest(levels[above - 1], levels[above])
    gain = float(gains[best]) if gains[best] > 1e-9 * counts.sum() else 0.0
    return gain, Question(column, float(value), is_category, bool(gaps_say_yes[best]))


def _purity(counts: Floats) -> Floats:
    purity: Floats = (counts**2).sum(axis=1) / np.maximum(counts.sum(axis=1), 1e-300)
    return purity


def _roundest(low: float, high: float) -> float:
    """The number with the fewest digits from `low` up to, but not including, `high`."""
    first = -math.ceil(math.log10(max(abs(low), abs(high))))
    for decimals in range(first, first + 16):
        for value in (round(float(low + high) / 2, decimals), round(float(low), decimals)):
            if low <= value < high:
                return value + 0.0
    return low


def _prune(node: _Node, sizes: Floats) -> None:
    """Drops last questions that get few more rows right, unless they find most of a cluster."""
    for child in node.children:
        _prune(child, sizes)
    if any(child.children for child in node.children):
        return
    gain = sum(child.counts.max() for child in node.children) - node.counts.max()
    others = (
        child.counts for child in node.children if child.counts.argmax() != node.counts.argmax()
    )
    finds_one = any(2 * counts.max() > sizes[counts.argmax()] for counts in others)
    if gain < WORTH * sizes.sum() and not finds_one:
        node.children = ()


def _leaves(node: _Node, answers: tuple[tuple[Question, bool], ...]) -> list[Leaf]:
    if not node.children or node.question is None:
        return [Leaf(answers, int(node.counts.argmax()))]
    yes, no = node.children
    return _leaves(yes, (*answers, (node.question, True))) + _leaves(
        no, (*answers, (node.question, False))
    )
