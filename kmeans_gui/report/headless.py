"""Writes files with pictures from the command line, with or without a display."""

import sys
from pathlib import Path

from PySide6.QtWidgets import QApplication

from kmeans_gui.core.work import finish
from kmeans_gui.encoding.features import Features
from kmeans_gui.findings.findings import describe
from kmeans_gui.plot.fonts import use_bundled_font
from kmeans_gui.plot.view import make_view
from kmeans_gui.report.film import film
from kmeans_gui.report.report import report
from kmeans_gui.report.solution import solution
from kmeans_gui.results.result import Result
from kmeans_gui.text import language


def write_illustrated(
    features: Features,
    result: Result,
    reported: Path | None,
    solved: Path | None,
    filmed: Path | None,
) -> None:
    """Whichever of the report, the worked solution and the animation have a path."""
    # Elsewhere there is always a desktop, and the offscreen platform would find no fonts.
    platform = ["-platform", "offscreen"] if sys.platform == "linux" else []
    _application = QApplication.instance() or QApplication(["kmeans-gui", *platform])
    use_bundled_font()
    language.use("")
    view = make_view(features, ())
    if solved:
        solution(solved, result, view).write_now()
    if filmed:
        film(filmed, result, view).write_now()
    if reported:
        report(reported, result, finish(describe(features, result)), view).write_now()
