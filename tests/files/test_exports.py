import csv
import os
import signal
import subprocess
import sys
import time
import zipfile
from collections import Counter

import numpy as np
import polars as pl
import pytest
from python_calamine import CalamineWorkbook
from tables import ORDERS, clustered, from_file, from_text, ticked

from kmeans_gui.core.work import finish
from kmeans_gui.files.read.centers import read_centers
from kmeans_gui.files.write import writing
from kmeans_gui.files.write.labels import write_labels
from kmeans_gui.findings import sheets
from kmeans_gui.findings.workbook import labeled_book
from kmeans_gui.table.table import Options, Source
from kmeans_gui.text.message import Problem

ROWS = [
    ["zip", "account", "note", "paid", "x"],
    ["007", "9007199254740993", 'says "hi", twice', "$1,428.83", "1.50"],
    ["010", "9007199254740995", "two\nlines", "$2.00", "-2.0"],
    ["020", "9007199254740997", "=1+1", "", "NA"],
    ["030", "9007199254740999", " 北京 ", "$9.10", "9"],
]
TEXT = "".join(",".join('"' + c.replace('"', '""') + '"' for c in row) + "\n" for row in ROWS)


def export(path, text=TEXT, **settings):
    table = from_text(text)
    run = clustered(table, **settings).named({0: "@big"})
    return finish(writing.write(path, labeled_book(run, path), table.grid.found)), run


def rows_of(path, separator=","):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file, delimiter=separator))


@pytest.mark.parametrize("name, separator", [("out.csv", ","), ("out.tsv", "\t")])
def test_text_keeps_every_cell_but_guards_formulas(tmp_path, name, separator):
    notes, _ = export(tmp_path / name, columns=(4,))
    rows = rows_of(tmp_path / name, separator)
    assert [row[:5] for row in rows] == [[c.replace("=", "'=") for c in row] for row in ROWS]
    assert [row[5:] for row in rows] == [
        ["cluster", "distance", "cluster_name", "no_cluster"],
        ["1", "1.75", "'@big", ""],
        ["1", "1.75", "'@big", ""],
        ["", "", "", "has gaps"],
        ["2", "0.0", "Cluster 2", ""],
    ]
    assert str(notes[0]).startswith("3 cells")
    assert (tmp_path / name).read_bytes().startswith(b"\xef\xbb\xbf")


def test_text_follows_the_source_and_can_be_clustered_again(tmp_path):
    export(path := tmp_path / "out.csv", "x;cluster\n1,5;1\n2;1\n9;2\n")
    assert rows_of(path, ";")[:2] == [
        ["x", "cluster", "cluster_2", "distance", "cluster_name"],
        ["1,5", "1", "1", "0,25", "'@big"],
    ]
    assert ticked(from_file(path)) == ["x"]


def test_workbook_has_numbers_as_numbers_and_identifiers_as_text(tmp_path):
    export(tmp_path / "out.xlsx", columns=(4,))
    book = CalamineWorkbook.from_path(tmp_path / "out.xlsx")
    rows = book.get_sheet_by_name("Rows", load_merged_cells=False).to_python()
    assert rows[1][:8] == ["007", "9007199254740993", ROWS[1][2], 1428.83, 1.5, 1, 1.75, "@big"]
    assert rows[3][2:6] == ["=1+1", "", "NA", ""]
    centers = book.get_sheet_by_name("Centers", load_merged_cells=False).to_python()
    assert centers[1] == [1, "@big", -0.25, 2]


def test_parquet_loses_nothing(tmp_path):
    export(tmp_path / "out.parquet", columns=(4,))
    row = pl.read_parquet(tmp_path / "out.parquet").row(0)
    assert row[:8] == ("007", "9007199254740993", ROWS[1][2], "$1,428.83", 1.5, 1, 1.75, "@big")


def test_too_many_rows_for_a_sheet_are_refused_before_writing(tmp_path):
    sheet = sheets.Sheet("Rows", ["x"], [pl.Series(np.zeros(2**20))])
    with pytest.raises(Problem, match="1,048,575 rows"):
        finish(writing.write(tmp_path / "out.xlsx", [sheet], Options()))
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    "text", ["x,size\n1.5,7\n2,8\n9,1\n", "x;y\n1,5;7\n2;8\n9;1\n", "x\n1,5\n2\n9\n"]
)
def test_exported_centers_work_as_a_start(tmp_path, text):
    table = from_text(text)
    run = clustered(table)
    finish(writing.write(path := tmp_path / "c.csv", [sheets.centers(run)], table.grid.found))
    loaded = read_centers(Source.file(path), run.encoder.names, table.grid.found.decimal)
    np.testing.assert_allclose(loaded, run.centers)


