"""Lets clusters keep their numbers, colors and names from one result to the next."""

import itertools
import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from kmeans_gui.core.analysis.heirs import find_heirs
from kmeans_gui.core.clustering import renumber
from kmeans_gui.table.features import Features
from kmeans_gui.table.result import Result
from kmeans_gui.table.state import State
from kmeans_gui.text.message import Problem


def succeed(features: Features, new: Result, state: State) -> Result:
    """`new`, dressed like the state's latest result, or like a kept one with the same clusters.

    Centers that the user placed or improved keep their own numbers and colors.
    """
    kept = [*state.results, state.latest] if state.latest else []
    kept = [old for old in reversed(kept) if len(old.table) == len(new.table)]
    if not kept:
        return new
    old = next((old for old in kept if _same_error(old, new)), kept[0])
    heirs = find_heirs(old.labels(), new.labels())
    # A name would mislead on a cluster that is mostly other rows.
    new = new.named({heir.new: old.name(heir.old) for heir in heirs if not heir.outgrown})
    if new.recipe.method.centers or new.clustering.improved_from is not None:
        return new

    colors = _fill({heir.new: old.colors[heir.old] for heir in heirs}, new.k)
    numbers = _fill({heir.new: heir.old for heir in heirs if heir.old < new.k}, new.k)
    return renumbered(features, replace(new, colors=colors), numbers)


def renumbered(features: Features, result: Result, numbers: Sequence[int]) -> Result:
    """`numbers` gives each cluster its new one, from 0."""
    if sorted(numbers) != list(range(result.k)):
        raise Problem("The new numbers must be 1 to {k}, each once.", k=result.k)
    if list(numbers) == sorted(numbers):
        return result
    order = np.argsort(numbers)
    return replace(
        result,
        clustering=renumber(features.points, result.clustering, order),
        colors=tuple(result.colors[cluster] for cluster in order),
        names=tuple(result.names[cluster] for cluster in order) if result.names else (),
        numbers=tuple(numbers),
    )


def _same_error(old: Result, new: Result) -> bool:
    return old.k == new.k and math.isclose(old.clustering.sse, new.clustering.sse, rel_tol=1e-9)


def _fill(inherited: dict[int, int], k: int) -> tuple[int, ...]:
    """A value for each of k clusters: its inherited one, or else the lowest that is free."""
    taken = set(inherited.values())
    free = (value for value in itertools.count() if value not in taken)
    return tuple(inherited[c] if c in inherited else next(free) for c in range(k))
