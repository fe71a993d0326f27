"""Labels another table's rows with a result, after checking that its columns mean the same."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from kmeans_gui.core import story
from kmeans_gui.core.arrays import Flags, Floats, Indices, Ints
from kmeans_gui.encoding.coders import Coder, Extent, NumberCoder
from kmeans_gui.encoding.features import Features
from kmeans_gui.encoding.rows import NO_WEIGHT, choose_rows
from kmeans_gui.encoding.shapes import typical_size
from kmeans_gui.encoding.treatments.number import Number
from kmeans_gui.results.result import Result
from kmeans_gui.table import words
from kmeans_gui.table.steps.group import are_spread, grouping_of
from kmeans_gui.table.table import Table, mixes_units
from kmeans_gui.table.words import count_words
from kmeans_gui.text.message import Message, Problem

OTHER_UNIT = 30  # typical values this many times larger or smaller suggest another unit
JUDGED_ROWS = 20_000  # are enough to tell whether a column means the same
TELLING_ROWS = 10  # and from this many rows they do so even within the fitted range
SHORTER = 0.6  # of the days that the fitted totals cover; fewer are too few
LARGEST_FRACTION = 3  # a share may pass 100%, but seldom by more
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
    is_short: bool = False  # that is for covering too short a time

    def note(self) -> Message:
        return Message("{name} is multiplied by {factor}.", name=self.name, factor=self.factor)


def is_before_steps(fitted: Result, name: str) -> bool:
    """Whether a column must be matched in reading, before the steps are taken."""
    return bool(fitted.table.steps) and fitted.table.stages[0].has(name)


def lacking_inputs(fitted: Result, table: Table) -> list[str]:
    """The source's columns for want of which the steps cannot make the fitted ones."""
    unmade = [coder.position for coder in fitted.encoder.coders if not table.has(coder.name)]
    has_source = fitted.table.steps and not fitted.table.stages[0].steps
    needed = fitted.table.source_names(unmade) if has_source else ()
    return sorted(name for name in needed if not table.stages[0].has(name))


def check_sizes(fitted: Result, new: Table) -> None:
    """For rows that are added to the fitted ones, among which another unit would not show."""
    first = fitted.table.stages[0]
    for name in filter(new.has, sorted(fitted.table.source_names(fitted.encoder.positions))):
        old, own = first.columns[first.find(name)], new.columns[new.find(name)]
        if old.values is None or own.values is None or old.identifier:
            continue
        before, now = (np.abs(each[np.abs(each) > 0]) for each in (old.values, own.values))
        if min(len(before), len(now)) >= TELLING_ROWS:
            sizes = float(np.median(now)), float(np.median(before))
            if max(sizes) > OTHER_UNIT * min(sizes):
                raise Problem("{why}", why=_other_unit(name, *sizes))


