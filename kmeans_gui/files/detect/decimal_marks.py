"""Decides which columns of text are numbers, and the decimal mark of each."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import polars as pl

from kmeans_gui.core.arrays import Flags
from kmeans_gui.table import numbers
from kmeans_gui.table.parsing import Mark
from kmeans_gui.table.pieces import in_pieces
from kmeans_gui.table.table import Grid, Table
from kmeans_gui.text.notes import Note

PROBE = 100_000  # cells looked at first; a column is read in full only if they leave a doubt


@dataclass(frozen=True)
class Marks:
    by_name: Mapping[str, Mark]  # for the columns of text that may be numbers
    usual: Mark
    notes: tuple[Note, ...] = ()
    doubts: tuple[Note, ...] = ()

    @staticmethod
    def of(table: Table) -> "Marks":
        """Those that a table was read with."""
        by_name = {column.name: column.parsing.mark for column in table.columns if column.parsing}
        notes = tuple(note for note in table.notes if note.code == "unclear_mark")
        doubts = tuple(doubt for doubt in table.doubts if doubt.code == "doubt_mark")
        return Marks(by_name, table.grid.found.decimal or ".", notes, doubts)


@dataclass(frozen=True)
class _Evidence:
    mark: Mark | None = None  # from cells that only one mark can explain
    unclear: str | None = None  # a cell such as 1,234
    bare: bool = False  # some numbers have no mark at all


def decide(grid: Grid, names: Sequence[str], forced: Mark | None, like: Marks | None) -> Marks:
    """A column's own cells decide. Failing that, the format or the other columns do, and then the
    table that this one is `like`."""
    evidence = {names[int(key)]: found for key, found in _gather(grid.cells).items()}
    votes = [found.mark for found in evidence.values() if found.mark]
    common = grid.known_decimal
    if votes and not common:
        common = "," if votes.count(",") > votes.count(".") else "."
    expected: Mapping[str, Mark] = {}
    if like and common in (None, like.usual):
        common, expected = like.usual, like.by_name

    by_name: dict[str, Mark] = {}
    guessed: dict[str, str] = {}  # the unclear cell of each column that is worth a note
    ambiguous = False
    for name, found in evidence.items():
        mark = forced or found.mark or expected.get(name) or common
        if mark is None and found.unclear:
            mark = _guess(found.unclear, grid.found.separator)
            doubtful = _is_doubtful(found.unclear, found.bare, grid.found.separator)
            if doubtful or "," in found.unclear or mark == ",":
                guessed[name] = found.unclear
            ambiguous |= doubtful
        by_name[name] = mark or "."
    if not guessed:
        return Marks(by_name, forced or common or ".")
    name, cell = next(iter(guessed.items()))
    value = numbers.write(numbers.read(pl.Series([cell]), by_name[name], flags=True).values[0])
    note = Note("unclear_mark", names=list(guessed), cell=cell, value=value)
    doubts = (Note("doubt_mark", names=list(guessed), cell=cell),) if ambiguous else ()
    return Marks(by_name, by_name[name], (note,), doubts)


def _is_doubtful(cell: str, bare: bool, separator: str | None) -> bool:
    """In a comma-separated file, 1.234 is what it seems, and a quoted 1,234 nearly always is."""
    return separator == ";" or (separator != "," and ("," in cell or bare))


def _guess(cell: str, separator: str | None) -> Mark:
    if "€" in cell:
        return ","
    return "," if separator == ";" and "," in cell and not set("$£¥") & set(cell) else "."


def _survey(cells: pl.Series) -> Flags:
    return numbers.survey(numbers.without_flags(cells)).to_numpy()


def _gather(grid: pl.DataFrame) -> dict[str, _Evidence]:
    text = grid.select(pl.col(pl.String))
    if not text.width or not text.height:
        return {}
    stride = max(text.height // min(max(PROBE // text.width, 20), 1000), 1)
    probe = text[np.arange(0, text.height, stride)]  # `gather_every` is slow on many columns
    facts = _survey(pl.concat(probe.get_columns(), rechunk=True))
    evidence = {}
    by_column = facts.reshape(text.width, probe.height, -1)
    for cells, looked_at, probed in zip(text, probe, by_column, strict=True):
        missing, point, comma, marked = probed.T
        filled, numeric = np.count_nonzero(~missing), np.count_nonzero(point | comma)
        if filled >= 20 and numeric < filled / 5:
            continue
        bare = bool((point & ~marked).any())
        if stride > 1 and (point == comma).all():
            looked_at = cells.filter(in_pieces(cells, pl.first().str.contains_any(list(".,．，"))))
            _, point, comma, marked = _survey(looked_at).T
        points, commas = np.count_nonzero(point & ~comma), np.count_nonzero(comma & ~point)
        unclear = np.flatnonzero(point & comma & marked)
        evidence[cells.name] = _Evidence(
            mark=None if not points and not commas else "." if points >= commas else ",",
            unclear=looked_at[int(unclear[0])].strip() if len(unclear) else None,
            bare=bare,
        )
    return evidence
