"""Clusters the rows again without a column, or in the other scale, to see what comes back."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from kmeans_gui.core.analysis.stability import cluster_afresh, jaccard, trial_for
from kmeans_gui.core.arrays import Floats
from kmeans_gui.core.points import Points
from kmeans_gui.encoding.blocks import Block
from kmeans_gui.encoding.fitting import prepare
from kmeans_gui.encoding.recipe import Preparation, Scaling
from kmeans_gui.results.result import Result
from kmeans_gui.table.column_names import short_names
from kmeans_gui.table.left_out import leaving_out
from kmeans_gui.text.message import Message, Problem

# A block leads if it makes this share of the distance between some center and the nearest other.
LEADING, ALONE = 0.1, 0.75
FEWEST_BLOCKS, MOST_BLOCKS = 3, 8
MOST_TRIALS = MOST_BLOCKS + 2


@dataclass(frozen=True, eq=False)
class Trial:
    title: Message
    indices: Floats  # (k,): each cluster's Jaccard index with its closest match
    without: Block | None = None
    pairs: tuple[tuple[int, int], ...] = ()  # of clusters that differ in little but its label
    scale: Scaling | None = None


def trials(points: Points, result: Result) -> Iterator[Trial]:
    """First with nothing changed, to see what a fresh search alone does. All use the same rows."""
    size, method = trial_for(points, result.clustering)
    rng = np.random.default_rng([result.recipe.method.seed, 3])
    others = np.delete(np.arange(len(result.table)), rng.choice(result.rows.used, size, False))
    usual = replace(result.recipe.data, left_out=leaving_out(b"", others, result.table))
    labels = result.labels()

    def indices(data: Preparation) -> Floats:
        try:
            features = prepare(result.table, data, result.recipe.method.distance)
            found = cluster_afresh(features.points, result.k, rng, method)
        except Problem:  # what is left cannot make so many clusters
            return np.zeros(result.k)
        return jaccard(labels[features.rows.used], found, features.rows.weights, result.k)

    yield Trial(Message("From another start"), indices(usual))
    if len(blocks := result.encoder.blocks) == 1:
        return
    names = dict(zip(blocks, short_names([block.name for block in blocks]), strict=True))
    for block, pairs in _leading_blocks(result):
        title = Message("Without {name}", name=names[block])
        yield Trial(
            title, indices(replace(usual, columns=columns_without(result, block))), block, pairs
        )
    if result.encoder.scale == "none":
        yield Trial(
            Message("Standardized"), indices(replace(usual, scale="zscore")), scale="zscore"
        )
    else:
        yield Trial(
            Message("In their own units"), indices(replace(usual, scale="none")), scale="none"
        )


def columns_without(result: Result, block: Block) -> tuple[int, ...]:
    gone = {coder.position for coder in block.coders}
    return tuple(position for position in result.recipe.data.columns if position not in gone)


def _leading_blocks(result: Result) -> Iterator[tuple[Block, tuple[tuple[int, int], ...]]]:
    """Those that do most to keep neighbors apart, each with the pairs that it parts alone."""
    blocks = result.encoder.blocks
    centers = result.recipe.method.metric.seen_centers(result.clustering.centers)
    starts = np.cumsum([0, *(sum(coder.width for coder in block.coders) for block in blocks)])
    pairs, shares = [], []
    for own, center in enumerate(centers):
        squares = (centers - center) ** 2
        apart = np.where(np.arange(result.k) == own, np.inf, squares.sum(axis=1))
        other = int(apart.argmin())
        pairs.append((min(own, other), max(own, other)))
        shares.append(np.add.reduceat(squares[other], starts[:-1]) / (apart[other] or 1.0))
    by_block = np.transpose(shares)
    most = by_block.max(axis=1)
    count = np.clip(np.count_nonzero(most >= LEADING), FEWEST_BLOCKS, MOST_BLOCKS)
    for at in np.argsort(-most, kind="stable")[:count]:
        alone = {pairs[cluster] for cluster in np.flatnonzero(by_block[at] >= ALONE)}
        yield blocks[at], tuple(sorted(alone)) if _is_a_label(blocks[at], result) else ()


def _is_a_label(block: Block, result: Result) -> bool:
    """Words or a flag. A figure that alone parts two clusters, as recency may, is a finding."""
    values = block.read(result.table)[0]
    return block.coders[0].is_worded or len(np.unique(values[~np.isnan(values)])) <= 2
