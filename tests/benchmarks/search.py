"""The `best` start against ten restarts of scikit-learn and against breathing k-means."""

import sys
import time
import warnings

from bkmeans import BKMeans
from sklearn.cluster import KMeans
from workloads import TUNED, UNTUNED, make, row, timed

from kmeans_gui import kmeans


def compare(kind, rows, width, k):
    data = make(kind, rows, width, k)
    ours, result = timed(lambda: kmeans(data, k), most=2)
    restarts, first = timed(lambda: KMeans(k, n_init=10, random_state=0).fit(data), most=2)
    breathing, second = timed(lambda: BKMeans(n_clusters=k, random_state=0).fit(data), most=2)
    assert len(second.cluster_centers_) == k
    time.sleep(0.3)  # the peers' idle threads spin for a while
    gap = result.sse / min(first.inertia_, second.inertia_) - 1
    ratio = min(restarts, breathing) / ours
    name = f"{kind} {rows:,} x {width}, k = {k}"
    row(name, ours, restarts, breathing, f"{ratio:.1f}x", f"{gap:+.3%}", result.converged)
    return min(restarts, breathing), min(first.inertia_, second.inertia_)


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    row("workload", "ours", "n_init=10", "bkmeans", "ratio", "SSE above the better", "converged")
    for load in UNTUNED if "untuned" in sys.argv else TUNED:
        compare(*load)
