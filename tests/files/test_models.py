"""The model as SQL or a formula labels rows as the program does."""

import math
import re

import numpy as np
import pytest
import sqlglot
from engines import ENGINES, database, labels_in, own_labels
from sqlglot import exp
from tables import ORDERS, clustered, from_text, text_of

from kmeans_gui.core.distances import DISTANCES
from kmeans_gui.files.write.sql import statement_for
from kmeans_gui.files.write.sql_dialects import DATABASES
from kmeans_gui.table.conditions import Condition
from kmeans_gui.text.message import Problem

EVERY_COLUMN = tuple(range(1, 8))
SETTINGS = {
    "defaults": {},
    "every column": {"columns": EVERY_COLUMN, "orders": (("S", "M", "L"),)},
    "ranks and importance": {"treats": ((1, "rank"), (6, "category")), "importances": ((2, 9.0),)},
    "skipping": {"columns": EVERY_COLUMN, "missing": "skip", "scale": "minmax"},
    "means": {"columns": EVERY_COLUMN, "missing": "mean"},
    "zeros": {"columns": EVERY_COLUMN, "missing": "zero", "scale": "none"},
    "manhattan": {"columns": EVERY_COLUMN, "distance": "manhattan", "trim": 4},
    "cosine": {"columns": (1, 2, 8), "distance": "cosine", "scale": "zscore"},
    "correlation": {"columns": (1, 2, 4, 8), "distance": "correlation", "scale": "zscore"},
    "trimmed": {"trim": 7},
    "one cluster": {"k": 1, "columns": (2,)},
    "many clusters": {"k": 105, "columns": (1, 2), "init": "rows"},
    "conditions": {
        "conditions": (
            Condition("age", "!=", "44"),
            Condition("paid", ">", "2.5"),
            Condition("plan", "!=", "max"),
            Condition("plan", "!=", ""),
            Condition("happy", ">=", "neutral"),
            Condition("day", "<", "2024-10-01"),
        )
    },
}


@pytest.mark.parametrize("dialect", ENGINES)
@pytest.mark.parametrize("case", SETTINGS)
def test_a_database_gives_the_same_labels(case, dialect):
    result = clustered(from_text(ORDERS), **{"k": 4, **SETTINGS[case]})
    assert labels_in(dialect, result) == own_labels(result)


@pytest.mark.parametrize("case", ["defaults", "trimmed", "one cluster", "conditions"])
def test_a_spreadsheet_gives_the_same_labels(case):
    result = clustered(from_text(ORDERS), **{"k": 3, "columns": (1, 2), **SETTINGS[case]})
    assert labels_in("excel", result) == own_labels(result)


@pytest.mark.parametrize("dialect", [*ENGINES, "excel"])
def test_names_and_words_stay_text(dialect):
    words = ["o'k", " O'K", "Ärger", "ärger", "'); --\\", "'); --\\"]
    table = from_text(
        text_of(**{"it's; --": [1, 2, 5, 6, 9, 10], "select": words, "cluster": words})
    )
    result = clustered(table, k=3, columns=(0, 1))
    assert labels_in(dialect, result, "order") == own_labels(result)
    assert dialect == "excel" or "cluster_2" in statement_for(result, "t", dialect)


@pytest.mark.parametrize("dialect", DATABASES)
def test_every_dialect_gets_one_select(dialect):
    result = clustered(from_text(ORDERS), **SETTINGS["every column"])
    (select,) = sqlglot.parse(statement_for(result, "shop.orders", dialect), dialect)
    (table,) = (table for table in select.find_all(exp.Table) if table.name == "orders")
    assert isinstance(select, exp.Select) and table.db == "shop"


@pytest.mark.parametrize("dialect", ["snowflake", "bigquery", "redshift", "tsql", "trino", "spark"])
def test_a_dialect_with_no_engine_here_gives_only_the_table_and_its_cluster(dialect):
    result = clustered(from_text("x,y\n1,2\n2,\n9,7\n8,8\n"), missing="mean")
    statement = statement_for(result, "t", dialect).replace("STRUCT(*)", "STRUCT(x, y)")
    if dialect == "tsql":  # which sqlglot does not translate
        statement = statement.replace("CROSS APPLY", "CROSS JOIN LATERAL")
    rows = [(1, 2), (2, None), (9, 7), (8, 8)]
    with database("duckdb", {"x": "integer", "y": "integer"}, rows) as cursor:
        cursor.execute(sqlglot.transpile(statement, dialect, "duckdb")[0])
        assert [column[0] for column in cursor.description] == ["x", "y", "cluster"]
        assert {row[0]: row[2] for row in cursor.fetchall()} == dict(
            zip([1, 2, 9, 8], own_labels(result), strict=True)
        )


