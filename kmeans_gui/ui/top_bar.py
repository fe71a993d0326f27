"""The one bar across the top of the window, with its menus."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu, QTabBar, QWidget

from kmeans_gui.files.samples import SAMPLES
from kmeans_gui.session.session import Session
from kmeans_gui.text.language import LANGUAGES, say, tr
from kmeans_gui.ui import preferences
from kmeans_gui.ui import widgets as w
from kmeans_gui.ui.actions import Actions
from kmeans_gui.ui.commands.files import FileCommands
from kmeans_gui.ui.icons import icon
from kmeans_gui.ui.panels.results import ResultsButton
from kmeans_gui.ui.panels.status import Progress
from kmeans_gui.ui.sidebar import WIDTH
from kmeans_gui.ui.theme import apply_theme

EXPORTS = """run_first export_labels copy_labels export_centers export_data | report export_plot |
    export_working export_film history | export_model"""


class TopBar(QWidget):
    language_changed = Signal()

    def __init__(
        self, session: Session, actions: Actions, files: FileCommands, tabs: QTabBar
    ) -> None:
        super().__init__()
        self._actions, self._files = actions, files
        self.open = w.menu_button(tr("Open"), self._open_menu())
        self.export = w.menu_button(
            tr("Export"), actions.list_in(QMenu(self), EXPORTS), "framed", self._export_rows
        )
        self.export.setToolTip(tr("Export the labeled rows. The arrow has everything else."))
        self.more = w.menu_button(tr("More"), self._more_menu())
        self.more.setIcon(icon("more"))
        self.more.setProperty("menu", "bare")
        self.results = ResultsButton(session)
        self.progress = Progress(session)
        edits = [w.button(actions[name]) for name in ("save", "undo", "redo")]
        left = w.frame(w.row(self.open, *edits, w.STRETCH, gap=2))
        left.setFixedWidth(WIDTH - 8)
        layout = w.row(left, tabs, self.progress, self.results, self.export, self.more, gap=6)
        layout.setContentsMargins(12, 0, 10, 0)
        layout.setStretchFactor(self.progress, 1)
        self.setLayout(layout)
        self._for_work = [*edits, tabs, self.export]
        self.show_tools(False)

    def show_tools(self, has_work: bool) -> None:
        for tool in self._for_work:
            tool.setVisible(has_work)

    def _export_rows(self) -> None:
        """The usual export takes one click. Without a result, the menu says what there is."""
        if self._actions["export_labels"].isEnabled():
            self._actions.trigger("export_labels")
        else:
            self.export.showMenu()

    def _open_menu(self) -> QMenu:
        menu = self._actions.list_in(QMenu(self), "open")
        recent = menu.addMenu(tr("Recent"))
        samples = menu.addMenu(tr("Samples"))
        for sample in SAMPLES:
            samples.addAction(say(sample.title), self._later(self._files.open_sample, sample))

        def list_recent() -> None:
            recent.clear()
            for path in preferences.recent_files():
                recent.addAction(w.menu_text(str(path)), self._later(self._files.take, path))
            recent.menuAction().setVisible(not recent.isEmpty())

        menu.aboutToShow.connect(list_recent)
        return self._actions.list_in(menu, "| paste exercise draw | apply")

    def _more_menu(self) -> QMenu:
        menu = self._actions.list_in(QMenu(self), "save_as present |")
        themes = {"light": tr("Light"), "dark": tr("Dark")}
        self._list_choices(menu.addMenu(tr("Theme")), "theme", themes, apply_theme)
        self._list_choices(
            menu.addMenu("Language / 语言"), "language", LANGUAGES, self.language_changed.emit
        )
        return self._actions.list_in(menu, "| guide about")

    def _list_choices(
        self, menu: QMenu, key: str, choices: dict[str, str], apply: Callable[[], None]
    ) -> None:
        def choose(value: str) -> None:
            preferences.put(key, value)
            apply()

        group = QActionGroup(menu)
        for value, text in {"": tr("Follow the system"), **choices}.items():
            action = group.addAction(menu.addAction(text, self._later(choose, value)))
            action.setCheckable(True)
            action.setChecked(value == preferences.get(key, ""))

    def _later(self, effect: Callable[..., None], argument: object) -> Callable[[], None]:
        """Once the menu has closed, or a question would leave its button pressed."""
        return lambda: QTimer.singleShot(0, self, partial(effect, argument))
