"""A table's rows as points to cluster."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from kmeans_gui.core.arrays import Floats
from kmeans_gui.core.distances import DISTANCES
from kmeans_gui.core.points import Points, check_size
from kmeans_gui.core.settings import Center
from kmeans_gui.encoding.encoder import Encoder
from kmeans_gui.encoding.rows import NO_DIRECTION, Rows
from kmeans_gui.table.table import Table

NEIGHBORS = 5  # rows that lend a center the coordinates which nobody chose


@dataclass(frozen=True, eq=False)
class Features:
    """As large as the table's numbers, so they are made again when needed rather than kept."""

    table: Table
    encoder: Encoder
    rows: Rows
    points: Points

    @staticmethod
    def of(
        table: Table, encoder: Encoder, columns: Sequence[Floats], rows: Rows, distance: str
    ) -> "Features":
        """Without any rows that the `distance` cannot measure."""
        points = encoder.encode(columns, rows)
        if (flat := DISTANCES[distance].unmeasurable(points)).any():
            rows = rows.without(flat, NO_DIRECTION)
            points = encoder.encode(columns, rows)
        return Features(table, encoder, rows, points)

    def place(self, centers: Sequence[Center]) -> Floats:
        """(m, d): `centers` as points, with any unknown coordinate taken from the nearest rows."""
        placed = np.array(list(map(self.encoder.encode_center, centers)))
        placed = placed.reshape(len(centers), self.points.width)
        if np.isnan(placed).any():
            stride = max(len(self.points) * self.points.width // 200_000, 1)
            some = self.points.as_centers(slice(None, None, stride))
            for center in placed:
                unknown = np.isnan(center)
                squares = ((some[:, ~unknown] - center[~unknown]) ** 2).sum(axis=1)
                center[unknown] = some[np.argsort(squares)[:NEIGHBORS]].mean(axis=0)[unknown]
        if len(placed):
            check_size(np.append(placed, 1.0))
        return placed
