"""The scatter plot: draws a `Scene`."""

import numpy as np
from PySide6.QtCore import QPointF, Signal
from PySide6.QtGui import QPainter

from kmeans_gui.core.arrays import Floats
from kmeans_gui.core.methods.method import EUCLIDEAN
from kmeans_gui.plot import labels, painting
from kmeans_gui.plot.axis import Axis
from kmeans_gui.plot.colors import Theme
from kmeans_gui.plot.display import Display
from kmeans_gui.plot.figure import Figure
from kmeans_gui.plot.layer import Layer, pixel_size, to_pixels
from kmeans_gui.plot.legend import LINE, Legend
from kmeans_gui.plot.regions import labeled_grid, regions
from kmeans_gui.plot.rows import SYMBOL_ROWS, Raster, Symbols
from kmeans_gui.plot.scene import NAMED_ROWS, Scene
from kmeans_gui.plot.view import Pair, View
from kmeans_gui.text.language import say

JOIN_ROWS = 2000
EDGE = 20  # pixels around the rows, so that a disc fits
NUMERAL = 9  # pixels; a row this near a center is under its number


class Canvas(Figure):
    zoomed = Signal(bool)  # whether the range is no longer that of the rows

    def __init__(self, theme: Theme | None = None, magnification: float = 1) -> None:
        super().__init__(Axis("bottom", room=75), Axis("left", room=58), theme, magnification)
        self.picture: Scene | None = None
        self.places = np.empty((0, 2))  # where the centers are drawn, which may be on their way
        self.others = np.empty((0, 2))  # more places to keep in sight
        self.held: int | None = None  # a center to draw larger
        self.spokes: tuple[int, Floats] | None = None  # a point, and its distance to each center
        self.is_pinned = False  # the range stays while the points change
        self.display = Display()
        self.names_columns = True  # along the axes; the window names them above the plot instead
        self._symbols = Symbols()
        self._legend = Legend()
        self._raster = Raster()
        self._fitted = True
        self._area = (1.0, 1.0)
        self.frame.addItem(self._symbols)
        self.frame.layout.removeItem(self.frame.titleLabel)
        self.frame.layout.setRowMaximumHeight(0, 2 * LINE)
        self.frame.layout.addItem(self._legend, 0, 1)
        self.frame.setContentsMargins(8, 4, 18, 8)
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
                self._show_rows(picture)
            self._show_legend(picture)

    def set_display(self, display: Display) -> None:
        old, self.display = self.display, display
        if display.equal_scales != old.equal_scales:
            self.fit()
        if self.picture and display.shapes != old.shapes:
            self._show_rows(self.picture)
        self.viewport().update()

    @property
    def has_graph_paper(self) -> bool:
        """Among few rows the grid runs both ways, so that their places can be read off."""
        return self.display.grid and (not self.picture or len(self.picture.view.x) <= NAMED_ROWS)

    def _show_rows(self, picture: Scene) -> None:
        self._symbols.show_rows(picture, self.theme, self.magnification, self.display.shapes)

    def _show_legend(self, picture: Scene) -> None:
        """Clusters need none, since their centers carry their numbers and names."""
        self._legend.show_entries(() if picture.shows_clusters else picture.legend, self.theme)

    def redraw(self) -> None:
        if (picture := self.picture) is not None:
            self.x_axis.coder, self.y_axis.coder = map(picture.view.coder, (0, 1))
            is_titled = self.names_columns or picture.view.axes is None
            for axis, title in zip((self.x_axis, self.y_axis), picture.view.titles, strict=True):
                axis.dress(self.theme, say(title) if is_titled else "")
            self.y_axis.setVisible(not picture.view.is_strip)
            self._show_legend(picture)
            self._show_rows(picture)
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
        half = np.maximum(high - low, least) * (0.53, 1.2 if view.is_strip else 0.53)
        pixels = np.maximum([self.box.width(), self.box.height()], 4 * EDGE)
        half = np.maximum(half, (high - low) / 2 / (1 - 2 * EDGE / pixels))
        if self.display.has_equal_scales(view):
            # The room that this adds goes above zero, if no value is below it.
            floor = np.where(low >= 0, np.minimum(middle - half, 0), -np.inf)
            pixels = np.maximum([self.box.width(), self.box.height()], 1) * view.units
            half = (half / pixels).max() * pixels
            middle = np.maximum(middle, floor + half)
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
            self.display.regions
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
        elif self.display.joins and picture.shows_clusters and len(view.x) <= JOIN_ROWS:
            rows = to_pixels(self.box, np.column_stack([view.x, view.y]))
            clusters = picture.styles.labels()
            drawn = ~np.isnan(rows).any(axis=1)
            for number, center in enumerate(to_pixels(self.box, self.places)):
                color = self.theme.cluster(picture.colors[number])
                painting.paint_joins(painter, rows[(clusters == number) & drawn], center, color)

    def _paint_other_regions(self, painter: QPainter, picture: Scene) -> None:
        size = max(round(self.box.width()), 1), max(round(self.box.height()), 1)
        limits = np.array(self.box.viewRange())
        nearest = labeled_grid(picture.view, picture.method.unbound, self.places, limits, size)
        if nearest is not None:
            painting.paint_labeled_grid(
                painter, nearest, self.box.rect(), picture.colors, self.theme
            )

    def _paint_rulings(self, painter: QPainter, view: View | None) -> None:
        is_strip, is_line = (view.is_strip, view.is_line) if view else (False, False)
        if not (self.display.grid or is_line):
            return
        area = self.box.rect()
        xs, ys = self.ticks()
        across = to_pixels(self.box, np.column_stack([xs, xs]))[:, 0]
        down = to_pixels(self.box, np.column_stack([ys, ys]))[:, 1]
        if self.display.grid:
            uprights = across if is_strip or self.has_graph_paper else across[:0]
            painting.paint_grid(painter, uprights, down[:0] if is_strip else down, area, self.theme)
        if is_line:
            level = to_pixels(self.box, np.zeros(2))[1]
            painting.paint_number_line(painter, across, level, area, self.theme)

    def _paint_over(self, painter: QPainter) -> None:
        if (picture := self.picture) is None:
            return
        view, theme, area = picture.view, self.theme, self.box.rect()
        centers = self.center_pixels()
        radius = painting.center_radius(len(centers)) + painting.RIM
        if self.display.trails and len(picture.trail) > 1:
            passed = [view.project(step.centers) for step in picture.trail[:-1]]
            trails = to_pixels(self.box, np.array([*passed, self.places]))
            painting.paint_trails(painter, trails, picture.colors, theme)
        if self.spokes:
            point, distances = self.spokes
            row = self._row_pixels(view, [point])[0]
            painting.paint_spokes(painter, row, centers, distances, view.is_line, theme)
        taken = labels.boxes_around(centers, radius)
        if names := picture.cluster_names:
            taken += labels.paint_center_names(painter, centers, names, radius + 2, area, theme)
        painting.paint_centers(painter, centers, picture.colors, theme, self.held)
        if len(view.x) <= NAMED_ROWS and len(centers):
            self._paint_covered_rows(painter, picture, centers, radius)
        if self.display.names and picture.names:
            places = self._row_pixels(view, [point for point, _ in picture.names])
            drawn = np.flatnonzero(~np.isnan(places).any(axis=1))
            texts = [picture.names[place][1] for place in drawn]
            labels.paint_row_names(painter, places[drawn], texts, taken, area, theme, view.is_line)

    def _paint_covered_rows(
        self, painter: QPainter, picture: Scene, centers: Floats, radius: float
    ) -> None:
        """In an exercise every point counts."""
        rows = self._row_pixels(picture.view, list(range(len(picture.view.x))))
        gaps = np.linalg.norm(rows[:, None] - centers, axis=2).min(axis=1)
        covered = (gaps > NUMERAL) & (gaps < radius)
        kinds = picture.styles.kinds()
        colors = [kinds[value][0] for value in picture.styles.values[covered].tolist()]
        painting.paint_covered_rows(painter, rows[covered], colors, self.theme)

    def _row_pixels(self, view: View, points: list[int]) -> Floats:
        return to_pixels(self.box, np.column_stack([view.x[points], view.y[points]]))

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
