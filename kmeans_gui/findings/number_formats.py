"""A column's figures as people read them, in the window and the report alike."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal

import numpy as np

from kmeans_gui.core.arrays import Floats
from kmeans_gui.encoding.coders import Coder
from kmeans_gui.encoding.treatments.category import Category
from kmeans_gui.findings.profiles import AnyProfile, NumberProfile
from kmeans_gui.text.formats import aligner, digits_for, rounded
from kmeans_gui.text.message import Message

Statistic = Literal["mean", "spread", "median", "total", "share"]
STATISTICS: dict[Statistic, Message] = {
    "mean": Message("Mean"),
    "spread": Message("Mean ± standard deviation"),
    "median": Message("Median"),
    "total": Message("Total"),
    "share": Message("Share of the total"),
}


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


def writer_for(profile: NumberProfile, values: Floats) -> Callable[[float], str]:
    """Writes figures like `values` of a column with just enough digits, and NaN as nothing."""
    known = values[~np.isnan(values)].tolist() or [0.0]
    write = aligner(known, digits_for(known))
    if profile.is_year or profile.is_share:
        write = ("{:.0f}" if profile.is_year else "{:.0%}").format
    return lambda value: "" if np.isnan(value) else write(value)


def profile_texts(profile: AnyProfile, figure: Statistic = "mean") -> list[str]:
    """For each cluster and then all the rows. A category always has its commonest words."""
    if not isinstance(profile, NumberProfile):
        return ["\n".join(top_words(profile.words, shares)) for shares in profile.shares]
    if figure in ("total", "share"):
        totals = profile.totals.tolist()
        if not profile.adds_up:
            return [""] * len(totals)
        write = aligner(totals, 3)
        return [
            write(total) if figure == "total" else f"{total / totals[-1]:.0%}" for total in totals
        ]
    values = profile.medians if figure == "median" and not profile.is_share else profile.means
    texts = list(map(writer_for(profile, values), values))
    if figure != "spread" or profile.is_share:
        return texts
    spreads = map(writer_for(profile, values), profile.deviations)
    return [text and f"{text} ± {spread}" for text, spread in zip(texts, spreads, strict=True)]


@dataclass(frozen=True, eq=False)
class Line:
    """A column as one figure for each cluster, and then for all the rows."""

    name: str
    texts: list[str]
    contrasts: Floats


def line_of(profile: AnyProfile) -> Line:
    """A category is shown by the word whose share differs most between the clusters."""
    if isinstance(profile, NumberProfile):
        return Line(profile.name, profile_texts(profile), profile.contrasts)
    excess = profile.shares - profile.shares[-1]
    overall = profile.shares[-1]
    # Of two words each differs as much as the other, and the rarer is the one of interest.
    word = int((profile.weights[:-1] @ excess[:-1] ** 2 * (1 - 1e-6 * overall)).argmax())
    deviation = np.sqrt(overall[word] * (1 - overall[word])) or 1.0
    texts = [f"{share:.0%}" for share in profile.shares[:, word]]
    return Line(f"{profile.name}: {profile.words[word]}", texts, excess[:, word] / deviation)


def top_words(words: Sequence[str], shares: Floats) -> list[str]:
    """The two commonest, each with its share."""
    top = np.argsort(-shares, kind="stable")[:2]
    return [f"{words[word] or '–'} {shares[word]:.0%}" for word in top if shares[word] >= 0.005]


def _nearest_answer(labels: dict[float, str], value: float) -> str:
    word = labels[min(labels, key=lambda number: abs(number - value))]
    return "" if word.isdecimal() else f"({word})"
