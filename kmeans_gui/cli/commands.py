"""What each subcommand does."""

import os
import sys
from argparse import Namespace
from dataclasses import asdict
from pathlib import Path

import numpy as np

from kmeans_gui.cli.printing import print_json, print_notes, print_result, print_table
from kmeans_gui.core.analysis.choose_k import sweep
from kmeans_gui.core.work import finish
from kmeans_gui.files.project import archive
from kmeans_gui.files.read.centers import read_centers
from kmeans_gui.files.read.new_rows import read_like
from kmeans_gui.files.read.reading import read, reread
from kmeans_gui.files.write import writing
from kmeans_gui.files.write.atomic import check_target
from kmeans_gui.table import new_rows, notes, sheets
from kmeans_gui.table import result as results
from kmeans_gui.table.fitting import prepare
from kmeans_gui.table.recipe import OPTIONS, Recipe
from kmeans_gui.table.result import Result
from kmeans_gui.table.state import State
from kmeans_gui.table.succession import renumbered
from kmeans_gui.table.table import Options, Source, Table
from kmeans_gui.text.message import Message, Problem


def execute(arguments: Namespace) -> int:
    command = {"run": run, "inspect": inspect, "choose-k": choose_k, "show": show, "apply": apply}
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
    features = prepare(table, recipe.data)
    if arguments.centers:
        source = Source.file(arguments.centers)
        centers = read_centers(source, features.encoder.names, table.grid.found.decimal)
        recipe = recipe.edited(centers=centers, k=arguments.k or len(centers))
    result = finish(results.run(features, recipe))
    if arguments.improve:
        result = finish(results.improve(features, result))
    if arguments.numbers:
        result = renumbered(features, result, [number - 1 for number in arguments.numbers])

    said = notes.result_notes(result) + _export(arguments.output, result, inputs)
    if arguments.save_project:
        finish(archive.save(State.of(result), arguments.save_project))
    if arguments.report:
        from kmeans_gui.report.headless import write_report

        write_report(features, result, arguments.report)
    print_result(result, said, arguments.json)


def show(arguments: Namespace) -> None:
    inputs = [arguments.project]
    _check_outputs(arguments, inputs)
    result = finish(archive.load_result(arguments.project, arguments.result))
    said = notes.result_notes(result) + _export(arguments.output, result, inputs)
    print_result(result, said, arguments.json)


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
        return print_json(rows=len(table), columns=columns, notes=said)
    found = [f"{name} {value!r}" for name, value in asdict(table.grid.found).items() if value]
    print(f"{table.source.name}: {len(table):,} rows; {', '.join(found)}")
    print_table(list(columns[0]), [list(column.values()) for column in columns])
    print_notes(said)


def choose_k(arguments: Namespace) -> None:
    table = _table(arguments)
    recipe = _recipe(arguments, table)
    features = prepare(table, recipe.data)
    choice = finish(sweep(features.points, recipe.method.seed, arguments.max_k))
    scores = [asdict(score) for score in choice.scores]
    said = [*choice.notes, *notes.data_notes(features)]
    if arguments.json:
        return print_json(suggested=choice.suggested, scores=scores, notes=said)
    print_table(list(scores[0]), [list(score.values()) for score in scores])
    print(said[0])
    print_notes(said[1:])


def apply(arguments: Namespace) -> None:
    inputs = [arguments.file, arguments.project]
    _check_outputs(arguments, inputs)
    fitted = finish(archive.load_result(arguments.project, arguments.result))
    table = finish(read_like(fitted, Source.file(arguments.file), _options(arguments)))
    corrections = new_rows.Corrections(dict(arguments.match or ()), dict(arguments.times or ()))
    matches = new_rows.match_columns(fitted, table, corrections)
    for match in matches:
        if match.objection:
            raise _refusal(match)
    labeled = new_rows.label(fitted, table, matches)
    said = new_rows.notes(labeled, matches) + _export(arguments.output, labeled, inputs)
    print(f"Labeled {len(labeled.rows.used):,} of {len(table):,} rows in {arguments.output}")
    print_notes(said)


def _refusal(match: new_rows.Match) -> Problem:
    if match.position is None:
        return Problem(
            '{why} If it was renamed, add --match "{name}=NEW NAME".',
            why=match.objection,
            name=match.name,
        )
    return Problem(
        '{why} To convert it, add --times "{name}=FACTOR". A factor of 1 takes it as it is.',
        why=match.objection,
        name=match.name,
    )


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
    given = {name: getattr(arguments, name, None) for name in OPTIONS}
    named = tuple(dict.fromkeys(map(table.find, arguments.columns or ())))
    chosen = {name: value for name, value in given.items() if value is not None}
    return Recipe().edited(columns=named or table.ticked, **chosen)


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


def _export(path: Path | None, result: Result, inputs: list[Path | None]) -> list[Message]:
    if path is None:
        return []
    return finish(writing.write(path, sheets.labeled_book(result), result.table.grid.found, inputs))


def _mean(values: np.ndarray) -> float:
    present = values[~np.isnan(values)]
    return float(
        (present / len(present)).sum() if np.abs(present).max() > 1e290 else present.mean()
    )
