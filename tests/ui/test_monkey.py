"""Random use of the real window. Set MONKEY to the number of actions for a long run."""

import gc
import os
import random
import shutil
import subprocess
import sys

import numpy as np
import polars as pl
import psutil
import pytest
from driver import LEFT, PLAIN, RIGHT, SHIFT, Driver
from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QApplication,
    QCheckBox,
    QComboBox,
    QDialog,
    QLineEdit,
    QListView,
    QPlainTextEdit,
    QSlider,
    QTabBar,
    QTableView,
    QToolButton,
)
from tables import ORDERS

from kmeans_gui.core.methods.partition import TRIMMED
from kmeans_gui.files.samples import SAMPLES
from kmeans_gui.findings import sheets
from kmeans_gui.session.session import Session
from kmeans_gui.table.table import Table
from kmeans_gui.ui.number_edit import NumberEdit
from kmeans_gui.ui.presentation import Presentation
from kmeans_gui.ui.sheet_view import SheetView

TEXTS = [
    "x\n0\n1\n10\n11\n",
    "x,y\n1,1\n1,1\n",
    "t,c,<b>&\n1700000000000,0.1,1\n1700000000001,0.1,\n1700000000010,0.1,-999\n1700000000011,0.1,4\n",
    "a,b\n1e-120,1e130\n2e-120,-1e130\n5e-120,3\n",
    "a,b\n1e200,1\n2,2\n",
    "name\nAda\nBo\n",
    "n;x\na;1.234\nb;950\n",
    "a,b\n1,2\n1,2\n3,4,5\n",
    "A(1, 2), B(3, 1), C(2, 4), D(7, 2)",
    "{2, 4, 4, 10}",
    *[ORDERS] * 6,
]
KEYS = [Qt.Key.Key_Left, Qt.Key.Key_Up, Qt.Key.Key_Return, Qt.Key.Key_Space, Qt.Key.Key_Delete]
CLICKER_KEYS = [Qt.Key.Key_PageDown, Qt.Key.Key_PageUp]
POINTS = ["A(1, 2), B(3, 1), C(2, 4), D(7, 2)", "{2, 4, 4, 10}", "[1 2; 3 4; 9 9]", "(1, 2), (3"]
WORDS = [
    "",
    "1",
    "3",
    "5.5",
    "-999",
    "1e999",
    "A, C",
    "2, 4",
    "#1, #2",
    "max",
    "YEAR([day])",
    "[x] / 2",
    "2024-06-01",
    "<b>",
]
DECIMALS = ["", "0", "0.01", "2,5", "2", "3", "4", "7", "-1", "1e9", "1e999"]
FOCUS_KEYS = ["Tab"] * 6 + ["Shift+Backtab"] * 3 + ["Up", "Down", "Space", "Return", "Esc", "F2"]


def facts(state):
    """What a project must bring back."""

    def of_table(table):
        columns = [(column.name, column.parsing, column.treat) for column in table.columns]
        return (
            columns,
            table.grid.cells.hash_rows().to_list(),
            [str(s.title()) for s in table.steps],
        )

    def of_result(result):
        steps = [(step.kind, step.centers.tolist()) for step in result.clustering.steps]
        made = of_table(result.table), result.recipe, result.encoder, steps
        return result.serial, made, result.labels().tolist(), result.names, result.colors

    shown = state.result and state.result.serial
    results = [of_result(result) for result in state.results]
    return of_table(state.table), state.recipe, results, shown, state.colors, state.axes


