"""Opens a project of format 1.

That format holds neither labels nor how its cells were read, but only the result's error. So the
rules that version 0.1 read by and fitted by are kept here, apart from today's, and the error shows
when they have been met.
"""

import contextlib
import itertools
import re
from collections.abc import Generator, Iterator
from dataclasses import replace
from typing import Literal, TypeAlias

import msgspec
import numpy as np
import polars as pl
from msgspec import Struct

from kmeans_gui.core.analysis.choose_k import Choice, Score
from kmeans_gui.core.arrays import Floats
from kmeans_gui.core.clustering import conclude
from kmeans_gui.core.step import Stop
from kmeans_gui.encoding.coders import Extent, NumberCoder, Straight
from kmeans_gui.encoding.encoder import Encoder
from kmeans_gui.encoding.features import Features
from kmeans_gui.encoding.recipe import Recipe
from kmeans_gui.encoding.rows import choose_rows
from kmeans_gui.encoding.shapes import typical_size
from kmeans_gui.encoding.treatments.number import Number
from kmeans_gui.files.project import schema
from kmeans_gui.files.project.unpacking import Members, check_recipe, note_of, require, steps_of
from kmeans_gui.results.result import Result
from kmeans_gui.results.state import State
from kmeans_gui.table import numbers, words
from kmeans_gui.table.parsing import Mark, Parsing
from kmeans_gui.table.table import MOST_WORDS, Column, Grid, Options, Source, Table, unique_names
from kmeans_gui.text.message import Message, Problem
from kmeans_gui.text.notes import Note

GLANCE = 1000  # cells that are looked at first
USUAL_LIMIT, UNEVEN = 300, 5  # the default iteration limit, and the ratio for standardizing
MOST_READINGS = 64  # of the unclear columns, that are tried against the stored error
_CODES = {  # by a phrase of each template
    "above the table": "lines_above",
    "under the header is": "row_under_header",
    "There is no header row": "no_header",
    "is taken for the header": "numbers_as_header",
    "one name short": "header_one_short",
    "was guessed to be": "encoding_guessed",
    "has too few cells": "short_line",
    "The file also has": "other_sheets",
    "of totals": "totals",
    "Another table follows": "second_table",
    "within the table": "empty_rows",
    "of notes or repeated names": "remark_rows",
    "Silhouettes are estimated": "silhouettes_estimated",
    "No clear clusters": "no_clear_clusters",
    "is suggested": "k_suggested",
    "best at the end of the range": "try_higher_k",
}
_PLAIN_FIELD = r"\{\w+(:(,|\.\d[fg%]|[^{}/]*/[^{}/]*))?\}"
Marks: TypeAlias = dict[str, Mark]  # by the names of the columns of text


class _Note(Struct):
    template: str
    arguments: schema.Arguments


class _Table(Struct):
    name: str
    headers: tuple[str, ...]
    options: Options
    found: Options
    known_decimal: Mark | None
    row_names: bool
    notes: tuple[_Note, ...]


class _Recipe(Struct):
    columns: tuple[schema.Count, ...]
    scale: Literal["auto", "none", "zscore", "minmax"]
    missing: Literal["skip", "mean"]
    k: int
    init: str
    centers: tuple[tuple[float | None, ...], ...]
    max_iter: int
    tol: float
    moved: int
    update: str
    empty: str
    seed: int
    colors: tuple[schema.Count, ...]


class _Run(Struct):
    recipe: _Recipe
    steps: tuple[schema.StoredStep, ...]
    stop: Stop
    improved_from: schema.NonNegative | None
    names: tuple[str, ...]
    sse: schema.NonNegative


class _Choice(Struct):
    scores: tuple[Score, ...]
    suggested: schema.Count | None
    notes: tuple[_Note, ...]


class _Project(Struct):
    table: _Table
    recipe: _Recipe
    axes: tuple[schema.Count, schema.Count] | None
    run: _Run | None
    choice: _Choice | None


