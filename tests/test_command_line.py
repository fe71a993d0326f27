import json
import re
import shlex
import subprocess
import sys
import zipfile
from html import unescape
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from kmeans_gui.cli.arguments import parse
from kmeans_gui.cli.commands import execute
from kmeans_gui.core.work import finish
from kmeans_gui.files.project import archive
from kmeans_gui.text.message import Problem

DATA = "name,<u>age & x,income\nAda,20,1000\nBo,22,1100\nCy,60,9000\nDi,62,9100\nEd,41,\n"
VERSION_1 = Path(__file__).parent / "fixtures" / "version-1.kmeans"


@pytest.fixture
def call(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("data.csv").write_text(DATA)
    Path("start.csv").write_text("60,9000\n20,1000\n")

    def call(line, status=0):
        try:
            assert execute(parse(shlex.split(line))) == status
        except SystemExit as stop:
            assert stop.code == status
        out, err = capsys.readouterr()
        return err if status else json.loads(out) if "--json" in line else out

    return call


def test_run(call):
    result = call("run data.csv -k 2 --columns ' INCOME' '<u>age & x' --scale none --json")
    assert (result["rows"], result["rows_used"], result["k"], result["sse"]) == (
        5,
        4,
        2,
        approx(10004),
    )
    assert result["columns"] == ["income", "<u>age & x"]
    assert "9,050" in call("run data.csv -k 2")


def test_inspect_and_choose_k(call):
    income = call("inspect data.csv --json")["columns"][2]
    assert (income["kind"], income["selected"], income["missing"], income["mean"]) == (
        "number",
        True,
        1,
        5050,
    )
    assert "text" in call("inspect data.csv")
    assert call("choose-k data.csv --json")["suggested"] == 2
    assert "k = 2 is suggested" in call("choose-k data.csv")


@pytest.mark.parametrize(
    "line, cause",
    [
        ("run nope.csv -k 2", "no such file"),
        ("run data.csv", "-k"),
        ("run data.csv -k 0", "from 1 to 1,000"),
        ("run data.csv -k two", "two"),
        ("run data.csv -k 9", "only 4 different rows"),
        ("run data.csv -k 1 --centers start.csv", "2 starting centers"),
        ("run data.csv -k 0 --centers start.csv", "from 1 to 1,000"),
        ("run data.csv -k 2 --columns height", "no column “height”"),
        ("run data.csv -k 2 --columns name", "does not hold numbers"),
        ("run data.csv -k 2 -o data.csv", "never overwritten"),
        ("run data.csv -k 2 -o out.docx", ".xlsx"),
        ("run data.csv -k 2 -o nowhere/out.csv", "no such folder"),
        ("run data.csv -k 2 --encoding klingon", "klingon"),
        ("run data.csv -k 2 --separator ab", "one character"),
        ("run data.csv -k 2 --tol nan", "tolerance"),
        ("apply data.csv data.csv -o out.csv", "not a project"),
    ],
)
def test_bad_input_gets_one_sentence(call, line, cause):
    message = call(line, status=2)
    assert cause in message and message.count("\n") == 1
    assert Path("data.csv").read_text() == DATA


def test_no_subcommand_imports_qt(call):
    code = (
        "import sys; from kmeans_gui.__main__ import main; main(); print('PySide6' in sys.modules)"
    )
    words = [sys.executable, "-c", code, "run", "data.csv", "-k", "2", "-o", "out.xlsx"]
    assert subprocess.check_output(words, text=True).endswith("False\n")


def test_apply_uses_the_saved_scaling_and_filling(call):
    call("run data.csv --centers start.csv --missing mean --save-project p.kmeans")
    Path("data.csv").unlink()
    Path("new.csv").write_text("Income,<U>AGE & X\n4500,61\n1050,21\n,10\n")
    call("apply p.kmeans new.csv -o out.csv")
    assert [line.split(",")[2] for line in Path("out.csv").read_text().splitlines()[1:]] == [
        "1",
        "2",
        "2",
    ]
    Path("new.csv").write_text("income\n5\n")
    assert "age" in call("apply p.kmeans new.csv -o out.csv", status=2)


@pytest.mark.parametrize(
    "options", ["-k 3 --init box --seed 4", "--centers start.csv --improve --missing mean"]
)
def test_the_report_is_text_safe_and_its_command_repeats_the_result(call, qapp, options):
    result = call(f"run data.csv {options} --report r.html --json")
    page = Path("r.html").read_text(encoding="utf-8")
    assert (
        "&lt;u&gt;age &amp; x" in page
        and "<u>" not in page
        and "http" not in re.sub('"data:.*?"', "", page)
    )
    command, *start = map(unescape, re.findall(r"(?s)<pre>(.*?)</pre>", page))
    Path("start.csv").write_text("".join(start))
    again = call(command.removeprefix("kmeans-gui") + " --json")
    assert {**again, "notes": []} == {**result, "notes": []}


def test_a_pdf_needs_no_display(call, monkeypatch):
    for name in ("DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)
    subprocess.run(
        [sys.executable, "-m", "kmeans_gui", "run", "data.csv", "-k", "2", "--report", "r.pdf"],
        check=True,
    )
    assert Path("r.pdf").read_bytes().startswith(b"%PDF")


def test_a_version_1_project_opens_whole():
    saved = finish(archive.load(VERSION_1))
    assert saved.table.grid.cells.row(0) == ("007", "Ada", "20", "1.000,5")
    assert saved.run.table_labels().tolist() == [1, 1, 0, 0, -1, -1]
    assert saved.run.centers.tolist() == [approx([61, 9050]), approx([21, 1050.25])]
    assert (saved.run.names, len(saved.run.result.steps)) == (("Older", "年轻"), 3)
    assert (saved.recipe.centers, saved.axes) == (((60, 9000), (20, 1000)), (1, 0))
    assert saved.choice.suggested == 2 and "Members" in str(saved.table.notes[0])


def rewritten(path, change):
    with zipfile.ZipFile(VERSION_1) as old, zipfile.ZipFile(path, "w") as new:
        about = json.loads(old.read("project.json"))
        change(about)
        for name in old.namelist():
            new.writestr(name, json.dumps(about) if name == "project.json" else old.read(name))
    return path


def test_a_newer_project_is_refused_and_left_alone(tmp_path):
    path = rewritten(tmp_path / "p.kmeans", lambda about: about.update(version=2))
    before = path.read_bytes()
    with pytest.raises(Problem, match="newer version"):
        finish(archive.load(path))
    assert path.read_bytes() == before


@given(
    st.randoms(use_true_random=False),
    st.sampled_from([None, -1, 10**9, 0.5, "", "{a.b}", [], [[]], {}]),
)
def test_a_tampered_project_opens_soundly_or_is_refused(tmp_path, random, value):
    def change(node):
        key = random.choice(list(node) if isinstance(node, dict) else range(len(node)))
        if isinstance(node[key], dict | list) and node[key] and random.random() < 0.9:
            change(node[key])
        else:
            node[key] = value

    try:
        saved = finish(archive.load(rewritten(tmp_path / "p.kmeans", change)))
    except Problem as problem:
        assert str(problem).startswith("Cannot read p.kmeans.")
    else:
        assert saved.run is None or saved.run.table_labels().tolist() == [1, 1, 0, 0, -1, -1]
        assert all(map(str, saved.table.notes))


@given(st.integers(0, VERSION_1.stat().st_size - 1), st.integers(1, 255))
def test_a_damaged_project_is_refused_or_unharmed(tmp_path, place, flip):
    data = bytearray(VERSION_1.read_bytes())
    data[place] ^= flip
    (path := tmp_path / "p.kmeans").write_bytes(data)
    try:
        assert finish(archive.load(path)).run.names == ("Older", "年轻")
    except Problem as problem:
        assert str(problem).startswith("Cannot read p.kmeans.")
