"""Every way to a row's cluster gives the same one, on random tables with random settings.

Set EXAMPLES for more cases, and SEED for the first of them.
"""

import csv
import os
import random
import re
import shlex
from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path

import pytest
from engines import installed_engines, labels_of_rows, own_labels

from kmeans_gui.cli.command_arguments import command_parser
from kmeans_gui.cli.commands import execute
from kmeans_gui.encoding.recipe import OPTIONS
from kmeans_gui.encoding.rows import SET_ASIDE
from kmeans_gui.encoding.treatments import TREATMENTS
from kmeans_gui.report.command import START_FILE, command_for
from kmeans_gui.table.conditions import Condition
from kmeans_gui.table.steps.calculate import Calculate
from kmeans_gui.table.steps.date_parts import in_brackets
from kmeans_gui.table.steps.filter import Filter
from kmeans_gui.table.steps.rename import Rename

NAMES = [
    *["age", "paid", "score", "height", "x", "y", "Größe", "收入", "select", "distance"],
    *["-x", "a=b", "p<5", "it's", 'the "best"', "a, b", "a;b", "50% off", "a.b", "c:\\d", "^a.*$"],
]
WORDS = ["basic", "plus", "Plus", "max", "o'k", "Ärger", "北京"]
ANSWERS = ["Strongly disagree", "Disagree", "Neutral", "Agree", "Strongly agree"]
CELLS = {
    "number": lambda draw: round(draw.gauss(draw.choice([0, 6, 15]), 2), 2),
    "skewed": lambda draw: round(draw.lognormvariate(3, 1.6), 2),
    "coded": lambda draw: -999 if draw.random() < 0.1 else draw.randint(18, 80),
    "flag": lambda draw: int(draw.random() < 0.3),
    "category": lambda draw: draw.choice(WORDS),
    "scale": lambda draw: draw.choice(ANSWERS),
    "date": lambda draw: str(date(2024, 1, 1) + timedelta(draw.randrange(400))),
    "weight": lambda draw: draw.choice([0, 0.5, 1, 1, 1.25, 2, 4]),
}
ANGLES = ["cosine", "correlation"]  # they need several columns, and no category
SQL_TYPES = {"category": "text", "scale": "text", "date": "date"}


@dataclass
class Column:
    name: str
    kind: str
    cells: list  # with None for a gap


def random_columns(draw, distance):
    """The first has no gaps, and any weights come last."""
    rows = draw.choice([15, 40, 70, 120])
    unfit = ["weight", "category", "flag"] if distance in ANGLES else ["weight"]
    others = [kind for kind in CELLS if kind not in unfit]
    kinds = ["number", *draw.choices(others, k=draw.randint(2 if distance in ANGLES else 1, 5))]
    if draw.random() < 0.3:
        kinds.append("weight")
    columns = []
    for name, kind in zip(draw.sample(NAMES, len(kinds)), kinds, strict=True):
        gaps = draw.choice([0, 0, 0.1]) if columns else 0
        cells = [None if draw.random() < gaps else CELLS[kind](draw) for _ in range(rows)]
        columns.append(Column(name, kind, cells))
    return columns


def rows_of(columns):
    return list(zip(*(column.cells for column in columns), strict=True))


def write_table(path, columns, separator, mark):
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file, delimiter=separator)
        writer.writerow(column.name for column in columns)
        for row in rows_of(columns):
            writer.writerow(str(c).replace(".", mark) if isinstance(c, float) else c for c in row)


def random_preparation(draw, columns, table):
    used = [at for at, column in enumerate(columns) if column.kind != "weight"]
    treats = []
    for at in used:
        treat = draw.choice([key for key in TREATMENTS if key != "ordered"])
        if draw.random() < 0.4 and TREATMENTS[treat].suits(table, at):
            treats.append((at, treat))
    conditions = []
    for column in columns:
        if draw.random() < 0.12:
            signs = ["=", "!="] if column.kind == "category" else ["!=", "<", "<=", ">", ">="]
            value = draw.choice([cell for cell in column.cells if cell is not None])
            conditions.append(Condition(column.name, draw.choice(signs), str(value)))
    return {
        "columns": tuple(used),
        "scale": draw.choice(["auto", *OPTIONS["scale"].words]),
        "missing": draw.choice(list(OPTIONS["missing"].words)),
        "treats": tuple(treats),
        "importances": tuple((at, draw.choice([0.25, 3.0])) for at in used if draw.random() < 0.2),
        "weight": len(used) if len(used) < len(columns) else None,
        "conditions": tuple(conditions),
    }


def random_steps(draw, table):
    """Perhaps a calculation, and a new name for one of its columns."""
    numbers = [in_brackets(c.name) for c in table.columns if c.treat == "number"]
    if not numbers or draw.random() < 0.5:
        return []
    formula = draw.choice(["{} / {}", "IF({} > {}, 3, LN(ABS({})))", "MAX({}, 2) - ROUND({})"])
    names = draw.choices(numbers, k=3)
    renamed = Rename(((draw.choice(table.columns).name, "new = name"),))
    return [Calculate("made", formula.format(*names)), renamed]


