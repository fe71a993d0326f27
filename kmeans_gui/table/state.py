"""Everything that the user has made. Undo, Save and recovery each take it whole."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

import numpy as np

from kmeans_gui.core.analysis.choose_k import Choice
from kmeans_gui.core.settings import MAX_K, Center
from kmeans_gui.table.recipe import Recipe
from kmeans_gui.table.result import Result
from kmeans_gui.table.table import Table

# The table's columns to plot across and up, or None for principal components.
Axes: TypeAlias = tuple[int, ...] | None
KEPT = 8  # results; there are more only where dropping one would lose a name


@dataclass(frozen=True, eq=False)
class State:
    """Each method gives the state after one of the user's steps, or itself if nothing changes."""

    table: Table
    recipe: Recipe
    results: tuple[Result, ...] = ()  # oldest first
    current: int = 0  # the serial of the result that was last on show
    set_aside: bool = False  # the user has left that result, to place new centers
    colors: tuple[int, ...] = ()  # of the placed centers
    extra_k: int = 0  # how far clicks beyond k have raised it
    axes: Axes = ()
    choice: Choice | None = None

    @staticmethod
    def of(result: Result) -> "State":
        return State(result.table, result.recipe).keeping(result)

    @property
    def latest(self) -> Result | None:
        """The result that was last on show, which may be out of date."""
        return next((result for result in self.results if result.serial == self.current), None)

    @property
    def result(self) -> Result | None:
        """The result on show. It always matches the table and the recipe."""
        latest = self.latest
        if latest is None or self.set_aside:
            return None
        return latest if latest.table is self.table and latest.recipe == self.recipe else None

    @property
    def plotted(self) -> tuple[int, int] | None:
        """The axes as places among the ticked columns. The first stand in for any unticked."""
        if self.axes is None:
            return None
        ticked = self.recipe.data.columns
        kept = [ticked.index(position) for position in self.axes if position in ticked]
        across, up, *_ = dict.fromkeys([*kept, 0, 1])
        return across, up

    def neighbor(self, by: int) -> Result | None:
        """The kept result just before (-1) or after (1). Unfinished edits come after the latest."""
        if (latest := self.latest) is None:
            return None
        if by < 0 and self.result is None:
            return latest
        place = self.results.index(latest) + by
        return self.results[place] if 0 <= place < len(self.results) else None

    def has_points_of(self, other: "State | Result") -> bool:
        return self.table is other.table and self.recipe.data == other.recipe.data

    def edited(self, **changes: Any) -> "State":
        """Placed centers follow the columns, and a smaller k drops the last of them."""
        old = self.recipe
        centers = changes.get("centers", old.method.centers)
        if "columns" in changes:
            centers = _carry_over(centers, old.data.columns, changes["columns"])
        chosen_k = changes.get("k", old.method.k - self.extra_k)
        k = chosen_k if "k" in changes else min(max(chosen_k, len(centers)), MAX_K)
        recipe = old.edited(**{**changes, "k": k, "centers": centers[:k]})
        if recipe == old:
            return self
        colors = self.colors[: len(recipe.method.centers)]
        return self._changed(recipe=recipe, colors=colors, extra_k=k - chosen_k)

    def placed(self, centers: Sequence[Center], colors: Sequence[int]) -> "State":
        edited = self.edited(centers=tuple(centers))
        return self if edited is self else replace(edited, colors=tuple(colors))

    def starting_over(self) -> "State":
        return replace(self.edited(centers=()), set_aside=True)

    def reread(self, table: Table) -> "State":
        """With the table read in another way. The ticks stay if the columns are the same."""
        same = [(c.name, c.values is None) for c in table.columns] == [
            (c.name, c.values is None) for c in self.table.columns
        ]
        untouched = self.recipe.data.columns == self.table.ticked and not self.recipe.method.centers
        if same and not untouched:
            return self._changed(table=table)
        return self.edited(columns=table.ticked, centers=())._changed(table=table)

    def keeping(self, new: Result) -> "State":
        """With a new result on show. It takes the place of one that it repeats."""
        twin = next((old for old in self.results if _repeats(new, old)), None)
        if twin and twin.clustering.improved_from == new.clustering.improved_from:
            return self.showing(twin)
        if twin:
            new = replace(new, serial=twin.serial, names=twin.names or new.names)
            results = self._with(new)
        else:
            new = replace(new, serial=max((old.serial for old in self.results), default=0) + 1)
            results = _shortened((*self.results, new))
        return replace(self, results=results).showing(new)

    def showing(self, result: Result) -> "State":
        """Back at a kept result, with the table and settings that made it."""
        if self.result is result:
            return self
        return self._changed(
            table=result.table,
            recipe=result.recipe,
            current=result.serial,
            set_aside=False,
            colors=result.colors[: len(result.recipe.method.centers)],
            extra_k=self.extra_k if result.recipe == self.recipe else 0,
        )

    def forgetting(self) -> "State":
        """Without the latest result, and back at the newest of the others."""
        others = tuple(result for result in self.results if result is not self.latest)
        state = replace(self, results=others, current=0)
        return state.showing(others[-1]) if others else state

    def renamed(self, cluster: int, name: str) -> "State":
        if (old := self.latest) is None or (new := old.named({cluster: name})).names == old.names:
            return self
        return replace(self, results=self._with(new))

    def _with(self, new: Result) -> tuple[Result, ...]:
        return tuple(new if old.serial == new.serial else old for old in self.results)

    def _changed(self, **changes: Any) -> "State":
        """The choice of k lasts only as long as the points that it was made for."""
        state = replace(self, **changes)
        return state if state.has_points_of(self) else replace(state, choice=None)


def _carry_over(
    centers: Sequence[Center], old: tuple[int, ...], new: tuple[int, ...]
) -> tuple[Center, ...]:
    """Centers for the `old` columns as centers for the `new`, if they have any in common."""
    if set(old).isdisjoint(new):
        return ()
    by_column = (dict(zip(old, center, strict=True)) for center in centers)
    return tuple(tuple(map(known.get, new)) for known in by_column)


def _repeats(new: Result, old: Result) -> bool:
    asked_alike = new.table is old.table and new.recipe == old.recipe
    ended_alike = new.clustering.stop == old.clustering.stop
    return (
        asked_alike
        and ended_alike
        and np.array_equal(new.clustering.centers, old.clustering.centers)
    )


def _shortened(results: tuple[Result, ...]) -> tuple[Result, ...]:
    """If there are too many, without the oldest whose names all live on in later ones."""
    if len(results) > KEPT:
        for place, old in enumerate(results[:-1]):
            later = results[place + 1 :]
            if set(old.names) <= {"", *(name for result in later for name in result.names)}:
                return (*results[:place], *later)
    return results
