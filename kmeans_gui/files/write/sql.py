"""A result's model as one SELECT, so that a database can label its own rows."""

import re

from sqlglot import Dialect, exp
from sqlglot.errors import ErrorLevel

from kmeans_gui.files.write.formula import formula_for
from kmeans_gui.files.write.model_tree import cluster_of
from kmeans_gui.findings.sheets import free_name
from kmeans_gui.results.result import Result
from kmeans_gui.text.message import Problem

DIALECTS = {
    "sqlite": "SQLite",
    "duckdb": "DuckDB",
    "postgres": "PostgreSQL",
    "spark": "Spark",
    "databricks": "Databricks",
    "snowflake": "Snowflake",
    "bigquery": "BigQuery",
    "redshift": "Redshift",
    "mysql": "MySQL",
    "tsql": "SQL Server",
    "trino": "Trino",
    "excel": "Excel",
}


def statement_for(result: Result, table: str, dialect: str) -> str:
    """For "excel" it is a formula for row 2 of a sheet that is laid out as the table was."""
    if dialect not in DIALECTS:
        raise Problem("The dialect must be one of {names:all}.", names=list(DIALECTS))
    if dialect == "excel":
        return formula_for(result)
    name = free_name("cluster", [column.name for column in result.table.columns])
    cluster = exp.alias_(cluster_of(result), name, quoted=True, copy=False)
    select = exp.select(exp.Star(), cluster, copy=False).from_(_table(table, dialect), copy=False)
    return select.sql(
        dialect, copy=False, pretty=True, max_text_width=160, unsupported_level=ErrorLevel.IGNORE
    )


def _table(name: str, dialect: str) -> exp.Table:
    """Plain names stay unquoted, since quotes would make their letter case matter."""
    if not name.strip():
        raise Problem("Give the name of the table.")
    phrases = Dialect.get_or_raise(dialect).tokenizer_class.KEYWORDS
    keywords = {word for phrase in phrases for word in phrase.split()}
    parts = [
        exp.to_identifier(part, not re.fullmatch(r"[A-Za-z_]\w*", part) or part.upper() in keywords)
        for part in name.strip().split(".", 2)
    ]
    return exp.Table(**dict(zip(("this", "db", "catalog"), reversed(parts), strict=False)))
