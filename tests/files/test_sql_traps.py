"""SQL agrees with the program however a database holds the names, words, numbers and dates."""

import datetime
import sqlite3
from contextlib import closing

import numpy as np
import pytest
from engines import ENGINES, ERRORS, database, labels_in, labels_of_rows, own_labels
from tables import clustered, from_file, from_text, text_of

from kmeans_gui.files.write.sql import statement_for
from kmeans_gui.table.conditions import Condition

every_engine = pytest.mark.parametrize("dialect", ENGINES)
SINGLE = {"sqlite": "real", "duckdb": "float", "postgres": "float4", "mysql": "float"}


def by_word(words, **settings):
    """Each word is a cluster. The number of each cell's is also given."""
    cells = [f'"{word}"' for word in words * 2]
    table = from_text(text_of(x=[5] * len(cells), word=cells))
    settings = {"k": len(table.word_counts(1)), "treats": ((1, "category"),), **settings}
    result = clustered(table, columns=(1,), **settings)
    return result, own_labels(result)[: len(words)]


def labels_of_cells(dialect, result, kind, cells):
    return labels_of_rows(dialect, result, {"word": kind}, [(cell,) for cell in cells])


@every_engine
@pytest.mark.parametrize("treat", ["own", "category"])
@pytest.mark.parametrize("words", ["true false", "TRUE FALSE", "t f", "Yes No", "1 0"])
def test_booleans(dialect, words, treat):
    own = {"treats": ()} if treat == "own" else {}
    result, (yes, no) = by_word(words.split(), **own)
    assert labels_of_cells(dialect, result, "boolean", [False, True, None]) == [no, yes, None]


@every_engine
def test_a_condition_on_a_boolean(dialect):
    table = from_text("x,vip\n1,true\n2,false\n9,true\n")
    result = clustered(table, columns=(0,), conditions=(Condition("vip", "=", "true"),))
    kinds, rows = {"x": "integer", "vip": "boolean"}, [(1, True), (2, False), (9, True)]
    assert labels_of_rows(dialect, result, kinds, rows) == own_labels(result)


@every_engine
def test_blanks_and_letter_case_make_no_other_word(dialect):
    result, labels = by_word(["new  york", "Köln\u00a0", "Straße", "οδός", "Широкая Южная вьюга"])
    cells = ["\tNew \u3000\r\n York ", "\u2003KÖLN", "STRASSE", "ΟΔΌΣ", "ШИРОКАЯ ЮЖНАЯ ВЬЮГА"]
    assert labels_of_cells(dialect, result, "text", [*cells, "newyork"]) == [*labels, None]


@every_engine
@pytest.mark.parametrize("words", ["resume résumé resumé", "🍎 🍌 上海", "AA Aa aa"])
def test_accents_emoji_and_genotypes_make_other_words(dialect, words):
    result, labels = by_word(words.split())
    kind = {"sqlite": "text collate nocase", "duckdb": "text collate nocase.noaccent"}
    assert len(set(labels)) == 3
    assert labels_of_cells(dialect, result, kind.get(dialect, "text"), words.split()) == labels


@every_engine
@pytest.mark.parametrize(
    "words, kind, cells",
    [
        (["1", "2", "3"], "text", ["1", "2.0", "3"]),
        (["1", "2", "3"], "decimal(4, 2)", [1, 2, 3]),
        (["1", "2", "many"], "double precision", [1, 2]),
        (["01234", "00501", "n1 9gu"], "integer", [1234, 501]),
        (["31/01/2024", "15/02/2024"], "date", ["2024-01-31", "2024-02-15"]),
    ],
)
def test_a_category_in_another_type(dialect, words, kind, cells):
    result, labels = by_word(words)
    assert labels_of_cells(dialect, result, kind, cells) == labels[: len(cells)]


@every_engine
def test_answers_and_words_that_were_never_seen(dialect):
    table = from_text("word,note\nDisagree,a\nNeutral,b\nAgree,NA\nAgree,c\nStrongly agree,d\n")
    result = clustered(table, columns=(0,), conditions=(Condition("note", "!=", ""),))
    rows = [("Strongly disagree", "new"), ("Agree", " "), ("Agree", "NA"), ("Agree", None)]
    labels = labels_of_rows(dialect, result, {"word": "text", "note": "text"}, rows)
    assert labels == [own_labels(result)[0], None, None, None]


@every_engine
@pytest.mark.parametrize(
    "settings",
    [
        {"treats": ((0, "category"),)},
        {"conditions": (Condition("x", "<=", "0.3"), Condition("x", "!=", "0.1"))},
        *({"trim": trim, "columns": (1,)} for trim in (1, 2, 3, 4)),
    ],
    ids=str,
)
def test_single_precision(dialect, settings):
    x, y = [0.1, 0.2, 0.3, 0.7, -99.9] * 4, np.random.default_rng(0).normal(size=20).round(3)
    result = clustered(
        from_text(text_of(x=x, y=y), missing=("-99.9",)), **{"columns": (0,), **settings}
    )
    kinds, rows = dict.fromkeys("xy", SINGLE[dialect]), list(zip(x, y.tolist(), strict=True))
    assert labels_of_rows(dialect, result, kinds, rows) == own_labels(result)


