"""Reads points as a textbook prints them: `A1(2, 10), A2(2, 5)`, `{2, 4, 10}` or `[3 3; 6 2]`."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, replace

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
_CODE: dict[str, Callable[[re.Match[str]], str]] = {  # LaTeX and R, as they are when printed
    r"\\begin\{[bp]?matrix\}(.*?)\\end\{[bp]?matrix\}": lambda m: (
        "[" + m[1].replace("\\\\", ";").replace("&", " ") + "]"
    ),
    r"(?<=[A-Za-z])_\{?(\d+)\}?(?= ?[=(])": lambda m: m[1],
    r"\$(?=[A-Za-z\\(\[])|(?<=[)\]}])\$|\\(left|right|quad|[(),; ])|\\(?=[{}])": lambda _: "",
    r"(<-|=) ?c\(": lambda _: "= (",
}
_NUMBER = r"[-+]?(?:\d++\.?\d*+|\.\d++)(?:[eE][-+]?\d{1,3})?(?:/[1-9]\d*+)?"
_LIST = rf"\s*+{_NUMBER}(?:[\s,;|]++{_NUMBER})*+[\s,;]*+"
_NAME = (
    r"(?<![A-Za-z\d])(?:[A-Za-z]\(\d{1,3}\)(?= ?=)|(?:[Pp]oint|[Ss]ample|[Oo]bject) \d{1,3}"
    r"|[A-Za-zΑ-ω][A-Za-z\d_']{0,20}|[一-鿿]{1,4}\d{0,4})"
)
_POINT = rf"(?:(?P<name>{_NAME}) ?[=:]? ?)?[(\[](?P<list>{_LIST})[)\]](?:\^?T\b|')?"
_SINGLE = rf"(?P<name>{_NAME}) ?= ?(?P<list>{_NUMBER})(?!,\d)"
_LINE = rf"(?m)^(?P<name>{_NAME}) ?[=:] ?(?P<list>{_NUMBER}(?:[ ,;|]++{_NUMBER})++)$"
AND = r"(?:\b(?:and|und)\b|[和与及])"
_JOINS = rf"(?:[\s,;]|{AND}|\d{{1,3}}[.)] |\([a-z]\))*+"
_LEAD = r"\s*(?:[^\d\n(\[{]{1,80}[=:]\s*|\w{1,20} ?= ?)?"
_AXIS = rf"[ \t:=|(]++({_NUMBER}(?:[ \t,;|]++{_NUMBER}){{2,}}+)\)?[ \t]*+"
_AXES = rf"(?i)(?:([^\n]*+)\n)??x{_AXIS}\ny{_AXIS}(?:\nz{_AXIS})?"


@dataclass(frozen=True)
class Printed:
    points: list[list[float]]
    names: list[str]  # for each point, or empty
    prose: str = ""


def read_printed(text: str, decimal: Mark | None = None) -> Printed | None:
    """None if the text is not written so. A flat list gives one number for each point."""
    if len(text) > LONGEST:
        return None
    text = plain(text)
    if matrix := re.fullmatch(rf"{_LEAD}\[({_LIST})\]\s*[;.]?", text):
        lines = [line for line in re.split(r"[;\n]", matrix[1]) if line.strip()]
        rows = [_numbers(line, ".", is_code=True) for line in lines]
        return _even(Printed(rows if len(rows) > 1 else [[value] for value in rows[0]], []))
    return (
        _by_axis(text, decimal)
        or _flat(text, decimal)
        or _points(_POINT, text, decimal)
        or _points(_LINE, text, decimal)
        or _points(_SINGLE, text, decimal)
    )


def plain(text: str) -> str:
    """In half-width marks, and without the marks of LaTeX or R."""
    text = unicodedata.normalize("NFKC", text).translate(_SIGNS).replace("\r\n", "\n")
    for pattern, printed in _CODE.items():
        text = re.sub(pattern, printed, text, flags=re.DOTALL)
    return text.strip()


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


def _by_axis(text: str, decimal: Mark | None) -> Printed | None:
    """A line for x and one for y, perhaps under the points' names."""
    if (found := re.fullmatch(_AXES, text)) is None:
        return None
    axes = [_numbers(line, decimal) for line in found.groups()[1:] if line]
    if len(set(map(len, axes))) > 1:
        raise Problem("The lines for x and y have different numbers of values.")
    names = re.findall(r"[^\s,;|:]+", found[1] or "")[-len(axes[0]) :]
    points = [list(point) for point in zip(*axes, strict=True)]
    return Printed(points, names if len(set(names)) == len(points) else [])


def _flat(text: str, decimal: Mark | None) -> Printed | None:
    """In braces, or else alone on a line, which may be broken after a comma."""
    text = re.sub(rf"(?<=\d)(?:,? ?{AND} ?)(?=[-+]?\d)", ", ", text)
    if not text.endswith(",") and ", " in text and text.count("\n") == text.count(",\n"):
        text = text.replace("\n", " ")
    found = re.search(rf"\{{({_LIST})\}}", text)
    if found is None and "\n" not in text:
        found = re.fullmatch(rf"{_LEAD}({_LIST})\.?", text)
    if found is None or (prose := _prose(text[: found.start()], text[found.end() :])) is None:
        return None
    return Printed([[value] for value in _numbers(found[1], decimal)], [], prose)


def _points(pattern: str, text: str, decimal: Mark | None) -> Printed | None:
    """The longest run of them with only a comma or the like in between, and prose around it."""
    runs: list[list[re.Match[str]]] = []
    for each in re.finditer(pattern, text):
        if not runs or not re.fullmatch(_JOINS, text[runs[-1][-1].end() : each.start()]):
            runs.append([])
        runs[-1].append(each)
    if not runs:
        return None
    found = max(runs, key=len)
    around = text[: found[0].start()], text[found[-1].end() :]
    is_alone = not re.search(r"\w", "".join(around))
    names = [each["name"] for each in found]
    is_named = all(names) and len(set(names)) == len(names)
    lists = [each["list"] for each in found]
    if (
        is_named
        and pattern == _POINT
        and all(re.fullmatch(r"[^\s;|/]+/[^\s;|/]+", each) for each in lists)
    ):
        lists = [each.replace("/", "|") for each in lists]  # as German schools write a point
    is_flat = not any(re.search(r"[\s,;|]", each.strip()) for each in lists)
    if (len(found) < 2 or is_flat) and not (is_alone and (is_named or not is_flat)):
        return None  # a header may have a year in brackets, and an accountant's (5) is negative
    rest = [re.sub(pattern, "…", part) for part in around]
    if (prose := _prose(*rest)) is None:
        if 2 * sum(map(len, around)) > len(text):
            return None
        raise Problem(
            "“{text}” cannot be read as a point.", text=excerpt([max(rest, key=len).strip(" ,;\n")])
        )
    points = [_numbers(each, decimal) for each in lists]
    return _even(Printed(points, names if is_named else [], prose))


def _prose(before: str, after: str) -> str | None:
    """The words around the points, or None if they look like more of a table."""
    for text in (before, after):
        if (
            len(text) > PROSE
            or text.strip().count("\n") > 2
            or re.search(r"\d[\s,;]+[-+]?\d|\t", text)
        ):
            return None
    return (
        " ".join(f"{before} {after}".split())
        if re.search(r"\w{3}|[一-鿿]|=.*\d", before + after)
        else ""
    )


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
