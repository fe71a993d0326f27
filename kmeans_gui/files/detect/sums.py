"""Finds rows that are the sums of others, by their numbers alone.

Evidence is counted in digits: 3 means that chance would come as close once in a thousand times.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from kmeans_gui.core.arrays import Floats, Indices

NEAR = 0.01  # a sum that misses by more than this share does not agree
KEYS = 4  # columns that are tried for where each run of parts ends
RUN_DIGITS = 1.5  # for a run to be looked at
GLANCE = 2000  # values that show how finely a column is written


class Run(NamedTuple):
    """A row, and the rows beside it that it sums."""

    head: int
    parts: int
    digits: float


@dataclass(frozen=True, eq=False)
class Figures:
    values: Floats  # (n, d), with 0 for a gap
    units: Floats  # (d,): how finely each column is written

    @staticmethod
    def of(columns: list[Floats]) -> "Figures":
        values = np.nan_to_num(np.column_stack(columns))
        return Figures(values, np.array([_unit(column[:GLANCE]) for column in values.T]))

    def digits(self, totals: Floats, sums: Floats, parts: Indices, spacing: Floats) -> Floats:
        """(m,): the evidence that `totals` (m, d) are `sums` of so many `parts`, rounded or not.

        `spacing` is how far apart the sums would lie by chance.
        """
        miss = np.abs(totals - sums)
        rounding = self.units * np.sqrt(parts)[:, None] / 2
        agrees = (totals != 0) & (miss <= np.minimum(NEAR * np.abs(totals) + rounding, spacing / 4))
        digits = np.where(agrees, np.log10(spacing / (2 * miss + self.units)), 0).clip(min=0)
        # Near misses go together in columns that rise and fall together, so they count only once.
        is_close = agrees & (miss <= 2 * rounding)
        found = (digits * is_close).sum(axis=1) + (digits * ~is_close).max(axis=1)
        # Rates and means do not add up, so some columns may disagree, but each lowers the odds.
        agreeing = np.maximum(is_close.sum(axis=1), 1)
        tried = np.maximum(np.count_nonzero(totals, axis=1) / agreeing, 1)
        evidence: Floats = found - agreeing * np.log10(tried)
        return evidence

    def sum_of_rest(self, rows: list[int], times: int = 1) -> float:
        """The evidence that all the other rows add up to these, or to so many `times` these."""
        total = self.values[rows].sum(axis=0, keepdims=True)
        parts = np.delete(self.values, rows, axis=0) / times
        sizes = np.abs(parts)
        beyond_largest = sizes.sum(axis=0) - sizes.max(axis=0)  # or a twin row would pass for one
        count = np.array([len(parts)])
        return float(self.digits(total, parts.sum(axis=0), count, beyond_largest / len(rows))[0])

    def runs(self) -> list[Run]:
        """Those that do not overlap, all with their heads above their parts or all below."""
        last = len(self.values) - 1
        upward = Figures(self.values[::-1], self.units)._runs_downward()
        turned = [run._replace(head=last - run.head) for run in upward]
        return max(self._runs_downward(), turned, key=_weight)

    def _runs_downward(self) -> list[Run]:
        values, rows = self.values, np.arange(len(self.values))
        running = values.cumsum(axis=0)
        best, ends = np.zeros(len(rows)), rows
        for key in np.flatnonzero((values >= 0).all(axis=0))[:KEYS]:
            # The run ends where its sum comes nearest to the row's own value.
            halfway = running[:, key] - values[:, key] / 2
            stops = halfway.searchsorted(running[:, key] + values[:, key], "right") - 1
            parts = np.maximum(stops - rows, 1)
            spacing = np.abs(values) / parts[:, None]
            digits = self.digits(values, running[stops] - running, parts, spacing)
            best, ends = np.maximum(best, digits), np.where(digits > best, stops, ends)

        # The surest come first, since a country may pass for its largest region and a little more.
        runs = []
        is_taken = np.zeros(len(rows), bool)
        for row in np.argsort(-best, kind="stable")[
            : np.count_nonzero(best >= RUN_DIGITS)
        ].tolist():
            if not (taken := is_taken[row : ends[row] + 1]).any():
                taken.fill(True)
                runs.append(Run(row, len(taken) - 1, float(best[row])))
        return runs


def _weight(runs: list[Run]) -> float:
    """Any repeated row sums a run of one, which proves nothing."""
    return sum(run.digits for run in runs if run.parts > 1)


def _unit(values: Floats) -> float:
    """What all are multiples of: their least step, as with thirds, or else a power of ten."""
    steps = np.diff(np.unique(values))
    units = [steps.min() if len(steps) else 1e6, *(10.0**power for power in range(6, -10, -1))]
    is_multiple = (
        float(unit)
        for unit in units
        if np.allclose(values / unit, (values / unit).round(), 0, 1e-6)
    )
    return next(is_multiple, 1e-10)
