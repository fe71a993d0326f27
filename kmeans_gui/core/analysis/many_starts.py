"""The same run from many random starts, to see how often chance finds the best result."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from kmeans_gui.core.clustering import Clustering, cluster
from kmeans_gui.core.points import Points
from kmeans_gui.core.settings import Settings
from kmeans_gui.core.work import finish
from kmeans_gui.text.message import Message

COUNT = 100
SAME = 1e-6  # errors that differ by a smaller share than this count as one


@dataclass(frozen=True)
class Outcome:
    seed: int
    error: float
    iterations: int


@dataclass(frozen=True)
class Tally:
    """The outcomes so far, from the lowest error up."""

    settings: Settings
    searched: float  # the error that the search reaches
    outcomes: Sequence[Outcome]

    @property
    def best(self) -> float:
        return min(self.searched, self.outcomes[0].error)

    def is_best(self, outcome: Outcome) -> bool:
        return outcome.error <= self.best * (1 + SAME)

    def excess(self, outcome: Outcome) -> float:
        """The share by which its error is above the best."""
        return outcome.error / self.best - 1 if self.best and not self.is_best(outcome) else 0.0

    def verdict(self) -> list[Message]:
        reached = sum(map(self.is_best, self.outcomes))
        worst = self.excess(self.outcomes[-1])
        said = [
            Message(
                "{n} of {count} starts reached the lowest error that is known, {best}.",
                n=reached,
                count=len(self.outcomes),
                best=self.best,
            )
        ]
        if worst:
            said.append(Message("The worst ended {share:.3g}% above it.", share=100 * worst))
        return said


def try_starts(points: Points, settings: Settings, first_seed: int) -> Iterator[Tally]:
    """Yields after each start."""

    def run(how: Settings) -> Clustering:
        return finish(cluster(points, np.empty((0, points.width)), how))

    searched = run(replace(settings, init="best", max_iter=None, tol=0.0, moved=0)).error
    outcomes = []
    for seed in range(first_seed, first_seed + COUNT):
        found = run(replace(settings, seed=seed))
        outcomes.append(Outcome(seed, found.error, found.iterations))
        yield Tally(
            settings, searched, sorted(outcomes, key=lambda each: float(f"{each.error:.9g}"))
        )
