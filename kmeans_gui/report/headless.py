"""Writes a report from the command line, with or without a display."""

import sys
from pathlib import Path

from PySide6.QtWidgets import QApplication

from kmeans_gui.core.work import finish
from kmeans_gui.plot.view import make_view
from kmeans_gui.report.page import draw_figures, write_page
from kmeans_gui.table.features import Features
from kmeans_gui.table.result import Result
from kmeans_gui.text import language


def write_report(features: Features, result: Result, path: Path) -> None:
    # Elsewhere there is always a desktop, and the offscreen platform would find no fonts.
    platform = ["-platform", "offscreen"] if sys.platform == "linux" else []
    _application = QApplication.instance() or QApplication(["kmeans-gui", *platform])
    language.use("")
    figures = draw_figures(result, make_view(features, ()), None)
    finish(write_page(path, features, result, None, figures))
