"""Decides which columns of text are numbers, and the decimal mark of each."""

from dataclasses import dataclass

import numpy as np
import polars as pl

from kmeans_gui.table import numbers
from kmeans_gui.text.notes import Note

PROBE = 100_000  # cells looked at first; a column is read in full only if they leave a doubt


@dataclass(frozen=True)
class Marks:
    by_column: dict[str, str]  # for the columns of text that may be numbers
    usual: str
    notes: list[Note]
    ambiguous: bool


@dataclass(frozen=True)
class _Evidence:
    mark: str | None = None  # from cells that only one mark can explain
    unclear: str | None = None  # a cell such as 1,234
    bare: bool = False  # some numbers have no mark at all


def decide(
    text: pl.DataFrame,
    names: dict[str, str],
    separator: str | None,
    forced: str | None,
    known: str | None,
) -> Marks:
    """A column's own evidence decides; without any, the `known` mark or the other columns'."""
    evidence = _gather(text)
    votes = [found.mark for found in evidence.values()]
    voted = known or (max(".,", key=votes.count) if any(votes) else None)
    by_column, guessed, ambiguous = {}, [], False
    for key, found in evidence.items():
        mark = forced or found.mark or voted
        if mark is None and (cell := found.unclear):
            mark = _guess(cell, separator)
            # In a comma-separated file, 1.234 is what it seems; a quoted 1,234 nearly always is.
            doubt = separator == ";" or (separator != "," and ("," in cell or found.bare))
            if doubt or "," in cell or mark == ",":
                guessed.append((names[key], cell, numbers.parse(pl.Series([cell]), mark)[0], mark))
            ambiguous |= doubt
        by_column[key] = mark or "."
    notes = []
    if guessed:
        notes.append(
            Note(
                "unclear_mark",
                names=[name for name, *_ in guessed],
                cell=guessed[0][1],
                value=numbers.write(guessed[0][2]),
            )
        )
    usual = forced or voted or (guessed[0][3] if guessed else ".")
    return Marks(by_column, usual, notes, ambiguous)


def _guess(cell: str, separator: str | None) -> str:
    if "€" in cell:
        return ","
    return "," if separator == ";" and "," in cell and not set("$£¥") & set(cell) else "."


def _gather(text: pl.DataFrame) -> dict[str, _Evidence]:
    if not text.width or not text.height:
        return {}
    stride = max(text.height // min(max(PROBE // text.width, 20), 1000), 1)
    probe = text[np.arange(0, text.height, stride)]  # `gather_every` is slow on many columns
    facts = numbers.survey(pl.concat(probe.get_columns(), rechunk=True)).to_numpy()
    evidence = {}
    by_column = facts.reshape(text.width, probe.height, -1)
    for cells, looked_at, probed in zip(text, probe, by_column, strict=True):
        missing, point, comma, marked = probed.T
        filled, numeric = np.count_nonzero(~missing), np.count_nonzero(point | comma)
        if filled >= 20 and numeric < filled / 5:
            continue
        bare = bool((point & ~marked).any())
        if stride > 1 and (point == comma).all():
            looked_at = cells.filter(cells.str.contains("[.,．，]"))
            _, point, comma, marked = numbers.survey(looked_at).to_numpy().T
        points, commas = np.count_nonzero(point & ~comma), np.count_nonzero(comma & ~point)
        unclear = np.flatnonzero(point & comma & marked)
        evidence[cells.name] = _Evidence(
            mark=None if not points and not commas else "." if points >= commas else ",",
            unclear=looked_at[int(unclear[0])].strip() if len(unclear) else None,
            bare=bare,
        )
    return evidence
