"""Each value's place in the order of them all."""

from itertools import pairwise
from typing import Self

import numpy as np

from kmeans_gui.core.arrays import Floats
from kmeans_gui.core.expressions import Expression, case
from kmeans_gui.encoding.treatments.treatment import Curve, Wording
from kmeans_gui.table.table import Table
from kmeans_gui.text.message import Message

KNOTS = 500


class Rank(Curve, frozen=True, tag="rank"):
    """Straight lines between some values and their mean ranks."""

    values: tuple[float, ...]
    ranks: tuple[float, ...]

    key = "rank"
    wording = Wording(
        title=Message("Rank"),
        tag=Message("rank"),
        note=Message("Used as ranks: {names}."),
        axis=Message("{name} (by rank)"),
    )

    def __post_init__(self) -> None:
        if not len(self.values) == len(self.ranks) > 0:
            raise ValueError("each value needs a rank")

    @staticmethod
    def suits(table: Table, position: int) -> bool:
        return Curve.has_numbers(table, position)

    @classmethod
    def fit(cls, values: Floats, name: str) -> Self:
        different, counts = np.unique(values, return_counts=True)
        ends = counts.cumsum()
        ranks = ends - (counts - 1) / 2
        kept = np.arange(len(different))
        if len(different) > KNOTS:
            kept = np.unique(ends.searchsorted(np.linspace(1, len(values), KNOTS)))
        return cls(tuple(different[kept].tolist()), tuple(ranks[kept].tolist()))

    def forward(self, values: Floats) -> Floats:
        return np.where(np.isnan(values), np.nan, np.interp(values, self.values, self.ranks))

    def back(self, places: Floats) -> Floats:
        return np.interp(places, self.ranks, self.values)

    def expression(self, value: Expression, low: float, high: float) -> Expression:
        """It is level beyond its ends, so the limits only move those."""
        held = np.unique(np.clip(self.values, low, high))
        xs, ys = held.tolist(), self.forward(held).tolist()
        lines = [
            (value.joined("<=", right), (value - left) * ((top - bottom) / (right - left)) + bottom)
            for (left, right), (bottom, top) in zip(pairwise(xs), pairwise(ys), strict=True)
        ]
        return case(
            [(value.joined("<=", xs[0]), ys[0]), *lines, (value.joined(">", xs[-1]), ys[-1])]
        )