def test_a_row_that_was_only_just_set_aside_stays_so():
    result = clustered(from_text(text_of(x=[-1, 0, 0, 0, 1, 1.000001])), k=1, trim=1)
    assert labels_in("sqlite", result) == own_labels(result) and None in own_labels(result)


@pytest.mark.parametrize(
    "dialect, cells",
    [("sqlite", ["", "NA", np.inf]), ("duckdb", [np.nan, np.inf]), ("postgres", [np.nan, -np.inf])],
)
def test_what_is_no_finite_number_is_a_gap(dialect, cells):
    result = clustered(from_text("word\n1\n2\n9\n"))
    assert labels_of_cells(dialect, result, "double precision", cells) == [None] * len(cells)


@pytest.mark.parametrize("dialect", ["sqlite", "mysql"])
def test_a_word_among_numbers_is_no_zero(dialect):
    result = clustered(from_text("word\n0\n2\n9\n"))
    low, _, high = own_labels(result)
    labels = labels_of_cells(dialect, result, "text", ["0.0", "9", "NA", ""])
    assert labels == [low, high, None, None]


DAYS = [datetime.date(2023, 12, 30) + datetime.timedelta(n) for n in (0, 1, 2, 60, 61, 62, 427)]
SECONDS = [(day - datetime.date(1970, 1, 1)).days * 86_400 + 80_000 for day in DAYS]
WHOLE_DATES = {
    "digits": [int(f"{day:%Y%m%d}") for day in DAYS],
    "seconds": SECONDS,
    "milliseconds": [1000 * seconds for seconds in SECONDS],
    "spreadsheet": [seconds // 86_400 + 25_569 for seconds in SECONDS],
}


def by_day(cells, k):
    table = from_text(text_of(order_date=cells))
    return clustered(table, k=k, columns=(0,), treats=((0, "days"),))


@every_engine
@pytest.mark.parametrize("form", WHOLE_DATES)
def test_dates_that_are_whole_numbers(dialect, form):
    result = by_day(WHOLE_DATES[form], len(DAYS))
    for kind, cells in {"bigint": WHOLE_DATES[form], "date": map(str, DAYS)}.items():
        rows = [(cell,) for cell in cells]
        assert labels_of_rows(dialect, result, {"order_date": kind}, rows) == own_labels(result)


@pytest.mark.parametrize("form", WHOLE_DATES)
def test_dates_that_are_whole_numbers_in_a_formula(form):
    result = by_day(WHOLE_DATES[form], 3)
    assert labels_in("excel", result) == own_labels(result)


@every_engine
def test_digits_that_are_no_date_are_a_gap(dialect):
    cells = [20230229, 20241301, 20240100, 20240015, 21000229, 20000229]
    result = by_day(WHOLE_DATES["digits"], 1)
    labels = labels_of_rows(dialect, result, {"order_date": "integer"}, [(c,) for c in cells])
    assert labels == [None] * 5 + [1]


@every_engine
def test_headers_are_as_the_source_wrote_them(dialect, tmp_path):
    kinds = {"net  income": "integer", " a\u00a0b": "integer", "_value1": "integer", "t": "integer"}
    rows = [(1, 5, 2, 0), (2, 4, 2, 3), (9, 1, 7, 2), (8, 1, 6, 9)]
    with database("sqlite", kinds, rows) as cursor:
        cursor.connection.commit()
        with closing(sqlite3.connect(tmp_path / "t.db")) as file:
            cursor.connection.backup(file, name="temp")
    result = clustered(from_file(tmp_path / "t.db"), columns=(0, 1, 2, 3))
    assert labels_of_rows(dialect, result, kinds, rows) == own_labels(result)


@every_engine
@pytest.mark.parametrize("missing", ["Age", "plan", "Kind", "Day"])
def test_a_column_that_is_missing_is_an_error(dialect, missing):
    table = from_text("Age,plan,Kind,Day\n1,a,c,2024-01-05\n2,a,c,2024-03-01\n9,b,d,2024-02-01\n")
    kinds = {"Age": "integer", "plan": "text", "Kind": "text", "Day": "date"}
    del kinds[missing]
    statement = statement_for(clustered(table, columns=(0, 1, 2, 3)), "t", dialect)
    with database(dialect, kinds, [(None,) * 3]) as cursor, pytest.raises(ERRORS):
        cursor.execute(statement)


AGES = "Age,Größe\n1,a\n2,a\n9,b\n"


@pytest.mark.parametrize("names", [("Age", "Größe"), ("age", "größe"), ("Age", "größe")])
def test_postgres_finds_names_that_were_made_with_quotes_or_without(names):
    result = clustered(from_text(AGES), columns=(0, 1))
    kinds, rows = dict(zip(names, ["integer", "text"], strict=True)), [(1, "a"), (2, "a"), (9, "b")]
    assert labels_of_rows("postgres", result, kinds, rows) == own_labels(result)


def test_a_table_in_quotes_keeps_the_letter_case_of_all_names():
    result = clustered(from_text(AGES), columns=(0,))
    with database("postgres", {"Age": "integer"}, [(9,)], "My.People") as cursor:
        cursor.execute(statement_for(result, 'pg_temp."My.People"', "postgres"))
        assert cursor.fetchall() == [(9, own_labels(result)[2])]
    assert 't."AGE"' in statement_for(result, "people", "snowflake")
    assert 't."Age"' in statement_for(result, '"People"', "snowflake")
