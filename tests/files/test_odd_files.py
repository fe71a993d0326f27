"""One odd column or tag spoils no file, and no file is read as something that it is not."""

import contextlib
import json
import sqlite3
import struct
import zipfile

import numpy as np
import polars as pl
import pyreadstat
import pytest
from PIL import Image, PngImagePlugin
from tables import clustered, from_file, names, said, values

from kmeans_gui.core.work import finish
from kmeans_gui.files.write.labels import write_labels
from kmeans_gui.text.message import Problem

X = [1.5, 2, 9]
ODD_COLUMNS = {
    "never": pl.Series([2**62, 1, 2]).cast(pl.Datetime("ms")),
    "far day": pl.Series([2**31 - 1, 1, 2], dtype=pl.Int32).cast(pl.Date),
    "forever": pl.Series([2**62, 1, 2]).cast(pl.Duration("ms")),
    "extension": pl.Series(["{}"] * 3).ext.to(pl.Extension("arrow.json", pl.String)),
}


def check_whole_way(path):
    result = clustered(from_file(path), columns=(0,))
    for suffix in (".csv", ".xlsx", ".parquet"):
        finish(write_labels(path.with_name("out" + suffix), result, [], str, True))
    assert values(result.table)[0] == X


@pytest.mark.parametrize("kind", ODD_COLUMNS)
def test_an_odd_column_in_parquet(tmp_path, kind):
    pl.DataFrame({"x": X, "odd": ODD_COLUMNS[kind]}).write_parquet(tmp_path / "a.parquet")
    check_whole_way(tmp_path / "a.parquet")


@pytest.mark.parametrize("cell", [r'"\ud83d"', r'"\ud83d\ude00\\ud83d"', '"a\tb"', "1" + "0" * 400])
def test_an_odd_cell_in_json(tmp_path, cell):
    (tmp_path / "a.json").write_text(f'[{{"x": 1.5, "odd": {cell}}}, {{"x": 2}}, {{"x": 9}}]')
    check_whole_way(tmp_path / "a.json")


def test_a_date_beyond_the_calendar_in_stata(tmp_path):
    frame = pl.DataFrame({"x": X, "day": [1e8, 2, 3], "sound": [0.0, 1, 2]})
    formats = {"day": "%td", "sound": "%td"}
    pyreadstat.write_dta(frame, str(tmp_path / "a.dta"), variable_format=formats)
    check_whole_way(tmp_path / "a.dta")
    assert from_file(tmp_path / "a.dta").text(2)[0] == "1960-01-01"


def test_a_duration_in_spss_does_not_wrap(tmp_path):
    frame = pl.DataFrame({"took": [3600 * hours for hours in (1.5, 26, 50)]})
    pyreadstat.write_sav(frame, str(tmp_path / "a.sav"), variable_format={"took": "TIME8"})
    assert values(from_file(tmp_path / "a.sav")) == [[1.5, 26, 50]]


def test_odd_tags_in_pictures(tmp_path):
    picture = Image.fromarray(np.arange(18, dtype=np.uint8).reshape(2, 3, 3))
    notes = PngImagePlugin.PngInfo()
    notes.add_text("XML", "a" * 3_000_000, zip=True)
    picture.save(tmp_path / "a.png", pnginfo=notes, exif=b"Exif\0\0garbage!")
    turned = struct.pack("<HHIHH", 0x112, 3, 1, 6, 0) + struct.pack("<HHI4s", 0x11A, 2, 4, b"abc")
    picture.save(tmp_path / "a.jpg", exif=b"Exif\0\0II*\0\x08\0\0\0\x02\0" + turned + bytes(4))
    shapes = [from_file(tmp_path / name).grid.photo.rows.shape for name in ("a.png", "a.jpg")]
    assert shapes == [(2, 3), (3, 2)]


@pytest.mark.parametrize(
    "document, expected",
    [
        ({name: dict(enumerate([1.5, 2])) for name in "ABC"}, ["Column 1", "A", "B", "C"]),
        ({row: {"A": 1.5, "B": 2, "C": 9} for row in (0, 1)}, ["Column 1", "A", "B", "C"]),
        (
            {"A": {"p": "u", "q": "v"}, "B": {"p": 1, "q": 2}, "C": {"p": 3, "q": 5}},
            ["Column 1", "A", "B", "C"],
        ),
        (
            {"p": {"A": "u", "B": 1, "C": 3}, "q": {"A": "v", "B": 2, "C": 5}},
            ["Column 1", "A", "B", "C"],
        ),
    ],
)
def test_json_that_is_wider_than_long(tmp_path, document, expected):
    (tmp_path / "a.json").write_text(json.dumps(document))
    assert names(from_file(tmp_path / "a.json")) == expected


@pytest.mark.parametrize(
    "content, kind",
    [
        ({"data.bin": "", "index.html": "<table><tr><td>1<tr><td>2</table>"}, "jamovi"),
        ({"analyses.json": "[1, 2]", "internal.sqlite": ""}, "JASP"),
        (b"\x03\x7c\x01\x1f\x02\0\0\0\x41\0\x06\0" + bytes(20) + b"X", "dBase"),
        (b"+1 1:0.5 3:-1\n-1 2:0.25 3:1\n", "libsvm"),
    ],
)
def test_another_programs_file_is_refused_by_name(tmp_path, content, kind):
    if isinstance(content, bytes):
        (tmp_path / "a").write_bytes(content)
    else:
        with zipfile.ZipFile(tmp_path / "a", "w") as archive:
            for name, text in content.items():
                archive.writestr(name, text)
    with pytest.raises(Problem, match=kind):
        from_file(tmp_path / "a")


def test_lap_times_are_no_libsvm(tmp_path):
    (tmp_path / "a.txt").write_text("1 12:30 13:45\n2 12:45 14:15\n3 13:00 14:00\n")
    assert values(from_file(tmp_path / "a.txt"))[1] == [12.5, 12.75, 13]


def test_a_database_gives_its_real_table(tmp_path):
    with contextlib.closing(sqlite3.connect(tmp_path / "a.db")) as database:
        database.executescript("""
            create table books (price); insert into books values (1.5), (2), (9);
            create table links (book_id, tag references tags);
            create virtual table words using fts5(line)""")
        database.executemany("insert into links values (?, ?)", [(1, n) for n in range(50)])
        database.executemany("insert into words values (?)", [("some words",)] * 50)
        database.commit()
    assert values(table := from_file(tmp_path / "a.db")) == [X]
    assert sorted(table.grid.sheets) == ["books", "links"]


def test_a_zip_from_chinese_windows(tmp_path):
    with zipfile.ZipFile(path := tmp_path / "a.zip", "w") as archive:
        archive.writestr("Q" * 12 + ".csv", "x\n1.5\n2\n9\n")
        archive.writestr("b.csv", "x\n1\n")
    path.write_bytes(path.read_bytes().replace(b"Q" * 12, "客户销售数据".encode("gbk")))
    assert "客户销售数据.csv" in said(from_file(path))
    assert values(from_file(path, sheet="客户销售数据.csv")) == [X]
