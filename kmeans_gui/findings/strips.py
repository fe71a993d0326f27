"""The strips that every cluster's card has: the same columns, on the same scales."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from kmeans_gui.core.arrays import Floats
from kmeans_gui.findings.number_formats import figure_texts, share_texts
from kmeans_gui.findings.profiles import AnyProfile, CategoryProfile, NumberProfile
from kmeans_gui.findings.traits import Trait, trait_in
from kmeans_gui.table.steps.group import ROWS
from kmeans_gui.text.message import Message

MOST_UNUSED = 2
WORTH_SHOWING = 0.05  # the separation of a column that was not used


@dataclass(frozen=True, eq=False)
class Strip:
    """Each list and array goes by cluster. Places run from 0 to 1, and are NaN for no value."""

    profile: AnyProfile
    title: Message
    texts: list[str]
    stands_out: list[bool]
    dots: Floats
    bands: Floats  # (k, 2)
    ticks: Floats  # the place of all the rows

    @property
    def is_skewed(self) -> bool:
        """Its title then has a star."""
        return isinstance(self.profile, NumberProfile) and self.profile.is_skewed


def strips_for(profiles: Sequence[AnyProfile], traits: Sequence[Sequence[Trait]]) -> list[Strip]:
    """Of the columns in the clusters' first `traits`, those that separate most, and last a few
    that were not used."""
    k = len(traits)
    room = 7 if k <= 5 else 6 if k <= 12 else 4
    unused = [each for each in profiles if not each.used and each.separation >= WORTH_SHOWING]
    unused = [each for each in unused if each.name != ROWS]  # it would read as the cluster's size
    unused = unused[: min(MOST_UNUSED, room // 3)]
    used = [each for each in profiles if each.used]
    firsts = {own[0].profile for own in traits if own}
    room = max(room - len(unused), min(len(firsts), room))
    shown = set(sorted(used, key=lambda each: each not in firsts)[:room])
    return [_strip(each, k) for each in [*(each for each in used if each in shown), *unused]]


def _strip(profile: AnyProfile, k: int) -> Strip:
    stands_out = [trait_in(profile, cluster) is not None for cluster in range(k)]
    if isinstance(profile, CategoryProfile):
        return _of_words(profile, stands_out)
    if profile.meaning == "flag":
        title = profile.title(profile.short_name)
        means = profile.means
        return _of_shares(profile, title, means[:-1], np.full(k, means[-1]), stands_out)
    return _of_numbers(profile, stands_out)


def _of_numbers(profile: NumberProfile, stands_out: list[bool]) -> Strip:
    """The scale holds the middle 90% of all the rows, and every dot and band."""
    dots = profile.curve.forward(profile.typical)
    bands = np.column_stack([profile.curve.forward(profile.quantile(q)) for q in (0.25, 0.75)])
    ends = np.concatenate([dots, bands.ravel(), profile.curve.forward(profile.quantiles[-1])])
    low, high = np.nanmin(ends), np.nanmax(ends)
    if low == high:
        low, high = low - (abs(low) or 1), high + (abs(high) or 1)
    dots, bands = ((places - low) / (high - low) for places in (dots, bands))
    title = profile.title(profile.short_name)
    if profile.is_skewed:
        title = Message("{name}*", name=title)
    texts = figure_texts(profile, profile.typical)[:-1]
    ticks = np.full(len(texts), dots[-1])
    return Strip(profile, title, texts, stands_out, dots[:-1], bands[:-1], ticks)


def _of_words(profile: CategoryProfile, stands_out: list[bool]) -> Strip:
    """Of two words, one speaks for both. Of more, each cluster shows its own."""
    breakdown, name = profile.breakdown, profile.short_name
    k, shares = len(stands_out), profile.breakdown.shares
    if len(breakdown.words) <= 2:
        word = breakdown.leading
        title = Message("{name}: {value}", name=name, value=breakdown.words[word])
        return _of_shares(profile, title, shares[:k, word], np.full(k, shares[k, word]), stands_out)
    own = np.where(stands_out, breakdown.telling[:k], breakdown.counts[:k].argmax(axis=1))
    title = Message("{name}", name=name)
    strip = _of_shares(profile, title, shares[np.arange(k), own], shares[k, own], stands_out)
    strip.texts[:] = (
        text and f"{breakdown.words[word]} {text}"
        for word, text in zip(own, strip.texts, strict=True)
    )
    return strip


def _of_shares(
    profile: AnyProfile, title: Message, shares: Floats, overall: Floats, stands_out: list[bool]
) -> Strip:
    bands = np.column_stack([shares * 0, shares])
    return Strip(profile, title, share_texts(shares), stands_out, shares, bands, overall)
