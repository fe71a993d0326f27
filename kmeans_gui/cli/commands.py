"""What each subcommand does."""

import errno
import os
import sys
from argparse import Namespace
from dataclasses import asdict
from pathlib import Path

import numpy as np

from kmeans_gui.cli.explaining import print_findings, print_findings_as_json
from kmeans_gui.cli.inputs import centers_from, options_from, table_and_recipe, table_from
from kmeans_gui.cli.printing import print_json, print_notes, print_result, print_table, worded
from kmeans_gui.core.analysis.choose_k import sweep
from kmeans_gui.core.work import finish
from kmeans_gui.encoding.automatic import treatment_of
from kmeans_gui.encoding.fitting import prepare
from kmeans_gui.encoding.recipe import Preparation
from kmeans_gui.files.project import archive
from kmeans_gui.files.read.new_rows import added_to, read_like
from kmeans_gui.files.write import picture, writing
from kmeans_gui.files.write.atomic import check_target
from kmeans_gui.files.write.labels import write_labels
from kmeans_gui.findings import data_notes
from kmeans_gui.findings.comparison import movers
from kmeans_gui.findings.findings import describe
from kmeans_gui.findings.working import working_sheet
from kmeans_gui.results import new_rows
from kmeans_gui.results import result as results
from kmeans_gui.results.cluster_identity import renumbered
from kmeans_gui.results.result import Result
from kmeans_gui.results.state import State
from kmeans_gui.table.questions import questions
from kmeans_gui.table.table import Source
from kmeans_gui.text.message import Message, Problem

PAGES = (".html", ".pdf")
SCORES = ("k", "sse", "silhouette", "calinski_harabasz", "davies_bouldin")


