"""Numbers and words as people read them."""

import math
from collections.abc import Callable, Sequence


def number(value: float, digits: int = 6) -> str:
    """`value` to `digits` significant digits, but with its whole part spelled out."""
    if 10 ** (digits - 1) <= abs(value) < 1e15:
        return f"{value:,.0f}"
    return f"{value + 0.0:,.{digits}g}"


def rounded(value: float, digits: int) -> str:
    """As `number`, but from ten thousand up the digits beyond those are zeros."""
    return number(float(f"{value:.{digits}g}") if abs(value) >= 10_000 else value, digits)


def brief(value: float, digits: int) -> str:
    """As `number`, but with millions, billions and trillions as M, B and T."""
    power = int(math.log10(abs(value)) // 3) if 1e6 <= abs(value) < 1e15 else 0
    return number(value / 1000**power, digits) + ("MBT"[power - 2] if power else "")


def digits_for(values: Sequence[float], digits: int = 3) -> int:
    """Significant digits for `values`: more where they are close together, like timestamps."""
    size = max(map(abs, values))
    spread = max(values) - min(values)
    return min(max(digits, 2 + math.ceil(math.log10(size / spread))), 15) if spread else digits


def aligner(values: Sequence[float], digits: int = 6) -> Callable[[float], str]:
    """Writes `values` with equally many decimals, so they line up and rounding noise shows as 0.

    The largest gets `digits` significant digits, less any zeros that all of them end in.
    """
    finite = [value for value in values if math.isfinite(value)]
    size = max(map(abs, finite), default=0.0)
    decimals = max(digits - 1 - math.floor(math.log10(size)), 0) if size else 0
    needs_exponent = size > 0 and not 1e-5 <= size < 1e15
    while decimals and all(round(v, decimals) == round(v, decimals - 1) for v in finite):
        decimals -= 1

    def write(value: float) -> str:
        if not math.isfinite(value):
            return ""
        return number(value, digits) if needs_exponent else f"{value:z,.{decimals}f}"

    return write


def percent(share: float) -> str:
    """In whole percents, but some is never called none, nor most all. NaN is nothing."""
    if math.isnan(share):
        return ""
    if 0 < share < 0.0005:
        return "<0.1%"
    if 0.9995 <= share < 1 - 1e-12:
        return ">99.9%"
    return f"{share:.1%}" if 0 < share < 0.0095 or 0.995 <= share < 0.9995 else f"{share:z.0%}"


def capitalized(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the other letters as they are."""
    return text[:1].upper() + text[1:]
