"""How far a result can be trusted: whether its clusters are distinct, and what they hang on."""

from dataclasses import dataclass

import numpy as np

from kmeans_gui.core.analysis.scores import Silhouette
from kmeans_gui.core.arrays import Flags, Floats
from kmeans_gui.findings.trials import Trial
from kmeans_gui.text.message import Message

STABLE, COMES_BACK = 0.75, 0.6  # Jaccard indices, in the bands of R's fpc
# Mean silhouettes, in the bands of Kaufman and Rousseeuw.
VERY_DISTINCT, DISTINCT, OVERLAPPING = 0.7, 0.5, 0.25
TWINS_UP_TO = 12  # clusters; among more, some neighbors always differ in just one column
CUT_MEANING = Message(
    "There k-means has divided one mass of rows, or a shape that it cannot follow, and has found "
    "no natural gap."
)


@dataclass(frozen=True, eq=False)
class Quality:
    """Its parts are worked out in turn."""

    silhouette: Silhouette | None = None  # None where it is undefined
    dense_borders: tuple[tuple[int, int], ...] = ()  # pairs of clusters
    stability: Floats | None = None  # (k,), by resampling; None for a great many clusters
    trials: tuple[Trial, ...] = ()

    def lost_in(self, trial: Trial) -> Flags:
        """The clusters that a fresh search finds again, but not with this trial's change."""
        found, found_here = (
            each.indices.round(2) >= COMES_BACK for each in (self.trials[0], trial)
        )
        return found & ~found_here

    def hangs_on(self, cluster: int) -> list[str]:
        lost = (trial for trial in self.trials if self.lost_in(trial)[cluster])
        return [trial.without.name if trial.without else "scale" for trial in lost]

    def twins(self, trial: Trial) -> list[tuple[int, int]]:
        """Pairs that one column alone has split."""
        pairs = trial.pairs if self._has_spare_columns and len(trial.indices) <= TWINS_UP_TO else ()
        return [pair for pair in pairs if self.lost_in(trial)[list(pair)].any()]

    def distinctness(self) -> list[Message]:
        if self.silhouette is None:
            return []
        figure = Message("The mean silhouette is {mean:.2f}.")
        if self.silhouette.estimated:
            figure = Message("The mean silhouette is about {mean:.2f}, estimated from {n:,} rows.")
        mean, n = self.silhouette.mean, len(self.silhouette.values)
        said = [self._cut(), CUT_MEANING] if self.dense_borders else [_band(round(mean, 2))]
        return [*said, figure.about(mean=mean, n=n)]

    def resampling(self) -> Message | None:
        if self.stability is None:
            return None
        if not (stable := int(np.count_nonzero(self._are_stable))):
            return Message("On other samples, none of the clusters comes back reliably.")
        if stable == len(self.stability):
            return Message("On other samples, all the clusters come back much the same.")
        return Message(
            "On other samples, {n} of the {k} clusters {n:comes/come} back much the same.",
            n=stable,
            k=len(self.stability),
        )

    def dependence(self, trial: Trial) -> Message | None:
        """What hangs on the thing that this trial changes."""
        lost = (np.flatnonzero(self.lost_in(trial)) + 1).tolist()
        if trial.without and (twins := self.twins(trial)):
            return Message(
                "Clusters {pairs} are twins, split by little but “{name}”.",
                pairs=_pairs(twins),
                name=trial.without.name,
            )
        if not lost:
            return None
        name = Message("standardizing") if trial.scale == "none" else Message("the columns' units")
        if trial.without:
            name = Message("“{name}”", name=trial.without.name)
        if len(lost) == len(trial.indices):
            return Message("All the clusters hang on {name}.", name=name)
        wording = Message("{n:Cluster/Clusters} {numbers} {n:hangs/hang} on {name}.")
        return wording.about(n=len(lost), numbers=lost, name=name)

    def warnings(self) -> list[Message]:
        """What a reader of the cards alone should know."""
        said = [self.dependence(trial) for trial in self.trials if self.twins(trial)][:1]
        if self.dense_borders:
            said += [self._cut(), CUT_MEANING]
        elif self.silhouette and round(self.silhouette.mean, 2) <= OVERLAPPING:
            said.append(_band(0))
        if self.stability is not None and not self._are_stable.all():
            said.append(self.resampling())
        return [each for each in said if each]

    def verdict(self) -> list[Message]:
        """The warnings, or else what the clusters have stood up to."""
        if (warnings := self.warnings()) or not self.trials:
            return warnings
        failed = [trial for trial in self.trials if (trial.indices.round(2) < COMES_BACK).any()]
        if len(self.trials) > 1 and not failed:
            return [
                Message(
                    "These clusters come back on other samples, in the other scale, and without "
                    "any one of the leading columns."
                )
            ]
        if len(self.trials) > 1 and all(trial.scale for trial in failed):
            return [
                Message(
                    "These clusters come back on other samples, and without any one of the leading "
                    "columns."
                )
            ]
        said = [Message("These clusters come back on other samples.")]
        names = [each.without.name for each in failed if each.without and self.lost_in(each).any()]
        if names and self._has_spare_columns:
            said.append(Message("Some hang on one column: {names}.", names=names))
        return said

    @property
    def _has_spare_columns(self) -> bool:
        """To hang on one of only two is no surprise."""
        return sum(each.without is not None for each in self.trials) > 2

    @property
    def _are_stable(self) -> Flags:
        assert self.stability is not None
        return self.stability.round(2) >= STABLE

    def _cut(self) -> Message:
        if len(self.dense_borders) > 2:
            return Message("Several borders between the clusters cut through dense ground.")
        return Message(
            "The {n:border/borders} between clusters {pairs} {n:cuts/cut} through dense ground.",
            n=len(self.dense_borders),
            pairs=_pairs(list(self.dense_borders)),
        )


def _band(silhouette: float) -> Message:
    if silhouette > VERY_DISTINCT:
        return Message("The clusters are very distinct.")
    if silhouette > DISTINCT:
        return Message("The clusters are fairly distinct.")
    if silhouette > OVERLAPPING:
        return Message("The clusters lie close together.")
    return Message("The clusters are barely distinct.")


def _pairs(pairs: list[tuple[int, int]]) -> Message:
    *others, last = (Message("{one} and {other}", one=a + 1, other=b + 1) for a, b in pairs)
    return Message("{first}, and {second}", first=others, second=last) if others else last
