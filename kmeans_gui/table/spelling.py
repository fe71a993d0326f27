"""A column's figures as people read them, in the window and the report alike."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from kmeans_gui.core.arrays import Floats
from kmeans_gui.table.coders import CategoryCoder, Coder, NumberCoder, Scale
from kmeans_gui.table.profiles import NumberProfile, Profile
from kmeans_gui.text.formats import aligner, digits_for


def center_texts(coder: Coder, features: Floats) -> list[str]:
    """A text for each center, from its `features` for one column."""
    values: list[Any] = coder.decode(features).tolist()
    if isinstance(coder, CategoryCoder):
        return values
    if isinstance(coder.source, Scale):
        return [f"{value:.2f} {_nearest_answer(coder.source, value)}" for value in values]
    return list(map(_writer(coder, values, digits_for(values)), values))


def profile_texts(profile: Profile) -> list[str]:
    """For each cluster and then all rows: the mean and spread, or the commonest words."""
    if not isinstance(profile, NumberProfile):
        return ["\n".join(top_words(profile.coder.words, shares)) for shares in profile.shares]
    means, deviations = profile.means.tolist(), profile.deviations.tolist()
    if profile.coder.is_flag and (profile.coder.extent.low, profile.coder.extent.high) == (0, 1):
        return ["" if np.isnan(mean) else f"{mean:.0%}" for mean in means]
    known = [mean for mean in means if not np.isnan(mean)]
    write = _writer(profile.coder, [*means, *deviations], digits_for(known, 4) - 1)
    pairs = zip(means, deviations, strict=True)
    return ["" if np.isnan(mean) else f"{write(mean)} ± {write(spread)}" for mean, spread in pairs]


def top_words(words: Sequence[str], shares: Floats) -> list[str]:
    """The two commonest, each with its share."""
    top = np.argsort(-shares, kind="stable")[:2]
    return [f"{words[word] or '–'} {shares[word]:.0%}" for word in top if shares[word] >= 0.005]


def _nearest_answer(scale: Scale, value: float) -> str:
    _, word = min(scale.labels, key=lambda label: abs(label[0] - value))
    return "" if word.isdecimal() else f"({word})"


def _writer(coder: NumberCoder, values: list[float], digits: int) -> Callable[[float], str]:
    return "{:.0f}".format if coder.is_year else aligner(values, digits)
