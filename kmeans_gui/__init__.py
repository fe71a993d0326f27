"""K-means clustering that you can watch. `kmeans` is the door for Python programs."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from kmeans_gui.core.function import kmeans

__all__ = ["kmeans"]
__version__ = "0.2.0"


def __getattr__(name: str) -> Any:
    # Imported on demand, so that `--version` and `--help` do not wait for numpy.
    if name != "kmeans":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from kmeans_gui.core.function import kmeans

    return kmeans
