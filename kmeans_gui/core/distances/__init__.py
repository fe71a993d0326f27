"""The ways to measure how far a row is from a center. Each is one `Distance`, listed here."""

from kmeans_gui.core.distances.angles import Correlation, Cosine
from kmeans_gui.core.distances.distance import Distance
from kmeans_gui.core.distances.euclidean import Euclidean
from kmeans_gui.core.distances.manhattan import Manhattan

DISTANCES: dict[str, Distance] = {
    each.name: each for each in (Euclidean(), Manhattan(), Cosine(), Correlation())
}
