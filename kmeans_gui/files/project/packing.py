"""Turns a state into the members of a project."""

import numpy as np
import polars as pl

from kmeans_gui import __version__
from kmeans_gui.files.project import schema
from kmeans_gui.results.result import Result
from kmeans_gui.results.state import State, Sweep
from kmeans_gui.table.photo import Photo
from kmeans_gui.table.steps.append import Append, appended_to
from kmeans_gui.table.steps.step import TableStep
from kmeans_gui.table.table import Table
from kmeans_gui.text.notes import Note


def pack(state: State) -> tuple[schema.Project, dict[str, pl.DataFrame]]:
    """What `project.json` holds, and the Parquet members by name."""
    shown = [state.table, *(result.table for result in state.results)]
    tables = list(
        dict.fromkeys(
            [*shown, *(part for table in shown for part in (*table.stages, *appended_to(table)))]
        )
    )
    members: dict[str, pl.DataFrame] = {}
    stored_tables = [_table(table, tables, members) for table in tables]
    for result in state.results:
        places = np.concatenate([step.centers for step in result.clustering.steps]).ravel()
        rows = {"label": result.labels().astype(np.int16), "distance": result.distances()}
        members[f"result-{result.serial}/rows.parquet"] = pl.DataFrame(rows)
        members[f"result-{result.serial}/centers.parquet"] = pl.DataFrame({"value": places})
    project = schema.Project(
        format="kmeans-gui project",
        version=schema.VERSION,
        written_by=__version__,
        tables=tuple(stored_tables),
        recipe=state.recipe,
        results=tuple(_result(result, tables.index(result.table)) for result in state.results),
        current=state.current,
        set_aside=state.is_placing,
        colors=state.colors,
        extra_k=state.extra_k,
        axes=state.axes,
        sweeps=tuple(_sweep(s, tables.index(s.table)) for s in state.sweeps if s.table in tables),
        runs=state.runs,
    )
    return project, members


def _add(members: dict[str, pl.DataFrame], name: str, frame: pl.DataFrame) -> str:
    """Gives the member's name, which is that of an earlier one if it has the same frame."""
    name = next((earlier for earlier, each in members.items() if each is frame), name)
    members[name] = frame
    return name


def _photo(
    members: dict[str, pl.DataFrame], number: int, photo: Photo | None
) -> schema.StoredPhoto | None:
    if photo is None:
        return None
    planes = {"row": photo.rows, "alpha": photo.alpha}
    name = f"pixels-{number}.parquet"
    members[name] = pl.DataFrame({key: p.ravel() for key, p in planes.items() if p is not None})
    return schema.StoredPhoto(name, photo.rows.shape[1], photo.profile)


def _step(step: TableStep, tables: list[Table]) -> schema.AnyStoredStep:
    if isinstance(step, Append):
        return schema.StoredAppend(tuple(map(tables.index, step.tables)), step.matches)
    assert isinstance(step, schema.AnyStoredStep)
    return step


def _table(
    table: Table, tables: list[Table], members: dict[str, pl.DataFrame]
) -> schema.StoredTable:
    """Adds its `members` too."""
    grid, number = table.grid, tables.index(table) + 1
    shared = len(table.before.columns) if table.before is not None and table.same_rows[1:] else 0
    cells = grid.cells[:, shared:] if shared else grid.cells
    member = _add(members, f"table-{number}.parquet", cells) if cells.width else None
    own = _add(members, f"own-{number}.parquet", grid.own) if grid.own.width else None
    photo = None if shared else _photo(members, number, grid.photo)
    columns = tuple(
        schema.StoredColumn(
            name=column.name,
            parsing=column.parsing,
            gaps=column.gaps,
            reason=_note(column.reason) if column.reason else None,
            identifier=column.identifier,
            strays=column.strays,
            treat=column.treat,
            answers=column.answers,
            date_order=column.date_order,
            repeats=column.repeats,
            last_short_year=column.last_short_year,
        )
        for column in table.columns
    )
    return schema.StoredTable(
        name=table.source.name,
        cells=member,
        headers=grid.headers,
        options=table.options,
        found=grid.found,
        known_decimal=grid.known_decimal,
        row_names=grid.row_names,
        layout_notes=tuple(map(_note, grid.notes)),
        notes=tuple(map(_note, table.notes)),
        columns=columns,
        ticked=table.ticked,
        steps=tuple(_step(step, tables) for step in table.steps),
        before=None if table.before is None else tables.index(table.before),
        shared=shared,
        is_typed=grid.is_typed,
        is_from_file=table.source.is_from_file,
        own=own,
        is_coordinates=grid.is_coordinates,
        photo=photo,
        doubts=tuple(map(_note, table.doubts)),
    )


def _result(result: Result, table: int) -> schema.StoredResult:
    found = result.clustering
    steps = tuple(
        schema.StoredStep(
            s.kind, s.iteration, s.error_assigned, s.error, s.changed, s.shift, s.jumped, s.ranks
        )
        for s in found.steps
    )
    return schema.StoredResult(
        serial=result.serial,
        table=table,
        recipe=result.recipe,
        encoder=schema.StoredEncoder(result.encoder.coders, result.encoder.scale),
        gappy=result.rows.gappy,
        steps=steps,
        stop=found.stop,
        sse=found.sse,
        error=None if found.error == found.sse else found.error,
        improved_from=found.improved_from,
        colors=result.colors,
        names=result.names,
        numbers=result.numbers,
        amount=result.amount,
    )


def _sweep(sweep: Sweep, table: int) -> schema.StoredSweep:
    choice = sweep.choice
    notes = tuple(map(_note, sweep.choice.notes))
    return schema.StoredSweep(
        table, sweep.recipe, choice.scores, choice.suggested, notes, choice.practical
    )


def _note(note: Note) -> schema.StoredNote:
    return schema.StoredNote(note.code, note.arguments)