def test_sql_server_gets_unicode_and_no_least():
    table = from_text("x,city\n1,上海\n2,上海\n9,北京\n")
    statement = statement_for(clustered(table, columns=(0, 1)), "t", "tsql")
    assert "N'上海'" in statement and "NVARCHAR" in statement and "LEAST(" not in statement


def ranked(columns, **settings):
    rng = np.random.default_rng(3)
    table = from_text(text_of(**{f"x{j}": rng.lognormal(size=600) for j in range(columns)}))
    treats = tuple((j, "rank") for j in range(columns))
    return clustered(table, treats=treats, init="rows", max_iter=2, **settings)


@pytest.mark.parametrize("distance", DISTANCES)
def test_size_grows_only_as_clusters_times_columns(distance):
    few, many = (ranked(4, k=k, distance=distance, trim=3) for k in (2, 102))
    for dialect in ("sqlite", "mysql"):
        added = len(statement_for(many, "t", dialect)) - len(statement_for(few, "t", dialect))
        assert added < 300 * 100 * 4


@pytest.mark.parametrize("distance", DISTANCES)
def test_sqlite_works_a_feature_out_once_for_a_row(distance):
    treats, logs = ((0, "log"),), []
    table = from_text(text_of(a=[1, 5, 70, 3, 900], b=[3, 1, 4, 1, 5], c=[2, 7, 1, 8, 3]))
    result = clustered(table, columns=(0, 1, 2), treats=treats, k=4, distance=distance)
    with database("sqlite", dict.fromkeys("abc", "real"), [(4, 2, 9)]) as cursor:
        cursor.connection.create_function("ln", 1, lambda x: logs.append(x) or math.log(x))
        cursor.execute(statement_for(result, "t", "sqlite")).fetchall()
    assert len(logs) == 1


def test_what_is_too_long_for_bigquery_is_refused():
    result = ranked(24)
    assert len(statement_for(result, "t", "duckdb")) > 2**20
    with pytest.raises(Problem, match="BigQuery takes at most 1,048,576"):
        statement_for(result, "t", "bigquery")


def test_a_formula_takes_more_words_than_one_switch_does():
    words = [f"w{number}" for number in range(140)]
    table = from_text(text_of(x=range(140), word=words))
    wanted = {"orders": (tuple(words),), "treats": ((1, "ordered"),)}
    result = clustered(table, columns=(1,), k=1, missing="skip", **wanted)
    switches = re.findall(
        r'SWITCH\(LOWER\(TRIM\(\$B2\)\)((?:,"\w+",\d+)+)', statement_for(result, "", "excel")
    )
    assert max(switch.count('"') // 2 for switch in switches) == 126
    assert labels_in("excel", result) == own_labels(result)


def test_a_formula_reads_blanks_and_letters_as_the_program_does():
    words = ["new  york", "new york", "Köln\u00a0", "köln", "a\u3000b", "a b", "Straße", "STRASSE"]
    table = from_text(text_of(x=range(8), word=words))
    result = clustered(table, columns=(1,), k=4)
    assert labels_in("excel", result) == own_labels(result)


def test_a_formula_where_it_fits():
    result = clustered(from_text("name,x\na,0\nb,2\nc,9\n"), missing="zero")
    near, far = (
        f"IFERROR(POWER((IFERROR(IF(ISNUMBER($B2),$B2,NA()),0)-{c})/1,2),0)" for c in (1, 9)
    )
    formula = f'=IFERROR(SWITCH(MIN({near},{far}),{near},1,{far},2),"")'
    assert statement_for(result, "", "excel") == formula
    with pytest.raises(Problem, match="one cell"):
        statement_for(clustered(from_text(ORDERS), k=30), "", "excel")
