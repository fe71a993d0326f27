"""A table as it was read: its own cells, and what was made of them."""

import os
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Literal, TypeAlias

import numpy as np
import polars as pl

from kmeans_gui.core.arrays import Flags, Floats
from kmeans_gui.table import dates, words
from kmeans_gui.table.dates import DateOrder
from kmeans_gui.table.parsing import Mark, Parsing
from kmeans_gui.table.photo import Photo
from kmeans_gui.table.steps.step import SameRows, TableStep
from kmeans_gui.text.message import Problem
from kmeans_gui.text.notes import Note

ColumnKind: TypeAlias = Literal["number", "category", "ordered", "days"]
Answers: TypeAlias = tuple[tuple[str, float], ...]

MOST_WORDS = 250  # in a category


@dataclass(frozen=True)
class Options:
    """How to read a file. None means that it is detected."""

    separator: str | None = None  # one character, or a name from `separators.NAMED`
    decimal: Mark | None = None
    encoding: str | None = None
    header: int | None = None  # the row with the names, from 1; 0 for none
    sheet: str | None = None  # or a MATLAB variable
    missing: tuple[str, ...] = ()  # codes that mean a gap, beyond the usual words
    detect_codes: bool = True  # also take unmistakable codes, such as -999, for gaps
    keep_codes: tuple[str, ...] = ()  # except in the columns with these names
    date_order: DateOrder | None = None  # for dates such as 01/02/2024
    flags: bool = True  # read `312 p` as 312; off in projects that were made without that
    skip_hidden: bool = False  # leave out a workbook's hidden rows
    yes: tuple[str, ...] = ()  # the keys of questions that were answered so; see `questions`
    no: tuple[str, ...] = ()

    @property
    def layout(self) -> "Options":
        """The options that decide the cells, rather than what is made of them."""
        return Options(
            self.separator,
            self.decimal,
            self.encoding,
            self.header,
            self.sheet,
            skip_hidden=self.skip_hidden,
        )


@dataclass(frozen=True)
class Source:
    """A file, or text that was pasted or drawn."""

    name: str
    path: Path | None = None
    text: str | None = field(default=None, repr=False)
    is_from_file: bool = False  # so a command can name it, even if it now comes from a project
    is_edited: bool = False  # its table has been changed by hand

    @staticmethod
    def file(path: str | Path) -> "Source":
        name = os.fsencode(Path(path).name).decode(errors="replace")  # it need not be UTF-8
        return Source(name, Path(path).absolute(), is_from_file=True)

    @property
    def is_at_hand(self) -> bool:
        """Whether it can be read again. A table from a project has only its cells."""
        return not self.is_edited and (self.path is not None or self.text is not None)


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
    is_typed: bool = False  # the format says which cells are text, so exports keep them so
    # The source's own values, under the names of those `cells` that only stand for them.
    own: pl.DataFrame = field(default_factory=pl.DataFrame)
    # Its numbers are all coordinates in one unit, as in an exercise, so nothing is made of them.
    is_coordinates: bool = False
    photo: Photo | None = None  # the picture whose pixels the rows are

    @staticmethod
    def of(headers: Sequence[str], columns: Sequence[pl.Series]) -> "Grid":
        return Grid(tuple(headers), pl.DataFrame({str(i): c for i, c in enumerate(columns)}))

    def with_rows(self, keep: Flags) -> "Grid":
        own = self.own.filter(keep) if self.own.width else self.own
        return replace(self, cells=self.cells.filter(keep), own=own)

    def with_columns(self, positions: Sequence[int]) -> "Grid":
        if len(positions) == self.cells.width:
            return self
        names = {str(old): str(new) for new, old in enumerate(positions)}
        cells, own = (
            pl.DataFrame({names[column.name]: column for column in frame if column.name in names})
            for frame in (self.cells, self.own)
        )
        headers = tuple(self.headers[position] for position in positions)
        return replace(self, headers=headers, cells=cells, own=own)


