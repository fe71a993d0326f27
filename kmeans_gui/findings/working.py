"""A run as it is worked by hand: each row's distances, and the sums that give the new centers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
import polars as pl

from kmeans_gui.core import threads
from kmeans_gui.core.arrays import Floats, Indices, Ints
from kmeans_gui.core.methods.method import Method
from kmeans_gui.core.moments import Moment, all_moments
from kmeans_gui.core.points import Points
from kmeans_gui.core.settings import Settings
from kmeans_gui.core.step import Step, nearest
from kmeans_gui.core.weights import Weights, weights_at
from kmeans_gui.encoding.coders import NumberCoder
from kmeans_gui.encoding.features import Features
from kmeans_gui.encoding.row_names import row_names
from kmeans_gui.findings.sheets import Sheet
from kmeans_gui.results.result import Result
from kmeans_gui.text.formats import aligner, number
from kmeans_gui.text.message import Message, Problem

TERMS = 12  # that are spelled out in a sum
SUMMED_COLUMNS, PLACE_COLUMNS = 8, 4
MOST_DISTANCES = 20_000_000  # in an export
DIGITS = 5
ONE_BY_ONE = Message(
    "With MacQueen's and Hartigan's rules the centers move after each row, so there is no one "
    "table of distances. Choose Lloyd's rule to see the working."
)


@dataclass(frozen=True)
class Mean:
    """How one new center comes about."""

    members: Message
    sums: list[str]  # for each column, such as "x = (2 + 4) / 2 = 3"


@dataclass(frozen=True, eq=False)
class Working:
    """The rows against some centers. All figures are scaled."""

    features: Features
    settings: Settings
    centers: Floats
    ranks: tuple[int, ...] = ()
    step: Step | None = None  # the iteration that began with these centers

    @staticmethod
    def at(
        features: Features, settings: Settings, steps: Sequence[Step], moment: Moment
    ) -> "Working":
        step = steps[moment.step] if moment.action in ("assign", "move") else None
        centers = steps[moment.coloring or 0].centers
        return Working(features, settings, centers, moment.ranks(steps), step)

    def distances(self, among: Indices | None = None) -> Floats:
        """(m, k), of some points or of all."""
        distance = self.settings.metric
        return distance.lengths(distance.all_costs(self._points(among), self.centers))

    def labels(self, among: Indices | None = None) -> Ints:
        method = Method.of(self.settings)
        if among is not None and method != method.unbound:  # each row's then depends on the others
            return self.labels()[among]
        points = self._points(among)
        return nearest(lambda each: method.assign(points, each).labels, self.centers, self.ranks)

    def means(self, most: int) -> list[Mean]:
        """For the first clusters, if the centers move in this step."""
        if self.step is None or not self.step.changed:
            return []
        labels = self.labels()
        points = self.features.points
        for cluster in self.step.jumped:  # it was empty, and took one row from another
            taken = Method.of(self.settings).unbound.assign(points, self.step.centers[[cluster]])
            labels[taken.costs().argmin()] = cluster
        return [
            self._mean(np.flatnonzero(labels == c), center)
            for c, center in enumerate(self.step.centers[:most])
        ]

    def _points(self, among: Indices | None) -> Points:
        return self.features.points if among is None else self.features.points.sample(among)

    def _mean(self, members: Indices, center: Floats) -> Mean:
        features, points = self.features, self.features.points
        who = Message("{n:,} {n:row/rows}", n=len(members))
        if len(members) <= TERMS:
            who = Message(
                "{names:all}", names=row_names(features.table, features.rows.used[members])
            )
        weights = weights_at(points.weights, members)
        sums = []
        for column, coder in enumerate(features.encoder.coders[:SUMMED_COLUMNS]):
            values = points.data[members, column]
            own = center[features.encoder.spans[column]][0]
            if not isinstance(coder, NumberCoder) or np.isnan(values).all():
                continue
            if self.settings.has_medians:
                sums.append(f"{coder.name} = {_median(values, weights is None)}{_figure(own)}")
            elif self.settings.metric.compares_shapes:  # no short sum gives it
                sums.append(f"{coder.name} = {_figure(own)}")
            else:
                sums.append(f"{coder.name} = {_sum(values, weights)}")
        return Mean(who, sums)


def _sum(values: Floats, weights: Weights) -> str:
    there = ~np.isnan(values)
    values = values[there]
    counts = np.ones(there.sum()) if weights is None else weights[there]
    total, whole = float(np.einsum("i,i", values, counts)), float(counts.sum())
    mean = number(total / whole, DIGITS)
    if len(values) == 1:
        return mean
    above = number(total, DIGITS + 2)
    if len(values) <= TERMS:
        terms = [f"({text})" if text[0] == "-" else text for text in map(_figure, values)]
        if weights is not None:
            terms = [f"{_figure(n)} × {term}" for n, term in zip(counts, terms, strict=True)]
        above = f"({' + '.join(terms)})"
    return f"{above} / {_figure(whole)} = {mean}"


def _median(values: Floats, is_unweighted: bool) -> str:
    """What stands before its value, if that is short."""
    there = np.sort(values[~np.isnan(values)])
    is_short = is_unweighted and 1 < len(there) <= TERMS
    return f"median({', '.join(map(_figure, there))}) = " if is_short else ""


def _figure(value: float) -> str:
    return number(round(value, 12), DIGITS)


def place_texts(features: Features, centers: Floats) -> list[str]:
    """Such as "(2, 10)", in the scaled units. With many columns or a category they are empty."""
    if features.encoder.layout.hot.any() or centers.shape[1] > PLACE_COLUMNS:
        return [""] * len(centers)
    return [
        "(" + ", ".join(number(round(v, 12), 4) for v in each) + ")" for each in centers.tolist()
    ]


def distance_writer(distances: Floats) -> Callable[[float], str]:
    return aligner(distances.ravel()[:500].tolist(), 4)


def worked_moments(result: Result, whole: bool = False) -> list[Moment]:
    """Each assignment since the last improvement or, for the `whole` run, since its start."""
    found = result.clustering
    if found.settings.update != "lloyd":
        raise Problem("{why}", why=ONE_BY_ONE)
    first = 0 if whole else found.last_of("improvement")
    moments = all_moments(found.steps)
    worked = [m for m in moments if m.step > first and m.action in ("assign", "reassign")]
    if not worked:
        raise Problem("The run has no iteration to show.")
    return worked


def working_sheet(features: Features, result: Result) -> Sheet:
    """Each iteration's distances, to the centers that it began with."""
    steps = result.clustering.steps
    n = len(features.points)
    moments = [moment for moment in worked_moments(result) if moment.action == "assign"]
    if len(moments) * n * result.k > MOST_DISTANCES:
        raise Problem(
            "The working has {n:,} distances, and the limit is {most:,}.",
            n=len(moments) * n * result.k,
            most=MOST_DISTANCES,
        )
    each = [Working.at(features, result.recipe.method, steps, moment) for moment in moments]
    distances = np.concatenate(threads.parallel(Working.distances, each, alone=True))
    names = pl.Series(row_names(features.table, features.rows.used, "{}"))
    cells = [
        pl.Series(np.repeat([steps[moment.step].iteration for moment in moments], n)),
        pl.concat([names] * len(moments)),
        *map(pl.Series, distances.T),
        pl.Series(np.concatenate([working.labels() for working in each]) + 1).replace(0, None),
    ]
    headers = ["iteration", "row", *(f"distance_{c + 1}" for c in range(result.k)), "cluster"]
    return Sheet("Working", headers, cells)
