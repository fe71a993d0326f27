"""How to cluster: the half of a recipe that knows nothing of tables."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from kmeans_gui.core.distances import DISTANCES
from kmeans_gui.core.distances.distance import Distance
from kmeans_gui.core.options import check_options, option
from kmeans_gui.text.message import Message, Problem

Init: TypeAlias = Literal["best", "kmeans++", "rows", "box", "partition", "farthest"]
Update: TypeAlias = Literal["lloyd", "macqueen", "hartigan"]
Empty: TypeAlias = Literal["farthest", "random"]
Middle: TypeAlias = Literal["auto", "mean", "median"]
# A center has, for each column: a number in original units; a word of a category, or the share of
# each word; or None if the column was ticked since.
Place: TypeAlias = float | str | tuple[tuple[str, float], ...] | None
Center: TypeAlias = tuple[Place, ...]

MAX_K = 1000


@dataclass(frozen=True)
class Settings:
    k: int = option(
        3, Message("Clusters (k)"), Message("The number of clusters."), low=1, high=MAX_K
    )
    init: Init = option(
        "best",
        Message("Start"),
        Message("How the centers begin. Best searches for the least error."),
        words={
            "best": Message("Best"),
            "kmeans++": Message("k-means++"),
            "rows": Message("Random rows"),
            "box": Message("Random places"),
            "partition": Message("Random partition"),
            "farthest": Message("Farthest points"),
        },
    )
    max_iter: int | None = option(
        None,
        Message("Iteration limit"),
        Message(
            "Stop after this many iterations. Without a limit, a run goes on until it converges."
        ),
        low=1,
        off=Message("None"),
    )
    distance: str = option(
        "euclidean",
        Message("Distance"),
        Message("Cosine sees only a row's proportions, and correlation only its pattern."),
        words={name: each.title for name, each in DISTANCES.items()},
    )
    center: Middle = option(
        "auto",
        Message("Center"),
        Message(
            "With Manhattan distance a center is its rows' median, unless you choose the mean."
        ),
        words={"auto": Message("Automatic"), "mean": Message("Mean"), "median": Message("Median")},
    )
    equal_sizes: bool = option(
        False, Message("Equal sizes"), Message("The clusters differ by one row at most.")
    )
    min_size: int | None = option(
        None, Message("Fewest rows"), Message("In each cluster."), low=1, off=Message("None")
    )
    max_size: int | None = option(
        None, Message("Most rows"), Message("In each cluster."), low=1, off=Message("None")
    )
    trim: int = option(
        0,
        Message("Set aside"),
        Message("This many rows, those that fit worst, get no cluster."),
        off=Message("None"),
    )
    tol: float = option(
        0.0,
        Message("Tolerance"),
        Message("Also stop when the centers' moves add up to less than this."),
        off=Message("None"),
    )
    moved: int = option(
        0,
        Message("Rows changed"),
        Message("Also stop when at most this many rows change cluster."),
        off=Message("None"),
    )
    update: Update = option(
        "lloyd",
        Message("Update rule"),
        Message("Lloyd moves the centers after each pass, the others after each row."),
        words={
            "lloyd": Message("Lloyd"),
            "macqueen": Message("MacQueen"),
            "hartigan": Message("Hartigan"),
        },
    )
    empty: Empty = option(
        "farthest",
        Message("Empty cluster"),
        Message("Where a center jumps when it has no rows."),
        words={"farthest": Message("Farthest row"), "random": Message("Random row")},
    )
    seed: int = option(
        0, Message("Seed"), Message("The same seed gives the same random choices."), high=2**64
    )
    centers: tuple[Center, ...] = ()  # placed by the user; they take the place of `init`

    def __post_init__(self) -> None:
        check_options(self)
        for name, why in self.obstacles().items():
            if self._is_chosen(name):
                raise Problem("{why}", why=why)
        if len(self.centers) > self.k:
            raise Problem(
                "There are {n} starting centers, but k is {k}.", n=len(self.centers), k=self.k
            )

    def _is_chosen(self, name: str) -> bool:
        """Whether an option asks for something that the others could stand in the way of."""
        if name == "center":  # every distance has means
            return self.center == "median"
        return bool(getattr(self, name) != getattr(Settings, name))

    def obstacles(self) -> dict[str, Message]:
        """The options that the others leave no choice in, each with the reason."""
        found = {}
        ordinary = Message(
            "MacQueen's and Hartigan's rules are only for Euclidean distance, with no size limits "
            "and no rows set aside."
        )
        if self.update != "lloyd":
            found = dict.fromkeys(
                ["distance", "equal_sizes", "min_size", "max_size", "trim"], ordinary
            )
        if not self.metric.is_euclidean or self.has_limits or self.trim:
            found["update"] = ordinary
        if not self.metric.takes_medians:
            found["center"] = Message("Medians go only with Manhattan distance.")
        either = Message("Choose either equal sizes, or the fewest and the most rows.")
        if self.equal_sizes:
            found |= {"min_size": either, "max_size": either}
        elif self.has_limits:
            found["equal_sizes"] = either
        return found

    @property
    def metric(self) -> Distance:
        """The distance itself, rather than its name."""
        return DISTANCES[self.distance]

    @property
    def has_limits(self) -> bool:
        return bool(self.min_size or self.max_size or self.equal_sizes)

    @property
    def has_medians(self) -> bool:
        return self.metric.takes_medians and self.center != "mean"

    @property
    def searches(self) -> bool:
        return self.init == "best" and not self.centers

    @property
    def is_random(self) -> bool:
        """Whether the start, and so the result, is a matter of the seed."""
        return self.init != "best" and not self.centers
