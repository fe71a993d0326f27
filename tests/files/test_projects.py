import json
import zipfile
from dataclasses import fields, is_dataclass, replace
from pathlib import Path

import numpy as np
import polars as pl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from layouts import SAME
from pytest import approx
from tables import ORDERS, clustered, from_file, from_text, said, values

from kmeans_gui.core.work import finish
from kmeans_gui.files.detect import decimal_marks
from kmeans_gui.files.project import archive, schema
from kmeans_gui.files.read.reading import reread
from kmeans_gui.files.samples import FORMAT_SAMPLES
from kmeans_gui.results.state import State
from kmeans_gui.text import notes
from kmeans_gui.text.message import Message, Problem

FIXTURES = Path(__file__).parent.parent / "fixtures"
VERSION_1, VERSION_2 = FIXTURES / "version-1.kmeans", FIXTURES / "version-2.kmeans"
# Only the totals show that the points are between thousands.
SHOPS = "shop;sales\nA;420.100\nB;430.250\nC;910.500\nD;920.750\nSumme;2.681.600\n"
AWKWARD = {
    **SAME,
    "totals decide the mark": SHOPS,
    "a mark for each column": "n;a;b;c\nA;1.5;2.25;420.100\nB;2.5;3.5;630.250\nC;9.5;8.5;910.500\n"
    "Total;13.5;14.25;1.960.850\n",
    "unclear": "n\tx\ty\na\t1,234\t5\nb\t950\t6\nc\t2,500\t9\n",
    "signs and strays": "n,x,y\na,$5,10%\nb,oops,20%\nc,$7,\nd,$90,35%\ne,$95,40%\n",
    "every treatment": ORDERS,
    "dates with the day first": "day;x\n31.01.2024;1\n01.02.2024;2\n02.03.2024;9\n",
    "codes": "x,y\n1,5\n2,-999\n3,6\n9,-999\n8,7\n",
}


def reopened(state, folder):
    finish(archive.save(state, folder / "p.kmeans"))
    return finish(archive.load(folder / "p.kmeans"))


# What a project leaves behind: the way back to the file.
UNSTORED = {"path", "text", "is_edited", "sheets"}


def facts(value):
    """Every field of a state and of its parts, so that a new one cannot go unsaved unseen."""
    if is_dataclass(value):
        names = (each.name for each in fields(value) if each.name not in UNSTORED)
        return {name: facts(getattr(value, name)) for name in names}
    if isinstance(value, tuple):
        return list(map(facts, value))
    if isinstance(value, np.ndarray):
        return np.nan_to_num(value, nan=-1e300).tolist()
    if isinstance(value, pl.DataFrame):
        return value.schema, value.rows()
    return str(value) if isinstance(value, Message) else value


@pytest.mark.parametrize("form", AWKWARD)
def test_every_layout_reopens_as_it_was(tmp_path, monkeypatch, form):
    state = State.of(clustered(from_text(AWKWARD[form])).named({0: "<b> 一"}))
    monkeypatch.setattr(decimal_marks, "_gather", None)  # opening must guess nothing
    assert facts(reopened(state, tmp_path)) == facts(state)


@pytest.mark.parametrize("path", FORMAT_SAMPLES, ids=lambda path: path.name)
def test_every_format_reopens_as_it_was(tmp_path, path):
    state = State.of(clustered(from_file(path)))
    assert facts(reopened(state, tmp_path)) == facts(state)


@given(
    st.sampled_from(list(AWKWARD)),
    st.lists(
        st.fixed_dictionaries(
            {
                "k": st.integers(1, 2),
                "scale": st.sampled_from(["auto", "none", "zscore", "minmax"]),
                "missing": st.sampled_from(["use", "skip", "mean", "zero"]),
                "init": st.sampled_from(["best", "box"]),
                "max_iter": st.sampled_from([1, None]),
                "code": st.sampled_from([None, "-999", "23"]),
            }
        ),
        max_size=3,
    ),
    st.booleans(),
)
def test_any_work_reopens_as_it_was(tmp_path, form, runs, edited):
    table = from_text(AWKWARD[form])
    state = State.of(clustered(table))
    for settings in runs:
        if code := settings.pop("code"):
            table = finish(reread(table, replace(table.options, missing=(code,))))
        state = state.keeping(clustered(table, **settings)).renamed({0: str(settings)})
    if edited:
        start = [state.result.encoder.decode_centers(state.result.clustering.centers)[0]] * 3
        state = replace(state.starting_over().placed(start, [4, 2, 7]), axes=None)
    assert facts(reopened(reopened(state, tmp_path), tmp_path)) == facts(state)


