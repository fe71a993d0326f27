import csv
import io
import locale

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from layouts import BODY, CLEAN, NUMBERS, SAME
from tables import from_file, from_text, names, said, ticked, values

from kmeans_gui.text.message import Problem


@pytest.mark.parametrize("form", SAME)
def test_the_same_table_typed_another_way(form):
    table = from_text(SAME[form])
    assert (names(table), values(table)) == (["name", "age", "income"], NUMBERS)
    assert bool(table.doubts) == (form == "a company called Total")  # it is also the largest


@pytest.mark.parametrize("above", ["", "# a comment\n", "Members\n\n"])
def test_no_header(above):
    table = from_text(above + BODY)
    assert (names(table), values(table)) == (["Column 1", "Column 2", "Column 3"], NUMBERS)


@pytest.mark.parametrize(
    "text, expected",
    [
        (",Body,Money\nname,size,size\n" + BODY, ["name", "Body size", "Money size"]),
        ("name,Facts,\n,age,income\n" + BODY, ["name", "Facts age", "Facts income"]),
        ("country,2019,2020\n" + BODY, ["country", "2019", "2020"]),
        ("x,x,\n" + BODY, ["x", "x (2)", "Column 3"]),
        ("age,income\n" + BODY, ["Column 1", "age", "income"]),
        ("Gene,0,6,24\n" + "A,.5,.6,.3\n" * 5, ["Gene", "0", "6", "24"]),
        ("n,4000,3998,3996\n" + "A,5,6,3\n" * 5, ["n", "4000", "3998", "3996"]),
        ("0,1\n" + "0.5,1.5\n" * 12, ["0", "1"]),
        (
            "n,A,,B,\n,2023,2024,2023,2024\nx,1,2,3,4\ny,5,6,7,9\n",
            ["n", "A 2023", "A 2024", "B 2023", "B 2024"],
        ),
        ("Model,UV\nSlit,1.0\nSpeed,200\nnm,Abs\n400,.5\n401,.6\n402,.7\n", ["nm", "Abs"]),
        ("x,y\n1,2,A\n3,4,B\n5,6,C\n", ["x", "y", "Column 3"]),
        ("# Orders,y\n1,2\n3,4\n", ["# Orders", "y"]),
        ("0,1,2\n0.5,1.5,2.5\n3.5,1.5,7.5\n", ["0", "1", "2"]),
        ("# x y\n1 2\n3 5\n", ["x", "y"]),
        ("Source,Survey\nRows,3\n\nx,y\n1,2\n3,5\n6,7\n", ["x", "y"]),
    ],
)
def test_headers(text, expected):
    assert names(from_text(text)) == expected


