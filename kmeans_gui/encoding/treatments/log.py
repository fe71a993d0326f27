"""A logarithm, for amounts with a long tail."""

from typing import Self

import numpy as np

from kmeans_gui.core.arrays import Floats
from kmeans_gui.core.expressions import Expression, call
from kmeans_gui.encoding.treatments.treatment import Curve, Wording
from kmeans_gui.table.table import Table
from kmeans_gui.text.message import Message, Problem


class Log(Curve, frozen=True, tag="log"):
    """`log(value + shift)`. A value below the `floor` counts as that."""

    shift: float
    floor: float

    key = "log"
    wording = Wording(
        title=Message("Logarithm"),
        tag=Message("log"),
        note=Message("Used as logarithms: {names}."),
        axis=Message("{name} (log scale)"),
    )

    @staticmethod
    def suits(table: Table, position: int) -> bool:
        values = table.columns[position].values
        return Curve.has_numbers(table, position) and (values is None or not (values < 0).any())

    @classmethod
    def fit(cls, values: Floats, name: str = "") -> Self:
        """The shift is a quarter of the median positive value, so that units do not matter."""
        if values.min() < 0:
            raise Problem("{name} has negative values, so it has no logarithm.", name=name)
        positive = values[values > 0]
        return cls(float(np.median(positive)) / 4 if len(positive) else 1.0, floor=0.0)

    def forward(self, values: Floats) -> Floats:
        return np.log(np.maximum(values, self.floor) + self.shift)

    def back(self, places: Floats) -> Floats:
        return np.exp(np.minimum(places, 300)) - self.shift

    def expression(self, value: Expression, low: float, high: float) -> Expression:
        return call("ln", value.held(max(low, self.floor), high) + self.shift)
