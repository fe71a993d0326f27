"""Turns the members of a project into a state. It applies stored decisions, and makes none."""

import functools
from collections.abc import Callable, Generator, Sequence
from dataclasses import replace
from typing import Any, TypeAlias, cast

import numpy as np
import polars as pl
from msgspec.structs import asdict

from kmeans_gui.core.analysis.choose_k import Choice
from kmeans_gui.core.clustering import Clustering
from kmeans_gui.core.points import check_size
from kmeans_gui.core.step import Step
from kmeans_gui.encoding.encoder import Encoder
from kmeans_gui.encoding.recipe import Recipe
from kmeans_gui.encoding.rows import REASONS, USED, Rows, row_weights
from kmeans_gui.files.project import schema
from kmeans_gui.results.result import Result
from kmeans_gui.results.state import State, Sweep
from kmeans_gui.table.numbers import Parsed
from kmeans_gui.table.parsing import Parsing, read_columns
from kmeans_gui.table.photo import CLEAR, Photo
from kmeans_gui.table.steps.append import Append
from kmeans_gui.table.steps.filter import Filter, LeaveOut
from kmeans_gui.table.steps.step import SameRows, TableStep
from kmeans_gui.table.table import Column, Grid, Source, Table
from kmeans_gui.text.notes import Note

Members: TypeAlias = Callable[[str], pl.DataFrame]


def unpack(project: schema.Project, read: Members) -> Generator[float, None, State]:
    """Yields the share done."""
    reader = _TableReader(project.tables, functools.cache(read))
    tables = []
    for place in range(len(project.tables)):
        tables.append((yield from reader.table(place)))
    results = tuple(_result(stored, tables[stored.table], read) for stored in project.results)
    check_recipe(project.recipe, tables[0])
    require(len({result.serial for result in results}) == len(results))
    require(project.extra_k < project.recipe.method.k)
    require(all(result.serial <= project.runs for result in results))
    sweeps = tuple(
        Sweep(
            tables[s.table],
            s.recipe,
            Choice(s.scores, s.suggested, tuple(map(note_of, s.notes)), s.practical),
        )
        for s in project.sweeps
    )
    return State(
        table=tables[0],
        recipe=project.recipe,
        results=results,
        current=project.current,
        is_placing=project.set_aside,
        colors=project.colors,
        extra_k=project.extra_k,
        axes=project.axes,
        sweeps=sweeps,
        runs=project.runs,
    )


class _TableReader:
    """Makes each table once, after those that it was made from."""

    def __init__(self, stored: Sequence[schema.StoredTable], members: Members) -> None:
        self._stored, self._members = stored, members
        self._tables: dict[int, Table | None] = {}  # None while it is being made
        self._parsed: dict[tuple[str | None, int, Parsing], Parsed] = {}  # by member and position

    def table(self, place: int) -> Generator[float, None, Table]:
        if place not in self._tables:
            self._tables[place] = None
            self._tables[place] = yield from self._make(self._stored[place])
        table = self._tables[place]
        require(table is not None)  # or it was made from itself
        return cast(Table, table)

    def _make(self, stored: schema.StoredTable) -> Generator[float, None, Table]:
        steps: list[TableStep] = []
        for step in stored.steps:
            steps.append(
                (yield from self._append(step)) if isinstance(step, schema.StoredAppend) else step
            )
        before = None if stored.before is None else (yield from self.table(stored.before))
        require(before is None or (bool(steps) and before.steps == tuple(steps[:-1])))
        base = before if steps and isinstance(steps[-1], SameRows) else None
        require(stored.shared == (len(base.columns) if base is not None else 0))
        grid = self._grid(stored, base)
        columns = yield from self._columns(stored, grid.cells, base)
        require(all(position < len(columns) for position in stored.ticked))
        notes, doubts = (tuple(map(note_of, each)) for each in (stored.notes, stored.doubts))
        source = Source(stored.name, is_from_file=stored.is_from_file)
        kept = None
        if base is not None:
            kept = (
                steps[-1].take(base).kept if isinstance(steps[-1], Filter | LeaveOut) else base.kept
            )
        return Table(
            source,
            stored.options,
            grid,
            columns,
            stored.ticked,
            notes,
            doubts,
            tuple(steps),
            before,
            kept,
        )

    def _append(self, stored: schema.StoredAppend) -> Generator[float, None, Append]:
        tables = []
        for place in stored.tables:
            tables.append((yield from self.table(place)))
        return Append(tuple(tables), stored.matches)

    def _grid(self, stored: schema.StoredTable, base: Table | None) -> Grid:
        """A `base` has the same rows, and its cells come first."""
        cells = self._members(stored.cells) if stored.cells else pl.DataFrame()
        if base is not None:
            cells = pl.DataFrame([*base.grid.cells, *cells]) if cells.width else base.grid.cells
        own = self._members(stored.own) if stored.own else pl.DataFrame()
        require(set(own.columns) <= set(cells.columns) and own.height in (0, cells.height))
        require(len(stored.headers) == len(stored.columns) == cells.width and cells.height > 0)
        photo = None if base is None else base.grid.photo
        return Grid(
            headers=stored.headers,
            cells=cells,
            found=stored.found,
            notes=tuple(map(note_of, stored.layout_notes)),
            row_names=stored.row_names,
            known_decimal=stored.known_decimal,
            is_typed=stored.is_typed,
            own=own,
            is_coordinates=stored.is_coordinates,
            photo=_photo(stored.photo, self._members, cells.height) if stored.photo else photo,
        )

    def _columns(
        self, stored: schema.StoredTable, cells: pl.DataFrame, base: Table | None
    ) -> Generator[float, None, tuple[Column, ...]]:
        own = list(enumerate(stored.columns))[stored.shared :]
        keys = [(stored.cells, at, facts.parsing) for at, facts in own if facts.parsing]
        wanted = [key for key in keys if key not in self._parsed]
        read = yield from read_columns(
            [(cells.to_series(at), parsing) for _, at, parsing in wanted]
        )
        self._parsed.update(zip(wanted, read, strict=True))

        def column(position: int, facts: schema.StoredColumn) -> Column:
            if base is not None and position < stored.shared:
                return replace(base.columns[position], name=facts.name)
            parsed = self._parsed[stored.cells, position, facts.parsing] if facts.parsing else None
            is_empty = facts.gaps == cells.height and not facts.strays
            values, units = (parsed.values, parsed.units) if parsed and not is_empty else (None, {})
            reason = note_of(facts.reason) if facts.reason else None
            made: dict[str, Any] = {"values": values, "units": units, "reason": reason}
            return Column(**asdict(facts) | made)

        return tuple(map(column, range(cells.width), stored.columns))


