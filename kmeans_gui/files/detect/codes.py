"""Numbers that stand for "missing", such as -999, or -9 on a scale from 1 to 5."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

import numpy as np

from kmeans_gui.core.arrays import Floats

# Nobody measures these, unless as a price: -999, -999.9, 9998 and the ends of a sensor's range.
_CONVENTIONAL = re.compile(r"-99+[7-9]|-99+\.9+|999+[7-9]|-?3276[78]|65535")
_CODE_LIKE = re.compile(r"-?(9+[6-9]|99+\.9+|66+|77+|88+)|-[1-9]|[89]|-[1-9]00+")
SCALE_TOP = 10  # whole numbers up to this are answers on a scale
APART = 5  # zero is this many times further off than the real values reach
FAR_ABOVE, ONCE_ABOVE = 20, 100  # times the largest of them is a high code, or a rare one
MOST_CODES = 4  # at one end of a column
COMPANY = 3  # columns that share a way of coding, and so make it certain


class Suspects(NamedTuple):
    """Values at one end of a column, and what speaks against them."""

    values: tuple[float, ...]
    # "scale" and "shared" are certain where other columns agree, and else as likely or weak.
    evidence: Literal["certain", "likely", "scale", "shared"]


class Codes(NamedTuple):
    certain: tuple[float, ...]
    likely: tuple[float, ...]


def suspects(values: Floats, is_amount: bool) -> list[Suspects]:
    """An amount, such as a price or a quantity, may well be 999, or -2 for a return."""
    low, high = float(np.fmin.reduce(values)), float(np.fmax.reduce(values))
    has_hole = low == 0 and not ((values[:200] > 0) & (values[:200] < 0.8 * high)).any()
    if not (has_hole or (low < 0 and _is_code_like(low)) or _is_code_like(high)):
        return []
    different, counts = np.unique(values[~np.isnan(values)], return_counts=True)
    lows, highs = different[different < 0], different[different >= 0.75 * high]
    if not _are_code_like(lows):  # then only the lowest can be one
        lows = different[:1] if low == 0 or _is_code_like(low) else lows[:0]
    highs = highs if high > 0 and _are_code_like(highs) else highs[:0]
    real = np.setdiff1d(different, [*lows, *highs])
    if len(real) < 3:
        return []

    def judge(ends: Floats, gap: float, is_outside: bool) -> list[Suspects]:
        """They are outside if they are negative among positive values, or far above the rest."""
        own, count = tuple(ends.tolist()), int(counts[np.isin(different, ends)].sum())
        is_apart = gap > real[-1] - real[0]
        is_conventional = any(_CONVENTIONAL.fullmatch(f"{value:.15g}") for value in own)
        if is_conventional and (is_outside or (is_apart and own[0] < 0)):
            may_be_real = is_amount or 0 < own[0] < ONCE_ABOVE * np.abs(real).max()
            return [Suspects(own, "likely" if may_be_real and count < 3 else "certain")]
        if is_amount or set(-ends) == set(real[real > 0]):  # as -2, -1, 1, 2
            return []
        if own[0] in (8, 9) and (
            low == 0 or real[0] != 1 or own[-1] != 9
        ):  # a count may well reach these
            return []
        if -10 < own[0] < 0 and not {-1, -9} & {*own}:  # surveys count down from one of these
            return []
        is_scale = _is_scale(real) and counts.sum() - count >= 2 * len(real)  # answers repeat
        if is_scale and (gap > 2 or own[-1] < 0 < real[0]):
            return [Suspects(own, "scale" if count > 1 or own[0] < 0 else "shared")]
        if own == (0,):
            is_likely = gap > APART * (real[-1] - real[0])
        elif re.fullmatch(r"-[1-9]00+", f"{own[0]:g}"):  # a round loss, unless a sensor's code
            return [Suspects(own, "shared")] if count > 2 and own[0] != -100 else []
        elif -10 < own[0] < 0:
            is_likely = own in ((-1,), (-9,)) and real[0] > 0
        else:
            is_likely = is_outside or gap > 3 * real.std()
        fewest = 1 if own[0] < -10 and is_outside else 2 if abs(own[0]) >= 99 else 3
        return [Suspects(own, "likely")] if is_likely and count >= fewest else []

    found = []
    if len(lows):
        found += judge(lows, real[0] - lows[-1], bool(real[0] >= 0))
    if len(highs):
        found += judge(highs, highs[0] - real[-1], bool(highs[0] >= FAR_ABOVE * np.abs(real).max()))
    return found


def settle(columns: Sequence[list[Suspects]]) -> list[Codes]:
    """Each column's codes, judged in the company of the others."""
    scales = sum(any(each.evidence == "scale" for each in column) for column in columns)
    seen = Counter(value for column in columns for each in column for value in each.values)

    def is_certain(each: Suspects) -> bool:
        is_shared = each.evidence == "shared" and seen[each.values[0]] >= COMPANY
        return (
            each.evidence == "certain"
            or is_shared
            or (each.evidence == "scale" and scales >= COMPANY)
        )

    def codes(column: list[Suspects]) -> Codes:
        doubtful = [each for each in column if not is_certain(each) and each.evidence != "shared"]
        certain = (value for each in filter(is_certain, column) for value in each.values)
        return Codes(tuple(certain), tuple(value for each in doubtful for value in each.values))

    return list(map(codes, columns))


def _is_code_like(value: float) -> bool:
    text = f"{value:.15g}"
    return bool(_CODE_LIKE.fullmatch(text) or _CONVENTIONAL.fullmatch(text))


def _are_code_like(values: Floats) -> bool:
    return 0 < len(values) <= MOST_CODES and all(map(_is_code_like, values))


def _is_scale(different: Floats) -> bool:
    """Whole numbers from 0 or 1, with none skipped."""
    is_short = different[0] in (0, 1) and different[-1] <= SCALE_TOP
    return bool(is_short and (np.diff(different) == 1).all())
