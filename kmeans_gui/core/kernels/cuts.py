"""The best cuts of a sorted line, by dynamic programming."""

import numpy as np

from kmeans_gui.core.arrays import Floats, Ints
from kmeans_gui.core.kernels.jit import kernel


@kernel
def add_cluster(weights: Floats, sums: Floats, before: Floats, after: Floats, cuts: Ints) -> None:
    """From the best scores with some clusters to those with one more, for each place up to m.

    `weights` and `sums` (m + 1,) are running totals. A score adds up each cluster's squared sum
    over its weight, so a higher one is a lower error. `cuts[i]` becomes the start of the last
    cluster. It never falls as i rises, so places are done in ever finer strides, each between
    the cuts of its two neighbors.
    """
    m = weights.shape[0] - 1
    stride = 1
    while 2 * stride <= m:
        stride *= 2
    after[0] = -np.inf
    cuts[0] = 0
    while stride:
        for end in range(stride, m + 1, 2 * stride):
            first = cuts[end - stride]
            last = min(cuts[end + stride] if end + stride <= m else end, end - 1)
            best = -np.inf
            cut = first
            for start in range(first, last + 1):
                total = sums[end] - sums[start]
                score = before[start] + total * total / (weights[end] - weights[start])
                if score > best:
                    best, cut = score, start
            after[end], cuts[end] = best, cut
        stride //= 2
