"""The `.kmeans` file: a zip of JSON and Parquet, described in docs/project-format.md."""

import io
import json
import re
import zipfile
from collections.abc import Generator
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
import polars as pl

from kmeans_gui import __version__
from kmeans_gui.core.analysis.choose_k import Choice, Score
from kmeans_gui.core.clustering import conclude
from kmeans_gui.core.points import check_size
from kmeans_gui.core.recipe import Recipe
from kmeans_gui.core.step import STEP_KINDS, STOPS, Step
from kmeans_gui.files import limits
from kmeans_gui.files.detect.interpreting import interpret
from kmeans_gui.files.read.parquet import read_parquet
from kmeans_gui.files.write.atomic import replacing
from kmeans_gui.table.result import Run
from kmeans_gui.table.table import Grid, Options, Source, Table
from kmeans_gui.text.message import Message, Problem

SUFFIX = ".kmeans"
VERSION = 1
Axes = tuple[int, int] | None
_FIELD = r"\{\w+(:(,|\.\d[fg%]|[^{}/]*/[^{}/]*))?\}"


@dataclass(frozen=True, eq=False)
class Project:
    table: Table
    recipe: Recipe
    run: Run | None = None  # may be of an earlier recipe
    axes: Axes = (0, 1)
    choice: Choice | None = None


def is_project(path: Path) -> bool:
    return path.suffix.lower() == SUFFIX


def save(project: Project, path: Path) -> Generator[float, None, None]:
    table, grid = project.table, project.table.grid
    about = {
        "format": "kmeans-gui project",
        "version": VERSION,
        "written_by": __version__,
        "table": {
            "name": table.source.name,
            "headers": grid.headers,
            "options": table.options,
            "found": grid.found,
            "known_decimal": grid.known_decimal,
            "row_names": grid.row_names,
            "notes": grid.notes,
        },
        "recipe": project.recipe,
        "axes": project.axes,
        "run": project.run and _describe(project.run),
        "choice": project.choice and vars(project.choice),
    }
    parts = {"table.parquet": grid.cells}
    if project.run:
        places = np.concatenate([step.centers for step in project.run.result.steps])
        parts["centers.parquet"] = pl.DataFrame({"value": places.reshape(-1)})
    with (
        replacing(path, [table.source.path], [SUFFIX]) as file,
        zipfile.ZipFile(file, "w") as archive,
    ):
        archive.writestr("project.json", json.dumps(about, default=_plain, indent=1))
        for name, frame in parts.items():
            yield 0.1 if frame is grid.cells else 0.9
            packed = io.BytesIO()
            frame.write_parquet(packed, compression_level=1, statistics=False)
            archive.writestr(name, packed.getbuffer())


def _describe(run: Run) -> dict[str, Any]:
    result = run.result
    return {
        "recipe": run.recipe,
        "steps": [{**vars(step), "centers": None} for step in result.steps],
        "stop": result.stop,
        "improved_from": result.improved_from,
        "names": run.names,
        "sse": result.sse,
    }


def _plain(value: Any) -> Any:
    if isinstance(value, Message):
        return {"template": value.template, "arguments": value.arguments}
    return value.item() if isinstance(value, np.generic) else asdict(value)


def load(path: Path) -> Generator[float, None, Project]:
    try:
        with zipfile.ZipFile(path) as archive:
            limits.check(text=sum(entry.file_size for entry in archive.infolist()))
            about = json.loads(archive.read("project.json"))
            if about["version"] > VERSION:
                raise Problem("It was saved by a newer version of this program. Please update.")
            return (yield from _rebuild(about, archive))
    except Problem as problem:
        why = problem.message
    except (Exception, pl.exceptions.PanicException) as error:  # damage can surface anywhere
        why = Message("It is damaged, or is not a project.")
        if isinstance(error, FileNotFoundError | PermissionError | IsADirectoryError):
            why = Message("{why}.", why=error.strerror)
    raise Problem("Cannot read {file}. {why}", file=path.name, why=why)


