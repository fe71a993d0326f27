"""New rows take a project's steps, on the command line."""

import sqlite3
from contextlib import closing
from pathlib import Path

import polars as pl
import pytest

from kmeans_gui.cli.command_arguments import command_parser
from kmeans_gui.cli.commands import execute

HEADER = "who,day,units,price\n"
ORDERS = [
    f"c{who},2024-{month:02}-{1 + (who * 7 + month) % 27:02},{1 + who % 3 * 4},10\n"
    for month in range(1, 13)
    for who in range(30)
]
GROUPED = "--calculate", "amount=units*price", "--per", "who", "--sum", "amount"


@pytest.fixture
def call(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("early.csv").write_text(HEADER + "".join(ORDERS[:330]))

    def call(command, *words, status=0):
        found = execute(command_parser(command).parse_args(words))
        printed = capsys.readouterr()
        assert found == status, printed.err
        return printed.err if status else printed.out

    return call


def fit(call, *words):
    call("run", "early.csv", "-k", "3", *words, "--save-project", "p.kmeans", "-o", "fitted.csv")
    return pl.read_csv("fitted.csv")


def test_a_short_period_is_refused_and_can_be_added(call):
    fitted = fit(call, *GROUPED, "--rename", "sum of amount=Revenue", "who=Customer")
    Path("late.csv").write_text(
        HEADER + "".join(ORDERS[330:]) + "C0,2024-12-05,50,10\nz,2024-12-06,1,10\n"
    )
    refusal = call("apply", "p.kmeans", "late.csv", "-o", "out.csv", status=2)
    assert "late.csv covers 27 days" in refusal and "--add" in refusal
    Path("early.csv").unlink()
    said = call("apply", "p.kmeans", "late.csv", "--add", "-o", "out.csv")
    added = pl.read_csv("out.csv")
    assert "1 moved to another cluster, 29 stayed, and 1 is new." in said
    assert added["Revenue"].to_list()[:3] == [620, 600, 1080]
    assert added["cluster_before"].to_list() == [*fitted["cluster"], None]


def test_a_stray_date_does_not_make_a_month_a_year(call):
    fit(call, *GROUPED)
    Path("late.csv").write_text(HEADER + "".join(ORDERS[330:]) + "c0,2024-01-02,1,10\n")
    assert "--add" in call("apply", "p.kmeans", "late.csv", "-o", "out.csv", status=2)


@pytest.mark.parametrize(
    "rows, cause",
    [
        (ORDERS, "330 rows of late.csv are in the project already"),
        (ORDERS[300:330], "30 rows of late.csv are in the project already"),
        ([row.replace(",10\n", ",1000\n") for row in ORDERS[330:]], "Most of price is far"),
    ],
)
def test_rows_that_would_spoil_the_totals_are_not_added(call, rows, cause):
    fit(call, *GROUPED)
    Path("late.csv").write_text(HEADER + "".join(rows))
    assert cause in call("apply", "p.kmeans", "late.csv", "--add", "-o", "out.csv", status=2)


def test_a_small_overlap_and_a_new_value_across_the_top_are_noted(call):
    Path("late.csv").write_text(HEADER + "".join(ORDERS[328:]) + "c0,2024-12-01,77,10\n")
    fit(call, "--per", "who", "--across", "units", "--sum", "price")
    said = call("apply", "p.kmeans", "late.csv", "--add", "-o", "out.csv")
    assert "2 rows of late.csv are in an earlier file too" in said and "do not count: 77" in said


def test_a_column_under_a_grouping_is_missed_by_its_own_name(call):
    fit(call, *GROUPED)
    Path("late.csv").write_text(HEADER.replace("units", "qty") + "".join(ORDERS[330:]))
    words = "apply", "p.kmeans", "late.csv", "--add", "-o", "out.csv"
    assert '--match "units=NEW NAME"' in call(*words, status=2)
    assert "30 stayed" in call(*words, "--match", "units=qty")


def test_a_filter_that_leaves_no_new_row_says_so(call):
    fit(call, *GROUPED, "--where", "day < 2024-12-01")
    Path("late.csv").write_text(HEADER + "".join(ORDERS[330:]))
    assert "passes the filters" in call("apply", "p.kmeans", "late.csv", "-o", "out.csv", status=2)


def test_a_group_with_few_means_across_the_top_keeps_its_cluster(call):
    rows = "a,1,5\na,2,6\na,3,7\nb,1,50\nb,2,60\nb,3,70\nc,2,61\nd,3,8\ne,1,300\n"
    Path("early.csv").write_text("who,month,paid\n" + rows)
    fitted = fit(call, "--per", "who", "--across", "month", "--mean", "paid", "--scale", "none")
    a, b, c, d, e = fitted["cluster"]
    assert (a, b) == (d, c) and {a, b, e} == {1, 2, 3}
    call("apply", "p.kmeans", "early.csv", "-o", "out.csv")
    assert pl.read_csv("out.csv")["cluster"].equals(fitted["cluster"])
    with closing(sqlite3.connect(":memory:")) as database:
        database.execute('create table t ("1", "2", "3")')
        database.executemany("insert into t values (?, ?, ?)", fitted["1", "2", "3"].rows())
        labeled = database.execute(call("sql", "p.kmeans", "--table", "t", "--dialect", "sqlite"))
        assert [row[-1] for row in labeled] == [a, b, c, d, e]


def test_means_and_days_need_no_long_period(call):
    Path("late.csv").write_text(HEADER + "".join(ORDERS[330:]))
    for steps in (["--per", "who", "--mean", "units"], ["--per", "day", "--sum", "units"]):
        fit(call, *steps)
        assert "Labeled" in call("apply", "p.kmeans", "late.csv", "-o", "out.csv")


def test_a_column_that_only_a_formula_uses_is_missed_and_matched(call):
    fitted = fit(call, "--calculate", "amount=units*price", "--columns", "amount")
    Path("new.csv").write_text(Path("early.csv").read_text().replace("price", "cost"))
    assert "no column price" in call("apply", "p.kmeans", "new.csv", "-o", "out.csv", status=2)
    call("apply", "p.kmeans", "new.csv", "-o", "out.csv", "--match", "price=cost")
    assert pl.read_csv("out.csv")["cluster"].equals(fitted["cluster"])


def test_a_fitted_code_for_a_gap_holds_in_formulas_and_filters(call):
    Path("early.csv").write_text(
        "x,y\n" + "".join(f"{n % 40 + 1},{n}.5\n" for n in range(60)) + "-999,1\n" * 3
    )
    Path("new.csv").write_text("x,y\n-999,1.5\n5,1.5\n")
    for steps in (
        ["--calculate", "z=x*2", "--columns", "z"],
        ["--where", "x < 33", "--columns", "y"],
    ):
        fit(call, *steps)
        call("apply", "p.kmeans", "new.csv", "-o", "out.csv")
        assert pl.read_csv("out.csv")["cluster"].is_null().to_list() == [True, False]


def test_sql_says_what_table_it_expects_and_an_appended_file_is_no_output(call):
    fit(call, *GROUPED)
    assert "Group by who" in call("sql", "p.kmeans", "--table", "t").partition("SELECT")[0]
    assert "fitted.csv" in call(
        "run", "early.csv", "-k", "2", "--append", "fitted.csv", "-o", "fitted.csv", status=2
    )
