"""Writes a report from the command line, with or without a display."""

import sys
from pathlib import Path

from PySide6.QtWidgets import QApplication

from kmeans_gui.core.work import finish
from kmeans_gui.plot.view import make_view
from kmeans_gui.report.content import Content
from kmeans_gui.report.figures import draw_figures
from kmeans_gui.report.page import write_page
from kmeans_gui.table.descriptions import describe
from kmeans_gui.table.features import Features
from kmeans_gui.table.result import Result
from kmeans_gui.text import language


def write_report(features: Features, result: Result, path: Path) -> None:
    # Elsewhere there is always a desktop, and the offscreen platform would find no fonts.
    platform = ["-platform", "offscreen"] if sys.platform == "linux" else []
    _application = QApplication.instance() or QApplication(["kmeans-gui", *platform])
    language.use("")
    content = Content(features, result, finish(describe(features, result)), None)
    finish(write_page(path, content, draw_figures(content, make_view(features, ()))))
