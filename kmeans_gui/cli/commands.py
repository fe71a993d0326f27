"""What each subcommand does."""

import json
import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import asdict, fields, replace
from pathlib import Path
from typing import Any

import numpy as np

from kmeans_gui.core import story
from kmeans_gui.core.analysis.choose_k import sweep
from kmeans_gui.core.recipe import Recipe
from kmeans_gui.core.work import finish
from kmeans_gui.files.project import archive
from kmeans_gui.files.read.applying import label_new_rows
from kmeans_gui.files.read.centers import read_centers
from kmeans_gui.files.read.reading import read, reread
from kmeans_gui.files.write import writing
from kmeans_gui.files.write.atomic import check_target
from kmeans_gui.table import exports, notes
from kmeans_gui.table import result as runs
from kmeans_gui.table.table import Options, Source, Table
from kmeans_gui.text.formats import digits_for, number
from kmeans_gui.text.message import Message, Problem


def execute(arguments: Namespace) -> int:
    command = {"run": run, "inspect": inspect, "choose-k": choose_k, "apply": apply}
    try:
        command[arguments.command](arguments)
        sys.stdout.flush()
    except Problem as problem:
        print(problem, file=sys.stderr)
        return 2
    except MemoryError:
        print("There is not enough free memory.", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


def run(arguments: Namespace) -> None:
    if arguments.k is None and not arguments.centers:
        raise Problem("Give the number of clusters with -k, or starting centers with --centers.")
    inputs = [arguments.file, arguments.centers]
    _check_outputs(arguments, inputs)
    table = _table(arguments)
    recipe = _recipe(arguments, table)
    features = table.features(recipe)
    if arguments.centers:
        source = Source.file(arguments.centers)
        centers = read_centers(source, features.names, table.grid.found.decimal)
        recipe = replace(recipe, centers=centers, k=arguments.k or len(centers))
    done = finish(runs.run(features, recipe))
    if arguments.improve:
        done = finish(runs.improve(done))

    said = notes.run_notes(table, done)
    if arguments.output:
        said += _export(arguments.output, table, done, inputs)
    if arguments.save_project:
        finish(archive.save(archive.Project(table, done.recipe, done), arguments.save_project))
    if arguments.report:
        from kmeans_gui.report.headless import write_report

        write_report(table, done, arguments.report)

    result = done.result
    if arguments.json:
        return _print_json(
            rows=len(table),
            rows_used=len(features.points),
            columns=features.names,
            scale=features.scaling.kind,
            k=recipe.k,
            centers=done.centers.tolist(),
            sizes=result.sizes.tolist(),
            sse=result.sse,
            total_distance=result.total_distance,
            iterations=result.iterations,
            converged=result.converged,
            stop=result.stop,
            seed=recipe.seed,
            notes=said,
        )
    print(f"{table.source.name}: {len(features.points):,} of {len(table):,} rows, k = {recipe.k}")
    print(story.ending(result))
    rows = zip(range(1, recipe.k + 1), result.sizes, *done.centers.T, strict=True)
    _print_table(["cluster", "rows", *features.names], list(rows))
    print(f"Sum of squared errors: {number(result.sse, 9)}")
    print(f"Total distance: {number(result.total_distance, 9)}")
    _print_notes(said)


def inspect(arguments: Namespace) -> None:
    table = _table(arguments)
    columns = [
        {
            "name": column.name,
            "kind": "text" if column.values is None else "number",
            "selected": position in table.ticked,
            "missing": column.gaps,
            "mean": None if column.values is None else _mean(column.values),
            "reason": column.reason and str(column.reason),
        }
        for position, column in enumerate(table.columns)
    ]
    said = [*table.notes, *notes.suspected_codes(table, table.ticked).values()]
    if arguments.json:
        return _print_json(rows=len(table), columns=columns, notes=said)
    found = [f"{name} {value!r}" for name, value in asdict(table.grid.found).items() if value]
    print(f"{table.source.name}: {len(table):,} rows; {', '.join(found)}")
    _print_table(list(columns[0]), [list(column.values()) for column in columns])
    _print_notes(said)


def choose_k(arguments: Namespace) -> None:
    table = _table(arguments)
    recipe = _recipe(arguments, table)
    features = table.features(recipe)
    choice = finish(sweep(features.points, recipe, arguments.max_k))
    scores = [asdict(score) for score in choice.scores]
    said = [*choice.notes, *notes.data_notes(table, features, recipe)]
    if arguments.json:
        return _print_json(suggested=choice.suggested, scores=scores, notes=said)
    _print_table(list(scores[0]), [list(score.values()) for score in scores])
    print(said[0])
    _print_notes(said[1:])


def apply(arguments: Namespace) -> None:
    inputs = [arguments.file, arguments.project]
    _check_outputs(arguments, inputs)
    earlier, fitted = finish(archive.load_result(arguments.project))
    source = Source.file(arguments.file)
    table, labeled = finish(label_new_rows(fitted, earlier, source, _options(arguments)))
    said = _export(arguments.output, table, labeled, inputs)
    print(f"Labeled {len(labeled.features.points):,} of {len(table):,} rows in {arguments.output}")
    _print_notes([*table.notes, *labeled.features.gap_notes(), *said])


def _options(arguments: Namespace) -> Options:
    return Options(
        arguments.separator,
        arguments.decimal,
        arguments.encoding,
        arguments.header_row,
        arguments.sheet,
        tuple(arguments.missing_codes or ()),
    )


def _table(arguments: Namespace) -> Table:
    if archive.is_project(arguments.file):
        table, options = finish(archive.load(arguments.file)).table, _options(arguments)
        return table if options == Options() else finish(reread(table, options))
    return finish(read(Source.file(arguments.file), _options(arguments)))


def _recipe(arguments: Namespace, table: Table) -> Recipe:
    settings = {field.name: getattr(arguments, field.name, None) for field in fields(Recipe)}
    named = tuple(dict.fromkeys(map(table.find, arguments.columns or ())))
    settings |= {"columns": named or table.ticked, "centers": None}
    return Recipe(**{name: value for name, value in settings.items() if value is not None})


def _check_outputs(arguments: Namespace, inputs: list[Path | None]) -> None:
    """Before any work, so that a slip in a name does not cost a long run."""
    endings = {
        "output": writing.SUFFIXES,
        "save_project": (archive.SUFFIX,),
        "report": (".html", ".pdf"),
    }
    for option, allowed in endings.items():
        if path := getattr(arguments, option, None):
            check_target(path, inputs, allowed)


def _export(path: Path, table: Table, done: runs.Run, inputs: list[Path | None]) -> list[Message]:
    sheets = [exports.labeled_rows(table, done), exports.centers(done)]
    return finish(writing.write(path, sheets, table.grid.found, inputs))


def _mean(values: np.ndarray) -> float:
    present = values[~np.isnan(values)]
    return float(
        (present / len(present)).sum() if np.abs(present).max() > 1e290 else present.mean()
    )


def _print_json(notes: Sequence[Message], **facts: Any) -> None:
    print(json.dumps({**facts, "notes": list(map(str, notes))}, ensure_ascii=False))


def _print_table(headers: list[str], rows: Sequence[Sequence[Any]]) -> None:
    def text(cell: Any, digits: int) -> str:
        if isinstance(cell, bool):
            return "yes" if cell else "no"
        return (
            number(cell, digits) if isinstance(cell, float) else "" if cell is None else str(cell)
        )

    floats = ([c for c in column if isinstance(c, float)] for column in zip(*rows, strict=True))
    digits = [digits_for(column or [0]) for column in floats]
    lines = [headers, *(list(map(text, row, digits)) for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    aligns = [str.ljust if isinstance(cell, str | None) else str.rjust for cell in rows[-1]]
    print()
    for line in lines:
        cells = zip(aligns, line, widths, strict=True)
        print("  ".join(align(cell, width) for align, cell, width in cells).rstrip())
    print()


def _print_notes(said: Sequence[Message]) -> None:
    for note in said:
        print(f"Note: {note}")
