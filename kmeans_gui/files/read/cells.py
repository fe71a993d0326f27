"""Makes a grid of a typed format's columns. Where cells only stand for values, those are kept."""

import datetime
import json
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import polars as pl

from kmeans_gui.core import threads
from kmeans_gui.table import mixed_cells, numbers
from kmeans_gui.table.table import Grid

MOST_DAYS = 90_000_000  # that polars can write as a date


def typed_grid(
    headers: Sequence[str], columns: Sequence[pl.Series], cells: Sequence[pl.Series] = ()
) -> Grid:
    """`cells` are what is shown and clustered for each column, if that is not just its text."""
    cells = cells or list(map(flat, columns))
    pairs = enumerate(zip(columns, cells, strict=True))
    own = {str(position): column for position, (column, shown) in pairs if shown is not column}
    return replace(Grid.of(headers, cells), is_typed=True, own=pl.DataFrame(own))


def grid_of_objects(headers: Sequence[str], columns: Sequence[list[Any]], mark: str = ".") -> Grid:
    """For formats in which each cell has a type of its own. None is an empty cell."""
    made = [_from_objects(column, mark) for column in columns]
    return typed_grid(headers, [own for own, _ in made], [cells for _, cells in made])


def flat(column: pl.Series) -> pl.Series:
    """A column that can be shown and written as text. It is the same one if that needs nothing."""
    kind = column.dtype
    if isinstance(kind, pl.BaseExtension):
        return flat(column.ext.storage())
    if kind == pl.Binary:
        return column.bin.encode("hex").replace("", None)
    if kind.is_temporal() and _is_beyond_python(column):
        return column.to_physical().cast(pl.String)
    if kind.is_nested() or kind in (pl.Object, pl.Duration):
        try:
            cells = column.to_list()
        except (OverflowError, ValueError, pl.exceptions.PanicException):  # such a date within
            cells = column.to_physical().to_list()
        return pl.Series([None if c is None else text_of(c) for c in cells], dtype=pl.String)
    if kind == pl.String and (column == "").any():
        return column.replace("", None)
    if kind.is_float() and column.is_nan().any():
        return column.fill_nan(None)
    if kind == pl.Null or (kind in (pl.Date, pl.Datetime) and not _has_usual_years(column)):
        return column.cast(pl.String)
    return column


def text_of(cell: object, mark: str = ".") -> str:
    if isinstance(cell, bool):
        return str(cell).upper()
    if isinstance(cell, float):
        return numbers.write(cell, mark)
    if isinstance(cell, datetime.timedelta):
        minutes, rest = divmod(abs(cell), datetime.timedelta(minutes=1))
        seconds = f"{rest.total_seconds():09.6f}".rstrip("0").removesuffix(".")
        return f"{'-' if cell.days < 0 else ''}{minutes // 60}:{minutes % 60:02}:{seconds}"
    if isinstance(cell, list | dict):
        return json.dumps(cell, ensure_ascii=False, default=text_of)
    return cell.hex() if isinstance(cell, bytes) else str(cell)


def _is_beyond_python(column: pl.Series) -> bool:
    """Such as the largest number there is, which stands for "never"."""
    unit = "days" if column.dtype == pl.Date else getattr(column.dtype, "time_unit", "ns")
    a_day = {"days": 1, "ms": 86_400e3, "us": 86_400e6, "ns": 86_400e9}[unit]
    return bool((column.to_physical().cast(pl.Float64).abs() > MOST_DAYS * a_day).any())


def _has_usual_years(column: pl.Series) -> bool:
    """Python's dates end with the year 9999."""
    return column.dt.year().is_between(1, 9999).fill_null(False).sum() == column.count()


def _from_objects(cells: list[Any], mark: str) -> tuple[pl.Series, pl.Series]:
    """A column's own values, and its cells: in its type if it has just one, and else as text."""
    threads.checkpoint()
    kinds = set(map(type, cells)) - {type(None)}
    if int in kinds and any(type(cell) is int and abs(cell) >= 2**53 for cell in cells):
        is_whole = kinds == {int} and all(abs(cell or 0) < 2**63 for cell in cells)
        own = pl.Series(cells) if is_whole else _texts(cells, mark)
    elif kinds and kinds <= {int, float}:
        own = numbers.whole_if_possible(pl.Series(cells, dtype=pl.Float64, strict=False))
    elif kinds == {datetime.date, datetime.datetime}:  # midnight is read as a plain date
        own = pl.Series(cells, dtype=pl.Datetime, strict=False)
    elif len(kinds) == 1 and not kinds & {list, dict, mixed_cells.Error}:
        own = pl.Series(cells)
    elif kinds <= {str, list, dict}:
        own = _texts(cells, mark)
    else:
        return mixed_cells.pack(cells), _texts(cells, mark)
    return own, flat(own)


def _texts(cells: list[Any], mark: str) -> pl.Series:
    return pl.Series(
        [None if c in (None, "") else text_of(c, mark) for c in cells], dtype=pl.String
    )