def _photo(stored: schema.StoredPhoto, members: Members, height: int) -> Photo:
    planes = {p.name: p.to_numpy().reshape(-1, stored.width) for p in members(stored.pixels)}
    rows = planes["row"].astype(np.int32, copy=False)
    alpha = planes.get("alpha")
    require(rows.min() >= CLEAR and rows.max() < height)
    return Photo(rows, None if alpha is None else alpha.astype(np.uint8), stored.profile)


def _result(stored: schema.StoredResult, table: Table, members: Members) -> Result:
    recipe, k = stored.recipe, stored.recipe.method.k
    encoder = Encoder.of_columns(stored.encoder.coders, stored.encoder.scale)
    check_recipe(recipe, table)
    require(encoder.positions == recipe.data.columns)
    require(len(stored.colors) == k and {len(stored.names), len(stored.numbers)} <= {0, k})

    outcome = members(f"result-{stored.serial}/rows.parquet")
    labels = outcome["label"].to_numpy().astype(np.int32)
    require(len(labels) == len(table) and min(REASONS) <= labels.min() and 0 <= labels.max() < k)
    reasons = np.minimum(labels, USED).astype(np.int8)
    rows = Rows(reasons, recipe.data.missing, stored.gappy, row_weights(table, recipe.data))
    places = members(f"result-{stored.serial}/centers.parquet")
    found = Clustering(
        settings=recipe.method,
        steps=steps_of(stored.steps, places, k, encoder.width),
        stop=stored.stop,
        labels=labels[rows.used],
        distances=outcome["distance"].to_numpy()[rows.used],
        sse=stored.sse,
        error=stored.sse if stored.error is None else stored.error,
        weights=rows.weights,
        improved_from=stored.improved_from,
    )
    looks = stored.colors, stored.names, stored.numbers, stored.amount
    return Result(table, recipe, encoder, rows, found, *looks, stored.serial)


def steps_of(
    stored: Sequence[schema.StoredStep], places: pl.DataFrame, k: int, width: int
) -> tuple[Step, ...]:
    centers = places["value"].to_numpy().astype(np.float64).reshape(len(stored), k, width)
    check_size(np.append(centers, 1.0))
    require(stored[0].kind == "start" and all(c < k for step in stored for c in step.jumped))
    require(all(sorted(step.ranks) in ([], list(range(k))) for step in stored))
    require(stored[-1].iteration < len(stored))
    return tuple(Step(centers=at, **asdict(step)) for step, at in zip(stored, centers, strict=True))


def check_recipe(recipe: Recipe, table: Table) -> None:
    columns = recipe.data.columns
    require(all(0 <= position < len(table.columns) for position in columns))
    require(recipe.data.weight is None or 0 <= recipe.data.weight < len(table.columns))
    require(all(len(center) == len(columns) for center in recipe.method.centers))


def note_of(stored: schema.StoredNote) -> Note:
    note = Note(stored.code, **stored.arguments)
    note.render()  # fails now, rather than on screen, if an argument is lacking
    return note


def require(sound: bool) -> None:
    """For what types cannot say: that the parts of a project fit together."""
    if not sound:
        raise ValueError("the project contradicts itself")
