"""The names of a table and its columns, as a database will find them."""

import re

from sqlglot import Dialect, exp

from kmeans_gui.files.write.sql_dialects import DATABASES
from kmeans_gui.files.write.sql_layouts import ROW
from kmeans_gui.table.table import Table
from kmeans_gui.text.message import Problem

_PART = re.compile(r'"((?:[^"]|"")+)"|`([^`]+)`|\[([^]]+)]|([^.]+)')
_PLAIN = re.compile(r"[^\W\d]\w*")


class Names:
    """A table whose own name is given in quotes is taken to have been made with them throughout."""

    def __init__(self, table: Table, table_name: str, dialect: str) -> None:
        if not (parts := list(_PART.finditer(table_name.strip()))):
            raise Problem("Give the name of the table.")
        self._dialect = dialect
        self._folds = DATABASES[dialect].folds_names if parts[-1][4] else None
        self.table = ".".join(map(self._table_part, parts))
        self.headers = _headers(table)
        self.free_prefix = "_"  # that no header begins with
        while any(header.startswith(self.free_prefix) for header in self.headers):
            self.free_prefix += "_"

    def quoted(self, name: str) -> str:
        return exp.to_identifier(name, quoted=True).sql(self._dialect)

    def cell(self, position: int) -> str:
        """It names the table too, or SQLite would take a column that is missing for a string."""
        header = self.headers[position]
        if self._folds and _PLAIN.fullmatch(header):
            letters = header.encode()  # only those of ASCII are folded
            folded = (letters.lower() if self._folds == "lower" else letters.upper()).decode()
            if folded not in self.headers:
                if self._folds == "lower":
                    return self._either(header, folded)
                header = folded if header.isascii() else header
        return f"{ROW}.{self.quoted(header)}"

    def _either(self, header: str, folded: str) -> str:
        """The column with the first of these names that the table has, in PostgreSQL.

        A name that a subquery's own table lacks is looked for in the query around it. The
        outermost has a cast that fails, and the planner drops that unless it is used.
        """
        exact, folded, own = self.quoted(header), self.quoted(folded), f"(SELECT {ROW}.*) AS own"
        failing = f"CAST(CAST('the table has no column {header}' AS TEXT) AS INTEGER)"
        second = f"(SELECT {folded} FROM {own}) AS {exact} FROM (SELECT {failing} AS {folded})"
        return f"(SELECT (SELECT {exact} FROM {own}) FROM (SELECT {second} AS missing) AS folded)"

    def _table_part(self, part: re.Match[str]) -> str:
        """Plain names stay unquoted, since quotes would make their letter case matter."""
        in_quotes, in_backticks, in_brackets, bare = part.groups()
        if not bare:
            return self.quoted(in_backticks or in_brackets or in_quotes.replace('""', '"'))
        phrases = Dialect.get_or_raise(self._dialect).tokenizer_class.KEYWORDS
        is_keyword = any(bare.upper() in phrase.split() for phrase in phrases)
        is_plain = re.fullmatch(r"[A-Za-z_]\w*", bare) and not is_keyword
        return exp.to_identifier(bare, quoted=not is_plain).sql(self._dialect)


def _headers(table: Table) -> list[str]:
    """As the source wrote them, blanks and all. One that is empty or a repeat has our name."""
    headers = table.grid.headers
    return [
        header if header.strip() and headers.index(header) == position else column.name
        for position, (header, column) in enumerate(zip(headers, table.columns, strict=True))
    ]
