"""How points of any width are laid on the plot, and how a place on the plot becomes a center."""

from dataclasses import dataclass
from functools import cached_property
from typing import TypeAlias

import numpy as np

from kmeans_gui.core import threads
from kmeans_gui.core.arrays import Floats, Indices, frozen
from kmeans_gui.core.settings import Center
from kmeans_gui.encoding.coders import Coder
from kmeans_gui.encoding.encoder import Encoder
from kmeans_gui.encoding.features import NEIGHBORS, Features
from kmeans_gui.encoding.row_names import centers_at
from kmeans_gui.encoding.treatments.category import Category
from kmeans_gui.plot.components import Components, principal_components
from kmeans_gui.plot.ticks import value_at
from kmeans_gui.table.places import map_columns
from kmeans_gui.text.message import Message

AxisColumns: TypeAlias = (
    tuple[int, int] | None
)  # two of the encoder's columns, or principal components
Pair: TypeAlias = tuple[float, float]

TELLING = 0.9  # two columns will do if they show this share of what the components show
MAP_SHARE = 0.45  # and longitude and latitude if they hold this share of the variance
JITTER = 0.3
# Among more rows than a crowd, about that many are looked at for those within some pixels.
CROWD, CROWD_PIXELS, MOST_LENDERS = 50_000, 10, 2000
LINE_ROWS = 100
DRIVERS, TITLE_LETTERS = 3, 36  # the most columns, and letters of their names, in an axis's title


