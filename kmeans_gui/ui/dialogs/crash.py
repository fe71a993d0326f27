"""Shows and logs errors that nothing foresaw, and leaves the user's work open."""

import contextlib
import datetime
import platform
import sys
import traceback
from types import TracebackType

import platformdirs
from PySide6.QtWidgets import QApplication, QPlainTextEdit

from kmeans_gui import __version__
from kmeans_gui.text.language import tr
from kmeans_gui.ui.dialogs.dialog import Dialog
from kmeans_gui.ui.widgets import label, named

LOG_BYTES = 1_000_000


class CrashDialog(Dialog):
    def __init__(self, details: str, log: str) -> None:
        super().__init__(QApplication.activeWindow(), tr("Unexpected error"), asks=False)
        text = tr(
            "Something unexpected went wrong. Your work is still open, so save it now. "
            "These details are also in {file}.",
            file=log,
        )
        self.add_button(tr("Copy details"), lambda: QApplication.clipboard().setText(details))
        view = named(QPlainTextEdit(details, readOnly=True), tr("Details"))
        self.arrange(label(text), view, size=(620, 380))


def report_errors() -> None:
    sys.excepthook = _report


def _report(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
    if issubclass(kind, KeyboardInterrupt):
        QApplication.quit()
        return
    details = f"kmeans-gui {__version__} on {platform.platform()}, {datetime.datetime.now()}\n"
    details += "".join(traceback.format_exception(kind, error, trace))
    log = platformdirs.user_log_path("kmeans-gui", False) / "errors.log"
    with contextlib.suppress(OSError):
        log.parent.mkdir(parents=True, exist_ok=True)
        full = log.exists() and log.stat().st_size > LOG_BYTES
        with log.open("w" if full else "a", encoding="utf-8") as file:
            print(details, file=file)
    if sys.stderr:
        print(details, file=sys.stderr)
    # One at a time: an error in painting would otherwise open a dialog for every frame.
    shown = any(isinstance(each, CrashDialog) for each in QApplication.topLevelWidgets())
    if QApplication.instance() and not shown:
        _open[:] = [CrashDialog(details, str(log))]
        _open[0].show()


_open: list[CrashDialog] = []  # keeps a dialog with no parent alive
