"""Prints results, tables and notes, for people or as JSON."""

import json
import math
import shlex
from collections.abc import Sequence
from typing import Any

import polars as pl

from kmeans_gui.core import story
from kmeans_gui.findings import sheets
from kmeans_gui.results.result import Result
from kmeans_gui.table.questions import Question, questions
from kmeans_gui.text.formats import aligner, digits_for, number
from kmeans_gui.text.message import Message


def print_result(result: Result, notes: Sequence[Message], as_json: bool) -> None:
    found, names = result.clustering, result.encoder.names
    asked = questions(result.table, result.encoder.positions)
    if as_json:
        return print_json(
            rows=len(result.table),
            rows_used=len(found.labels),
            columns=names,
            scale=result.encoder.scale,
            k=result.k,
            centers=list(zip(*(cells.to_list() for cells in _places(result)), strict=True)),
            sizes=sheets.sizes(result).to_list(),
            sse=found.sse,
            error=found.error,
            total_distance=found.total_distance,
            iterations=found.iterations,
            converged=found.converged,
            stop=found.stop,
            seed=found.settings.seed,
            questions=list(map(worded, asked)),
            notes=notes,
        )
    file = result.table.source.name
    rows = len(result.table)
    print(f"{file}: {len(found.labels):,} of {rows:,} rows, k = {result.k}")
    print(story.ending(found))
    titles = [str(result.title(c)) if result.names else c + 1 for c in range(result.k)]
    lines = zip(titles, sheets.sizes(result).to_list(), *result.centers.T.tolist(), strict=True)
    size = "weight" if found.weights is not None else "size" if "rows" in names else "rows"
    print_table(["cluster", size, *names], list(lines))
    print(f"Sum of squared errors: {number(found.sse, 9)}")
    print(f"Total distance: {number(found.total_distance, 9)}")
    print_notes(notes, asked)


def _places(result: Result) -> list[pl.Series]:
    """With null in a column that was empty."""
    return [
        pl.Series(values.tolist() if values.dtype == object else values, nan_to_null=True)
        for values in result.encoder.decode(result.clustering.centers)
    ]


def print_json(notes: Sequence[Message], **facts: Any) -> None:
    print(json.dumps({**facts, "notes": list(map(str, notes))}, ensure_ascii=False))


def print_table(
    headers: list[str], rows: Sequence[Sequence[Any]], first_figure: float = math.inf
) -> None:
    """From the column of the `first_figure` on, text is aligned as numbers are."""
    columns: list[list[str]] = []
    for header, cells in zip(headers, zip(*rows, strict=True), strict=True):
        texts = [header, *_texts(cells)]
        width = max(map(len, texts))
        is_text = len(columns) < first_figure and all(
            isinstance(cell, str | None) for cell in cells
        )
        columns.append([text.ljust(width) if is_text else text.rjust(width) for text in texts])
    print()
    for line in zip(*columns, strict=True):
        print("  ".join(line).rstrip())
    print()


def print_notes(notes: Sequence[Message], asked: Sequence[Question] = ()) -> None:
    for note in notes:
        print(f"Note: {note}")
    for question in asked:
        print(f"Question: {worded(question)}")


def worded(question: Question) -> str:
    ways = (f"{reply.title}: add {shlex.join(reply.arguments)}" for reply in question.replies)
    return f"{question.text} ({'; '.join(ways)})"


def _texts(cells: Sequence[Any]) -> list[str]:
    floats = [cell for cell in cells if isinstance(cell, float) and not math.isnan(cell)]
    write = aligner(floats, digits_for(floats or [0], 6))

    def text(cell: Any) -> str:
        if isinstance(cell, bool):
            return "yes" if cell else "no"
        if isinstance(cell, float):
            return "" if math.isnan(cell) else write(cell)
        return "" if cell is None else str(cell)

    return list(map(text, cells))