@dataclass(frozen=True, eq=False)
class Column:
    name: str  # unique and never empty
    values: Floats | None  # NaN for a gap; None for text
    gaps: int
    parsing: Parsing | None = None  # what gave the values
    reason: Note | None = None  # why it starts unticked
    identifier: bool = False
    strays: int = 0  # words among the numbers
    units: dict[str, str] = field(default_factory=dict)  # a cell for each sign such as $ or %
    treat: ColumnKind | None = None  # what it is taken for unless the user says; None for free text
    answers: Answers = ()  # the number of each word, if they are a known scale
    date_order: DateOrder | None = None  # for dates as text, if their cells show it
    repeats: bool = False  # it is an ID that many rows share
    last_short_year: int = dates.LAST_SHORT_YEAR  # the last of two digits that is taken for 20xx

    @property
    def reason_code(self) -> str | None:
        return self.reason.code if self.reason else None

    @property
    def is_year(self) -> bool:
        return self.reason_code == "year"

    @property
    def found_codes(self) -> tuple[float, ...]:
        """The numbers that were taken for gaps without being asked."""
        return self.parsing.numbers if self.parsing else ()


def mixes_units(signs: Collection[str]) -> bool:
    """Unlike units, or among plain numbers a % or an m, as for millions. "" stands for no sign."""
    telling = set(signs) if {"%", "m"} & set(signs) else set(signs) - {""}
    return len(telling) > 1


