"""Finds rows that are the sums of others, by their numbers alone.

Evidence is counted in digits: 3 means that chance would come as close once in a thousand times.
"""

from dataclasses import dataclass

import numpy as np

from kmeans_gui.core.arrays import Floats, Indices

NEAR = 0.01  # a sum that misses by more than this share does not agree
KEYS = 4  # columns that are tried for where each run of parts ends
RUN_DIGITS = 2.5  # for one subtotal among many
COVER = 0.6  # chance gives a subtotal here and there, but not for this share of the rows
GLANCE = 2000  # values that show how finely a column is written


@dataclass(frozen=True, eq=False)
class Figures:
    values: Floats  # (n, d), with 0 for a gap
    units: Floats  # (d,): the last place that each column is written to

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
        # Rates and means do not add up, so some columns may disagree, but each lowers the odds.
        tried = np.count_nonzero(totals, axis=1) / np.maximum(agrees.sum(axis=1), 1)
        found: Floats = digits.sum(axis=1) - agrees.sum(axis=1) * np.log10(np.maximum(tried, 1))
        return found


def _unit(values: Floats) -> float:
    powers = (10.0**power for power in range(6, -10, -1))
    is_multiple = (
        unit for unit in powers if np.allclose(values / unit, (values / unit).round(), 0, 1e-6)
    )
    return next(is_multiple, 1e-10)


def sum_of_all(figures: Figures, row: int) -> float:
    """The evidence that a row is the sum of all the others."""
    total = figures.values[row : row + 1]
    parts = np.delete(figures.values, row, axis=0)
    sizes = np.abs(parts)
    beyond_largest = sizes.sum(axis=0) - sizes.max(axis=0)  # or a repeated row would pass for one
    count = np.array([len(parts)])
    return float(figures.digits(total, parts.sum(axis=0), count, beyond_largest)[0])


def subtotals(figures: Figures) -> Indices:
    """Rows that each sum a run of rows beside them, if such runs make up most of the table."""
    last = len(figures.values) - 1
    below = _heads(figures)
    above = last - _heads(Figures(figures.values[::-1], figures.units))
    return below if len(below) >= len(above) else np.sort(above)


def _heads(figures: Figures) -> Indices:
    """Those subtotals that stand above their parts."""
    values = figures.values
    rows = np.arange(len(figures.values))
    running = values.cumsum(axis=0)
    best = np.zeros(len(rows))
    ends = rows
    for key in np.flatnonzero((values >= 0).all(axis=0))[:KEYS]:
        # The run ends where its sum comes nearest to the row's own value.
        halfway = running[:, key] - values[:, key] / 2
        stops = halfway.searchsorted(running[:, key] + values[:, key], "right") - 1
        parts = np.maximum(stops - rows, 1)
        digits = figures.digits(
            values, running[stops] - running, parts, np.abs(values) / parts[:, None]
        )
        best, ends = np.maximum(best, digits), np.where(digits > best, stops, ends)

    # The surest come first, since a country may pass for its largest region and a little more.
    heads = []
    covered = 0
    is_taken = np.zeros(len(rows), bool)
    for row in np.argsort(-best, kind="stable")[: np.count_nonzero(best >= RUN_DIGITS)].tolist():
        run = is_taken[row : ends[row] + 1]
        if not run.any():
            run.fill(True)
            heads.append(row)
            covered += len(run) if len(run) > 2 else 0  # any repeated row has a single part
    return np.sort(heads) if len(heads) > 1 and covered >= COVER * len(rows) else rows[:0]
