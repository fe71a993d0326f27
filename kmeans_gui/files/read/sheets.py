"""Chooses among a file's several tables: its sheets, variables or members."""

from collections.abc import Sequence
from dataclasses import replace

from kmeans_gui.table.table import Grid, Options
from kmeans_gui.text.message import Problem
from kmeans_gui.text.notes import Note


def choose(wanted: str, names: Sequence[str]) -> str:
    for name in sorted(names, key=lambda name: name != wanted):
        if name.strip().casefold() == wanted.strip().casefold():
            return name
    raise Problem("It has no “{name}”, only {names}.", name=wanted, names=list(names))


def choose_largest(sizes: dict[str, int], options: Options) -> str:
    """Unless the options name one."""
    if not sizes:
        raise Problem("It holds no table.")
    return (
        choose(options.sheet, list(sizes)) if options.sheet else max(sizes, key=sizes.__getitem__)
    )


def as_sheet(grid: Grid, chosen: str, names: Sequence[str], options: Options) -> Grid:
    """A grid that knows which of the tables it is, with a note if that was not asked for."""
    others = [name for name in names if name != chosen]
    notes = (
        [Note("other_sheets", name=chosen, others=others)] if others and not options.sheet else []
    )
    found = replace(grid.found, sheet=chosen)
    return replace(grid, found=found, sheets=tuple(names), notes=(*notes, *grid.notes))
