"""A column's figures as people read them, in the window and the report alike."""

from typing import Any

import numpy as np

from kmeans_gui.core.arrays import Floats
from kmeans_gui.encoding.coders import Coder
from kmeans_gui.encoding.treatments.category import Category
from kmeans_gui.findings.profiles import NumberProfile
from kmeans_gui.text.formats import aligner, digits_for, percent, rounded

EVERY = slice(None)


def center_texts(coder: Coder, features: Floats) -> list[str]:
    """A text for each center, from its `features` for one column."""
    values: list[Any] = coder.decode(features).tolist()
    if isinstance(coder, Category):
        return values
    if coder.is_empty:
        return ["–"] * len(values)
    if labels := coder.source.words():
        return [f"{value:.2f} {_nearest_answer(labels, value)}" for value in values]
    digits = digits_for(values)
    noise = 1e-9 * max(map(abs, values))  # which is what rounding leaves of a zero
    if coder.is_year:
        return [f"{value:.0f}" for value in values]
    return [rounded(value if abs(value) > noise else 0.0, digits) for value in values]


def figure_texts(
    profile: NumberProfile, figures: Floats, picked: list[int] | slice = EVERY
) -> list[str]:
    """Those that are `picked`, with just enough digits to tell all the `figures` apart."""
    if profile.meaning == "flag":
        return share_texts(figures[picked])
    known = figures[~np.isnan(figures)]
    some = known[:: len(known) // 50 + 1].tolist()
    some += [known.min(), known.max()] if len(known) else [0.0]
    digits = digits_for(some)
    aligned = aligner(some, digits)

    def write(value: float) -> str:
        if profile.meaning == "year":
            return f"{value:.0f}"
        return rounded(value, digits) if profile.is_skewed or abs(value) >= 1e4 else aligned(value)

    return ["" if np.isnan(value) else write(value) for value in figures[picked].tolist()]


def share_texts(shares: Floats) -> list[str]:
    return list(map(percent, shares.tolist()))


def whole_texts(values: Floats) -> list[str]:
    """Counts and totals, of which no whole digit is rounded away."""
    return list(map(aligner(values.tolist(), 3), values.tolist()))


def _nearest_answer(labels: dict[float, str], value: float) -> str:
    word = labels[min(labels, key=lambda number: abs(number - value))]
    return "" if word.isdecimal() else f"({word})"