@dataclass(frozen=True, eq=False)
class Table:
    source: Source
    options: Options  # what the user asked for; `grid.found` is what was used
    grid: Grid
    columns: tuple[Column, ...]
    ticked: tuple[int, ...]  # the columns to cluster on unless the user chooses
    notes: tuple[Note, ...]
    doubts: tuple[Note, ...] = ()  # what is likely but was not acted on, to be asked about
    steps: tuple[TableStep, ...] = ()  # that made it from the source
    before: "Table | None" = None  # the last of them; a project of format 2 does not have this
    kept: Flags | None = None  # the rows that pass its filters, if it has any

    def __len__(self) -> int:
        return self.grid.cells.height

    @property
    def stages(self) -> list["Table"]:
        """From the first table that is at hand to this one."""
        return [*self.before.stages, self] if self.before is not None else [self]

    @property
    def same_rows(self) -> list["Table"]:
        """The last stages, from the one that made its rows."""
        if self.before is not None and isinstance(self.steps[-1], SameRows):
            return [*self.before.same_rows, self]
        return [self]

    @property
    def own_width(self) -> int:
        """How many of its columns, from the first, have a file's own cells."""
        first = self.same_rows[0]
        is_made = any(step.makes_rows for step in first.steps)
        return 0 if is_made else len(first.columns)

    def has_rows_of(self, other: "Table") -> bool:
        """Whether each row stands for the same thing in both."""
        if len(self) != len(other) or bool(self.own_width) != bool(other.own_width):
            return False
        return bool(self.own_width) or self.text(0).equals(other.text(0))

    def source_names(self, positions: Iterable[int]) -> set[str]:
        """Of the source's columns that these are made from."""
        names = {self.columns[position].name for position in positions}
        for stage in reversed(self.stages[1:]):
            before = stage.before
            assert before is not None
            needed = filter(before.has, stage.steps[-1].inputs(names))
            names = {before.columns[before.find(name)].name for name in needed}
        return names

    def head(self, rows: int) -> "Table":
        """Its first rows, to try a step on."""
        columns = (
            replace(c, values=c.values if c.values is None else c.values[:rows])
            for c in self.columns
        )
        return replace(
            self,
            grid=replace(self.grid, cells=self.grid.cells.head(rows), own=self.grid.own.head(rows)),
            columns=tuple(columns),
            before=None,
            kept=None if self.kept is None else self.kept[:rows],
        )

    @property
    def has_unclear_mark(self) -> bool:
        return any(doubt.code == "doubt_mark" for doubt in self.doubts)

    def text(self, position: int) -> pl.Series:
        return self.grid.cells.to_series(position).cast(pl.String)

    @cached_property
    def _positions(self) -> dict[str, int]:
        exact = {column.name: position for position, column in enumerate(self.columns)}
        return {words.key(name): exact[name] for name in reversed(exact)} | exact

    def has(self, name: str) -> bool:
        return words.key(name) in self._positions

    def find(self, name: str) -> int:
        """The position of a column. Letter case and spaces matter only to tell two apart."""
        for spelling in (name, words.key(name)):
            if spelling in self._positions:
                return self._positions[spelling]
        raise Problem(
            "{file} has no column “{name}”. Its columns are {names}.",
            file=self.source.name,
            name=name,
            names=[column.name for column in self.columns],
        )

    def numbers(self, position: int, allow_empty: bool = False) -> Floats:
        column = self.columns[position]
        if allow_empty and column.values is None and column.gaps == len(self):
            return np.full(len(self), np.nan)
        if column.values is None:
            raise Problem("The column “{name}” does not hold numbers.", name=column.name)
        return column.values

    def word_cells(self, position: int) -> pl.Series:
        """A column to be read as words. Numbers are the same word however they are written."""
        column = self.columns[position]
        if column.values is not None and not column.strays:
            return pl.Series(column.values, nan_to_null=True)
        return self.text(position)

    def has_codes(self, position: int) -> bool:
        """Whether its numbers are not told apart by their values: there may be more digits than a
        float holds, and the ID 007 is not 7."""
        column, cells = self.columns[position], self.grid.cells.to_series(position)
        if column.values is None or cells.dtype.is_float():
            return False
        if np.fmax.reduce(np.abs(column.values)) >= 2**53:
            return True
        if not (column.identifier and cells.dtype == pl.String):
            return False
        is_padded = cells.str.strip_chars_start().str.starts_with("0").any()
        return bool(is_padded or (column.values % 1 > 0).any())

    def labels(self, position: int) -> pl.Series:
        """A column as text without the blanks around it, and with null for a gap."""
        text = self.text(position).str.strip_chars()
        different = text.unique()
        is_gap = words.is_gap(different, self.options.missing)
        return text.set(text.is_in(different.filter(is_gap).implode()).fill_null(False), None)

    def word_counts(self, position: int) -> dict[str, int]:
        if position not in self._word_counts:
            counts = words.count_words(self.word_cells(position), self.options.missing)
            self._word_counts[position] = counts
        return self._word_counts[position]

    def has_few_words(self, position: int) -> bool:
        """Whether it could be a category. The first rows spare most columns a full count."""
        if self.grid.cells.to_series(position).head(4 * MOST_WORDS).n_unique() > 2 * MOST_WORDS:
            return False
        return len(self.word_counts(position)) <= MOST_WORDS

    @cached_property
    def _word_counts(self) -> dict[int, dict[str, int]]:
        return {}

    def days(
        self, position: int, otherwise: DateOrder | None = None, last_short_year: int | None = None
    ) -> Floats:
        """Day numbers. `otherwise` is the order to read dates in if their cells do not show it."""
        first = next(stage for stage in self.same_rows if position < len(stage.columns))
        if (asked := (position, otherwise, last_short_year)) not in first._days:
            first._days[asked] = self._read_days(*asked)
        return first._days[asked]

    @cached_property
    def _days(self) -> dict[tuple[int, DateOrder | None, int | None], Floats]:
        return {}

    def _read_days(
        self, position: int, otherwise: DateOrder | None, last_short_year: int | None
    ) -> Floats:
        column = self.columns[position]
        cells = self.grid.cells.to_series(position)
        order = self.options.date_order or column.date_order or otherwise
        days: Floats | None = None
        if column.values is not None:
            days = dates.from_numbers(column.values)
        elif order or cells.dtype.is_temporal():
            days = dates.from_cells(
                cells, order or "ymd", last_short_year or column.last_short_year
            )
        elif column.treat == "days":
            raise Problem(
                "In {name} of {file}, “{cell}” could have the day or the month first. Choose the "
                "order of dates in the import options, or with --date-order.",
                file=self.source.name,
                name=column.name,
                cell=cells.drop_nulls()[0],
            )
        if days is None or np.isnan(days).all():
            raise Problem("The column “{name}” does not hold dates.", name=column.name)
        return days


def unique_names(headers: Sequence[str]) -> list[str]:
    names: dict[str, None] = {}
    copies: Counter[str] = Counter()
    for position, header in enumerate(headers, 1):
        name = base = " ".join(header.split()) or f"Column {position}"
        while name in names:
            copies[base] += 1
            name = f"{base} ({copies[base] + 1})"
        names[name] = None
    return list(names)
