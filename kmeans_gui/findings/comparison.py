"""Two results side by side: who moved where, and what differs in their settings."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

import numpy as np
import polars as pl

from kmeans_gui.core.analysis.scores import adjusted_rand
from kmeans_gui.core.arrays import Floats
from kmeans_gui.core.settings import Center
from kmeans_gui.encoding.recipe import OPTIONS
from kmeans_gui.findings.sheets import Sheet
from kmeans_gui.results.result import Result
from kmeans_gui.text.message import Message, Say

Fact = Message | str


@dataclass(frozen=True, eq=False)
class Moves:
    counts: Floats  # rows by their cluster in the first and the second; last, those with none
    strayed: float  # the share, of those in both, whose move no split or merge explains
    agreement: float  # the adjusted Rand index


def moves(first: Result, second: Result) -> Moves | None:
    """None unless they are of the same rows."""
    if not first.table.has_rows_of(second.table):
        return None
    before, after = first.labels(), second.labels()
    cells = np.where(before < 0, first.k, before) * (second.k + 1) + np.where(
        after < 0, second.k, after
    )
    counts = np.bincount(cells, minlength=(first.k + 1) * (second.k + 1)).reshape(first.k + 1, -1)
    both = counts[:-1, :-1]
    # After splits alone each new cluster has one source, and after merges each old one one goal.
    explained = both.max(axis=0 if second.k > first.k else 1).sum()
    strayed = (both.sum() - explained) / max(both.sum(), 1)
    return Moves(counts.astype(np.float64), strayed, adjusted_rand(both))


def movers(labeled: Result, say: Say) -> tuple[Message, Sheet] | None:
    """For new rows of known customers: how many moved, and from each cluster to each."""
    if labeled.earlier is None:
        return None
    k, before = labeled.k, labeled.earlier[labeled.rows.used]
    cells = np.where(before < 0, k, before) * k + labeled.clustering.labels
    counts = np.bincount(cells, minlength=(k + 1) * k).reshape(k + 1, k)
    stayed = int(np.trace(counts))
    said = Message(
        "{moved:,} moved to another cluster, {stayed:,} stayed, and {new:,} {new:is/are} new.",
        moved=int(counts[:k].sum()) - stayed,
        stayed=stayed,
        new=int(counts[k].sum()),
    )
    titles = [say(labeled.title(cluster)) for cluster in range(k)]
    headers = [say(Message("From")), *(say(Message("To {name}", name=name)) for name in titles)]
    origins = pl.Series([*titles, say(Message("New"))])
    return said, Sheet("Moves", headers, [origins, *map(pl.Series, counts.T)])


def differences(first: Result, second: Result) -> list[tuple[Message, Fact, Fact]]:
    """Each setting that is not the same, with its value in both."""
    found = []
    for (title, one), (_, other) in zip(
        _settings(first, second), _settings(second, first), strict=True
    ):
        if str(one) != str(other):
            found.append((title, one, other))
    return found


def _settings(result: Result, other: Result) -> list[tuple[Message, Fact]]:
    """Of lists, only what the `other` does not have."""
    recipe, table = result.recipe, result.table

    def own(of: Callable[[Result], Iterable[Fact]]) -> Fact:
        theirs = set(map(str, of(other)))
        items = [item for item in of(result) if str(item) not in theirs]
        return Message("{names}", names=items) if items else "–"

    settings: list[tuple[Message, Fact]] = []
    for name, option in OPTIONS.items():
        value = result.encoder.scale if name == "scale" else recipe.get(name)
        text = option.words.get(value, str(value)) if value or not option.off else option.off
        if isinstance(value, bool):
            text = Message("yes") if value else "–"
        settings.append((option.title, text))
    shared = set(result.encoder.names) & set(other.encoder.names)
    weight, centers = recipe.data.weight, recipe.method.centers
    placed = Message("My centers ({n})", n=len(centers)) if centers else "–"
    if centers and centers != other.recipe.method.centers:
        placed = Message("{names}", names=[f"({_brief(center)})" for center in centers])
    return [
        *settings,
        (Message("Columns only here"), own(lambda each: each.encoder.names)),
        (Message("Treatment"), own(lambda each: _treatments(each, shared))),
        (Message("Importance"), own(_importances)),
        (Message("Row weights"), "–" if weight is None else table.columns[weight].name),
        (Message("Steps"), own(lambda each: [step.title() for step in each.table.steps])),
        (Message("Rows used"), f"{len(result.rows.used):,}"),
        (Message("Starting centers"), placed),
        (Message("Codes for missing"), own(_codes)),
        (Message("Improved"), "–" if result.clustering.improved_from is None else Message("yes")),
    ]


def _treatments(result: Result, among: set[str]) -> Iterable[Fact]:
    coders = (coder for coder in result.encoder.coders if coder.name in among)
    return (
        Message("{name}: {value}", name=c.name, value=c.treatment.wording.title) for c in coders
    )


def _importances(result: Result) -> Iterable[Fact]:
    columns = result.table.columns
    return (f"{columns[at].name} × {value:g}" for at, value in result.recipe.data.importances)


def _codes(result: Result) -> Iterable[Fact]:
    found = {f"{code:g}" for column in result.table.columns for code in column.found_codes}
    return sorted({*result.table.options.missing, *found})


def _brief(center: Center) -> str:
    return ", ".join(
        f"{place:.4g}" if isinstance(place, float) else place if isinstance(place, str) else "…"
        for place in center[:4]
    )
