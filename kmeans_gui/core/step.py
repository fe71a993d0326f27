"""One entry of a run's history."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, TypeAlias

import numpy as np

from kmeans_gui.core.arrays import Floats, Ints

Stop: TypeAlias = Literal["no_change", "tolerance", "few_moved", "stalled", "max_iter", "stopped"]
Kind: TypeAlias = Literal["start", "iteration", "improvement", "drag"]


@dataclass(frozen=True, eq=False)
class Step:
    """The start, an iteration, an improvement that the search found, or a center that the user
    dragged in mid-run. All figures are scaled."""

    kind: Kind
    centers: Floats  # (k, d), after the step
    iteration: int = 0  # counted from 1 within each descent, and on past a drag
    error_assigned: float = 0.0  # after the rows were assigned, before the centers moved
    error: float = 0.0
    changed: int = 0  # rows that changed cluster
    shift: float = 0.0  # the centers' moves, added up
    jumped: tuple[int, ...] = ()  # centers that were empty, or that were moved elsewhere
    ranks: tuple[int, ...] = ()  # if few rows were renumbered since: each center's number then


def nearest(label: Callable[[Floats], Ints], centers: Floats, ranks: tuple[int, ...]) -> Ints:
    """`label(centers)`, with ties going as they did in the step that has these `ranks`."""
    if not ranks:
        return label(centers)
    order = np.argsort(ranks).astype(np.int32)
    return np.append(order, np.int32(-1))[label(centers[order])]  # a row may be set aside
