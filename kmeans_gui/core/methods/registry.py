"""The methods, by the distance that each measures."""

from kmeans_gui.core.methods.euclidean import EUCLIDEAN
from kmeans_gui.core.methods.method import Method
from kmeans_gui.core.settings import Distance

METHODS: dict[Distance, Method] = {"euclidean": EUCLIDEAN}
