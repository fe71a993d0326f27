"""A table as it was read: its own cells, and what was made of them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import polars as pl

from kmeans_gui.core.arrays import Floats
from kmeans_gui.table.parsing import Mark, Parsing
from kmeans_gui.text.message import Problem
from kmeans_gui.text.notes import Note


@dataclass(frozen=True)
class Options:
    """How to read a file. None means that it is detected."""

    separator: str | None = None  # one character, or a name from `separators.NAMED`
    decimal: Mark | None = None
    encoding: str | None = None
    header: int | None = None  # the row with the names, from 1; 0 for none
    sheet: str | None = None  # or a MATLAB variable
    missing: tuple[str, ...] = ()  # codes that mean a gap, beyond the usual words


@dataclass(frozen=True)
class Source:
    """A file, or text that was pasted or drawn."""

    name: str
    path: Path | None = None
    text: str | None = field(default=None, repr=False)

    @staticmethod
    def file(path: str | Path) -> "Source":
        return Source(Path(path).name, Path(path).absolute())

    @property
    def is_at_hand(self) -> bool:
        """Whether it can be read again. A table from a project has only its cells."""
        return self.path is not None or self.text is not None


@dataclass(frozen=True, eq=False)
class Grid:
    """Cells under their headers: what every format is read into, and written from."""

    headers: tuple[str, ...]  # as written, so possibly empty or repeated
    cells: pl.DataFrame  # text unless the format has types; empty cells are null; names are "0", …
    found: Options = field(default_factory=Options)
    sheets: tuple[str, ...] = ()
    notes: tuple[Note, ...] = ()
    row_names: bool = False  # the first column names the rows, as in R's files
    known_decimal: Mark | None = None  # the mark, where the format settles it

    @staticmethod
    def of(headers: Sequence[str], columns: Sequence[pl.Series]) -> "Grid":
        return Grid(tuple(headers), pl.DataFrame({str(i): c for i, c in enumerate(columns)}))


@dataclass(frozen=True, eq=False)
class Column:
    name: str  # unique and never empty
    values: Floats | None  # NaN for a gap; None for text
    gaps: int
    parsing: Parsing | None = None  # what gave the values
    reason: Note | None = None  # why it starts unticked
    identifier: bool = False
    code: float | None = None  # a far-out value that repeats as if it meant "missing"
    strays: int = 0  # words among the numbers
    units: dict[str, str] = field(default_factory=dict)  # a cell for each sign such as $ or %


def mixes_units(signs: Collection[str]) -> bool:
    """Unlike currencies, or percentages among plain numbers. "" stands for no sign."""
    telling = set(signs) if "%" in signs else set(signs) - {""}
    return len(telling) > 1


@dataclass(frozen=True, eq=False)
class Table:
    source: Source
    options: Options  # what the user asked for; `grid.found` is what was used
    grid: Grid
    columns: tuple[Column, ...]
    ticked: tuple[int, ...]  # the columns to cluster on unless the user chooses
    notes: tuple[Note, ...]
    ambiguous: bool  # one of the notes is about a guess that the user should confirm

    def __len__(self) -> int:
        return self.grid.cells.height

    def text(self, position: int) -> pl.Series:
        return self.grid.cells.to_series(position).cast(pl.String)

    def find(self, name: str) -> int:
        """The position of a column. Letter case and spaces matter only to tell two apart."""
        names = [column.name for column in self.columns]
        if name in names:
            return names.index(name)
        for position, candidate in enumerate(names):
            if candidate.casefold().split() == name.casefold().split():
                return position
        raise Problem(
            "{file} has no column “{name}”. Its columns are {names}.",
            file=self.source.name,
            name=name,
            names=names,
        )

    def numbers(self, position: int, allow_empty: bool = False) -> Floats:
        column = self.columns[position]
        if allow_empty and column.gaps == len(self):
            return np.full(len(self), np.nan)
        if column.values is None:
            raise Problem("The column “{name}” does not hold numbers.", name=column.name)
        return column.values


def unique_names(headers: Sequence[str]) -> list[str]:
    names: dict[str, None] = {}
    for position, header in enumerate(headers, 1):
        name = base = " ".join(header.split()) or f"Column {position}"
        copy = 1
        while name in names:
            copy += 1
            name = f"{base} ({copy})"
        names[name] = None
    return list(names)