class Monkey:
    def __init__(self, program, answers, folder, recovery_folder, seed):
        self.recovery_folder = recovery_folder
        self.program, self.answers, self.folder = program, answers, folder
        self.random, self.app = random.Random(seed), Driver(program.workspace)
        data = np.random.default_rng(seed).standard_t(3, (25_000, 4))
        pl.DataFrame(data).write_parquet(folder / "large.parquet")

    def act(self):
        moves = {
            self.action: 10,
            self.run: 5,
            self.finish: 1.5,
            self.mouse: 6,
            self.control: 7,
            self.key: 1,
            self.keyboard: 6,
            self.idle: 7,
            self.open: 1,
            self.ask: 1,
            self.present: 0.2,
            self.reopen: 0.2,
            self.crash: 0.1,
            self.close: 0.05,
        }
        if QApplication.activePopupWidget():
            self.browse()
        elif dialogs := self.dialogs():
            self.answer(dialogs[-1])
        else:
            self.random.choices(list(moves), list(moves.values()))[0]()
        self.app.wait(lambda: True)

    def browse(self):
        """In a menu or a list that has dropped down: takes any entry, or none."""
        if popup := QApplication.activePopupWidget():
            keys = [Qt.Key.Key_Down] * self.random.randrange(5) + [Qt.Key.Key_Return]
            for key in keys if self.random.random() < 0.7 else []:
                QTest.keyClick(popup.focusWidget() or popup, key)
        for _ in range(2):
            if popup := QApplication.activePopupWidget():
                popup.close()

    def keyboard(self):
        """Tabs about, and types into whatever has the focus."""
        self.answers.unsaved, self.answers.files = "discard", []
        for _ in range(self.random.randrange(1, 8)):
            if self.dialogs() or self.app.window.findChild(Presentation):
                return
            self.app.window.activateWindow()
            self.app.wait(self.app.window.isActiveWindow, 5)
            browsing = QTimer(interval=0)  # a button's menu blocks until it closes
            browsing.timeout.connect(self.browse)
            browsing.start()
            if self.random.random() < 0.3:
                self.app.type(self.random.choice(DECIMALS + WORDS))
            else:
                self.app.keys(self.random.choice(FOCUS_KEYS))
            browsing.stop()

    def dialogs(self):
        return [each for each in self.app.window.findChildren(QDialog) if each.isVisible()]

    def ask(self):
        """Opens one of the dialogs that are typed into."""
        self.answers.unsaved = "discard"
        self.app.workspace.actions.trigger(
            self.random.choice(
                ["exercise", "condition", "centers", "calculate", "group", "transpose"]
            )
        )

    def answer(self, dialog):
        self.control(dialog)
        for field in dialog.findChildren(QPlainTextEdit) + dialog.findChildren(QLineEdit):
            if field.isVisible() and not field.isReadOnly() and self.random.random() < 0.7:
                self.type(field)
        if self.random.random() < 0.3:
            dialog.reject()
        else:
            QTest.keyClick(dialog, Qt.Key.Key_Return)

    def type(self, field):
        if isinstance(field, QPlainTextEdit):
            texts = POINTS
        else:
            texts = DECIMALS if isinstance(field, NumberEdit) else WORDS
        field.selectAll()
        QTest.keyClick(field, Qt.Key.Key_Backspace)
        QTest.keyClicks(field, self.random.choice(texts))

    def present(self):
        """A few moves in the presentation. It may be left open, beside the window."""
        if not self.app.window.findChild(Presentation):
            self.app.workspace.actions.trigger("present")
        if not (shown := self.app.window.findChild(Presentation)):
            return
        for _ in range(4):
            self.control(shown)
            QTest.keyClick(shown.plot, self.random.choice(KEYS + CLICKER_KEYS))
            spot = QPoint(*self.random.choices(range(500), k=2))
            QTest.mouseClick(shown.plot.viewport(), self.random.choice([LEFT, RIGHT]), PLAIN, spot)
            self.idle()
            if not self.app.window.findChild(Presentation):
                return
        if self.random.random() < 0.8:
            QTest.keyClick(shown, Qt.Key.Key_Escape)

    def settle(self):
        """Ends any run, and gives the state that then stands still."""
        self.app.wait()
        self.app.session.runner.skip_to_end()
        self.app.wait()
        for dialog in self.dialogs():
            dialog.reject()
        return self.app.document.state

    def reopen(self):
        before, path = self.settle(), self.folder / "reopened.kmeans"
        self.answers.files = [path]
        self.app.do("save_as")
        self.app.wait()
        assert not self.app.document.has_unsaved_work
        self.app.open(path)
        assert self.app.document.state is not before
        assert facts(self.app.document.state) == facts(before)

    def crash(self):
        """A new session finds the recovery folder as a crash would leave it: with no lock held."""
        before, recovery = self.settle(), self.app.session.recovery
        if not self.app.document.is_changed:
            return
        self.app.wait(
            lambda: not recovery._timer.isActive() and not self.app.session.jobs.is_busy()
        )
        left = self.folder / ".crashed"
        shutil.copytree(self.recovery_folder, left, ignore=shutil.ignore_patterns("lock"))
        session = Session(left)
        try:
            session.recovery.recover()
            self.app.wait(lambda: not session.jobs.is_busy())
            assert facts(session.document.state) == facts(before)
            recovered = session.document.state
        finally:
            session.shut_down()
            session.deleteLater()
            shutil.rmtree(left)
        self.app.document.load(recovered, unsaved=True)

    def spot(self):
        plot = self.app.plot
        if len(plot.places) and self.random.random() < 0.5:
            return self.app.pixel(*self.random.choice(plot.places))
        return QPoint(self.random.randrange(plot.width()), self.random.randrange(plot.height()))

    def action(self):
        actions = [
            a for a in self.app.window.actions() if a.isEnabled() and a.objectName() != "quit"
        ]
        action = self.random.choice(actions)
        self.answers.unsaved = self.random.choice(["discard", "discard", "save", "cancel"])
        self.answers.files = [self.folder / self.random.choice(["a", "b"])] * 3
        if action.objectName().startswith(("open", "apply")):
            self.answers.files[:2] = self.random.choices(sorted(self.folder.glob("[!.]*")), k=2)
        action.trigger()

    def run(self):
        for name in self.random.choice(
            ["run", "run last", "run last", "step", "stop", "undo"]
        ).split():
            self.app.workspace.actions.trigger(name)
            self.idle()

    def finish(self):
        """Waits for a result, which a slow machine might otherwise never reach between moves."""
        self.app.wait()
        self.app.workspace.actions.trigger("run")
        self.settle()

    def mouse(self):
        """Presses, moves and releases come singly too, so that other things happen in between."""
        if (photo := self.app.workspace.plot_view.photo).isVisible():
            QTest.mouseClick(photo, LEFT, PLAIN, QPoint(*self.random.choices(range(400), k=2)))
        if not self.app.plot.isVisible():
            return
        spot = self.spot()
        for kind in self.random.choice(["pr", "pr", "pmmr", "pm", "r", "m", "x"]):
            if kind == "p":
                self.app.press(spot, self.random.choice([PLAIN] * 4 + [SHIFT]))
            elif kind == "m":
                self.app.move(spot := self.spot())
            elif kind == "x":
                QTest.mouseClick(self.app.plot.viewport(), RIGHT, PLAIN, self.spot())
            else:
                self.app.release(spot)

    def control(self, parent=None):
        workspace, parent = self.app.workspace, parent or self.app.window
        kinds = QComboBox, NumberEdit, QCheckBox, QSlider, QTableView, QToolButton
        found = [c for kind in kinds for c in parent.findChildren(kind)]
        if parent is self.app.window:
            found += parent.findChildren(QTabBar) * 3
            found += [workspace.sidebar.columns.ticks, workspace.plot_view.clusters.list]
        found = [
            c for c in found if c.isVisible() and c.isEnabled() and not getattr(c, "menu", list)()
        ]
        control = self.random.choice(found) if found else None
        if isinstance(control, QComboBox) and control.count():
            control.setCurrentIndex(index := self.random.randrange(control.count()))
            control.activated.emit(index)
        elif isinstance(control, QTabBar):
            control.setCurrentIndex(self.random.randrange(control.count()))
        elif isinstance(control, QSlider):
            control.setValue(self.random.randrange(9))
        elif isinstance(control, NumberEdit):
            self.type(control)
            QTest.keyClick(control, Qt.Key.Key_Return)
        elif isinstance(control, QTableView):
            line = self.random.randrange(4)
            across = self.random.choice([9, 150, control.viewport().width() - 30])
            QTest.mouseClick(control.viewport(), LEFT, PLAIN, QPoint(across, 24 * line + 5))
            control.horizontalHeader().setSortIndicator(line, Qt.SortOrder.DescendingOrder)
            if (
                isinstance(control, SheetView)
                and control.cells.flags(control.cells.index(line, 0)) & Qt.ItemFlag.ItemIsEditable
            ):
                control.cells.setData(
                    control.cells.index(line, 0), self.random.choice(["=a", "", "7"])
                )
        elif isinstance(control, QListView):
            QTest.mouseClick(control.viewport(), LEFT, PLAIN, QPoint(9, self.random.randrange(90)))
        elif control is not None and not isinstance(control, QComboBox):
            control.click()

    def key(self):
        QTest.keyClick(self.app.plot, self.random.choice(KEYS))

    def idle(self):
        turns = iter(range(self.random.choice([0, 2, 20])))  # of the event loop
        self.app.wait(lambda: next(turns, None) is None)

    def open(self):
        self.answers.unsaved = "discard"
        item = self.random.choice([*SAMPLES, *TEXTS, *[self.folder / "large.parquet"] * 3])
        files = self.app.workspace.files
        files.open_sample(item) if item in SAMPLES else files.take(item)

    def close(self):
        self.program.rebuild()
        self.app = Driver(self.program.workspace)

    def check(self):
        app, workspace, run = self.app, self.app.workspace, self.app.session.runner.result
        assert app.can("export_labels") == (run is not None)
        if (
            run is None
            or app.session.jobs.is_busy()
            or app.plot.is_dragging
            or app.plot.picture.view.features is not app.session.preparer.features
        ):
            return 0
        assert run.recipe == app.document.recipe
        assert app.settings.k.value == run.recipe.method.k or not app.settings.isVisible()
        sheet = sheets.labeled_rows(run)
        labels = sheet.cells[len(app.document.table.columns)].drop_nulls().to_numpy() - 1
        if app.playback.is_at_end and app.session.highlight.coloring is None:
            plotted = app.plot.picture.styles.labels()
            assert np.array_equal(app.plot.picture.centers, run.clustering.centers)
            assert np.array_equal(plotted[plotted != TRIMMED], labels)
        if workspace.plot_view.clusters.isVisible() and app.playback.is_at_end:
            sizes = np.bincount(labels, run.rows.weights, run.k)
            assert np.allclose([entry.bar for entry in app.clusters], sizes / sizes.max())
        if workspace.plot_view.rows.isVisible() and app.playback.is_at_end:
            assert all(
                map(pl.Series.equals, workspace.plot_view.rows.table.cells.sheet.cells, sheet.cells)
            )
        if workspace.profiles.table.isVisible():
            assert workspace.profiles.table.table.cells.table.result.clustering is run.clustering
        return 1


