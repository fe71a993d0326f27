"""A logarithm, for amounts with a long tail."""

from typing import Self

import numpy as np

from kmeans_gui.core.arrays import Floats
from kmeans_gui.core.expressions import Expression, call, case
from kmeans_gui.encoding.treatments.treatment import Curve, Wording
from kmeans_gui.table.table import Table
from kmeans_gui.text.message import Message, Problem

REFUNDS = 0.05  # the share of the values that may be negative


class Log(Curve, frozen=True, tag="log"):
    """`log(value + shift)`. A value below the `floor` counts as that, unless it `is_mirrored`."""

    shift: float
    floor: float
    is_mirrored: bool = False  # so a refund lies as far below zero as a purchase lies above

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
        return Curve.has_numbers(table, position) and (values is None or Log.takes(values))

    @staticmethod
    def takes(values: Floats) -> bool:
        return bool(np.count_nonzero(values < 0) <= REFUNDS * len(values))

    @classmethod
    def fit(cls, values: Floats, name: str = "") -> Self:
        """The shift is a quarter of the median positive value, so that units do not matter."""
        if not cls.takes(values):
            raise Problem("{name} has many negative values, so it has no logarithm.", name=name)
        positive = values[values > 0]
        return cls(
            float(np.median(positive)) / 4 if len(positive) else 1.0, 0.0, bool(values.min() < 0)
        )

    def forward(self, values: Floats) -> Floats:
        if not self.is_mirrored:
            return np.log(np.maximum(values, self.floor) + self.shift)
        return np.copysign(np.log1p(np.abs(values) / self.shift), values)

    def back(self, places: Floats) -> Floats:
        if not self.is_mirrored:
            return np.exp(np.minimum(places, 300)) - self.shift
        return np.copysign(np.expm1(np.minimum(np.abs(places), 300)) * self.shift, places)

    def expression(self, value: Expression, low: float, high: float) -> Expression:
        if not self.is_mirrored:
            return call("ln", value.held(max(low, self.floor), high) + self.shift)
        size = call("ln", call("abs", value.held(low, high)) / self.shift + 1)
        return size * case([(value.joined("<", 0), -1)], 1)
