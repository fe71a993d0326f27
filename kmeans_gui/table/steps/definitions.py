"""What the user asked of the steps, as projects store it."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

Comparison: TypeAlias = Literal["=", "!=", "<", "<=", ">", ">="]


@dataclass(frozen=True)
class Condition:
    """What a row must meet to be clustered. It names its column, so it also fits new rows."""

    name: str
    comparison: Comparison
    value: str

    def __str__(self) -> str:
        return f"{self.name} {self.comparison} {self.value}"


@dataclass(frozen=True)
class Rollup:
    """One row for each value of the column `per`. Columns are given by name."""

    per: str
    sums: tuple[str, ...] = ()
    means: tuple[str, ...] = ()
    distincts: tuple[str, ...] = ()
    sinces: tuple[str, ...] = ()
    conditions: tuple[Condition, ...] = ()  # for the rows that are rolled up
    left_out: bytes = b""  # a bit for each row of the table, set for those left out by hand
    latest: tuple[float, ...] = ()  # for each of `sinces`, the day that it was counted back from
