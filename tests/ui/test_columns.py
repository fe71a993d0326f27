"""The Data view, leaving rows out, and plots of treated columns, on the real window."""

import numpy as np
from driver import PLAIN, SHIFT
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel
from pytest import approx
from tables import ORDERS, text_of

from kmeans_gui.ui.columns_model import Field

PAID, AGE, PLAN, HAPPY, SIZE = range(1, 6)


def cell(app, position, field):
    model = app.workspace.data.columns.cells
    return model.index(model.positions.index(position), model.fields.index(field))


def click(app, position, field=Field.NAME, modifier=PLAIN):
    table = app.workspace.data.columns
    app.click_on(table.viewport(), table.visualRect(cell(app, position, field)).center(), modifier)


def use_as(app, position, text):
    click(app, position, Field.TREATMENT)
    app.pick(text)


def coders(app):
    return {coder.position: coder for coder in app.session.preparer.features.encoder.coders}


def test_each_automatic_choice_has_a_reason_and_one_click_back(app):
    app.open(ORDERS)
    app.show("Data")
    assert "long tail" in cell(app, PAID, Field.WHY).data()
    click(app, PAID, Field.UNDO)
    assert coders(app)[PAID].treatment.key == "number"
    assert "41250" in cell(app, AGE, Field.WHY).data()
    click(app, AGE, Field.UNDO)  # keeps -999
    click(app, AGE, Field.UNDO)  # and then the far values
    assert coders(app)[AGE].cap is None and np.nanmin(app.document.table.numbers(AGE)) == -999
    for _ in range(3):
        app.do("undo")
    app.wait()
    assert coders(app)[PAID].treatment.key == "log" and app.document.table.columns[AGE].gaps == 3


def test_search_and_change_many_at_once(app):
    others = {f"b{n}": [2, 3, n + 0.5] for n in range(12)}
    app.open(text_of(a1=[1, 5, 9.5], **others, a2=[7, 1, 2.5]))
    app.show("Data")
    app.fill(app.workspace.data.search, "A")
    click(app, 0)
    click(app, 13, modifier=SHIFT)
    use_as(app, 13, "Rank")
    use_as(app, 0, "Importance")
    app.wait(app.dialog().isActiveWindow, 5)
    app.type("2")
    app.keys("Return")
    data = app.document.recipe.data
    assert (data.treats, data.importances) == (((0, "rank"), (13, "rank")), ((0, 2), (13, 2)))
    assert cell(app, 0, Field.TREATMENT).data() == "Rank ×2"


def test_a_search_does_not_outlive_its_file(app):
    for name in "ab":
        app.open(text_of(**{f"{name}{n}": [2, 3, n + 0.5] for n in range(14)}))
        app.show("Data")
        assert app.workspace.data.columns.cells.rowCount() == 14
        app.fill(app.workspace.data.search, name + "1")
        assert app.workspace.data.columns.cells.rowCount() == 5


def test_a_column_is_used_as_weights_or_not_at_all(app):
    app.open(text_of(x=[1.5, 2, 9], y=[3, 1.5, 7], w=[1, 2.5, 1]))
    app.show("Data")
    data = []
    for use in ("Row weights", "Not used", "Automatic"):
        use_as(app, 2, use)
        data.append((app.document.recipe.data.columns, app.document.recipe.data.weight))
    assert data == [((0, 1), 2), ((0, 1), None), ((0, 1, 2), None)]


def test_one_order_serves_a_block_of_questions(app):
    app.open(text_of(p=["L", "S", "M", "L"] * 2, q=["S", "M", "S", "S"] * 2, x=np.arange(8) / 3))
    app.show("Data")
    click(app, 0)
    use_as(app, 0, "Ordered scale")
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
    app.wait()
    assert app.dialog().outcome.text() == "4 rows; 1 left out"
    app.dialog().accept()
    app.wait()
    assert app.run().labels().tolist() == [-2, 1, 0, 0, -2]
    app.show("Data")
    app.click_button("Put them back")
    app.click_on(app.workspace.data.steps.chips[1])
    app.pick("Remove this step")
    assert app.run().labels().min() == 0


def test_a_click_on_a_log_axis_and_on_a_word(app):
    app.open(ORDERS)
    app.document.edit(columns=(PAID, PLAN))
    app.wait()
    app.click(coders(app)[PAID].curve.forward(np.array(100.0)), 1.1)
    assert app.document.recipe.method.centers == ((approx(100, rel=0.03), "max"),)


def test_the_first_view_is_the_most_telling(app):
    rng = np.random.default_rng(0)
    app.open(text_of(latitude=rng.normal(40, 3, 60), longitude=rng.normal(-90, 9, 60)))
    pickers = app.workspace.plot_view.header.pickers
    assert [picker.currentText() for picker in pickers] == ["longitude", "latitude"]
    shared = 9 * rng.integers(2, size=60)
    app.open(text_of(**{name: rng.normal(size=60) + shared for name in "abcde"}))
    assert app.plot.x_axis.labelText.startswith("Component 1")


def test_questions_are_signaled_and_each_is_answered_with_a_click(app):
    rows = (f"{i % 7},{99 if i % 5 == 0 else i},0{i % 3 + 1}/04/2024\n" for i in range(30))
    app.open("Orders,Recency,day\n" + "".join(rows))
    assert app.run().rows.gappy == 0
    app.click_button("Answer")
    for reply in ("Day first", "Missing"):
        app.settle()
        app.click_button(reply)
    app.settle()
    columns = app.document.table.columns
    assert (columns[1].gaps, app.document.table.options.date_order) == (6, "dmy")
    assert not app.workspace.data.questions.isVisible() and app.document.has_unsaved_work
    app.do("undo")
    app.settle()
    assert app.document.table.columns[1].gaps == 0 and app.workspace.data.questions.isVisible()


def test_many_rows_with_no_cluster_are_told_beside_the_result(app):
    app.open("x,y\n1,2\n2,3\n9,9\n8,7\n5,\n,4\n")
    app.run()
    labels = app.workspace.plot_view.clusters.findChildren(QLabel)
    assert "2 of the 6 rows have no cluster." in [
        each.text() for each in labels if each.isVisible()
    ]
