"""Everything that the user has made. Undo, Save and recovery each take it whole."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

import numpy as np

from kmeans_gui.core.analysis.choose_k import Choice
from kmeans_gui.core.settings import MAX_K, Center, Init
from kmeans_gui.encoding.recipe import Recipe
from kmeans_gui.results.result import Result
from kmeans_gui.table.table import Table

# The table's columns to plot across and up, None for principal components, or () for the best view.
Axes: TypeAlias = tuple[int, ...] | None
PICTURE_COLORS = 16
KEPT = 8  # results; there are more only where dropping one would lose a name


@dataclass(frozen=True, eq=False)
class Sweep:
    """A choice of k, with what made the points that it is for."""

    table: Table
    recipe: Recipe
    choice: Choice


@dataclass(frozen=True, eq=False)
class State:
    """Each method gives the state after one of the user's steps, or itself if nothing changes."""

    table: Table
    recipe: Recipe
    results: tuple[Result, ...] = ()  # oldest first
    current: int = 0  # the serial of the result that was last on show
    is_placing: bool = False  # the start is to be clicked on the plot, so no result is on show
    colors: tuple[int, ...] = ()  # of the placed centers
    extra_k: int = 0  # how far clicks beyond k have raised it
    axes: Axes = ()
    sweeps: tuple[Sweep, ...] = ()  # for its own points, and those of its results
    runs: int = 0  # results that were ever kept, so that no serial is used twice

    @staticmethod
    def opening(table: Table) -> "State":
        k = Recipe().method.k
        if table.grid.photo:
            colors = table.grid.cells[:, table.ticked]
            is_rich = colors.gather_every(len(table) // 5000 + 1).n_unique() >= PICTURE_COLORS
            k = PICTURE_COLORS if is_rich else min(colors.n_unique(), PICTURE_COLORS)
        return State(table, Recipe().edited(columns=table.ticked, k=k))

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
        if latest is None or self.is_placing:
            return None
        return latest if latest.table is self.table and latest.recipe == self.recipe else None

    @property
    def has_stray_center(self) -> bool:
        """One click may be a slip. It takes a second to give up the automatic start."""
        method = self.recipe.method
        was_run = any(old.recipe.method.centers == method.centers for old in self.results)
        return len(method.centers) == 1 < method.k and not (self.is_placing or was_run)

    @property
    def choice(self) -> Choice | None:
        return next((sweep.choice for sweep in self.sweeps if self.has_points_of(sweep)), None)

    @property
    def plotted(self) -> tuple[int, ...] | None:
        """The axes as places among the ticked columns. The first stand in for an unticked one."""
        ticked = self.recipe.data.columns
        if self.axes is None:
            return None
        kept = [ticked.index(position) for position in self.axes if position in ticked]
        return tuple(dict.fromkeys([*kept, 0, 1]))[:2] if kept else ()

    def neighbor(self, by: int) -> Result | None:
        """The kept result just before (-1) or after (1). Unfinished edits come after the latest."""
        if (latest := self.latest) is None:
            return None
        if by < 0 and self.result is None:
            return latest
        place = self.results.index(latest) + by
        return self.results[place] if 0 <= place < len(self.results) else None

    def has_points_of(self, other: "State | Result | Sweep") -> bool:
        return _same_points(self, other)

    def edited(self, **changes: Any) -> "State":
        """Placed centers follow the columns, and a smaller k drops the last of them."""
        old = self.recipe
        centers = changes.get("centers", old.method.centers)
        if "columns" in changes and "centers" not in changes:
            centers = _carry_over(centers, old.data.columns, changes["columns"])
        chosen_k = changes.get("k", old.method.k - self.extra_k)
        k = chosen_k if "k" in changes else min(max(chosen_k, len(centers)), MAX_K)
        recipe = old.edited(**{**changes, "k": k, "centers": centers[:k]})
        if recipe == old:
            return self
        colors = self.colors[: len(recipe.method.centers)]
        return replace(self, recipe=recipe, colors=colors, extra_k=k - chosen_k)

    def placed(self, centers: Sequence[Center], colors: Sequence[int]) -> "State":
        edited = self.edited(centers=tuple(centers))
        if edited is self:
            return self
        return replace(edited, colors=tuple(colors), is_placing=self.is_placing or len(centers) > 1)

    def starting_from(self, init: Init) -> "State":
        """With an automatic start, in the place of any centers."""
        edited = self.edited(init=init, centers=())
        return replace(edited, is_placing=False) if self.is_placing else edited

    def ready_to_run(self) -> "State":
        """Back at the automatic start, unless the user has really placed some centers."""
        method = self.recipe.method
        if self.has_stray_center or not method.centers:
            return self.starting_from(method.init)
        return self

    def reseeded(self, is_under_way: bool) -> "State":
        """With a new seed, if the start is random and its run is under way or has been kept."""
        tried = any(old.table is self.table and old.recipe == self.recipe for old in self.results)
        if not (self.recipe.method.is_random and (tried or is_under_way)):
            return self
        seeds = [self.recipe.method.seed, *(old.recipe.method.seed for old in self.results)]
        return self.edited(seed=(max(seeds) + 1) % 2**64)

    def starting_over(self) -> "State":
        return replace(self.edited(centers=()), is_placing=True)

    def keeping(self, new: Result) -> "State":
        """With a new result on show. It takes the place of one that it repeats."""
        twin = next((old for old in self.results if _repeats(new, old)), None)
        if twin is None:
            new = replace(new, serial=self.runs + 1)
            return replace(self, results=_shortened((*self.results, new)), runs=new.serial).showing(
                new
            )
        unnamed = [c for c in range(new.k) if not twin.name(c) and new.name(c) not in twin.names]
        named = twin.named({cluster: new.name(cluster) for cluster in unnamed})
        if _history(twin) != _history(new):
            new = replace(new, serial=twin.serial, names=named.names)
        elif named.names != twin.names:
            new = named
        else:
            return self.showing(twin)
        results = self._with(new)
        return replace(self, results=results).showing(new)

    def showing(self, result: Result) -> "State":
        """Back at a kept result, with the table and settings that made it."""
        if self.result is result:
            return self
        return replace(
            self,
            table=result.table,
            recipe=result.recipe,
            current=result.serial,
            is_placing=False,
            colors=result.colors[: len(result.recipe.method.centers)],
            extra_k=self.extra_k if result.recipe == self.recipe else 0,
        )

    def forgetting(self) -> "State":
        """Without the latest result, and back at the newest of the others."""
        others = tuple(result for result in self.results if result is not self.latest)
        state = replace(self, results=others, current=0)
        return state.showing(others[-1]) if others else state

    def renamed(self, names: dict[int, str]) -> "State":
        if (old := self.latest) is None or (new := old.named(names)).names == old.names:
            return self
        return replace(self, results=self._with(new))

    def with_amount(self, name: str) -> "State":
        if (old := self.latest) is None or old.amount == name:
            return self
        return replace(self, results=self._with(replace(old, amount=name)))

    def _with(self, new: Result) -> tuple[Result, ...]:
        return tuple(new if old.serial == new.serial else old for old in self.results)

    def swept(self, choice: Choice | None) -> "State":
        """With a choice of k for the present points. Those for points that nothing uses go."""
        others = [sweep for sweep in self.sweeps if not self.has_points_of(sweep)]
        sweeps = [s for s in others if any(_same_points(s, result) for result in self.results)]
        if choice:
            sweeps.append(Sweep(self.table, self.recipe, choice))
        return replace(self, sweeps=tuple(sweeps))


def _same_points(one: "State | Result | Sweep", other: "State | Result | Sweep") -> bool:
    return one.table is other.table and one.recipe.shaping == other.recipe.shaping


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


def _history(result: Result) -> object:
    found = result.clustering
    return found.improved_from, [step.error for step in found.steps if step.kind == "drag"]


def _shortened(results: tuple[Result, ...]) -> tuple[Result, ...]:
    """If there are too many, without the oldest whose names all live on in later ones."""
    if len(results) > KEPT:
        for place, old in enumerate(results[:-1]):
            later = results[place + 1 :]
            if set(old.names) <= {"", *(name for result in later for name in result.names)}:
                return (*results[:place], *later)
    return results
