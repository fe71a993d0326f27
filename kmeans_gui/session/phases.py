"""The phases of a run. The runner is always in exactly one."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

from kmeans_gui.core.clustering import Clustering
from kmeans_gui.core.step import Step
from kmeans_gui.encoding.features import Features
from kmeans_gui.results.result import Result
from kmeans_gui.results.state import State


@dataclass(frozen=True, eq=False)
class Task:
    """What a run set out to do."""

    state: State  # when it began
    features: Features
    colors: tuple[int, ...]  # of its centers
    improves: Result | None = None
    before: "tuple[Phase, Sequence[Step], int] | None" = None  # a drag's: the run, and its cursor

    def is_wanted(self, now: State) -> bool:
        if self.improves:
            return now.result is not None and now.result.clustering is self.improves.clustering
        return asks_the_same(now, self.state)


@dataclass(frozen=True, eq=False)
class Idle:
    """The timeline holds the history of the state's result, or nothing."""

    shown: Clustering | None = None


@dataclass(frozen=True, eq=False)
class Waiting:
    """Run was asked for, and the points are still being prepared."""

    state: State


@dataclass(frozen=True, eq=False)
class Computing:
    """Steps are arriving on the timeline."""

    task: Task


@dataclass(frozen=True, eq=False)
class Revealing:
    """The result is known, and is kept once the cursor has reached it."""

    task: Task
    result: Result


Phase: TypeAlias = Idle | Waiting | Computing | Revealing


def asks_the_same(now: State, before: State) -> bool:
    return now.table is before.table and now.recipe == before.recipe
