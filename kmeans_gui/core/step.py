"""One entry of a run's history."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from kmeans_gui.core.arrays import Floats

Stop: TypeAlias = Literal["no_change", "tolerance", "few_moved", "stalled", "max_iter", "stopped"]
Kind: TypeAlias = Literal["start", "iteration", "improvement"]


@dataclass(frozen=True, eq=False)
class Step:
    """The start, an iteration, or an improvement that the search found. All figures are scaled."""

    kind: Kind
    centers: Floats  # (k, d), after the step
    iteration: int = 0  # counted from 1 within each descent
    sse_assigned: float = 0.0  # after the rows were assigned, before the centers moved
    sse: float = 0.0
    changed: int = 0  # rows that changed cluster
    shift: float = 0.0  # the centers' moves, added up
    jumped: tuple[int, ...] = ()  # centers that were empty, or that the search moved elsewhere
