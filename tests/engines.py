"""Labels a result's rows with its exported model, in real databases and a spreadsheet engine."""

import datetime
import sqlite3
from contextlib import closing, contextmanager, suppress

import duckdb
import ironcalc
import polars as pl
import pytest
import servers
from sqlglot import exp

from kmeans_gui.files.write.sql import statement_for

ENGINES = {
    "sqlite": lambda: sqlite3.connect(":memory:"),
    "duckdb": lambda: duckdb.connect(":memory:"),
    "postgres": lambda: servers.postgres()(),
    "mysql": lambda: servers.mariadb()(),
}
ERRORS = sqlite3.Error, duckdb.Error, servers.psycopg.Error, servers.pymysql.Error


def installed_engines():
    for dialect, connect in ENGINES.items():
        with suppress(pytest.skip.Exception):
            connect().close()
            yield dialect


def quoted(name, dialect):
    return exp.to_identifier(name, quoted=True).sql(dialect)


@contextmanager
def database(dialect, kinds, rows, name="t"):
    """A cursor on a table of these rows. `kinds` has the type for each column's name."""
    table = quoted(name, dialect)
    columns = ", ".join(f"{quoted(column, dialect)} {kind}" for column, kind in kinds.items())
    marks = ", ".join(["?" if dialect in ("sqlite", "duckdb") else "%s"] * len(kinds))
    with closing(ENGINES[dialect]()) as connection:
        cursor = connection.cursor()
        cursor.execute(f"create temporary table {table} ({columns})")
        cursor.executemany(f"insert into {table} values ({marks})", rows)
        yield cursor


def labels_of_rows(dialect, result, kinds, rows, name="my rows"):
    """Also checks that the statement gives the table as it is, and one more column."""
    with database(dialect, kinds, rows, name) as cursor:
        cursor.execute(f"select * from {quoted(name, dialect)}")
        own = list(cursor.fetchall())
        cursor.execute(statement_for(result, name, dialect))
        assert [column[0] for column in cursor.description][:-1] == list(kinds)
        labeled = cursor.fetchall()
    assert repr([row[:-1] for row in labeled]) == repr(own)  # NaN equals nothing
    return [row[-1] for row in labeled]


def typed(table):
    """As a database would hold the rows: codes and all, and with numbers as numbers."""
    table = table.same_rows[0]
    cells = {column.name: table.text(at) for at, column in enumerate(table.columns)}
    numeric = (column.name for column in table.columns if column.values is not None)
    return pl.DataFrame(cells).cast(dict.fromkeys(numeric, pl.Float64))


def labels_in(dialect, result, name="my rows"):
    if dialect == "excel":
        return labels_in_a_spreadsheet(result)
    frame = typed(result.table)
    kinds = {c.name: "double precision" if c.dtype == pl.Float64 else "text" for c in frame}
    return labels_of_rows(dialect, result, kinds, frame.rows(), name)


def labels_in_a_spreadsheet(result):
    """The formula is for row 2, so each row takes its turn there."""
    book = ironcalc.create("book", "en", "UTC", "en")
    frame = typed(result.table)
    book.set_user_input(0, 1, 1, statement_for(result, "", "excel"))
    labels = []
    for row in frame.rows():
        for place, (cell, column) in enumerate(zip(row, result.table.columns, strict=False), 1):
            if cell is None:
                book.clear_cell_contents(0, 2, place)
            elif column.treat == "days" and column.values is None:
                days = datetime.date.fromisoformat(cell) - datetime.date(1899, 12, 30)
                book.update_cell_with_number(0, 2, place, days.days)
            elif isinstance(cell, str):
                book.update_cell_with_text(0, 2, place, cell)
            else:
                book.update_cell_with_number(0, 2, place, cell)
        book.evaluate()
        label = book.get_cell_value(0, 1, 1)
        labels.append(int(label) if label else None)
    return labels


def own_labels(result):
    return [label + 1 if label >= 0 else None for label in result.labels().tolist()]
