"""The Python door."""

from typing import cast

import numpy as np
from numpy.typing import ArrayLike

from kmeans_gui.core import clustering
from kmeans_gui.core.arrays import Floats
from kmeans_gui.core.clustering import Clustering
from kmeans_gui.core.points import Points, check_size
from kmeans_gui.core.settings import Init, Settings, Update
from kmeans_gui.core.weights import check_weights
from kmeans_gui.core.work import finish
from kmeans_gui.text.message import Problem


def kmeans(
    data: ArrayLike,
    k: int,
    init: Init | ArrayLike = "best",
    max_iter: int | None = None,
    tol: float = 0.0,
    seed: int = 0,
    update: Update = "lloyd",
    weights: ArrayLike | None = None,
    distance: str = "euclidean",
    min_size: int | None = None,
    max_size: int | None = None,
    trim: int = 0,
    improve: bool = False,
) -> Clustering:
    """Clusters the rows of `data` (n, d), which is neither scaled nor changed.

    `init` is "best", "kmeans++", "rows", "box", "partition", "farthest", or up to k starting
    centers (m, d). A row counts as many times as its one of the `weights` (n,) says. `distance` is
    "euclidean", "manhattan", "cosine" or "correlation". The sizes limit each cluster's rows, the
    `trim` rows that fit worst get the label -1, and `improve` searches on for some seconds.

    The result has `labels` (from 0), `centers`, `distances`, `sizes`, `error`, `sse`,
    `total_distance`, `iterations` and `converged`. Bad input raises a `ValueError`.
    """
    word = cast(Init, init) if isinstance(init, str) else "kmeans++"
    settings = Settings(
        k=k,
        init=word,
        max_iter=max_iter,
        tol=tol,
        seed=seed,
        update=update,
        distance=distance,
        min_size=min_size,
        max_size=max_size,
        trim=trim,
    )
    rows = _matrix(data, "data")
    points = Points.of(rows, None if weights is None else _weights(weights, len(rows)))
    placed = np.empty((0, points.width))
    if not isinstance(init, str):
        placed = _matrix(init, "init").copy()
        check_size(placed)
        if len(placed) > k or placed.shape[1] != points.width:
            raise Problem(
                "init must have at most {k} {k:row/rows} of {d} {d:number/numbers}, "
                "but its shape is {shape}.",
                k=k,
                d=points.width,
                shape=str(placed.shape),
            )
    found = finish(clustering.cluster(points, placed, settings))
    return finish(clustering.improve(points, found)) if improve else found


def _weights(values: ArrayLike, rows: int) -> Floats:
    weights = _matrix(np.reshape(values, (-1, 1)), "weights").ravel()
    if len(weights) != rows:
        raise Problem("There are {n:,} weights for {rows:,} rows.", n=len(weights), rows=rows)
    check_weights(weights)
    return weights


def _matrix(values: ArrayLike, name: str) -> Floats:
    try:
        array = np.asarray(values)
        if array.dtype.kind in "cmM" or np.ma.is_masked(values):
            raise TypeError("it has complex numbers, dates or masked values")
        array = array.astype(np.float64, copy=False)
    except (TypeError, ValueError, OverflowError) as error:
        raise Problem("{name} must be a table of numbers: {why}.", name=name, why=error) from None
    if array.ndim != 2 or not array.size:
        raise Problem(
            "{name} must have rows and columns, but its shape is {shape}.",
            name=name,
            shape=str(array.shape),
        )
    return array
