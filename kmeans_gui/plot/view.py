"""How points of any width are laid on the plot, and how a place on the plot becomes a center."""

import math
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np

from kmeans_gui.core import threads
from kmeans_gui.core.arrays import Floats, Indices, frozen
from kmeans_gui.core.settings import Center
from kmeans_gui.table.features import NEIGHBORS, Features
from kmeans_gui.text.message import Message

Axes: TypeAlias = tuple[int, int] | None  # two of the encoder's columns, or principal components
Pair: TypeAlias = tuple[float, float]


@dataclass(frozen=True, eq=False)
class View:
    features: Features
    axes: Axes
    x: Floats  # (n,), in the units shown on the axes
    y: Floats
    titles: tuple[Message, Message]
    basis: Floats  # (2, d): `points @ basis.T + shift` is the place on the plot
    shift: Floats  # (2,)
    extent: tuple[Pair, Pair]  # of x and of y

    @property
    def is_strip(self) -> bool:
        """With one column, height only spreads the rows out."""
        return self.features.points.width == 1

    @property
    def is_true(self) -> bool:
        """Whether the plot shows everything that the algorithm measures."""
        return self.features.points.width <= 2

    @property
    def has_one_scale(self) -> bool:
        """Whether equal lengths across and up can stand for equal distances."""
        return self.axes is None or self.features.points.width == 2

    @property
    def units(self) -> Floats:
        """(2,): how far along each axis is a distance of one to the algorithm."""
        lengths: Floats = np.hypot.reduce(self.basis, axis=1, initial=0.0)
        return np.where(lengths > 0, lengths, 1.0)

    def project(self, points: Floats) -> Floats:
        return points @ self.basis.T + self.shift

    def nearest_rows(self, place: Pair, pixel: Pair, count: int) -> tuple[Indices, Floats]:
        """The points drawn nearest to `place`, and how many pixels away they are."""

        def squares(span: slice) -> Floats:
            across, up = self.x[span] - place[0], self.y[span] - place[1]
            across *= 1 / pixel[0]
            up *= 1 / pixel[1]
            np.square(across, out=across)
            across += np.square(up, out=up)
            return across

        spans = threads.spans(len(self.x), 50_000)
        closest = np.argsort(threads.parallel(lambda span: squares(span).min(), spans))[:count]
        rows = np.concatenate([np.arange(spans[i].start, spans[i].stop) for i in closest])
        found = np.concatenate([squares(spans[i]) for i in closest])
        best = np.empty(min(count, len(rows)), np.int64)
        pixels = np.empty(len(best))
        for turn in range(len(best)):
            best[turn] = at = found.argmin()
            pixels[turn], found[at] = np.sqrt(found[at]), np.inf
        return rows[best], pixels

    def locate(self, place: Pair, pixel: Pair) -> Center:
        """The center at `place`, in original units. The rows drawn nearest lend what is hidden."""
        data, encoder = self.features.points.data, self.features.encoder
        point = data[0]
        if not self.is_true:
            point = data[self.nearest_rows(place, pixel, NEIGHBORS)[0]].mean(axis=0)
        if self.axes is None:
            center = encoder.decode(point + (place - self.project(point)) @ self.basis)
        else:
            center = encoder.decode(point)
            for axis in (1, 0):  # a click is no finer than a pixel, so it gives a round number
                center[self.axes[axis]] = round(place[axis], -math.floor(math.log10(pixel[axis])))
        return tuple(center.tolist())

    def rows_within(self, across: Pair, up: Pair) -> Indices:
        inside = (self.x >= min(across)) & (self.x <= max(across))
        return np.flatnonzero(inside & (self.y >= min(up)) & (self.y <= max(up)))


def make_view(features: Features, axes: Axes) -> View:
    points, encoder = features.points, features.encoder
    if points.width <= 2:
        axes = axes if axes and points.width == 2 else (0, points.width - 1)
    if axes is None:
        return _principal(features)
    basis, shift = map(np.array, zip(*map(encoder.axis, axes), strict=True))
    x, y = threads.parallel(lambda column: encoder.along(points, column), axes)
    first, second = (Message("{name}", name=encoder.names[column]) for column in axes)
    if points.width == 1:
        basis[1], shift[1], second = 0, 0, Message("{name}", name="")
        y = np.random.default_rng(0).uniform(-1, 1, len(x))
    return _view(features, axes, x, y, (first, second), basis, shift)


def _principal(features: Features) -> View:
    """The two directions of most variance, found by subspace iteration on some of the rows."""
    data = features.points.data
    some = data[:: max(data.size // 4_000_000, 1)]
    mean = some.mean(axis=0)
    some = (some - mean) * features.points.unit
    frame = np.random.default_rng(0).normal(size=(data.shape[1], min(data.shape[1], 12)))
    for _ in range(1 if data.shape[1] <= 12 else 12):
        threads.checkpoint()
        frame = np.linalg.qr(some.T @ (some @ frame))[0]
    inside = some @ frame
    variances, turns = np.linalg.eigh(inside.T @ inside)
    basis = (frame @ turns[:, :-3:-1]).T
    basis *= np.sign(basis[[0, 1], np.abs(basis).argmax(axis=1)])[:, None]
    shares = variances[:-3:-1] / (np.einsum("ij,ij->", some, some) or 1.0)
    shift = -(basis @ mean)
    x, y = basis @ data.T + shift[:, None]
    first, second = (
        Message("Principal component {n} ({share:.0%} of the variance)", n=n, share=abs(share))
        for n, share in enumerate(shares.tolist(), 1)
    )
    return _view(features, None, x, y, (first, second), basis, shift)


def _view(
    features: Features,
    axes: Axes,
    x: Floats,
    y: Floats,
    titles: tuple[Message, Message],
    basis: Floats,
    shift: Floats,
) -> View:
    extent = (float(x.min()), float(x.max())), (float(y.min()), float(y.max()))
    return View(features, axes, frozen(x), frozen(y), titles, basis, shift, extent)
