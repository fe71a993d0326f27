"""Drives the real window, at 1280 x 720. Usage, under Xvfb: window.py ROWS [COLUMNS]

For each task it prints the time until all work is done, and the longest that the window's thread
went without serving its events.
"""

import gc
import sys
import tempfile
import time
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
from PySide6.QtCore import QEventLoop, QPoint, QSettings, Qt, QTimer
from PySide6.QtWidgets import QApplication
from workloads import row, timed, write_csv

from kmeans_gui.core.work import finish
from kmeans_gui.results import result as results
from kmeans_gui.session.playback import INSTANT
from kmeans_gui.ui.application import Program, prepare_application
from kmeans_gui.ui.dialogs import prompts

sys.path.append(str(Path(__file__).parent.parent))
from driver import Driver


def measure(app, name, act, until=lambda: True, to_the_end=True):
    beats, loop = [], QEventLoop()

    def beat():
        beats.append(time.perf_counter())
        if not (to_the_end and app.session.jobs.is_busy()) and until():
            loop.quit()

    timer = QTimer(interval=4, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(beat)
    beats.append(time.perf_counter())
    act()
    timer.start()
    loop.exec()
    timer.stop()
    QApplication.processEvents()
    beats.append(time.perf_counter())
    if name:
        row(name, round(1000 * (beats[-1] - beats[0])), round(1000 * np.diff(beats).max()))
    return beats[-1] - beats[0]


def frames(app, name, act, count=40):
    """A frame counts only when every row has been recolored and painted."""
    began = time.perf_counter()
    for frame in range(count):
        act(frame)
        app.wait()
        QApplication.processEvents()
    row(name, f"{count / (time.perf_counter() - began):.0f} frames a second", "")


def plot_speed(app):
    middle = app.plot.rect().center()
    frames(app, "zoom", lambda i: app.plot.zoom(0.97 if i < 20 else 1 / 0.97))
    app.press(corner := QPoint(120, 60))
    frames(app, "pan", lambda i: app.move(corner + QPoint(10 + i, i)))
    app.release(corner)
    app.do("fit")
    last = len(app.playback.moments) - 1
    frames(app, "scrub", lambda i: app.transport.timeline.setValue((7 * i + 1) % last))
    app.do("last")
    app.wait()
    app.press(app.pixel(*app.plot.places[0]))
    frames(app, "drag a center", lambda i: app.move(middle + QPoint(3 * i, i)))
    app.release(middle)


def start_sweep(workspace):
    """On a small table it has begun by itself."""
    if workspace.session.sweeper.is_untried:
        workspace.choose_k.start.click()


def methods(app):
    """Each from the default start, with all else as usual."""
    usual = app.document.recipe.edited(centers=())
    first = usual.data.columns[0]
    for name, changes in {
        "a column as ranks": {"treats": ((first, "rank"),)},
        "Manhattan": {"distance": "manhattan"},
        "cosine": {"distance": "cosine"},
        "100 set aside": {"trim": 100},
        "equal sizes": {"equal_sizes": True},
        "ten times the k": {"k": 10 * usual.method.k},
    }.items():
        app.document.commit(replace(app.document.state, recipe=usual.edited(**changes)))
        measure(app, "", lambda: app.session.playback.set_speed(INSTANT))
        measure(app, f"run with {name}", lambda: app.do("run"), lambda: app.session.runner.result)
    app.document.commit(replace(app.document.state, recipe=usual))
    app.wait()


def watching(app):
    app.document.edit(k=30, init="rows", centers=(), max_iter=200)
    features, recipe = app.session.preparer.features, app.document.recipe
    alone = timed(lambda: finish(results.run(features, recipe)), 5, 3)[0]
    watched = min(
        measure(app, "", lambda: app.do("run"), lambda: app.session.runner.result) for _ in range(3)
    )
    row("watching a run, over the bare run", f"{watched / alone - 1:+.0%}", "")
    app.do("run")
    app.wait(lambda: len(app.playback.steps) > 5)
    measure(app, "stop", lambda: app.do("stop"), lambda: app.session.runner.result)


def tasks(app, folder, path):
    document, workspace = app.document, app.workspace
    runner = app.session.runner

    def to_the_end(action):
        return lambda: (app.do(action), runner.skip_to_end())

    def write(action, name):
        prompts.new_file = lambda *_: folder / name
        measure(app, f"write {name}", lambda: app.do(action))

    measure(app, "open CSV", lambda: workspace.files.take(path))
    columns = document.recipe.data.columns
    measure(app, "untick a column", lambda: document.edit(columns=columns[:-1]))
    measure(app, "change the scale", lambda: document.edit(columns=columns, scale="zscore", k=8))
    measure(app, "change the view", lambda: document.set_axes((1, 0)))
    measure(
        app, "place a center", lambda: (app.press(p := app.plot.rect().center()), app.release(p))
    )
    measure(app, "run from it", to_the_end("run"))
    measure(app, "improve", to_the_end("improve"))
    document.edit(centers=())
    measure(app, "run, best start", to_the_end("run"))
    overview = workspace.profiles.overview
    measure(app, "profiles: Overview", lambda: app.do("show_profiles"), overview.isVisible, False)
    measure(app, "then its rules and quality", lambda: None)
    pages = workspace.profiles.pages.bar
    for page in range(1, pages.count()):
        measure(app, f"profiles: {pages.tabText(page)}", partial(pages.setCurrentIndex, page))
    for view in ("compare", "data", "plot"):
        measure(app, view, partial(app.do, f"show_{view}"))
    pane = workspace.plot_view
    for name, panel in {"steps": pane.steps, "table": pane.rows}.items():
        measure(app, name, partial(pane.show_in_pane, panel))
    sort = workspace.plot_view.rows.table.horizontalHeader().setSortIndicator
    measure(app, "sort", lambda: sort(len(columns) + 1, Qt.SortOrder.DescendingOrder))
    measure(app, "select every row", workspace.plot_view.rows.table.selectAll)
    app.do("deselect")
    bar = workspace.plot_view.rows.table.verticalScrollBar()
    frames(app, "scroll the table", lambda i: bar.setValue(3 * i))
    measure(app, "sweep to k = 10", lambda: (app.do("show_choose_k"), start_sweep(workspace)))
    app.show("Plot")
    app.show("Clusters")
    write("export_labels", "rows.csv")
    write("export_labels", "rows.parquet")
    write("report", "report.pdf")
    write("save", "work.kmeans")
    measure(app, "open Parquet", lambda: workspace.files.take(folder / "rows.parquet"))
    measure(app, "open the project", lambda: workspace.files.take(folder / "work.kmeans"))
    prompts.existing_file = lambda *_: path
    prompts.new_file = lambda *_: folder / "new.csv"
    measure(app, "read and label new rows", lambda: app.do("apply"))
    measure(app, "write them", app.dialog().buttons.accepted.emit)


if __name__ == "__main__":
    rows, width = int(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 10
    with tempfile.TemporaryDirectory() as scratch:
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, scratch)
        prompts.about_unsaved = lambda _: "discard"
        path = write_csv(Path(scratch, "data.csv"), rows, width)
        prepare_application()
        program = Program(Path(scratch, "recovery"))
        gc.freeze()  # as `launch` does
        app = Driver(program.workspace)
        app.window.resize(1280, 720)
        app.wait()
        row(f"{rows:,} x {width}", "ms", "longest stall, ms")
        tasks(app, Path(scratch), path)
        plot_speed(app)
        methods(app)
        if rows > 50_000:
            watching(app)
        app.session.shut_down()
