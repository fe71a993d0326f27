"""What is only likely stays as it is, and is asked about. Every answer holds."""

import shlex
from pathlib import Path

import pytest
from layouts import CLEAN
from tables import clustered, from_file, reopened, values

from kmeans_gui.cli.command_arguments import command_parser
from kmeans_gui.cli.inputs import table_from
from kmeans_gui.core.work import finish
from kmeans_gui.files.read.reading import reread
from kmeans_gui.report.command import command_for
from kmeans_gui.table.questions import questions
from kmeans_gui.text.message import Problem

LEVELS = "a,700,5120\nb,300,2190\nc,410,3001\nd,290,2119\ne,180,1377\nf,120,813\n"
CASES = {  # the first column of numbers after each reply, the first of which changes nothing
    "x y,n\n1,1\n2,5\n3,2\n999,8\n999,3\n": ([1, 2, 3, 999, 999], [1, 2, 3, None, None]),
    CLEAN + "Total,38,4700\n": ([23, 45, 31, 52, 38], [23, 45, 31, 52]),
    "area,x,y\nall,1000,7310\n" + LEVELS: ([700, 300, 410, 290, 180, 120], [410, 290, 180, 120]),
    "x,y\n1,2\n3,4\n5,1\n\nx2,y2\n7,7\n": ([1, 3, 5, None, 7], [1, 3, 5]),
    "n;x\na;1,250\nb;950\n": ([1.25, 950], [1250, 950]),
}


def parsed(*words):
    return table_from(command_parser("run").parse_args(words))


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("text", CASES)
@pytest.mark.parametrize("place", [0, 1])
def test_a_reply_holds_at_every_door(text, place, tmp_path):
    Path("a.csv").write_text(text)
    table = from_file("a.csv")
    (question,) = questions(table, table.ticked)
    assert values(table)[0] == CASES[text][0]
    assert list(map(str, reopened(clustered(table), tmp_path).table.doubts)) == [str(question.text)]

    reply = question.replies[place]
    result = clustered(finish(reread(table, reply.options)))
    command = command_for(result.features(), result, windows=False).text.replace("\\\n", "")
    for answered in (
        result.table,
        reopened(result, tmp_path).table,
        parsed("a.csv", *reply.arguments),
        parsed(*shlex.split(command)[2:]),
    ):
        assert (values(answered)[0], answered.doubts) == (CASES[text][place], ())


@pytest.mark.parametrize("text", [text for text in CASES if "x2" not in text])
def test_a_project_is_answered_without_its_file(text, tmp_path):
    Path("a.csv").write_text(text)
    table = reopened(clustered(from_file("a.csv")), tmp_path).table
    (question,) = questions(table, table.ticked)
    assert values(finish(reread(table, question.replies[1].options)))[0] == CASES[text][1]


def test_the_order_of_dates_is_asked_for():
    Path("a.csv").write_text("day,x\n01/03/2024,1.5\n01/04/2024,2\n")
    (question,) = questions(from_file("a.csv"), ())
    days = [parsed("a.csv", *reply.arguments).days(0) for reply in question.replies]
    assert [last - first for first, last in days] == [31, 1]


def test_a_code_is_asked_about_only_in_a_column_that_is_used():
    Path("a.csv").write_text(next(iter(CASES)))
    assert questions(from_file("a.csv"), [1]) == []


def test_certain_totals_can_be_put_back_and_a_slip_is_refused():
    Path("a.csv").write_text(CLEAN + "Total,151,18632\n")
    assert (len(parsed("a.csv")), len(parsed("a.csv", "--no", "totals"))) == (4, 5)
    for key in ("total", "age=old", "agee=9"):
        with pytest.raises(Problem):
            parsed("a.csv", "--yes", key)
