"""A column's axis in its own units: round values on a curved axis, and words for a category."""

import math

import numpy as np

from kmeans_gui.core.settings import Place
from kmeans_gui.encoding.coders import Coder, NumberCoder
from kmeans_gui.encoding.treatments.category import Category
from kmeans_gui.text.formats import brief

WORD_LETTERS = 16


def value_at(coder: Coder, place: float, pixel: float) -> Place:
    """What a click stands for. It is no finer than a pixel, so it gives a round number."""
    if isinstance(coder, Category):
        return coder.words[min(max(round(place), 0), coder.width - 1)]
    value, beside = coder.curve.back(np.array([place, place + pixel])).tolist()
    step = beside - value if coder.is_curved else pixel
    return rounded(value, step)


def rounded(value: float, step: float) -> float:
    return float(round(value, -math.floor(math.log10(step))) if step > 0 else value)


def own_ticks(coder: Coder, low: float, high: float, least: float) -> dict[float, str] | None:
    """Labels by place, at least `least` apart; or None if the column needs just a plain axis."""
    if isinstance(coder, NumberCoder) and coder.is_curved:
        return _round_values(coder, low, high, least)
    if not (labels := coder.tick_words()):
        return None
    shown: dict[float, str] = {}
    for place, word in sorted(labels.items()):
        if low <= place <= high and place >= max(shown, default=-math.inf) + least / 2:
            shown[place] = word if len(word) <= WORD_LETTERS else word[: WORD_LETTERS - 1] + "…"
    return shown


def _round_values(coder: NumberCoder, low: float, high: float, least: float) -> dict[float, str]:
    """The roundest values come first, and finer ones fill the room that is left."""
    even = coder.curve.back(np.linspace(low, high, 60))
    powers = 10.0 ** np.unique(np.floor(np.log10(even[even > 0])))
    rounded = [float(f"{value:.{digits}g}") for digits in range(1, 8) for value in even.tolist()]
    values = np.array([0.0, *powers, *(3 * powers), *rounded])
    values = values[(values >= even[0]) & (values <= even[-1])]
    shown: dict[float, str] = {}
    for value, place in zip(values.tolist(), coder.curve.forward(values).tolist(), strict=True):
        if low <= place <= high and all(abs(place - other) >= least for other in shown):
            shown[place] = brief(value, 7)
    return shown
