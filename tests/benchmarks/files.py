"""Reading, writing and the whole command, on 1,000,000 rows of 10 columns, against pandas."""

import subprocess
import sys
import tempfile
from pathlib import Path

import pandas as pd
from workloads import row, timed, write_csv, write_customers

from kmeans_gui.core.work import finish
from kmeans_gui.files.read.reading import read
from kmeans_gui.files.write import writing
from kmeans_gui.findings import sheets
from kmeans_gui.table.table import Options, Source

SCRIPT = """
import sys, pandas, sklearn.cluster
table = pandas.read_csv(sys.argv[1])
table["cluster"] = sklearn.cluster.KMeans(8, n_init=10, random_state=0).fit_predict(table) + 1
table.to_csv(sys.argv[2], index=False)
"""
MIXED_SCRIPT = """
import sys, numpy, pandas, sklearn.cluster
table = pandas.read_csv(sys.argv[1])
numbers = table.select_dtypes("number")
numbers = numbers.apply(lambda column: numpy.log1p(column) if column.skew() > 2 else column)
numbers = ((numbers - numbers.mean()) / numbers.std()).fillna(0)
words = pandas.get_dummies(table.select_dtypes(exclude="number"), dtype=float) * 2**0.5
points = pandas.concat([numbers, words], axis=1)
table["cluster"] = sklearn.cluster.KMeans(8, n_init=10, random_state=0).fit_predict(points) + 1
table.to_csv(sys.argv[2], index=False)
"""
# Runs our command, then prints the process's peak memory in kB.
OURS = """
import sys; from kmeans_gui.__main__ import main; main()
print(next(line.split()[1] for line in open("/proc/self/status") if "VmHWM" in line))
"""


def python(code, *words):
    return subprocess.check_output([sys.executable, "-c", code, *map(str, words)], text=True)


def compare(name, ours, theirs):
    (mine, _), (other, _) = timed(ours, 3), timed(theirs, 3)
    row(name, mine, other, f"{other / mine:.1f}x")


def ours_read(path):
    return finish(read(Source.file(path), Options()))


def against_pandas(folder):
    path, out = write_csv(folder / "data.csv", 1_000_000, 10), folder / "out.csv"
    european, small = folder / "european.csv", folder / "small.xlsx"
    european.write_bytes(path.read_bytes().translate(bytes.maketrans(b",.", b";,")))
    table, frame = ours_read(path), pd.read_csv(path)
    rows = sheets.own_rows(table)
    row("task", "ours", "pandas", "ratio")
    mixed = write_customers(folder / "mixed.csv", 500_000)
    for data in (path, mixed):  # so that no timing includes compiling
        python(OURS, "run", data, "-k", 8)
    compare("read CSV", lambda: ours_read(path), lambda: pd.read_csv(path))
    compare(
        "read CSV, decimal commas",
        lambda: ours_read(european),
        lambda: pd.read_csv(european, sep=";", decimal=","),
    )
    compare(
        "write CSV",
        lambda: finish(writing.write(out, [rows], Options())),
        lambda: frame.to_csv(out, index=False),
    )
    some = sheets.own_rows(ours_read(write_csv(folder / "some.csv", 50_000, 10)))
    compare(
        "write .xlsx, 50,000 rows",
        lambda: finish(writing.write(small, [some], Options())),
        lambda: frame[:50_000].to_excel(small, index=False),
    )
    compare(
        "read .xlsx, 50,000 rows",
        lambda: ours_read(small),
        lambda: pd.read_excel(small, engine="calamine"),
    )
    compare(
        "whole process, CSV to labeled CSV, k = 8",
        lambda: python(OURS, "run", path, "-k", 8, "-o", out),
        lambda: python(SCRIPT, path, out),
    )
    names = mixed.open().readline().strip().split(",")
    compare(
        "the same with 500,000 rows of categories, skew and gaps",
        lambda: python(OURS, "run", mixed, "-k", 8, "-o", out, "--columns", *names),
        lambda: python(MIXED_SCRIPT, mixed, out),
    )


def growth(folder):
    row("whole process", "seconds", "peak MB", "48 bytes a cell + twice the text, MB")
    shapes = [
        (1000, 10, 8),
        (10**5, 10, 8),
        (10**6, 10, 8),
        (10**7, 10, 8),
        (2000, 5000, 8),
        (10**6, 10, 500),
    ]
    for rows, width, k in shapes:
        path = write_csv(folder / "data.csv", rows, width)
        words = "run", path, "-k", k, "-o", folder / "out.csv"
        seconds, said = timed(lambda words=words: python(OURS, *words), 3, 3)
        allowed = (48 * rows * width + 2 * path.stat().st_size) / 1e6
        row(
            f"{rows:,} x {width:,}, k = {k}",
            seconds,
            round(int(said.split()[-1]) * 1.024e-3),
            round(allowed),
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        (growth if "growth" in sys.argv else against_pandas)(Path(scratch))
