import re

import numpy as np
import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx
from tables import from_text, said, ticked, values

from kmeans_gui.findings import data_notes
from kmeans_gui.table import numbers
from kmeans_gui.table.numbers import parse


def column(*cells, separator="|"):
    return from_text(f"n{separator}x\n" + "".join(f"r{separator}{cell}\n" for cell in cells))


@pytest.mark.parametrize(
    "cell, mark, value",
    [
        ("$1,428.83", ".", 1428.83),
        ("1.428,83 €", ",", 1428.83),
        ("1\u00a0428,83", ",", 1428.83),
        ("1'428.83", ".", 1428.83),
        ("12,34,567", ".", 1234567),
        ("58.10%", ".", 58.1),
        ("58,1 %", ",", 58.1),
        ("1,5E-3", ",", 0.0015),
        (" 1.5e-3 ", ".", 0.0015),
        ("1.5D+02", ".", 150),
        ("−5", ".", -5),
        ("5-", ".", -5),
        ("(1,200.50)", ".", -1200.5),
        ("($5)", ".", -5),
        ("$(5)", ".", -5),
        ("-$5", ".", -5),
        ("$-5", ".", -5),
        ("+5", ".", 5),
        (".5", ".", 0.5),
        ("EUR 5", ".", 5),
        ("１２．５", ".", 12.5),
        *(
            (cell, ".", None)
            for cell in ["1,5", "1,23,4", "10²", "(5", "inf", "1e999", "5 6", "--5"]
        ),
        *((cell, ",", None) for cell in ["1.5", "18.00.00", "01.02.2024", "2024-01-02", "12:30"]),
    ],
)
def test_spellings(cell, mark, value):
    assert parse(pl.Series([cell]), mark).to_list() == [value]


def test_the_mark_is_decided_for_the_whole_column():
    assert values(column("0,125", "2,5", "1,750")) == [[0.125, 2.5, 1.75]]
    assert values(column("1,750", "950", "1,234,567")) == [[1750, 950, 1234567]]
    assert values(column("1.750", "950", "2.000,5")) == [[1750, 950, 2000.5]]


def test_evidence_far_down_a_long_column_counts():
    table = column(*["1,750"] * 5000, "2,5", *["1,750"] * 4999)
    assert (values(table)[0][0], table.has_unclear_mark) == (1.75, False)


def test_other_columns_settle_an_unclear_one():
    assert values(from_text("a;b\n1.234;0,5\n2.345;1,5\n"))[0] == [1234, 2345]
    assert values(from_text("a;b\n1.234;0.5\n2.345;1.5\n"))[0] == [1.234, 2.345]


@pytest.mark.parametrize("cell, separator", [("1,234", "\t"), ("1.234", ";"), ("1,234", ";")])
def test_a_true_ambiguity_is_flagged_and_named(cell, separator):
    table = column(cell, "950", separator=separator)
    assert table.has_unclear_mark and cell in said(table)


def test_three_decimals_in_a_comma_file_are_no_ambiguity():
    table = column("1.234", "2.345", separator=",")
    assert (values(table), table.has_unclear_mark, table.notes) == ([[1.234, 2.345]], False, ())


@pytest.mark.parametrize(
    "gap", ["", "NA", "n/a", "NULL", "?", "-", "..", "#DIV/0!", "#N/A", "#NAME?"]
)
def test_spellings_of_missing(gap):
    table = column("1", gap, gap, gap, "5")
    assert (values(table), table.notes) == ([[1, None, None, None, 5]], ())


def test_a_stray_word_is_a_gap_and_is_named():
    assert "“oops” in row 2" in said(column("1", "oops", "3"))


def test_mixed_units_are_pointed_out():
    assert "mixes units" in said(column("5%", "0.07", "9%"))
    assert "45%" in said(column(*["7"] * 3001, "45%"))
    assert not column("$5", "7", "$9").notes


@pytest.mark.parametrize(
    "name, cells",
    [
        ("CustomerID", [7, 3, 9]),
        ("zip code", [90210, 10001, 90210]),
        ("编号", [1, 2, 3]),
        ("shop", ["007", "010", "120"]),
        ("joined", [20240131, 20231201, 20220615]),
        ("joined", ["2024-01-31", "2023-12-01", "2022-06-15"]),
        ("joined", [43843, 44241, 45000]),
        ("timestamp", [1700000000.5, 1700000100.25, 1700000300.5]),
        ("", [1, 2, 5]),
        ("PATIENTID", [12, 7, 30]),
        ("客户ID", [12, 7, 30]),
        ("year", [2007, 2008, 2009]),
        ("n", range(1, 21)),
        ("same", [4, 4, 4]),
        ("sparse", [1, 2, "", "", ""]),
        ("cluster", [1, 2, 1]),
    ],
)
def test_columns_that_start_unticked(name, cells):
    table = from_text(f"{name},y\n" + "".join(f"{c},{i * i}.5\n" for i, c in enumerate(cells)))
    assert ticked(table) == ["y"] and table.columns[0].reason


@pytest.mark.parametrize(
    "name",
    [
        "x",
        "paid",
        "humid",
        "number of rooms",
        "distance",
        "price index",
        "lines of code",
        "sales to date",
        "mobile",
        "unpaid",
    ],
)
def test_measurements_start_ticked(name):
    assert ticked(from_text(f"{name},y\n1,5\n2,3\n3,9\n4,1\n5,2\n")) == [name, "y"]


@given(st.lists(st.none() | st.text("0123456789.-", max_size=14)), st.integers(0, 3))
def test_plain_numbers_are_read_as_python_reads_them(cells, skipped):
    def plain(cell):
        return float(cell) if cell and re.fullmatch(r"-?(\d+\.?\d*|\.\d+)", cell) else None

    cells = [cell for cell in cells if plain(cell) is not None or not cell or "-" not in cell]
    cells = [cell for cell in cells if plain(cell) is not None or not cell or ".." in cell]
    series = pl.Series(cells, dtype=pl.String)[skipped:]
    expected = list(map(plain, cells[skipped:]))
    assert numbers.parse(series, ".").to_list() == expected
    assert numbers.parse(series.str.replace_all(".", ",", literal=True), ",").to_list() == expected


def test_a_unit_in_every_cell_is_read_and_mixed_ones_start_unticked():
    table = from_text("a,b,c\n5 kg,5 kg,1 year\n7.5kg,300 g,2 years\n9,2 kg,8 years\n")
    assert (values(table)[0], ticked(table)) == ([5, 7.5, 9], ["a", "c"])


def test_a_letter_for_a_size_is_no_flag():
    assert column("5 p", "6*", "4+", 7, 8, "5 k", "2 bn", "3 M").numbers(1).tolist() == approx(
        [5, 6, 4, 7, 8, np.nan, np.nan, np.nan], nan_ok=True
    )


def test_never_are_all_unticked():
    assert ticked(from_text("id,name\n1,a\n2,b\n")) == ["id"]


def test_the_columns_that_cost_most_rows_are_named():
    rows = [f"{i}.5,{'' if i < 1 else i},{'' if i > 6 else i}" for i in range(10)]
    table = from_text("a,b,c\n" + "\n".join(rows))
    assert data_notes.blamed(table, table.ticked)[0] == [2]
