import datetime
import gzip

import numpy as np
import polars as pl
import pyreadstat
import pytest
import scipy.io
import xlsxwriter
from hypothesis import given
from hypothesis import strategies as st
from tables import from_file, names, said, ticked, values

from kmeans_gui.files import limits
from kmeans_gui.files.samples import FORMAT_SAMPLES
from kmeans_gui.text.message import Problem

FRAME = pl.DataFrame({"x": [1.5, 2.25, None], "y": [3.0, 1.234, 9.0]})
NUMBERS = [[1.5, 2.25, None], [3, 1.234, 9]]


def workbook(path, **sheets):
    with xlsxwriter.Workbook(path, {"default_date_format": "yyyy-mm-dd"}) as book:
        for name, rows in sheets.items():
            page = book.add_worksheet(name)
            for i, row in rows.items() if isinstance(rows, dict) else enumerate(rows):
                page.write_row(i, 0, row)
    return path


WRITERS = {
    "a.parquet": FRAME.write_parquet,
    "a.npy": lambda path: np.save(path, FRAME.to_numpy()),
    "a.mat": lambda path: scipy.io.savemat(path, {"k": 3, "X": FRAME.to_numpy()}),
    "old.mat": lambda path: scipy.io.savemat(path, {"X": FRAME.to_numpy()}, format="4"),
    "ascii.mat": lambda path: np.savetxt(path, FRAME.to_numpy()),
    "a.sav": lambda path: pyreadstat.write_sav(FRAME, str(path)),
    "a.dta": lambda path: pyreadstat.write_dta(FRAME, str(path)),
    "a.xlsx": lambda path: workbook(path, Data=[FRAME.columns, *FRAME.rows()]),
    "a.csv.gz": lambda path: path.write_bytes(gzip.compress(FRAME.write_csv().encode())),
    "text.xls": lambda path: path.write_text(FRAME.write_csv(separator="\t")),
    "a.arff": lambda path: path.write_text(
        "% about\n@RELATION r\n@attribute x real\n@attribute 'y' numeric\n@attribute s string\n"
        "@attribute c {1,2}\n@data\n1.5,3,'a, b',1\n% note\n2.25, 1.234,'it\\'s',2\n?,9,c,1\n"
    ),
}


@pytest.mark.parametrize("name", WRITERS)
def test_each_format(tmp_path, name):
    WRITERS[name](tmp_path / name)
    assert values(from_file(tmp_path / name)) == NUMBERS


@pytest.mark.parametrize("name", WRITERS)
def test_a_cut_off_file_is_refused_or_read(tmp_path, name):
    WRITERS[name](path := tmp_path / name)
    data = path.read_bytes()
    for length in range(0, len(data), max(len(data) // 6, 1)):
        path.write_bytes(data[:length])
        try:
            assert len(from_file(path)) <= 3
        except Problem as problem:
            assert name in str(problem)


@pytest.mark.parametrize("path", FORMAT_SAMPLES, ids=lambda path: path.name)
def test_the_self_test_samples_hold_the_same_table(path):
    assert values(from_file(path)) == [[1, 1.5, 2, 8, 8.5, 9], [2, 1, 2.5, 8, 9.5, 8]]


def test_sheets(tmp_path):
    day = datetime.date(2024, 1, 31)
    path = workbook(
        tmp_path / "b.xlsx",
        Cover=[["Our survey"], ["Made in", 2024]],
        Data=[
            ["Title"],
            [],
            ["id", "day", "x"],
            ["007", day, "1,5"],
            ["010", day, 1.234],
            ["Total", None, 2.734],
        ],
        More=[["z"], [0.1 + 0.2], [1e-12]],
    )
    table = from_file(path)
    assert (names(table), ticked(table), values(table)[1]) == (
        ["id", "day", "x"],
        ["x"],
        [1.5, 1.234],
    )
    assert table.grid.cells.row(0) == ("007", day, "1,5") and "Cover, More" in said(table)
    assert values(from_file(path, sheet="more")) == [[pytest.approx(0.3, rel=1e-15), 1e-12]]
    with pytest.raises(Problem, match="only Cover, Data, More"):
        from_file(path, sheet="Nope")


def test_a_stray_far_cell_is_refused_and_located(tmp_path):
    rows = {0: ["x"], 1: [1], 2: [2], 999_999: [None] * 16_000 + ["oops"]}
    with pytest.raises(Problem, match="row 1000000"):
        from_file(workbook(tmp_path / "far.xlsx", Data=rows))


def test_value_labels_make_a_category(tmp_path):
    labels = {"kind": {1: "cat", 2: "dog"}, "score": {1: "lowest"}}
    labels |= {question: {1: "no", 2: "maybe", 3: "yes"} for question in ("q1", "q2")}
    frame = pl.DataFrame({"kind": [1.0, 2.0], "score": [1.0, 4.0], "q1": [1, 3], "q2": [2, 3]})
    pyreadstat.write_sav(frame, str(tmp_path / "a.sav"), variable_value_labels=labels)
    table = from_file(tmp_path / "a.sav")
    assert (ticked(table), table.text(0).to_list()) == (["score", "q1", "q2"], ["cat", "dog"])


def test_pickles_are_never_loaded(tmp_path):
    np.save(tmp_path / "a.npy", np.array([{"a": 1}], dtype=object))
    with pytest.raises(Problem, match="not safe"):
        from_file(tmp_path / "a.npy")


@given(st.binary(min_size=30, max_size=200))
def test_binary_files_are_refused(tmp_path, noise):
    (path := tmp_path / "image.png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + noise)
    with pytest.raises(Problem):
        from_file(path)


def test_limits(tmp_path, monkeypatch):
    (path := tmp_path / "wide.csv").write_text("1," * 30_000 + "1\n")
    with pytest.raises(Problem, match="limit is 20,000"):
        from_file(path)
    monkeypatch.setattr(limits, "free_memory", lambda: 1000)
    with pytest.raises(Problem, match="memory"):
        from_file(path)


def test_a_matlab_file_that_crashes_its_reader_is_refused(tmp_path):
    scipy.io.savemat(path := tmp_path / "a.mat", {"X": FRAME.to_numpy()})
    data = bytearray(path.read_bytes())
    data[176] = 0  # the type of the matrix's cells
    path.write_bytes(data)
    with pytest.raises(Problem, match="damaged"):
        from_file(path)
