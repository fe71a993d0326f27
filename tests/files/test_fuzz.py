"""Whatever is typed or opened gives something that can be used, or a `Problem`."""

import contextlib
import io
import json
import zipfile
from pathlib import Path
from typing import get_args

import numpy as np
import polars as pl
import pytest
from hypothesis import given, note
from hypothesis import strategies as st
from tables import ORDERS, clustered, from_text, prepared

from kmeans_gui.core.work import finish
from kmeans_gui.files.project import archive
from kmeans_gui.files.read.centers import read_start
from kmeans_gui.findings import sheets
from kmeans_gui.findings.data_notes import result_notes
from kmeans_gui.table.conditions import Comparison, meets, parse_condition
from kmeans_gui.table.table import Source
from kmeans_gui.text.message import Problem

FIXTURES = Path(__file__).parent.parent / "fixtures"
NUMBERS = ["0", "1", "25", "-3", "2.5", "1,5", "1,000", "1/0", "11/3", "1e999", "1e-320", "9" * 25]
ODD_CELLS = ["", " ", "nan", "inf", "NA", "５", "²", "٣", "−", "$5", "5%", "2024-02-30", "é", "\0"]
CELLS = st.sampled_from([*NUMBERS, *ODD_CELLS, "x", "y", "Total", "Agree", "2024-01-31"])
PRINTED = [
    *"()[]{},;=:|/ \n.-#$&（），",
    "A",
    "B",
    "x",
    "m1",
    "A₁",
    " and ",
    "\\\\",
    "\\frac{1}{2}",
]
TABLE = from_text(ORDERS)


def strung(*pieces, most=20):
    return st.lists(st.sampled_from(pieces), max_size=most).map("".join)


@st.composite
def mistyped(draw, texts, pieces):
    """One of the texts, with up to four stretches replaced by a piece or taken out."""
    text = draw(st.sampled_from(texts))
    for _ in range(draw(st.integers(1, 4))):
        start = draw(st.integers(0, len(text)))
        end = start + draw(st.integers(0, 4))
        text = text[:start] + draw(st.sampled_from(["", *pieces])) + text[end:]
    return text


def check_usable_or_refused(text):
    try:
        table = from_text(text)
    except Problem as problem:
        assert str(problem).startswith("Cannot read data.csv. ")
        # Readers take any exception for damage, which would hide a slip in our own code.
        assert not isinstance(problem.__cause__.__cause__, TypeError | LookupError | AttributeError)
        return
    assert len(table) > 0 and all(map(str, table.notes))
    with contextlib.suppress(Problem):
        check_result(clustered(table, k=1))


def check_result(result):
    labels = result.labels()
    assert len(labels) == len(result.table) and labels.max() < result.k
    assert np.isfinite(result.clustering.centers).all()
    assert all(map(str, result_notes(result)))
    assert {len(cells) for cells in sheets.labeled_rows(result).cells} == {len(labels)}
    assert {len(cells) for cells in sheets.centers(result).cells} == {result.k}


EXERCISES = [
    "A1(2, 10), A2(2, 5), A3(8, 4)",
    "A = (2; 10) and B = (3; 1)",
    "{(2, 10), (2, 5)}",
    "a = 2, b = 4, c = 11/3",
    "[3 3; 6 2]",
    "x: 1, 2, 4\ny: 1, 1, 3",
    "$x_1 = \\left(1, \\frac{1}{2}\\right)$, $x_2 = (3, 4)$",
]


@given(mistyped(EXERCISES, PRINTED + NUMBERS + ODD_CELLS))
def test_exercises(text):
    check_usable_or_refused(text)


STARTS = [*EXERCISES, "A, C", "1 and 3", "#2", "2, 4", "x,y\n1,2\n3,4", "30, basic\n50, max"]
POINTS = {
    "line": prepared(from_text("{1, 2, 9}"))[0],
    "plane": prepared(from_text("A(1, 2), B(3, 4), C(9, 1)"))[0],
    "commas": prepared(from_text("x;y\n1,5;2\n3,5;\n9;1,25\n"))[0],
    "words": prepared(TABLE, columns=(2, 3))[0],
    "logs and dates": prepared(TABLE, columns=(1, 7))[0],
}


