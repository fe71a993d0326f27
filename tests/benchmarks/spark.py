"""Labels ROWS rows with the exported SQL on a local Spark, and compares with our own labels."""

import sys
import tempfile
import time
from pathlib import Path

import polars as pl
from pyspark.sql import SparkSession
from workloads import row, write_customers

from kmeans_gui.core.work import finish
from kmeans_gui.encoding.fitting import prepare
from kmeans_gui.encoding.recipe import Recipe
from kmeans_gui.files.read.reading import read
from kmeans_gui.files.write.sql import statement_for
from kmeans_gui.results.result import run
from kmeans_gui.table.table import Options, Source

K = 100


def write_case(folder, rows):
    """Writes the rows, each with our own label, and gives the statement."""
    source = write_customers(folder / "rows.csv", rows)
    table = finish(read(Source.file(source), Options()))
    columns = tuple(range(len(table.columns)))
    recipe = Recipe().edited(columns=columns, k=K, init="rows", max_iter=5)
    result = finish(run(prepare(table, *recipe.shaping), recipe))
    own = pl.Series("own", result.labels() + 1)
    pl.read_csv(source).with_columns(own.set(own < 1, None)).write_parquet(folder / "rows")
    return statement_for(result, "customers", "spark")


if __name__ == "__main__":
    rows = int(sys.argv[1]) if sys.argv[1:] else 10_000_000
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        statement = write_case(folder, rows)
        spark = (
            SparkSession.builder.master("local[2]")
            .config("spark.ui.enabled", "false")
            .config("spark.driver.host", "127.0.0.1")
            .config("spark.driver.bindAddress", "127.0.0.1")
            .getOrCreate()
        )
        spark.read.parquet(str(folder / "rows")).createTempView("customers")
        began = time.perf_counter()
        spark.sql(statement).write.parquet(str(folder / "labeled"))
        seconds = time.perf_counter() - began
        labeled = pl.read_parquet(folder / "labeled" / "*.parquet", columns=["own", "cluster"])
        differing = labeled["own"].ne_missing(labeled["cluster"]).sum()
        heap = spark._jvm.Runtime.getRuntime().maxMemory() // 2**20
        row("Spark", "rows", "k", "characters", "heap, MB", "seconds", "labels that differ")
        row(spark.version, f"{len(labeled):,}", K, f"{len(statement):,}", heap, seconds, differing)
        spark.stop()
