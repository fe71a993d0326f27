"""Every step's centers and figures, for checking a calculation by hand."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from kmeans_gui.findings.sheets import Sheet
from kmeans_gui.text.language import tr
from kmeans_gui.ui.dialogs.dialog import Dialog
from kmeans_gui.ui.sheet_view import SheetView
from kmeans_gui.ui.widgets import label


class HistoryDialog(Dialog):
    def __init__(
        self,
        parent: QWidget,
        sheet: Sheet,
        copy: Callable[[Sheet], None],
        export: Callable[[], None],
    ) -> None:
        super().__init__(parent, tr("History"), asks=False)
        table = SheetView(tr("History"), copy)
        table.cells.digits = 6
        table.show_sheet(sheet)
        self.add_button(tr("Copy table"), lambda: table.copy(whole=True))
        self.add_button(tr("Export history…"), export)
        note = tr("Centers are in original units. Errors and moves are measured after scaling.")
        self.arrange(label(note, "muted"), table, size=(960, 480))