@dataclass(frozen=True, eq=False)
class View:
    features: Features
    axes: AxisColumns
    x: Floats  # (n,), in the units shown on the axes
    y: Floats
    titles: tuple[Message, Message]
    basis: Floats  # (2, d): `points @ basis.T + shift` is the place on the plot
    shift: Floats  # (2,)
    extent: tuple[Pair, Pair]  # of x and of y

    @property
    def is_strip(self) -> bool:
        """With one column, height only spreads the rows out."""
        return len(self.features.encoder.coders) == 1

    @property
    def is_line(self) -> bool:
        """Whether it is a number line, on which only equal rows stand above each other."""
        return self.is_strip and len(self.x) <= LINE_ROWS

    @property
    def is_true(self) -> bool:
        """Whether the plot shows everything that the algorithm measures."""
        return self.features.points.layout is None and self.features.points.width <= 2

    @property
    def has_one_scale(self) -> bool:
        """Whether equal lengths across and up can stand for equal distances."""
        return self.axes is None or (self.is_true and not self.is_strip)

    @property
    def units(self) -> Floats:
        """(2,): how far along each axis is a distance of one to the algorithm."""
        lengths: Floats = np.hypot.reduce(self.basis, axis=1, initial=0.0)
        return np.where(lengths > 0, lengths, 1.0)

    def has_axes_of(self, other: "View") -> bool:
        return list(map(str, self.titles)) == list(map(str, other.titles))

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
            return np.fmin(across, np.inf, out=across)  # a row with a gap here is not drawn

        spans = threads.spans(len(self.x), 50_000)
        closest = np.argsort(threads.parallel(lambda span: squares(span).min(), spans))[:count]
        rows = np.concatenate([np.arange(spans[i].start, spans[i].stop) for i in closest])
        found = np.concatenate([squares(spans[i]) for i in closest])
        best = np.empty(min(count, len(rows)), np.int64)
        pixels = np.empty(len(best))
        for turn in range(len(best)):
            best[turn] = at = found.argmin()
            pixels[turn] = np.sqrt(found[at])
            found[at] = np.inf
        return rows[best], pixels

    def locate(self, place: Pair, pixel: Pair) -> Center:
        """The center at `place`, in original units. The rows drawn nearest lend what is hidden."""
        points, encoder = self.features.points, self.features.encoder
        rows = np.zeros(1, np.int64) if self.is_true else self._lenders(place, pixel)
        point = points.as_centers(rows).mean(axis=0)
        if self.axes is None:
            point += (place - self.project(point)) @ self.basis
            return encoder.decode_centers(point[None])[0]
        center = list(encoder.decode_centers(point[None])[0])
        for axis in (1, 0):
            column = self.axes[axis]
            center[column] = value_at(encoder.coders[column], place[axis], pixel[axis])
        return tuple(center)

    def _lenders(self, place: Pair, pixel: Pair) -> Indices:
        """In a crowd, a few rows would make a dragged center jump about in the hidden columns."""
        if len(self.x) > CROWD:
            stride, x, y = self._some
            is_near = np.abs(x - place[0]) <= CROWD_PIXELS * pixel[0]
            is_near &= np.abs(y - place[1]) <= CROWD_PIXELS * pixel[1]
            if len(near := np.flatnonzero(is_near)) >= NEIGHBORS:
                return near[:: len(near) // MOST_LENDERS + 1] * stride
        return self.nearest_rows(place, pixel, NEIGHBORS)[0]

    @cached_property
    def _some(self) -> tuple[int, Floats, Floats]:
        """Every so many rows' places."""
        stride = len(self.x) // CROWD
        return stride, self.x[::stride].copy(), self.y[::stride].copy()

    def center_on(self, point: int) -> Center:
        return centers_at(self.features, self.features.rows.used[[point]])[0]

    def coder(self, axis: int) -> Coder | None:
        """Of the column that is across (0) or up (1), if one is."""
        return self.features.encoder.coders[self.axes[axis]] if self.axes else None

    def rows_within(self, across: Pair, up: Pair) -> Indices:
        inside = (self.x >= min(across)) & (self.x <= max(across))
        return np.flatnonzero(inside & (self.y >= min(up)) & (self.y <= max(up)))


def make_view(features: Features, axes: tuple[int, ...] | None) -> View:
    """`axes` are two of the encoder's columns, None for principal components, or () to choose."""
    encoder = features.encoder
    columns = len(features.encoder.coders)
    if columns <= 2:
        pair = axes if axes and columns == 2 else map_columns(encoder.names) or (0, columns - 1)
        return _of_columns(features, (pair[0], pair[1]))
    if axes:
        return _of_columns(features, (axes[0], axes[1]))
    components = principal_components(features.points)
    telling = None if axes is None else _telling_pair(encoder, components)
    return _of_columns(features, telling) if telling else _of_components(features, components)


def _telling_pair(encoder: Encoder, components: Components) -> tuple[int, int] | None:
    """Two columns of numbers that show about as much as the components do, or that make a map."""
    shares = np.add.reduceat(components.feature_shares, encoder.layout.starts[:-1])
    if (pair := map_columns(encoder.names)) and shares[list(pair)].sum() >= MAP_SHARE:
        return pair
    shares[encoder.layout.hot > 0] = -1
    first, second = sorted(np.argsort(-shares, kind="stable")[:2].tolist())
    is_enough = shares[first] + shares[second] >= TELLING * components.shares.sum()
    return (first, second) if is_enough else None


def _of_columns(features: Features, axes: tuple[int, int]) -> View:
    points, encoder = features.points, features.encoder
    basis, shift = map(np.array, zip(*map(encoder.axis, axes), strict=True))
    x, y = threads.parallel(lambda column: encoder.along(points, column), axes)
    rng = np.random.default_rng(0)
    for places, column in zip((x, y), axes, strict=True):
        if encoder.coders[column].hot:  # or all of a category's word would be one dot
            places += rng.uniform(-JITTER, JITTER, len(places))
    first, second = (_title(encoder.coders[column]) for column in axes)
    if len(encoder.coders) == 1:
        basis[1] = 0
        shift[1] = 0
        second = Message("{name}", name="")
        y = _stacked(x) if len(x) <= LINE_ROWS else rng.uniform(-1, 1, len(x))
    return _view(features, axes, x, y, (first, second), basis, shift)


def _stacked(x: Floats) -> Floats:
    """Heights from 0 to at most 1, by how many equal values came before."""
    before: Floats = np.tril(x[:, None] == x, -1).sum(axis=1)
    return before / max(before.max(), 7)


def _title(coder: Coder) -> Message:
    return coder.treatment.wording.axis.about(name=coder.name)


def _of_components(features: Features, components: Components) -> View:
    points = features.points
    basis = components.basis
    shift = -(basis @ components.mean)
    if points.layout is None:
        x, y = basis @ points.data.T + shift[:, None]
    else:
        spans = threads.spans(len(points), 200_000 // points.width)
        parts = threads.parallel(lambda span: np.inner(basis, points.as_centers(span)), spans)
        x, y = np.concatenate(parts, axis=1) + shift[:, None]
    first, second = (
        Message(
            "Component {n} ({share:.0%}): {names}",
            n=number + 1,
            share=components.shares[number],
            names=_drivers(features.encoder, basis[number]),
        )
        for number in range(2)
    )
    return _view(features, None, x, y, (first, second), basis, shift)


def _drivers(encoder: Encoder, direction: Floats) -> list[str]:
    """The columns that weigh most in a direction, with a minus for one that falls along it."""
    weights = np.add.reduceat(direction**2, encoder.layout.starts[:-1])
    names: list[str] = []
    for column in np.argsort(-weights, kind="stable")[:DRIVERS].tolist():
        coder = encoder.coders[column]
        own = direction[encoder.spans[column]]
        if isinstance(coder, Category):
            name = f"{coder.name} = {coder.words[own.argmax()]}"
        else:
            name = coder.name if own[0] > 0 else f"−{coder.name}"
        too_long = sum(map(len, names)) + len(name) > TITLE_LETTERS
        if names and (too_long or weights[column] < weights.max() / 4):
            break
        names.append(name)
    return names


def _view(
    features: Features,
    axes: AxisColumns,
    x: Floats,
    y: Floats,
    titles: tuple[Message, Message],
    basis: Floats,
    shift: Floats,
) -> View:
    across, up = ((float(np.fmin.reduce(each)), float(np.fmax.reduce(each))) for each in (x, y))
    up = (-1.0, 1.0) if len(features.encoder.coders) == 1 else up
    return View(features, axes, frozen(x), frozen(y), titles, basis, shift, (across, up))
