"""Stacks other tables under this one, matching their columns by name."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
import polars as pl

from kmeans_gui.table import dates, words
from kmeans_gui.table.dates import DateOrder
from kmeans_gui.table.parsing import Mark
from kmeans_gui.table.steps.step import Arguments, TableStep
from kmeans_gui.table.table import Column, Grid, Table
from kmeans_gui.table.timestamps import timestamps
from kmeans_gui.text.message import Message, Problem
from kmeans_gui.text.notes import Note

Part = tuple[Table, int | None]  # where a table has one column of the stack, if it has it
_DATE_FORMS = {"ymd": "%Y-%m-%d", "dmy": "%d/%m/%Y", "mdy": "%m/%d/%Y"}


class Append(TableStep, frozen=True):
    """A column that some table lacks is kept, with gaps there."""

    tables: tuple[Table, ...]
    matches: tuple[tuple[str, str], ...] = ()  # a name in the first table, and in some other

    def take(self, table: Table) -> Grid:
        stacked = self.line_up(table)
        tables = table, *self.tables
        for place, other in enumerate(self.tables, 1):
            if not any(
                parts[0][1] is not None and parts[place][1] is not None for parts in stacked
            ):
                raise Problem(
                    "No column of {other} has the name of one in {file}. Its columns are {names}.",
                    other=other.source.name,
                    file=table.source.name,
                    names=[column.name for column in other.columns],
                )
        firsts = [next((each, at) for each, at in parts if at is not None) for parts in stacked]
        mark = table.grid.found.decimal or "."
        cells = [_stack(parts, mark, table.options.date_order) for parts in stacked]
        own = {str(at): own for at, parts in enumerate(stacked) if (own := _own(parts)) is not None}
        notes = [Note("appended", names=self.names, n=sum(map(len, self.tables)))]
        for place, each in enumerate(tables):
            pairs = zip(firsts, stacked, strict=True)
            if lacking := [
                t.columns[at].name for (t, at), parts in pairs if parts[place][1] is None
            ]:
                notes.append(Note("columns_lacking", file=each.source.name, names=lacking))
        headers = [each.grid.headers[at] for each, at in firsts]
        stack = Grid.of(headers, cells).cells
        notes += _repeats(stack, tables)
        return replace(
            table.grid,
            headers=tuple(headers),
            cells=stack,
            own=pl.DataFrame(own),
            notes=(*table.grid.notes, *self._their_notes(), *notes),
            is_typed=all(each.grid.is_typed for each in tables),
        )

    def line_up(self, table: Table) -> list[list[Part]]:
        """For each column of the stack, where each table has it."""
        if any(each.grid.photo for each in (table, *self.tables)):
            raise Problem("A picture cannot be stacked with other rows.")
        found = {column.name: {0: at} for at, column in enumerate(table.columns)}
        matches = {
            words.key(theirs): table.columns[table.find(ours)].name for ours, theirs in self.matches
        }
        for place, other in enumerate(self.tables, 1):
            known = {words.key(name): name for name in reversed(found)} | matches
            for at, column in enumerate(other.columns):
                name = known.get(words.key(column.name), column.name)
                if column.name in found and words.key(column.name) not in matches:
                    name = column.name  # two names may differ only in letter case
                while place in found.get(name, {}):
                    name += " "
                found.setdefault(name, {})[place] = at
        tables = list(enumerate((table, *self.tables)))
        return [[(each, own.get(place)) for place, each in tables] for own in found.values()]

    @property
    def names(self) -> list[str]:
        return [each.source.name for each in self.tables]

    def title(self) -> Message:
        if len(self.tables) > 1:
            return Message("Append {n} files", n=len(self.tables))
        return Message("Append {file}", file=self.names[0])

    def summary(self, made: Table) -> Message:
        lacking = {
            n
            for note in made.notes
            if note.code == "columns_lacking"
            for n in note.arguments["names"]
        }
        if not lacking:
            return Message("{n:,} {n:row/rows}", n=len(made))
        wording = Message("{n:,} rows; {m} {m:column does/columns do} not match")
        return wording.about(n=len(made), m=len(lacking))

    def inputs(self, names: set[str]) -> set[str]:
        return names

    def suits_new_rows(self, table: Table) -> bool:
        return False

    def arguments(self) -> Arguments | None:
        if not all(each.source.is_from_file for each in self.tables):
            return None
        matches = [f"{ours}={theirs}" for ours, theirs in self.matches]
        return [("--append", self.names), *([("--match", matches)] if matches else [])]

    def _their_notes(self) -> list[Note]:
        """On the rows that were left out of them."""
        notes = (note for each in self.tables for note in each.grid.notes)
        return [note for note in notes if note.code in ("totals", "second_table", "remark_rows")]


def appended_to(table: Table) -> list[Table]:
    return [part for step in table.steps if isinstance(step, Append) for part in step.tables]


def _repeats(stack: pl.DataFrame, tables: Sequence[Table]) -> Iterator[Note]:
    """Exports often overlap. Rows that are alike by chance are so within the first file too."""
    rows, start = stack.hash_rows(), len(tables[0])
    chance = rows.head(start).is_duplicated().sum() / start
    for table in tables[1:]:
        n = int(rows.slice(start, len(table)).is_in(rows.head(start).implode()).sum())
        if n > 2 * chance * len(table):
            yield Note("rows_repeated", n=n, file=table.source.name)
        start += len(table)


def _stack(parts: Sequence[Part], mark: Mark, chosen: DateOrder | None) -> pl.Series:
    """The cells as they were written where that means the same in each, and else in one way."""
    parts = [(each if at is None else _in_own_order(each, at), at) for each, at in parts]
    present = [
        (each, at) for each, at in parts if at is not None and each.columns[at].gaps < len(each)
    ]
    columns = [each.columns[at] for each, at in present]
    kinds = {each.grid.cells.dtypes[at] for each, at in present}
    mark = next((c.parsing.mark for c in columns[:1] if c.parsing), mark)
    orders = {_date_order(each, each.columns[at]) for each, at in present} - {None}
    orders |= {chosen} - {None}  # which the stack is read with
    are_alike = len(kinds) == 1 or all(kind.is_numeric() for kind in kinds)

    def cells(table: Table, position: int | None) -> pl.Series:
        if position is None or (table, position) not in present:
            return pl.Series([None]).new_from_index(0, len(table))
        own, column = table.grid.cells.to_series(position), table.columns[position]
        if column.treat == "days" and column.values is None and (len(orders) > 1 or not are_alike):
            form = _DATE_FORMS[chosen or "ymd"]
            written = timestamps(table, position).dt.to_string(f"{form} %H:%M:%S")
            return written.str.strip_suffix(" 00:00:00").fill_null(own.cast(pl.String))
        if own.dtype == pl.String and column.parsing and column.parsing.mark != mark:
            swapped = own.str.replace_many({".": ",", ",": "."})
            return swapped.zip_with(pl.Series(table.numbers(position)).is_not_nan(), own)
        if are_alike or own.dtype == pl.String:
            return own
        text = own.cast(pl.String)
        return (
            text.str.strip_suffix(".0").str.replace(".", mark, literal=True)
            if column.parsing
            else text
        )

    frames = [cells(*part).to_frame("cells") for part in parts]
    stack = pl.concat(frames, how="vertical_relaxed").to_series()
    return stack.cast(pl.String) if stack.dtype == pl.Null else stack.rechunk()


def _in_own_order(table: Table, position: int) -> Table:
    """The order that the user chose may be meant for another file, if this one's dates defy it."""
    chosen, shown = table.options.date_order, table.columns[position].date_order
    if not (chosen and shown) or chosen == shown:
        return table
    cells = table.grid.cells.to_series(position).unique()
    lost, own = (
        np.isnan(dates.from_cells(cells, order, dates.LAST_SHORT_YEAR)).sum()
        for order in (chosen, shown)
    )
    return replace(table, options=replace(table.options, date_order=shown)) if lost > own else table


def _date_order(table: Table, column: Column) -> str | None:
    return (table.options.date_order or column.date_order) if column.treat == "days" else None


def _own(parts: Sequence[Part]) -> pl.Series | None:
    """The sources' own values, where they all have them in one type."""
    owns = [each.grid.own.get_column(str(at), default=None) for each, at in parts]
    there = [own for own in owns if own is not None]
    is_whole = len(there) == len(owns) and len({own.dtype for own in there}) == 1
    return pl.concat([own.alias("") for own in there]) if is_whole else None
