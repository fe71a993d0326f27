"""How to cluster: the half of a recipe that knows nothing of tables."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from kmeans_gui.core.options import check_options, option
from kmeans_gui.text.message import Message, Problem

Init: TypeAlias = Literal["best", "kmeans++", "rows", "box", "partition", "farthest"]
Update: TypeAlias = Literal["lloyd", "macqueen", "hartigan"]
Empty: TypeAlias = Literal["farthest", "random"]
Distance: TypeAlias = Literal["euclidean"]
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
        Message("How the centers begin, unless you place them yourself."),
        words={
            "best": Message("Best (search)"),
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
        off=Message("No limit"),
    )
    tol: float = option(
        0.0,
        Message("Tolerance"),
        Message("Also stop when the centers' moves add up to less than this."),
        off=Message("Off"),
    )
    moved: int = option(
        0,
        Message("Rows changed"),
        Message("Also stop when at most this many rows change cluster."),
        off=Message("Off"),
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
    distance: Distance = "euclidean"
    centers: tuple[Center, ...] = ()  # placed by the user; they take the place of `init`

    def __post_init__(self) -> None:
        check_options(self)
        if len(self.centers) > self.k:
            raise Problem(
                "There are {n} starting centers, but k is {k}.", n=len(self.centers), k=self.k
            )

    @property
    def searches(self) -> bool:
        return self.init == "best" and not self.centers

    @property
    def is_random(self) -> bool:
        """Whether the start, and so the result, is a matter of the seed."""
        return self.init != "best" and not self.centers
