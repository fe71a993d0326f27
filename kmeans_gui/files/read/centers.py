"""Reads starting centers from a file or from typed text."""

import contextlib
import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import polars as pl

from kmeans_gui.core.arrays import Indices
from kmeans_gui.core.settings import MAX_K, Center
from kmeans_gui.core.work import finish
from kmeans_gui.encoding.features import Features
from kmeans_gui.encoding.row_names import centers_at, find_rows
from kmeans_gui.files.read.decoding import decode
from kmeans_gui.files.read.printed import AND, LONGEST, plain, read_printed
from kmeans_gui.files.read.reading import read
from kmeans_gui.table import numbers
from kmeans_gui.table.parsing import Mark
from kmeans_gui.table.table import Options, Source, Table
from kmeans_gui.table.words import key
from kmeans_gui.text.message import Problem

LONG_TEXT, WIDE = 2000, 200


def read_start(source: Source, features: Features) -> tuple[Center, ...]:
    """Centers for the ticked columns, or the names of the rows to start from."""
    encoder, table = features.encoder, features.table
    text = _text_of(source)
    if (rows := _named_rows(text, table, len(encoder.names), encoder.is_worded)) is not None:
        return centers_at(features, rows)
    centers = read_centers(source, encoder.names, table.grid.found.decimal, encoder.is_worded)
    for center in centers:
        encoder.check(center)
    return centers


def read_centers(
    source: Source, names: Sequence[str], decimal: Mark | None, worded: bool = False
) -> tuple[Center, ...]:
    """One center a row: under the `names` of the ticked columns, or just that many cells.

    Cells may be words only if the centers are `worded`.
    """
    if worded:
        return _worded_centers(source, names)
    typed = source.text is not None
    if printed := _printed_centers(_text_of(source), names, decimal):
        return printed
    if simple := _plain_centers(source.text or "", len(names)):
        return simple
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
            if table.has_unclear_mark or misnamed:
                options = Options(
                    separator, decimal if table.has_unclear_mark else None, detect_codes=False
                )
                table = finish(read(source, replace(options, header=0 if misnamed else None)))
            return _centers(table, names)
        except Problem as problem:
            first_problem = first_problem or problem
    raise first_problem or AssertionError


def _named_rows(text: str, table: Table, width: int, worded: bool) -> Indices | None:
    """None if the text gives places rather than rows. "1 and 4" is never a place in a plane."""
    spelled = re.sub(r"\b\w{1,3} ?= ?", "", plain(text)).removesuffix(".")
    names = [name for name in re.split(rf"\s*(?:[,;\n]|{AND})\s*", spelled) if name]
    has_numbers = re.search(r"(?<![\w#])[-+.]?\d", spelled)
    is_listed = width > 1 and re.search(AND, spelled) and not re.search(r"[(\[]", spelled)
    if not 0 < len(names) <= MAX_K:
        return None
    if not numbers.is_number(pl.Series(names)).any() or is_listed:
        for attempt in (names, " ".join(names).split()):
            with contextlib.suppress(Problem):
                return find_rows(table, attempt)
    if has_numbers or worded:
        return None
    return find_rows(table, names)  # which raises, and names the row that it lacks


def _text_of(source: Source) -> str:
    with contextlib.suppress(OSError, Problem):  # reading it as a table says what is wrong
        if source.path and source.path.stat().st_size < LONGEST:
            return decode(source.path.read_bytes(), None).data.decode()
    return source.text or ""


def _printed_centers(text: str, names: Sequence[str], decimal: Mark | None) -> tuple[Center, ...]:
    """The width settles whether a flat list is one center, and whether "1,5" is one number."""
    width = len(names)
    if width > 1 and decimal != "," and re.fullmatch(r"[^(\[{]*,[^(\[{]*;[^(\[{\n]*", text.strip()):
        with contextlib.suppress(Problem):  # "2,10; 5,8" is then two centers
            return _printed_centers(f"[{text.strip()}]", names, decimal)
    attempts: list[Mark | None] = [",", None] if decimal == "," else [None, ",", "."]
    for mark in attempts:
        with contextlib.suppress(Problem):
            if (printed := read_printed(text, mark)) is None:
                return ()
            points = printed.points
            if len(points[0]) == 1 and len(points) == width and not printed.names:
                points = [[value for (value,) in points]]
            if len(points[0]) == width:
                return tuple(map(tuple, points))
    printed = read_printed(text)
    assert printed is not None
    is_flat = len(printed.points[0]) == 1
    raise Problem(
        "Each center needs {d} {d:number/numbers}, for {names}, but these have {n}.",
        d=width,
        names=list(names),
        n=len(printed.points if is_flat and not printed.names else printed.points[0]),
    )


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
