"""Steps read IDs, percents and dates as the people who wrote them meant them."""

import pytest
from engines import ENGINES, labels_of_rows, own_labels
from tables import clustered, from_text

from kmeans_gui.files.read.reshaping import reshaped, take
from kmeans_gui.table.conditions import Condition
from kmeans_gui.table.steps.append import Append
from kmeans_gui.table.steps.calculate import Calculate
from kmeans_gui.table.steps.filter import Filter
from kmeans_gui.table.steps.group import Group
from kmeans_gui.table.steps.rename import Rename
from kmeans_gui.text.message import Problem

LONG = "11010119900307123"
TABLE = from_text(
    "card,customer id,price,off,paid\n"
    f"{LONG}4,007,100,10%,true\n{LONG}5,7,200,0%,false\n{LONG}4,012,50,50%,true\n"
)


def last(table):
    return table.grid.cells[:, -1].to_list()


@pytest.mark.parametrize(
    "formula, values",
    [
        ("price * (1 - off)", [90, 200, 25]),
        ("price * 7% + (off >= 10%)", [8, 14, 4.5]),
        ('[customer id] = "007"', [1, 0, 0]),
        (f"{LONG}5 <> card", [1, 0, 1]),
        ("MAX(price,150)", [150, 200, 150]),
    ],
)
def test_formulas(formula, values):
    assert last(Calculate("made", formula).take(TABLE)) == values


@pytest.mark.parametrize("formula", ["price*1,19", "MAX(price*1,19;2)", "IF(price>2;0,5)"])
def test_a_decimal_comma_is_refused(formula):
    with pytest.raises(Problem, match="decimal point"):
        Calculate("made", formula).take(TABLE)


@pytest.mark.parametrize(
    "name, value, kept",
    [
        ("card", f"{LONG}4", [True, False, True]),
        ("card", f"{LONG}6", [False, False, False]),
        ("customer id", "007", [True, False, False]),
        ("customer id", "7", [False, True, False]),
        ("customer id", "12", [False, False, True]),
    ],
)
def test_a_filter_tells_codes_apart(name, value, kept):
    assert Filter(Condition(name, "=", value)).take(TABLE).kept.tolist() == kept


@pytest.mark.parametrize("engine", ENGINES)
def test_a_database_agrees(engine):
    steps = Calculate("net", "price * (1 - off)"), Filter(Condition("card", "!=", f"{LONG}5"))
    result = clustered(take(TABLE, steps), columns=(5,))
    kinds = {"card": "bigint", "price": "integer", "off": "integer"}
    rows = [(int(f"{LONG}4"), 100, 10), (int(f"{LONG}5"), 200, 0), (int(f"{LONG}4"), 50, 50)]
    assert labels_of_rows(engine, result, kinds, rows) == own_labels(result)


def test_long_keys_stay_apart_and_truths_add_up():
    grouped = Group(("card",), sums=("paid",)).take(TABLE)
    assert grouped.text(0).to_list() == [f"{LONG}4", f"{LONG}5"] and last(grouped) == [2, 0]


def test_a_chosen_order_of_dates_spares_a_file_that_shows_another():
    first, shown, unclear = (
        from_text(f"day,x\n{early},1\n{late},2\n", date_order="dmy")
        for early, late in [
            ("13/01/2025", "02/03/2025"),
            ("01/13/2025", "02/03/2025"),
            ("04/05/2025", "06/07/2025"),
        ]
    )
    steps = Append((shown, unclear)), Calculate("month", "MONTH(day)")
    assert last(take(first, steps)) == [1, 3, 1, 2, 5, 7]


def test_a_later_rename_goes_with_its_column_and_other_steps_hold_an_edit_back():
    net, rename = Calculate("net", "price * 2"), Rename((("net", "Net"), ("off", "Off")))
    assert reshaped(take(TABLE, [net, rename]), [rename]).steps == (Rename((("off", "Off"),)),)
    group = Group(("card",), sums=("net",))
    with pytest.raises(Problem, match="Nothing was changed"):
        reshaped(take(TABLE, [net, group]), [group])