@pytest.mark.parametrize(
    "text, width, expected",
    [
        ("1,5\n2,5", 2, ((1, 5), (2, 5))),
        ("1,5\n2,5", 1, ((1.5,), (2.5,))),
        ("(0.4, 0.2), (0.3, 0.1)", 2, ((0.4, 0.2), (0.3, 0.1))),
        ("[[1, 2], [3, 4]]", 2, ((1, 2), (3, 4))),
        ("(0.403; 0.237)", 2, ((0.403, 0.237),)),
        ("b\ta\n1\t2", 2, ((2, 1),)),
        ("2000,2001\n5,6", 2, ((2000, 2001), (5, 6))),
    ],
)
def test_typed_centers(text, width, expected):
    assert read_centers(Source("centers", text=text), "ab"[:width], ".") == expected


def test_centers_of_the_wrong_width_are_refused():
    with pytest.raises(Problem, match="needs 2 numbers"):
        read_centers(Source("centers", text="1 2 3"), "ab", ".")


def test_a_cancel_leaves_the_older_file_whole(tmp_path):
    (path := tmp_path / "out.csv").write_text("older")
    work = writing.write(path, [sheets.own_rows(from_text(TEXT))], Options())
    next(work)
    work.close()
    assert (path.read_text(), list(tmp_path.iterdir())) == ("older", [path])


def command(tmp_path, name, rows):
    data = pl.DataFrame(np.random.default_rng(0).random((rows, 4)))
    data.write_csv(tmp_path / "data.csv")
    (tmp_path / name).write_text("older")
    option = "--save-project" if name.endswith("kmeans") else "-o"
    return [sys.executable, "-m", "kmeans_gui", "run", "data.csv", "-k", "1", option, name]


@pytest.mark.skipif(os.name != "posix", reason="needs a file size limit")
@pytest.mark.parametrize("name", ["out.csv", "out.xlsx", "out.parquet", "out.kmeans"])
def test_a_full_disk_leaves_the_older_file_whole(tmp_path, name):
    words = ["sh", "-c", 'ulimit -f 40; exec "$@"', "sh", *command(tmp_path, name, 5000)]
    done = subprocess.run(words, cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1) and "unchanged" in done.stderr
    assert (tmp_path / name).read_text() == "older" and len(list(tmp_path.iterdir())) == 2


@pytest.mark.skipif(os.name != "posix", reason="needs SIGKILL")
@pytest.mark.parametrize("name", ["out.csv", "out.kmeans"])
def test_a_kill_while_writing_leaves_the_older_file_whole(tmp_path, name):
    with subprocess.Popen(command(tmp_path, name, 700_000), cwd=tmp_path) as process:
        while process.poll() is None and not list(tmp_path.glob(".*.part")):
            time.sleep(0.001)
        process.kill()
    assert (process.returncode, (tmp_path / name).read_text()) == (-signal.SIGKILL, "older")


@pytest.mark.skipif(os.name != "posix", reason="needs signals and modes")
def test_a_draft_is_private_and_does_not_outlive_a_polite_kill(tmp_path):
    words = command(tmp_path, "out.xlsx", 200_000)
    (tmp_path / "out.xlsx").chmod(0o600)
    with subprocess.Popen(words, cwd=tmp_path) as process:
        seen = Counter()
        while process.poll() is None and max(seen.values(), default=0) < 20:
            seen.update(tmp_path.glob(".*.part"))
            time.sleep(0.005)
        mode = max(seen, key=seen.get).stat().st_mode & 0o777
        process.terminate()
    assert (mode, process.returncode, len(list(tmp_path.iterdir()))) == (0o600, 143, 2)


def test_a_workbook_past_the_limit_of_a_plain_zip(tmp_path, monkeypatch):
    monkeypatch.setattr(zipfile, "ZIP64_LIMIT", 1000)
    finish(write_labels(tmp_path / "a.xlsx", clustered(from_text(ORDERS)), [], str, True))
    assert len(from_file(tmp_path / "a.xlsx")) == 120
