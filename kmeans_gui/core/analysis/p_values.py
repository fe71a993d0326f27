"""Tails of the F and chi-square distributions. scipy's would add tens of megabytes."""

import math

TINY = 1e-300


def chi_square_tail(value: float, degrees: int) -> float:
    """Over its degrees of freedom, it is F with a great many below."""
    return f_tail(value / degrees, degrees, 1e8)


def f_tail(f: float, between: float, within: float) -> float:
    """The chance of `f` or more, with these degrees of freedom."""
    x = within / (within + between * f)
    a, b = within / 2, between / 2
    return (
        _incomplete_beta(a, b, x)
        if x < (a + 1) / (a + b + 2)
        else 1 - _incomplete_beta(b, a, 1 - x)
    )


def _incomplete_beta(a: float, b: float, x: float) -> float:
    """Regularized. Its continued fraction is summed by Lentz's method."""
    if x <= 0:
        return 0.0
    front = (
        math.lgamma(a + b) - math.lgamma(a) - math.lgamma(b) + a * math.log(x) + b * math.log1p(-x)
    )
    fraction, upper, lower = 1.0, 1.0, 0.0
    for n in range(1, 20_000):
        m = n // 2
        top = -(a + m) * (a + b + m) if n % 2 else m * (b - m)
        term = top * x / ((a + n - 1) * (a + n))
        lower = 1 / ((1 + term * lower) or TINY)
        upper = (1 + term / upper) or TINY
        fraction *= upper * lower
        if abs(upper * lower - 1) < 1e-13:
            break
    return math.exp(front) / (a * fraction)
