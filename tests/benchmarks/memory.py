"""Peak memory that `kmeans` adds to the data's, against the allowance."""

import tracemalloc

from workloads import make, row

from kmeans_gui import kmeans

if __name__ == "__main__":
    row("workload", "start", "MB added", "allowed")
    for load in [
        ("overlap", 5_000_000, 3, 8),
        ("overlap", 1_000_000, 2, 500),
        ("uniform", 150_000, 64, 500),
    ]:
        data = make(*load)
        for init in ("rows", "best"):
            tracemalloc.start()
            kmeans(data, load[3], init=init, max_iter=20)
            peak = tracemalloc.get_traced_memory()[1]
            tracemalloc.stop()
            allowed = max(data.nbytes + 40 * len(data), 256e6)
            row("{} {:,} x {}, k = {}".format(*load), init, round(peak / 1e6), round(allowed / 1e6))
