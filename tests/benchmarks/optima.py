"""How often `best`, or Improve after it, comes within 0.01% of a known error.

Usage: optima.py TABLE.csv [SEEDS [improve]]. The table has the columns `file`, `k` and `sse`, and
its data files lie beside it. They are not ours to ship.
"""

import csv
import sys
import time
from pathlib import Path

import numpy as np
from workloads import row

from kmeans_gui import kmeans


def load(path):
    if path.suffix == ".csv":  # the last column is the class
        return np.loadtxt(path, delimiter=",")[:, :-1]
    return np.loadtxt(path, skiprows=int(path.suffix == ".txt"))


if __name__ == "__main__":
    table, seeds = Path(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 20
    improve = "improve" in sys.argv
    kmeans(np.eye(5), 2)
    everything = []
    row("file", "k", "within 0.01%", "worst gap", "ms a run")
    for entry in csv.DictReader(table.read_text().splitlines()):
        data, k = load(table.parent / entry["file"]), int(entry["k"])
        began = time.perf_counter()
        gaps = np.array(
            [
                kmeans(data, k, seed=s, improve=improve).sse / float(entry["sse"]) - 1
                for s in range(seeds)
            ]
        )
        each = (time.perf_counter() - began) / seeds * 1000
        row(entry["file"], k, f"{np.mean(gaps < 1e-4):.0%}", f"{gaps.max():.3%}", each)
        everything.extend(gaps)
    share = np.mean(np.array(everything) < 1e-4)
    print(f"{share:.1%} within 0.01%, mean gap {np.mean(everything):.4%}")
