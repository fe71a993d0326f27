"""The kept results, each a click away."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QToolBar

from kmeans_gui.core import story
from kmeans_gui.session.session import Session
from kmeans_gui.table.recipe import OPTIONS
from kmeans_gui.table.result import Result
from kmeans_gui.text.language import say, tr
from kmeans_gui.ui import widgets as w


class ResultsBar(QToolBar):
    """It appears with the second result. The newest is first, and the oldest may overflow."""

    def __init__(self, session: Session) -> None:
        super().__init__(tr("Results"))
        self.setProperty("role", "results")
        self._session = session
        self._listed: tuple[Result, ...] = ()
        self.choices: list[QAction] = []
        self._title = self.addWidget(w.label(tr("Results"), "muted", False))
        session.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        document = self._session.document
        results = document.state.results if document.is_open else ()
        if (listed := results if len(results) > 1 else ()) != self._listed:
            self._list(listed)
        self._title.setVisible(bool(listed))
        for action, result in zip(self.choices, reversed(listed), strict=True):
            action.setChecked(result is self._session.runner.result)

    def _list(self, results: tuple[Result, ...]) -> None:
        for action in self.choices:
            self.removeAction(action)
            action.deleteLater()
        self._listed = results
        self.choices = []
        for result in reversed(results):
            text = tr("#{serial} k={k}", serial=result.serial, k=result.k)
            if unusual := story.unusual_choices(result.recipe.method):
                text += f" {say(unusual[0])}"
            action = QAction(text, self, checkable=True, toolTip=w.tip(_summary(result)))
            action.triggered.connect(partial(self._go_to, result))
            self.addAction(action)
            self.widgetForAction(action).setFocusPolicy(Qt.FocusPolicy.TabFocus)
            self.choices.append(action)

    def _go_to(self, result: Result, *_: object) -> None:
        self._session.runner.return_to(result)
        self._refresh()


def _summary(result: Result) -> str:
    settings, found = result.recipe.method, result.clustering
    start = say(OPTIONS["init"].words[settings.init])
    if settings.centers:
        start = tr("My centers ({n})", n=len(settings.centers))
    facts = {
        tr("Cluster on"): tr("{names}", names=list(result.encoder.names)),
        tr("Scale"): say(OPTIONS["scale"].words[result.encoder.scale]),
        tr("Start"): start,
        say(story.error_title(found.settings)): tr("{value}", value=found.error),
    }
    if result.names:
        facts[tr("Clusters")] = tr("{names}", names=[name for name in result.names if name])
    lines = [tr("{name}: {value}", name=name, value=value) for name, value in facts.items()]
    remarks = story.remarks(found) if found.improved_from is not None else []
    return "\n".join([*lines, *map(say, [story.ending(found), *remarks])])