def random_method(draw, rows):
    k = draw.randint(1, 6)
    limits = [{"equal_sizes": True}, {"min_size": 2}, {"max_size": rows // k + 2}]
    return {
        "k": k,
        "init": draw.choice(list(OPTIONS["init"].words)),
        "seed": draw.randrange(1000),
        "trim": draw.choice([0, 0, 0, 1, 3]),
        **(draw.choice(limits) if draw.random() < 0.25 else {}),
    }


def labels_in_file(name, separator):
    with Path(name).open(encoding="utf-8-sig", newline="") as file:
        cells = [row["cluster"] for row in csv.DictReader(file, delimiter=separator)]
    return [int(cell) if cell else None for cell in cells]


def labels_from_command(words, separator):
    """No labels, if the command is refused."""
    status = execute(command_parser(words[0]).parse_args([*words[1:], "-o", "command.csv"]))
    return labels_in_file("command.csv", separator) if status == 0 else []


def labels_from_report(result, separator):
    command = command_for(result.features(), result, windows=False)
    Path(START_FILE).write_text(command.start, encoding="utf-8")
    return labels_from_command(shlex.split(re.sub(r"\\\n", "", command.text))[1:], separator)


def labels_from_database(result, columns, dialect):
    kinds = {column.name: SQL_TYPES.get(column.kind, "double precision") for column in columns}
    return labels_of_rows(dialect, result, kinds, rows_of(columns))


def rows_that_new_ones_differ_from(result):
    """Those that trimming set aside although they are tied with a row that it kept."""
    reasons = result.labels()
    rows, _, distances = result.model.label(result.features())
    is_tied = distances >= result.clustering.distances.max() * (1 - 1e-9)
    return {row for row in rows.used[is_tied] if reasons[row] == SET_ASIDE}


def disagreements(app, answers, seed):
    """A sentence for each way that gives other labels. None if the settings are refused."""
    print(f"SEED={seed}")
    draw = random.Random(seed)
    distance = draw.choice(["euclidean", *OPTIONS["distance"].words])
    columns = random_columns(draw, distance)
    separator, mark = draw.choice([(",", "."), (";", ",")])
    write_table(Path("data.csv"), columns, separator, mark)
    app.open(Path("data.csv").absolute())
    table = app.document.table
    assert [column.name for column in table.columns] == [column.name for column in columns], seed
    settings = random_preparation(draw, columns, table) | random_method(draw, len(table))
    conditions = settings.pop("conditions")
    app.document.edit(distance=distance, **settings)
    app.session.storage.reshape([*map(Filter, conditions), *random_steps(draw, table)])
    app.wait()
    if not app.can("run") or (result := app.run()) is None:
        print("Refused:", app.session.preparer.problem)
        return None

    print(result.recipe)
    answers.files = [Path("export.csv").absolute(), Path("work.kmeans").absolute()]
    for action in ("export_labels", "save_as"):
        app.do(action)
        app.wait()
    app.open(Path("work.kmeans").absolute())
    assert app.document.result is not result

    window = own_labels(result)
    applied = labels_from_command(["apply", "work.kmeans", "data.csv"], separator)
    pairs = {
        "the export": (labels_in_file("export.csv", separator), window),
        "the project": (own_labels(app.document.result), window),
        "the report's command": (labels_from_report(result, separator), window),
    }
    for dialect in installed_engines():
        pairs[f"{dialect}, against apply,"] = (
            labels_from_database(result, columns, dialect),
            applied,
        )
    if not result.recipe.method.has_limits:  # they do not bind new rows
        excused = rows_that_new_ones_differ_from(result)
        pairs["apply"] = ([None if row in excused else n for row, n in enumerate(applied)], window)
    return [
        f"SEED={seed}: {way} {difference(found, wanted)}"
        for way, (found, wanted) in pairs.items()
        if found != wanted
    ]


def difference(found, wanted):
    if len(found) != len(wanted):
        return f"has {len(found)} rows, not {len(wanted)}"
    rows = [row for row in range(len(found)) if found[row] != wanted[row]]
    first = rows[0]
    return f"differs in {len(rows)} rows: row {first} has {found[first]}, not {wanted[first]}"


def test_every_way_gives_the_same_labels(app, answers, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    first, count = int(os.environ.get("SEED", 0)), int(os.environ.get("EXAMPLES", 12))
    cases = [disagreements(app, answers, seed) for seed in range(first, first + count)]
    compared = [case for case in cases if case is not None]
    print(f"{len(compared)} of {count} cases were compared")
    sentences = [sentence for case in compared for sentence in case]
    assert not sentences, "\n".join(sentences)
    assert len(compared) > count / 2


@pytest.mark.parametrize(
    "cells, options",
    [
        ("x,w\n1,1\n2,0\n8,2\n9,1\n", ["--row-weight", "w"]),
        ("x,w\n11,1\n12,1\n50,1\n60,1\n70,1\n", ["--where", "x < 20"]),
    ],
    ids=["a row with no weight", "a condition that most rows fail"],
)
def test_apply_repeats_a_run_on_its_own_file(tmp_path, monkeypatch, cells, options):
    monkeypatch.chdir(tmp_path)
    Path("data.csv").write_text(cells)
    run = ["run", "data.csv", "-k", "2", "--columns", "x", "--save-project", "work.kmeans"]
    fitted = labels_from_command([*run, *options], ",")
    assert set(fitted) == {1, 2, None}
    assert labels_from_command(["apply", "work.kmeans", "data.csv"], ",") == fitted


def test_two_values_are_too_few_to_correlate(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("data.csv").write_text("a,b,c\n1,2,4\n2,3,7\n9,5,1\n8,6,1\n3,,6\n")
    labels = labels_from_command(["run", "data.csv", "-k", "2", "--distance", "correlation"], ",")
    assert labels[0] == labels[1] != labels[2] == labels[3] and labels[4] is None
