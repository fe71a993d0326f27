"""Labels a result's rows with its exported model, in real databases and a spreadsheet engine."""

import datetime
import sqlite3

import duckdb
import ironcalc
import polars as pl

from kmeans_gui.files.write.sql import statement_for


def typed(table):
    """As a database would hold the rows: codes and all, and with numbers as numbers."""
    cells = {column.name: table.text(at) for at, column in enumerate(table.columns)}
    numeric = (column.name for column in table.columns if column.values is not None)
    return pl.DataFrame(cells).cast(dict.fromkeys(numeric, pl.Float64))


def labels_in(dialect, result, name="my rows"):
    if dialect == "excel":
        return labels_in_a_spreadsheet(result)
    frame, database = (
        typed(result.table),
        (sqlite3 if dialect == "sqlite" else duckdb).connect(":memory:"),
    )
    quoted = [column.replace('"', '""') for column in frame.columns]
    kinds = ["double" if kind == pl.Float64 else "text" for kind in frame.dtypes]
    columns = ", ".join(f'"{column}" {kind}' for column, kind in zip(quoted, kinds, strict=True))
    database.execute(f'create table "{name}" ({columns})')
    database.executemany(
        f'insert into "{name}" values ({", ".join("?" * frame.width)})', frame.rows()
    )
    rows = database.execute(statement_for(result, name, dialect)).fetchall()
    database.close()
    assert [row[:-1] for row in rows] == frame.rows()
    return [row[-1] for row in rows]


def labels_in_a_spreadsheet(result):
    """The formula is for row 2, so each row takes its turn there."""
    book = ironcalc.create("book", "en", "UTC", "en")
    frame = typed(result.table)
    book.set_user_input(0, 1, 1, statement_for(result, "", "excel"))
    labels = []
    for row in frame.rows():
        for place, (cell, column) in enumerate(zip(row, result.table.columns, strict=True), 1):
            if cell is None:
                book.clear_cell_contents(0, 2, place)
            elif column.treat == "days":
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
