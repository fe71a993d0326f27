"""From three million order lines to labeled customers, with a calculation and a pivot.

Both are whole processes, against pandas with scikit-learn. Then the previews of the steps.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import polars as pl
from workloads import row

ORDERS, CUSTOMERS = 3_000_000, 100_000
PEER = """
import sys, pandas as pd
from sklearn.cluster import KMeans
from sklearn.preprocessing import StandardScaler
orders = pd.read_csv(sys.argv[1], parse_dates=["date"])
orders["amount"] = orders["quantity"] * orders["price"]
orders["month"] = orders["date"].dt.month
wide = orders.pivot_table("amount", "customer ID", "month", "sum", fill_value=0)
wide["cluster"] = KMeans(6, random_state=0).fit_predict(StandardScaler().fit_transform(wide))
wide.to_csv(sys.argv[2])
"""
STEPS = [
    *("--calculate", "amount=quantity * price", "--calculate", "month=MONTH(date)"),
    *("--per", "customer ID", "--across", "month", "--sum", "amount"),
]


def write_orders(path):
    rng = np.random.default_rng(0)
    who = rng.integers(CUSTOMERS, size=ORDERS)
    days = (who % 6 * 60 + rng.normal(0, 45, ORDERS)).astype(int) % 365
    seconds = days * 86_400 + rng.integers(86_400, size=ORDERS)
    pl.DataFrame(
        {
            "order ID": np.arange(ORDERS) // 2 + 500_000,
            "customer ID": "C" + pl.Series(who).cast(pl.String),
            "date": np.datetime64("2025-01-01", "ms") + seconds * 1000,
            "country": pl.Series(["France", "Spain", "Peru", "Japan"]).gather(who % 4),
            "quantity": rng.integers(1, 12, ORDERS),
            "price": rng.lognormal(2, 0.6, ORDERS).round(2),
        }
    ).write_csv(path, datetime_format="%Y-%m-%d %H:%M:%S")


def process(*words):
    """Its seconds, and its largest memory in MB."""
    start = time.perf_counter()
    command, compiled = [sys.executable, *map(str, words)], {"PYTHONDONTWRITEBYTECODE": ""}
    child = subprocess.Popen(command, stdout=subprocess.DEVNULL, env=os.environ | compiled)
    _, status, usage = os.wait4(child.pid, 0)
    assert status == 0
    return round(time.perf_counter() - start, 2), usage.ru_maxrss // 1024


def previews(path):
    from kmeans_gui.core.work import finish
    from kmeans_gui.files.read.reading import read
    from kmeans_gui.files.read.reshaping import take
    from kmeans_gui.table.conditions import Condition
    from kmeans_gui.table.steps.calculate import Calculate
    from kmeans_gui.table.steps.filter import Filter
    from kmeans_gui.table.steps.group import Group
    from kmeans_gui.table.table import Options, Source
    from kmeans_gui.ui.steps.dialog import FIRST_ROWS

    table = finish(read(Source.file(path), Options()))
    take(table.head(10), [Calculate("x", "1")])  # the dialog has loaded the parser
    who, month = ("customer ID",), Calculate("month", "MONTH(date)")
    row("step", "first preview, ms", "all the rows, ms")
    for name, steps in {
        "calculate": [Calculate("amount", "quantity * price")],
        "filter": [Filter(Condition("country", "=", "Peru"))],
        "group": [Group(who, ("price",), (), ("order ID",), ("date",), ("country",))],
        "pivot by month": [month, Group(who, ("price",), across="month")],
    }.items():
        times = []
        for some in (table.head(FIRST_ROWS), table):
            start = time.perf_counter()
            take(some, steps)
            times.append(round(1000 * (time.perf_counter() - start)))
        row(name, *times)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        orders, out = Path(folder, "orders.csv"), Path(folder, "out.csv")
        write = f"import steps; steps.write_orders({str(orders)!r})"
        subprocess.run([sys.executable, "-c", write], cwd=Path(__file__).parent, check=True)
        ours = "-m", "kmeans_gui", "run", orders, "-k", 6, *STEPS, "-o", out
        row("program", "seconds", "MB")
        for name, words in {"ours": ours, "pandas": ("-c", PEER, orders, out)}.items():
            row(name, *min(process(*words) for _ in range(3)))
        previews(orders)