@given(st.sampled_from(list(POINTS)), mistyped(STARTS, PRINTED + NUMBERS + ODD_CELLS))
def test_typed_centers(points, text):
    features = POINTS[points]
    with contextlib.suppress(Problem):
        centers = read_start(Source("typed", text=text), features)
        assert all(len(center) == len(features.encoder.names) for center in centers)
        assert np.isfinite(features.place(centers)).all()


@given(
    st.sampled_from([*(column.name for column in TABLE.columns), "", "nobody"]),
    st.sampled_from([*get_args(Comparison), "==", "=>", "<>", " "]),
    strung(*NUMBERS, *ODD_CELLS, *"-/.:= ", "max", "neutral", "2024", "13", "Feb", "年", most=5),
)
def test_conditions(name, sign, value):
    with contextlib.suppress(Problem):
        met = meets(TABLE, parse_condition(f"{name} {sign} {value}", TABLE.has))
        assert (met.dtype, met.shape) == (bool, (len(TABLE),))


DELIMITED = [
    'name,x,y\n"a, b",1,2\nc,3,4\nd,5,9\nTotal,9,15\n',
    "Title\n\nx;y\nkg;m\n1,5;2\n3,5;4\n",
    "sep=|\nx|y\r\n1|2\r\n3|4\r\n",
    "| x | y |\n|---|---|\n| 1 | 2 |\n| 3 | 4 |\n",
    "# note\n 1  2\n 3  4\n",
    "day\tx\n2024-01-31\t1\n2024-02-01\t2\n",
]


@given(mistyped(DELIMITED, [*",;\t| \n\r\"'#\ufeff", *NUMBERS, *ODD_CELLS]))
def test_delimited_text(text):
    check_usable_or_refused(text)


ARFF = (
    "@attribute x real\n@attribute 'a b' {p,'q r'}\n@attribute d date yyyy-MM-dd\n"
    "@data\n1,p,2024-01-31\n2,'q r',?,{2}\n% note\n9,?,2024-02-01\n"
)
ARFF_PIECES = [*"{},'\"\\%? \n", "@data\n", "@attribute ", "@attribute z relational\n", "@end z\n"]


@given(mistyped([ARFF], ARFF_PIECES + NUMBERS))
def test_arff(text):
    check_usable_or_refused(f"@relation r\n{text}")


PAGE = (
    "<tr><th colspan=2>x</th><th>y</th></tr><tr><td rowspan=2>1</td><td>2</td><td>3</td></tr>"
    "<tr><td>4</td><td>5</td></tr></table>"
)
TAGS = ["<table>", "</table>", "<tr>", "</tr>", "<td>", "</td>", "<br>", "<!--", "<![", "&#x0;"]
SPANS = [f"<td {way}span='{n}'>" for way in ("col", "row") for n in ("0", "-1", "²", "", "9" * 9)]


@given(mistyped([PAGE], TAGS + SPANS + NUMBERS + ODD_CELLS))
def test_web_pages(text):
    check_usable_or_refused(f"<table>{text}")


KEYS = st.sampled_from(["x", "X", "y", "", "x.y", "data", "columns", "index", "0", "^.*$"])
JSON_CELLS = st.sampled_from([None, True, 0, 1, 2.5, -7, 10**30, 1e308, float("nan")]) | CELLS
JSON_VALUES = st.recursive(
    JSON_CELLS,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=8,
)
RECORDS = st.lists(st.dictionaries(KEYS, JSON_VALUES, max_size=3), min_size=1, max_size=4)
JSON_LISTS = st.lists(JSON_VALUES, max_size=4)


@given(RECORDS | st.lists(JSON_LISTS, max_size=4) | st.dictionaries(KEYS, RECORDS | JSON_LISTS))
def test_json(value):
    check_usable_or_refused(json.dumps(value))


