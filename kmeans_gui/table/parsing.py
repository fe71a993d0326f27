"""How a column's cells become numbers, once that has been decided."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

import numpy as np
import polars as pl

from kmeans_gui.core import threads
from kmeans_gui.core.arrays import Floats
from kmeans_gui.table import numbers

Mark: TypeAlias = Literal[".", ","]
Parsed: TypeAlias = tuple[Floats, dict[str, str]]


@dataclass(frozen=True)
class Parsing:
    """Projects store this. A new rule needs a new field, whose default reads as before."""

    mark: Mark = "."  # before the decimals
    codes: tuple[str, ...] = ()  # cells that mean a gap, beyond the usual words
    numbers: tuple[float, ...] = ()  # values that were found to mean a gap

    def read(self, cells: pl.Series) -> Parsed:
        """The values, with NaN for a gap, and a cell for each sign such as $ or %."""
        units: dict[str, str] = {}
        if cells.dtype == pl.String:
            parsed, units = numbers.parse_with_units(cells, self.mark)
            values = parsed.to_numpy()
        else:
            values = cells.cast(pl.Float64).to_numpy()
            if (infinite := np.isinf(values)).any():
                values = np.where(infinite, np.nan, values)
        if self.codes:
            typed = pl.Series(self.codes)
            codes = numbers.parse(typed, self.mark).fill_null(numbers.parse(typed, "."))
            values = np.where(np.isin(values, codes.to_numpy()), np.nan, values)
        if self.numbers:
            values = np.where(np.isin(values, self.numbers), np.nan, values)
        return values, units


def read_columns(
    columns: Sequence[tuple[pl.Series, Parsing]],
) -> Generator[float, None, list[Parsed]]:
    """Reads each with its parsing, and yields the share done of opening a table."""
    rows = len(columns[0][0]) if columns else 1
    read: list[Parsed] = []
    for span in threads.spans(len(columns), max(4_000_000 // rows, threads.count)):
        read += threads.parallel(lambda pair: pair[1].read(pair[0]), columns[span], rows < 500)
        yield 0.4 + 0.5 * span.stop / len(columns)
    return read
