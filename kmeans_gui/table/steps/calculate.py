"""Adds a column that a formula gives."""

from dataclasses import replace

import polars as pl

from kmeans_gui.core.expressions import Expression
from kmeans_gui.table.steps.made_columns import column_of, figures
from kmeans_gui.table.steps.rename import free_name
from kmeans_gui.table.steps.step import Arguments, SameRows
from kmeans_gui.table.table import Table
from kmeans_gui.text.message import Message, verbatim
from kmeans_gui.text.notes import Note


class Calculate(SameRows, frozen=True, tag="calculate"):
    """What reads its formula is imported only when needed, since sqlglot is slow to load."""

    name: str
    formula: str

    def take(self, table: Table) -> Table:
        from kmeans_gui.table.formulas.evaluating import evaluate

        name = free_name(table, self.name)
        cells, kind = evaluate(self.formula, table)
        cells = cells if kind in ("text", "date") else figures(cells)
        column = column_of(name, cells)
        if kind == "year" and not column.reason:
            column = replace(column, reason=Note("year"))
        position, grid = len(table.columns), table.grid
        headers = grid.headers if any(grid.headers) else [each.name for each in table.columns]
        wider = pl.DataFrame([*grid.cells, cells.alias(str(position))])
        return self.after(
            table,
            grid=replace(grid, headers=(*headers, name), cells=wider),
            columns=(*table.columns, column),
            ticked=table.ticked if column.reason else (*table.ticked, position),
        )

    def expression(self, table: Table) -> Expression:
        """The same as the column that `take` adds."""
        from kmeans_gui.table.formulas.translating import translate

        return translate(self.formula, table)

    @property
    def needs(self) -> set[str]:
        from kmeans_gui.table.formulas.parsing import names_in

        return names_in(self.formula)

    def title(self) -> Message:
        return Message("Calculate {name}", name=self.name)

    def summary(self, made: Table) -> Message:
        if gaps := made.columns[-1].gaps:
            return Message("{formula}; {n:,} {n:gap/gaps}", formula=self.formula, n=gaps)
        return verbatim(self.formula)

    def inputs(self, names: set[str]) -> set[str]:
        return (names - {self.name}) | self.needs if self.name in names else names

    def suits_new_rows(self, table: Table) -> bool:
        return not table.has(self.name) and all(map(table.has, self.needs))

    def arguments(self) -> Arguments:
        return [("--calculate", [f"{self.name}={self.formula}"])]
