"""Reads starting centers from a file or from typed text."""

import contextlib
import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import polars as pl

from kmeans_gui.core.settings import Center
from kmeans_gui.core.work import finish
from kmeans_gui.files.read.reading import read
from kmeans_gui.table import numbers
from kmeans_gui.table.parsing import Mark
from kmeans_gui.table.table import Options, Source, Table
from kmeans_gui.table.words import key
from kmeans_gui.text.message import Problem

LONG_TEXT, WIDE = 2000, 200


def read_centers(
    source: Source, names: Sequence[str], decimal: Mark | None, worded: bool = False
) -> tuple[Center, ...]:
    """One center a row: under the `names` of the ticked columns, or just that many cells.

    Cells may be words only if the centers are `worded`.
    """
    if worded:
        return _worded_centers(source, names)
    typed = source.text is not None
    with contextlib.suppress(OSError):  # reading it as a table says what is wrong
        small = source.path is not None and source.path.stat().st_size < 100_000
        text = (
            source.path.read_text("utf-8-sig", "replace") if source.path and small else source.text
        )
        if text and re.match(r"\s*[(\[（]", text):  # as textbooks print them
            points = re.findall(r"[(\[（]([^()\[\]（）]*)[)\]）]", text)
            source, typed = Source(source.name, text="\n".join(points)), True
    if plain := _plain_centers(source.text or "", len(names)):
        return plain
    if len(source.text or "") > LONG_TEXT and len(names) > WIDE:  # too slow for each key press
        raise Problem(
            "Each line needs {d:,} numbers, with a comma and a space between.", d=len(names)
        )
    first_problem = None
    # The width settles whether "1,5" is one number or two.
    for separator in (None, "," if len(names) > 1 else "none"):
        try:
            table = finish(read(source, Options(separator, detect_codes=False)))
            headers = table.grid.headers
            misnamed = (
                typed
                and numbers.is_number(pl.Series(headers)).all()
                and not set(headers) & set(names)
            )
            if table.ambiguous or misnamed:
                options = Options(
                    separator, decimal if table.ambiguous else None, detect_codes=False
                )
                table = finish(read(source, replace(options, header=0 if misnamed else None)))
            return _centers(table, names)
        except Problem as problem:
            first_problem = first_problem or problem
    raise first_problem or AssertionError


def _plain_centers(text: str, width: int) -> tuple[Center, ...]:
    """Lines as the window itself writes them, which need none of a table's guesses."""
    lines = [line.split(", ") for line in text.splitlines()]
    if width < 2 or any(len(cells) != width for cells in lines):
        return ()
    values = numbers.parse(
        pl.Series([cell for cells in lines for cell in cells], dtype=pl.String), "."
    )
    if values.has_nulls():
        return ()
    return tuple(map(tuple, values.to_numpy().reshape(-1, width).tolist()))


def _centers(table: Table, names: Sequence[str]) -> tuple[Center, ...]:
    try:
        positions = [table.find(name) for name in names]
    except Problem:
        positions = [i for i, column in enumerate(table.columns) if column.values is not None]
    if len(positions) == len(names) + 1 and table.columns[positions[0]].identifier:
        del positions[0]  # the row numbers that R and pandas write
    if len(positions) != len(names):
        raise Problem(
            "Each center needs {d} {d:number/numbers}, for {names}, but these have {n}.",
            d=len(names),
            names=list(names),
            n=len(positions),
        )
    values = np.array([table.numbers(position) for position in positions]).T
    if len(broken := np.flatnonzero(np.isnan(values).any(axis=1))):
        raise Problem("Center {number} has a gap where a number should be.", number=broken[0] + 1)
    return tuple(map(tuple, values.tolist()))


def _worded_centers(source: Source, names: Sequence[str]) -> tuple[Center, ...]:
    """Among words, a header can be known only by its names."""
    table = finish(read(source, Options(header=0, detect_codes=False)))
    first_row = {key(cell or "") for cell in table.grid.cells.cast(pl.String).row(0)}
    if set(map(key, names)) <= first_row:
        table = finish(read(source, Options(header=1, detect_codes=False)))
    positions = (
        [*map(table.find, names)] if all(map(table.has, names)) else range(len(table.columns))
    )
    if len(positions) != len(names):
        raise Problem(
            "Each center needs {d} cells, for {names}, but these have {n}.",
            d=len(names),
            names=list(names),
            n=len(positions),
        )
    columns = []
    for position in positions:
        values = table.columns[position].values
        columns.append(table.text(position).to_list() if values is None else values.tolist())
    return tuple(zip(*columns, strict=True))
