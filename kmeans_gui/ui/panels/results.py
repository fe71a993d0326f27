"""The kept results, in a menu that appears with the second."""

from functools import partial

from PySide6.QtWidgets import QMenu

from kmeans_gui.core import story
from kmeans_gui.encoding.recipe import OPTIONS
from kmeans_gui.results.result import Result
from kmeans_gui.session.session import Session
from kmeans_gui.text.formats import number
from kmeans_gui.text.language import say, tr
from kmeans_gui.ui import widgets as w


class ResultsButton(w.Button):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._menu = QMenu(self, toolTipsVisible=True)
        self._menu.aboutToShow.connect(self._list)
        self.hold_menu(self._menu)
        session.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        document, shown = self._session.document, self._session.runner.result
        self.setHidden(not document.is_open or len(document.state.results) < 2)
        self.setText(tr("Result {n}", n=shown.serial) if shown else tr("Results"))

    def _list(self) -> None:
        """The newest first."""
        runner, document = self._session.runner, self._session.document
        self._menu.clear()
        for result in reversed(document.state.results):
            action = self._menu.addAction(_title(result), partial(runner.return_to, result))
            action.setCheckable(True)
            action.setChecked(result is runner.result)
            action.setToolTip(w.tip(_summary(result)))
        if runner.result:
            self._menu.addSeparator()
            self._menu.addAction(tr("Forget this result"), document.forget_result)


def _title(result: Result) -> str:
    settings = result.recipe.method
    start = say(OPTIONS["init"].words[settings.init])
    if settings.centers:
        start = tr("My centers ({n})", n=len(settings.centers))
    return tr(
        "Result {n}: k = {k}, {choices}",
        n=result.serial,
        k=result.k,
        choices=[start, *story.unusual_choices(settings)],
    )


def _summary(result: Result) -> str:
    found = result.clustering
    facts = {
        tr("Cluster on"): tr("{names}", names=list(result.encoder.names)),
        tr("Scale"): say(OPTIONS["scale"].words[result.encoder.scale]),
        say(found.settings.metric.error_title): number(found.error, 3),
    }
    if result.names:
        facts[tr("Clusters")] = tr("{names}", names=[name for name in result.names if name])
    lines = [tr("{name}: {value}", name=name, value=value) for name, value in facts.items()]
    return "\n".join([*lines, *map(say, [story.ending(found), *story.remarks(found)])])
