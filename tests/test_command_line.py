import json
import re
import shlex
import shutil
import subprocess
import sys
from html import unescape
from pathlib import Path

import pytest
from pytest import approx
from tables import ORDERS

from kmeans_gui.cli.command_arguments import command_parser
from kmeans_gui.cli.commands import execute

DATA = "name,<u>age & x,income\nAda,20,1000\nBo,22,1100\nCy,60,9000\nDi,62,9100\nEd,41,\n"


@pytest.fixture
def call(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("data.csv").write_text(DATA)
    Path("start.csv").write_text("60,9000\n20,1000\n")

    def call(line, status=0):
        try:
            command, *words = shlex.split(line)
            assert execute(command_parser(command).parse_args(words)) == status
        except SystemExit as stop:
            assert stop.code == status
        out, err = capsys.readouterr()
        return err if status else json.loads(out) if "--json" in line else out

    return call


def arguments_of(command):
    return re.sub(r"[\\^]\n", "", command).removeprefix("kmeans-gui")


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
        ("run data.csv -k 2 --tol nan", "Tolerance"),
        ("run data.csv -k 2 --numbers 1 1", "1 to 2, each once"),
        ("run data.csv -k 2 --treat income=square", "NAME=HOW"),
        ("run data.csv -k 2 --treat name=days", "does not hold dates"),
        ("run data.csv -k 2 --order S M L", "No column uses"),
        ("run data.csv -k 2 --where 'income > 1e9'", "Every row is left out"),
        ("run data.csv -k 2 --sum income", "--per"),
        ("apply p.kmeans data.csv -o out.csv --times age=lots", "NAME=FACTOR"),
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
    "options",
    [
        "-k 3 --init box --seed 4",
        "--centers start.csv --improve --missing mean",
        "-k 3 --numbers 3 1 2",
    ],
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
    again = call(arguments_of(command) + " --json")
    assert {**again, "notes": []} == {**result, "notes": []}


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs poppler")
def test_a_pdf_needs_no_display(call, monkeypatch):
    for name in ("DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)
    subprocess.run(
        [sys.executable, "-m", "kmeans_gui", "run", "data.csv", "-k", "2", "--report", "r.pdf"],
        check=True,
    )
    text = subprocess.check_output(["pdftotext", "r.pdf", "-"], encoding="utf-8")
    assert all(part in text for part in ("Clusters in data.csv", "9,050", "kmeans-gui run"))
    assert b"/Subtype /Image" in Path("r.pdf").read_bytes()


def test_show_repeats_what_run_said(call):
    first = call("run data.csv -k 2 --save-project p.kmeans -o a.csv --json")
    Path("data.csv").unlink()
    assert call("show p.kmeans -o b.csv --json") == first
    assert Path("a.csv").read_bytes() == Path("b.csv").read_bytes()
    assert "no result 7, only 1" in call("show p.kmeans --result 7", status=2)


def test_apply_says_how_to_go_on(call):
    call("run data.csv --centers start.csv --save-project p.kmeans")
    Path("new.csv").write_text("<u>age & x,cents\n61,905000\n21,105000\n")
    line = "apply p.kmeans new.csv -o out.csv"
    assert '--match "income=' in call(line, status=2)
    assert '--times "income=' in call(f"{line} --match income=cents", status=2)
    assert not Path("out.csv").exists()
    assert "multiplied by 0.01" in call(f"{line} --match income=cents --times INCOME=0.01")
    assert [row.split(",")[2] for row in Path("out.csv").read_text().splitlines()[1:]] == ["1", "2"]


def test_centers_line_up_and_show_no_rounding_noise(call):
    Path("data.csv").write_text("x,y\n0.1,10.5\n0.2,11\n-0.3,10\n100.25,1\n")
    lines = call("run data.csv -k 2 --scale zscore").splitlines()
    assert [line.split()[2:] for line in lines[4:6]] == [["0.00", "10.5"], ["100.25", "1.0"]]


@pytest.mark.parametrize(
    "options",
    [
        "",
        "--treat paid=rank day=days plan=category --importance age=2.5 --row-weight n",
        "--order S M L --missing zero --no-cap age --where 'plan != max' --keep-codes paid",
        "--columns plan happy paid --missing mean --missing-codes none --update hartigan",
        "--per customer_id --sum paid --since day --where 'age > 25' --where 'rows > 1'",
    ],
)
def test_every_door_gives_the_same_labels(call, qapp, options):
    Path("data.csv").write_text(ORDERS)
    call(f"run data.csv -k 3 {options} -o run.csv --report r.html --save-project p.kmeans")
    command = unescape(re.findall(r"(?s)<pre>(.*?)</pre>", Path("r.html").read_text("utf-8"))[0])
    call(arguments_of(command) + " -o again.csv")
    call("show p.kmeans -o shown.csv")
    call("apply p.kmeans data.csv -o applied.csv")
    for name in ("again", "shown"):
        assert Path(f"{name}.csv").read_bytes() == Path("run.csv").read_bytes(), name
    applied = Path("applied.csv").read_bytes().splitlines()
    if "--per" in options:  # known groups also get the cluster that they had
        applied = [line.rpartition(b",")[0] for line in applied]
    assert applied == Path("run.csv").read_bytes().splitlines()


def test_inspect_names_each_treatment(call):
    Path("data.csv").write_text(ORDERS)
    treats = [column["treat"] for column in call("inspect data.csv --json")["columns"][1:8]]
    assert treats == ["log", "number", "category", "ordered", "category", "number", "days"]


@pytest.mark.skipif(sys.platform != "linux", reason="needs its shell, devices and file names")
@pytest.mark.parametrize(
    "line, status, cause",
    [
        ("run data.csv -k 2 >&-", 0, ""),
        ("run data.csv -k 2 >/dev/full", 2, "standard output"),
        ("run loop.csv -k 2", 2, "symbolic links"),
        ("run data.csv -k 9 -o loop.csv", 2, "symbolic links"),
        ("run data.csv -k 9 -o /proc/out.csv", 2, "Cannot write"),
        (f"run data.csv -k 2 -o {'a' * 300}.csv", 2, "too long"),
        (f"show {'a' * 300}.kmeans", 2, "too long"),
        ("run odd*.csv -k 2 --save-project p.kmeans --report r.html --json", 0, ""),
    ],
    ids=lambda value: str(value)[:30],
)
def test_unusual_surroundings_give_no_traceback(call, line, status, cause):
    Path("loop.csv").symlink_to("loop.csv")
    Path("odd\udcff.csv").write_text(DATA)
    command = f'KMEANS_THREADS= "{sys.executable}" -m kmeans_gui {line}'
    done = subprocess.run(command, shell=True, capture_output=True, text=True)
    assert done.returncode == status and cause in done.stderr and "Traceback" not in done.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="needs a limit on addresses")
def test_a_process_limit_gives_a_refusal(call):
    Path("data.csv").write_text("x,y\n" + "1,2\n3,5\n" * 10_000_000)
    limits = "ulimit -v 2500000; POLARS_MAX_THREADS=2 OPENBLAS_NUM_THREADS=1"
    command = f'{limits} "{sys.executable}" -m kmeans_gui inspect data.csv'
    done = subprocess.run(command, shell=True, capture_output=True, text=True)
    assert done.returncode == 2 and "GB of memory" in done.stderr


def test_explain_and_sql(call):
    Path("start.csv").write_text("9000\n1000\n")
    call("run data.csv --centers start.csv --columns income --save-project p.kmeans")
    found = call("explain p.kmeans --json")
    income, age = found["columns"]
    assert (income["used"], income["totals"], age["used"], age["means"]) == (
        True,
        [18100, 2100],
        False,
        [61, 21],
    )
    assert (found["clusters"][1]["rule"], found["rules_agreement"]) == ("income ≤ 5,000", 1)
    assert "high income (9,050 against 5,050)" in call("explain p.kmeans")
    assert call("sql p.kmeans --table people --dialect Spark").startswith("SELECT")
    assert "duckdb" in call("sql p.kmeans --table people --dialect nope", status=2)


def test_the_window_does_not_wait_for_the_heavy_libraries():
    code = "import sys, kmeans_gui.__main__, kmeans_gui.ui.application; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    assert "PySide6" in loaded and not {"numba", "polars", "pyqtgraph"} & set(loaded.split())
