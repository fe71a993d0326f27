"""Writes a report from the command line, with or without a display."""

import sys
from pathlib import Path

from PySide6.QtWidgets import QApplication

from kmeans_gui.core.run import Run
from kmeans_gui.core.view import make_view
from kmeans_gui.core.work import finish
from kmeans_gui.files.table import Table
from kmeans_gui.report import language
from kmeans_gui.report.page import draw_figures, write_page


def write_report(table: Table, run: Run, path: Path) -> None:
    # Elsewhere there is always a desktop, and the offscreen platform would find no fonts.
    platform = ["-platform", "offscreen"] if sys.platform == "linux" else []
    _application = QApplication.instance() or QApplication(["kmeans-gui", *platform])
    language.use("")
    figures = draw_figures(run, make_view(run.features, None), None)
    finish(write_page(path, table, run, None, figures))