def migrate(text: bytes, members: Members) -> Generator[float, None, State]:
    old = msgspec.json.decode(text, type=_Project)
    grid = Grid(
        headers=old.table.headers,
        cells=members("table.parquet"),
        found=old.table.found,
        notes=tuple(map(_note, old.table.notes)),
        row_names=old.table.row_names,
        known_decimal=old.table.known_decimal,
    )
    require(len(grid.headers) == grid.cells.width)
    options = replace(old.table.options, detect_codes=False, flags=False)
    name = old.table.name
    source = Source(name, is_from_file="." in name and name != "drawing.csv")
    used = old.run.recipe.columns if old.run else ()
    for marks in itertools.islice(_readings(grid, used), MOST_READINGS):
        yield 0.5
        table = _table(source, options, grid, marks, old)
        if old.run is None:
            return _state(old, table, ())
        result = _result(old.run, table, members("centers.parquet"))
        if np.isclose(result.clustering.sse, old.run.sse, rtol=1e-6, atol=1e-20):
            return _state(old, table, (result,))
    raise ValueError("no reading of the cells gives the stored error")


def _state(old: _Project, table: Table, results: tuple[Result, ...]) -> State:
    recipe = _recipe(old.recipe, table, old.run)
    axes = None
    if old.axes:
        axes = tuple(old.recipe.columns[at] for at in old.axes if at < len(old.recipe.columns))
    choice = None
    if old.choice and old.choice.notes:
        choice = Choice(
            old.choice.scores, old.choice.suggested, tuple(map(_note, old.choice.notes))
        )
    colors = old.recipe.colors[: len(old.recipe.centers)]
    runs = len(results)
    return State(table, recipe, results, runs, colors=colors, axes=axes, runs=runs).swept(choice)


def _readings(grid: Grid, used: tuple[int, ...]) -> Iterator[Marks]:
    """The decimal marks that the table may have been read with, the likeliest first.

    Only the table's usual mark was stored. A column took it unless its own cells said otherwise,
    and those included rows that were then left out, such as totals.
    """
    usual = grid.found.decimal or "."
    totals = _totals(grid)
    lost_rows = any(note.code in ("totals", "second_table") for note in grid.notes)
    had_evidence = bool(lost_rows or grid.known_decimal)
    marks: Marks = {}
    unclear: dict[int, tuple[str, str]] = {}  # each column's name, and a cell such as 1,234
    for position, name in enumerate(unique_names(grid.headers)):
        cells = grid.cells.to_series(position)
        if cells.dtype != pl.String:
            continue
        marked = cells.filter(cells.str.contains("[.,．，]"))
        marked.append(pl.Series(totals[position : position + 1], dtype=pl.String))
        if mark := _own_mark(marked.head(GLANCE)) or _own_mark(marked):
            marks[name], had_evidence = mark, True
        elif len(doubtful := marked.filter(numbers.is_number(marked))):
            unclear[position] = name, doubtful[0]
        else:
            marks[name] = usual

    for name, cell in unclear.values():
        # With no evidence anywhere, each column was guessed at by itself.
        dollars = not set("$£¥").isdisjoint(cell)
        european = "€" in cell or (grid.found.separator == ";" and "," in cell and not dollars)
        marks[name] = usual if had_evidence else "," if european else "."

    doubted = [unclear[position][0] for position in used if position in unclear]
    for count in range(len(doubted) + 1):
        for names in itertools.combinations(doubted, count):
            others: dict[str, Mark] = {name: "," if marks[name] == "." else "." for name in names}
            yield marks | others


def _own_mark(cells: pl.Series) -> Mark | None:
    facts = numbers.survey(cells)
    points = (facts["point"] & ~facts["comma"]).sum()
    commas = (facts["comma"] & ~facts["point"]).sum()
    return None if not points and not commas else "." if points >= commas else ","


def _totals(grid: Grid) -> list[str]:
    """The cells of a row of totals, if its note quotes them all."""
    for note in grid.notes:
        if note.code == "totals":
            cells = str(note.arguments["text"]).split(", ")
            if len(cells) == grid.cells.width and not cells[-1].endswith("…"):
                return cells
    return []


