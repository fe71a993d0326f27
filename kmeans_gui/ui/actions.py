"""Actions by name, each with its text, shortcut, effect and the rule for when it can be used."""

from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow

from kmeans_gui.ui.icons import icon

Rule = Callable[[], object]


class Actions(QObject):
    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._actions: dict[str, QAction] = {}
        self._rules: dict[str, Rule] = {}
        self._faces: dict[str, Callable[[], tuple[str, str]]] = {}

    def __getitem__(self, name: str) -> QAction:
        return self._actions[name]

    def trigger(self, name: str) -> None:
        self[name].trigger()

    def add(
        self,
        name: str,
        text: str,
        keys: str,
        effect: Rule,
        rule: Rule = lambda: True,
        picture: str = "",
    ) -> QAction:
        action = self._actions[name] = QAction(self._window)
        action.setObjectName(name)
        action.setShortcuts([QKeySequence(key) for key in keys.split()])
        _dress(action, text, picture)
        action.triggered.connect(lambda: self._perform(name, effect))
        self._rules[name] = rule
        self._window.addAction(action)
        return action

    def vary(self, name: str, face: Callable[[], tuple[str, str]]) -> None:
        """For an action whose text and picture depend on the moment."""
        self._faces[name] = face

    def refresh(self) -> None:
        for name, rule in self._rules.items():
            self[name].setEnabled(bool(rule()))
        for name, face in self._faces.items():
            text, picture = face()
            if text != self[name].text():
                _dress(self[name], text, picture)

    def _perform(self, name: str, effect: Rule) -> None:
        # A number that is still being typed counts, and may itself change what can be done.
        if finish_typing := getattr(self._window.focusWidget(), "interpretText", None):
            finish_typing()
        if self._rules[name]():
            effect()


def _dress(action: QAction, text: str, picture: str) -> None:
    keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
    action.setText(text)
    action.setToolTip(f"{text.rstrip('…')} ({keys})")
    if picture:
        action.setIcon(icon(picture))
        action.setIconVisibleInMenu(False)
