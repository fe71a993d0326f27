"""Labels another table's rows with a result, after checking that its columns mean the same."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from kmeans_gui.core.arrays import Floats
from kmeans_gui.table.encoder import Extent, NumberCoder, choose_rows
from kmeans_gui.table.fitting import typical_size
from kmeans_gui.table.result import Result
from kmeans_gui.table.table import Table, mixes_units
from kmeans_gui.text.message import Message, Problem

OTHER_UNIT = 30  # typical values this many times larger or smaller suggest another unit
TELLING_ROWS = 10  # and from this many rows they do so even within the fitted range
_PARTS = {"%": 100, "‰": 1000, "¢": 100}  # how many of each make a whole
_SAME_MONEY = [
    {"$", "US$", "USD", "¢"},
    {"$", "C$", "CAD"},
    {"$", "A$", "AUD"},
    {"€", "EUR"},
    {"£", "GBP"},
    {"¥", "JPY"},
    {"¥", "CNY", "RMB", "元"},
    {"₹", "INR"},
]


@dataclass(frozen=True)
class Corrections:
    """What the user says about the new table, by the names of fitted columns."""

    matches: Mapping[str, str] = field(default_factory=dict)  # the new column's name
    factors: Mapping[str, float] = field(default_factory=dict)  # 1 takes the values as they are


@dataclass(frozen=True)
class Match:
    """How one fitted column is found among the new ones."""

    name: str
    position: int | None = None
    factor: float = 1.0
    objection: Message | None = None  # why the rows cannot be labeled

    def note(self) -> Message:
        return Message("{name} is multiplied by {factor}.", name=self.name, factor=self.factor)


def match_columns(fitted: Result, table: Table, corrections: Corrections) -> list[Match]:
    renamed = {fitted.table.find(old): new for old, new in corrections.matches.items()}
    factors = {fitted.table.find(old): factor for old, factor in corrections.factors.items()}
    return [
        _match(coder, table, renamed.get(coder.position, coder.name), factors.get(coder.position))
        for coder in fitted.encoder.coders
    ]


def label(fitted: Result, table: Table, matches: Sequence[Match]) -> Result:
    """The fitted result, with the new table's rows in the place of its own."""
    columns = []
    for match in matches:
        assert match.position is not None and match.objection is None
        values = table.numbers(match.position, allow_empty=True)
        columns.append(values if match.factor == 1 else values * match.factor)
    rows = choose_rows(columns, fitted.encoder.missing)
    labels, distances = fitted.model.label(columns, rows)
    sse = float(distances @ distances)
    found = replace(fitted.clustering, labels=labels, distances=distances, sse=sse)
    return replace(fitted, table=table, rows=rows, clustering=found)


def notes(labeled: Result, matches: Sequence[Match]) -> list[Message]:
    converted = [match.note() for match in matches if match.factor != 1]
    return [*labeled.table.notes, *converted, *labeled.rows.notes()]


def _match(coder: NumberCoder, table: Table, name: str, factor: float | None) -> Match:
    try:
        position = table.find(name)
        values = table.numbers(position, allow_empty=True)
    except Problem as problem:
        return Match(coder.name, objection=problem.message)
    if factor is not None:
        return Match(coder.name, position, factor)

    extent, units = coder.extent, table.columns[position].units
    if objection := _other_money(coder, units):
        return Match(coder.name, position, objection=objection)
    some = values[:: max(len(values) // 20_000, 1)]
    some = some[~np.isnan(some)]
    factor = _conversion(extent, tuple(units), typical_size(some))
    if not _is_far(some * factor, extent):
        return Match(coder.name, position, factor)
    objection = Message(
        "Most of {name} is far from what was clustered: its middle value is {middle}, but the "
        "clustered values ran from {low} to {high}. It may be in another unit.",
        name=coder.name,
        middle=float(np.median(some)),
        low=extent.low,
        high=extent.high,
    )
    return Match(coder.name, position, objection=objection)


def _other_money(coder: NumberCoder, units: dict[str, str]) -> Message | None:
    """No rate of exchange is certain, so another currency is refused whatever its values."""
    if mixes_units(units) and not mixes_units(coder.extent.units):
        return Message(
            "{name} mixes units, as in {cells}.", name=coder.name, cells=list(units.values())
        )
    old, new = set(coder.extent.units) - {""}, set(units) - {""}
    if old and not new <= old and not any(old | new <= same for same in _SAME_MONEY):
        return Message(
            "{name} is in {new}, but was in {old} when it was clustered.",
            name=coder.name,
            new=sorted(new),
            old=sorted(old),
        )
    return None


def _conversion(extent: Extent, units: tuple[str, ...], typical: float) -> float:
    """The factor that a percent or cent sign on one side only calls for.

    58% is read as 58, and a plain cell may say that as 58 or as 0.58, so the values decide.
    """
    old, new = (
        max((_PARTS.get(sign, 1) for sign in signs), default=1) for signs in (extent.units, units)
    )
    if old == new or not typical or not extent.typical:
        return 1.0
    return min(1.0, old / new, key=lambda factor: abs(math.log(typical * factor / extent.typical)))


def _is_far(values: Floats, extent: Extent) -> bool:
    """Whether most values lie far outside the fitted ones, or are of quite another size."""
    reach = extent.high - extent.low
    if not len(values) or not reach:  # a constant adds the same to every distance
        return False
    beyond = np.maximum(extent.low - values, values - extent.high)
    if (beyond > reach).mean() > 0.5:
        return True
    sizes = np.abs(values)
    resized = (sizes > OTHER_UNIT * extent.typical) | (OTHER_UNIT * sizes < extent.typical)
    if len(values) < TELLING_ROWS:
        resized &= beyond > 0
    return bool(2 * np.count_nonzero(resized & (sizes > 0)) > np.count_nonzero(sizes))
