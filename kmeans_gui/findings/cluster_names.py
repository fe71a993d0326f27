"""Suggests names for clusters: short, true, and each its own."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from kmeans_gui.core.arrays import Floats
from kmeans_gui.findings.number_formats import figure_texts
from kmeans_gui.findings.profiles import AnyProfile, NumberProfile
from kmeans_gui.findings.traits import Trait, strongest
from kmeans_gui.text.message import Message

CANDIDATES = 6  # of a cluster's strongest traits
LEAD = 0.35  # standard deviations by which a phrase tells a cluster from another
MIDDLE = 0.3  # and within which of all the rows it is in the middle
LONGEST = 44  # letters, beyond which a second phrase is not worth its room


def naming_traits(profiles: Sequence[AnyProfile], k: int) -> list[list[Trait]]:
    """For each cluster, those that it could be named after, from the one that tells it from most
    others."""
    ranked = strongest([each for each in profiles if each.used], k, CANDIDATES)
    return [
        sorted(filter(_is_of_most, own), key=lambda trait: -np.count_nonzero(_leads(trait) > LEAD))
        for own in ranked
    ]


def suggest_names(profiles: Sequence[AnyProfile], traits: list[list[Trait]]) -> list[Message]:
    """From the `naming_traits`."""
    if len(traits) == 1:
        return [Message("All rows")]
    used = [each for each in profiles if each.used]
    names = [_name(own, used[:CANDIDATES]) for own in traits]
    for cluster in (cluster for alike in _repeats(names) for cluster in alike):
        names[cluster] = _superlative(traits[cluster]) or names[cluster]
    for alike in _repeats(names):
        for cluster, name in zip(alike, _by_figures(used, alike), strict=True):
            names[cluster] = name
    for cluster in (cluster for alike in _repeats(names) for cluster in alike):
        names[cluster] = Message("{name} ({number})", name=names[cluster], number=cluster + 1)
    return names


def _name(traits: list[Trait], leading: Sequence[AnyProfile]) -> Message:
    """The first trait, and a second phrase for any clusters that this does not tell it from."""
    if not traits:
        return Message("close to the average")
    trait, cluster = traits[0], traits[0].cluster
    tells_from = {each.phrase: _leads(each) > LEAD for each in traits}
    first = next(iter(tells_from))
    rivals = ~tells_from[first]
    for each in leading:
        if _is_plain(each) and abs(each.contrasts[cluster]) < MIDDLE and each.bases[cluster]:
            middle = Message("mid {column}", column=each.short_name)
            tells_from[middle] = np.abs(each.contrasts[:-1]) > MIDDLE + LEAD
    second = max(tells_from, key=lambda each: ((tells_from[each] & rivals).sum(), -len(str(each))))
    both = Message("{traits}", traits=[first, second])
    if (tells_from[second] & rivals).any() and len(str(both)) <= LONGEST:
        return both
    if _is_plain(trait.profile) and (_leads(trait) < -LEAD).any():  # another goes further
        wording = (
            Message("fairly high {column}") if trait.is_high else Message("fairly low {column}")
        )
        return wording.about(column=trait.profile.short_name)
    return first


def _is_plain(profile: AnyProfile) -> bool:
    """Whether it is simply high or low."""
    return isinstance(profile, NumberProfile) and profile.meaning in ("amount", "level")


def _leads(trait: Trait) -> Floats:
    """(k,): how much further its own cluster goes that way than each does."""
    leads: Floats = trait.contrasts[trait.cluster] - trait.contrasts[:-1]
    return leads if trait.is_high else -leads


def _is_of_most(trait: Trait) -> bool:
    """No cluster is named after a word that most of its rows lack."""
    return trait.word is None or bool(trait.figures[trait.cluster] > 0.5)


def _superlative(traits: list[Trait]) -> Message | None:
    for trait in traits:
        if _is_plain(trait.profile) and np.count_nonzero(_leads(trait) <= 0) == 1:
            wording = Message("highest {column}") if trait.is_high else Message("lowest {column}")
            return wording.about(column=trait.profile.short_name)
    return None


def _by_figures(profiles: Sequence[AnyProfile], alike: list[int]) -> list[Message]:
    """For clusters that no word tells apart: their figures, in the columns where they differ."""
    ranked = sorted(profiles, key=lambda each: -_reach(each, alike))
    first, *second = (list(_figures(each, alike)) for each in ranked[:2])
    if not (second and _repeats(first)):
        return first
    return [Message("{traits}", traits=pair) for pair in zip(first, *second, strict=True)]


def _reach(profile: AnyProfile, clusters: list[int]) -> float:
    of = profile if isinstance(profile, NumberProfile) else profile.breakdown
    return float(np.ptp(of.contrasts[clusters], axis=0).max())


def _figures(profile: AnyProfile, clusters: list[int]) -> Iterator[Message]:
    name = profile.short_name
    if isinstance(profile, NumberProfile):
        for text in figure_texts(profile, profile.typical, clusters):
            yield Message("{name} ≈ {value}", name=profile.title(name), value=text or "–")
    else:
        for word in profile.breakdown.counts[clusters].argmax(axis=1):
            yield Message("{name}: {value}", name=name, value=profile.breakdown.words[word])


def _repeats(names: Sequence[Message]) -> list[list[int]]:
    """The clusters that share a name, for each such name."""
    bearers = defaultdict(list)
    for cluster, name in enumerate(names):
        bearers[str(name).casefold()].append(cluster)
    return [alike for alike in bearers.values() if len(alike) > 1]
