"""Reads JSON and JSON Lines."""

import json
import re
from collections.abc import Collection, Iterable
from typing import Any

from kmeans_gui.core import threads
from kmeans_gui.files import limits
from kmeans_gui.files.read.cells import grid_of_objects
from kmeans_gui.files.read.decoding import decode
from kmeans_gui.files.read.sheets import as_sheet, choose_largest
from kmeans_gui.files.read.workbook import grid_of_rows
from kmeans_gui.table.table import Grid, Options
from kmeans_gui.text.message import Problem

OBJECTS = 5  # Python's objects take this many times the memory of plain text
_FILLED = re.compile(r"\S")
# An emoji that was cut in two. Whole ones, and escaped backslashes, are matched to be kept.
_HALF_LETTER = re.compile(r"(?i)(\\\\|\\ud[89ab]..\\ud[c-f]..)|\\ud[89a-f]..")
DEEPEST = 4  # objects within objects, that are searched for tables or spread into columns


def read_json(data: bytes, options: Options) -> Grid:
    limits.check(text=OBJECTS * len(data))
    document = _parse(decode(data, options.encoding).data.decode())
    if rows := _rows_of(document):
        return _grid(rows, options)
    tables = _tables_in(document, "", DEEPEST)
    name = choose_largest({name: len(rows) for name, rows in tables.items()}, options)
    return as_sheet(_grid(tables[name], options), name, list(tables), options)


def _parse(text: str) -> Any:
    """Several values, one after another, are a list of them."""
    text = _HALF_LETTER.sub(lambda match: match[1] or "\ufffd", text) if "\\u" in text else text
    decoder = json.JSONDecoder(strict=False)
    values = []
    place = 0
    try:
        while (place := _skip_blanks(text, place)) < len(text):
            threads.checkpoint()
            value, place = decoder.raw_decode(text, place)
            values.append(value)
    except json.JSONDecodeError as error:
        raise Problem(
            "Its JSON breaks off or is wrong in line {line}.", line=error.lineno
        ) from None
    return values[0] if len(values) == 1 else values


def _skip_blanks(text: str, place: int) -> int:
    found = _FILLED.search(text, place)
    return found.start() if found else len(text)


def _rows_of(node: Any) -> list[Any]:
    """A table's records or lists of cells, in any of the forms that pandas writes. Else nothing."""
    if isinstance(node, list):
        return node
    if not isinstance(node, dict) or not node:
        return []
    names, rows = node.get("columns"), node.get("data")
    if (
        isinstance(names, list)
        and isinstance(rows, list)
        and all(isinstance(r, list) for r in rows)
    ):
        return [dict(zip(map(str, names), row, strict=False)) for row in rows]
    parts = list(node.values())
    if not all(type(part) is type(parts[0]) and _is_flat(part) for part in parts):
        return []
    if isinstance(parts[0], list):
        are_columns = len(set(map(len, parts))) == 1
        return (
            [dict(zip(node, row, strict=True)) for row in zip(*parts, strict=True)]
            if are_columns
            else []
        )
    keys = dict.fromkeys(key for part in parts for key in part)
    if _are_records(node, keys):
        return [{"": name, **part} for name, part in node.items()]
    return [{"": key} | {name: part.get(key) for name, part in node.items()} for key in keys]


def _are_records(node: dict[str, Any], inner: Collection[str]) -> bool:
    """Rather than columns. Rows may be numbered, a column has one type, and rows are many."""
    numbered = [all(map(str.isdecimal, keys)) for keys in (node, inner)]
    if numbered[0] != numbered[1]:
        return numbered[0]
    across = any(_mixes_types(part.values()) for part in node.values())
    down = any(_mixes_types(part.get(key) for part in node.values()) for key in inner)
    return across if across != down else len(inner) < len(node) and not numbered[1]


def _mixes_types(cells: Iterable[Any]) -> bool:
    return len({isinstance(cell, str) for cell in cells if cell is not None}) > 1


def _is_flat(node: Any) -> bool:
    cells = node.values() if isinstance(node, dict) else node
    return isinstance(node, list | dict) and not any(isinstance(c, list | dict) for c in cells)


def _tables_in(node: Any, path: str, depth: int) -> dict[str, list[Any]]:
    found: dict[str, list[Any]] = {}
    for key, child in node.items() if isinstance(node, dict) and depth else ():
        rows = _rows_of(child)
        found |= {path + key: rows} if rows else _tables_in(child, f"{path}{key}.", depth - 1)
    return found


def _grid(rows: list[Any], options: Options) -> Grid:
    if not any(isinstance(row, dict) for row in rows):
        lists = [row if isinstance(row, list) else [row] for row in rows]
        width = max(map(len, lists))
        limits.check(len(lists), width)
        return grid_of_rows([row + [None] * (width - len(row)) for row in lists], options, [])
    columns = _columns(
        [row if isinstance(row, dict) else {"value": row} for row in rows], "", DEEPEST
    )
    return grid_of_objects(list(columns), list(columns.values()))


def _columns(records: list[dict[str, Any]], path: str, depth: int) -> dict[str, list[Any]]:
    """An inner object's keys become columns such as `address.city`."""
    keys: dict[str, Any] = {}
    for record in records:
        keys |= record
    limits.check(len(records), len(keys))
    columns: dict[str, list[Any]] = {}
    for key in keys:
        cells = [record.get(key) for record in records]
        inner = {}
        if depth and set(map(type, cells)) - {type(None)} == {dict}:
            inner = _columns([cell or {} for cell in cells], f"{path}{key}.", depth - 1)
        columns |= inner if inner and not inner.keys() & keys else {path + key: cells}
    return columns
