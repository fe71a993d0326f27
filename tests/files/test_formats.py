import contextlib
import datetime
import gzip
import json
import lzma
import sqlite3
import zipfile
from pathlib import Path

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
from kmeans_gui.files.read import loading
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


def zipped(path, members):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in members.items():
            archive.writestr(name, text)
    return path


def database(path, headers, rows):
    with contextlib.closing(sqlite3.connect(path)) as book:
        book.execute("pragma journal_mode = wal")
        book.execute("create table notes (line)")
        book.execute(f'create table "my ""rows""" ({", ".join(headers)})')
        book.executemany(
            f'insert into "my ""rows""" values ({", ".join("?" * len(headers))})', rows
        )
        book.commit()


def open_document(path, rows):
    space = "urn:oasis:names:tc:opendocument:xmlns"
    return zipped(
        path,
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": f'<manifest:manifest xmlns:manifest="{space}:manifest:1.0"/>',
            "content.xml": f'<office:document-content xmlns:office="{space}:office:1.0" '
            f'xmlns:table="{space}:table:1.0"><office:body><office:spreadsheet>'
            f'<table:table table:name="S">{rows}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        },
    )


def open_row(value, row="", cell=""):
    number = f'office:value-type="float" office:value="{value}"'
    return f"<table:table-row {row}><table:table-cell {cell} {number}/></table:table-row>"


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
    "a.csv.xz": lambda path: path.write_bytes(lzma.compress(FRAME.write_csv().encode())),
    "a.zip": lambda path: zipped(
        path, {"readme.txt": "1 2 3\n" * 50, "d/a.csv": FRAME.write_csv()}
    ),
    "a.npz": lambda path: np.savez(path, k=[3], X=FRAME.to_numpy()),
    "a.arrow": FRAME.write_ipc,
    "a.arrows": FRAME.write_ipc_stream,
    "a.xpt": lambda path: pyreadstat.write_xport(FRAME, str(path)),
    "a.db": lambda path: database(path, FRAME.columns, FRAME.rows()),
    "a.json": FRAME.write_json,
    "a.jsonl": FRAME.write_ndjson,
    "columns.json": lambda path: path.write_text(json.dumps(FRAME.to_dict(as_series=False))),
    "split.json": lambda path: path.write_text(
        json.dumps({"columns": ["x", "y"], "data": FRAME.rows()})
    ),
    "lists.json": lambda path: path.write_text(json.dumps([["x", "y"], *FRAME.rows()], indent=1)),
    "wrapped.json": lambda path: path.write_text(
        json.dumps({"ok": True, "found": {"items": [{"at": row} for row in FRAME.to_dicts()]}}),
        "utf-16",
    ),
    "page.xls": lambda path: path.write_text(
        "<html><style>td {}</style><table><tr><td>Menu</table>"
        "<table><tr><th colspan=2>Title<tr><th>x<th>y"
        "<tr><td>1.5<sup>2</sup><td><b>3</b><tr><td>2.25<td>1.234<tr><td>&nbsp;<td>9</table>"
    ),
    "sorted.html": lambda path: path.write_text(
        "<table><tr><th>x<th>y<tr><td><span style='DISPLAY: none'>007</span>1.5<td>3<!-- 5 -->"
        "<tr><td>2.25<sup>[1]</sup><td><i hidden>9</i><span class=sortkey>8</span>1.234"
        "<tr><td><td>9<table><tr><td>4</table></table>"
    ),
    "xml.xls": lambda path: path.write_text(
        '<?xml version="1.0"?><?mso-application progid="Excel.Sheet"?>'
        '<Workbook xmlns="urn:sheet" xmlns:ss="urn:sheet"><Worksheet><Table>'
        "<Row><Cell><Data>1.5</Data><Comment><Data>7</Data></Comment></Cell>"
        "<Cell><Data><![CDATA[3]]></Data></Cell></Row>"
        "<Row><Cell><Data><B>2</B>.25</Data></Cell><Cell><Data>1.234</Data></Cell></Row>"
        '<Row><Cell ss:Index="2"><Data>9</Data></Cell></Row></Table></Worksheet></Workbook>'
    ),
    "a.arff": lambda path: path.write_text(
        "% about\n@RELATION r\n@attribute x real\n@attribute 'y' numeric\n@attribute s string\n"
        "@attribute c {1,2}\n@data\n1.5,3,'a, b',1 % seen\n% note\n2.25, 1.234,'it\\'s',2\n"
        '?,9,"5% of it\'s",1\n'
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
    (path := tmp_path / "wide.csv").write_text(("1," * 30_000 + "1\n") * 2)
    with pytest.raises(Problem, match="limit is 20,000"):
        from_file(path)
    monkeypatch.setattr(limits, "free_memory", lambda: 1000)
    path.write_text("1,2\n" * 100_000)
    with pytest.raises(Problem, match="memory"):
        from_file(path)


def test_a_matlab_file_that_crashes_its_reader_is_refused(tmp_path):
    scipy.io.savemat(path := tmp_path / "a.mat", {"X": FRAME.to_numpy()})
    data = bytearray(path.read_bytes())
    data[176] = 0  # the type of the matrix's cells
    path.write_bytes(data)
    with pytest.raises(Problem, match="damaged"):
        from_file(path)


def test_arff_weights_relations_and_nominal_measurements(tmp_path):
    (path := tmp_path / "a.arff").write_text(
        "@relation r\n@attribute size {1,2,3,4,5,6}\n@attribute bag relational\n"
        "@attribute inner real\n@end bag\n@attribute x real\n@attribute class {0,1}\n@data\n"
        '1,"1\\n2",0.5,0, {2.5}\n6,"3",1.5,1\n3,"4\\n5",9,1,{4} % heavy\n'
    )
    table = from_file(path)
    assert names(table) == ["size", "bag", "x", "class", "instance weight"]
    assert (ticked(table), values(table)[-1]) == (["size", "x"], [2.5, 1, 4])


def test_an_old_stata_file_takes_the_given_encoding(tmp_path):
    frame = pl.DataFrame({"city": ["QQQQ", "b"], "x": [1.5, 2]})
    pyreadstat.write_dta(frame, str(path := tmp_path / "a.dta"), version=12)
    path.write_bytes(path.read_bytes().replace(b"QQQQ", "北京".encode("gbk")))
    assert from_file(path, encoding="gb18030").text(0)[0] == "北京"
    assert "--encoding" in said(from_file(path))


@pytest.mark.parametrize("journal", ["wal", "delete"])
def test_a_database_in_use_gives_what_is_committed(tmp_path, journal):
    with contextlib.closing(sqlite3.connect(path := tmp_path / "a#1?.db")) as writer:
        writer.execute(f"pragma journal_mode = {journal}")
        writer.executescript("create table t (x); insert into t values (1.5), (2.5), (7)")
        writer.execute("insert into t values (99)")
        assert values(from_file(path)) == [[1.5, 2.5, 7]]
        writer.execute("pragma cache_size = 1")  # so that the change spills into the file
        writer.executemany("insert into t values (?)", [(99,)] * 50_000)
        if journal == "wal":
            assert values(from_file(path)) == [[1.5, 2.5, 7]]
        else:
            with pytest.raises(Problem, match="changes to this database under way"):
                from_file(path)
    assert values(from_file(path)) == [[1.5, 2.5, 7]] and list(tmp_path.iterdir()) == [path]


def test_cells_that_span_rows_and_columns(tmp_path):
    (path := tmp_path / "a.html").write_text(
        "<table><tr><th>a<th>b<th>c<tr><td rowspan=2>1<td>2<td>3<tr><td>5<td>6"
        "<tr><td colspan=2>7<td>8</table>"
    )
    assert values(from_file(path)) == [[1, 1, 7], [2, 5, None], [3, 6, 8]]


def test_hidden_rows_are_pointed_out_and_can_be_left_out(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "a.xlsx") as book:
        book.add_worksheet("Cover").set_row(1, options={"hidden": True})
        page = book.add_worksheet()
        page.write_column(2, 1, ["x", 5, 7, 9])
        page.set_row(4, options={"hidden": True})
    rows = open_row(5) + open_row(7, 'table:visibility="filter"') + open_row(9)
    old = Path(__file__).parent.parent / "fixtures" / "hidden-row.xls"
    for path in (tmp_path / "a.xlsx", open_document(tmp_path / "a.ods", rows), old):
        assert "1 hidden row is used" in said(from_file(path))
        assert values(from_file(path, skip_hidden=True)) == [[5, 9]]


@pytest.mark.parametrize(
    "data, advice",
    [
        (gzip.compress(b"RDX3\nX\n\0\0\0\3"), "write.csv"),
        (b"MATLAB 7.3 MAT-file", "-v7"),
        (b"\x89HDF\r\n", "HDF5. Export"),
        (b'{"x": 1}\n{"x": ', "line 2"),
    ],
)
def test_what_stays_unread_is_named(tmp_path, data, advice):
    (tmp_path / "a").write_bytes(data)
    with pytest.raises(Problem, match=advice):
        from_file(tmp_path / "a")


def test_small_files_that_swell_are_refused_before_they_do(tmp_path, monkeypatch):
    repeated = open_row(
        0, 'table:number-rows-repeated="9000"', 'table:number-columns-repeated="900"'
    )
    workbook(tmp_path / "a.xlsx", Data=[["x" * 30_000]] * 9000)
    (tmp_path / "a.gz").write_bytes(gzip.compress(b"1,2\n" * 250_000) * 300)
    monkeypatch.setattr(limits, "free_memory", lambda: 200_000_000)
    monkeypatch.setattr(loading, "PIECE", 1_000_000)
    monkeypatch.setattr(loading, "TELLING", 30_000_000)
    for path in (open_document(tmp_path / "a.ods", repeated), tmp_path / "a.xlsx"):
        with pytest.raises(Problem, match="GB of memory"):
            from_file(path)
    with pytest.raises(Problem, match=r"It has about [5-9]\d,\d+,\d+ rows"):
        from_file(tmp_path / "a.gz")


def test_lines_of_one_length_are_counted_right(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_ROWS", 700_000)
    (path := tmp_path / "a.csv").write_text("aaa,bbbb\n" + "1.5,2.25\n" * 600_000)
    assert len(from_file(path)) == 600_000
    path.write_text("aaa,bbbb\n" + "1.5,2.25\n" * 800_000)
    with pytest.raises(Problem, match="limit is 700,000"):
        from_file(path)


def test_a_containers_limit_counts(tmp_path):
    (tmp_path / "memory.stat").write_text("anon 300\nfile 600\n")
    for limit, left in {"1000": 700, "max": float("inf")}.items():
        (tmp_path / "memory.max").write_text(limit + "\n")
        assert limits._left_in(tmp_path, "memory.max", "anon") == left


def test_a_file_that_is_held_open_says_so(tmp_path, monkeypatch):
    def held(_):
        raise PermissionError(13, "Permission denied")

    (path := tmp_path / "t.csv").write_text("1,2\n3,4\n")
    monkeypatch.setattr(type(path), "read_bytes", held)
    with pytest.raises(Problem, match="such as Excel"):
        from_file(path)
