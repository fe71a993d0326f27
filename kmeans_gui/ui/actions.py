"""Actions by name, each with its text, shortcut, effect and the rule for when it can be used."""

from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QMainWindow, QMenu

from kmeans_gui.ui.icons import icon
from kmeans_gui.ui.number_edit import finish_typing

Availability = Callable[[], object]


class Actions(QObject):
    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._actions: dict[str, QAction] = {}
        self._rules: dict[str, Availability] = {}
        self._checks: dict[str, Availability] = {}
        self._faces: dict[str, Callable[[], tuple[str, str]]] = {}

    def __getitem__(self, name: str) -> QAction:
        return self._actions[name]

    def trigger(self, name: str) -> None:
        self[name].trigger()

    def add(
        self,
        name: str,
        text: str,
        effect: Availability,
        rule: Availability = lambda: True,
        keys: str = "",
        picture: str = "",
        checked: Availability | None = None,
    ) -> QAction:
        action = self._actions[name] = QAction(self._window)
        action.setObjectName(name)
        action.setShortcuts([QKeySequence(key) for key in keys.split()])
        _dress(action, text, picture)
        action.triggered.connect(lambda: self._perform(name, effect))
        self._rules[name] = rule
        if checked:
            action.setCheckable(True)
            self._checks[name] = checked
        self._window.addAction(action)
        return action

    def vary(self, name: str, face: Callable[[], tuple[str, str]]) -> None:
        """For an action whose text and picture depend on the moment."""
        self._faces[name] = face

    def list_in(self, menu: QMenu, names: str) -> QMenu:
        """A bar among the names is a separator."""
        for name in names.split():
            if name == "|":
                menu.addSeparator()
            else:
                menu.addAction(self[name])
        return menu

    def refresh(self) -> None:
        for name, rule in self._rules.items():
            is_usable = bool(rule())
            self[name].setVisible(is_usable)  # in menus
            self[name].setEnabled(is_usable)
        for name, is_checked in self._checks.items():
            self[name].setChecked(bool(is_checked()))
        for name, face in self._faces.items():
            text, picture = face()
            if text != self[name].text():
                _dress(self[name], text, picture)

    def _perform(self, name: str, effect: Availability) -> None:
        finish_typing(QApplication.activeWindow() or self._window)
        if self._rules[name]():  # what was typed may have changed that
            effect()
        self.refresh()


def _dress(action: QAction, text: str, picture: str) -> None:
    keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
    action.setText(text)
    action.setIconText(text)  # or a button would drop the dots that promise a dialog
    action.setToolTip(f"{text.rstrip('…')} ({keys})" if keys else "")
    if picture:
        action.setIcon(icon(picture))
        action.setIconVisibleInMenu(False)
