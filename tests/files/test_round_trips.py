"""Every cell comes back whole, from each format that is read to each that is written."""

import csv
import datetime as dt
import json
import zipfile
from decimal import Decimal

import polars as pl
import pyreadstat
import pytest
import xlsxwriter
from hypothesis import given
from hypothesis import strategies as st
from polars.testing import assert_frame_equal
from python_calamine import CalamineWorkbook
from tables import clustered, from_file, from_text, values

from kmeans_gui.core.work import finish
from kmeans_gui.files.project import archive
from kmeans_gui.files.write import writing
from kmeans_gui.files.write.atomic import replacing
from kmeans_gui.files.write.writing import CLIPBOARD_CELLS, as_text
from kmeans_gui.findings import sheets
from kmeans_gui.findings.sheets import Sheet
from kmeans_gui.results.state import State
from kmeans_gui.text.message import Problem


def exported(table, path):
    """By way of a project, so that this is held to the same."""
    project = path.with_name("p.kmeans")
    finish(archive.save(State.of(clustered(table, columns=(0,), k=1)), project))
    table = finish(archive.load(project)).table
    finish(writing.write(path, [sheets.own_rows(table)], table.grid.found))
    if path.suffix == ".parquet":
        return pl.read_parquet(path)
    if path.suffix == ".xlsx":
        assert b"<f>" not in zipfile.ZipFile(path).read("xl/worksheets/sheet1.xml")
        page = CalamineWorkbook.from_path(path).get_sheet_by_index(0, load_merged_cells=False)
        return page.to_python(preserve_errors=True, empty_as_none=True)[1:]
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file, delimiter="\t" if path.suffix == ".tsv" else ","))[1:]


def write_workbook(frame, path):
    with xlsxwriter.Workbook(path, {"default_date_format": "yyyy-mm-dd"}) as book:
        for line, row in enumerate([frame.columns, *frame.rows()]):
            (book.worksheets() or [book.add_worksheet()])[0].write_row(line, 0, row)


WRITERS = {
    "csv": pl.DataFrame.write_csv,
    "parquet": pl.DataFrame.write_parquet,
    "arrow": pl.DataFrame.write_ipc,
    "jsonl": pl.DataFrame.write_ndjson,
    "xlsx": write_workbook,
    "sav": lambda frame, path: pyreadstat.write_sav(frame, str(path)),
    "dta": lambda frame, path: pyreadstat.write_dta(frame, str(path)),
}
ROW = st.tuples(
    st.integers(-(10**8), 10**8).map(lambda whole: whole / 1024),
    st.integers(1, 10**9),
    st.sampled_from(["007", "+4915112345678", "3D2", "0012"]),
    st.text('ab北é,;"<>&_ ', max_size=5).map(lambda middle: f"w{middle}z"),
    st.none() | st.dates(dt.date(1950, 1, 1), dt.date(2100, 1, 1)),
)


@given(
    st.lists(ROW, min_size=2, max_size=5, unique_by=lambda row: row[0]),
    st.sampled_from(list(WRITERS)),
    st.sampled_from(writing.SUFFIXES),
)
def test_any_table_from_any_format_to_any_other(tmp_path, rows, source, target):
    rows = [(0.5, 7, "007", "w", dt.date(2024, 1, 31)), *rows]
    frame = pl.DataFrame(rows, ["x", "id", "branch", "word", "day"], orient="row")
    WRITERS[source](frame, path := tmp_path / f"in.{source}")
    back = exported(from_file(path), tmp_path / f"out{target}")
    if source == "jsonl":  # it has no dates
        rows = [(*row[:4], row[4] and str(row[4])) for row in rows]
    if target in (".csv", ".tsv"):
        rows = [(*row[:4], str(row[4] or "")) for row in rows]
        back = [(float(x), int(number), *rest) for x, number, *rest in back]
    assert list(map(tuple, back.rows() if target == ".parquet" else back)) == rows


EXOTIC = pl.DataFrame(
    {
        "x": [0.1 + 0.2, 2.0, 9.0],
        "version": ["1.10", "1.1", ""],
        "tags": [[1, 2], [], None],
        "raw": [b"\x00\xff", b"", None],
        "took": [dt.timedelta(seconds=9.58), dt.timedelta(days=-1), None],
        "rate": [float("nan"), None, float("inf")],
        "big": [2**53 + 1, 5, None],
        "money": [Decimal("1.10"), Decimal("12345678901234567.89"), None],
        "day": pl.Series([-43_829, 19_753, 3_000_000], dtype=pl.Int32).cast(pl.Date),
        "at": pl.Series([dt.datetime(2024, 6, 1, 12)] * 3).dt.replace_time_zone("Asia/Tokyo"),
    }
)


