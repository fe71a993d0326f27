"""Makes the columns the rows, for a table of genes by samples, say."""

from dataclasses import replace

import numpy as np
import polars as pl

from kmeans_gui.table.parsing import Parsing
from kmeans_gui.table.steps.filter import count_kept
from kmeans_gui.table.steps.made_columns import grid_like
from kmeans_gui.table.steps.step import Arguments, TableStep
from kmeans_gui.table.table import Column, Table
from kmeans_gui.text.message import Message, Problem
from kmeans_gui.text.notes import Note

MOST_ROWS = 70_000  # which is every human gene


class Transpose(TableStep, frozen=True, tag="transpose"):
    """The first column of text or IDs names the new columns. Only numbers become rows."""

    makes_rows = True

    def take(self, table: Table) -> Table:
        if (count := count_kept(table)) > MOST_ROWS or not count:
            raise Problem(
                "Transposing would give {n:,} columns, and the limit is 1 to {most:,}. Filter or "
                "group the rows first.",
                n=count,
                most=MOST_ROWS,
            )
        rows = np.arange(len(table)) if table.kept is None else np.flatnonzero(table.kept)
        label = _label_column(table)
        turned = [c for at, c in enumerate(table.columns) if at != label and _is_measured(c)]
        if not turned:
            raise Problem(
                "{file} has no column of numbers to make a row of.", file=table.source.name
            )
        headers = [f"Row {row + 1}" for row in rows]
        if label is not None:
            names = table.text(label).gather(rows)
            headers = [name or number for name, number in zip(names, headers, strict=True)]
        values = np.column_stack([c.values[rows] for c in turned if c.values is not None])
        cells = [pl.Series(row, nan_to_null=True) for row in values]
        grid = grid_like(table, ["column", *headers], [pl.Series([c.name for c in turned]), *cells])
        columns = [Column(grid.headers[0], None, 0, reason=Note("row_names"), identifier=True)]
        columns += _measurements(grid.headers[1:], values)
        others = [c.name for at, c in enumerate(table.columns) if at != label and c not in turned]
        notes = [Note("not_transposed", names=others)] if others else []
        return self.after(
            table,
            grid=replace(grid, row_names=True),
            columns=tuple(columns),
            ticked=tuple(at for at, column in enumerate(columns) if not column.reason) or (1,),
            notes=(*table.notes, *notes),
            kept=None,
        )

    def title(self) -> Message:
        return Message("Transpose")

    def summary(self, made: Table) -> Message:
        return Message(
            "{n:,} {n:row/rows}, {m:,} {m:column/columns}", n=len(made), m=len(made.columns)
        )

    def inputs(self, names: set[str]) -> set[str]:
        return set()

    def suits_new_rows(self, table: Table) -> bool:
        return True

    def arguments(self) -> Arguments:
        return [("--transpose", [])]


def _label_column(table: Table) -> int | None:
    """A first column of dates or years also names its rows."""
    labels = (
        at
        for at, column in enumerate(table.columns)
        if column.values is None
        or column.identifier
        or (not at and (column.is_year or column.treat == "days"))
    )
    return next(labels, None)


def _is_measured(column: Column) -> bool:
    return column.values is not None and not column.identifier and column.treat != "days"


def _measurements(names: tuple[str, ...], values: np.ndarray) -> list[Column]:
    """One for each line of `values`."""
    gaps = np.isnan(values).sum(axis=1).tolist()
    is_constant = (np.fmin.reduce(values, axis=1) == np.fmax.reduce(values, axis=1)).tolist()
    parsing, constant, empty = Parsing(), Note("constant"), Note("empty")
    return [
        Column(name, None, count, reason=empty)
        if count == len(own)
        else Column(name, own, count, parsing, constant if is_flat else None, treat="number")
        for name, own, count, is_flat in zip(names, values, gaps, is_constant, strict=True)
    ]
