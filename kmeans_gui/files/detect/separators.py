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
_JOINED = re.compile(r"\d[\s,;|]+[-+.]?\d")  # two numbers in one cell
_RIVAL = re.compile(r"[,;|\t]\S")  # another separator at work, not punctuation

# A separator is judged by the lower half of the rows, since titles and details are above.
FEWEST_JUDGED, MOST_JUDGED = 8, 40
CELLS_JUDGED = 50  # of each row
SPLIT_SHARE = 0.25  # of those rows; a mark that splits fewer is part of the text
HEADER_BONUS = 100  # names over numbers are the surest sign of the right split
ALIGNED_HANDICAP = 1.5  # blanks also occur inside cells and beside other separators
THOUSANDS_GROUP = 3  # digits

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
    usual_content = rf'(?:[^"{edge}]|"")(?:[^"]|"")*'
    one_line_from_edge = rf'{edge}(?:[^"\n]|"")*'
    quoted = rf'"(?:{usual_content}|{one_line_from_edge})?"'
    # Tab-separated files are seldom quoted, so a cell with both a tab and a line end needs a look.
    harmless = r'"(?:(?:[^"\t]|"")*|(?:[^"\n]|"")*)"' if separator == "\t" else quoted
    cell = rf'(?:{harmless}|[^"{edge}\n]*)'
    well_formed = rf"\A(?:{cell}(?:{edge}|\r?\n))*{cell}\z"
    if pl.Series([data]).cast(pl.String).str.contains(well_formed)[0]:  # far faster than `re`
        return data
    cell_start = rf"(?<![^{edge}\n])"
    sound = rf" *({quoted}) *(?={edge}|\r?\n|\Z)"
    with_literal_quote = rf'[^"{edge}\n]*"[^{edge}\r\n]*'

    def mend(match: re.Match[bytes]) -> bytes:
        if not match[1]:
            return _quote(match[0])
        if separator == "\t" and _covers_whole_rows(data, *match.span(1)):
            return re.sub(rb'[^\t\r\n"]*"[^\t\r\n]*', lambda cell: _quote(cell[0]), match[0])
        return match[1]

    return re.sub(rf"{cell_start}(?:{sound}|{with_literal_quote})".encode(), mend, data)


def _quote(cell: bytes) -> bytes:
    return b'"' + cell.replace(b'"', b'""') + b'"'


def _covers_whole_rows(data: bytes, start: int, stop: int) -> bool:
    """Whether a stretch of tab-separated text runs over lines that are rows, with numbers."""
    lines = data[data.rfind(b"\n", 0, start) + 1 : data.find(b"\n", stop) + 1 or None].splitlines()
    tabs = {line.count(b"\t") for line in lines if line}
    have_numbers = all(re.search(rb"\d", line) for line in lines if line)
    return len(lines) > 1 and len(tabs) == 1 and tabs != {0} and have_numbers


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
    best = NAMED["none"]
    best_score = 0.0
    for separator in _CANDIDATES:
        marks = (" ", "\t") if separator in ALIGNED else (separator,)
        if any(mark in text for mark in marks):
            regular = requote(text.encode(), separator).decode()
            rows, _ = split(regular, separator)
            score = _score(rows, separator)
            if score > best_score:
                best, best_score = separator, score
    if best in (",", "space"):  # these also occur inside numbers
        lines, _ = split(text, NAMED["none"])
        if _is_one_column(lines, best, decimal):
            return NAMED["none"]
    return best


def _unquote(cell: str) -> str:
    is_quoted = len(cell) > 1 and cell[0] == cell[-1] == '"'
    return cell[1:-1].replace('""', '"') if is_quoted else cell


def _has_text(cells: list[str]) -> bool:
    return any(map(str.strip, cells))


def _score(rows: list[list[str]], separator: str) -> float:
    """Grows with the digits that `separator` leaves in sound cells. Zero if it splits too few."""
    rows = [row for row in rows if _has_text(row)]
    rows = [row for row in rows if not is_remark(row)] or rows
    count = min(max(len(rows) // 2, FEWEST_JUDGED), MOST_JUDGED)
    judged = rows[-count:]
    widths = Counter(len(row) for row in judged if len(row) > 1)
    if not widths or widths.total() < SPLIT_SHARE * len(judged):
        return 0.0
    width = widths.most_common(1)[0][0]
    # A title may be as wide by chance, but then the next row is not.
    pairs = zip(rows, [*rows[1:], rows[-1]], strict=True)
    header = next((row for row, below in pairs if len(row) == len(below) == width), None)
    header = header or next(row for row in rows if len(row) == width)
    even = [row for row in judged if len(row) == width]
    header_kinds, *kinds = kinds_of([header, *even]).tolist()
    aligned = separator in ALIGNED

    digits = 1 + _sound_digits(even, kinds, aligned)  # so that a table of words scores too
    # Rows of a true separator rarely come out too long, though they may be short.
    too_long = [row for row in judged if _has_text(row[width:])]
    score = digits * (1 - len(too_long) / len(judged))
    # Only the first cells need be names, since the rest may be years or wavelengths.
    has_names = NUMBER not in header_kinds[:2] and not any(map(_RIVAL.search, header))
    has_numbers = any(NUMBER in row for row in kinds)
    if has_names and has_numbers:
        score *= HEADER_BONUS
    if aligned:
        score /= ALIGNED_HANDICAP
    return score


def _sound_digits(rows: list[list[str]], kinds: list[list[int]], aligned: bool) -> int:
    """Counts the digits in numbers and, unless the text is split at blanks, those in labels."""
    digits = 0
    for row, row_kinds in zip(rows, kinds, strict=True):
        for cell, kind in zip(row[:CELLS_JUDGED], row_kinds, strict=False):
            # Digits in a label are fine, unless they look like numbers that are still joined.
            if kind == NUMBER or (not aligned and not _JOINED.search(cell)):
                digits += len(list(filter(str.isdigit, cell)))
    return digits


def _is_one_column(rows: list[list[str]], separator: str, decimal: str | None) -> bool:
    """Under a one-name header, 1,5 and 1 500 are single numbers. `rows` are unsplit lines."""
    lines = [row[0] for row in rows if row and row[0].strip() and not is_remark(row)]
    kinds = kinds_of([[line] for line in lines]).ravel()
    numbers = np.flatnonzero(kinds == NUMBER)
    if not len(numbers):
        return False
    first = numbers[0]
    parts = [line.split(",") if separator == "," else line.split() for line in lines]
    words_in_data = [i for i in np.flatnonzero(kinds == WORD) if i > first]
    if any(len(parts[i]) > 1 for i in words_in_data):
        return False
    if first == 0:  # with no header to go by, only the user's choice of mark can tell
        return decimal == ","
    header_width = len(parts[first - 1])
    if separator == ",":
        return header_width == 1
    widths = {len(parts[i]) for i in numbers}
    if len(widths) > 1:
        return True
    # 170 165 may well be two numbers, but 12 000 hardly.
    short_lead = any(len(parts[i][0]) < THOUSANDS_GROUP for i in numbers)
    return widths != {header_width} and short_lead
