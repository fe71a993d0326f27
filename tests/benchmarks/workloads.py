"""Data sets and timing shared by the benchmarks."""

import time

import numpy as np
import polars as pl

# (kind, rows, columns, k)
TUNED = [
    ("digits", 1797, 64, 10),
    ("overlap", 2_000, 2, 3),
    ("overlap", 5_000, 2, 15),
    ("overlap", 1_000_000, 2, 8),
    ("overlap", 100_000, 2, 100),
    ("overlap", 500_000, 10, 10),
    ("overlap", 200_000, 32, 50),
    ("overlap", 30_000, 784, 10),
    ("overlap", 50_000, 128, 100),
    ("overlap", 5_000_000, 3, 2),
    ("uniform", 1_000_000, 1, 20),
    ("uniform", 100_000, 16, 500),
    ("uniform", 50_000, 64, 20),
    ("heavy", 200_000, 5, 30),
    ("heavy", 100_000, 50, 8),
    ("photo", 273_280, 3, 64),
]
UNTUNED = [
    ("overlap", 20_000, 6, 4),
    ("overlap", 2_000_000, 4, 25),
    ("overlap", 10_000, 300, 250),
    ("uniform", 300_000, 8, 5),
    ("uniform", 400_000, 40, 200),
    ("heavy", 150_000, 20, 60),
    ("heavy", 500_000, 2, 300),
    ("patches", 120_000, 48, 40),
]


def make(kind, rows, width, k):
    rng = np.random.default_rng(rows + width + k)
    if kind in ("digits", "photo", "patches"):
        from sklearn import datasets
    if kind == "digits":
        return np.ascontiguousarray(datasets.load_digits().data)
    if kind == "photo":
        return datasets.load_sample_image("china.jpg").reshape(-1, 3).astype(float)
    if kind == "patches":
        photo = datasets.load_sample_image("flower.jpg")
        patches = np.lib.stride_tricks.sliding_window_view(photo, (4, 4, 3)).reshape(-1, width)
        return patches[rng.choice(len(patches), rows, replace=False)].astype(float)
    if kind == "uniform":
        return rng.random((rows, width))
    noise = rng.standard_t(3, (rows, width)) if kind == "heavy" else rng.normal(size=(rows, width))
    means = rng.normal(size=(k, width)) * min(3, 3 / np.sqrt(width / 2))
    return noise + means[rng.integers(k, size=rows)]


def write_csv(path, rows, width):
    frame = pl.DataFrame(make("overlap", rows, width, 8), schema=[f"x{j}" for j in range(width)])
    frame.write_csv(path, float_precision=6)
    return path


def write_customers(path, rows):
    """Four plain numbers, four with long tails and four categories, with 3% of the cells empty."""
    rng, data = np.random.default_rng(0), make("overlap", rows, 12, 8)
    columns = {f"x{j}": data[:, j] for j in range(4)}
    columns |= {f"spend{j}": np.exp(3 + data[:, j]) for j in range(4, 8)}
    for j, count in zip(range(8, 12), (2, 4, 7, 15), strict=True):
        edges = np.quantile(data[:, j], np.linspace(0, 1, count + 1)[1:-1])
        columns[f"kind{j}"] = np.array([f"word {c}" for c in "abcdefghijklmno"])[
            edges.searchsorted(data[:, j])
        ]
    frame = pl.DataFrame(columns)
    gappy = [cells.set(pl.Series(rng.random(rows) < 0.03), None) for cells in frame]
    pl.DataFrame(gappy).write_csv(path, float_precision=2)
    return path


def timed(work, patience=1.0, most=7):
    """(the best of a few timings in seconds, the last answer)"""
    times = []
    while len(times) < most and sum(times) < patience:
        began = time.perf_counter()
        answer = work()
        times.append(time.perf_counter() - began)
    return min(times), answer


def row(*cells):
    print(
        "| " + " | ".join(f"{c:.3g}" if isinstance(c, float) else str(c) for c in cells) + " |",
        flush=True,
    )
