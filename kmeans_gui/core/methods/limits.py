"""Assigns rows at the least cost that size limits allow."""

import numpy as np

from kmeans_gui.core import threads
from kmeans_gui.core.arrays import Floats, Indices, Ints
from kmeans_gui.core.kernels import transport

MOST_OFFERS, OFFERS_MEMORY = 48, 8_000_000  # between two clusters, and between all of them
PRICED_ROWS, STRIDE = 500, 6  # with so many rows to pass on, prices are first found on a sample


def assign_within(costs: Floats, low: Indices, high: Indices, prices: Floats) -> Ints:
    """`costs` is (n, k), and the limits (k,). `prices` (k + 1,) are a first guess, and are updated.

    The limits must be possible.
    """
    n, k = costs.shape
    labels, quotas, excess = _priced(costs, low, high, prices)
    if excess.clip(min=0).sum() > PRICED_ROWS and n > 10 * STRIDE * k:
        some = np.ascontiguousarray(costs[::STRIDE])
        fewest = low * len(some) // n
        most = (high * len(some) + n - 1) // n  # rounded up
        assign_within(some, fewest, most, prices)
        labels, quotas, excess = _priced(costs, low, high, prices)
    listed = max(min(int(np.sqrt(n / k) / 2), MOST_OFFERS, OFFERS_MEMORY // k**2), 2)
    market = transport.Market(
        costs=costs,
        labels=labels,
        prices=prices,
        low=low,
        high=high,
        quotas=quotas,
        excess=excess,
        offers=np.empty((k, k, listed)),
        offered=np.empty((k, k, listed), np.int32),
        counts=np.zeros((k, k), np.int32),
        cutoffs=np.full((k, k), -np.inf),
        reach=np.empty(k + 1),
        path=np.empty((2, k + 1), np.int64),
        settled=np.empty(k + 1, bool),
    )
    while not transport.trade(market, 1 + 100_000_000 // (n + k * k)):
        threads.checkpoint()
    prices -= prices[-1]
    return labels


def _priced(
    costs: Floats, low: Indices, high: Indices, prices: Floats
) -> tuple[Ints, Indices, Indices]:
    """The labels at these prices, the quotas that those call for, and the excess over them."""
    own = prices[:-1]
    own[np.abs(own) <= 1e-13 * np.abs(own).max()] = 0  # the pool's price, but for rounding
    labels = np.empty(len(costs), np.int32)
    transport.cheapest(costs, prices, labels)
    sizes = np.bincount(labels, minlength=len(low))
    quotas = np.where(own > 0, high, np.where(own < 0, low, sizes.clip(low, high)))
    return labels, quotas, np.append(sizes - quotas, quotas.sum() - len(costs))