def test_what_only_parquet_can_hold(tmp_path):
    EXOTIC.write_parquet(tmp_path / "in.parquet")
    table = from_file(tmp_path / "in.parquet")
    assert_frame_equal(exported(table, tmp_path / "out.parquet"), EXOTIC)
    texts = exported(table, tmp_path / "out.csv")[0]
    assert texts[1:9] == [
        "1.10",
        "[1, 2]",
        "00ff",
        "0:00:09.58",
        "NaN",
        str(2**53 + 1),
        "1.10",
        "1850-01-01",
    ]
    first, second, third = exported(table, tmp_path / "out.xlsx")
    assert first[:9] == [0.1 + 0.2, *texts[1:4], EXOTIC["took"][0], *texts[5:7], 1.1, texts[8]]
    assert first[9].endswith("+09:00") and third[5] == "inf"
    assert second[4:9] == ["-24:00:00", None, 5, "12345678901234567.89", dt.date(2024, 1, 31)]


def test_a_workbook_keeps_the_type_of_each_cell(tmp_path):
    moment, day = dt.datetime(2024, 1, 31, 9, 30, 5, 250_000), dt.date(2024, 1, 31)
    with xlsxwriter.Workbook(tmp_path / "in.xlsx", {"default_date_format": "yyyy-mm-dd"}) as book:
        page = book.add_worksheet()
        rows = [
            ["x", "day", "at", "version"],
            [1.5, day, moment, "1.10"],
            [2, "soon", None, "1.1"],
            [9, day, moment, True],
        ]
        for line, row in enumerate(rows):
            page.write_row(line, 0, row)
        page.write_error(4, 0, "#N/A")
        page.write_row(4, 1, [day, moment, 3])
    table = from_file(tmp_path / "in.xlsx")
    *back, (error, *_) = exported(table, tmp_path / "out.xlsx")
    assert (back, error.value, values(table)[0]) == (rows[1:], "#N/A", [1.5, 2, 9, None])
    assert exported(table, tmp_path / "out.csv")[3][0] == "#N/A"


def test_codes_and_user_missing_values_come_back(tmp_path):
    frame = pl.DataFrame({"x": [1.5, 2.0, 97.0], "pet": [1.0, 2.0, 1.0]})
    labels = {"variable_value_labels": {"pet": {1: "cat", 2: "dog"}}}
    pyreadstat.write_sav(frame, str(tmp_path / "a.sav"), missing_ranges={"x": [97]}, **labels)
    table = from_file(tmp_path / "a.sav")
    assert (values(table), table.text(1)[1]) == ([[1.5, 2, None]], "dog")
    assert exported(table, tmp_path / "out.xlsx") == [[1.5, 1], [2, 2], [97, 1]]

    frame = frame.with_columns(x=pl.Series([1.5, 2.0, "a"], dtype=pl.Object))
    pyreadstat.write_dta(frame, str(tmp_path / "a.dta"), missing_user_values={"x": ["a"]}, **labels)
    table = from_file(tmp_path / "a.dta")
    assert values(table) == [[1.5, 2, None]]
    assert exported(table, tmp_path / "out.csv") == [["1.5", "1"], ["2", "2"], [".a", "1"]]


def test_text_becomes_numbers_and_dates_only_where_nothing_is_lost(tmp_path):
    table = from_text(
        "x,ID,well,n,at\n-999,5524,1E5,312 p,2024-01-31T09:30\n5,41,2E3,7,2024-02-01\n"
        "6,9,3E1,8,\n7,8,3E1,9,\n"
    )
    first = [-999, 5524, "1E5", "312 p", dt.datetime(2024, 1, 31, 9, 30)]
    assert exported(table, tmp_path / "out.xlsx")[0] == first
    assert list(exported(table, tmp_path / "out.parquet").row(0)) == first


def test_whole_numbers_of_any_size_in_json(tmp_path):
    rows = [{"x": 1.5, "n": 2**60 + 1, "huge": 10**30}, {"x": 2, "n": 1, "huge": 1}]
    (tmp_path / "a.json").write_text(json.dumps(rows))
    back = exported(from_file(tmp_path / "a.json"), tmp_path / "out.csv")
    assert back[0][1:] == [str(2**60 + 1), str(10**30)]


@pytest.mark.parametrize(
    "text", [f"x,y\n1,{'😀' * 16_400}\n2,a\n", f"x,{'y' * 40_000}\n1,2\n"], ids=["cell", "name"]
)
def test_an_overlong_cell_is_refused(tmp_path, text):
    with pytest.raises(Problem, match="more text"):
        exported(from_text(text), tmp_path / "out.xlsx")


def test_a_failed_write_names_its_cause_and_not_the_draft(tmp_path):
    with (
        pytest.raises(Problem, match=r"a\.csv: No space left\. Any"),
        replacing(tmp_path / "a.csv", []),
    ):
        raise OSError(28, "No space left", ".draft.part")


def test_the_clipboard_takes_only_so_many_cells():
    column = pl.zeros(CLIPBOARD_CELLS // 2 + 1, eager=True)
    with pytest.raises(Problem, match="clipboard"):
        as_text(Sheet("", ["a", "b"], [column, column]), ".")
