"""Which rows of a table are clustered, and why any other is not."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from kmeans_gui.core.arrays import Indices
from kmeans_gui.text.message import Message

USED, HAS_GAPS = 0, -1  # a reason is negative, so that it can stand in the place of a label
REASONS = {HAS_GAPS: Message("has gaps")}


@dataclass(frozen=True, eq=False)
class Rows:
    reasons: NDArray[np.int8]  # for each row of the table: USED, or why not
    filled: int = 0  # rows whose gaps were filled

    @cached_property
    def used(self) -> Indices:
        """(n,): each point's row in the table."""
        return np.flatnonzero(self.reasons == USED)

    @cached_property
    def skipped(self) -> int:
        return int(np.count_nonzero(self.reasons == HAS_GAPS))

    def notes(self) -> list[Message]:
        notes = []
        if self.skipped:
            notes.append(
                Message("{n:,} {n:row/rows} with gaps {n:is/are} skipped.", n=self.skipped)
            )
        if self.filled:
            notes.append(
                Message("Gaps in {n:,} {n:row/rows} are filled with column means.", n=self.filled)
            )
        return notes
