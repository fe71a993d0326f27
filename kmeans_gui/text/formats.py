"""Numbers as people read them."""

import math
from collections.abc import Sequence


def number(value: float, digits: int = 6) -> str:
    """`value` to `digits` significant digits, but with its whole part spelled out."""
    if 10 ** (digits - 1) <= abs(value) < 1e15:
        return f"{value:,.0f}"
    return f"{value + 0.0:,.{digits}g}"


def brief(value: float, digits: int) -> str:
    """As `number`, but with millions, billions and trillions as M, B and T."""
    power = int(math.log10(abs(value)) // 3) if 1e6 <= abs(value) < 1e15 else 0
    return number(value / 1000**power, digits) + ("MBT"[power - 2] if power else "")


def digits_for(values: Sequence[float], digits: int = 6) -> int:
    """Enough significant digits to tell `values` apart, even if they are close like timestamps."""
    size, spread = max(map(abs, values)), max(values) - min(values)
    return min(max(digits, 4 + int(math.log10(size / spread))), 15) if spread else digits
