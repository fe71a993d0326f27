"""What a way of clustering must offer. The starts, stop rules and search are built on this."""

from typing import Protocol

from kmeans_gui.core.arrays import Floats, Indices, Ints
from kmeans_gui.core.points import Points


class Partition(Protocol):
    """Rows assigned to centers. `assign` and `move` change it in place."""

    points: Points
    centers: Floats  # (k, d)
    labels: Ints  # (n,), from 0
    sse: float

    def assign(self) -> int:
        """Gives each row to its nearest center, and returns how many changed."""

    def move(self) -> float | None:
        """Moves the centers to their rows and returns the summed moves; None if one is empty."""

    def place(self, centers: Floats) -> None:
        """Puts the centers elsewhere."""

    def squares(self) -> Floats:
        """(n,): each row's squared distance to its center."""

    def sizes(self) -> Floats:
        """(k,): the weight of each cluster's rows."""

    def renumbered(self, order: Indices) -> Ints:
        """The labels, were the centers listed in `order`. A tie goes to the lowest number."""

    def recount(self) -> None:
        """Adds up the clusters afresh, since running sums drift."""

    def restart(self) -> None:
        """Takes in `labels` that were edited from outside."""

    def drop_bounds(self) -> None:
        """Frees memory that only speeds up further passes."""


class Method(Protocol):
    def start(self, points: Points, centers: Floats) -> Partition:
        """A partition to descend from. No row is assigned yet."""

    def assign(self, points: Points, centers: Floats) -> Partition:
        """The rows assigned to `centers`, which may be placed elsewhere but not moved."""
