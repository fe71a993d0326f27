"""A result's model as one SELECT, so that a database can label its own rows."""

from kmeans_gui.files.write.formula import formula_for
from kmeans_gui.files.write.sql_dialects import DATABASES
from kmeans_gui.files.write.sql_expressions import Writer
from kmeans_gui.files.write.sql_layouts import Query
from kmeans_gui.files.write.sql_names import Names
from kmeans_gui.findings.sheets import free_name
from kmeans_gui.results.model_expression import cluster_of
from kmeans_gui.results.result import Result
from kmeans_gui.text.message import Problem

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
    if database.most_letters and len(statement) > database.most_letters:
        raise Problem(
            "The statement has {n:,} characters, and {database} takes at most {most:,}. Use fewer "
            "clusters, categories or ranks, or label the rows with this program.",
            n=len(statement),
            database=database.title,
            most=database.most_letters,
        )
    return statement
