"""How much some columns count."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from kmeans_gui.encoding.recipe import LEAST_IMPORTANCE, MOST_IMPORTANCE
from kmeans_gui.text.language import tr
from kmeans_gui.ui import widgets as w
from kmeans_gui.ui.dialogs.dialog import Dialog
from kmeans_gui.ui.number_edit import NumberEdit


class ImportanceDialog(Dialog):
    chosen = Signal(float)

    def __init__(self, parent: QWidget, importance: float) -> None:
        super().__init__(parent, tr("Importance"))
        field = NumberEdit(tr("Importance"), LEAST_IMPORTANCE, MOST_IMPORTANCE, "1")
        field.set_value(importance)
        how = w.label(tr("2 makes a column count twice."), "muted")
        self.arrange(w.form(field), how, size=(320, 130))
        self.accepted.connect(lambda: self.chosen.emit(field.value or 1.0))
        field.setFocus()
        field.selectAll()
