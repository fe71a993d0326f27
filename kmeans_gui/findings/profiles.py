"""What is known of one column by cluster. Everything that is said of a column rests on this."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

import numpy as np

from kmeans_gui.core.arrays import Floats, Indices
from kmeans_gui.encoding.coders import Straight
from kmeans_gui.encoding.treatments import AnyCurve
from kmeans_gui.findings.groups import Breakdown
from kmeans_gui.text.message import Message

QUANTILES = (0.05, 0.25, 0.5, 0.75, 0.95)
# An amount adds up and a level does not. A flag has only 0 and 1, and days are before the latest.
Meaning = Literal["amount", "level", "flag", "year", "days"]


@dataclass(frozen=True, eq=False)
class Profile:
    """Arrays have a line for each cluster, and a last one for all the rows."""

    name: str
    short_name: str
    position: int
    used: bool
    bases: Indices  # how many rows have a value
    weights: Floats  # and their weight
    evidence: Floats  # and how many rows of equal weight would tell as much
    separation: float  # the share of the variance that lies between the clusters


@dataclass(frozen=True, eq=False)
class NumberProfile(Profile):
    """In original units, and NaN where no row has a value."""

    meaning: Meaning
    means: Floats
    deviations: Floats  # of the population
    quantiles: Floats  # (k + 1, `QUANTILES`)
    curve: Straight | AnyCurve  # that it was clustered on
    # The figures that words such as high and low rest on: the means or, if it `is_skewed`,
    # those along its curve and with its absurd values held back.
    typical: Floats
    spread: float  # the deviation that goes with those
    is_skewed: bool
    breakdown: Breakdown | None  # for a scale, or for a few codes

    @property
    def medians(self) -> Floats:
        return self.quantile(0.5)

    def quantile(self, share: float) -> Floats:
        return self.quantiles[:, QUANTILES.index(share)]

    @cached_property
    def contrasts(self) -> Floats:
        return self.contrasts_of(self.typical)

    def contrasts_of(self, figures: Floats) -> Floats:
        """How far each is from that of all the rows, in standard deviations."""
        places = self.curve.forward(figures)
        contrasts: Floats = np.nan_to_num((places - places[-1]) / (self.spread or 1.0))
        return contrasts

    @property
    def groups(self) -> Breakdown | None:
        """Its rows by their different values, if those are few."""
        if self.meaning == "flag":
            return Breakdown(("0", "1"), np.column_stack([self.weights - self.totals, self.totals]))
        return self.breakdown

    @property
    def totals(self) -> Floats:
        return np.nan_to_num(self.means) * self.weights

    @property
    def adds_up(self) -> bool:
        return self.meaning in ("amount", "flag") and bool(self.totals[-1] > 0)

    def title(self, name: str) -> Message:
        """`name` is its own, whole or short."""
        if self.meaning == "days":
            return Message("{name} (days before the latest)", name=name)
        return Message("{name}", name=name)


@dataclass(frozen=True, eq=False)
class CategoryProfile(Profile):
    breakdown: Breakdown

    @property
    def groups(self) -> Breakdown:
        return self.breakdown

    @cached_property
    def contrasts(self) -> Floats:
        """Those of each cluster's most telling word."""
        breakdown = self.breakdown
        return breakdown.contrasts[np.arange(len(self.bases)), breakdown.telling]


AnyProfile = NumberProfile | CategoryProfile
