"""Reads points as a textbook prints them: `A1(2, 10), A2(2, 5)`, `{2, 4, 10}` or `[3 3; 6 2]`."""

import re
import unicodedata
from dataclasses import dataclass, replace
from itertools import pairwise

import polars as pl

from kmeans_gui.files.detect.kinds import excerpt
from kmeans_gui.table import numbers
from kmeans_gui.table.parsing import Mark
from kmeans_gui.table.table import Grid, Options
from kmeans_gui.text.message import Problem
from kmeans_gui.text.notes import Note

LONGEST = 200_000  # letters; anything longer is no exercise
PROSE = 400  # letters that may stand before or after the points
_SIGNS = str.maketrans({"−": "-", "–": "-", "、": ",", "。": ".", "⁄": "/", "【": "[", "】": "]"})
_NUMBER = r"[-+]?(?:\d++\.?\d*+|\.\d++)(?:[eE][-+]?\d{1,3})?(?:/[1-9]\d*+)?"
_LIST = rf"\s*+{_NUMBER}(?:[\s,;|]++{_NUMBER})*+[\s,;]*+"
_NAME = r"(?<![A-Za-z\d])(?:[A-Za-zΑ-ω][A-Za-z\d_']{0,20}|[一-鿿]{1,4}\d{0,4})"
_POINT = rf"(?:(?P<name>{_NAME}) ?[=:]? ?)?[(\[](?P<list>{_LIST})[)\]](?:\^?T\b|')?"
_SINGLE = rf"(?P<name>{_NAME}) ?= ?(?P<list>{_NUMBER})(?!,\d)"
_JOINS = r"(?:[\s,;]|and\b|[和与及])*+"
_LEAD = r"\s*(?:[^\d\n(\[{]{1,80}[=:]\s*|\w{1,20} ?= ?)?"


@dataclass(frozen=True)
class Printed:
    points: list[list[float]]
    names: list[str]  # for each point, or empty
    prose: str = ""


def read_printed(text: str, decimal: Mark | None = None) -> Printed | None:
    """None if the text is not written so. A flat list gives one number for each point."""
    if len(text) > LONGEST:
        return None
    text = unicodedata.normalize("NFKC", text).translate(_SIGNS).strip()
    if matrix := re.fullmatch(rf"{_LEAD}\[({_LIST})\]\s*[;.]?", text):
        lines = [line for line in re.split(r"[;\n]", matrix[1]) if line.strip()]
        rows = [_numbers(line, ".", is_code=True) for line in lines]
        return _even(Printed(rows if len(rows) > 1 else [[value] for value in rows[0]], []))
    flat = re.fullmatch(rf"{_LEAD}\{{({_LIST})\}}\s*[;.]?", text)
    if flat is None and "\n" not in text:
        flat = re.fullmatch(rf"{_LEAD}({_LIST})\.?", text)
    if flat:
        return Printed([[value] for value in _numbers(flat[1], decimal)], [])
    return _points(_POINT, text, decimal) or _points(_SINGLE, text, decimal)


def grid_of(printed: Printed, found: Options) -> Grid:
    columns = [numbers.whole_if_possible(pl.Series(c)) for c in zip(*printed.points, strict=True)]
    headers = [*"xyz"[: len(columns)]]
    if len(columns) > len(headers):
        headers = [f"x{n}" for n in range(1, len(columns) + 1)]
    if printed.names:
        headers, columns = ["point", *headers], [pl.Series(printed.names), *columns]
    notes = (Note("text_around_points", text=excerpt([printed.prose])),) if printed.prose else ()
    grid = Grid.of(headers, columns)
    return replace(grid, found=found, notes=notes, is_typed=True, is_coordinates=True)


def _points(pattern: str, text: str, decimal: Mark | None) -> Printed | None:
    """Only a comma or the like may stand between them, and only prose around them."""
    found = list(re.finditer(pattern, text))
    if not found or not all(
        re.fullmatch(_JOINS, text[a.end() : b.start()]) for a, b in pairwise(found)
    ):
        return None
    around = text[: found[0].start()], text[found[-1].end() :]
    is_alone = not re.search(r"\w", "".join(around))
    if not all(map(_is_prose, around)):
        return None
    names = [each["name"] for each in found]
    is_named = all(names) and len(set(names)) == len(names)
    points = [_numbers(each["list"], decimal) for each in found]
    if (len(found) < 2 and not is_alone) or (not is_named and max(map(len, points)) < 2):
        return None  # an accountant's (5) is a negative number
    prose = " ".join(" ".join(around).split()) if re.search(r"\w{3}", "".join(around)) else ""
    return _even(Printed(points, names if is_named else [], prose))


def _is_prose(text: str) -> bool:
    """Unlike a table's lines, a sentence has a number only here and there, among words."""
    worded = r"(?i)k ?= ?\d|[a-z] [a-z]+ [a-z]|[一-鿿]{4}"
    lines = [line for line in text.splitlines() if re.search(r"\d", line)]
    is_tabular = re.search(r"\d[\s,;]+[-+]?\d|\t", text)
    return len(text) <= PROSE and not is_tabular and all(re.search(worded, each) for each in lines)


def _even(printed: Printed) -> Printed:
    first = len(printed.points[0])
    for place, point in enumerate(printed.points):
        if len(point) != first:
            raise Problem(
                "Point {name} has {n} {n:number/numbers}, but the first has {first}.",
                name=printed.names[place] if printed.names else place + 1,
                n=len(point),
                first=first,
            )
    return printed


def _numbers(text: str, decimal: Mark | None, is_code: bool = False) -> list[float]:
    """Where something else parts the numbers, a comma within one is a mark. In code it never is."""
    text = text.strip().rstrip(",;")
    parted = [r"\s*[;|]\s*", r"\s*,\s+|\s+,\s*", r"\s+"]
    separator = next((each for each in parted if re.search(each, text)), None)
    if is_code or (separator is None and (decimal != "," or text.count(",") > 1)):
        return [_value(cell) for cell in re.split(r"[\s,|]+", text) if cell]
    cells = [part for cell in re.split(separator or ";", text) for part in cell.split()]
    for cell in cells:
        is_thousands = re.fullmatch(r"[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?", cell)
        is_decimal = re.fullmatch(r"[-+]?\d+,\d+", cell)
        if decimal is None:
            is_clear = bool(is_decimal and not is_thousands and separator != parted[1])
        else:
            is_clear = bool(is_decimal if decimal == "," else is_thousands)
        if "," in cell and not is_clear:
            raise Problem(
                "In “{cell}”, the comma could part two numbers or belong to one. Put a space after "
                "it, or write the number without it.",
                cell=cell,
            )
    return [_value(cell.replace(",", "" if decimal == "." else ".")) for cell in cells]


def _value(cell: str) -> float:
    above, _, below = cell.partition("/")
    return float(above) / float(below or 1)
