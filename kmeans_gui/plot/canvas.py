"""The scatter plot: draws a `Scene`."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QPainter

from kmeans_gui.core.arrays import Floats
from kmeans_gui.core.methods.method import EUCLIDEAN
from kmeans_gui.plot import painting
from kmeans_gui.plot.axis import Axis
from kmeans_gui.plot.colors import Theme
from kmeans_gui.plot.figure import Figure
from kmeans_gui.plot.layer import Layer, pixel_size, to_pixels
from kmeans_gui.plot.legend import Legend
from kmeans_gui.plot.regions import labeled_grid, regions
from kmeans_gui.plot.rows import SYMBOL_ROWS, Raster, Symbols
from kmeans_gui.plot.scene import Scene
from kmeans_gui.plot.view import Pair, View
from kmeans_gui.text.language import say

JOIN_ROWS = 2000
FEW_ROWS = 40  # are drawn over the centers, and more of them under
EDGE = 28  # pixels around the rows, for a center's tag
RINGS = 30  # more centers than this are small discs


class Canvas(Figure):
    zoomed = Signal(bool)  # whether the range is no longer that of the rows

    def __init__(self, theme: Theme | None = None, magnification: float = 1) -> None:
        super().__init__(Axis("bottom"), Axis("left", room=45), theme, magnification)
        self.picture: Scene | None = None
        self.places = np.empty((0, 2))  # where the centers are drawn, which may be on their way
        self.others = np.empty((0, 2))  # more places to keep in sight
        self.held: int | None = None  # a center to draw larger
        self.spokes: tuple[int, Floats] | None = None  # a point, and its distance to each center
        self.is_pinned = False  # the range stays while the points change
        self.shows = {
            "regions": True,
            "trails": True,
            "joins": False,
            "names": True,
            "grid": False,
            "true_distances": True,
        }
        self._symbols = Symbols()
        self._legend = Legend()
        self._raster = Raster()
        self._fitted = True
        self._area = (1.0, 1.0)
        self.frame.addItem(self._symbols)
        self.frame.layout.removeItem(self.frame.titleLabel)
        self.frame.layout.setRowFixedHeight(0, self._legend.maximumHeight())
        self.frame.layout.addItem(self._legend, 0, 1)
        self.frame.setContentsMargins(6, 0, 14, 4)
        self._layers = (
            Layer(self.box, -1000, self._paint_under),
            Layer(self.box, 1000, self._paint_over),
        )
        self.box.sigResized.connect(self._keep_fitted)
        # Left until painting, the new transform would ask for a second painting.
        self.box.sigStateChanged.connect(lambda: self.box.updateMatrix())
        self.box.sigRangeChangedManually.connect(self.unfit)

    def show_picture(self, picture: Scene | None) -> None:
        self.take_picture(picture)
        self.viewport().update()

    def take_picture(self, picture: Scene | None) -> None:
        """It is shown with the next painting."""
        old = self.picture
        self.picture = picture
        self.spokes = None
        if picture is None:
            self._symbols.clear()
            self._legend.show_entries((), self.theme)
            self.places = np.empty((0, 2))
            self.redraw()
        else:
            self.places = picture.view.project(picture.centers)
            if old is None or old.view is not picture.view:
                self.redraw()
                if self.is_pinned and (old is None or old.view.has_axes_of(picture.view)):
                    self.unfit()
                else:
                    self.y_axis.reserve(*picture.view.extent[1])
                    self.frame.layout.activate()
                    self.fit()
            elif old.styles is not picture.styles:
                self._symbols.show_rows(picture, self.theme, self.magnification)
            self._legend.show_entries(picture.legend, self.theme)

    def set_shown(self, what: str, shown: bool) -> None:
        self.shows[what] = shown
        if what == "true_distances":
            self.fit()
        self.viewport().update()

    def redraw(self) -> None:
        if (picture := self.picture) is not None:
            self.x_axis.coder, self.y_axis.coder = map(picture.view.coder, (0, 1))
            self.x_axis.dress(self.theme, say(picture.view.titles[0]))
            self.y_axis.dress(self.theme, say(picture.view.titles[1]))
            self.y_axis.setVisible(not picture.view.is_strip)
            self._legend.show_entries(picture.legend, self.theme)
            self._symbols.show_rows(picture, self.theme, self.magnification)
        else:
            for axis in (self.x_axis, self.y_axis):
                axis.coder = None
                axis.dress(self.theme)
                axis.show()

    def fit(self) -> None:
        """Shows every row and center, or with none some room to draw in."""
        if self.picture is None:
            area = self.box.rect()
            self.box.setRange(
                xRange=(0, 20), yRange=(0, 20 * area.height() / (area.width() or 1)), padding=0
            )
            self._set_fitted(True)
            return
        view = self.picture.view
        corners = np.concatenate([np.transpose(view.extent), self.places, self.others])
        low, high = corners.min(axis=0), corners.max(axis=0)
        middle = (low + high) / 2
        least = np.where(high > low, np.abs(middle) * 1e-14, np.maximum(np.abs(middle) * 0.1, 1))
        half = np.maximum(high - low, least) * (0.56, 1.2 if view.is_strip else 0.56)
        pixels = np.maximum([self.box.width(), self.box.height()], 4 * EDGE)
        half = np.maximum(half, (high - low) / 2 / (1 - 2 * EDGE / pixels))
        if view.has_one_scale and self.shows["true_distances"]:
            pixels = np.maximum([self.box.width(), self.box.height()], 1) * view.units
            half = (half / pixels).max() * pixels
        x, y = np.column_stack([middle - half, middle + half]).tolist()
        self.box.setRange(xRange=x, yRange=y, padding=0)
        self._set_fitted(True)

    def unfit(self) -> None:
        self._set_fitted(False)

    def _set_fitted(self, fitted: bool) -> None:
        self._fitted = fitted
        self._area = (self.box.width(), self.box.height())
        self.zoomed.emit(not fitted)

    def zoomed_range(self) -> list[list[float]] | None:
        """Of x and y, unless it shows everything."""
        return None if self._fitted else list(self.box.viewRange())

    def hold_range(self, limits: list[list[float]]) -> None:
        """Shows these ranges of x and y at any size."""
        self.box.sigResized.disconnect(self._keep_fitted)
        self.box.setRange(xRange=limits[0], yRange=limits[1], padding=0)

    def _keep_fitted(self) -> None:
        if self._fitted:
            self.fit()
        else:  # keep the scale, and so the true distances
            before = self._area
            self._area = (self.box.width(), self.box.height())
            self.box.scaleBy(np.maximum(self._area, 1) / np.maximum(before, 1))

    def _paint_under(self, painter: QPainter) -> None:
        if (picture := self.picture) is None:
            self._paint_rulings(painter, None)
            return
        view = picture.view
        has_regions = (
            self.shows["regions"]
            and view.is_true
            and len(self.places)
            and not picture.method.has_limits
        )
        if has_regions and picture.method.unbound != EUCLIDEAN:
            self._paint_other_regions(painter, picture)
        elif has_regions:
            low, high = np.transpose(self.box.viewRange())
            cells = regions((self.places - low) / view.units, low * 0, (high - low) / view.units)
            pixels = [to_pixels(self.box, cell * view.units + low) for cell in cells]
            painting.paint_regions(painter, pixels, picture.colors, self.theme)
        self._paint_rulings(painter, view)
        if len(view.x) > SYMBOL_ROWS:
            self._raster.paint(painter, picture, self.box, self.theme)
        elif self.shows["joins"] and picture.joinable and len(view.x) <= JOIN_ROWS:
            rows = to_pixels(self.box, np.column_stack([view.x, view.y]))
            labels = picture.styles.labels()
            drawn = ~np.isnan(rows).any(axis=1)
            for number, center in enumerate(to_pixels(self.box, self.places)):
                color = self.theme.cluster(picture.colors[number])
                painting.paint_joins(painter, rows[(labels == number) & drawn], center, color)
        if len(view.x) <= FEW_ROWS:
            self._paint_centers(painter, picture)

    def _paint_other_regions(self, painter: QPainter, picture: Scene) -> None:
        size = max(round(self.box.width()), 1), max(round(self.box.height()), 1)
        limits = np.array(self.box.viewRange())
        labels = labeled_grid(picture.view, picture.method.unbound, self.places, limits, size)
        if labels is not None:
            painting.paint_labeled_grid(
                painter, labels, self.box.rect(), picture.colors, self.theme
            )

    def _paint_rulings(self, painter: QPainter, view: View | None) -> None:
        is_strip, is_line = (view.is_strip, view.is_line) if view else (False, False)
        if not (self.shows["grid"] or is_line):
            return
        area = self.box.rect()
        xs, ys = self.ticks()
        across = to_pixels(self.box, np.column_stack([xs, xs]))[:, 0]
        down = to_pixels(self.box, np.column_stack([ys, ys]))[:, 1]
        if self.shows["grid"]:
            painting.paint_grid(painter, across, down[:0] if is_strip else down, area, self.theme)
        if is_line:
            level = to_pixels(self.box, np.zeros(2))[1]
            painting.paint_number_line(painter, across, level, area, self.theme)

    def _paint_over(self, painter: QPainter) -> None:
        if (picture := self.picture) is None:
            return
        if len(picture.view.x) > FEW_ROWS:
            self._paint_centers(painter, picture)
        if self.shows["names"] and picture.names:
            self._paint_names(painter, picture)

    def _paint_centers(self, painter: QPainter, picture: Scene) -> None:
        view = picture.view
        centers = self.center_pixels()
        if self.shows["trails"] and len(picture.trail) > 1:
            passed = [view.project(step.centers) for step in picture.trail[:-1]]
            trails = to_pixels(self.box, np.array([*passed, self.places]))
            painting.paint_trails(painter, trails, picture.colors, self.theme)
        if self.spokes:
            point, distances = self.spokes
            row = to_pixels(self.box, np.array([view.x[point], view.y[point]]))
            painting.paint_spokes(painter, row, centers, distances, view.is_line, self.theme)
        is_airy = len(view.x) <= SYMBOL_ROWS and len(centers) <= RINGS
        paint = painting.paint_rings if is_airy else painting.paint_centers
        paint(painter, centers, picture.colors, self.theme, self.held)

    def _paint_names(self, painter: QPainter, picture: Scene) -> None:
        points = [point for point, _ in picture.names]
        places = to_pixels(
            self.box, np.column_stack([picture.view.x[points], picture.view.y[points]])
        )
        drawn = np.flatnonzero(~np.isnan(places).any(axis=1))
        names = [picture.names[place][1] for place in drawn]
        centers = [QRectF(x - 23, y - 23, 38, 38) for x, y in self.center_pixels().tolist()]
        painting.paint_names(
            painter,
            places[drawn],
            names,
            centers,
            self.box.rect(),
            self.theme,
            picture.view.is_line,
        )

    def center_pixels(self) -> Floats:
        return to_pixels(self.box, self.places)

    def place_at(self, point: QPointF) -> Pair:
        """Of a pixel of the box, in the axes' units."""
        (left, _), (_, top) = self.box.viewRange()
        across, up = self.pixel_size()
        return left + point.x() * across, top - point.y() * up

    def ticks(self) -> tuple[list[float], list[float]]:
        return self.x_axis.ticks(self.box.width()), self.y_axis.ticks(self.box.height())

    def pixel_size(self) -> tuple[float, float]:
        return pixel_size(self.box)
