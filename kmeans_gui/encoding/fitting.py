"""Fits an encoder to a table."""

import math
from dataclasses import dataclass, replace

import numpy as np
from msgspec.structs import replace as replace_fields

from kmeans_gui.core import threads
from kmeans_gui.core.arrays import Floats, Indices
from kmeans_gui.core.distances import DISTANCES
from kmeans_gui.core.weights import Weights, weights_at
from kmeans_gui.encoding import shapes
from kmeans_gui.encoding.automatic import is_careful, keeps_units, kind_of
from kmeans_gui.encoding.coders import Cap, Coder, Extent, NumberCoder, Straight
from kmeans_gui.encoding.encoder import Encoder, FittedScale
from kmeans_gui.encoding.features import Features
from kmeans_gui.encoding.recipe import Preparation
from kmeans_gui.encoding.rows import Rows, choose_rows, row_weights
from kmeans_gui.encoding.shapes import Summary, summarize
from kmeans_gui.encoding.treatments import TREATMENTS, AnyCurve, AnyReading
from kmeans_gui.encoding.treatments.category import Category
from kmeans_gui.encoding.treatments.log import Log
from kmeans_gui.encoding.treatments.number import Number
from kmeans_gui.encoding.treatments.treatment import Curve
from kmeans_gui.table.coordinates import is_blank
from kmeans_gui.table.left_out import wanted_rows
from kmeans_gui.table.parsing import Parsing
from kmeans_gui.table.steps.group import are_spread
from kmeans_gui.table.table import Table
from kmeans_gui.text.message import Problem

CAP = 4  # deviations from the mean, within which `auto` holds a standardized column
# Two words are as far apart as two deviations or, from 0 to 1, as a column's whole range.
WORDS_APART = {"none": 2, "zscore": 2, "minmax": 1}


@dataclass(frozen=True, eq=False)
class _Draft:
    """A column of numbers on its way to a coder, before the scale of all of them is known."""

    coder: NumberCoder
    places: Floats  # on its axis: those of the used rows, without gaps
    sound: Summary  # of the places that are not absurd
    whole: Summary


def prepare(table: Table, wanted: Preparation, distance: str = "euclidean") -> Features:
    if wanted.scale == "auto" and DISTANCES[distance].compares_shapes:
        wanted = replace(wanted, scale="none")  # any other would change the rows' proportions
    if table.grid.is_coordinates and is_blank(table):
        raise Problem("There are no points yet. Click or drag in the plot to add some.")
    if not wanted.columns:
        if not table.ticked:
            raise Problem("{file} has no column to cluster on.", file=table.source.name)
        raise Problem("Tick at least one column to cluster on.")
    alone = len(table) < 20_000
    chosen = dict(wanted.treats)
    begun = threads.parallel(
        lambda position: _begin(table, position, chosen.get(position), wanted),
        wanted.columns,
        alone,
    )
    columns = threads.parallel(lambda coder: coder.read(table, coder.position), begun, alone)
    among = wanted_rows(table, wanted.left_out)
    weights = row_weights(table, wanted)
    _silence_empty(
        begun, columns, np.arange(len(table)) if among is None else np.flatnonzero(among)
    )
    spread = are_spread(table, wanted.columns)
    rows = choose_rows(columns, wanted.missing, among, weights, spread)
    if _silence_empty(begun, columns, rows.used):
        rows = choose_rows(columns, wanted.missing, among, weights, spread)
    careful = is_careful(table, wanted)

    def draft(index: int) -> _Draft | Category:
        coder = begun[index]
        values = rows.pick(columns[index])
        if isinstance(coder, Category):
            return _with_fill(coder, values, rows)
        capped = careful and coder.position not in wanted.uncapped
        treat = None if coder.is_empty else chosen.get(coder.position)
        return _draft(coder, values, rows, treat, careful, capped)

    drafts = threads.parallel(draft, range(len(begun)), alone)
    scale = _automatic_scale(table, drafts) if wanted.scale == "auto" else wanted.scale
    importances = dict(wanted.importances)

    def finish(draft: _Draft | Category) -> Coder:
        position = draft.position if isinstance(draft, Category) else draft.coder.position
        gain = math.sqrt(importances.get(position, 1.0))
        if isinstance(draft, Category):
            return replace_fields(draft, hot=gain * WORDS_APART[scale] / math.sqrt(2))
        return _scaled(draft, scale, gain, careful and position not in wanted.uncapped)

    encoder = Encoder.of_columns(threads.parallel(finish, drafts, alone), scale)
    return Features.of(table, encoder, columns, rows, distance)


def _begin(table: Table, position: int, chosen: str | None, wanted: Preparation) -> Coder:
    """A coder that can read its column, but is not yet fitted to the values."""
    column = table.columns[position]
    if column.values is None and column.gaps == len(table):
        return _empty(column.name, position)
    kind = kind_of(table, position, wanted)
    treatment = TREATMENTS[chosen or kind or Category.key]
    if treatment is Category:
        return Category.fit(table, position, is_chosen=chosen is not None)
    # A curve bends the numbers that a column's words or dates stand for.
    asks_for_numbers = issubclass(treatment, Curve) or (treatment, kind) == (Number, "ordered")
    if asks_for_numbers and column.values is None and kind in ("days", "ordered"):
        treatment = TREATMENTS[kind]
    reading = treatment if issubclass(treatment, AnyReading) else Number
    return NumberCoder(
        name=column.name,
        position=position,
        source=reading.fit(table, position, wanted.orders),
        extent=Extent(0.0, 0.0, 0.0, tuple(column.units)),
        fill=None,
        curve=Straight(),
        cap=None,
        offset=0.0,
        spread=1.0,
        is_flag=False,
        is_year=column.is_year,
    )


