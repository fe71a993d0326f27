"""What the user asked for."""

import math
from dataclasses import dataclass, field
from numbers import Integral, Real
from typing import Literal, TypeAlias, get_args

from kmeans_gui.text.message import Problem

Scale: TypeAlias = Literal["auto", "none", "zscore", "minmax"]
Missing: TypeAlias = Literal["skip", "mean"]
Init: TypeAlias = Literal["best", "kmeans++", "rows", "box"]
Update: TypeAlias = Literal["lloyd", "macqueen", "hartigan"]
Empty: TypeAlias = Literal["farthest", "random"]
Center: TypeAlias = tuple[float | None, ...]

MAX_K = 1000
MAX_WHOLE = 2**31 - 1
CHOICES: dict[str, tuple[str, ...]] = {
    "scale": get_args(Scale),
    "missing": get_args(Missing),
    "init": get_args(Init),
    "update": get_args(Update),
    "empty": get_args(Empty),
}
RANGES = {
    "k": (1, MAX_K),
    "max_iter": (1, MAX_WHOLE),
    "moved": (0, MAX_WHOLE),
    "seed": (0, 2**64),
}


@dataclass(frozen=True)
class Recipe:
    """Every choice that decides a result. A run is out of date when its recipe differs."""

    columns: tuple[int, ...] = ()  # positions in the table
    scale: Scale = "auto"
    missing: Missing = "skip"
    k: int = 3
    init: Init = "best"  # applies when no center is placed
    centers: tuple[Center, ...] = ()  # in original units; None for a column ticked since
    max_iter: int = 300
    tol: float = 0.0
    moved: int = 0
    update: Update = "lloyd"
    empty: Empty = "farthest"
    seed: int = 0
    colors: tuple[int, ...] = field(default=(), compare=False)  # each cluster's, if renumbered

    def __post_init__(self) -> None:
        for name, words in CHOICES.items():
            if (word := getattr(self, name)) not in words:
                raise Problem(
                    "{name} must be one of {words}, not {word}.", name=name, words=words, word=word
                )
        for name, (low, high) in RANGES.items():
            value = getattr(self, name)
            if not isinstance(value, Integral) or not low <= int(value) <= high:
                raise Problem(
                    "{name} must be a whole number from {low} to {high:,}, not {value}.",
                    name=name,
                    low=low,
                    high=high,
                    value=value,
                )
        if not isinstance(self.tol, Real) or not 0 <= self.tol < math.inf:
            raise Problem("The tolerance must be zero or more, not {value}.", value=self.tol)
        if len(self.centers) > self.k:
            raise Problem(
                "There are {n} starting centers, but k is {k}.", n=len(self.centers), k=self.k
            )

    @property
    def data_key(self) -> object:
        """The choices that decide the features."""
        return self.columns, self.scale, self.missing

    @property
    def searches(self) -> bool:
        return self.init == "best" and not self.centers

    @property
    def palette(self) -> tuple[int, ...]:
        """The color number of each of the k clusters."""
        kept = self.colors[: self.k]
        spare = sorted(set(range(self.k)) - set(kept))
        return (*kept, *spare)[: self.k]
