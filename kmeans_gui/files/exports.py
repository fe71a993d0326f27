"""What is exported: labeled rows, centers and the iteration history, each as a table to write."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import polars as pl

from kmeans_gui.core.arrays import Indices
from kmeans_gui.core.features import Features
from kmeans_gui.core.run import Run
from kmeans_gui.core.step import Step
from kmeans_gui.files.table import Column, Table


@dataclass(frozen=True, eq=False)
class Sheet:
    title: str
    headers: list[str]
    cells: list[pl.Series]
    originals: Sequence[Column] = ()  # how the first columns were read, if they are the user's

    def __len__(self) -> int:
        return len(self.cells[0])

    def take(self, rows: Indices) -> "Sheet":
        return Sheet(self.title, self.headers, [cells.gather(rows) for cells in self.cells])


def own_rows(table: Table) -> Sheet:
    named = any(table.grid.headers)
    headers = list(table.grid.headers) if named else [column.name for column in table.columns]
    return Sheet("Rows", headers, table.grid.cells.get_columns(), table.columns)


def labeled_rows(table: Table, run: Run) -> Sheet:
    own = own_rows(table)
    labels = pl.Series(run.table_labels()).replace(-1, None)
    added = {"cluster": labels + 1, "distance": pl.Series(run.table_distances(), nan_to_null=True)}
    if run.names:
        added["cluster_name"] = _names(run).gather(labels)
    headers = [*own.headers, *(_free(name, own.headers) for name in added)]
    return Sheet(own.title, headers, [*own.cells, *added.values()], own.originals)


def centers(run: Run) -> Sheet:
    """In original units. It can be loaded again as a start."""
    names = run.features.names
    front = {"cluster": pl.Series(range(1, run.recipe.k + 1))}
    if run.names:
        front["cluster_name"] = _names(run)
    headers = [*(_free(name, names) for name in front), *names, _free("size", names)]
    cells = [*front.values(), *map(_tidy, run.centers.T), pl.Series(run.result.sizes)]
    return Sheet("Centers", headers, cells)


def history(features: Features, steps: Sequence[Step]) -> Sheet:
    """A row for each center at each step."""
    k = len(steps[0].centers)
    figures: dict[str, list[object]] = {
        "step": [step.kind for step in steps],
        "iteration": [step.iteration or None for step in steps],
        "rows_changed": [step.changed if step.iteration else None for step in steps],
        "sse_after_assigning": [step.sse_assigned if step.iteration else None for step in steps],
        "sse_after_moving": [None if step.kind == "start" else step.sse for step in steps],
        "centers_moved": [None if step.kind == "start" else step.shift for step in steps],
    }
    each_step = np.repeat(np.arange(len(steps)), k)
    cells = [pl.Series(values, strict=False).gather(each_step) for values in figures.values()]
    cells = [_tidy(c.to_numpy()) if c.dtype.is_float() else c for c in cells]
    cells.append(pl.Series(np.tile(np.arange(1, k + 1), len(steps))))
    places = features.scaling.undo(np.concatenate([step.centers for step in steps]))
    headers = [_free(name, features.names) for name in (*figures, "cluster")]
    return Sheet("History", [*headers, *features.names], [*cells, *map(_tidy, places.T)])


def _names(run: Run) -> pl.Series:
    return pl.Series([name or f"Cluster {i}" for i, name in enumerate(run.names, 1)])


def _tidy(values: np.ndarray) -> pl.Series:
    """To the fifteen digits that a spreadsheet keeps, which hides rounding such as 5.005999…"""
    return pl.Series([float(f"{value:.15g}") for value in values], nan_to_null=True).fill_nan(None)


def _free(name: str, taken: Sequence[str]) -> str:
    used, free, copy = {header.strip().casefold() for header in taken}, name, 1
    while free in used:
        copy += 1
        free = f"{name}_{copy}"
    return free
