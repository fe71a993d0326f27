"""How a column's cells become numbers, once that has been decided."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

import numpy as np
import polars as pl

from kmeans_gui.core import threads
from kmeans_gui.table import numbers, times
from kmeans_gui.table.numbers import Parsed
from kmeans_gui.table.times import ClockUnit

Mark: TypeAlias = Literal[".", ","]


@dataclass(frozen=True)
class Parsing:
    """Projects store this. A new rule needs a new field, whose default reads as before."""

    mark: Mark = "."  # before the decimals
    codes: tuple[str, ...] = ()  # cells that mean a gap, beyond the usual words
    numbers: tuple[float, ...] = ()  # values that were found to mean a gap
    flags: bool = False  # `312 p` is 312
    tight_flags: bool = False  # and so is `312p`
    clock: ClockUnit | None = None  # `1:30` is 1.5

    @property
    def gap_values(self) -> list[float]:
        typed = pl.Series(self.codes, dtype=pl.String)
        codes = numbers.parse(typed, self.mark).fill_null(numbers.parse(typed, "."))
        return [*codes.drop_nulls(), *self.numbers]

    def read(self, cells: pl.Series) -> Parsed:
        if self.clock:
            values = times.read(cells, self.clock).to_numpy()
            parsed = Parsed(values, {})
        elif cells.dtype == pl.String:
            spaced = numbers.with_spaced_flags(cells) if self.tight_flags else cells
            parsed = numbers.read(spaced, self.mark, self.flags)
            values = parsed.values
        else:
            values = cells.cast(pl.Float64).to_numpy()
            parsed = Parsed(values, {})
            if (infinite := np.isinf(values)).any():
                values = np.where(infinite, np.nan, values)
        if self.codes or self.numbers:
            values = np.where(np.isin(values, self.gap_values), np.nan, values)
        return parsed._replace(values=values)


def read_columns(
    columns: Sequence[tuple[pl.Series, Parsing]],
) -> Generator[float, None, list[Parsed]]:
    """Reads each with its parsing, and yields the share done of opening a table."""
    rows = len(columns[0][0]) if columns else 1
    read: list[Parsed] = []
    for span in threads.spans(len(columns), max(4_000_000 // rows, threads.count)):
        read += threads.parallel(lambda pair: pair[1].read(pair[0]), columns[span], rows < 20_000)
        yield 0.4 + 0.5 * span.stop / len(columns)
    return read
