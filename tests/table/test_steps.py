"""Renaming, grouping, spreading, transposing and appending."""

import datetime

import numpy as np
import polars as pl
import pytest
from tables import clustered, from_file, from_text, names, said, text_of, ticked, values

from kmeans_gui.core.work import finish
from kmeans_gui.files.project import archive
from kmeans_gui.files.read.reading import reread
from kmeans_gui.files.read.reshaping import reshaped, take
from kmeans_gui.findings import sheets
from kmeans_gui.results.new_table import with_table
from kmeans_gui.results.state import State
from kmeans_gui.table import edits
from kmeans_gui.table.conditions import Condition
from kmeans_gui.table.left_out import leaving_out
from kmeans_gui.table.questions import questions
from kmeans_gui.table.steps.append import Append
from kmeans_gui.table.steps.arranging import step_arguments
from kmeans_gui.table.steps.calculate import Calculate
from kmeans_gui.table.steps.filter import Filter, LeaveOut
from kmeans_gui.table.steps.group import Group
from kmeans_gui.table.steps.rename import Rename, with_rename
from kmeans_gui.table.steps.suggestions import likely_key, suggest
from kmeans_gui.table.steps.transpose import Transpose
from kmeans_gui.text.message import Problem

SALES = """who,order,day,paid,shop
b,1,2024-01-01,5,Mar
B ,1,2024-01-01,7,jan
a,2,2024-01-11,,Jan
,9,2024-01-12,3,Jan
b,3,2024-01-21,8,Mar
c,4,2024-01-31,40,
"""
TABLE = from_text(SALES)
WHO = ("who",)


def rows(table):
    return table.grid.cells.rows()


def test_one_row_for_each_customer():
    table = Group(("WHO",), ("paid",), ("paid",), ("order",), ("day",), ("shop",)).take(TABLE)
    assert rows(table) == [
        ("b", 3, 20, pytest.approx(20 / 3), 2, 10, "Mar"),
        ("a", 1, None, None, 1, 20, "Jan"),
        ("c", 1, 40, 40, 1, 0, None),
    ]
    assert ticked(table) == ["sum of paid", "mean of paid", "distinct order", "days since day"]
    assert str(table.steps[0].summary(table)) == "3 rows; 1 had no who"


def test_two_keys():
    assert rows(Group(("who", "order")).take(TABLE)) == [
        ("b", 1, 2),
        ("a", 2, 1),
        ("b", 3, 1),
        ("c", 4, 1),
    ]


def test_long_ids_are_not_merged_as_floats():
    table = from_text(text_of(customer_id=[2**60 + n % 3 for n in range(9)], x=range(9)))
    assert len(Group(("customer_id",)).take(table)) == 3


@pytest.mark.parametrize("gap", ["n/a", "NULL", " ? ", "#N/A", "unknown"])
def test_a_gap_is_no_customer(gap):
    table = from_text(SALES.replace("\n,9", f"\n{gap},9"), missing=("unknown",))
    assert Group(WHO).take(table).text(0).to_list() == ["b", "a", "c"]


def test_a_group_is_of_the_wanted_rows_alone():
    by_hand = LeaveOut(leaving_out(b"", np.array([0]), TABLE))
    table = take(TABLE, [Filter(Condition("paid", "<", "40")), by_hand, Group(WHO, ("paid",))])
    assert rows(table) == [("b", 2, 15)] and table.kept is None


@pytest.mark.parametrize(
    "part, figures",
    [
        ({"sums": ("paid",)}, [(7, 13), (None, 0), (0, 0)]),
        ({"means": ("paid",)}, [(7, 6.5), (None, None), (None, None)]),
        ({}, [(1, 2), (1, 0), (0, 0)]),
    ],
)
def test_a_column_goes_across_the_top_in_its_natural_order(part, figures):
    table = Group(WHO, **part, across="shop").take(TABLE)
    assert ticked(table) == ["Jan", "Mar"] and [row[2:] for row in rows(table)] == figures
    assert "1 row has no shop" in said(table)


