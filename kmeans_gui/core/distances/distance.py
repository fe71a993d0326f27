"""What every distance must say about itself. Nothing here has a default."""

from abc import abstractmethod
from collections.abc import Callable
from typing import Protocol

import numpy as np

from kmeans_gui.core.arrays import Flags, Floats, Ints
from kmeans_gui.core.expressions import Expression
from kmeans_gui.core.methods.centering import Centering
from kmeans_gui.core.points import Points
from kmeans_gui.text.message import Message


class Nearest(Protocol):
    """Finds each row's nearest center, again and again. These are as in a `Partition`."""

    labels: Ints

    def assign(self) -> int: ...
    def place(self, centers: Floats) -> None: ...
    def costs(self, labels: Ints | None = None) -> Floats: ...
    def rises(self) -> Floats: ...


class SymbolicRow(Protocol):
    """Any row of a table, as expressions over its cells. Each is a gap where its cell is."""

    @property
    def features(self) -> list[Expression]:
        """If every column is one of numbers. Each is named, and so cheap to use again."""

    def differences(self, center: Floats, length: Callable[[Floats], Floats]) -> list[Expression]:
        """From the center, for each column. A category's has several features, so `length` turns
        those of each word, (words, features), into one number."""


class Distance(Protocol):
    name: str  # in settings, projects and the command line
    title: Message
    error_title: Message
    center_goal: Message  # where a center moves to, unless that is a median
    center_note: Message | None  # if a center is not simply that of each column
    power: int  # a row's cost is its distance to this power
    is_euclidean: bool  # so the tuned kernels, the other update rules and all scores apply
    takes_medians: bool
    compares_shapes: bool  # rather than places, so a scaling of the columns would distort it
    fewest_values: int  # that a row must have

    @abstractmethod
    def unmeasurable(self, points: Points) -> Flags:
        """(n,): rows that it cannot measure. It refuses columns that it cannot."""

    @abstractmethod
    def seen(self, points: Points) -> Points:
        """Points among which nearness means about the same by Euclidean distance."""

    @abstractmethod
    def seen_centers(self, centers: Floats) -> Floats:
        """Where these centers are among the `seen` points."""

    @abstractmethod
    def from_seen(self, points: Points, centers: Floats, rng: np.random.Generator) -> Floats:
        """Starting centers for `points`, from some that were chosen among the `seen` ones."""

    @abstractmethod
    def nearest(self, points: Points, centers: Floats) -> Nearest: ...

    @abstractmethod
    def all_costs(self, points: Points, centers: Floats) -> Floats:
        """(n, k). A row with gaps is measured on the columns that it has."""

    @abstractmethod
    def centering(self, points: Points, k: int) -> Centering:
        """Unless medians are taken."""

    @abstractmethod
    def squares(self, points: Points, centers: Floats, labels: Ints) -> Floats:
        """(n,): for the sum of squared errors, which is given whatever the distance."""

    @abstractmethod
    def cost_expressions(self, row: SymbolicRow, centers: Floats) -> list[Expression]:
        """The same as `all_costs`, for SQL and spreadsheets. If one is a gap, all must be."""

    def lengths(self, costs: Floats) -> Floats:
        """The distances that have these costs, which it overwrites."""
        costs **= 1 / self.power
        return costs


class CostTable:
    """A `Nearest` for any distance, which works out `all_costs` afresh each time."""

    def __init__(self, distance: Distance, points: Points, centers: Floats) -> None:
        self._distance, self._points = distance, points
        self.labels = np.full(len(points), -1, np.int32)
        self.place(centers)

    def assign(self) -> int:
        nearest = self._costs.argmin(axis=1)
        changed = int(np.count_nonzero(nearest != self.labels))
        self.labels[:] = nearest
        return changed

    def place(self, centers: Floats) -> None:
        self._costs = self._distance.all_costs(self._points, centers)

    def costs(self, labels: Ints | None = None) -> Floats:
        return self._costs[np.arange(len(self.labels)), self.labels if labels is None else labels]

    def rises(self) -> Floats:
        two = np.sort(self._costs, axis=1)[:, :2]
        return two[:, -1] - two[:, 0]