def load_result(path: Path) -> Generator[float, None, tuple[Table, Run]]:
    saved = yield from load(path)
    if saved.run is None:
        raise Problem("{file} has no result to apply.", file=path.name)
    return saved.table, saved.run


def _rebuild(about: Any, archive: zipfile.ZipFile) -> Generator[float, None, Project]:
    stored = about["table"]
    grid = Grid(
        headers=tuple(stored["headers"]),
        cells=read_parquet(archive.read("table.parquet"), Options()).cells,
        found=_options(stored["found"]),
        notes=tuple(map(_message, stored["notes"])),
        row_names=bool(stored["row_names"]),
        known_decimal=stored["known_decimal"],
    )
    options = _options(stored["options"])
    table = yield from interpret(Source(str(stored["name"])), options, grid, fresh=False)
    recipe = _recipe(about["recipe"], table)
    axes = about["axes"] and (int(about["axes"][0]), int(about["axes"][1]))
    _require(not axes or min(axes) >= 0)
    run = about["run"] and _run(about["run"], table, archive)
    choice = about["choice"] and Choice(
        tuple(_score(**score) for score in about["choice"]["scores"]),
        about["choice"]["suggested"] and int(about["choice"]["suggested"]),
        tuple(map(_message, about["choice"]["notes"])),
    )
    return Project(
        replace(table, ambiguous=False), recipe, run or None, axes or None, choice or None
    )


def _run(stored: Any, table: Table, archive: zipfile.ZipFile) -> Run:
    recipe = _recipe(stored["recipe"], table)
    features = table.features(recipe)
    values = pl.read_parquet(io.BytesIO(archive.read("centers.parquet")))["value"].to_numpy()
    places = values.reshape(len(stored["steps"]), recipe.k, len(recipe.columns)).astype(np.float64)
    check_size(np.append(places, 1.0))
    steps = [
        Step(
            step["kind"],
            centers,
            int(step["iteration"]),
            float(step["sse_assigned"]),
            float(step["sse"]),
            int(step["changed"]),
            float(step["shift"]),
            tuple(range(recipe.k)[center] for center in step["jumped"]),
        )
        for step, centers in zip(stored["steps"], places, strict=True)
    ]
    _require(steps[0].kind == "start" and all(step.kind in STEP_KINDS for step in steps))
    _require(stored["stop"] in STOPS and len(stored["names"]) in (0, recipe.k))
    result = conclude(features.points, recipe, steps, stored["stop"])
    _require(bool(np.isclose(result.sse, stored["sse"], rtol=1e-6, atol=1e-20)))
    before = stored["improved_from"]
    result = replace(result, improved_from=None if before is None else float(before))
    return Run(features, result, tuple(map(str, stored["names"])))


def _recipe(stored: Any, table: Table) -> Recipe:
    columns = tuple(range(len(table.columns))[position] for position in stored["columns"])
    centers = tuple(tuple(v if v is None else float(v) for v in c) for c in stored["centers"])
    colors = tuple(map(int, stored["colors"]))
    _require(all(len(center) == len(columns) for center in centers))
    _require(all(table.columns[position].values is not None for position in columns))
    return Recipe(**{**stored, "columns": columns, "centers": centers, "colors": colors})


def _options(stored: Any) -> Options:
    _require(stored["decimal"] in (None, ".", ",") and isinstance(stored["header"], int | None))
    _require(all(isinstance(stored[key], str | None) for key in ("separator", "encoding", "sheet")))
    return Options(**{**stored, "missing": tuple(map(str, stored["missing"]))})


def _score(k: Any, sse: Any, **others: Any) -> Score:
    return Score(int(k), float(sse), **{n: v if v is None else float(v) for n, v in others.items()})


def _message(stored: Any) -> Any:
    """Only plain fields are let through, since a template is a small program."""
    _require(not {"{", "}"} & set(re.sub(_FIELD, "", stored["template"])))
    message = Message(stored["template"], **stored["arguments"])
    _require(bool(message.render()))
    return message


def _require(sound: bool) -> None:
    if not sound:
        raise ValueError("the project contradicts itself")
