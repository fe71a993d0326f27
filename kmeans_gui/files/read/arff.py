"""Reads Weka's ARFF files. scipy's reader would refuse string attributes."""

import re
from dataclasses import dataclass

import polars as pl

from kmeans_gui.core import threads
from kmeans_gui.files.detect.ticks import INSTANCE_WEIGHT
from kmeans_gui.files.read.decoding import decode
from kmeans_gui.files.read.delimited import read_cells
from kmeans_gui.table.table import Grid, Options
from kmeans_gui.text.message import Problem

MEASURED = 5  # a nominal attribute with this many numbers for values is a measurement
_QUOTED = r"""'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*\""""
_DECLARATION = re.compile(rf"(?im)^\s*@(attribute|end)\s+({_QUOTED}|[^\s{{]+)[ \t]*(.*)")
_TOKEN = re.compile(rf"{_QUOTED}|%.*|\{{[^}}]*\}}|[^\s,%](?:[^,\t%{{]*[^\s,%{{])?")


@dataclass(frozen=True)
class _Attribute:
    name: str
    values: list[str]  # of a nominal one

    def is_category(self, is_last: bool) -> bool:
        """Even digits are, and the last attribute is the class."""
        numbers = pl.Series(self.values, dtype=pl.String).cast(pl.Float64, strict=False)
        is_measured = len(numbers) >= MEASURED or (numbers % 1 != 0).any()
        return bool(self.values) and (is_last or numbers.has_nulls() or not is_measured)


def read_arff(data: bytes, options: Options) -> Grid:
    text = decode(data, options.encoding)
    header, *body = re.split(r"(?im)^[ \t]*@data\b.*\n?", text.data.decode(), maxsplit=1)
    attributes = _attributes(header)
    if not body or not attributes:
        raise Problem("It is an ARFF file without its @attribute or @data lines.")
    if re.search(r"(?m)^\s*\{", body[0]):
        raise Problem("It is a sparse ARFF file. Save it in the ordinary form.")
    names = [attribute.name for attribute in attributes]
    has_weights = bool(re.search(r"(?m)\{\s*[\d.eE+-]+\s*\}\s*(%.*)?$", body[0]))
    names += [INSTANCE_WEIGHT] if has_weights else []

    skipped = header.count("\n") + 1
    rows = re.sub(r"""(?m)^[^'"%{ \t\n]*+['"%{ \t].*""", _as_csv, body[0])
    cells = read_cells(("\n" * skipped + rows).encode(), ",", len(names), skipped, [])
    cells = cells.filter(pl.any_horizontal(pl.all().is_not_null()))
    if has_weights:
        cells = cells.with_columns(pl.last().fill_null("1"))
    last = len(attributes) - 1
    nominal = [str(at) for at, each in enumerate(attributes) if each.is_category(at == last)]
    return Grid(
        headers=tuple(names),
        cells=cells.cast(dict.fromkeys(nominal, pl.Categorical)),
        found=Options(encoding=text.encoding),
        notes=text.notes,
        known_decimal=".",
    )


def _attributes(header: str) -> list[_Attribute]:
    """A relational attribute is one cell of text, whatever is declared inside it."""
    attributes = []
    depth = 0
    for word, name, kind in _DECLARATION.findall(header):
        if word.lower() == "end":
            depth -= 1
            continue
        if not depth:
            values = _cells(kind[1:].rpartition("}")[0] or kind) if kind.startswith("{") else []
            attributes.append(_Attribute(_unquote(name), values))
        depth += kind.lower().startswith("relational")
    return attributes


def _cells(line: str) -> list[str]:
    return [_unquote(token) for token in _TOKEN.findall(line) if not token.startswith("%")]


def _unquote(token: str) -> str:
    if token[0] == "{":
        return token[1:-1].strip()
    if len(token) < 2 or token[0] not in "'\"" or token[-1] != token[0]:
        return token
    escapes = {"n": "\n", "t": "\t", "r": "\r"}
    return re.sub(r"\\(.)", lambda match: escapes.get(match[1], match[1]), token[1:-1])


def _as_csv(line: re.Match[str]) -> str:
    threads.checkpoint()
    return ",".join('"' + cell.replace('"', '""') + '"' for cell in _cells(line[0]))
