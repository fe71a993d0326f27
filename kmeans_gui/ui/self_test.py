"""Checks a copy of the program from end to end, in its real window."""

import sys
import tempfile
import time
import traceback
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QSettings, QSize
from PySide6.QtWidgets import QApplication

from kmeans_gui.core.work import finish
from kmeans_gui.files.project import archive
from kmeans_gui.files.read.reading import read
from kmeans_gui.files.samples import FORMAT_SAMPLES, SAMPLES
from kmeans_gui.files.write import writing
from kmeans_gui.files.write.picture import write_picture
from kmeans_gui.files.write.sql import DIALECTS, statement_for
from kmeans_gui.findings.findings import describe
from kmeans_gui.plot.charts.pictures import Picture
from kmeans_gui.report import film, page
from kmeans_gui.report.report import report
from kmeans_gui.report.solution import solution
from kmeans_gui.table.steps.calculate import Calculate
from kmeans_gui.table.table import Options, Source
from kmeans_gui.text import language
from kmeans_gui.text.language import tr
from kmeans_gui.ui.application import Program, prepare_application
from kmeans_gui.ui.workspace import Workspace

PATIENCE = 120  # seconds for any one step


def self_test() -> int:
    errors: list[object] = []
    sys.excepthook = lambda _, error, __: errors.append("".join(traceback.format_exception(error)))
    with tempfile.TemporaryDirectory() as scratch:
        # The user's own settings and recent files are neither used nor changed.
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, scratch)
        prepare_application()
        program = Program(Path(scratch, "recovery"))
        workspace = program.workspace
        workspace.session.jobs.failed.connect(errors.append)
        workspace.session.storage.unreadable.connect(lambda _, why: errors.append(why))

        def wait(until: Callable[[], object] = lambda: True) -> None:
            deadline = time.monotonic() + PATIENCE
            while not errors and (workspace.session.jobs.is_busy() or not until()):
                _expect(time.monotonic() < deadline, "a step took too long")
                QApplication.processEvents()
                time.sleep(0.002)
            _expect(not errors, str(errors[:1] and errors[0]))

        try:
            for path in FORMAT_SAMPLES:
                _check_format(workspace, path, Path(scratch), wait)
                print(f"ok {path.name}")
            _check_the_rest(workspace, Path(scratch), wait)
            print(f"All worked, on the {QApplication.platformName()} platform.")
            return 0
        except Exception as error:
            print(f"The self-test failed: {error}", file=sys.stderr)
            return 1
        finally:
            workspace.session.shut_down()


def _expect(fact: object, otherwise: str) -> None:
    if not fact:
        raise RuntimeError(otherwise)


def _check_format(
    workspace: Workspace, path: Path, scratch: Path, wait: Callable[..., None]
) -> None:
    session = workspace.session
    session.storage.open_path(path)
    wait()
    session.document.edit(k=2)
    session.runner.run()
    session.runner.skip_to_end()
    wait(lambda: session.document.result)
    result = session.document.result
    assert result is not None
    image = workspace.plot.grab().toImage()
    colors = {
        image.pixel(x, y) for x in range(0, image.width(), 3) for y in range(0, image.height(), 3)
    }
    drawn = all(workspace.plot.theme.cluster(color).rgb() in colors for color in (0, 1))
    _expect(drawn, f"the clusters of {path.name} were not drawn")
    _expect(result.table.grid.cells.row(0), "no row can be shown")  # which needs any time zone
    for suffix in writing.SUFFIXES:
        target = scratch / f"{path.name}{suffix}"
        session.storage.export_labels(target, result, [])
        wait()
        table = finish(read(Source.file(target), Options()))
        labels = table.numbers(table.find("cluster")).tolist()
        _expect(labels in ([1, 1, 1, 2, 2, 2], [2, 2, 2, 1, 1, 1]), f"{target.name} is wrong")


def _check_the_rest(workspace: Workspace, scratch: Path, wait: Callable[..., None]) -> None:
    view = workspace.session.preparer.view
    workspace.session.storage.save(saved := scratch / "check.kmeans")
    wait()
    result = finish(archive.load_result(saved))
    assert view is not None
    findings = finish(describe(view.features, result))
    for suffix in page.SUFFIXES:
        report(scratch / f"report{suffix}", result, findings, view).write_now()
        solution(scratch / f"solution{suffix}", result, view).write_now()
    for suffix in film.SUFFIXES:
        film.film(scratch / f"steps{suffix}", result, view).write_now()
    for chart in workspace.charts().values():
        _expect(b"<svg" in Picture(chart, QSize(800, 600)).svg(), "the plot gave no SVG")
    doubled = Calculate("check", "ROUND(2 * 3)").take(result.table).columns[-1].values
    _expect(doubled is not None and doubled[0] == 6, "a formula gave a wrong value")
    for dialect in DIALECTS:
        _expect("POWER" in statement_for(result, "t", dialect), f"there is no model for {dialect}")
    for name in ("guide", "about"):
        workspace.actions.trigger(name)
    wait()
    workspace.session.storage.open_sample(next(s for s in SAMPLES if s.file.endswith(".jpg")))
    wait()
    workspace.session.runner.run()
    workspace.session.runner.skip_to_end()
    wait(lambda: workspace.session.document.result)
    painted = workspace.session.document.result
    assert painted is not None
    write_picture(scratch / "colors.png", painted, [])
    colors = finish(read(Source.file(scratch / "colors.png"), Options())).grid.cells
    _expect(colors.n_unique() == painted.k, "the picture has the wrong colors")
    language.use("zh_CN")
    _expect(tr("Run") != "Run", "the translation is missing")
