"""A column's axis in its own units: round values on a curved axis, and words for a category."""

import math

import numpy as np

from kmeans_gui.core.settings import Place
from kmeans_gui.encoding.coders import CategoryCoder, Coder, Scale, Straight
from kmeans_gui.text.formats import brief

WORD_LETTERS = 16


def value_at(coder: Coder, place: float, pixel: float) -> Place:
    """What a click stands for. It is no finer than a pixel, so it gives a round number."""
    if isinstance(coder, CategoryCoder):
        return coder.words[min(max(round(place), 0), coder.width - 1)]
    value, beside = coder.curve.back(np.array([place, place + pixel])).tolist()
    step = pixel if isinstance(coder.curve, Straight) else beside - value
    return rounded(value, step)


def rounded(value: float, step: float) -> float:
    return float(round(value, -math.floor(math.log10(step))) if step > 0 else value)


def own_ticks(coder: Coder, low: float, high: float, least: float) -> dict[float, str] | None:
    """Labels by place, at least `least` apart; or None if the column needs just a plain axis."""
    if isinstance(coder, CategoryCoder):
        labels = {float(place): word for place, word in enumerate(coder.words)}
    elif isinstance(coder.source, Scale) and isinstance(coder.curve, Straight):
        labels = dict(coder.source.labels)
    elif isinstance(coder.curve, Straight):
        return None
    else:
        return _round_values(coder, low, high, least)
    shown: dict[float, str] = {}
    for place, word in sorted(labels.items()):
        if low <= place <= high and place >= max(shown, default=-math.inf) + least / 2:
            shown[place] = word if len(word) <= WORD_LETTERS else word[: WORD_LETTERS - 1] + "…"
    return shown


def _round_values(coder: Coder, low: float, high: float, least: float) -> dict[float, str]:
    """The roundest values come first, and finer ones fill the room that is left."""
    assert not isinstance(coder, CategoryCoder)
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
