"""The fitted way from one column to its features, and back. Projects store these."""

import math
from collections.abc import Callable
from typing import Any, ClassVar, TypeAlias

import numpy as np
from msgspec import Struct

from kmeans_gui.core.arrays import Floats
from kmeans_gui.core.expressions import Constant, Expression
from kmeans_gui.core.points import LARGEST
from kmeans_gui.core.settings import Place
from kmeans_gui.encoding.treatments import AnyCurve, AnyReading
from kmeans_gui.encoding.treatments.category import Category
from kmeans_gui.encoding.treatments.treatment import Treatment
from kmeans_gui.table.table import Table


class Straight(Struct, frozen=True, tag="straight"):
    """In the place of a `Curve`."""

    def forward(self, values: Floats) -> Floats:
        return values

    def back(self, places: Floats) -> Floats:
        return places

    def expression(self, value: Expression, low: float, high: float) -> Expression:
        return value.held(low, high)


class Extent(Struct, frozen=True):
    """What a column's fitted values were like, to judge new ones by."""

    low: float
    high: float
    typical: float  # the median size of those that are not zero
    units: tuple[str, ...]  # signs such as $ and %, with "" for none


class Cap(Struct, frozen=True):
    """Limits on a column's axis, and what they held back when they were fitted."""

    low: float
    high: float
    count: int
    absurd: tuple[float, ...]  # in original units


class NumberCoder(Struct, frozen=True, tag="number"):
    """One feature: `(place - offset) / spread`, where the place on its axis is the curved value."""

    name: str
    position: int  # in the fitted table
    source: AnyReading
    extent: Extent
    fill: float | None  # for a gap
    curve: Straight | AnyCurve
    cap: Cap | None
    offset: float
    spread: float  # which takes in the importance
    is_flag: bool  # its two values are as far apart as two words of a category
    is_year: bool  # so it is written without a thousands mark
    is_empty: bool = False  # no fitted row had a value, so every row counts as 0

    hot: ClassVar[float] = 0  # as a `FeatureLayout` has it for a column of numbers

    def __post_init__(self) -> None:
        if not 0 < self.spread < 1e10 * LARGEST:  # an importance may widen it
            raise ValueError("a column needs a finite spread")

    @property
    def treatment(self) -> type[Treatment]:
        return type(self.source) if isinstance(self.curve, Straight) else type(self.curve)

    @property
    def is_worded(self) -> bool:
        """Whether a center may have a word here."""
        return not self.is_curved and bool(self.source.words())

    @property
    def is_curved(self) -> bool:
        return not isinstance(self.curve, Straight)

    @property
    def width(self) -> int:
        return 1

    def read(self, table: Table, position: int) -> Floats:
        """In original units, with NaN for a gap."""
        return np.zeros(len(table)) if self.is_empty else self.source.read(table, position)

    def encode(self, values: Floats) -> Floats:
        if self.fill is not None:
            values = np.where(np.isnan(values), self.fill, values)
        places = self.curve.forward(values)
        if self.cap:
            places = places.clip(self.cap.low, self.cap.high)
        features: Floats = places - self.offset
        features /= self.spread
        return features

    def encode_place(self, place: Place) -> Floats:
        """A center's features, which are NaN if the place is unknown."""
        if self.is_empty:
            return np.zeros(1)
        if isinstance(place, str):
            place = self.source.number_of(place)
        value = np.array([place if isinstance(place, int | float) else np.nan], np.float64)
        return (self.curve.forward(value) - self.offset) / self.spread

    def decode(self, features: Floats) -> Any:
        """(m,) from (m, 1), in original units."""
        values = self.curve.back(features[:, 0] * self.spread + self.offset)
        return values * np.nan if self.is_empty else values

    def decode_places(self, features: Floats) -> list[Place]:
        return [0.0] * len(features) if self.is_empty else list(self.decode(features).tolist())

    def axis(self) -> tuple[Floats, float]:
        """`features @ weights + shift` is a place on the column's axis."""
        return np.array([self.spread]), self.offset

    def along(self, column: Floats) -> Floats:
        """The places on its axis of the points that have this column."""
        places: Floats = column * self.spread
        places += self.offset
        return places

    def tick_words(self) -> dict[float, str]:
        """By their places on its axis, if that has words rather than numbers."""
        return self.source.words() if self.is_worded else {}

    def value_expression(self, table: Table) -> Expression:
        """The same as `read`."""
        return Constant(0.0) if self.is_empty else self.source.expression(table, self.position)

    def feature_expression(self, value: Expression) -> Expression:
        """The same as `encode`."""
        if self.fill is not None:
            value = value.otherwise(self.fill).named("filled")
        limits = -math.inf, math.inf
        if self.cap:  # it is put on the value, so that the curve is written only once
            limits = self.curve.back(np.array([self.cap.low, self.cap.high])).tolist()
        return (self.curve.expression(value, *limits) - self.offset) / self.spread

    def difference_expression(
        self, feature: Expression, center: Floats, length: Callable[[Floats], Floats]
    ) -> Expression:
        """A row's feature less the center's. The other arguments are those of a `SymbolicRow`."""
        return feature - float(center[0])


Coder: TypeAlias = NumberCoder | Category
