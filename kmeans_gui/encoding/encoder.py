"""The fitted way from a table's columns to points, and back."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, pairwise
from typing import Any, Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray

from kmeans_gui.core import threads
from kmeans_gui.core.arrays import Floats
from kmeans_gui.core.points import FeatureLayout, Points
from kmeans_gui.core.settings import Center
from kmeans_gui.encoding.blocks import Block
from kmeans_gui.encoding.coders import Coder
from kmeans_gui.encoding.rows import Rows
from kmeans_gui.table.table import Table
from kmeans_gui.text.message import Message, Problem

FittedScale: TypeAlias = Literal["none", "zscore", "minmax"]


@dataclass(frozen=True)
class Encoder:
    """Nothing else knows how features relate to columns."""

    blocks: tuple[Block, ...]
    scale: FittedScale

    @staticmethod
    def of_columns(coders: Iterable[Coder], scale: FittedScale) -> "Encoder":
        return Encoder(tuple(map(Block.of_column, coders)), scale)

    @cached_property
    def coders(self) -> tuple[Coder, ...]:
        """For each column, block by block."""
        return tuple(coder for block in self.blocks for coder in block.coders)

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(coder.name for coder in self.coders)

    @cached_property
    def positions(self) -> tuple[int, ...]:
        return tuple(coder.position for coder in self.coders)

    @cached_property
    def layout(self) -> FeatureLayout:
        hot = [coder.hot for coder in self.coders]
        return FeatureLayout.of([coder.width for coder in self.coders], hot)

    @cached_property
    def spans(self) -> list[slice]:
        """Where each column's features are in a center."""
        return [slice(*ends) for ends in pairwise(self.layout.starts.tolist())]

    @property
    def width(self) -> int:
        """Of a center."""
        return int(self.layout.starts[-1])

    @property
    def is_worded(self) -> bool:
        """Whether a center may have words."""
        return any(coder.is_worded for coder in self.coders)

    def check(self, center: Center) -> None:
        """Refuses a typed center that has what its columns cannot hold."""
        for coder, place in zip(self.coders, center, strict=True):
            if np.isnan(coder.encode_place(place)).any():
                raise Problem("“{cell}” is no value of {name}.", cell=place or "", name=coder.name)

    def read(self, table: Table) -> list[Floats]:
        """The fitted table's columns, as `encode` takes them."""
        return [values for block in self.blocks for values in block.read(table)]

    def encode(self, columns: Sequence[Floats], rows: Rows) -> Points:
        """The used `rows` of whole columns, one for each coder."""
        data = np.empty((len(rows.used), len(columns)))

        def fill(span: slice) -> None:
            picked = span if len(data) == len(rows.reasons) else rows.used[span]
            pieces = (values[picked] for values in columns)
            coded = (block.encode(list(islice(pieces, len(block.coders)))) for block in self.blocks)
            data[span] = np.array([values for block in coded for values in block]).T

        threads.parallel(fill, threads.spans(len(data), max(100_000 // len(columns), 2000)))
        is_plain = not self.layout.hot.any() and not (rows.gappy and rows.missing == "use")
        return Points.of(data, rows.weights, None if is_plain else self.layout)

    def encode_center(self, center: Center) -> Floats:
        """(width,), with NaN for what the center does not say."""
        pairs = zip(self.coders, center, strict=True)
        return np.concatenate([coder.encode_place(place) for coder, place in pairs])

    def decode(self, centers: Floats) -> list[NDArray[Any]]:
        """For each column, the centers in its own units. A category gives its most common word."""
        return [c.decode(centers[:, span]) for c, span in zip(self.coders, self.spans, strict=True)]

    def decode_centers(self, centers: Floats) -> list[Center]:
        """Exactly, so that they can be placed again."""
        pairs = zip(self.coders, self.spans, strict=True)
        return list(zip(*(c.decode_places(centers[:, span]) for c, span in pairs), strict=True))

    def axis(self, column: int) -> tuple[Floats, float]:
        """`centers @ weights + shift` is where centers lie along a column's axis."""
        weights = np.zeros(self.width)
        weights[self.spans[column]], shift = self.coders[column].axis()
        return weights, shift

    def along(self, points: Points, column: int) -> Floats:
        """(n,): where each row lies along a column's axis, or NaN."""
        return self.coders[column].along(points.data[:, column])

    def scale_note(self) -> Message:
        return {
            "none": Message("The columns are used in their own units, with no scaling."),
            "zscore": Message("The columns are standardized (z-scores), so each counts equally."),
            "minmax": Message("The columns are rescaled to run from 0 to 1."),
        }[self.scale]
