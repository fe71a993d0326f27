"""Words with no order, each of which is a feature."""

from collections.abc import Callable
from typing import Any, Self

import numpy as np
import polars as pl
from msgspec.structs import replace

from kmeans_gui.core.arrays import Floats
from kmeans_gui.core.expressions import Expression, Pick
from kmeans_gui.core.points import LARGEST
from kmeans_gui.core.settings import Place
from kmeans_gui.core.weights import Weights, weights_at
from kmeans_gui.encoding.treatments.treatment import Treatment, Wording
from kmeans_gui.table import words
from kmeans_gui.table.cell_expressions import look_up
from kmeans_gui.table.table import MOST_WORDS, Table
from kmeans_gui.text.message import Message, Problem


class Category(Treatment, frozen=True, tag="category"):
    """A row holds only the number of its word. It is its own coder."""

    name: str
    position: int
    words: tuple[str, ...]  # "" stands for a gap that was filled with zero
    fill: float | None  # the number of the word for a gap
    hot: float  # a row's feature for its own word, which takes in the importance

    key = "category"
    wording = Wording(
        title=Message("Category"),
        tag=Message("category"),
        note=Message("Used as categories: {names}."),
        axis=Message("{name}"),
    )

    def __post_init__(self) -> None:
        if not (self.words and 0 < self.hot < LARGEST):
            raise ValueError("a category needs words, and a finite distance between them")

    @staticmethod
    def suits(table: Table, position: int) -> bool:
        return table.columns[position].gaps < len(table) and table.has_few_words(position)

    @classmethod
    def fit(cls, table: Table, position: int, is_chosen: bool) -> Self:
        name = table.columns[position].name
        if not table.has_few_words(position):
            raise Problem(
                "{name} has {n:,} different values, and a category may have at most {most}.",
                name=name,
                n=table.word_cells(position).drop_nulls().n_unique(),
                most=MOST_WORDS,
            )
        counts = table.word_counts(position)
        if max(counts.values(), default=0) < (1 if is_chosen else 2):
            raise Problem(
                "The column “{name}” does not hold numbers, and no word repeats.", name=name
            )
        is_numeric = table.word_cells(position).dtype != pl.String
        found = sorted(counts, key=float) if is_numeric else sorted(counts, key=str.casefold)
        return cls(name, position, tuple(found), None, 1.0)

    def filled_with_commonest(self, numbers: Floats, weights: Weights) -> Self:
        """That is the nearest thing to a mean."""
        there = ~np.isnan(numbers)
        counts = np.bincount(numbers[there].astype(np.int64), weights_at(weights, there))
        return replace(self, fill=float(counts.argmax()))

    def filled_with_own_word(self) -> Self:
        """That is the nearest thing to zero."""
        return replace(self, words=(*self.words, ""), fill=float(self.width))

    @property
    def treatment(self) -> type[Treatment]:
        return Category

    @property
    def is_worded(self) -> bool:
        return True

    @property
    def is_curved(self) -> bool:
        return False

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
            if (key := words.find(numbers, word)) in numbers:
                features[numbers[key]] = share * self.hot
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

    def along(self, column: Floats) -> Floats:
        return column.copy()

    def tick_words(self) -> dict[float, str]:
        return {float(place): word for place, word in enumerate(self.words)}

    def value_expression(self, table: Table) -> Expression:
        """The same as `read`."""
        return look_up(table, self.position, self._numbers())

    def feature_expression(self, value: Expression) -> Expression:
        """The number of the word stands for all of its features."""
        return value

    def difference_expression(
        self, feature: Expression, center: Floats, length: Callable[[Floats], Floats]
    ) -> Expression:
        lengths = length(center - self.hot * np.eye(self.width)).tolist()
        apart = Pick(feature, tuple(lengths))
        return apart if self.fill is None else apart.otherwise(lengths[int(self.fill)])

    def _numbers(self) -> dict[str, int]:
        return words.numbered(self.words)