def test_new_rows_get_the_same_columns_and_do_not_look_recent():
    (fitted,) = Group(WHO, sinces=("day",), across="shop").take(TABLE).steps
    again = fitted.take(from_text(SALES.rpartition("b,3")[0].replace("Mar", "Feb")))
    assert again.numbers(2).tolist() == [30, 20] and names(again)[3:] == ["Jan", "Feb", "Mar"]


def test_what_would_be_too_large_is_refused():
    table = from_text(text_of(who=np.arange(80_000) % 2, at=np.arange(80_000) + 0.5))
    with pytest.raises(Problem, match="at has 80,000 different values"):
        Group(WHO, across="at").take(table)
    with pytest.raises(Problem, match="80,000 columns"):
        Transpose().take(table)


def test_orders_get_recency_frequency_and_money_and_levels_a_mean():
    lines = (
        f"{i // 2},{i % 30},2024-01-{i % 28 + 1:02},{i % 7},{i}.5,{'ab'[i % 2]}\n"
        for i in range(120)
    )
    table = from_text("Order ID,Customer ID,Date,Items,Sales,Segment\n" + "".join(lines))
    assert likely_key(table) == 1
    assert suggest(table, ("Customer ID",)) == Group(
        ("Customer ID",), ("Sales",), (), ("Order ID",), ("Date",), ("Segment",)
    )
    years = np.arange(120)
    table = from_text(
        text_of(
            no=[f"r{n}" for n in years],
            land=[f"L{n % 40}" for n in years],
            year=1990 + years // 40,
            pop=years * 1e5 + 1,
        )
    )
    assert likely_key(table) == 1 and suggest(table, ("land",)) == Group(("land",), means=("pop",))


def test_transposing():
    table = Transpose().take(from_text("gene,s1,kind,s2\ng1,1,x,2\ng1,7,y,\ng3,3,x,3\n"))
    assert names(table) == ["column", "g1", "g1 (2)", "g3"] and ticked(table) == ["g1"]
    assert rows(table) == [("s1", 1, 7, 3), ("s2", 2, None, 3)] and "kind" in said(table)


def test_files_in_other_dialects_stack_to_the_same_values(tmp_path):
    typed = {"x": [5.5], "DAY": [datetime.date(2024, 3, 4)], "more": ["z"]}
    pl.DataFrame(typed).write_parquet(tmp_path / "c.parquet")
    others = (
        from_text("Tag;X\n31.01.2024;1.234,5\n02.01.2024;n/a\n"),
        from_file(tmp_path / "c.parquet"),
    )
    table = take(from_text("x,day\n1.5,12/31/2023\n"), [Append(others, (("day", "Tag"),))])
    assert names(table) == ["x", "day", "more"] and values(table) == [[1.5, 1234.5, None, 5.5]]
    assert (table.days(1) - table.days(1)[0]).tolist() == [0, 31, 2, 64]
    assert "data.csv has no column more" in said(table)
    with pytest.raises(Problem, match="No column of"):
        take(TABLE, [Append((from_text("p,q\n1,2\n"),))])


def test_a_column_that_was_constant_in_one_file_is_judged_afresh():
    first, second = (from_text(text_of(x=[1.5, 2.5, 4], size=[size] * 3)) for size in (1.5, 9))
    assert ticked(first) == ["x"] and ticked(take(first, [Append((second,))])) == ["x", "size"]


def test_the_source_keeps_its_headers_and_what_was_made_does_not():
    steps = [Calculate("twice", "paid * 2"), Rename((("paid", "Spend"), ("twice", "Double")))]
    table = take(TABLE, steps)
    assert names(table)[3::2] == ["Spend", "Double"]
    assert sheets.own_rows(table).headers[3::2] == ["paid", "Double"]
    with pytest.raises(Problem, match="already"):
        Rename((("paid", "WHO"),)).take(TABLE)
    assert with_rename(with_rename([], "a", "b"), "b", "c") == [Rename((("a", "c"),))]
    assert with_rename(with_rename([], "a", "b"), "b", "a") == []


