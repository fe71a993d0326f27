"""The part of a rectangle that is nearest to each center (its Voronoi cell)."""

import numpy as np

from kmeans_gui.core.arrays import Floats, Ints
from kmeans_gui.core.methods.method import Method
from kmeans_gui.core.points import Points
from kmeans_gui.plot.view import Pair, View
from kmeans_gui.text.message import Problem


def regions(centers: Floats, low: Floats, high: Floats) -> list[Floats]:
    """A polygon (m, 2) for each of `centers` (k, 2), cut to the rectangle from `low` to `high`."""
    box = np.array([low, (high[0], low[1]), high, (low[0], high[1])])
    cells = []
    for own, center in enumerate(centers):
        others = centers - center
        squares = (others**2).sum(axis=1)
        corners = (box - center).tolist()
        for other in np.argsort(squares, kind="stable").tolist():
            if not squares[other]:
                corners = corners if other >= own else []  # a tie goes to the lowest number
            elif not corners or squares[other] > 4 * max(x * x + y * y for x, y in corners):
                break
            else:
                corners = _cut(corners, others[other].tolist(), float(squares[other]) / 2)
        cells.append(np.reshape(corners, (-1, 2)) + center)
    return cells


def _cut(corners: list[Pair], normal: Pair, limit: float) -> list[Pair]:
    """The part of a convex polygon where `corner · normal <= limit`."""
    kept = []
    last_x, last_y = corners[-1]
    before = last_x * normal[0] + last_y * normal[1] - limit
    for x, y in corners:
        now = x * normal[0] + y * normal[1] - limit
        if (now > 0) != (before > 0):
            share = before / (before - now)
            kept.append((last_x + share * (x - last_x), last_y + share * (y - last_y)))
        if now <= 0:
            kept.append((x, y))
        last_x, last_y, before = x, y, now
    return kept


def labeled_grid(
    view: View, method: Method, places: Floats, limits: Floats, size: tuple[int, int]
) -> Ints | None:
    """(height, width), from the top: the center that is nearest to each pixel, by any distance.

    `limits` (2, 2) are the ranges of x and y. None if a center has no direction.
    """
    (left, right), (bottom, top) = limits.tolist()
    xs, ys = np.linspace(left, right, size[0]), np.linspace(top, bottom, size[1])
    pixels = np.stack(np.meshgrid(xs, ys), axis=2).reshape(-1, 2)
    back = np.linalg.pinv(view.basis).T
    try:
        points = Points.of((pixels - view.shift) @ back)
        nearest = method.distance.nearest(points, (places - view.shift) @ back)
    except Problem:
        return None
    nearest.assign()
    return nearest.labels.reshape(size[::-1])
