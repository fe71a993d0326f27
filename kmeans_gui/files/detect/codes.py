"""Numbers that stand for "missing", such as -999, or -9 on a scale from 1 to 5."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from kmeans_gui.core.arrays import Floats
from kmeans_gui.encoding.automatic import EXERCISE_ROWS

# -99, -998, -999.9 and -777; their like above zero; and for both, the ends of a sensor's range.
_LOW = re.compile(r"-(9+[6-9]|99+\.9+|([1-8])\2\2+|[678][678]|12[78]|3276[78])")
_HIGH = re.compile(r"9+[6-9]|99+\.9+|66+|77+|88+|32767|65535")
_ROUND = re.compile(r"-[1-9]00+")  # such as -200, which counts only if it repeats
SCALE_TOP = 10  # whole numbers up to this are answers on a scale
APART = 5  # a high code is at least this many times the largest real value
APART_FOR_AMOUNTS = 1000
REPEATS = 3  # make a code of a value that might otherwise be chance
FEWEST_OTHERS = 3


@dataclass(frozen=True)
class Candidates:
    """What one column's values say by themselves."""

    sure: tuple[float, ...] = ()
    doubtful: tuple[float, ...] = ()


def candidates(values: Floats, is_amount: bool) -> Candidates:
    """An amount, such as a price or a quantity, may well be 99, or -2 for a return."""
    low, high = float(np.fmin.reduce(values)), float(np.fmax.reduce(values))
    may_be_low = (-9 <= low < 0 and low.is_integer()) or _is(_LOW, low) or _is(_ROUND, low)
    may_be_high = high == 9 or _is(_HIGH, high)
    if not may_be_low and not may_be_high:
        return Candidates()
    present = values[~np.isnan(values)]
    lows = _low_codes(present, is_amount) if may_be_low else Candidates()
    others = present[~np.isin(present, lows.sure)]
    highs = _high_codes(others, is_amount) if may_be_high else Candidates()
    return Candidates(lows.sure + highs.sure, lows.doubtful + highs.doubtful)


def settle(columns: Sequence[Candidates]) -> list[tuple[float, ...]]:
    """Each column's codes. A doubtful one is a code if another column has it too."""
    seen = Counter(code for column in columns for code in column.sure + column.doubtful)
    return [
        column.sure + tuple(code for code in column.doubtful if seen[code] > 1)
        for column in columns
    ]


def suspected_code(present: Floats, extreme: float) -> float | None:
    """`extreme`, if it looks like a code and repeats, and lies apart from the other values."""
    if not (abs(extreme) == 9 or any(_is(pattern, extreme) for pattern in (_LOW, _HIGH, _ROUND))):
        return None
    others = present[present != extreme].clip(-1e100, 1e100)
    if len(present) - len(others) < 2 or len(others) < FEWEST_OTHERS:
        return None
    gap = np.abs(others - extreme).min()
    far = gap > 3 * others.std() > 0 or extreme < 0 <= others.min()
    return float(extreme) if far or (extreme == 9 and _is_scale(others) and gap > 2) else None


def _low_codes(present: Floats, is_amount: bool) -> Candidates:
    low = float(present.min())
    if low >= -9:
        return Candidates(() if is_amount or low >= 0 else _small_codes(present))
    if not _is(_LOW, low) and (is_amount or not _is(_ROUND, low)):
        return Candidates()
    lowest = np.unique(present[present <= low / 2]).tolist()[:5]
    lows = tuple(value for value in lowest if value == low or _is(_LOW, value))
    others = present[~np.isin(present, lows)]
    count = len(present) - len(others)
    is_round = _is(_ROUND, low)
    is_telling = count >= REPEATS if is_round else _is_telling(low, count, len(present))
    if len(others) < FEWEST_OTHERS or not is_telling:
        return Candidates()
    is_apart = others.min() - max(lows) > others.max() - others.min()
    if is_apart or (others.min() >= 0 and not is_round):
        more = _low_codes(others, is_amount)  # a survey may have several, such as -99 and -1
        return Candidates(lows + more.sure, more.doubtful)
    return Candidates(doubtful=lows if others.min() >= 0 else ())


def _small_codes(present: Floats) -> tuple[float, ...]:
    """Of -1 to -9 among whole numbers. On a scale that passes through 0 they are real."""
    if (present[:100] % 1).any() or (present % 1).any():
        return ()
    values = np.unique(present)
    negatives, others = values[values < 0], values[values >= 0]
    if len(others) < 2 or len(negatives) > 4:
        return ()
    hole = others[0] - negatives[-1] - 1  # whole numbers between the two that never occur
    is_mirrored = set(-others[others > 0]) <= set(negatives)  # as -2, -1, 1, 2
    if _is_scale(others) and not is_mirrored and hole >= (1 if others[0] else 5):
        return tuple(negatives.tolist())
    repeats = np.count_nonzero(present < 0) >= 2
    return tuple(negatives.tolist()) if repeats and others[0] >= SCALE_TOP else ()


def _high_codes(present: Floats, is_amount: bool) -> Candidates:
    high = float(present.max())
    if high == 9:  # with 8 for "don't know", well above a short scale
        others = present[present < 8]
        is_beyond = len(others) >= EXERCISE_ROWS / 2 and _is_scale(others) and others.max() <= 5
        highs = np.unique(present[present >= 8]).tolist()
        return Candidates(
            doubtful=tuple(highs) if is_beyond and others.min() == 1 and not is_amount else ()
        )
    highs = np.unique(present[present >= high / 2]).tolist()
    others = present[present < high / 2]
    if len(others) < FEWEST_OTHERS or not all(_is(_HIGH, value) for value in highs[:9]):
        return Candidates()
    some = others[:1000]
    are_prices = np.mean((some % 10 == 9) & (some > 9) | (np.round(some % 1, 2) == 0.99)) > 0.3
    factor = APART_FOR_AMOUNTS if is_amount or are_prices else APART
    is_apart = min(highs) >= factor * np.abs(others).max() > 0
    if not is_apart or not _is_telling(high, len(present) - len(others), len(present)):
        return Candidates()
    return (
        Candidates(tuple(highs))
        if high > 100 or _is_scale(others)
        else Candidates((), tuple(highs))
    )


def _is_scale(values: Floats) -> bool:
    """Whole numbers from 0 or 1, with few of them skipped."""
    if not 0 <= values.min() <= 1 or values.max() > SCALE_TOP or (values % 1).any():
        return False
    return bool(len(np.unique(values)) >= values.max() / 2)


def _is_telling(code: float, count: int, rows: int) -> bool:
    """In an exercise, a single 99 is more likely the outlier that the exercise is about."""
    return abs(code) > 100 or count > 1 or rows >= EXERCISE_ROWS


def _is(pattern: re.Pattern[str], value: float) -> bool:
    return bool(pattern.fullmatch(f"{value:.15g}"))
