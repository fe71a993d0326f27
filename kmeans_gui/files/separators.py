"""Works out what separates the cells of a text file."""

import csv
import io
import re
from collections import Counter
from itertools import islice

import numpy as np

from kmeans_gui.core.message import Problem
from kmeans_gui.files.layout import HEAD, NUMBER, WORD, kinds_of

NAMED = {"comma": ",", "semicolon": ";", "tab": "\t", "bar": "|", "none": "\x1f"}
# Text that is lined up with blanks is split by finding its cells, not its separators.
ALIGNED = {
    "space": r'"(?:[^"]|"")*"|[^ \t]+',
    "gaps": r'"(?:[^"]|"")*"|[^ \t]+(?: [^ \t]+)*',  # tabs, or two spaces and more
}
# In order of preference. A comma comes late, because it is also a decimal mark.
_CANDIDATES = ("\t", ";", "|", ",", "，", "space", "gaps")

csv.field_size_limit(2**31 - 1)


def resolve(name: str) -> str:
    separator = {"\\t": "\t", " ": "space", **NAMED}.get(name, name)
    if separator not in ALIGNED and (len(separator) != 1 or separator in '"\r\n'):
        raise Problem(
            "The separator must be one character, or one of {names}.", names=[*NAMED, "space"]
        )
    return separator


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
    """The separator that gives even rows and leaves the most digits inside whole numbers."""
    best, best_score = NAMED["none"], 0.0
    for separator in _CANDIDATES:
        if separator in ALIGNED or separator in text:
            score = _score(split(text, separator)[0], separator)
            if score > best_score:
                best, best_score = separator, score
    if best in (",", "space") and _is_one_column(split(text, NAMED["none"])[0], best, decimal):
        return NAMED["none"]
    return best


def _unquote(cell: str) -> str:
    return cell[1:-1].replace('""', '"') if len(cell) > 1 and cell[0] == cell[-1] == '"' else cell


def _score(rows: list[list[str]], separator: str) -> float:
    rows = [row for row in rows if any(cell.strip() for cell in row)]
    rows = rows[-min(max(len(rows) // 2, 8), 60) :]  # titles and details are above
    widths = Counter(len(row) for row in rows if len(row) > 1)
    if not widths or widths.total() < len(rows) / 4:
        return 0.0
    width = widths.most_common(1)[0][0]
    even = [row for row in rows if len(row) == width]
    kinds = kinds_of(even)
    digits, rivals = 1.0, ",;|" if separator in ALIGNED else ";\t".replace(separator, "")
    for row, row_kinds in zip(even, kinds.tolist(), strict=True):
        pairs = list(zip(row, row_kinds, strict=True))
        words = "".join(cell for cell, kind in pairs if kind == WORD)
        figures = "".join(cell for cell, kind in pairs if kind == NUMBER)
        digits += sum(map(str.isdigit, figures)) * (0.1 if set(rivals) & set(words) else 1)
    # Rows of a true separator rarely come out too long, though they may be short.
    longer = sum(len(row) > width and any(row[width:]) for row in rows)
    score = digits * (1 - longer / len(rows))
    return score / 1.5 if separator in ALIGNED else score


def _is_one_column(rows: list[list[str]], separator: str, decimal: str | None) -> bool:
    """Under a one-name header, 1,5 and 1 500 are single numbers."""
    rows = [row for row in rows if row and row[0].strip()]
    kinds = kinds_of(rows)[:, 0]
    figures = np.flatnonzero(kinds == NUMBER)
    if not len(figures):
        return False
    widths = [len(row[0].split("," if separator == "," else None)) for row in rows]
    if any(widths[i] > 1 for i in np.flatnonzero(kinds == WORD) if i > figures[0]):
        return False
    if not figures[0]:
        return decimal == ","
    named = widths[figures[0] - 1]
    return named == 1 or (separator != "," and {widths[i] for i in figures} != {named})