def test_random_use():
    """In a Python of its own, whose allocator stops at any use of memory that was freed."""
    command = [sys.executable, "-m", "pytest", "-q", f"{__file__}::test_the_monkey"]
    ended = subprocess.run(command, env=os.environ | {"PYTHONMALLOC": "debug"}, capture_output=True)
    assert ended.returncode == 0 and b"1 passed" in ended.stdout, (
        ended.stdout + ended.stderr
    ).decode()


@pytest.mark.skipif(os.environ.get("PYTHONMALLOC") != "debug", reason="test_random_use runs it")
def test_the_monkey(app, program, answers, tmp_path, recovery_folder, qtbot):
    monkey = Monkey(program, answers, tmp_path, recovery_folder, int(os.environ.get("SEED", 0)))
    QApplication.clipboard().setText(TEXTS[0])
    app.open("groups.csv")
    checked, turns = 0, int(os.environ.get("MONKEY", 400))
    with qtbot.captureExceptions() as errors:
        for turn in range(turns + 2000):  # how often a result stands still depends on the machine
            if turn >= turns and checked > 10:
                break
            monkey.act()
            if errors:
                raise AssertionError(f"action {turn} raised an error") from errors[0][1]
            checked += monkey.check()
    assert checked > 10


def test_work_comes_back_after_random_use(app, program, answers, tmp_path, recovery_folder):
    """The rare moves, which a short random run may never draw."""
    monkey = Monkey(program, answers, tmp_path, recovery_folder, int(os.environ.get("SEED", 0)))
    app.open(ORDERS)
    app.run()
    for move in (monkey.present, monkey.crash, monkey.run, monkey.reopen):
        move()


def test_memory_and_threads_stay_flat(app):
    """Each round goes through every sample. The first two fill the caches."""
    process, marks = psutil.Process(), []
    for _ in range(2 + int(os.environ.get("ROUNDS", 2))):
        for sample in SAMPLES:
            app.open(sample.file)
            app.run()
            for view in ("Table", "Data", "Profiles", "Choose k"):
                app.show(view)
        gc.collect()
        widgets = len(QApplication.allWidgets())
        tables = sum(isinstance(each, Table) for each in gc.get_objects())
        marks.append((process.memory_info().rss, process.num_threads(), widgets, tables))
    print([round(mark[0] / 1e6) for mark in marks], "MB")
    memory, threads, widgets, tables = np.subtract(marks[-1], marks[1])
    print(f"growth: {memory / 1e6:.1f} MB, {threads} threads, {widgets} widgets")
    assert threads <= 8 and widgets <= 10 and tables <= 0
    assert memory < 80e6  # what the allocators hold back swings by some 50 MB
