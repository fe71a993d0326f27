"""Numbers that stand for "missing", such as -999, or -9 on a scale from 1 to 5."""

import re

import numpy as np

from kmeans_gui.core.arrays import Floats
from kmeans_gui.table.treatments import EXERCISE_ROWS

_NEGATIVE = re.compile(r"-(9+[6-9]|99+\.9+|([1-8])\2\2+|[678][678])")  # -99, -998, -999.9, -777
_ROUND = re.compile(r"-[1-9]00+")  # such as -200, which counts only if it repeats
_HIGH = re.compile(r"9+[6-9]|99+\.9+|88+|777+")
SCALE_TOP = 10  # whole numbers up to this are answers on a scale
APART = 5  # a high code is at least this many times the largest real value
REPEATS = 3  # make a code of a value that might otherwise be chance
FEWEST_OTHERS = 3


def unmistakable_codes(present: Floats, has_unit: bool) -> tuple[float, ...]:
    """Of a column's values, without its gaps. An amount of money is never a high code."""
    low, high = float(present.min()), float(present.max())
    codes: list[float] = []
    if low < 0:
        codes += _negative_codes(present, low)
    if not has_unit and _HIGH.fullmatch(_text(high)):
        codes += _high_codes(present[~np.isin(present, codes)], high)
    return tuple(codes)


def suspected_code(present: Floats, extreme: float) -> float | None:
    """`extreme`, if it looks like a code and repeats, and lies apart from the other values."""
    if not re.fullmatch(r"-9+|99+|-([1-9])\1\1+|-[1-9]00+", _text(extreme)):
        return None
    others = present[present != extreme].clip(-1e100, 1e100)
    if len(present) - len(others) < 2 or len(others) < FEWEST_OTHERS:
        return None
    gap = np.abs(others - extreme).min()
    far = gap > 3 * others.std() > 0 or extreme < 0 <= others.min()
    return float(extreme) if far else None


def _negative_codes(present: Floats, low: float) -> list[float]:
    is_small = low >= -9 and low.is_integer()
    if not (is_small or _NEGATIVE.fullmatch(_text(low)) or _ROUND.fullmatch(_text(low))):
        return []
    if is_small:
        return _small_codes(present)
    lows = [v for v in np.unique(present[present <= low / 2]).tolist()[:5] if _is_low_code(v, low)]
    others = present[~np.isin(present, lows)]
    if len(others) < FEWEST_OTHERS:
        return []
    count = len(present) - len(others)
    is_apart = others.min() - max(lows) > others.max() - others.min()
    is_alone_below_zero = others.min() >= 0
    if _ROUND.fullmatch(_text(low)):
        is_code = count >= REPEATS and (is_apart or is_alone_below_zero)
    else:
        is_code = (is_apart or is_alone_below_zero) and _is_telling(low, count, len(present))
    if not is_code:
        return []
    # A survey may have several, such as -99 and -1.
    return lows + (_negative_codes(others, float(others.min())) if others.min() < 0 else [])


def _is_low_code(value: float, lowest: float) -> bool:
    return value == lowest or bool(_NEGATIVE.fullmatch(_text(value)))


def _small_codes(present: Floats) -> list[float]:
    """Of -1 to -9 among whole numbers. On a scale that passes through 0 they are real."""
    if (present[:100] % 1).any() or (present % 1).any():
        return []
    values = np.unique(present)
    negatives, others = values[values < 0], values[values >= 0]
    if len(others) < 2 or len(negatives) > 4:
        return []
    hole = others[0] - negatives[-1] - 1  # whole numbers between the two that never occur
    is_scale = others[-1] <= SCALE_TOP and others[0] <= 1
    is_mirrored = set(-others[others > 0]) <= set(negatives)  # as -2, -1, 1, 2
    if is_scale and not is_mirrored and hole >= (1 if others[0] else 5):
        return list(negatives.tolist())
    repeats = np.count_nonzero(present < 0) >= 2
    return list(negatives.tolist()) if repeats and others[0] >= SCALE_TOP else []


def _high_codes(present: Floats, high: float) -> list[float]:
    highs = np.unique(present[present >= high / 2]).tolist()
    others = present[present < high / 2]
    if len(others) < FEWEST_OTHERS or not all(_HIGH.fullmatch(_text(value)) for value in highs[:9]):
        return []
    some = others[:1000]
    are_prices = np.mean((some % 10 == 9) & (some > 9) | (np.round(some % 1, 2) == 0.99)) > 0.3
    is_apart = min(highs) >= APART * np.abs(others).max() > 0
    count = len(present) - len(others)
    return highs if is_apart and not are_prices and _is_telling(high, count, len(present)) else []


def _is_telling(code: float, count: int, rows: int) -> bool:
    """In an exercise, a single 99 is more likely the outlier that the exercise is about."""
    return abs(code) > 100 or count > 1 or rows >= EXERCISE_ROWS


def _text(value: float) -> str:
    return f"{value:.15g}"
