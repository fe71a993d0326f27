"""Plain rules for the clusters, in original units, and how often they are right."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from msgspec.structs import replace

from kmeans_gui.core.analysis.tree import Leaf, Question, grow
from kmeans_gui.core.weights import weighted, weights_at
from kmeans_gui.encoding.coders import Coder
from kmeans_gui.encoding.treatments.category import Category
from kmeans_gui.findings.profiles import AnyProfile
from kmeans_gui.results.result import Result
from kmeans_gui.table import numbers
from kmeans_gui.text.message import Message

GROWN_ROWS, CHECKED_ROWS = 10_000, 200_000
COLUMNS, MOST_LEAVES = 25, 60  # the columns are those that separate most
SPARE_LEAVES = 2  # for each cluster


@dataclass(frozen=True)
class Rule:
    cases: tuple[Message, ...]  # any of which puts a row in the cluster
    covered: float  # the share of the cluster's rows that meet it
    right: float  # the share of the rows that meet it which are in the cluster

    @property
    def text(self) -> Message:
        return (
            _joined(self.cases, Message("{first}; or {second}"))
            if self.cases
            else Message("no simple rule")
        )


@dataclass(frozen=True)
class Branch:
    """The rows that meet a condition, and those of the branches above."""

    condition: Message
    children: tuple["Branch", ...]  # two, or none for a leaf
    cluster: int = 0  # that a leaf's rows are taken to be in
    share: float = 0.0  # of all the rows, in a leaf
    right: float = 0.0  # the share of those that are in its cluster

    @property
    def leaves(self) -> list["Branch"]:
        return [leaf for child in self.children for leaf in child.leaves] or [self]


@dataclass(frozen=True)
class Rules:
    rules: tuple[Rule, ...]  # for each cluster
    tree: Branch
    agreement: float

    def verdict(self) -> Message:
        return Message(
            "These rules find the right cluster for {share:%} of the rows.", share=self.agreement
        )


def find_rules(result: Result, profiles: Sequence[AnyProfile]) -> Rules:
    by_position = dict(zip(result.encoder.positions, result.encoder.coders, strict=True))
    coders = [by_position[each.position] for each in profiles if each.used][:COLUMNS]
    short = {each.position: each.short_name for each in profiles}
    coders = [replace(coder, name=short[coder.position]) for coder in coders]
    used = len(result.rows.used)
    k = result.k
    points = np.random.default_rng(0).choice(used, min(used, CHECKED_ROWS), replace=False)
    rows = result.rows.used[points]
    labels = result.clustering.labels[points]
    weights = weighted(np.ones(len(points)), weights_at(result.rows.weights, points))
    columns = [coder.read(result.table, coder.position)[rows] for coder in coders]
    leaves = grow(
        [values[:GROWN_ROWS] for values in columns],
        [isinstance(coder, Category) for coder in coders],
        labels[:GROWN_ROWS],
        weights[:GROWN_ROWS],
        min(SPARE_LEAVES * k, MOST_LEAVES),
    )

    ruled = np.empty_like(labels)
    shares = {}
    for leaf in leaves:
        ruled[inside := leaf.holds(columns)] = leaf.cluster
        counts = np.bincount(labels[inside], weights[inside], k)
        shares[leaf] = counts.sum() / weights.sum(), counts[leaf.cluster] / (counts.sum() or 1)
    own, met = np.bincount(labels, weights, k), np.bincount(ruled, weights, k)
    both = np.bincount(labels, weights * (ruled == labels), k)
    rules = (
        Rule(
            tuple(_case(leaf, coders) for leaf in leaves if leaf.cluster == cluster),
            float(both[cluster] / (own[cluster] or 1)),
            float(both[cluster] / (met[cluster] or 1)),
        )
        for cluster in range(k)
    )
    return Rules(tuple(rules), _branch(shares, coders), float(both.sum() / own.sum()))


def _branch(
    shares: dict[Leaf, tuple[float, float]], coders: Sequence[Coder], depth: int = 0
) -> Branch:
    """Of the leaves that gave the same answers to the first `depth` questions."""
    first = next(iter(shares))
    condition = Message("All rows")
    if depth:
        column = first.answers[depth - 1][0].column
        so_far = [pair for pair in first.answers[:depth] if pair[0].column == column]
        condition = _condition(coders[column], so_far)
    if len(shares) == 1:
        return Branch(condition, (), first.cluster, *shares[first])
    sides = (
        {leaf: own for leaf, own in shares.items() if leaf.answers[depth][1] == answer}
        for answer in (True, False)
    )
    return Branch(condition, tuple(_branch(side, coders, depth + 1) for side in sides))


def _joined(parts: Sequence[Message], link: Message) -> Message:
    joined = parts[0]
    for part in parts[1:]:
        joined = link.about(first=joined, second=part)
    return joined


def _case(leaf: Leaf, coders: Sequence[Coder]) -> Message:
    """With all that is asked about one column put as one condition."""
    by_column: dict[int, list[tuple[Question, bool]]] = {}
    for question, answer in leaf.answers:
        by_column.setdefault(question.column, []).append((question, answer))
    parts = [_condition(coders[column], answers) for column, answers in by_column.items()]
    return _joined(parts, Message("{first} and {second}")) if parts else Message("every row")


def _condition(coder: Coder, answers: list[tuple[Question, bool]]) -> Message:
    yes, no = ([q.value for q, answer in answers if answer == side] for side in (True, False))
    name = Message("{name}", name=coder.name)
    if isinstance(coder, Category):
        words = [coder.words[int(value)] or "–" for value in yes or no]
        if not yes and len(no) == coder.width - 1:  # so just one is left
            yes = no
            words = [word for at, word in enumerate(coder.words) if at not in no]
        if yes:
            return Message("{name} is {words:all}", name=name, words=words)
        return Message("{name} is not {words:all}", name=name, words=words)
    low, high = max(no, default=-math.inf), min(yes, default=math.inf)
    if labels := coder.source.words():
        words = [word for number, word in labels.items() if low < number <= high]
        return Message("{name} is {words}", name=name, words=" / ".join(words))
    name = coder.source.wording.axis.about(name=coder.name)
    write = numbers.write if coder.is_year else _write
    if not no:
        return Message("{name} ≤ {high}", name=name, high=write(high))
    if not yes:
        return Message("{name} > {low}", name=name, low=write(low))
    return Message("{low} < {name} ≤ {high}", name=name, low=write(low), high=write(high))


def _write(value: float) -> str:
    return f"{value:,.15g}"
