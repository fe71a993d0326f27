"""What the user asked for."""

from dataclasses import dataclass, field, replace
from typing import Any, Literal, TypeAlias

from kmeans_gui.core.distances import DISTANCES
from kmeans_gui.core.options import check_options, option, options_of
from kmeans_gui.core.settings import Settings
from kmeans_gui.encoding.treatments import TREATMENTS
from kmeans_gui.text.message import Message, Problem

Scaling: TypeAlias = Literal["auto", "none", "zscore", "minmax"]
Missing: TypeAlias = Literal["use", "skip", "mean", "zero"]

LEAST_IMPORTANCE, MOST_IMPORTANCE = 1e-6, 1e6


@dataclass(frozen=True)
class Preparation:
    """How a table becomes points."""

    columns: tuple[int, ...] = ()  # positions in the table
    scale: Scaling = option(
        "auto",
        Message("Scale"),
        Message("How columns in different units are made comparable."),
        words={
            "auto": Message("Automatic"),
            "none": Message("Own units"),
            "zscore": Message("Standardize"),
            "minmax": Message("From 0 to 1"),
        },
    )
    missing: Missing = option(
        "use",
        Message("Gaps"),
        Message("What to do with a row that has an empty cell."),
        words={
            "use": Message("Use what the row has"),
            "skip": Message("Skip the row"),
            "mean": Message("Fill with the mean"),
            "zero": Message("Fill with zero"),
        },
    )
    treats: tuple[tuple[int, str], ...] = ()  # by position, where the user chose a treatment
    importances: tuple[tuple[int, float], ...] = ()  # by position, where it is not 1
    uncapped: tuple[int, ...] = ()  # columns whose far-out values are left as they are
    orders: tuple[tuple[str, ...], ...] = ()  # the user's own scales, each from low to high
    weight: int | None = None  # the column that holds the rows' weights
    left_out: bytes = b""  # a bit for each row of the table, set for those left out by hand

    def __post_init__(self) -> None:
        check_options(self)
        if unknown := {how for _, how in self.treats} - TREATMENTS.keys():
            raise Problem("There is no treatment called {names}.", names=sorted(unknown))
        if not all(LEAST_IMPORTANCE <= value <= MOST_IMPORTANCE for _, value in self.importances):
            raise Problem("An importance must be from 0.000001 to 1,000,000.")


OPTIONS = options_of(Settings) | options_of(Preparation)


@dataclass(frozen=True)
class Recipe:
    """Every choice that decides a result. No field's name is in both parts."""

    data: Preparation = field(default_factory=Preparation)
    method: Settings = field(default_factory=Settings)

    @property
    def shaping(self) -> tuple[Preparation, str]:
        """All that the points depend on."""
        return self.data, self.method.distance

    def get(self, name: str) -> Any:
        return getattr(self.data if hasattr(self.data, name) else self.method, name)

    def edited(self, **changes: Any) -> "Recipe":
        """With new values for fields of either part."""
        data = {name: value for name, value in changes.items() if hasattr(self.data, name)}
        method = {name: value for name, value in changes.items() if name not in data}
        if (distance := DISTANCES.get(method.get("distance", ""))) and not distance.takes_medians:
            method.setdefault("center", "auto")
        return Recipe(replace(self.data, **data), replace(self.method, **method))
