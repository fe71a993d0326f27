"""What sets a cluster apart, in words."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from kmeans_gui.findings.number_formats import writer_for
from kmeans_gui.findings.profiles import AnyProfile, CategoryProfile, NumberProfile
from kmeans_gui.table.column_names import is_money
from kmeans_gui.text.formats import capitalized
from kmeans_gui.text.message import Message

NOTABLE = 0.5  # standard deviations between a cluster's mean and that of all the rows
NOTABLE_UNUSED = 0.25  # a column that had no say in the clusters seldom differs as much
USED, UNUSED = 3, 2  # the most traits of each kind


@dataclass(frozen=True)
class Trait:
    phrase: Message  # such as "high income"
    own: str  # the cluster's figure
    overall: str
    contrast: float
    used: bool

    def with_figures(self) -> Message:
        return Message(
            "{trait} ({own} against {overall})",
            trait=self.phrase,
            own=self.own,
            overall=self.overall,
        )


def traits_of(profiles: Sequence[AnyProfile], cluster: int) -> list[Trait]:
    """The strongest of the columns that were used, and then of the others."""
    telling = sorted(profiles, key=lambda each: -abs(each.contrasts[cluster]))
    used = [p for p in telling if p.used and abs(p.contrasts[cluster]) >= NOTABLE]
    unused = [p for p in telling if not p.used and abs(p.contrasts[cluster]) >= NOTABLE_UNUSED]
    return [_trait(each, cluster) for each in used[:USED] + unused[:UNUSED]]


def sentence(traits: Sequence[Trait]) -> Message:
    phrases = [trait.phrase for trait in traits if trait.used]
    return Message("{traits}", traits=phrases) if phrases else Message("close to the average")


def suggested_names(traits: Sequence[Sequence[Trait]], say: Callable[[Message], str]) -> list[str]:
    """For each cluster its first trait, and more where two would have the same name."""

    def name(own: Sequence[Trait], count: int) -> str:
        return capitalized(say(sentence(own[:count])))

    by_count = [[name(own, count) for own in traits] for count in range(1, USED + 1)]
    names = []
    for cluster in range(len(traits)):
        unique = (texts[cluster] for texts in by_count if texts.count(texts[cluster]) == 1)
        names.append(next(unique, f"{by_count[-1][cluster]} ({cluster + 1})"))
    return names


def main_amount(profiles: Sequence[AnyProfile]) -> NumberProfile | None:
    """What the clusters are worth: the money, by its name, that has the largest total."""
    amounts = [p for p in profiles if isinstance(p, NumberProfile) and p.adds_up and not p.is_share]
    money = [each for each in amounts if is_money(each.name)]
    return max(money, key=lambda each: each.totals[-1], default=None)


def _trait(profile: AnyProfile, cluster: int) -> Trait:
    name = profile.name
    contrast = float(profile.contrasts[cluster])
    if isinstance(profile, CategoryProfile):
        word = profile.telling[cluster]
        phrase = Message("{name}: {value}", name=name, value=profile.words[word] or "–")
        own, overall = (f"{share:.0%}" for share in profile.shares[[cluster, -1], word])
        return Trait(phrase, own, overall, contrast, profile.used)
    if profile.is_days or profile.is_year:
        is_early = (contrast > 0) == profile.is_days
        phrase = (
            Message("early {column}", column=name)
            if is_early
            else Message("recent {column}", column=name)
        )
    elif contrast > 0:
        phrase = Message("high {column}", column=name)
    else:
        phrase = Message("low {column}", column=name)
    stride = math.ceil(len(profile.means) / 30)  # a few of the means tell how many digits they need
    own, overall = map(writer_for(profile, profile.means[::stride]), profile.means[[cluster, -1]])
    return Trait(phrase, own, overall, contrast, profile.used)
