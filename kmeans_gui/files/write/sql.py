"""A result's model as one SELECT, so that a database can label its own rows."""

import textwrap

from kmeans_gui.files.write.formula import formula_for
from kmeans_gui.files.write.sql_dialects import DATABASES
from kmeans_gui.files.write.sql_expressions import Writer
from kmeans_gui.files.write.sql_layouts import Query
from kmeans_gui.files.write.sql_names import Names
from kmeans_gui.findings.sheets import free_name
from kmeans_gui.results.model_expression import cluster_of
from kmeans_gui.results.result import Result
from kmeans_gui.table.table import Table
from kmeans_gui.text.message import Message, Problem

DIALECTS = {key: database.title for key, database in DATABASES.items()} | {"excel": "Excel"}


def statement_for(result: Result, table: str, dialect: str) -> str:
    """For "excel" it is a formula for row 2 of a sheet that is laid out as the table was."""
    if dialect not in DIALECTS:
        raise Problem("The dialect must be one of {names:all}.", names=list(DIALECTS))
    if dialect == "excel":
        return formula_for(result)
    database, names = DATABASES[dialect], Names(result.table, table, dialect)
    writer = Writer(dialect, names.cell, names.free_prefix)
    cluster = writer.write(cluster_of(result))
    name = names.quoted(free_name("cluster", names.headers))
    statement = database.layout(Query(names.table, writer.stages(cluster), cluster, name))
    if result.table.own_width == 0:
        statement = _expectation(result.table) + statement
    if database.most_letters and len(statement) > database.most_letters:
        raise Problem(
            "The statement has {n:,} characters, and {database} takes at most {most:,}. Use fewer "
            "clusters, categories or ranks, or label the rows with this program.",
            n=len(statement),
            database=database.title,
            most=database.most_letters,
        )
    return statement


def _expectation(table: Table) -> str:
    """A comment on what table is to be labeled, where that is not the source's."""
    made = table.same_rows[0]
    names = table.grid.headers[: len(made.columns)]
    steps = Message("{steps:all}", steps=[step.title() for step in made.steps])
    lines = (
        f"Expects the table after these steps: {steps}.",
        f"Its columns are: {', '.join(names)}.",
    )
    return "".join(f"-- {line}\n" for text in lines for line in textwrap.wrap(text, 96))