@given(RECORDS)
def test_json_lines(records):
    check_usable_or_refused("\n".join(map(json.dumps, records)))


def members_of(name):
    with zipfile.ZipFile(FIXTURES / f"{name}.kmeans") as project:
        return {member: project.read(member) for member in project.namelist()}


def check_opens_or_is_refused(members, path):
    with zipfile.ZipFile(path, "w") as project:
        for name, content in members.items():
            project.writestr(name, content)
    try:
        state = finish(archive.load(path))
    except Problem as problem:
        assert str(problem).startswith(f"Cannot read {path.name}.")
        return
    for result in state.results:
        with contextlib.suppress(Problem):
            check_result(result)
            assert len(result.features().points) >= len(result.rows.used)


def places_in(node):
    """Each value inside, as its parent and its key there."""
    if isinstance(node, dict | list):
        for key in node if isinstance(node, dict) else range(len(node)):
            yield node, key
            yield from places_in(node[key])


PROJECTS = ["version-1", "version-2", "version-2-everything", "version-2-picture"]
REMOVED = "(removed)"


@given(
    name=st.sampled_from(PROJECTS),
    random=st.randoms(use_true_random=True),
    value=st.sampled_from([REMOVED, None, True, -1, 0, 1, 2, 7, 10**9, 0.5, 1e308, "", "x", []]),
)
def test_projects_with_a_changed_value(tmp_path, name, random, value):
    members = members_of(name)
    about = json.loads(members["project.json"])
    parent, key = random.choice(list(places_in(about)))
    note(f"{key} in {parent}"[:300])
    if value == REMOVED:
        del parent[key]
    else:
        parent[key] = value
    check_opens_or_is_refused(members | {"project.json": json.dumps(about)}, tmp_path / "p.kmeans")


def with_first_cell(value):
    def change(cells):
        first = pl.Series(cells.name, [value]).cast(cells.dtype, strict=False)
        return pl.concat([first, cells.slice(1)])

    return change


ARRAY_CHANGES = {
    **{f"first is {v}": with_first_cell(v) for v in (None, -9, -4, -1, 99, 1e308, np.nan, np.inf)},
    "shorter": lambda cells: cells.slice(1),
    "longer": lambda cells: pl.concat([cells, cells.head(1)]),
    "empty": lambda cells: cells.clear(),
    "reversed": lambda cells: cells.reverse(),
    "constant": lambda cells: cells.new_from_index(0, len(cells)),
    "text": lambda cells: cells.cast(pl.String),
    "floats": lambda cells: cells.cast(pl.Float32, strict=False),
    "renamed": lambda cells: cells.rename("other"),
}


@given(
    name=st.sampled_from(PROJECTS),
    random=st.randoms(use_true_random=True),
    change=st.sampled_from(list(ARRAY_CHANGES)),
)
def test_projects_with_a_changed_array(tmp_path, name, random, change):
    members = members_of(name)
    member = random.choice([member for member in members if member.endswith(".parquet")])
    columns = pl.read_parquet(members[member]).get_columns()
    at = random.randrange(len(columns))
    columns[at] = ARRAY_CHANGES[change](columns[at])
    note(f"column {at} of {member}")
    rows = len(columns[at])
    frame = pl.DataFrame([cells.extend_constant(None, 1).head(rows) for cells in columns])
    frame.write_parquet(changed := io.BytesIO())
    check_opens_or_is_refused(members | {member: changed.getvalue()}, tmp_path / "p.kmeans")


@pytest.mark.parametrize(
    "change",
    [{"spread": 0}, {"curve": {"type": "rank", "values": [1, 2, 3], "ranks": [1, 2]}}],
    ids=["no spread", "a value without a rank"],
)
def test_projects_with_an_impossible_coder(tmp_path, change):
    members = members_of("version-2")
    about = json.loads(members["project.json"])
    about["results"][0]["encoder"]["coders"][0].update(change)
    check_opens_or_is_refused(members | {"project.json": json.dumps(about)}, tmp_path / "p.kmeans")
