"""What is exported: labeled rows, centers and the iteration history, each as a table to write."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np
import polars as pl

from kmeans_gui.core.arrays import Floats, Indices, Ints
from kmeans_gui.core.methods.method import Method
from kmeans_gui.core.step import Step, nearest
from kmeans_gui.encoding.encoder import Encoder
from kmeans_gui.encoding.features import Features
from kmeans_gui.encoding.pixel_colors import colors_of, has_colors
from kmeans_gui.encoding.rows import REASONS
from kmeans_gui.results.result import Result
from kmeans_gui.table.table import Column, Grid, Table
from kmeans_gui.text.message import Message, Say

LISTED_ROWS = 50


@dataclass(frozen=True, eq=False)
class Sheet:
    title: str
    headers: list[str]
    cells: list[pl.Series]
    originals: Sequence[Column] = ()  # how the first columns were read, if they are the user's
    source: Grid | None = None  # and where they are from
    formats: Mapping[tuple[int, int], str] = field(
        default_factory=dict
    )  # Excel's, by row and column

    def __len__(self) -> int:
        return len(self.cells[0])

    def original(self, position: int) -> Column | None:
        return self.originals[position] if position < len(self.originals) else None

    def own(self, position: int) -> pl.Series:
        """A column as its source had it."""
        kept = self.source.own.get_column(str(position), default=None) if self.source else None
        return self.cells[position] if kept is None else kept

    def take(self, rows: Indices) -> "Sheet":
        return Sheet(self.title, self.headers, [cells.gather(rows) for cells in self.cells])


def own_rows(table: Table) -> Sheet:
    named = any(table.grid.headers)
    headers = list(table.grid.headers) if named else [column.name for column in table.columns]
    return Sheet("Rows", headers, table.grid.cells.get_columns(), table.columns, table.grid)


def named_rows(table: Table) -> Sheet:
    """To look at: under the names that the columns have now, and with what was made as figures."""
    names = [column.name for column in table.columns]
    return replace(own_rows(table), headers=names, originals=table.columns[: table.own_width])


def labeled_rows(result: Result) -> Sheet:
    own = own_rows(result.table)
    labels = pl.Series(result.labels())
    labels = labels.set(labels < 0, None)
    added = {"cluster": labels + 1, "distance": pl.Series(result.distances(), nan_to_null=True)}
    if result.names:
        added["cluster_name"] = _names(result).gather(labels)
    if labels.has_nulls():
        why = {code: str(reason) for code, reason in REASONS.items()}
        added["no_cluster"] = pl.Series(result.rows.reasons).replace_strict(why, default=None)
    if result.earlier is not None:
        earlier = pl.Series(result.earlier)
        added["cluster_before"] = earlier.set(earlier < 0, None) + 1
    headers = [*own.headers, *(free_name(name, own.headers) for name in added)]
    return replace(own, headers=headers, cells=[*own.cells, *added.values()])


def centers(result: Result) -> Sheet:
    """In original units. It can be loaded again as a start."""
    names = result.encoder.names
    front = {"cluster": pl.Series(range(1, result.k + 1))}
    if result.names:
        front["cluster_name"] = _names(result)
    if has_colors(result.table, result.encoder):
        colors = colors_of(result.encoder, result.clustering.centers).tolist()
        front["color"] = pl.Series(["#" + bytes(color).hex() for color in colors])
    headers = [*(free_name(name, names) for name in front), *names, free_name("size", names)]
    cells = [*front.values(), *places(result.encoder, result.clustering.centers), sizes(result)]
    return Sheet("Centers", headers, cells)


def places(encoder: Encoder, centers: Floats) -> list[pl.Series]:
    """Centers in original units, column by column."""
    return [
        pl.Series(values.tolist()) if values.dtype == object else _tidy(values)
        for values in encoder.decode(centers)
    ]


def sizes(result: Result) -> pl.Series:
    found = result.clustering.sizes
    return pl.Series(found).round_sig_figs(12) if found.dtype.kind == "f" else pl.Series(found)


def history(features: Features, method: Method, steps: Sequence[Step], say: Say) -> Sheet:
    """A row for each center at each step. With few rows, it lists those that each center had."""
    is_squared = method.distance.is_euclidean
    k, count = len(steps[0].centers), len(steps)
    centers = np.array([step.centers for step in steps])
    titles = {
        "start": Message("Start"),
        "iteration": Message("Iteration"),
        "improvement": Message("Improvement"),
        "drag": Message("Dragged"),
    }

    def for_each_step(values: Iterable[float | None]) -> pl.Series:
        return _tidy(np.repeat(np.array(list(values), np.float64), k))

    def label(centers: Floats) -> Ints:
        return method.assign(features.points, centers).labels

    def members(index: int) -> list[str]:
        labels = nearest(label, steps[index - 1].centers, steps[index].ranks)
        return [" ".join(map(str, features.rows.used[labels == c] + 1)) for c in range(k)]

    names = [f"{say(titles[step.kind])} {step.iteration or ''}".strip() for step in steps]
    moves = np.sqrt((np.diff(centers, axis=0, prepend=np.nan) ** 2).sum(axis=2))
    columns_of_centers = places(features.encoder, centers.reshape(count * k, -1))
    columns = [
        (say(Message("Step")), pl.Series(np.repeat(names, k))),
        (say(Message("Cluster")), pl.Series(np.tile(np.arange(1, k + 1), count))),
        *zip(features.encoder.names, columns_of_centers, strict=True),
        (say(Message("Center moved")), _tidy(moves.ravel())),
        (
            say(Message("Rows changed")),
            for_each_step(s.changed if s.iteration else None for s in steps).cast(pl.Int64),
        ),
        (
            say(Message("SSE after assigning") if is_squared else Message("Error after assigning")),
            for_each_step(s.error_assigned if s.iteration else None for s in steps),
        ),
        (
            say(Message("SSE after moving") if is_squared else Message("Error after moving")),
            for_each_step([None, *(s.error for s in steps[1:])]),
        ),
    ]
    if len(features.points) <= LISTED_ROWS:
        lists = [members(i) if step.iteration else [""] * k for i, step in enumerate(steps)]
        columns.insert(
            2, (say(Message("Nearest rows")), pl.Series(np.ravel(lists)).replace("", None))
        )
    return Sheet("History", [name for name, _ in columns], [cells for _, cells in columns])


def _names(result: Result) -> pl.Series:
    return pl.Series([name or f"Cluster {i}" for i, name in enumerate(result.names, 1)])


def _tidy(values: np.ndarray) -> pl.Series:
    """To the fifteen digits that a spreadsheet keeps, which hides rounding such as 5.005999…"""
    return pl.Series(np.array([float(f"{value:.15g}") for value in values]), nan_to_null=True)


def free_name(name: str, taken: Sequence[str]) -> str:
    used = {header.strip().casefold() for header in taken}
    free = name
    copy = 1
    while free in used:
        copy += 1
        free = f"{name}_{copy}"
    return free
