"""Finds what is not data in a grid: blanks, comments, footnotes, and a second table below."""

import re
from dataclasses import replace

import numpy as np
import polars as pl

from kmeans_gui.core.arrays import Flags, Floats, Indices
from kmeans_gui.files.detect.kinds import NUMBER, REMARK, WORD, excerpt, kinds_of
from kmeans_gui.files.detect.totals import find_totals
from kmeans_gui.table.numbers import is_number
from kmeans_gui.table.table import Grid
from kmeans_gui.text.notes import Note

FOOT = 20  # last rows that may be footnotes


def drop_empty_columns(grid: Grid) -> Grid:
    pairs = zip(grid.headers, grid.cells, strict=True)
    used = [(name, column) for name, column in pairs if name.strip() or _has_content(column)]
    kept = Grid.of([name for name, _ in used], [column for _, column in used])
    return replace(grid, headers=kept.headers, cells=kept.cells)


def trim(grid: Grid, values: dict[str, Floats]) -> tuple[Grid, dict[str, Floats]]:
    """Drops the same rows from the grid, which gains notes, and from its columns' `values`."""
    for find in (_clutter, _totals):
        keep, notes = find(grid, values)
        if not keep.all():
            grid = replace(grid, cells=grid.cells.filter(keep), notes=(*grid.notes, *notes))
            values = {key: column[keep] for key, column in values.items()}
    return grid, values


def _totals(grid: Grid, values: dict[str, Floats]) -> tuple[Flags, list[Note]]:
    keep, totals = np.ones(grid.cells.height, bool), find_totals(grid.cells, values)
    keep[totals] = False
    note = Note(
        "totals",
        n=len(totals),
        text=excerpt(grid.cells.row(totals[0])) if totals else "",
    )
    return keep, [note]


def _clutter(grid: Grid, values: dict[str, Floats]) -> tuple[Flags, list[Note]]:
    cells = grid.cells
    notes: list[Note] = []
    # Only a row that lacks numbers can be clutter, which spares a look at all the others.
    odd = np.ones(cells.height, bool)
    for column in list(values.values())[-3:]:
        odd &= np.isnan(column)
    if cells.dtypes[0] == pl.String:  # a repeated header may be of years
        odd[(cells.to_series(0) == grid.headers[0]).arg_true().to_numpy()] = True
    odd[-FOOT:] = True
    suspects = np.flatnonzero(odd)
    text = cells[suspects].cast(pl.String).select(pl.all().str.strip_chars().fill_null(""))
    filled = text.select(pl.sum_horizontal(pl.all() != "")).to_series().to_numpy()
    lead = text.to_series(0)
    names = [name.strip() for name in grid.headers[:20]]
    repeated = text.select(pl.all_horizontal(pl.nth(i) == n for i, n in enumerate(names)))
    noted = repeated.to_series().to_numpy() & (not is_number(pl.Series(names)).all())
    noted |= lead.str.contains(REMARK).to_numpy() & (filled < max(cells.width, 2))
    noted = (noted & (filled > 0)) | _footnotes(lead, filled, cells.width)

    keep = np.ones(cells.height, bool)
    keep[suspects[noted | (filled == 0)]] = False
    if (end := _second_table(cells, suspects[filled == 0], keep)) is not None:
        note = Note(
            "second_table",
            text=excerpt(cells.row(end)),
            n=int(keep[end:].sum()),
        )
        keep[end:], notes = False, [*notes, note]
    if inside := np.count_nonzero(suspects[filled == 0] < np.flatnonzero(keep).max(initial=0)):
        notes.append(Note("empty_rows", n=inside))
    if noted.any():
        notes.append(
            Note(
                "remark_rows",
                n=int(noted.sum()),
                text=excerpt(text.row(int(noted.argmax()))),
            )
        )
    return keep, notes


def _has_content(column: pl.Series) -> bool:
    filled = column.drop_nulls()
    if column.dtype != pl.String or not len(filled):
        return bool(len(filled))
    return bool(filled[0].strip()) or bool((filled.str.strip_chars() != "").any())


def _footnotes(lead: pl.Series, filled: Indices, width: int) -> Flags:
    """Last rows with one cell of words, which read as prose or are set apart by a blank row."""
    found = np.zeros(len(filled), bool)
    start = len(filled)
    while start > max(len(filled) - FOOT, 0) and (
        filled[start - 1] <= (width > 1 and lead[start - 1] != "")
        or re.match(REMARK, lead[start - 1])
    ):
        start -= 1
    apart = False
    for i in range(start, len(filled)):
        apart |= not filled[i] or bool(re.search(r"^[*#(©]|[:：]\s*\D|\S+(\s+\S+){4}", lead[i]))
        found[i] = apart and filled[i] and not is_number(lead[i : i + 1])[0]
    return found


def _second_table(cells: pl.DataFrame, blanks: Indices, keep: Flags) -> int | None:
    """Where a blank row is followed, at once or after a title, by words over our numbers."""

    def kinds(rows: Indices) -> np.ndarray:
        return kinds_of(cells[rows, :50].cast(pl.String).fill_null("").rows())

    data = np.flatnonzero(keep)
    places = np.unique(data.searchsorted(blanks))[-50:]
    places = places[(places > 0) & (places < len(data) - 1)]
    if not len(places):
        return None
    numeric = (kinds(data[: min(places[0], 20)]) == NUMBER).mean(axis=0) > 0.5
    for place in places.tolist():
        rows = kinds(data[place : place + 2])
        heading = rows[int(np.count_nonzero(rows[0]) == 1)]
        if (
            (heading[numeric] == WORD).any()
            and (heading == WORD).sum() > 1
            and NUMBER not in heading
        ):
            return int(data[place])
    return None
