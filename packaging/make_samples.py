"""Writes the generated samples, and the small tables that the self-test reads."""

import gzip
from pathlib import Path

import numpy as np
import polars as pl
import pyreadstat
import scipy.io
import xlsxwriter

RESOURCES = Path(__file__).parent.parent / "resources"
rng = np.random.default_rng(1)


def blobs(*shapes: tuple[float, float, float, int]) -> np.ndarray:
    return np.concatenate([rng.normal((x, y), spread, (n, 2)) for x, y, spread, n in shapes])


def write_samples() -> None:
    angles = rng.uniform(0, np.pi, 200)
    arc = np.column_stack([np.cos(angles), np.sin(angles)])
    samples = {
        "groups": blobs(
            (2, 7, 0.7, 110),
            (3.5, 2, 0.8, 130),
            (7.5, 5.5, 0.75, 120),
            (12, 8, 0.7, 80),
            (12, 2.5, 0.8, 100),
        ),
        "trap": blobs((2, 7, 0.8, 90), (7.5, 8, 0.6, 70), (7.5, 1.5, 0.6, 70), (14, 2.5, 0.7, 80)),
        "moons": 4 * np.concatenate([arc, (1, 0.5) - arc]) + rng.normal(0, 0.25, (400, 2)),
        "uneven": blobs((5, 5, 1.7, 500), (11.2, 7, 0.4, 40), (11.2, 3.5, 0.4, 40)),
    }
    for name, rows in samples.items():
        frame = pl.DataFrame(rng.permutation(rows).round(2), schema=["x", "y"])
        frame.write_csv(RESOURCES / "samples" / f"{name}.csv")


def write_customers() -> None:
    """Four made-up kinds of shopper, with what real tables have: an ID, words, a tail and gaps.

    Churn is an outcome, which is there to be compared with the clusters.
    """
    rng = np.random.default_rng(2)
    kinds = [  # how many, age, orders a year, an order's size, days away, on sale, churn
        (200, 26, 14, 22, 18, 0.62, 0.22, {"app": 0.9, "website": 0.1}),
        (170, 41, 8, 85, 35, 0.22, 0.1, {"website": 0.86, "app": 0.08, "store": 0.06}),
        (85, 54, 26, 160, 9, 0.06, 0.02, {"store": 0.85, "website": 0.15}),
        (145, 60, 2, 40, 210, 0.35, 0.55, {"store": 0.8, "website": 0.2}),
    ]
    parts = []
    for n, age, orders, size, away, sale, churn, channels in kinds:
        counts = 1 + rng.poisson(orders - 1, n)
        columns = {
            "age": rng.normal(age, 6.5, n).clip(18).astype(int),
            "orders": counts,
            "spend": (counts * size * rng.lognormal(0, 0.35, n)).round(2),
            "days since last order": rng.gamma(6, away / 6, n).astype(int),
            "share on sale": rng.beta(24 * sale, 24 * (1 - sale), n).round(2),
            "channel": rng.choice(list(channels), n, p=list(channels.values())),
            "churn": np.where(rng.random(n) < churn, "yes", "no"),
        }
        parts.append(pl.DataFrame(columns))
    table = pl.concat(parts)[rng.permutation(600)]
    ages = table["age"].scatter(rng.choice(600, 14, replace=False), None)
    table = table.with_columns(ages).insert_column(
        0, pl.Series("customer ID", [f"C{n:04}" for n in range(1001, 1601)])
    )
    table.write_csv(RESOURCES / "samples" / "customers.csv")


def write_orders() -> None:
    """A year of a made-up shop's order lines, with no amount, and some with no customer."""
    rng = np.random.default_rng(3)
    kinds = [(110, 2, 2, 0, 150), (90, 3, 3, 230, 365), (70, 9, 5, 0, 365), (20, 16, 30, 0, 365)]
    prices = np.array([2.5, 3.9, 4.5, 6, 8.5, 12, 19, 24])
    lines = []
    for n, orders, quantity, first, last in kinds:  # with the days between which they buy
        for customer in rng.integers(10_000, 99_999, n):
            country = rng.choice(["France", "Germany", "Spain", "Italy"])
            for day in rng.integers(first, last, 1 + rng.poisson(orders - 1)):
                who = None if rng.random() < 0.04 else f"C{customer}"
                for price in rng.choice(prices, rng.integers(1, 4), replace=False):
                    lines.append(
                        (
                            int(day),
                            who,
                            customer,
                            str(country),
                            1 + rng.poisson(quantity - 1),
                            price,
                        )
                    )
    names = ["day", "customer ID", "buyer", "country", "quantity", "price"]
    frame = pl.DataFrame(lines, names, orient="row").sort("day", "buyer", maintain_order=True)
    frame.select(
        pl.format("N{}", pl.struct("day", "buyer").rle_id() + 1001).alias("order ID"),
        *names[1:2],
        *names[3:],
        date=pl.date(2025, 1, 1) + pl.duration(days="day"),
    ).write_csv(RESOURCES / "samples" / "orders.csv")


def write_formats() -> None:
    """`table.xls` and `table.ods` are this `table.xlsx`, saved again by LibreOffice."""
    folder = RESOURCES / "formats"
    frame = pl.DataFrame({"x": [1.0, 1.5, 2, 8, 8.5, 9], "y": [2.0, 1, 2.5, 8, 9.5, 8]})
    text = frame.write_csv()
    (folder / "table.csv").write_bytes(text.replace("x", "Höhe").encode("cp1252"))
    (folder / "table.csv.gz").write_bytes(gzip.compress(text.encode(), mtime=0))
    header = "@relation table\n@attribute x real\n@attribute y real\n@data"
    (folder / "table.arff").write_text(text.replace("x,y", header))
    zoned = pl.datetime(2024, 3, 31, 9, time_zone="Europe/Berlin")
    frame.with_columns(at=zoned).write_parquet(folder / "table.parquet")
    np.save(folder / "table.npy", frame.to_numpy())
    scipy.io.savemat(folder / "table.mat", {"X": frame.to_numpy()})
    pyreadstat.write_sav(frame, str(folder / "table.sav"))
    pyreadstat.write_dta(frame, str(folder / "table.dta"))
    with xlsxwriter.Workbook(folder / "table.xlsx") as book:
        sheet = book.add_worksheet()
        for line, row in enumerate([frame.columns, *frame.rows()]):
            sheet.write_row(line, 0, row)


if __name__ == "__main__":
    write_samples()
    write_customers()
    write_orders()
    write_formats()
