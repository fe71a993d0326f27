"""What sets a cluster apart, in words and with the figures that those rest on."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

import numpy as np

from kmeans_gui.core.arrays import Floats
from kmeans_gui.findings.number_formats import figure_texts
from kmeans_gui.findings.profiles import AnyProfile, CategoryProfile, NumberProfile
from kmeans_gui.text.formats import percent
from kmeans_gui.text.message import Message

NOTABLE = 0.5  # standard deviations between a cluster's figure and that of all the rows
NOTABLE_UNUSED = 0.25  # a column that had no say in the clusters seldom differs as much
USED, UNUSED = 3, 2  # the most traits of each kind that a cluster is described by


@dataclass(frozen=True, eq=False)
class Trait:
    profile: AnyProfile
    cluster: int
    word: int | None = None  # of a category

    @property
    def figures(self) -> Floats:
        """For each cluster, and then for all the rows."""
        if isinstance(self.profile, NumberProfile):
            return self.profile.typical
        return self.profile.breakdown.shares[:, self.word]

    @property
    def contrasts(self) -> Floats:
        if isinstance(self.profile, NumberProfile):
            return self.profile.contrasts
        return self.profile.breakdown.contrasts[:, self.word]

    @property
    def is_high(self) -> bool:
        return bool(self.figures[self.cluster] > self.figures[-1])

    @property
    def texts(self) -> tuple[str, str]:
        """The cluster's figure, and that of all the rows."""
        if isinstance(self.profile, NumberProfile):
            own, overall = figure_texts(self.profile, self.figures, [self.cluster, -1])
            return own, overall
        return percent(self.figures[self.cluster]), percent(self.figures[-1])

    @property
    def phrase(self) -> Message:
        profile, name = self.profile, self.profile.short_name
        if isinstance(profile, CategoryProfile):
            return Message("{name}: {value}", name=name, value=self.value)
        if profile.meaning in ("days", "year"):
            if self.is_high == (profile.meaning == "days"):
                return Message("early {column}", column=name)
            return Message("recent {column}", column=name)
        if self.is_high:
            return Message("high {column}", column=name)
        return Message("low {column}", column=name)

    @property
    def value(self) -> str | None:
        """The word of a category."""
        breakdown = self.profile.breakdown
        return breakdown.words[self.word] if breakdown and self.word is not None else None

    def with_figures(self) -> Message:
        wording = Message("{trait} ({own} against {overall})")
        if isinstance(self.profile, NumberProfile) and self.profile.is_skewed:
            wording = Message("{trait} (typically {own} against {overall})")
        own, overall = self.texts
        return wording.about(trait=self.phrase, own=own, overall=overall)


def trait_in(profile: AnyProfile, cluster: int) -> Trait | None:
    """If the cluster stands out in this column, by a difference that its figures show."""
    if abs(profile.contrasts[cluster]) < (NOTABLE if profile.used else NOTABLE_UNUSED):
        return None
    is_number = isinstance(profile, NumberProfile)
    word = int(profile.breakdown.telling[cluster]) if profile.breakdown and not is_number else None
    trait = Trait(profile, cluster, word)
    return trait if len(set(trait.texts)) == 2 else None


def traits_of(profiles: Sequence[AnyProfile], k: int) -> list[list[Trait]]:
    """Each cluster's strongest in the columns that were used, and then in the others."""
    used, unused = ([each for each in profiles if each.used == side] for side in (True, False))
    pairs = zip(strongest(used, k, USED), strongest(unused, k, UNUSED), strict=True)
    return [first + second for first, second in pairs]


def strongest(profiles: Sequence[AnyProfile], k: int, most: int) -> list[list[Trait]]:
    sizes = np.abs([each.contrasts[:k] for each in profiles]).reshape(len(profiles), k)

    def ranked(cluster: int) -> Iterator[Trait | None]:
        for at in np.argsort(-sizes[:, cluster], kind="stable")[: 2 * most]:
            yield trait_in(profiles[at], cluster)

    return [list(islice(filter(None, ranked(cluster)), most)) for cluster in range(k)]


def sentence(traits: Sequence[Trait]) -> Message:
    phrases = [trait.phrase for trait in traits if trait.profile.used]
    return Message("{traits}", traits=phrases) if phrases else Message("close to the average")
