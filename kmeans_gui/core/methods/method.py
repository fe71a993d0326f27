"""What a way of clustering must offer. The starts, stop rules and search are built on this."""

from abc import ABC, abstractmethod
from typing import Protocol

import numpy as np

from kmeans_gui.core.arrays import Floats, Indices, Ints
from kmeans_gui.core.points import Points

CANCELLED = 1e-4  # a running SSE below this share of its peak has lost too many digits


class Partition(ABC):
    """Rows assigned to centers. `assign` and `move` change it in place."""

    def __init__(self, points: Points, centers: Floats) -> None:
        self.points = points
        self.centers: Floats = np.array(centers, dtype=np.float64, order="C")  # (k, width)
        self.labels: Ints = np.full(len(points), -1, np.int32)
        self.sse = self._peak_sse = 0.0

    @abstractmethod
    def assign(self) -> int:
        """Gives each row to its nearest center, and returns how many changed."""

    @abstractmethod
    def move(self) -> float | None:
        """Moves the centers to their rows and returns the summed moves; None if one is empty."""

    @abstractmethod
    def move_rows(self, hartigan: bool) -> int:
        """One pass of MacQueen's or Hartigan's rule over the labels. Returns how many changed."""

    @abstractmethod
    def place(self, centers: Floats) -> None:
        """Puts the centers elsewhere. If that is near, the next pass skips most rows."""

    @abstractmethod
    def squares(self) -> Floats:
        """(n,): each row's squared distance to its center."""

    @abstractmethod
    def margins(self) -> Floats:
        """(n,), after a first pass: about how much farther the next center is; 0 if in doubt."""

    @abstractmethod
    def recount(self) -> None:
        """Adds up the clusters afresh, since running sums drift."""

    @abstractmethod
    def restart(self) -> None:
        """Takes in `labels` that were edited from outside, and forgets every bound."""

    @abstractmethod
    def drop_bounds(self) -> None:
        """Frees memory that only speeds up further passes."""

    @abstractmethod
    def renumbered(self, order: Indices) -> Ints:
        """The labels, were the centers listed in `order`. A tie goes to the lowest number."""

    def _change_sse(self, change: float) -> None:
        self.sse += change
        self._peak_sse = max(self._peak_sse, self.sse)
        if self.sse < CANCELLED * self._peak_sse:
            self._remeasure()

    def _remeasure(self) -> None:
        self.sse = self._peak_sse = float(self.points.weighted(self.squares()).sum())


class Method(Protocol):
    def start(self, points: Points, centers: Floats) -> Partition:
        """A partition to descend from. No row is assigned yet."""

    def assign(self, points: Points, centers: Floats) -> Partition:
        """The rows assigned to `centers`, which may be placed elsewhere but not moved."""
