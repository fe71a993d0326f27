"""The strip that says how to edit points, while that is on."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QSlider

from kmeans_gui.session.session import Session
from kmeans_gui.text.language import tr
from kmeans_gui.ui import widgets as w


class EditBar(QFrame):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.setProperty("role", "offer")
        self._editor = editor = session.editor
        size = w.named(QSlider(Qt.Orientation.Horizontal), tr("Brush size"))
        size.setRange(5, 90)
        size.setValue(editor.brush)
        size.setFixedWidth(70)
        size.valueChanged.connect(lambda radius: setattr(editor, "brush", radius))
        how = w.label(
            tr(
                "Click to add a point, or drag to spray. Drag a point to move it. The right button "
                "erases."
            )
        )
        done = w.button((tr("Done"), lambda: editor.turn(False)), "framed")
        layout = w.row(how, w.label(tr("Brush size"), "muted", False), size, done, gap=8)
        layout.setContentsMargins(12, 4, 6, 4)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        session.changed.connect(self._follow)
        self.hide()

    def _follow(self) -> None:
        self.setHidden(not self._editor.is_drawing)
