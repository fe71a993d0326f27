"""Finds the rows of a table that are not data: blanks, comments, footnotes and totals."""

import re
from dataclasses import replace

import numpy as np
import polars as pl

from kmeans_gui.core.arrays import Flags, Floats
from kmeans_gui.core.message import Message
from kmeans_gui.files import numbers
from kmeans_gui.files.layout import excerpt
from kmeans_gui.files.table import Grid

_SUMMARY = (
    r"(?i)^\s*((grand |sub-?)?totals?( \(.*\))?|sum|summe|gesamt(summe|ergebnis)?"
    r"|insgesamt|totale|totaal|suma|average|mean|median|overall|合\s*计|总\s*计|小\s*计|总和|平均值?|итого)\s*[:：]?\s*$"
)


def drop_clutter(grid: Grid) -> Grid:
    """Without blank rows and columns, comments, repeats of the header and footnotes."""
    cells, notes = grid.cells, list(grid.notes)
    first = cells.to_series(0).cast(pl.String).str.strip_chars()
    # Only a row whose first cell is odd can be clutter, which spares a look at all the others.
    odd = first.is_null() | (first == "") | first.str.starts_with("#")
    odd |= first == grid.headers[0].strip()
    suspects = (odd | (pl.int_range(len(odd), eager=True) >= len(odd) - 20)).arg_true()
    text = cells[suspects].cast(pl.String).select(pl.all().str.strip_chars().fill_null(""))
    filled = text.select(pl.sum_horizontal(pl.all() != "")).to_series().to_numpy()
    lead = text.to_series(0)
    header = pl.all_horizontal(
        pl.nth(i) == name.strip() for i, name in enumerate(grid.headers[:20])
    )
    repeated = text.select(header).to_series().to_numpy() & (
        not numbers.is_number(pl.Series(grid.headers)).all()
    )
    comment = (filled == 1) & lead.str.contains(r"^#[^0-9A-Z]").to_numpy()
    noted = (filled > 0) & (repeated | comment) | _footnotes(lead, filled, cells.width)
    if noted.any():
        notes.append(
            Message(
                "{n} {n:row/rows} of notes or repeated names {n:is/are} left out, "
                "starting “{text}”.",
                n=int(noted.sum()),
                text=excerpt(text.row(int(noted.argmax()))),
            )
        )
    if (dropped := noted | (filled == 0)).any():
        keep = np.ones(cells.height, bool)
        keep[suspects.to_numpy()[dropped]] = False
        cells = cells.filter(keep)
    used = [
        (name, column)
        for name, column in zip(grid.headers, cells, strict=True)
        if name.strip() or _has_content(column)
    ]
    kept = Grid.of([name for name, _ in used], [column for _, column in used])
    return replace(grid, headers=kept.headers, cells=kept.cells, notes=tuple(notes))


def _has_content(column: pl.Series) -> bool:
    filled = column.drop_nulls()
    if column.dtype != pl.String or not len(filled):
        return bool(len(filled))
    return bool(filled[0].strip()) or bool((filled.str.strip_chars() != "").any())


def _footnotes(lead: pl.Series, filled: np.ndarray, width: int) -> Flags:
    """Last rows with one cell of words, which read as prose or are set apart by a blank row."""
    found = np.zeros(len(filled), bool)
    start = len(filled)
    while (
        start
        and len(filled) - start < 20
        and filled[start - 1] <= (width > 1 and lead[start - 1] != "")
    ):
        start -= 1
    apart = False
    for i in range(start, len(filled)):
        apart |= not filled[i] or bool(re.search(r"^[*#(©]|[:：]\s*\D|\S+(\s+\S+){4}", lead[i]))
        found[i] = apart and filled[i] and not numbers.is_number(lead[i : i + 1])[0]
    return found


def find_totals(cells: pl.DataFrame, values: dict[str, Floats]) -> list[int]:
    """Rows that sum up others: labeled so and last, labeled so and adding up, or plainly sums."""
    n = cells.height
    if n < 3 or not values:
        return []
    labeled: set[int] = set()
    texts = [column for column in cells if column.dtype == pl.String]
    for column in [c for c in texts if c.name not in values][:2] + texts[:1]:
        rows = (column.str.len_bytes() < 30).arg_true()
        if column.name in values:
            rows = pl.Series(np.flatnonzero(np.isnan(values[column.name])))
        labeled.update(rows.filter(column.gather(rows).str.contains(_SUMMARY)))
    columns = list(values.values())[:20]
    if len(labeled) > n / 2 or len(labeled) > 2000:
        return []  # a category that happens to be called "total"

    def adds_up(row: int, others: slice) -> list[bool]:
        return [
            bool(np.isclose(np.nansum(column[others]), column[row], rtol=1e-3, atol=0))
            for column in columns
            if column[row] and not np.isnan(column[row])
        ]

    totals, previous = [], -1
    for row in sorted(labeled):
        is_last = labeled.issuperset(range(row, n))
        group = slice(previous + 1, row) if row else slice(1, n)
        if is_last or (group.stop - group.start > 1 and any(adds_up(row, group))):
            totals.append(row)
        previous = row
    if not totals:
        sums = adds_up(n - 1, slice(0, n - 1))
        unnamed = any(c[-1] is None and c.null_count() == 1 for c in cells)
        if sums and all(sums) and ((unnamed and len(sums) > (n < 8)) or (n >= 8 and len(sums) > 1)):
            totals.append(n - 1)
    return totals