def execute(arguments: Namespace) -> int:
    command = {
        "run": run,
        "inspect": inspect,
        "choose-k": choose_k,
        "show": show,
        "explain": explain,
        "sql": sql,
        "apply": apply,
    }
    try:
        command[arguments.command](arguments)
        print(end="", flush=True)
    except Problem as problem:
        print(problem, file=sys.stderr)
        return 2
    except MemoryError:
        print("There is not enough free memory.", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except OSError as error:  # files say for themselves what is wrong, so this is the output
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        # The reader, such as `head`, may just have seen enough. Windows calls that EINVAL.
        if error.errno not in (errno.EPIPE, errno.EINVAL):
            print(f"Cannot write to standard output: {error.strerror}.", file=sys.stderr)
            return 2
    return 0


def run(arguments: Namespace) -> None:
    if arguments.k is None and not (arguments.centers or arguments.start_rows):
        raise Problem(
            "Give the number of clusters with -k, or a start with --centers or --start-rows."
        )
    inputs = [arguments.file, arguments.centers, *(arguments.append or ())]
    _check_outputs(arguments, inputs)
    table, recipe = table_and_recipe(arguments)
    features = prepare(table, *recipe.shaping)
    if centers := centers_from(arguments, features):
        recipe = recipe.edited(centers=centers, k=arguments.k or len(centers))
    result = finish(results.run(features, recipe))
    if arguments.improve:
        result = finish(results.improve(features, result))
    if arguments.numbers:
        result = renumbered(features, result, [number - 1 for number in arguments.numbers])

    said = data_notes.result_notes(result) + _export(arguments.output, result, inputs)
    if arguments.save_project:
        finish(archive.save(State.of(result), arguments.save_project))
    solution = arguments.working
    if solution and solution.suffix.lower() not in PAGES:
        said += finish(
            writing.write(solution, [working_sheet(features, result)], table.grid.found, inputs)
        )
        solution = None
    if arguments.report or solution or arguments.animation:
        from kmeans_gui.report.headless import write_illustrated

        write_illustrated(features, result, arguments.report, solution, arguments.animation)
    print_result(result, said, arguments.json)


def show(arguments: Namespace) -> None:
    inputs = [arguments.project]
    _check_outputs(arguments, inputs)
    state = finish(archive.load(arguments.project))
    result = archive.result_in(state, arguments.project, arguments.result)
    said = data_notes.result_notes(result) + _export(arguments.output, result, inputs)
    if result is state.latest and state.result is None:
        said.insert(0, Message("The project's settings were changed after this result was made."))
    print_result(result, said, arguments.json)


def explain(arguments: Namespace) -> None:
    result = finish(archive.load_result(arguments.project, arguments.result))
    findings = finish(describe(result.features(), result))
    (print_findings_as_json if arguments.json else print_findings)(result, findings)


def sql(arguments: Namespace) -> None:
    from kmeans_gui.files.write.sql import statement_for

    result = finish(archive.load_result(arguments.project, arguments.result))
    print(statement_for(result, arguments.table, arguments.dialect.lower()))


def inspect(arguments: Namespace) -> None:
    table = table_from(arguments)
    columns = [
        {
            "name": column.name,
            "kind": "text" if column.values is None else "number",
            "treat": treatment_of(table, position, Preparation()),
            "selected": position in table.ticked,
            "missing": column.gaps,
            "mean": None if column.values is None else _mean(column.values),
            "reason": column.reason and str(column.reason),
        }
        for position, column in enumerate(table.columns)
    ]
    said, asked = table.notes, questions(table, table.ticked)
    if arguments.json:
        return print_json(
            rows=len(table), columns=columns, questions=list(map(worded, asked)), notes=said
        )
    found = [
        f"{name} {value!r}"
        for name, value in asdict(table.grid.found.layout).items()
        if value and value is not True
    ]
    print(f"{table.source.name}: {len(table):,} rows; {', '.join(found)}")
    print_table(list(columns[0]), [list(column.values()) for column in columns])
    print_notes(said, asked)


def choose_k(arguments: Namespace) -> None:
    table, recipe = table_and_recipe(arguments)
    features = prepare(table, *recipe.shaping)
    choice = finish(sweep(features.points, recipe.method, arguments.max_k))
    scores = [{key: getattr(score, key) for key in SCORES} for score in choice.scores]
    said = [*choice.notes, *data_notes.data_notes(features, recipe.data)]
    if arguments.json:
        return print_json(
            suggested=choice.suggested, practical=choice.practical, scores=scores, notes=said
        )
    sizes = (" ".join(f"{share:.0%}" for share in score.shares[:12]) for score in choice.scores)
    print_table([*SCORES, "sizes"], [[*s.values(), t] for s, t in zip(scores, sizes, strict=True)])
    print(*choice.notes)
    print_notes(said[len(choice.notes) :], questions(table, recipe.data.columns))


def apply(arguments: Namespace) -> None:
    inputs = [arguments.file, arguments.project]
    _check_outputs(arguments, inputs)
    fitted = finish(archive.load_result(arguments.project, arguments.result))
    corrections = new_rows.Corrections(dict(arguments.match or ()), dict(arguments.times or ()))
    source, options = Source.file(arguments.file), options_from(arguments)
    table = finish(read_like(fitted, source, options, corrections.matches))
    if arguments.add and not new_rows.lacking_inputs(fitted, table):
        table = added_to(fitted, table)
    matches = new_rows.match_columns(fitted, table, corrections)
    for match in sorted(matches, key=lambda match: not match.is_short):
        if match.objection:
            raise _refusal(match)
    labeled = new_rows.label(fitted, table, matches)
    said = new_rows.notes(labeled, matches) + _export(
        arguments.output, labeled, inputs, is_fitted=False
    )
    print(f"Labeled {len(labeled.rows.used):,} of {len(table):,} rows in {arguments.output}")
    if found := movers(labeled, str):
        print(found[0])
        print_table(found[1].headers, list(zip(*found[1].cells, strict=True)))
    print_notes(said)


def _refusal(match: new_rows.Match) -> Problem:
    if match.is_short:
        return Problem(
            "{why} To put them under the project's own rows, give --add.", why=match.objection
        )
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


def _check_outputs(arguments: Namespace, inputs: list[Path | None]) -> None:
    """Before any work, so that a slip in a name does not cost a long run."""
    endings = {
        "output": (*writing.SUFFIXES, picture.SUFFIX),
        "save_project": (archive.SUFFIX,),
        "report": PAGES,
        "working": (*writing.SUFFIXES, *PAGES),
        "animation": (".gif", *PAGES),
    }
    for option, allowed in endings.items():
        if path := getattr(arguments, option, None):
            check_target(path, inputs, allowed)


def _export(
    path: Path | None, result: Result, inputs: list[Path | None], is_fitted: bool = True
) -> list[Message]:
    return finish(write_labels(path, result, inputs, str, is_fitted)) if path else []


def _mean(values: np.ndarray) -> float:
    present = values[~np.isnan(values)]
    return float(
        (present / len(present)).sum() if np.abs(present).max() > 1e290 else present.mean()
    )
