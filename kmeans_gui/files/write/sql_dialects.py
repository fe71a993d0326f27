"""How databases differ. sqlglot knows how each quotes its names and strings."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from kmeans_gui.core.expressions import Function
from kmeans_gui.files.write import sql_layouts as layouts


@dataclass(frozen=True)
class Dialect:
    """In a template, `{0}` is the SQL of what it is applied to."""

    title: str
    layout: layouts.Layout
    double: str  # the type
    text: str  # a template for any cell as text, which equals only the very same text
    day: str  # a template for the days from 1970 to a date
    # A template for text with a space for each match of `{1}`, where patterns know `\x{a0}`.
    spaced: str | None = None
    character: Callable[[str], str] = lambda sign: f"CHR({ord(sign)})"
    string_prefix: str = ""
    is_number: str = "ABS(CAST({0} AS {double})) < 1e308"  # and not NaN or infinity
    joined: str = "{0} || {1}"
    # Templates for those that are not standard. `{rows}` has each argument in brackets.
    functions: Mapping[Function, str] = field(default_factory=dict)
    pick: str | None = None  # a template for number `{0}`, from 0, of the list `{1}`
    folds_names: Literal["lower", "upper"] | None = None  # unless they are in quotes
    casts_anything: bool = False  # to a number, Booleans and dates too, without an error
    has_only_decimals: bool = False  # even 1.5e0 is one, and slow to work with
    keeps_text: bool = True  # in a stage, besides numbers
    most_letters: int | None = None


_SPACED = "REGEXP_REPLACE({0}, {1}, ' ')"
_SPARK = Dialect(
    "Spark",
    layouts.packed,
    double="DOUBLE",
    text="CAST({0} AS STRING)",
    day="DATEDIFF(CAST({0} AS DATE), DATE '1970-01-01')",
    spaced=_SPACED,
    pick="GET(ARRAY({1}), {0})",  # brackets would fail on a gap
)
_DATES_APART = "(CAST({0} AS DATE) - DATE '1970-01-01')"

DATABASES = {
    "sqlite": Dialect(
        "SQLite",
        layouts.subquery("LIMIT -1 OFFSET 0"),
        double="REAL",
        text="CAST({0} AS TEXT)",
        day="(JULIANDAY(SUBSTR(TRIM({0}), 1, 10)) - 2440587.5)",
        character=lambda sign: f"CHAR({ord(sign)})",
        is_number="CAST({0} AS NUMERIC) = {0} AND ABS({0} + 0.0) < 1e308",  # any cell may be text
        casts_anything=True,
        functions={"least": "MIN({0})", "greatest": "MAX({0})"},
    ),
    "duckdb": Dialect(
        "DuckDB",
        layouts.nested("EXCLUDE"),
        double="DOUBLE",
        text='CAST({0} AS TEXT) COLLATE "C"',
        day=_DATES_APART,
        spaced="REGEXP_REPLACE({0}, {1}, ' ', 'g')",
    ),
    "postgres": Dialect(
        "PostgreSQL",
        layouts.subquery("OFFSET 0"),
        double="DOUBLE PRECISION",
        text='CAST({0} AS TEXT) COLLATE "C"',
        day=_DATES_APART,
        # CHR ends with ASCII in a database that was made with no encoding.
        character=lambda sign: (
            f"CHR({ord(sign)})"
            if sign.isascii()
            else f"(SELECT CONVERT_FROM('\\x{sign.encode().hex()}', 'UTF8'))"
        ),
        pick="(CAST(ARRAY[{1}] AS DOUBLE PRECISION[]))[CAST({0} AS INTEGER) + 1]",
        folds_names="lower",
        has_only_decimals=True,
    ),
    "spark": _SPARK,
    "databricks": replace(_SPARK, title="Databricks"),
    "snowflake": Dialect(
        "Snowflake",
        layouts.nested("EXCLUDE"),
        double="DOUBLE",
        text="COLLATE(CAST({0} AS VARCHAR), '')",
        day=_DATES_APART,
        folds_names="upper",
    ),
    "bigquery": Dialect(
        "BigQuery",
        layouts.nested("EXCEPT"),
        double="FLOAT64",
        text="CAST({0} AS STRING)",
        day="UNIX_DATE(CAST({0} AS DATE))",
        spaced=_SPACED,
        most_letters=1_048_576,
    ),
    "redshift": Dialect(
        "Redshift",
        layouts.nested("EXCLUDE"),
        double="DOUBLE PRECISION",
        text="CAST({0} AS VARCHAR(MAX))",
        day=_DATES_APART,
        has_only_decimals=True,
    ),
    "mysql": Dialect(
        "MySQL",
        layouts.json_tables,
        double="DOUBLE",
        text="CONVERT({0} USING utf8mb4) COLLATE utf8mb4_bin",
        day="DATEDIFF({0}, '1970-01-01')",
        spaced=_SPACED,
        keeps_text=False,
        string_prefix="_utf8mb4",
        # Any word is cast to 0. HEX is for a BIT.
        is_number="CAST({0} AS DOUBLE) <> 0 OR HEX({0}) = '0' OR {0} LIKE '%0%'",
        casts_anything=True,
    ),
    "tsql": Dialect(
        "SQL Server",
        layouts.lateral("CROSS APPLY"),
        double="FLOAT",
        text="CAST({0} AS NVARCHAR(4000)) COLLATE Latin1_General_100_BIN2",
        day="DATEDIFF(DAY, '19700101', CAST({0} AS DATE))",
        character=lambda sign: f"NCHAR({ord(sign)})",
        joined="{0} + {1}",
        string_prefix="N",
        functions={
            "ln": "LOG({0})",
            "least": "(SELECT MIN(v) FROM (VALUES {rows}) AS candidates (v))",  # LEAST needs 2022
            "greatest": "(SELECT MAX(v) FROM (VALUES {rows}) AS candidates (v))",
        },
    ),
    "trino": Dialect(
        "Trino",
        layouts.lateral("CROSS JOIN LATERAL"),
        double="DOUBLE",
        text="CAST({0} AS VARCHAR)",
        day="DATE_DIFF('day', DATE '1970-01-01', CAST({0} AS DATE))",
        spaced=_SPACED,
    ),
}