def match_columns(fitted: Result, table: Table, corrections: Corrections) -> list[Match]:
    if not table.steps and (lacking := lacking_inputs(fitted, table)):
        why = Message("{file} has no column {name}, which the steps need.")
        return [
            Match(name, objection=why.about(file=table.source.name, name=name)) for name in lacking
        ]
    given = (pair for pair in corrections.matches.items() if not is_before_steps(fitted, pair[0]))
    renamed = {fitted.table.find(old): new for old, new in given}
    factors = {fitted.table.find(old): factor for old, factor in corrections.factors.items()}
    judged = np.arange(len(table)) if table.kept is None else np.flatnonzero(table.kept)
    judged = judged[:: max(len(judged) // JUDGED_ROWS, 1)]
    matches = [
        _match(c, table, judged, renamed.get(c.position, c.name), factors.get(c.position))
        for c in fitted.encoder.coders
    ]
    for place, why in _too_short(fitted, table).items():
        if fitted.encoder.positions[place] not in factors:
            matches[place] = replace(matches[place], objection=why, is_short=True)
    return matches


def _too_short(fitted: Result, table: Table) -> dict[int, Message]:
    """Why each fitted total, by its place, cannot be used, if the new rows cover far less time."""
    old, new = grouping_of(fitted.table), grouping_of(table)
    if not (old and new and old.period and new.period):
        return {}
    if new.period >= SHORTER * old.period:
        return {}
    why = Message(
        "{file} covers {new:,.0f} days, but the clusters were made from totals over {old:,.0f} "
        "days, so nearly all of its rows would look small.",
        file=table.source.name,
        new=new.period,
        old=old.period,
    )

    def grows(name: str) -> bool:
        names = {name}
        for step in reversed(fitted.table.steps[len(fitted.table.same_rows[0].steps) :]):
            names = step.inputs(names)
        return not names.isdisjoint(old.totals)

    return {place: why for place, name in enumerate(fitted.encoder.names) if grows(name)}


def _weightless(fitted: Result, table: Table) -> Flags:
    """Rows with no weight get no cluster here either, unless the table gives no weights at all."""
    position = fitted.recipe.data.weight
    if position is not None and table.has(name := fitted.table.columns[position].name):
        weights = table.columns[table.find(name)].values
        if weights is not None and (weights > 0).any():
            return ~(weights > 0)
    return np.zeros(len(table), bool)


def label(fitted: Result, table: Table, matches: Sequence[Match]) -> Result:
    """The fitted result, with the new table's rows in the place of its own."""
    columns = []
    for coder, match in zip(fitted.encoder.coders, matches, strict=True):
        assert match.position is not None and match.objection is None
        values = _read(coder, table, match.position)
        columns.append(values if match.factor == 1 else values * match.factor)
    spread = are_spread(fitted.table, fitted.encoder.positions)
    try:
        rows = choose_rows(columns, fitted.rows.missing, table.kept, are_spread=spread)
    except Problem:
        gappy = [
            m.name for m, values in zip(matches, columns, strict=True) if np.isnan(values).any()
        ]
        if not gappy:
            raise
        raise Problem("No row can be labeled, for the gaps in {names}.", names=gappy) from None
    if not (weightless := _weightless(fitted, table)[rows.used]).all():
        rows = rows.without(weightless, NO_WEIGHT)
    features = Features.of(table, fitted.encoder, columns, rows, fitted.recipe.method.distance)
    rows, labels, distances = fitted.model.label(features)
    found = replace(fitted.clustering, labels=labels, distances=distances, weights=None)
    earlier = _earlier_labels(fitted, table)
    return replace(fitted, table=table, rows=rows, clustering=found, earlier=earlier)


def _earlier_labels(fitted: Result, table: Table) -> Ints | None:
    """Where both have a row for each customer, say: the cluster that each had, or -1."""
    if (step := grouping_of(fitted.table)) is None:
        return None
    names = [column.name for column in fitted.table.columns[: len(step.per)]]
    if not all(map(table.has, names)):
        return None

    def keys(of: Table) -> list[tuple[str, ...]]:
        columns = (of.text(of.find(name)).fill_null("") for name in names)
        return list(zip(*(map(words.key, cells) for cells in columns), strict=True))

    known = dict(zip(keys(fitted.table), fitted.labels().tolist(), strict=True))
    return np.array([max(known.get(key, -1), -1) for key in keys(table)], np.int32)


def notes(labeled: Result, matches: Sequence[Match]) -> list[Message]:
    converted = [match.note() for match in matches if match.factor != 1]
    return [
        *(note for note in labeled.table.notes if not note.code.startswith("clock_")),  # as fitted
        *converted,
        *labeled.rows.notes(),
        *story.on_new_rows(labeled.recipe.method),
    ]


def _read(coder: Coder, table: Table, position: int) -> Floats:
    """Numbers are read as the fitted ones were, but for their decimal mark."""
    values = coder.read(table, position)
    own = table.columns[position].parsing
    if not (own and isinstance(coder, NumberCoder) and isinstance(coder.source, Number)):
        return values
    fitted = coder.source.parsing
    if (own.clock, own.tight_flags) != (fitted.clock, fitted.tight_flags):
        alike = replace(own, clock=fitted.clock, tight_flags=fitted.tight_flags)
        values = alike.read(table.grid.cells.to_series(position)).values
    return np.where(np.isin(values, fitted.numbers), np.nan, values)


def _match(coder: Coder, table: Table, judged: Indices, name: str, factor: float | None) -> Match:
    try:
        position = table.find(name)
        values = _read(coder, table, position)[judged]
    except Problem as problem:
        return Match(coder.name, objection=problem.message)
    some = values[~np.isnan(values)]
    if not isinstance(coder, NumberCoder) or coder.source.words():
        unread = table.word_cells(position).gather(judged[np.isnan(values)])
        unknown = count_words(unread, table.options.missing)
        objection = None if factor else _other_words(coder, unknown, len(some))
        return Match(coder.name, position, objection=objection)
    if factor is not None:
        return Match(coder.name, position, factor)

    extent = coder.extent
    units = table.columns[position].units
    if objection := _other_money(coder, units):
        return Match(coder.name, position, objection=objection)
    factor = _conversion(extent, tuple(units), some)
    if not _is_far(some * factor, extent):
        return Match(coder.name, position, factor)
    objection = _other_unit(coder.name, float(np.median(some)), extent.typical)
    return Match(coder.name, position, factor, objection)


def _other_unit(name: str, new: float, old: float) -> Message:
    return Message(
        "Most of {name} is far from what was clustered: a typical value is {new}, against {old}. "
        "It may be in another unit.",
        name=name,
        new=new,
        old=old,
    )


def _other_words(coder: Coder, unknown: dict[str, int], known: int) -> Message | None:
    """A word that was not fitted counts as a gap, which will not do for most of a column."""
    if sum(unknown.values()) <= known:
        return None
    return Message(
        "Most of {name} has words that were not clustered, such as {words}.",
        name=coder.name,
        words=list(unknown)[:3],
    )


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


def _conversion(extent: Extent, units: tuple[str, ...], values: Floats) -> float:
    """The factor that a percent or cent sign on one side only calls for.

    58% is read as 58, and a plain column may say that as 58 or, if it holds fractions, as 0.58.
    """
    old, new = (
        max((_PARTS.get(sign, 1) for sign in signs), default=1) for signs in (extent.units, units)
    )
    if old == new or not len(values):
        return 1.0
    if "¢" in (*extent.units, *units) or min(old, new) > 1:
        return old / new
    if old == 1:
        are_fractions = extent.typical < 1 and max(-extent.low, extent.high) <= LARGEST_FRACTION
    else:
        are_fractions = extent.typical > 1 and np.abs(values).max() <= LARGEST_FRACTION
        are_fractions &= typical_size(values) < 1
    return old / new if are_fractions else 1.0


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
