"""Reads a table of an SQLite database."""

import contextlib
import sqlite3
from pathlib import Path

from kmeans_gui.files import limits
from kmeans_gui.files.read.cells import grid_of_objects
from kmeans_gui.files.read.sheets import as_sheet, choose_largest
from kmeans_gui.table.table import Grid, Options
from kmeans_gui.text.message import Problem

# Not the tables that SQLite keeps for itself, or for an index of full text.
_TABLES = "select name from pragma_table_list where type = 'table' and name not glob 'sqlite_*'"
_MEASURES = """select count(*) from pragma_table_info(?1) where not pk
and lower(name) not glob '*_id' and name not glob '*[a-z]I[dD]'
and name not in (select "from" from pragma_foreign_key_list(?1))"""


def committed_pages(path: Path) -> bytes:
    """The database with what its log has committed, and without any change that is under way."""
    path = path.resolve()
    is_at_rest = not any(Path(f"{path}-{log}").exists() for log in ("wal", "journal"))
    mode = "immutable=1" if is_at_rest else "mode=ro"  # the first leaves no files beside it
    with contextlib.closing(sqlite3.connect(f"{path.as_uri()}?{mode}", 1, uri=True)) as database:
        try:
            database.execute("begin").execute(_TABLES)
        except sqlite3.OperationalError:
            raise Problem(
                "Another program has changes to this database under way. Close that first."
            ) from None
        return database.serialize()


def read_sqlite(data: bytes, options: Options) -> Grid:
    """Views are not offered, since one can run forever."""
    with contextlib.closing(sqlite3.connect(":memory:")) as database:
        database.deserialize(data[:18] + b"\1\1" + data[20:])  # in memory it can have no log
        database.text_factory = lambda text: text.decode(options.encoding or "utf-8")
        quoted = {name: name.replace('"', '""') for (name,) in database.execute(_TABLES).fetchall()}
        sizes = {
            name: database.execute(f'select count(*) from "{table}"').fetchone()[0]
            for name, table in quoted.items()
        }
        # A table that only links others may have the most rows, but has nothing besides its keys.
        widths = {name: database.execute(_MEASURES, [name]).fetchone()[0] for name in quoted}
        name = choose_largest({name: sizes[name] * widths[name] for name in quoted}, options)
        cursor = database.execute(f'select * from "{quoted[name]}"')
        headers = [column[0] for column in cursor.description]
        limits.check(sizes[name], len(headers), len(data), copies=2)
        rows = cursor.fetchall()
    columns = [[row[position] for row in rows] for position in range(len(headers))]
    return as_sheet(grid_of_objects(headers, columns), name, list(sizes), options)
