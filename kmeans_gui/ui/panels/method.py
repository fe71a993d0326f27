"""The rest of the settings, behind a fold, with the rare ones behind another."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QToolButton

from kmeans_gui.core import story
from kmeans_gui.core.options import options_of
from kmeans_gui.core.settings import Settings
from kmeans_gui.session.session import Session
from kmeans_gui.text.language import tr
from kmeans_gui.ui import widgets as w
from kmeans_gui.ui.fields import make_field, refresh_field
from kmeans_gui.ui.icons import icon
from kmeans_gui.ui.panels.panel import Panel
from kmeans_gui.ui.panels.settings import LABEL_WIDTH

ELSEWHERE = ("k", "init", "max_iter")
COMMON = ("distance", "center", "equal_sizes", "min_size", "max_size", "trim")
TITLE_WIDTH = 190


class MethodPanel(Panel):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        rare = [name for name in options_of(Settings) if name not in (*ELSEWHERE, *COMMON)]
        self.fields = {name: make_field(name, self.document) for name in (*COMMON, *rare)}
        self.fold, self.more = self._make_fold(tr("Method")), self._make_fold(tr("Advanced"))
        self.more.clicked.connect(lambda: QTimer.singleShot(0, self, self._scroll_to_rare))
        self._forms = {
            names: w.form(*map(self.fields.__getitem__, names), label_width=LABEL_WIDTH)
            for names in (COMMON, tuple(rare))
        }
        common, rest = self._forms.values()
        self._rare = w.frame(rest)
        self._area = w.FittedArea(w.column(common, self.more, self._rare))
        self.setLayout(w.column(self.fold, self._area))
        self.redraw()

    def _make_fold(self, title: str) -> QToolButton:
        fold = w.button((title, self.redraw), "fold")
        fold.setCheckable(True)
        return fold

    def subject(self) -> object:
        return self.document.recipe.method

    def redraw(self) -> None:
        """An option is left out while the others leave it no choice."""
        settings = self.document.recipe.method
        obstacles = settings.obstacles()
        for names, form in self._forms.items():
            for name in names:
                refresh_field(self.fields[name], self.document, name)
                form.setRowVisible(self.fields[name], name not in obstacles)
        self._area.setVisible(self.fold.isChecked())
        self._rare.setVisible(self.more.isChecked())
        for fold in (self.fold, self.more):
            fold.setIcon(icon("down" if fold.isChecked() else "next"))
        self._name_unusual_choices(settings)

    def _name_unusual_choices(self, settings: Settings) -> None:
        """So that nothing acts unseen behind a fold."""
        is_all_shown = self.fold.isChecked() and self.more.isChecked()
        unusual = [] if is_all_shown else story.unusual_choices(settings)
        text = tr("Method: {choices}", choices=unusual) if unusual else tr("Method")
        elide = Qt.TextElideMode.ElideRight
        self.fold.setText(self.fontMetrics().elidedText(text, elide, TITLE_WIDTH))

    def _scroll_to_rare(self) -> None:
        self._area.verticalScrollBar().setValue(self.more.y())
