"""The Columns view, leaving rows out, and plots of treated columns, on the real window."""

import numpy as np
from driver import LEFT, PLAIN, SHIFT
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from pytest import approx
from tables import ORDERS, text_of

from kmeans_gui.ui.columns_model import Field

PAID, AGE, PLAN, HAPPY, SIZE = range(1, 6)


def cell(app, position, field):
    model = app.workspace.columns.model
    return model.index(model.positions.index(position), model.fields.index(field))


def click(app, position, field=Field.GAPS, modifier=PLAIN):
    table = app.workspace.columns.table
    place = table.visualRect(cell(app, position, field)).center()
    QTest.mouseClick(table.viewport(), LEFT, modifier, place)
    app.wait()


def coders(app):
    return {coder.position: coder for coder in app.session.preparer.features.encoder.coders}


def test_each_automatic_choice_has_a_reason_and_one_click_back(app):
    app.open(ORDERS)
    app.show("columns")
    assert "long tail" in cell(app, PAID, Field.WHY).data()
    click(app, PAID, Field.UNDO)
    assert coders(app)[PAID].treat == "number"
    assert "41250" in cell(app, AGE, Field.WHY).data()
    click(app, AGE, Field.UNDO)  # keeps -999
    click(app, AGE, Field.UNDO)  # and then the far values
    assert coders(app)[AGE].cap is None and np.nanmin(app.document.table.numbers(AGE)) == -999
    for _ in range(3):
        app.do("undo")
    app.wait()
    assert coders(app)[PAID].treat == "log" and app.document.table.columns[AGE].gaps == 3


def test_search_and_change_many_at_once(app):
    app.open(text_of(a1=[1, 5, 9.5], b=[2, 3, 4.5], a2=[7, 1, 2.5]))
    app.show("columns")
    view = app.workspace.columns
    QTest.keyClicks(view.search, "A")
    click(app, 0)
    click(app, 2, modifier=SHIFT)
    app.choose(view.treatment, "Rank")
    QTest.keyClicks(view.importance, "2")
    QTest.keyClick(view.importance, Qt.Key.Key_Return)
    data = app.document.recipe.data
    assert (data.treats, data.importances) == (((0, "rank"), (2, "rank")), ((0, 2), (2, 2)))


def test_one_order_serves_a_block_of_questions(app):
    app.open(text_of(p=["L", "S", "M", "L"] * 2, q=["S", "M", "S", "S"] * 2, x=np.arange(8) / 3))
    app.show("columns")
    click(app, 0)
    app.choose(app.workspace.columns.treatment, "Ordered scale")
    dialog = app.dialog()
    for place, word in enumerate("SML"):
        (item,) = dialog.words.findItems(word, Qt.MatchFlag.MatchExactly)
        dialog.words.setCurrentItem(item)
        dialog.move_word(place - dialog.words.row(item))
    dialog.accept()
    app.document.edit(k=1, scale="none")
    assert app.run().centers[0, :2].tolist() == approx([2.25, 1.25])


def test_rows_are_left_out_by_selection_and_by_condition(app):
    app.open("x,y\n0,0\n1,0\n10,8\n12,8\n90,4\n")
    app.document.edit(k=2)
    app.drag((80, 3), (91, 5), SHIFT)
    app.do("leave_out")
    app.do("condition")
    app.dialog().value.setEditText("1")
    assert app.dialog().verdict.text().startswith("4 of 5")
    app.dialog().accept()
    assert app.run().labels().tolist() == [-2, 1, 0, 0, -2]
    app.do("put_back")
    assert app.run().labels().min() == 0


def test_orders_roll_up_to_customers_and_back(app):
    app.open(ORDERS)
    app.do("roll_up")
    app.dialog().accept()
    app.wait()
    assert app.run().encoder.names == ("rows", "sum of paid", "days since day")
    assert app.document.table.numbers(1).sum() == 120
    while app.document.table.rollup:
        app.do("undo")
    assert len(app.document.table) == 120


def test_a_click_on_a_log_axis_and_on_a_word(app):
    app.open(ORDERS)
    app.document.edit(columns=(PAID, PLAN))
    app.wait()
    app.click(coders(app)[PAID].curve.forward(np.array(100.0)), 1.1)
    assert app.document.recipe.method.centers == ((approx(100, rel=0.03), "max"),)


def test_the_first_view_is_the_most_telling(app):
    rng = np.random.default_rng(0)
    app.open(text_of(latitude=rng.normal(40, 3, 60), longitude=rng.normal(-90, 9, 60)))
    assert (app.plot.x_axis.labelText, app.plot.y_axis.labelText) == ("longitude", "latitude")
    shared = 9 * rng.integers(2, size=60)
    app.open(text_of(**{name: rng.normal(size=60) + shared for name in "abcde"}))
    assert app.plot.x_axis.labelText.startswith("Component 1")
