"""The table of every column by cluster: its figures, its marks and tests, and its copies."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import html
from pytest import approx
from scipy import stats
from tables import clustered, from_array, from_text, text_of

from kmeans_gui.core.analysis.p_values import chi_square_tail, f_tail
from kmeans_gui.findings import table_sheets
from kmeans_gui.findings.column_table import ColumnTable
from kmeans_gui.findings.findings import outline
from kmeans_gui.findings.significance import significance

RNG = np.random.default_rng
RESULT = clustered(
    from_text(
        "who,x,sales,plan,mood,year\n"
        "ann,1,10,a,Agree,2001\nBo,3,30,A ,Agree,2003\ncy,2,20,b,Neutral,2002\n"
        "Di,11,100,b,Disagree,2010\nEd,13,40,,Disagree,2012\n"
    ),
    columns=(1,),
)


def shown(result, figure="typical", most_words=None):
    table = ColumnTable(result, outline(result), figure, most_words)
    lines = table_sheets.texts_of(table, table.lines, str)[1:]
    return {(name, detail): cells for name, detail, *cells in lines}


def test_words_are_opened_in_their_own_order_with_their_base():
    lines = shown(RESULT)
    assert lines["Rows", ""][:3] == ["3", "2", "5"] and lines["x", ""] == ["2", "12", "6", "97%"]
    assert [word for name, word in lines if name == "mood"] == ["", "Disagree", "Neutral", "Agree"]
    assert [word for name, word in lines if name == "plan"] == ["", "A", "b", "rows with a value"]
    assert lines["plan", "A"][:3] == ["67%", "0%", "50%"]
    assert lines["plan", "rows with a value"][:3] == ["3", "1", "4"]
    assert lines["year", ""][:3] == ["2002", "2011", "2006"]
    assert shown(RESULT, most_words=1)["mood", "2 others"][:3] == ["100%", "0%", "60%"]


@pytest.mark.parametrize(
    "figure, sales, word",
    [
        ("mean", ["20", "70", "40"], ["33%", "100%", "50%"]),
        ("median", ["20", "70", "30"], ["33%", "100%", "50%"]),
        ("total", ["60", "140", "200"], ["1", "1", "2"]),
        ("share", ["30%", "70%", "100%"], ["50%", "50%", "100%"]),
        (
            "paper",
            ["20.0 ± 10.0", "70.0 ± 42.4", "40.0 ± 35.4"],
            ["1 (33%)", "1 (100%)", "2 (50%)"],
        ),
    ],
)
def test_each_figure(figure, sales, word):
    lines = shown(RESULT, figure)
    assert (lines["sales", ""][:3], lines["plan", "b"][:3]) == (sales, word)
    assert (lines["year", ""][0] == "") == (figure in ("total", "share"))


def test_a_paper_gets_the_tests_of_a_statistics_package():
    rng = RNG(0)
    x, y = rng.normal(size=(2, 120)).round(2) + np.array([[3], [0.3]]) * (np.arange(120) % 2)
    kind = rng.choice(list("pqr"), 120)
    result = clustered(from_text(text_of(x=x, y=y, kind=kind)), columns=(0,))
    labels, tests = result.labels(), {p.name: significance(p) for p in outline(result).profiles}
    for name, values in {"x": x, "y": y}.items():
        expected = stats.f_oneway(values[labels == 0], values[labels == 1])
        assert (tests[name].value, tests[name].p) == approx(tuple(expected))
    expected = stats.chi2_contingency(stats.contingency.crosstab(labels, kind).count)
    assert (tests["kind"].value, tests["kind"].p) == approx(expected[:2], abs=1e-5)
    lines = shown(result, "paper")
    assert lines["x", ""][-2].startswith("F(1, 118) = ") and lines["x", ""][-1] == "< 0.001 †"
    assert lines["kind", ""][-2:] == [f"χ²(2) = {expected[0]:.3g}", f"{expected[1]:.3f}"]
    errors = [x[labels == c].var() * (labels == c).sum() for c in (0, 1)]
    distances = {detail: own for (name, detail), own in lines.items() if "Distances" in name}
    assert list(map(float, distances["Error (SSE)"][:2])) == approx(errors, rel=1e-3)
    assert float(distances["to center 2"][0]) == approx(np.ptp(result.centers), rel=1e-3)


@given(st.floats(0, 1e4), st.integers(1, 1000), st.integers(1, 10**7))
def test_p_values(value, between, within):
    assert f_tail(value, between, within) == approx(stats.f.sf(value, between, within), abs=1e-6)
    assert chi_square_tail(value, between) == approx(stats.chi2.sf(value, between), abs=1e-4)


def test_marks_are_for_real_differences_in_columns_that_had_no_say():
    rng, group = RNG(0), (np.arange(300) < 100).astype(int)
    columns = {
        "x": 9 * group + rng.random(300),
        "more": group + rng.normal(size=300),
        "bought": np.where(rng.random(300) < 0.1 + 0.3 * group, "yes", "no"),
        "flag": (rng.random(300) < 0.5 - 0.4 * group).astype(int),
        "noise": rng.normal(size=300),
    }
    lines = shown(clustered(from_text(text_of(**columns)), columns=(0,)))
    marks = {key: cells[1][-1] for key, cells in lines.items() if cells[1][-1:] in ("▲", "▼")}
    assert marks == {
        ("more", ""): "▲",
        ("bought", "yes"): "▲",
        ("bought", "no"): "▼",
        ("flag", ""): "▼",
    }


def test_tables_of_noise_seldom_get_a_mark_however_heavy_their_rows_are():
    marked = 0
    for seed in range(40):
        rng = RNG(seed)
        noise = [*rng.lognormal(0, 1.5, (10, 150)), *(rng.random((10, 150)) < 0.04)]
        data = np.column_stack([rng.normal(size=150), rng.integers(500, 900, 150), *noise])
        result = clustered(from_array(data), k=5, columns=(0,), weight=1 if seed % 2 else None)
        marked += any(own.any() for own in outline(result).marks.values())
    assert marked <= 3


def test_a_workbook_has_the_same_table_as_numbers():
    sheets = {each.title: each for each in table_sheets.figure_sheets(RESULT, outline(RESULT), str)}
    sheet = sheets["Profiles"]
    keys = list(zip(sheet.cells[0], sheet.cells[1].fill_null(""), strict=True))
    assert keys == list(shown(RESULT))
    row = keys.index(("plan", "A"))
    assert (sheet.cells[2][row], sheet.formats[row, 2]) == (approx(2 / 3), "0%")
    assert list(sheets) == ["Profiles", "Medians", "Totals", "Shares", "Statistics"]


def test_pasted_names_stay_text():
    result = clustered(from_text(text_of(**{"=A1": [1, 2, 8, 9], "<b>": ["<i>", "@x"] * 2})))
    table = ColumnTable(result, outline(result))
    texts = table_sheets.texts_of(table, table.lines, str)
    rows = html.fromstring(table_sheets.as_html(texts, "")).findall(".//tr")
    cells = [[cell.text_content() for cell in row] for row in rows]
    assert [[cell.strip() for cell in row] for row in cells] == texts
    assert not any(cell.startswith(("=", "@")) for row in cells for cell in row)
