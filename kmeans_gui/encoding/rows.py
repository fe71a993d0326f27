"""Which rows of a table are clustered, and why any other is not."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from kmeans_gui.core.arrays import Flags, Floats, Indices
from kmeans_gui.core.weights import Weights, check_weights, summable, weights_at
from kmeans_gui.encoding.recipe import Missing, Preparation
from kmeans_gui.table import photo
from kmeans_gui.table.table import Table
from kmeans_gui.text.message import Message, Problem

# A reason is negative, so that it can stand in the place of a label.
USED, HAS_GAPS, LEFT_OUT, NO_WEIGHT, SET_ASIDE, NO_DIRECTION = 0, -1, -2, -3, -4, -5
REASONS = {
    HAS_GAPS: Message("has gaps"),
    LEFT_OUT: Message("left out"),
    NO_WEIGHT: Message("has no weight"),
    SET_ASIDE: Message("fits no cluster"),
    NO_DIRECTION: Message("has no direction"),
}


@dataclass(frozen=True, eq=False)
class Rows:
    reasons: NDArray[np.int8]  # for each row of the table: USED, or why not
    missing: Missing
    gappy: int = 0  # rows that are used although they have gaps
    all_weights: Weights = None  # for each row of the table

    @cached_property
    def used(self) -> Indices:
        """(n,): each point's row in the table."""
        return np.flatnonzero(self.reasons == USED)

    @cached_property
    def weights(self) -> Weights:
        return summable(weights_at(self.all_weights, self.used))

    def count(self, reason: int) -> int:
        return int(np.count_nonzero(self.reasons == reason))

    def without(self, points: Flags, reason: int) -> "Rows":
        """`points` (n,) says which of the used rows go."""
        reasons = self.reasons.copy()
        reasons[self.used[points]] = reason
        return replace(self, reasons=reasons) if points.any() else self

    def before_trimming(self) -> "Rows":
        if not self.count(SET_ASIDE):
            return self
        return replace(
            self, reasons=np.where(self.reasons == SET_ASIDE, np.int8(USED), self.reasons)
        )

    def pick(self, values: Floats) -> Floats:
        """The used rows' part of a whole column."""
        return values if len(self.used) == len(values) else values[self.used]

    def notes(self) -> list[Message]:
        notes = [self.note_on(reason) for reason in REASONS if self.count(reason)]
        return [self._gappy_note(), *notes] if self.gappy else notes

    def note_on(self, reason: int) -> Message:
        n = self.count(reason)
        if reason == HAS_GAPS and self.missing == "use":
            return Message(
                "{n:,} {n:row lacks/rows lack} half of the columns or more, and {n:is/are} "
                "skipped.",
                n=n,
            )
        return {
            HAS_GAPS: Message("{n:,} {n:row/rows} with gaps {n:is/are} skipped.", n=n),
            LEFT_OUT: Message("{n:,} {n:row is/rows are} left out.", n=n),
            NO_WEIGHT: Message("{n:,} {n:row/rows} with no weight {n:is/are} skipped.", n=n),
            SET_ASIDE: Message(
                "{n:,} {n:row/rows} that {n:fits/fit} worst {n:is/are} set aside.", n=n
            ),
            NO_DIRECTION: Message(
                "{n:,} {n:row has/rows have} no direction, since the values are too few or all "
                "the same, and {n:is/are} skipped.",
                n=n,
            ),
        }[reason]

    def _gappy_note(self) -> Message:
        n = self.gappy
        if self.missing == "use":
            return Message(
                "{n:,} {n:row/rows} with gaps {n:is/are} clustered on the columns that "
                "{n:it has/they have}.",
                n=n,
            )
        if self.missing == "zero":
            return Message("Gaps in {n:,} {n:row/rows} are filled with zero.", n=n)
        return Message("Gaps in {n:,} {n:row/rows} are filled with column means.", n=n)


def row_weights(table: Table, wanted: Preparation) -> Weights:
    if wanted.weight is None:
        is_counted = table.grid.photo and len(table.columns) > photo.COUNTS
        return table.numbers(photo.COUNTS) if is_counted else None
    weights = table.numbers(wanted.weight)
    if (weights < 0).any():
        name = table.columns[wanted.weight].name
        raise Problem("{name} has negative values, so it cannot weigh the rows.", name=name)
    return weights


def most_gaps(columns: int, missing: Missing, are_spread: bool = False) -> int | None:
    """That a row may have and still be used. None where gaps are filled. Among columns that were
    spread across the top a gap is no flaw, and one value is enough."""
    bearable = columns - 1 if are_spread else (columns - 1) // 2
    return {"use": bearable, "skip": 0, "mean": None, "zero": None}[missing]


def choose_rows(
    columns: Sequence[Floats],
    missing: Missing,
    wanted: Flags | None = None,
    weights: Weights = None,
    are_spread: bool = False,
) -> Rows:
    """The rows to cluster, among those `wanted`, of whole columns in which NaN is a gap."""
    gaps = np.zeros(len(columns[0]), np.int16)
    for values in columns:
        if (empty := np.isnan(values)).any():
            gaps += empty
    reasons = np.full(len(gaps), USED, np.int8)
    if (most := most_gaps(len(columns), missing, are_spread)) is not None:
        reasons[gaps > most] = HAS_GAPS
    if weights is not None:
        reasons[(weights == 0) | np.isnan(weights)] = NO_WEIGHT
    if wanted is not None:
        if not wanted.any():
            raise Problem("Every row is left out. Loosen a condition, or put some rows back.")
        reasons[~wanted] = LEFT_OUT
    rows = Rows(reasons, missing, int(np.count_nonzero(gaps[reasons == USED])), weights)
    if not len(rows.used):
        raise Problem("Every row has too many gaps. Use fewer columns, or fill the gaps.")
    if weights is not None:
        check_weights(weights[rows.used])
    return rows