def test_a_result_outlasts_a_rename_and_choices_outlast_other_steps():
    state = State.of(clustered(TABLE, columns=(3,), treats=((3, "rank"),)).named({0: "Mine"}))
    renamed = with_table(state, Rename((("paid", "Spend"),)).take(TABLE))
    assert (renamed.result.encoder.names, renamed.result.name(0)) == (("Spend",), "Mine")
    wider = with_table(renamed, Calculate("twice", "Spend * 2").take(renamed.table))
    assert wider.result is None and wider.recipe.data.columns == (3, 5)
    assert wider.recipe.data.treats == ((3, "rank"),)
    grouped = with_table(wider, Group(WHO, ("twice",)).take(wider.table))
    assert (grouped.recipe.data.columns, grouped.recipe.data.treats) == ((1, 2), ())


def test_a_step_that_others_need_is_not_removed():
    table = take(TABLE, [Calculate("twice", "paid * 2"), Group(WHO, ("twice",))])
    with pytest.raises(Problem, match=r"Group by who.*no column “twice”"):
        reshaped(table, table.steps[1:])


def test_a_question_about_the_source_is_asked_and_answered_through_the_steps():
    ages = [*np.arange(200) % 40 + 20, *[99] * 9]
    source = from_text(text_of(who=np.arange(209) % 5, age=ages, x=np.arange(209) / 7))
    table = take(source, [Rename((("age", "years"),)), Group(WHO, means=("years", "x"))])
    assert not questions(table, [3])
    (question,) = questions(table, [2])
    again = finish(reread(table, question.replies[1].options))
    assert again.numbers(2).mean() == pytest.approx(39.5) and not questions(again, [2])


def test_an_edited_cell_is_calculated_on_and_filtered_again():
    table = take(TABLE, [Calculate("twice", "paid * 2"), Filter(Condition("twice", ">", "12"))])
    edited = edits.changing(table, 0, {3: 50.0}).table
    assert (edited.numbers(5)[0], edited.kept[0], table.kept[0]) == (100, True, False)
    with pytest.raises(Problem, match="calculated"):
        edits.changing(table, 0, {5: 1.0})


def test_a_project_keeps_the_source_and_the_steps(tmp_path):
    steps = [
        Append((from_text("Kunde;paid\nd;1,5\n"),), (("who", "Kunde"),)),
        Calculate("twice", "paid * 2"),
        Filter(Condition("paid", "<", "40")),
        LeaveOut(b"\x80"),
        Group(WHO, ("twice",), sinces=("day",)),
        Rename((("sum of twice", "Total"),)),
        Transpose(),
        Filter(Condition("b", ">", "2")),
    ]
    table = take(TABLE, steps)
    finish(archive.save(State.of(clustered(table, k=1, columns=(1,))), tmp_path / "a.kmeans"))
    again = finish(archive.load(tmp_path / "a.kmeans")).table
    assert again.steps[1:] == table.steps[1:]
    for old, new in zip(table.stages, again.stages, strict=True):
        assert (rows(old), names(old), values(old)) == (rows(new), names(new), values(new))
        assert np.array_equal(old.kept, new.kept) and old.grid.headers == new.grid.headers
    changed = [again.steps[0], Calculate("twice", "paid * 3"), *again.steps[2:6]]
    assert rows(reshaped(again, changed))[-1][:3] == ("d", 1, 4.5)


@pytest.mark.parametrize(
    "steps, is_repeatable",
    [
        ([Calculate("t", "paid*2"), Rename((("paid", "p"),)), Group(WHO, ("t",))], True),
        ([Group(WHO, ("paid",)), Rename((("who", "Customer"),)), Calculate("t", "rows*2")], True),
        ([Filter(Condition("paid", ">", "5")), Group(WHO, sinces=("day",))], True),
        ([Group(("who", "order")), Group(WHO)], False),
        ([Group(WHO, commonest=("shop",)), Filter(Condition("shop", "=", "Mar"))], False),
        ([Filter(Condition("paid", ">", "5")), Transpose()], False),
    ],
)
def test_a_command_is_given_only_if_it_repeats_the_steps(steps, is_repeatable):
    assert (step_arguments(take(TABLE, steps)) is not None) == is_repeatable