@pytest.mark.parametrize(
    "text, expected",
    [
        ("1,5\n2,7\n", [[1, 2], [5, 7]]),
        ("x\n1,5\n2,7\n", [[1.5, 2.7]]),
        ("net price\n1,5\n2\n3,25\n", [[1.5, 2, 3.25]]),
        ("x,y\n1,5\n2,7\n", [[1, 2], [5, 7]]),
        ("1,5;2,5\n3,5;4,5\n", [[1.5, 3.5], [2.5, 4.5]]),
        ("1 2\n3 4\n", [[1, 3], [2, 4]]),
        ("x y\n1 200\n3 400\n", [[1, 3], [200, 400]]),
        ("0,1,2\n3,4,5\n6,7,9\n", [[0, 3, 6], [1, 4, 7], [2, 5, 9]]),
        ("x,y\n1,1\n2,2\n3,3\n6,6\n", [[1, 2, 3, 6], [1, 2, 3, 6]]),
        ("x\n1\nunknown\n3\n4\n", [[1, None, 3, 4]]),
        ("x,y\nNA,NA\n1,2\n3,5\n", [[None, 1, 3], [None, 2, 5]]),
        ("n,x,y\na,,\nb,1,2\nc,3,5\nd,,\n", [[None, 1, 3, None], [None, 2, 5, None]]),
        (
            "5.1,oops,1.4\n4.9,3.0,1.5\n4.7,3.2,1.3\n",
            [[5.1, 4.9, 4.7], [None, 3, 3.2], [1.4, 1.5, 1.3]],
        ),
        ("a\tb\tc\n1\t\t3\n4\t5\t6\n7\t8\t9\n", [[1, 4, 7], [None, 5, 8], [3, 6, 9]]),
        ("firm,x\nBP,5\nTotal,9\nShell,7\n", [[5, 9, 7]]),
        ("7\n", [[7]]),
        ("Name\tx\nPoint 1\t4\nPoint 2\t8\n", [[4, 8]]),
        ("Month,Sales\nJan 2024,42\nFeb 2024,83\n", [[42, 83]]),
        ("Jan 2024,42\nFeb 2024,83\n", [[42, 83]]),
        ("title,genres,x\nA,1|2|3|4,1\nB,2|5|7|8,2\n", [[1, 2]]),
        ("r,x\nGood,1\nPoor,2\nAverage,3\nGood,4\nMax,1\nAverage,9\n", [[1, 2, 3, 4, 1, 9]]),
        ("n,a,b\nS1,<0.5,12\nB,2,3\nC,3,5\n", [[None, 2, 3], [12, 3, 5]]),
        ("n,a\nA, $-   \nB,$2\n", [[0, 2]]),
        ("1850,2100\n1500,1700\n900,1200\n", [[1850, 1500, 900], [2100, 1700, 1200]]),
        ("# points\n1,2\n3,4\n", [[1, 3], [2, 4]]),
        ("Data\n170 165\n180 172\n", [[170, 180], [165, 172]]),
        ("price\n1 500\n950\n12 000\n", [[1500, 950, 12000]]),
    ],
)
def test_small_tables_keep_every_row(text, expected):
    assert values(from_text(text)) == expected


def test_quotation_marks_that_are_text_stay():
    assert from_text('n,x\n"Big" Joe,1\n5" nail,2\n').text(0).to_list() == ['"Big" Joe', '5" nail']


def test_what_is_left_out_is_said():
    notes = said(from_text("Members\n\n" + SAME["units"] + "Total,151,18632\n"))
    assert all(word in notes for word in ("Members", "years, EUR", "Total"))


@pytest.mark.parametrize(
    "text, cause",
    [
        (CLEAN.replace("5230.75", "5,230.75"), "Line 3 has 4 cells"),
        ("Title\n\n" + CLEAN + "Ed,1,2\n" * 500 + "Fay,1,2,3\n", "Line 508 has 4 cells"),
        (CLEAN.replace("Ada", "Smith, J"), "Line 2 has 4 cells"),
        ("", "empty"),
        ("a,b\n", "no rows"),
    ],
)
def test_refusals_name_the_cause(text, cause):
    with pytest.raises(Problem, match=cause):
        from_text(text)


