"""The other methods: beside the default Euclidean run, and beside their own peers."""

import sys
import warnings
from functools import partial

import numpy as np
from workloads import make, row, timed

from kmeans_gui import kmeans

SHAPES = [
    ("overlap", 1_000, 4, 5),
    ("heavy", 10_000, 12, 7),
    ("overlap", 100_000, 3, 25),
    ("uniform", 100_000, 30, 6),
    ("overlap", 1_000_000, 8, 10),
    ("heavy", 1_000_000, 2, 6),
]


def name(kind, rows, width, k):
    return f"{kind} {rows:,} x {width}, k = {k}"


def beside_euclidean():
    row("workload", "Euclidean", "Manhattan", "1% set aside", "cosine")
    for shape in SHAPES:
        run = partial(kmeans, make(*shape), shape[3])
        run()  # which compiles it
        usual = timed(run)[0]
        others = {"distance": "manhattan"}, {"trim": shape[1] // 100}, {"distance": "cosine"}
        row(
            name(*shape),
            usual,
            *(f"{timed(partial(run, **how))[0] / usual:.1f}x" for how in others),
        )


def compare(title, ours, theirs):
    """Each gives its error."""
    (seconds, error), (their_seconds, their_error) = timed(ours), timed(theirs)
    gap = f"{error / their_error - 1:+.3%}"
    row(title, seconds, their_seconds, f"{their_seconds / seconds:.1f}x", gap)


def beside_peers():
    import ckmeans
    from k_means_constrained import KMeansConstrained
    from sklearn.cluster import KMeans

    def sizes(shape):
        data, (_, rows, _, k) = make(*shape), shape
        low, high = rows // k, -(-rows // k)
        compare(
            f"equal sizes, {name(*shape)}",
            lambda: kmeans(data, k, min_size=low, max_size=high).error,
            lambda: KMeansConstrained(k, low, high, random_state=0).fit(data).inertia_,
        )

    row("workload", "ours", "peer", "ratio", "error above the peer's")
    for shape in [("overlap", 600, 4, 7), ("heavy", 2500, 3, 9), ("uniform", 6000, 5, 10)]:
        sizes(shape)
    data = make(*(shape := ("overlap", 100_000, 4, 8)))
    row(
        f"equal sizes, {name(*shape)}",
        timed(partial(kmeans, data, 8, max_size=12_500))[0],
        "not run",
    )

    data = np.abs(make(*(shape := ("overlap", 200_000, 10, 12))))
    units = data / np.linalg.norm(data, axis=1, keepdims=True)

    def on_units():
        centers = KMeans(12, n_init=10, random_state=0).fit(units).cluster_centers_
        return (1 - (units @ centers.T / np.linalg.norm(centers, axis=1)).max(axis=1)).sum()

    compare(f"cosine, {name(*shape)}", lambda: kmeans(data, 12, distance="cosine").error, on_units)

    line = np.random.default_rng(0).lognormal(size=1_000_000)
    compare(
        "one column, lognormal 1,000,000, k = 20",
        lambda: kmeans(line[:, None], 20).error,
        lambda: sum(part.var() * len(part) for part in ckmeans.ckmeans(line, 20)),
    )


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    beside_peers() if "peers" in sys.argv else beside_euclidean()
