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


def write_formats() -> None:
    """`table.xls` and `table.ods` are this `table.xlsx`, saved again by LibreOffice."""
    folder = RESOURCES / "formats"
    frame = pl.DataFrame({"x": [1.0, 1.5, 2, 8, 8.5, 9], "y": [2.0, 1, 2.5, 8, 9.5, 8]})
    text = frame.write_csv()
    (folder / "table.csv").write_bytes(text.replace("x", "Höhe").encode("cp1252"))
    (folder / "table.csv.gz").write_bytes(gzip.compress(text.encode(), mtime=0))
    header = "@relation table\n@attribute x real\n@attribute y real\n@data"
    (folder / "table.arff").write_text(text.replace("x,y", header))
    frame.write_parquet(folder / "table.parquet")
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
    write_formats()