def _table(source: Source, options: Options, grid: Grid, marks: Marks, old: _Project) -> Table:
    """A column holds numbers if it was clustered on, or has more of them than of words."""
    ticked = {*old.recipe.columns, *(old.run.recipe.columns if old.run else ())}

    def column(position: int, name: str) -> Column:
        cells = grid.cells.to_series(position)
        is_name = grid.row_names and not position
        if name in marks or cells.dtype.is_numeric():
            parsing = Parsing(marks.get(name, "."), options.missing)
            values, units, _ = parsing.read(cells)
            gaps = np.isnan(values)
            unread = cells.filter(gaps).cast(pl.String)
            strays = int((~words.is_gap(unread, options.missing)).sum())
            if position in ticked or np.count_nonzero(~gaps) > strays:
                made = Column(name, values, int(gaps.sum()), parsing, treat="number", units=units)
                return replace(made, identifier=is_name, strays=strays)
        is_category = 1 < cells.n_unique() <= min(MOST_WORDS, len(cells) / 2)
        return Column(
            name,
            None,
            cells.null_count(),
            reason=Note("row_names" if is_name else "category" if is_category else "text"),
            identifier=is_name,
            treat="category" if is_category else None,
        )

    columns = tuple(itertools.starmap(column, enumerate(unique_names(grid.headers))))
    return Table(source, options, grid, columns, old.recipe.columns, grid.notes)


def _features(table: Table, old: _Recipe) -> Features:
    """Plain numbers, standardized if one column varies far more than another."""
    columns = [table.numbers(position) for position in old.columns]
    rows = choose_rows(columns, old.missing)
    used = [rows.pick(values) for values in columns]
    means = [float(np.nanmean(values)) for values in used]
    filled = [np.where(np.isnan(own), mean, own) for own, mean in zip(used, means, strict=True)]
    scale = old.scale
    if scale == "auto":
        spreads = [values.std() for values in filled if np.ptp(values)]
        scale = "zscore" if spreads and max(spreads) > UNEVEN * min(spreads) else "none"

    def coder(position: int, values: Floats, mean: float) -> NumberCoder:
        column, low, high = table.columns[position], float(values.min()), float(values.max())
        offset, spread = {
            "none": (0.0, 1.0),
            "zscore": (mean, float(values.std())) if low < high else (low, 1.0),
            "minmax": (low, high - low or 1.0),
        }[scale]
        source = Number(column.parsing or Parsing())
        extent = Extent(low, high, typical_size(values), tuple(column.units))
        fill = mean if old.missing == "mean" else None
        scaling = Straight(), None, offset, spread
        return NumberCoder(column.name, position, source, extent, fill, *scaling, False, False)

    encoder = Encoder.of_columns(map(coder, old.columns, filled, means), scale)
    return Features(table, encoder, rows, encoder.encode(columns, rows))


def _result(run: _Run, table: Table, places: pl.DataFrame) -> Result:
    recipe = _recipe(run.recipe, table, run)
    features = _features(table, run.recipe)
    steps = steps_of(run.steps, places, recipe.method.k, len(recipe.data.columns))
    found = conclude(features.points, recipe.method, steps, run.stop)
    found = replace(found, improved_from=run.improved_from)
    require(len(run.names) in (0, recipe.method.k))
    return replace(Result.of(features, recipe, found, run.recipe.colors), names=run.names, serial=1)


def _recipe(old: _Recipe, table: Table, run: _Run | None) -> Recipe:
    """With what was automatic spelled out, since today's defaults do more."""
    settings = msgspec.structs.asdict(old)
    del settings["colors"]
    if old.max_iter == USUAL_LIMIT and not (run and run.stop == "max_iter"):
        settings["max_iter"] = None
    recipe = Recipe().edited(**settings)
    check_recipe(recipe, table)
    if old.scale == "auto" and old.columns:
        with contextlib.suppress(Problem):  # it had nothing to cluster
            return recipe.edited(scale=_features(table, old).encoder.scale)
    return recipe


def _note(old: _Note) -> Note:
    code = next((code for phrase, code in _CODES.items() if phrase in old.template), None)
    if code is not None:
        return note_of(schema.StoredNote(code, old.arguments))
    # A template is a small program, so only plain fields are let through.
    require(not {"{", "}"} & set(re.sub(_PLAIN_FIELD, "", old.template)))
    return Note("verbatim", text=Message(old.template, **old.arguments).render())