def _empty(name: str, position: int) -> NumberCoder:
    nothing = Extent(0.0, 0.0, 0.0, ()), None, Straight(), None, 0.0, 1.0, False, False
    return NumberCoder(name, position, Number(Parsing()), *nothing, is_empty=True)


def _silence_empty(coders: list[Coder], columns: list[Floats], rows: Indices) -> bool:
    """Takes away the say of any column that is empty in these rows. Tells whether there was one."""
    gappy = (at for at, values in enumerate(columns) if len(rows) and np.isnan(values[rows[0]]))
    empty = [at for at in gappy if np.isnan(columns[at][rows]).all()]
    for at in empty:
        coders[at], columns[at] = (
            _empty(coders[at].name, coders[at].position),
            np.zeros(len(columns[at])),
        )
    if all(isinstance(coder, NumberCoder) and coder.is_empty for coder in coders):
        raise Problem(
            "The column “{name}” is empty in the rows that are used.", name=coders[0].name
        )
    return bool(empty)


def _with_fill(coder: Category, numbers: Floats, rows: Rows) -> Category:
    if rows.missing == "mean":
        return coder.filled_with_commonest(numbers, rows.weights)
    return coder.filled_with_own_word() if rows.missing == "zero" else coder


def _draft(
    coder: NumberCoder,
    values: Floats,
    rows: Rows,
    chosen: str | None,
    careful: bool,
    capped: bool,
) -> _Draft:
    values, weights, fill = _without_gaps(values, rows)
    own = summarize(values, weights)
    treatment = TREATMENTS[chosen] if chosen else coder.treatment
    if careful and not chosen and treatment is Number and shapes.needs_logarithm(values, own):
        treatment = Log
    curve = treatment.fit(values, coder.name) if issubclass(treatment, AnyCurve) else Straight()
    places = curve.forward(values)
    whole = sound = own if places is values else summarize(places, weights)
    if capped and (ends := shapes.sound_range(places, whole)) != (whole.low, whole.high):
        kept = (places >= ends[0]) & (places <= ends[1])
        sound = summarize(places[kept], weights_at(weights, kept))
        values = values[kept]
        own = replace(own, low=float(values.min()), high=float(values.max()))
    coder = replace_fields(
        coder,
        extent=Extent(own.low, own.high, shapes.typical_size(values), coder.extent.units),
        fill=own.mean if fill is None and rows.missing == "mean" else fill,
        curve=curve,
        is_flag=careful and chosen in (None, "ordered") and shapes.has_two_values(places, whole),
    )
    return _Draft(coder, places, sound, whole)


def _without_gaps(values: Floats, rows: Rows) -> tuple[Floats, Weights, float | None]:
    """The values and weights that are fitted to, and what fills a gap if that is known yet."""
    weights = rows.weights
    fill = 0.0 if rows.missing == "zero" else None
    if not rows.gappy or not (gaps := np.isnan(values)).any():
        return values, weights, fill
    present = values[~gaps], weights_at(weights, ~gaps)
    if rows.missing == "use":
        return *present, None
    fill = summarize(*present).mean if fill is None else fill
    return np.where(gaps, fill, values), weights, fill


def _automatic_scale(table: Table, drafts: list[_Draft | Category]) -> FittedScale:
    numeric = [draft for draft in drafts if isinstance(draft, _Draft) and not draft.coder.is_curved]
    if len(numeric) < len(drafts):
        return "zscore"
    varying = {
        draft.coder.name: draft.sound.deviation for draft in numeric if draft.sound.deviation
    }
    is_plain = table.grid.is_coordinates or keeps_units(list(varying), list(varying.values()))
    return "none" if is_plain else "zscore"


def _scaled(draft: _Draft, scale: FittedScale, gain: float, capped: bool) -> NumberCoder:
    coder, sound, whole = draft.coder, draft.sound, draft.whole
    offset, spread = {
        "none": (0.0, 1.0),
        "zscore": (sound.mean, sound.deviation),
        "minmax": (sound.low, sound.high - sound.low),
    }[scale]
    cap = None
    if coder.is_flag and scale == "none":
        coder = replace_fields(coder, is_flag=False)
    elif coder.is_flag:
        spread = (whole.high - whole.low) / WORDS_APART[scale]
    elif capped and sound.deviation and (scale == "zscore" or sound is not whole):
        low, high = sound.mean - CAP * sound.deviation, sound.mean + CAP * sound.deviation
        # In their own units, and where a group stands apart, only absurd values are held back.
        if sound.low < low and (scale == "none" or shapes.has_far_group(draft.places, sound, low)):
            low = sound.low
        if sound.high > high and (
            scale == "none" or shapes.has_far_group(draft.places, sound, high)
        ):
            high = sound.high
        cap = _cap(draft, low, high)
    return replace_fields(coder, cap=cap, offset=offset, spread=(spread or 1.0) / gain)


def _cap(draft: _Draft, low: float, high: float) -> Cap:
    places, sound = draft.places, draft.sound
    if low <= draft.whole.low and draft.whole.high <= high and sound is draft.whole:
        return Cap(low, high, 0, ())
    held = places[(places < low) | (places > high)]
    absurd = np.unique(held[(held < sound.low) | (held > sound.high)])[:5]
    values = draft.coder.curve.back(absurd).tolist()
    return Cap(low, high, len(held), tuple(float(f"{value:.12g}") for value in values))