def test_a_reopened_table_keeps_its_mark_when_a_code_is_added(tmp_path):
    table = reopened(State.of(clustered(from_text(SHOPS))), tmp_path).table
    again = finish(reread(table, replace(table.options, missing=("920.750",))))
    assert values(again) == [[420_100, 430_250, 910_500, None]]


def test_notes_are_stored_as_codes_and_follow_the_wording(tmp_path, monkeypatch):
    state = State.of(clustered(from_text(SHOPS)))
    monkeypatch.setitem(notes.WORDING, "totals", Message("Dropped {n}: {text}"))
    assert said(reopened(state, tmp_path).table) == "Dropped 1: Summe, 2.681.600"


@pytest.mark.parametrize("path", [VERSION_1, VERSION_2], ids=["1", "2"])
def test_a_stored_project_opens_whole(path):
    state = finish(archive.load(path))
    result = state.result
    assert state.table.grid.cells.row(0) == ("007", "Ada", "20", "1.000,5")
    assert result.labels().tolist() == [1, 1, 0, 0, -1, -1]
    assert result.centers.tolist() == [approx([61, 9050]), approx([21, 1050.25])]
    assert (result.names, len(result.clustering.steps)) == (("Older", "年轻"), 3)
    assert (state.recipe.method.centers, state.plotted) == (((60, 9000), (20, 1000)), (1, 0))
    assert state.choice.suggested == 2 and "Members" in said(state.table)


@pytest.mark.parametrize(
    "name, sales",
    [
        ("refused", [420_100, 430_250, 910_500, 920_750]),
        ("shrunk", [420_100, 430_250, 910_500, 920_750]),
        ("unrun", [420_100, 430_250, 910_500, 920_750]),
        ("own-mark", [420_100, 630_250, 910_500]),
        ("own-mark-long-totals", [420_100, 630_250, 910_500]),
        ("guessed", [1.234, 2.5, 9.125]),
    ],
)
def test_version_1_projects_that_lost_the_evidence_for_their_mark(name, sales):
    """Version 0.1 saved these, and then refused most of them or misread them."""
    state = finish(archive.load(FIXTURES / f"version-1-{name}.kmeans"))
    assert values(state.table)[-1] == sales
    assert state.result is None or state.result.centers[:, -1].max() >= sales[-2]


def rewritten(source, path, change):
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(path, "w") as new:
        about = json.loads(old.read("project.json"))
        change(about)
        for name in old.namelist():
            new.writestr(name, json.dumps(about) if name == "project.json" else old.read(name))
    return path


def test_a_newer_project_is_refused_and_left_alone(tmp_path):
    path = rewritten(
        VERSION_2, tmp_path / "p.kmeans", lambda about: about.update(version=schema.VERSION + 1)
    )
    before = path.read_bytes()
    with pytest.raises(Problem, match="newer version"):
        finish(archive.load(path))
    assert path.read_bytes() == before


@pytest.mark.parametrize("source", [VERSION_1, VERSION_2], ids=["1", "2"])
@given(
    random=st.randoms(use_true_random=False),
    value=st.sampled_from([None, -1, 10**9, 0.5, "", "{a.b}", [], [[]], {}]),
)
def test_a_tampered_project_opens_soundly_or_is_refused(tmp_path, source, random, value):
    def change(node):
        key = random.choice(list(node) if isinstance(node, dict) else range(len(node)))
        if isinstance(node[key], dict | list) and node[key] and random.random() < 0.9:
            change(node[key])
        else:
            node[key] = value

    try:
        state = finish(archive.load(rewritten(source, tmp_path / "p.kmeans", change)))
    except Problem as problem:
        assert str(problem).startswith("Cannot read p.kmeans.")
    else:
        assert state.latest is None or state.latest.labels().tolist() == [1, 1, 0, 0, -1, -1]
        assert all(map(str, state.table.notes))


@pytest.mark.parametrize("source", [VERSION_1, VERSION_2], ids=["1", "2"])
@given(place=st.floats(0, 1, exclude_max=True), flip=st.integers(1, 255))
def test_a_damaged_project_is_refused_or_unharmed(tmp_path, source, place, flip):
    data = bytearray(source.read_bytes())
    data[int(place * len(data))] ^= flip
    (path := tmp_path / "p.kmeans").write_bytes(data)
    try:
        assert finish(archive.load(path)).result.names == ("Older", "年轻")
    except Problem as problem:
        assert str(problem).startswith("Cannot read p.kmeans.")
