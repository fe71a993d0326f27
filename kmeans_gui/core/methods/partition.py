"""Rows with their centers, by any method. The stop rules and the search are built on this."""

from abc import ABC, abstractmethod

import numpy as np

from kmeans_gui.core.arrays import Floats, Indices, Ints
from kmeans_gui.core.points import Points

TRIMMED = -1  # the label of a row that is set aside
CANCELLED = 1e-4  # a running error below this share of its peak has lost too many digits


def rises_in_squares(margins: Floats, squares: Floats) -> Floats:
    """For rows at distance r that go to a center at r + margin."""
    rises: Floats = margins * (margins + 2 * np.sqrt(squares))
    return rises


class Partition(ABC):
    """Rows assigned to centers. `assign` and `move` change it in place."""

    def __init__(self, points: Points, centers: Floats) -> None:
        self.points = points
        self.centers: Floats = np.array(centers, dtype=np.float64, order="C")  # (k, width)
        self.labels: Ints = np.full(len(points), -1, np.int32)
        self.error = self._peak_error = 0.0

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
    def costs(self, labels: Ints | None = None) -> Floats:
        """(n,): each row's part of the error, unweighted, at its own center or at these."""

    @abstractmethod
    def rises(self) -> Floats:
        """(n,), after a first pass: about how much more the next center would cost a row."""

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

    def _change_error(self, change: float) -> None:
        self.error += change
        self._peak_error = max(self._peak_error, self.error)
        if self.error < CANCELLED * self._peak_error:
            self._remeasure()

    def _remeasure(self) -> None:
        self.error = self._peak_error = float(self.points.weighted(self.costs()).sum())
