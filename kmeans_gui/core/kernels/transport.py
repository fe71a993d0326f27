"""The cheapest assignment within size limits, by successive shortest paths between the clusters.

Each cluster has a price, and each row is always where its cost plus the price is least. Rows are
passed along chains of clusters until each has its quota. One more node, the pool, trades quotas
between the clusters that are within their limits.
"""

from typing import NamedTuple

import numpy as np

from kmeans_gui.core.arrays import Flags, Floats, Indices, Ints
from kmeans_gui.core.kernels.casts import int64
from kmeans_gui.core.kernels.jit import apart, inline, kernel


class Market(NamedTuple):
    """An offer from cluster a to b is a row of a, with what moving it would add to the costs."""

    costs: Floats  # (n, k)
    labels: Ints  # (n,)
    prices: Floats  # (k + 1,), the pool's last
    low: Indices  # (k,)
    high: Indices
    quotas: Indices
    excess: Indices  # (k + 1,): rows beyond the quota; for the pool, quotas beyond the rows
    offers: Floats  # (k, k, m): the cheapest few, with the very cheapest last
    offered: Ints  # (k, k, m): their rows, some of which may have left since
    counts: Ints  # (k, k)
    cutoffs: Floats  # (k, k): every offer below this is listed. It is -inf until any are.
    reach: Floats  # (k + 1,) scratch, as are the next two
    path: Indices  # (2, k + 1): the node before each, and the row that it passes on
    settled: Flags


@kernel
def cheapest(costs: Floats, prices: Floats, labels: Ints) -> None:
    for row in range(costs.shape[0]):
        label = 0
        least = np.inf
        for c in range(costs.shape[1]):
            cost = costs[row, c] + prices[c]
            label = c if cost < least else label
            least = min(least, cost)
        labels[row] = label


@inline
def _list(market: Market, row: int, a: int) -> None:
    """Lists a row of cluster a among its offers to every other, where it is cheap enough."""
    offers, offered = market.offers, market.offered
    for b in range(offers.shape[1]):
        offer = market.costs[row, b] - market.costs[row, a]
        if not offer < market.cutoffs[a, b] or a == b:
            continue
        place = int64(market.counts[a, b])
        if place < offers.shape[2]:
            market.counts[a, b] += 1
            while place and offers[a, b, place - 1] < offer:
                offers[a, b, place] = offers[a, b, place - 1]
                offered[a, b, place] = offered[a, b, place - 1]
                place -= 1
        else:  # the dearest gives way, which may be this one
            market.cutoffs[a, b] = max(offer, offers[a, b, 0])
            if offer >= offers[a, b, 0]:
                continue
            place = 0
            while place + 1 < offers.shape[2] and offers[a, b, place + 1] > offer:
                offers[a, b, place] = offers[a, b, place + 1]
                offered[a, b, place] = offered[a, b, place + 1]
                place += 1
        offers[a, b, place], offered[a, b, place] = offer, row


@apart
def _refresh(market: Market, a: int) -> None:
    """Makes the last offer from cluster a to each other one a true one, if it has any row."""
    is_spent = False
    for b in range(market.counts.shape[1]):
        while (
            market.counts[a, b]
            and market.labels[market.offered[a, b, market.counts[a, b] - 1]] != a
        ):
            market.counts[a, b] -= 1
        is_spent |= market.counts[a, b] == 0 and market.cutoffs[a, b] < np.inf
    if is_spent:
        for b in range(market.counts.shape[1]):
            market.counts[a, b] = 0
            market.cutoffs[a, b] = np.inf
        for row in range(market.labels.shape[0]):
            if market.labels[row] == a:
                _list(market, int64(row), a)


@inline
def _relax(market: Market, a: int, b: int, cost: float, row: int) -> None:
    reach = market.reach[a] + max(cost + market.prices[b] - market.prices[a], 0.0)
    if reach < market.reach[b] and not market.settled[b]:
        market.reach[b], market.path[0, b], market.path[1, b] = reach, a, row


@apart
def _nearest_lack(market: Market, source: int) -> int:
    """Dijkstra's search for a node that is short. The prices rise to make the way there free."""
    pool = market.low.shape[0]
    for node in range(pool + 1):
        market.reach[node] = np.inf
        market.settled[node] = False
    market.reach[source] = 0.0
    a: int = int64(source)
    while True:
        if market.excess[a] < 0:
            break
        market.settled[a] = True
        if a == pool:
            for b in range(pool):
                if market.quotas[b] > market.low[b]:
                    _relax(market, a, int64(b), 0.0, int64(-1))
        else:
            _refresh(market, a)
            for b in range(pool):
                last = int64(market.counts[a, b])
                if last:
                    row = int64(market.offered[a, b, last - 1])
                    _relax(market, a, int64(b), market.offers[a, b, last - 1], row)
            if market.quotas[a] < market.high[a]:
                _relax(market, a, int64(pool), 0.0, int64(-1))
        least = np.inf
        for node in range(pool + 1):
            if not market.settled[node] and market.reach[node] <= least:
                a = node
                least = market.reach[node]
    for node in range(pool + 1):
        if market.settled[node]:
            market.prices[node] += market.reach[a] - market.reach[node]
    return a


@kernel
def trade(market: Market, most: int) -> bool:
    """Passes at most so many rows on. Returns whether every cluster then has its quota."""
    pool = market.low.shape[0]
    for source in range(pool + 1):
        while market.excess[source] > 0:
            if not most:
                return False
            most -= 1
            b = _nearest_lack(market, int64(source))
            market.excess[source] -= 1
            market.excess[b] += 1
            while b != source:
                a, row = market.path[0, b], market.path[1, b]
                if a == pool:
                    market.quotas[b] -= 1
                elif b == pool:
                    market.quotas[a] += 1
                else:
                    market.labels[row] = b
                    _list(market, row, b)
                b = a
    return True
