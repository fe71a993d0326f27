"""What the user asked for."""

from dataclasses import dataclass, field, replace
from typing import Any, Literal, TypeAlias

from kmeans_gui.core.options import check_options, option, options_of
from kmeans_gui.core.settings import Settings
from kmeans_gui.text.message import Message

Scale: TypeAlias = Literal["auto", "none", "zscore", "minmax"]
Missing: TypeAlias = Literal["skip", "mean"]


@dataclass(frozen=True)
class Preparation:
    """How a table becomes points."""

    columns: tuple[int, ...] = ()  # positions in the table
    scale: Scale = option(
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
        "skip",
        Message("Gaps"),
        Message("What to do with a row that has an empty cell."),
        words={"skip": Message("Skip the row"), "mean": Message("Fill with the mean")},
    )

    def __post_init__(self) -> None:
        check_options(self)


OPTIONS = options_of(Settings) | options_of(Preparation)


@dataclass(frozen=True)
class Recipe:
    """Every choice that decides a result. No field's name is in both parts."""

    data: Preparation = field(default_factory=Preparation)
    method: Settings = field(default_factory=Settings)

    def get(self, name: str) -> Any:
        return getattr(self.data if hasattr(self.data, name) else self.method, name)

    def edited(self, **changes: Any) -> "Recipe":
        """With new values for fields of either part."""
        data = {name: value for name, value in changes.items() if hasattr(self.data, name)}
        method = {name: value for name, value in changes.items() if name not in data}
        return Recipe(replace(self.data, **data), replace(self.method, **method))
