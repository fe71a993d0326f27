"""Shaping the table on the real window."""

import numpy as np
import polars as pl
from driver import LEFT, PLAIN
from PySide6.QtCore import QMimeData, QPoint, QUrl
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialogButtonBox
from tables import names, text_of

from kmeans_gui.ui.window import dropped_item


def add_step(app, title):
    app.show("Data")
    app.pick(title, app.workspace.data.steps.add)
    dialog = app.dialog()
    dialog.activateWindow()
    app.wait(dialog.isActiveWindow, 5)
    return dialog


def ok(dialog):
    return dialog.buttons.button(QDialogButtonBox.StandardButton.Ok)


def finish(app, dialog):
    app.click_on(ok(dialog))
    app.window.activateWindow()


def group_and_label(app, answers, fitted, new):
    app.open(fitted)
    finish(app, add_step(app, "Group rows by"))
    app.run()
    answers.files = [new]
    app.do("apply")
    app.wait()
    return app.dialog()


def chips(app):
    return [(chip.title, chip.summary) for chip in app.workspace.data.steps.chips]


def test_from_order_lines_to_named_customers_and_back(app):
    app.open("orders.csv")
    dialog = add_step(app, "Calculate")
    app.type("amount")
    app.keys("Tab")
    app.type("quan")
    app.keys("Return")
    app.type(" * prize")
    app.wait()
    assert "Did you mean price?" in dialog.outcome.text() and not ok(dialog).isEnabled()
    assert dialog.formula.text()[slice(*dialog.formula.mistake)] == "prize"
    app.keys("Backspace", "Backspace", "Return")
    app.wait()
    assert dialog.rows.cells.sheet.cells[-1][1] == 24
    finish(app, dialog)
    finish(app, add_step(app, "Group rows by"))
    assert chips(app)[1] == ("Calculate amount", "[quantity] * [price]")
    assert "had no customer ID" in chips(app)[2][1]
    result = app.run()
    assert result.encoder.names == ("sum of amount", "distinct order ID", "days since date")

    app.show("Data")
    table = app.workspace.data.columns
    place = table.visualRect(table.cells.index(2, 0)).center()
    QTest.mouseDClick(table.viewport(), LEFT, PLAIN, place)
    app.type("Revenue")
    app.keys("Return")
    app.wait()
    assert app.document.result.encoder.names[0] == "Revenue"

    app.click_on(app.workspace.data.steps.chips[1])
    app.pick("Edit")
    app.dialog().formula.setText("2 * quantity * price")
    finish(app, app.dialog())
    assert np.allclose(app.document.table.numbers(2), 2 * result.table.numbers(2))
    while app.document.table.steps:
        app.do("undo")
    assert len(chips(app)) == 1 and len(names(app.document.table)) == 6


def test_a_timestamp_and_a_value_become_days_by_hours(app):
    times = np.datetime64("2024-01-01T00:00") + 60 * np.arange(24 * 1000)
    app.open(text_of(at=times, load=np.arange(len(times)) % 24 + 0.5))
    dialog = add_step(app, "Group rows by")
    app.choose(dialog.across, "at: Hour")
    app.wait(lambda: dialog.outcome.text() == "1,000 rows; mean of load", 10)
    finish(app, dialog)
    app.document.edit(k=1, scale="none")
    assert app.run().centers[0].tolist() == [hour + 0.5 for hour in range(24)]


def test_dropped_files_are_stacked_and_a_column_is_matched(app, tmp_path):
    for name, text in {"m10.csv": "x,Größe\n5,6\n", "m9.csv": "x,size\n1,2\n3,4\n"}.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path) for path in sorted(tmp_path.glob("m*.csv"))])
    app.open(dropped_item(data))
    dialog = app.dialog()
    assert "m10.csv has no column size" in dialog.outcome.text()
    app.choose(dialog.matches["Größe"], "size")
    finish(app, dialog)
    assert app.document.table.numbers(1).tolist() == [2, 4, 6]


def test_a_header_is_renamed_in_place_unless_the_name_is_taken(app):
    app.open("a,b\n1,2\n3,5\n9,4\n")
    app.show("Data")
    header = app.workspace.data.rows.horizontalHeader().viewport()
    for name, key in [("c", "Return"), ("d", "Esc"), ("B", "Return")]:
        QTest.mouseClick(header, LEFT, PLAIN, QPoint(12, 10))
        QTest.mouseDClick(header, LEFT, PLAIN, QPoint(12, 10))
        app.type(name)
        app.keys(key)
        app.wait()
        assert names(app.document.table) == ["c", "b"]


def test_a_short_period_is_added_to_the_project_s_rows(app, answers, tmp_path):
    days = np.datetime64("2024-01-01") + np.arange(360)
    frame = pl.DataFrame({"customer ID": np.arange(360) % 30 + 100, "day": days})
    frame = frame.with_columns(sales=pl.col("customer ID") % 3 * 50 + 1.5)
    frame[:330].write_csv(tmp_path / "early.csv")
    frame[330:].write_csv(tmp_path / "late.csv")
    dialog = group_and_label(app, answers, tmp_path / "early.csv", tmp_path / "late.csv")
    assert not ok(dialog).isEnabled()
    app.click_button("Add them", dialog)
    assert ok(dialog).isEnabled() and "0 are new" in dialog.moved.text()


def test_a_column_that_the_steps_need_is_matched(app, answers, tmp_path):
    frame = pl.DataFrame({"customer ID": np.arange(90) % 30 + 100})
    frame = frame.with_columns(sales=pl.col("customer ID") % 3 * 50 + 1.5)
    frame.write_csv(tmp_path / "old.csv")
    frame.rename({"sales": "turnover"}).write_csv(tmp_path / "new.csv")
    dialog = group_and_label(app, answers, tmp_path / "old.csv", tmp_path / "new.csv")
    assert list(dialog.editors) == ["sales"] and not ok(dialog).isEnabled()
    QTest.keyClicks(dialog.editors["sales"].column, "t")
    app.wait()
    assert ok(dialog).isEnabled() and "30 stayed" in dialog.moved.text()
