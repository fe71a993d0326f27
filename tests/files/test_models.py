"""The model as SQL or a formula labels rows as the program does."""

import pytest
import sqlglot
from engines import labels_in, own_labels
from tables import ORDERS, clustered, from_text, text_of

from kmeans_gui.files.write.sql import DIALECTS, statement_for
from kmeans_gui.table.steps.definitions import Condition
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


@pytest.mark.parametrize("dialect", ["sqlite", "duckdb"])
@pytest.mark.parametrize("case", SETTINGS)
def test_a_database_gives_the_same_labels(case, dialect):
    result = clustered(from_text(ORDERS), **{"k": 4, **SETTINGS[case]})
    assert labels_in(dialect, result) == own_labels(result)


@pytest.mark.parametrize("case", ["defaults", "trimmed", "one cluster", "conditions"])
def test_a_spreadsheet_gives_the_same_labels(case):
    result = clustered(from_text(ORDERS), **{"k": 3, "columns": (1, 2), **SETTINGS[case]})
    assert labels_in("excel", result) == own_labels(result)


@pytest.mark.parametrize("dialect", ["sqlite", "duckdb", "excel"])
def test_names_and_words_stay_text(dialect):
    words = ["o'k", " O'K", "Ärger", "ärger", "'); --\\", "'); --\\"]
    table = from_text(
        text_of(**{"it's; --": [1, 2, 5, 6, 9, 10], "select": words, "cluster": words})
    )
    result = clustered(table, k=3, columns=(0, 1))
    assert labels_in(dialect, result, "order") == own_labels(result)
    assert dialect == "excel" or '"cluster_2"' in statement_for(result, "t", dialect)


@pytest.mark.parametrize("dialect", [name for name in DIALECTS if name != "excel"])
def test_every_dialect_gets_one_select(dialect):
    result = clustered(from_text(ORDERS), **SETTINGS["every column"])
    (select,) = sqlglot.parse(statement_for(result, "shop.orders", dialect), dialect)
    assert (select.find(sqlglot.exp.Table).db, select.named_selects) == ("shop", ["*", "cluster"])


def test_a_formula_where_it_fits():
    result = clustered(from_text("name,x\na,0\nb,2\nc,9\n"), missing="zero")
    near, far = (
        f"IFERROR(POWER((IFERROR(IF(ISNUMBER($B2),$B2,NA()),0)-{c})/1,2),0)" for c in (1, 9)
    )
    formula = f'=IFERROR(IFERROR(SWITCH(MIN({near},{far}),{near},1,{far},2),NA()),"")'
    assert statement_for(result, "", "excel") == formula
    with pytest.raises(Problem, match="one cell"):
        statement_for(clustered(from_text(ORDERS), k=30), "", "excel")