def test_overrides():
    assert values(from_text("1,5\n2,7\n", separator="none", decimal=",")) == [[1.5, 2.7]]
    assert names(from_text("1,5\n2,7\n", header=1)) == ["1", "5"]
    assert len(from_text(CLEAN, header=0)) == 5
    assert values(from_text("x\n1\n-99\nzilch\n4\n", missing=("-99", "zilch"))) == [
        [1, None, None, 4]
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_encodings(tmp_path, encoding):
    (path := tmp_path / "d[1].csv").write_bytes("Höhe,y\n1.5,2\n3.5,7\n9,4\n".encode(encoding))
    table = from_file(path)
    assert ticked(table) == ["Höhe", "y"]
    assert ("encoding" in said(table)) == (encoding == "cp1252")


WORDS = st.text("abé北 ,;\t\"'\n|-", max_size=6).map(lambda middle: f"w{middle}z")


@given(
    st.integers(1, 4).flatmap(
        lambda width: st.lists(
            st.tuples(
                WORDS, st.lists(st.integers(-(10**8), 10**8), min_size=width, max_size=width)
            ),
            min_size=3,
            max_size=12,
        )
    ),
    st.sampled_from(",;\t|"),
    st.sampled_from([".", ","]),
    st.sampled_from(["\n", "\r\n", "\r"]),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    st.booleans(),
    st.sampled_from(["", "A title\n\n"]),
)
def test_random_tables_in_random_dialects(rows, separator, mark, end, quoting, grouped, title):
    def spell(cents):
        text = f"{cents / 100:,.2f}" if grouped else f"{cents / 100:.2f}"
        return text if mark == "." else text.translate(str.maketrans(".,", ",."))

    header = ["name", *(f"c{i}" for i in range(len(rows[0][1])))]
    cells = [(word, *map(spell, numbers)) for word, numbers in rows]
    text = title.replace("\n", end)
    for row in [header, *cells]:
        out = io.StringIO()
        csv.writer(out, delimiter=separator, quoting=quoting).writerow(row)
        text += out.getvalue().removesuffix("\r\n") + end
    table = from_text(text, detect_codes=False)
    assert (list(table.grid.headers), table.grid.cells.rows()) == (header, cells)
    assert values(table) == [[row[1][i] / 100 for row in rows] for i in range(len(header) - 1)]


PIECES = [
    *',;\t|"\n\n\n\r #-.',
    "1",
    "2.5",
    "3,5",
    "x",
    "NA",
    "Total",
    "2020",
    "é",
    "$",
    "(",
    "e",
    "\0",
]


@given(
    st.lists(st.sampled_from(PIECES), max_size=60).map("".join), st.sampled_from([None, None, 0, 2])
)
def test_any_text_gives_a_table_or_a_refusal(text, header):
    try:
        table = from_text(text, header=header)
    except Problem as problem:
        assert str(problem).startswith("Cannot read data.csv. ")
    else:
        assert len(table.columns) == len(table.grid.headers) == table.grid.cells.width > 0
        assert all(len(column) == len(table) > 0 for column in values(table))


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16", "utf-16-be"])
def test_a_letter_far_down_the_file_decides_the_encoding(tmp_path, encoding):
    text = "n,x\n" + "abc,1.5\n" * 150_000 + "Müller,2\n" + "abc,1.5\n" * 90_000
    (path := tmp_path / "long.csv").write_bytes(text.encode(encoding))
    assert from_file(path).text(0)[150_000] == "Müller"


@pytest.mark.parametrize("first", ["\n1,2,3", "1,2", "1,2,3,,"])
def test_an_uneven_first_row(first):
    assert values(from_text(f"a,b,c\n{first}\n" + "4,5,6\n" * 9))[2][1:] == [6] * 9


CELLS = [
    "1",
    "2",
    "3",
    "2.5",
    "2020",
    "1e308",
    "",
    "",
    "x",
    "y",
    "Total",
    "Mean",
    "World",
    "-",
    "# a",
    "$1",
]


@given(st.lists(st.lists(st.sampled_from(CELLS), max_size=4), max_size=14), st.sampled_from(",\t "))
def test_any_grid_gives_a_table_or_a_refusal(rows, separator):
    text = "".join(separator.join((row + [""] * 3)[: max(len(row), 3)]) + "\n" for row in rows)
    try:
        assert 0 < len(from_text(text)) <= max(len(rows), len(rows[0]))  # one line is a list
    except Problem as problem:
        assert str(problem).startswith("Cannot read data.csv. ")


POINTS = [(7 * i % 23 + 0.5, 11 * i % 31 + 0.25) for i in range(20)]


@pytest.mark.parametrize("separator", [" ", "\t", ","])
@pytest.mark.parametrize(
    "above, below",
    [
        (
            "NAME : demo\nCOMMENT : 20 places (invented)\nDIMENSION : 20\nNODE_COORD_SECTION\n",
            "EOF\n",
        ),
        ("Meter file\nDate: Fri Aug 19 13:19:52 2016\nPixels: 20\n>>>Begin<<<\n", ">>>End<<<\n"),
        ("Readings from the second probe\n", "End of data\n"),
        ("gain = 4\nrate = 20\n", ""),
        ("20{}2\n", ""),
        ("20\n", ""),
    ],
    ids=["tsplib", "instrument", "sentences", "settings", "size", "count"],
)
def test_free_text_around_a_table_with_no_header(above, below, separator):
    rows = "".join(f"{x}{separator}{y}\n" for x, y in POINTS)
    table = from_text(above.format(separator) + rows + below)
    assert (list(zip(*values(table), strict=True)), names(table)[0]) == (POINTS, "Column 1")


def test_labeled_subtotals_beside_a_mean():
    north = "N,A,113,41.2\nN,B,227,44\nN,Land insgesamt,340,43.1\n"
    south = "S,C,151,39.5\nS,D,312,45.1\nS,E,98,47.3\nS,Land insgesamt,561,44\n"
    assert values(from_text("a,b,n,age\n" + north + south))[0] == [113, 227, 151, 312, 98]


def test_a_point_of_a_short_exercise_is_no_size_line():
    assert len(from_text("4,2\n1,1\n3,5\n8,7\n9,9\n")) == 5


def homes(seed, count):
    rng = np.random.default_rng(seed)
    sizes = rng.lognormal(6, rng.choice([0.3, 1.5]), (count, 1)) * rng.uniform(0.5, 2, (count, 3))
    return sizes * [1, 0.5, 3]


def lines_of(rows):
    return "place,a,b,c,rate\n" + "".join(
        f"p{i},{a:.0f},{b:.1f},{c:.0f},{a / c:.2f}\n" for i, (a, b, c) in enumerate(rows)
    )


@given(
    st.integers(0, 2**32),
    st.lists(st.integers(2, 9), min_size=2, max_size=6),
    st.booleans(),
    st.booleans(),
)
def test_totals_are_found_by_their_numbers_though_rounded(seed, sizes, by_region, on_top):
    parts = homes(seed, sum(sizes) + 2)
    regions = np.split(parts, np.cumsum(sizes)[:-1] + 2) if by_region else []
    rows = [row for region in regions for row in (region.sum(axis=0), *region)] or list(parts)
    rows = [parts.sum(axis=0), *rows]
    table = from_text(lines_of(rows if on_top else rows[::-1]))
    assert sorted(values(table)[0]) == sorted(parts[:, 0].round())


@given(st.integers(0, 2**32), st.integers(3, 300), st.sampled_from([1, 30, 300]))
def test_no_row_is_taken_for_a_total_by_chance(seed, count, coarseness):
    rows = np.ceil(homes(seed, count) / coarseness)
    assert len(from_text(lines_of(rows))) == count


@pytest.mark.parametrize(
    "encoding, words",
    [
        ("cp949", "지역,인구수"),
        ("cp950", "縣市,人口數"),
        ("cp932", "東京都,大阪府"),
        ("cp1251", "Регион,Доход"),
    ],
)
def test_another_encoding_is_asked_for_and_can_be_given(tmp_path, monkeypatch, encoding, words):
    monkeypatch.setattr(locale, "getencoding", lambda: "utf-8")
    (path := tmp_path / "a.csv").write_bytes(
        f"{words}\n{words.split(',')[0]},1.5\nb,2\n".encode(encoding)
    )
    try:
        told = said(from_file(path))
    except Problem as problem:
        told = str(problem)
    assert "--encoding" in told
    assert names(from_file(path, encoding=encoding)) == words.split(",")


PUPILS = "Ann,52,61\nBen,88,93\nCy,71,58\nDi,64,79\nEd,95,85\nFlo,47,66\n"


@pytest.mark.parametrize(
    "rows, kept, asked",
    [
        (PUPILS + "Class average,69.5,73.7\n", 6, 0),
        (PUPILS + "平均分,69.5,73.7\n最高分,95,93\n", 6, 0),
        ("Mittelwert,69.5,73.7\n" + PUPILS, 6, 0),
        (PUPILS + "Total,417,442\nTarget,500,500\n", 7, 1),
        (PUPILS + "Max,95,93\n", 7, 1),
        ("Whole,419,443\n" + PUPILS, 7, 1),
    ],
)
def test_summaries_are_left_out_if_certain_and_else_asked_about(rows, kept, asked):
    table = from_text("Name,Math,Art\n" + rows)
    assert (len(table), sum(doubt.arguments["n"] for doubt in table.doubts)) == (kept, asked)
