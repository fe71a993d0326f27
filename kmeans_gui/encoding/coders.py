"""The fitted way from one column to its features, and back. Projects store these."""

from typing import Any

import numpy as np
from msgspec import Struct

from kmeans_gui.core.arrays import Floats
from kmeans_gui.core.settings import Place
from kmeans_gui.encoding.recipe import Treat
from kmeans_gui.table import words
from kmeans_gui.table.dates import DateOrder
from kmeans_gui.table.parsing import Parsing
from kmeans_gui.table.table import Answers, Table


class Numbers(Struct, frozen=True, tag="numbers"):
    """Cells that are numbers."""

    parsing: Parsing

    def read(self, table: Table, position: int) -> Floats:
        return table.numbers(position, allow_empty=True)


class Days(Struct, frozen=True, tag="days"):
    """Dates, as days before the latest that was fitted."""

    order: DateOrder | None
    latest: float

    def read(self, table: Table, position: int) -> Floats:
        if table.columns[position].gaps == len(table):
            return np.full(len(table), np.nan)
        return self.latest - table.days(position, self.order)


class Scale(Struct, frozen=True, tag="scale"):
    """Words that stand for numbers."""

    answers: Answers
    labels: tuple[tuple[float, str], ...]  # the commonest word for each number that was fitted

    def read(self, table: Table, position: int) -> Floats:
        numbers = {words.key(number): number for _, number in self.answers}  # as themselves
        return words.look_up(table.word_cells(position), numbers | dict(self.answers))


class Straight(Struct, frozen=True, tag="straight"):
    def forward(self, values: Floats) -> Floats:
        return values

    def back(self, places: Floats) -> Floats:
        return places


class Log(Struct, frozen=True, tag="log"):
    """`log(value + shift)`. A value below the `floor` counts as that."""

    shift: float
    floor: float

    def forward(self, values: Floats) -> Floats:
        return np.log(np.maximum(values, self.floor) + self.shift)

    def back(self, places: Floats) -> Floats:
        return np.exp(np.minimum(places, 300)) - self.shift


class Rank(Struct, frozen=True, tag="rank"):
    """Straight lines between some values and their mean ranks."""

    values: tuple[float, ...]
    ranks: tuple[float, ...]

    def forward(self, values: Floats) -> Floats:
        return np.where(np.isnan(values), np.nan, np.interp(values, self.values, self.ranks))

    def back(self, places: Floats) -> Floats:
        return np.interp(places, self.ranks, self.values)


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
    source: Numbers | Days | Scale
    extent: Extent
    fill: float | None  # for a gap
    curve: Straight | Log | Rank
    cap: Cap | None
    offset: float
    spread: float  # which takes in the importance
    is_flag: bool  # its two values are as far apart as two words of a category
    is_year: bool  # so it is written without a thousands mark

    @property
    def treat(self) -> Treat:
        if not isinstance(self.curve, Straight):
            return "log" if isinstance(self.curve, Log) else "rank"
        if isinstance(self.source, Numbers):
            return "number"
        return "days" if isinstance(self.source, Days) else "ordered"

    @property
    def width(self) -> int:
        return 1

    def read(self, table: Table, position: int) -> Floats:
        """In original units, with NaN for a gap."""
        return self.source.read(table, position)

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
        if isinstance(place, str) and isinstance(self.source, Scale):
            place = dict(self.source.answers).get(words.key(place))
        value = np.array([place if isinstance(place, int | float) else np.nan], np.float64)
        return (self.curve.forward(value) - self.offset) / self.spread

    def decode(self, features: Floats) -> Any:
        """(m,) from (m, 1), in original units."""
        return self.curve.back(features[:, 0] * self.spread + self.offset)

    def decode_places(self, features: Floats) -> list[Place]:
        return list(self.decode(features).tolist())

    def axis(self) -> tuple[Floats, float]:
        """`features @ weights + shift` is a place on the column's axis."""
        return np.array([self.spread]), self.offset


class CategoryCoder(Struct, frozen=True, tag="category"):
    """A feature for each word. A row holds only the number of its word."""

    name: str
    position: int
    words: tuple[str, ...]  # "" stands for a gap that was filled with zero
    fill: float | None  # the number of the word for a gap
    hot: float  # a row's feature for its own word, which takes in the importance

    @property
    def treat(self) -> Treat:
        return "category"

    @property
    def width(self) -> int:
        return len(self.words)

    def read(self, table: Table, position: int) -> Floats:
        """The number of each row's word. A word that was not fitted is a gap."""
        return words.look_up(table.word_cells(position), self._numbers())

    def encode(self, values: Floats) -> Floats:
        return values if self.fill is None else np.where(np.isnan(values), self.fill, values)

    def encode_place(self, place: Place) -> Floats:
        shares = place if isinstance(place, tuple) else () if place is None else ((place, 1.0),)
        numbers = self._numbers()
        features = np.zeros(self.width)
        for word, share in shares:
            if words.key(word) in numbers:
                features[numbers[words.key(word)]] = share * self.hot
        return features if features.any() else np.full(self.width, np.nan)

    def decode(self, features: Floats) -> Any:
        """(m,) from (m, width): each center's most common word."""
        return np.array(self.words, object)[features.argmax(axis=1)]

    def decode_places(self, features: Floats) -> list[Place]:
        """Exactly, so that a center can be placed again where it was."""
        mixes = [
            tuple(zip(self.words, shares, strict=True)) for shares in (features / self.hot).tolist()
        ]
        return [next((word for word, share in mix if share == 1), mix) for mix in mixes]

    def axis(self) -> tuple[Floats, float]:
        """The words stand at 0, 1, 2, …, and a center at the mean of its rows' places."""
        return np.arange(self.width) / self.hot, 0.0

    def _numbers(self) -> dict[str, int]:
        return {words.key(word): number for number, word in enumerate(self.words)}


Coder = NumberCoder | CategoryCoder
