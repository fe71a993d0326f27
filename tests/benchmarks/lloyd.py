"""Lloyd's algorithm against its peers: same start, at most 100 iterations, no tolerance."""

import sys
import time
import warnings

import faiss
import numpy as np
import sklearn.cluster
import sklearnex.cluster
from workloads import TUNED, UNTUNED, make, row, timed

from kmeans_gui import kmeans

LIMIT = 100


def with_faiss(data, start, iterations):
    """faiss has no stop rule, so it is given the iterations that the others needed."""
    model = faiss.Kmeans(data.shape[1], len(start), niter=iterations, max_points_per_centroid=10**8)
    single = data.astype(np.float32)
    model.train(single, init_centroids=start.astype(np.float32))
    return model.assign(single)


def compare(kind, rows, width, k):
    data = make(kind, rows, width, k)
    start = kmeans(data, k, init="rows", max_iter=1).steps[0].centers
    ours, result = timed(lambda: kmeans(data, k, init=start, max_iter=LIMIT))
    options = {"n_clusters": k, "init": start, "n_init": 1, "max_iter": LIMIT, "tol": 0}
    lloyd, model = timed(lambda: sklearn.cluster.KMeans(**options).fit(data))
    peers = [
        lloyd,
        timed(lambda: sklearn.cluster.KMeans(**options, algorithm="elkan").fit(data))[0],
        timed(lambda: sklearnex.cluster.KMeans(**options).fit(data))[0],
        timed(lambda: with_faiss(data, start, result.iterations))[0],
    ]
    time.sleep(0.3)  # the peers' idle threads spin for a while
    ratio = min(peers) / ours
    name = f"{kind} {rows:,} x {width}, k = {k}"
    row(
        name, result.iterations, ours, *peers, f"{ratio:.1f}x", f"{result.sse / model.inertia_:.5f}"
    )
    return ratio


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    row(
        "workload",
        "iterations",
        "ours",
        "lloyd",
        "elkan",
        "intelex",
        "faiss",
        "ratio",
        "SSE / lloyd's",
    )
    ratios = [compare(*load) for load in (UNTUNED if "untuned" in sys.argv else TUNED)]
    print(f"geometric mean {np.exp(np.mean(np.log(ratios))):.1f}x")
