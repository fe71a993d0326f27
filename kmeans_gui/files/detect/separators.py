"""Works out what separates the cells of a text file."""

import csv
import io
import re
from collections import Counter
from itertools import islice

import numpy as np
import polars as pl

from kmeans_gui.files.detect.kinds import HEAD, NUMBER, WORD, is_remark, kinds_of
from kmeans_gui.text.message import Problem

NAMED = {"comma": ",", "semicolon": ";", "tab": "\t", "bar": "|", "none": "\x1f"}
# Text that is lined up with blanks is split by finding its cells, not its separators.
ALIGNED = {
    "space": r'"(?:[^"]|"")*"|[^ \t]+',
    "gaps": r'"(?:[^"]|"")*"|[^ \t]+(?: [^ \t]+)*',  # tabs, or two spaces and more
}
# In order of preference. A comma comes late, because it is also a decimal mark.
_CANDIDATES = ("\t", ";", "|", ",", "，", "space", "gaps")
_JOINED = re.compile(r"\d[\s,;|]+[-+.]?\d")
_RIVAL = re.compile(r"[,;|\t]\S")

csv.field_size_limit(2**31 - 1)


def resolve(name: str) -> str:
    separator = {"\\t": "\t", " ": "space", **NAMED}.get(name, name)
    if separator not in ALIGNED and (len(separator) != 1 or separator in '"\r\n'):
        raise Problem(
            "The separator must be one character, or one of {names}.", names=[*NAMED, "space"]
        )
    return separator


def requote(data: bytes, separator: str) -> bytes:
    """Quotes the cells whose quotation marks are part of their text, such as 5" or "Big" Joe."""
    if b'"' not in data or separator in ALIGNED or not separator.isascii():
        return data
    edge = rf"\x{ord(separator):02x}"
    # A quoted cell that starts with the separator is a ditto mark if it runs over the line's end.
    quoted = rf'"(?:(?:[^"{edge}]|"")(?:[^"]|"")*|{edge}(?:[^"\n]|"")*)?"'
    cell = rf'(?:{quoted}|[^"{edge}\n]*)'
    if pl.Series([data]).cast(pl.String).str.contains(rf"\A(?:{cell}(?:{edge}|\r?\n))*{cell}\z")[0]:
        return data
    sound, literal = rf" *({quoted}) *(?={edge}|\r?\n|\Z)", rf'[^"{edge}\n]*"[^{edge}\r\n]*'
    pattern = rf"(?<![^{edge}\n])(?:{sound}|{literal})".encode()
    return re.sub(pattern, lambda m: m[1] or b'"' + m[0].replace(b'"', b'""') + b'"', data)


def split(text: str, separator: str, most: int = HEAD) -> tuple[list[list[str]], list[int]]:
    """The first rows of `text`, and how many lines come before each, and before the next."""
    if separator in ALIGNED:
        lines = text.split("\n", most)[:most]
        cells = [re.findall(ALIGNED[separator], line) for line in lines]
        rows = [[_unquote(cell) for cell in row] for row in cells]
        return rows, list(range(len(rows) + 1))
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    rows, starts = [], [0]
    for row in islice(reader, most):
        rows.append(row)
        starts.append(reader.line_num)
    return rows, starts


def detect(text: str, decimal: str | None) -> str:
    """The separator that gives even rows under a header as wide, and leaves numbers whole."""
    best, best_score = NAMED["none"], 0.0
    for separator in _CANDIDATES:
        if any(mark in text for mark in (" \t" if separator in ALIGNED else separator)):
            regular = requote(text.encode(), separator).decode()
            score = _score(split(regular, separator)[0], separator)
            if score > best_score:
                best, best_score = separator, score
    if best in (",", "space") and _is_one_column(split(text, NAMED["none"])[0], best, decimal):
        return NAMED["none"]
    return best


def _unquote(cell: str) -> str:
    return cell[1:-1].replace('""', '"') if len(cell) > 1 and cell[0] == cell[-1] == '"' else cell


def _score(rows: list[list[str]], separator: str) -> float:
    rows = [row for row in rows if any(map(str.strip, row))]
    rows = [row for row in rows if not is_remark(row)] or rows
    lower = rows[-min(max(len(rows) // 2, 8), 40) :]  # titles and details are above
    widths = Counter(len(row) for row in lower if len(row) > 1)
    if not widths or widths.total() < len(lower) / 4:
        return 0.0
    width = widths.most_common(1)[0][0]
    top, even = (
        next(row for row in rows if len(row) == width),
        [r for r in lower if len(r) == width],
    )
    header, *kinds = kinds_of([top, *even]).tolist()
    digits, aligned = 1, separator in ALIGNED
    for row, row_kinds in zip(even, kinds, strict=True):
        for cell, kind in zip(row[:50], row_kinds, strict=False):
            # Digits in a label are fine, unless they look like numbers that are still joined.
            if kind == NUMBER or not (aligned or _JOINED.search(cell)):
                digits += sum(map(str.isdigit, cell))
    names = NUMBER not in header[:2] and not any(map(_RIVAL.search, top))
    numeric = any(NUMBER in row for row in kinds)
    # Rows of a true separator rarely come out too long, though they may be short.
    longer = sum(any(map(str.strip, row[width:])) for row in lower) / len(lower)
    return digits * (1 - longer) * (100 if names and numeric else 1) / (1.5 if aligned else 1)


def _is_one_column(rows: list[list[str]], separator: str, decimal: str | None) -> bool:
    """Under a one-name header, 1,5 and 1 500 are single numbers."""
    rows = [row for row in rows if row and row[0].strip() and not is_remark(row)]
    kinds = kinds_of([row[:1] for row in rows]).ravel()
    if not len(figures := np.flatnonzero(kinds == NUMBER)):
        return False
    parts = [row[0].split("," if separator == "," else None) for row in rows]
    if any(len(parts[i]) > 1 for i in np.flatnonzero(kinds == WORD) if i > figures[0]):
        return False
    if not figures[0]:
        return decimal == ","
    named, widths = len(parts[figures[0] - 1]), {len(parts[i]) for i in figures}
    if separator == ",":
        return named == 1
    return len(widths) > 1 or (widths != {named} and any(len(parts[i][0]) < 3 for i in figures))
