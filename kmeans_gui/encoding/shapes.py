"""The shape of a column of numbers, and what a careful analyst would do about it."""

from dataclasses import dataclass

import numpy as np

from kmeans_gui.core.arrays import Floats
from kmeans_gui.core.points import LARGEST, check_size
from kmeans_gui.core.weights import Weights, weighted
from kmeans_gui.encoding.treatments.log import Log

SKEWED, MANY_VALUES = 2, 20  # a column is logged only above this skewness, with so many values
FAR = 5  # deviations from the mean, within which no value is looked at as absurd
STRAYS = 2  # values that are absurd once they lie a whole range beyond the others
# More are taken for a real group, unless they are at most this share and this many ranges away.
STRAY_SHARE, WILD = 0.01, 1000
GROUP = 6  # values, the fewest that a narrow gap sets apart
GLANCE = 2000  # values that are enough for a median


@dataclass(frozen=True)
class Summary:
    low: float
    high: float
    mean: float
    deviation: float
    skewness: float


def summarize(values: Floats, weights: Weights = None) -> Summary:
    """Of values with no gaps."""
    low, high = float(values.min()), float(values.max())
    if max(-low, high) > LARGEST:
        check_size(values)
    if low == high:  # rounding would give a constant a deviation
        return Summary(low, high, low, 0.0, 0.0)
    # Measured from the lowest value and in ranges, so that timestamps and huge values are safe.
    offsets = values - low
    total = len(values) if weights is None else weights.sum()
    mean = weighted(offsets, weights).sum() / total
    offsets -= mean
    offsets /= high - low
    squares = weighted(np.square(offsets), weights)
    variance = squares.sum() / total
    skewness = np.einsum("i,i->", squares, offsets) / total / variance**1.5
    deviation = float(np.sqrt(variance) * (high - low))
    return Summary(low, high, float(low + mean), deviation, float(skewness))


def typical_size(values: Floats) -> float:
    """The median size of the values that are not zero, or 0 if there are none."""
    sizes = np.abs(values[:: max(len(values) // GLANCE, 1)])
    sizes = np.sort(sizes[sizes > 0])
    return float(sizes[len(sizes) // 2]) if len(sizes) else 0.0


def has_two_values(values: Floats, found: Summary) -> bool:
    def all_at_the_ends(some: Floats) -> bool:
        return bool(((some == found.low) | (some == found.high)).all())

    return found.low < found.high and all_at_the_ends(values[:50]) and all_at_the_ends(values)


def sound_range(values: Floats, found: Summary) -> tuple[float, float]:
    """The lowest and highest of the values that are not absurd."""
    reach = FAR * found.deviation
    if found.mean - reach <= found.low and found.high <= found.mean + reach:
        return found.low, found.high
    most = max(STRAYS, min(int(STRAY_SHARE * len(values)), 1000))
    # Only values that stand out from the bulk can be absurd, so only those need sorting.
    bulk = np.sort(values[:: max(len(values) // GLANCE, 1)])
    inner = bulk[len(bulk) // 20], bulk[-1 - len(bulk) // 20]
    tops = np.sort(np.append(values[values > inner[1]], inner[1]))[::-1][: most + 1]
    bottoms = np.sort(np.append(values[values < inner[0]], inner[0]))[: most + 1]
    floor = bottoms[min(STRAYS, len(bottoms) - 1)]
    ceiling = tops[min(STRAYS, len(tops) - 1)]
    return -_sound_end(-bottoms, -ceiling), _sound_end(tops, floor)


def _sound_end(tops: Floats, floor: float) -> float:
    """The highest of `tops`, which descend, that is not cut off from the rest by a wide gap."""
    gaps, ranges = tops[:-1] - tops[1:], tops[1:] - floor
    needed = np.where(np.arange(len(gaps)) < STRAYS, 1, WILD)
    cuts = np.flatnonzero((gaps > needed * ranges) & (ranges > 0))
    return float(tops[cuts[-1] + 1] if len(cuts) else tops[0])


def has_far_group(values: Floats, sound: Summary, limit: float) -> bool:
    """Whether some of the `sound` values beyond a limit stand apart, rather than run on as a tail.

    A tail's gaps widen outward. A group has one below it that is wider than itself, or than all
    the rest.
    """
    sign = 1 if limit > sound.mean else -1
    low, high = sorted([sign * sound.low, sign * sound.high])
    turned = sign * values
    is_beyond = turned > sign * limit
    tops = np.append(np.sort(turned[is_beyond & (turned <= high)])[::-1], turned[~is_beyond].max())
    gaps, sizes = tops[:-1] - tops[1:], np.arange(1, len(tops))
    is_tight = (sizes >= GROUP) & (gaps > np.maximum(high - tops[:-1], sound.deviation))
    return bool((is_tight | ((sizes > STRAYS) & (gaps > tops[1:] - low))).any())


def needs_logarithm(values: Floats, found: Summary) -> bool:
    """Whether a long tail, and not just an absurd value, is at least halved in skewness by it."""
    if found.low < 0 < found.high and Log.takes(values):  # a few refunds have no say
        found = summarize(values := values[values >= 0])
    if found.low < 0 or found.skewness <= SKEWED:
        return False
    values = values[:: max(len(values) // 200_000, 1)]
    high = sound_range(values, summarize(values))[1]
    values = values[values <= high]
    before = summarize(values).skewness
    if before <= SKEWED or len(np.unique(values[: 10 * GLANCE])) < MANY_VALUES:
        return False
    return abs(summarize(Log.fit(values).forward(values)).skewness) <= before / 2
