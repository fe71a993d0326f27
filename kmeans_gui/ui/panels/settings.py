"""k, the start and the limit, with the rest of the method folded away."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QSizePolicy

from kmeans_gui.core import story
from kmeans_gui.core.options import options_of
from kmeans_gui.core.settings import Settings
from kmeans_gui.session.session import Session
from kmeans_gui.text.language import tr
from kmeans_gui.ui import widgets as w
from kmeans_gui.ui.actions import Actions
from kmeans_gui.ui.fields import make_field, refresh_field
from kmeans_gui.ui.icons import icon
from kmeans_gui.ui.panels.panel import Panel

FIRST = ("k", "init", "max_iter")  # above the fold

MARGINS = QSize(24, 18)
FOLDED_LINES = 9
METHOD_LETTERS = 27


class SettingsPanel(Panel):
    def __init__(self, session: Session, actions: Actions) -> None:
        super().__init__(session)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        names = dict.fromkeys([*FIRST, *options_of(Settings)])
        self.fields = {name: make_field(name, self.document) for name in names}
        self.method = w.button((tr("Method"), self._fold))
        self.method.setCheckable(True)
        actions["centers"].setIconText(tr("Type centers…"))
        links = w.row(
            w.button(actions["centers"], "link"), w.STRETCH, w.button(actions["clear"], "link")
        )
        self._form = w.form(*self.fields.values())
        self._many = w.row(w.button(actions["many_starts"], "link"), w.STRETCH)
        self._form.insertRow(len(FIRST), w.row(self.method, w.STRETCH))
        self._form.insertRow(FIRST.index("init") + 1, self._many)
        self._form.insertRow(FIRST.index("init") + 1, links)
        layout = w.column(self._form, margin=12)
        layout.setContentsMargins(12, 12, 12, 5)
        self.setLayout(w.column(w.scrolled(layout)))
        self._fold()

    def sizeHint(self) -> QSize:
        return self._form.sizeHint() + MARGINS

    def minimumSizeHint(self) -> QSize:
        """Unfolded on a small screen, it scrolls."""
        return (
            QSize(self._form.minimumSize().width(), FOLDED_LINES * self.fontMetrics().height())
            + MARGINS
        )

    def subject(self) -> object:
        return self.document.recipe.method

    def redraw(self) -> None:
        for field in self.fields.values():
            refresh_field(field, self.document)
        self._fold()

    def _fold(self) -> None:
        """Folded, its button names what is not as usual, so that nothing acts unseen."""
        settings, is_open = self.document.recipe.method, self.method.isChecked()
        for name, field in self.fields.items():
            self._form.setRowVisible(field, name in FIRST or is_open)
        self._form.setRowVisible(self._many, settings.is_random)
        unusual = [] if is_open else story.unusual_choices(settings)
        text = tr("Method: {choices}", choices=unusual) if unusual else tr("Method")
        room = METHOD_LETTERS * self.fontMetrics().averageCharWidth()
        self.method.setText(self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, room))
        self.method.setIcon(icon("down" if is_open else "next"))
        self.updateGeometry()
