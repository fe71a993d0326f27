"""Lets clusters keep their numbers, colors and names from one result to the next."""

import itertools
import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from kmeans_gui.core.analysis.matching import match_clusters
from kmeans_gui.core.clustering import renumber
from kmeans_gui.encoding.features import Features
from kmeans_gui.results.result import Result
from kmeans_gui.results.state import State
from kmeans_gui.text.message import Problem


def keep_identities(features: Features, new: Result, state: State) -> Result:
    """`new`, dressed like the kept results: first like one with the same clusters, then like the
    latest, and for what is left like the others, newest first.

    Centers that the user placed, dragged or improved keep their own numbers and colors.
    """
    kept = [old for old in reversed(state.results) if old.table.has_rows_of(new.table)]
    kept.sort(key=lambda old: (not _same_error(old, new), old is not state.latest))
    if not kept:
        return new
    labels = new.labels()
    numbers: dict[int, int] = {}
    colors: dict[int, int] = {}
    names: dict[int, str] = {}
    for old in kept:
        if len(colors) == new.k and set(old.names) <= {"", *names.values()}:
            continue  # it has nothing left to give
        for match in match_clusters(old.labels(), labels):
            _pass_on(colors, match.new, old.colors[match.old])
            if match.old < new.k:
                _pass_on(numbers, match.new, match.old)
            if old.name(match.old) and not match.outgrown:  # it would mislead on mostly other rows
                _pass_on(names, match.new, old.name(match.old))
    new = replace(new.named(names), amount=(state.latest or new).amount)
    found = new.clustering
    if new.recipe.method.centers or found.improved_from is not None or found.was_dragged:
        return new
    return renumbered(features, replace(new, colors=_fill(colors, new.k)), _fill(numbers, new.k))


def renumbered(features: Features, result: Result, numbers: Sequence[int]) -> Result:
    """`numbers` gives each cluster its new one, from 0."""
    if sorted(numbers) != list(range(result.k)):
        raise Problem("The new numbers must be 1 to {k}, each once.", k=result.k)
    if list(numbers) == sorted(numbers):
        return result
    order = np.argsort(numbers)
    made = Result.of(features, result.recipe, renumber(features.points, result.clustering, order))
    return replace(
        result,
        rows=made.rows,
        clustering=made.clustering,
        colors=tuple(result.colors[cluster] for cluster in order),
        names=tuple(result.names[cluster] for cluster in order) if result.names else (),
        numbers=tuple(numbers),
    )


def _same_error(old: Result, new: Result) -> bool:
    return old.k == new.k and math.isclose(old.clustering.error, new.clustering.error, rel_tol=1e-9)


def _pass_on(inherited: dict[int, Any], cluster: int, value: object) -> None:
    """A cluster takes the first that it is offered, unless another has that already."""
    if value not in inherited.values():
        inherited.setdefault(cluster, value)


def _fill(inherited: dict[int, int], k: int) -> tuple[int, ...]:
    """A value for each of k clusters: its inherited one, or else the lowest that is free."""
    taken = set(inherited.values())
    free = (value for value in itertools.count() if value not in taken)
    return tuple(inherited[c] if c in inherited else next(free) for c in range(k))
