"""A result's model as one SELECT, so that a database can label its own rows."""

import re
from typing import assert_never

from sqlglot import Dialect, exp
from sqlglot.errors import ErrorLevel

from kmeans_gui.core import expressions as e
from kmeans_gui.files.write.formula import formula_for
from kmeans_gui.findings.sheets import free_name
from kmeans_gui.results.model_expression import cluster_of
from kmeans_gui.results.result import Result
from kmeans_gui.table.dates import date_of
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
_SIGNS: dict[e.Sign, type[exp.Binary]] = {
    "+": exp.Add, "-": exp.Sub, "*": exp.Mul, "/": exp.Div,
    "=": exp.EQ, "<": exp.LT, "<=": exp.LTE, ">": exp.GT, ">=": exp.GTE,
}  # fmt: skip
_FUNCTIONS: dict[e.Function, type[exp.Func]] = {
    "abs": exp.Abs, "sqrt": exp.Sqrt, "ln": exp.Ln, "power": exp.Pow, "lower": exp.Lower,
    "least": exp.Least, "greatest": exp.Greatest,
}  # fmt: skip


def statement_for(result: Result, table: str, dialect: str) -> str:
    """For "excel" it is a formula for row 2 of a sheet that is laid out as the table was."""
    if dialect not in DIALECTS:
        raise Problem("The dialect must be one of {names:all}.", names=list(DIALECTS))
    if dialect == "excel":
        return formula_for(result)
    name = free_name("cluster", [column.name for column in result.table.columns])
    cluster = exp.alias_(_node(cluster_of(result)), name, quoted=True, copy=False)
    select = exp.select(exp.Star(), cluster, copy=False).from_(_table(table, dialect), copy=False)
    return select.sql(
        dialect, copy=False, pretty=True, max_text_width=160, unsupported_level=ErrorLevel.IGNORE
    )


def _node(expression: e.Expression) -> exp.Expr:
    """In forms that every database takes."""
    match expression:
        case e.Constant(value):
            return _constant(value)
        case e.NumberIn(column):
            return exp.column(column, quoted=True)
        case e.WordIn(column, is_cased):
            word = exp.Trim(this=exp.cast(exp.column(column, quoted=True), "text"))
            return word if is_cased else exp.Lower(this=word)
        case e.DaysBefore(day, column):
            ends = exp.Literal.string(date_of(day)), exp.column(column, quoted=True)
            latest, date = (exp.cast(each, "date") for each in ends)
            return exp.DateDiff(this=latest, expression=date, unit=exp.var("DAY"))
        case e.Binary(sign, left, right):
            sides = zip(map(_node, (left, right)), expression.brackets(), strict=True)
            first, second = (exp.Paren(this=side) if needed else side for side, needed in sides)
            return _SIGNS[sign](this=first, expression=second)
        case e.Call(function, arguments):
            first, *others = map(_node, arguments)
            if function in ("least", "greatest"):
                return _FUNCTIONS[function](this=first, expressions=others, ignore_nulls=True)
            return _FUNCTIONS[function].from_arg_list([first, *others])
        case e.Otherwise(value, fallback):
            return exp.Coalesce(this=_node(value), expressions=[_node(fallback)])
        case e.Unless(value, code):
            return exp.Nullif(this=_node(value), expression=_constant(code))
        case e.IsGap(value):
            return exp.Is(this=_node(value), expression=exp.Null())
        case e.All(tests):
            return exp.and_(*map(_node, tests), copy=False)
        case e.Case(branches, default, subject):
            return exp.Case(
                this=subject and _node(subject),
                ifs=[exp.If(this=_node(test), true=_node(outcome)) for test, outcome in branches],
                default=None if default == e.GAP else _node(default),
            )
    assert_never(expression)


def _constant(value: float | str | None) -> exp.Expr:
    """A float has an exponent, since some databases take 1.5 for a decimal of limited digits."""
    if value is None or isinstance(value, str):
        return exp.convert(value)
    text = str(abs(value))
    size = exp.Literal(
        this=f"{text}e0" if "." in text and "e" not in text else text, is_string=False
    )
    return exp.Paren(this=exp.Neg(this=size)) if value < 0 else size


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
