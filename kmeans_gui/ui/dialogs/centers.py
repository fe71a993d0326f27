"""Starting centers, typed, pasted or loaded, so that an exercise can be entered exactly."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from kmeans_gui.core.settings import Center, Place, Settings
from kmeans_gui.encoding.features import Features
from kmeans_gui.files.read.centers import read_start
from kmeans_gui.table.table import Source
from kmeans_gui.text.language import say, tr
from kmeans_gui.text.message import Problem
from kmeans_gui.ui.dialogs import prompts
from kmeans_gui.ui.dialogs.dialog import Dialog
from kmeans_gui.ui.widgets import label, named


class CentersDialog(Dialog):
    chosen = Signal(object)

    def __init__(self, parent: QWidget, features: Features, centers: Sequence[Center]) -> None:
        super().__init__(parent, tr("Starting centers"))
        self._features = features
        self._centers: tuple[Center, ...] = ()
        self._verdict = label()
        self.editor = named(QPlainTextEdit(tabChangesFocus=True), tr("Starting centers"))
        self.editor.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        example = features.encoder.decode_centers(features.points.as_centers(slice(1)))
        self.editor.setPlaceholderText(_spell(example)[:200])
        self.editor.textChanged.connect(self._check)
        self.editor.setPlainText(_spell(centers))
        self.add_button(tr("Load a file…"), self._load)
        how = tr(
            "One center on each line, or as a book prints them, in this order: {names}. Or give "
            "the names of the rows to start from.",
            names=list(features.encoder.names),
        )
        self.arrange(label(how), self.editor, self._verdict, size=(480, 340))
        self.accepted.connect(lambda: self.chosen.emit(self._centers))

    def _read(self, source: Source) -> tuple[Center, ...] | None:
        try:
            centers = read_start(source, self._features)
            Settings(k=len(centers))
            self._features.place(centers)
        except Problem as problem:
            self._verdict.setText(say(problem.message))
            return None
        self._verdict.setText(tr("{n} {n:center/centers}, so k will be {n}.", n=len(centers)))
        return centers

    def _check(self) -> None:
        self._verdict.setText(tr("With no centers, the automatic start is used."))
        text = self.editor.toPlainText()
        centers = self._read(Source(tr("the centers"), text=text)) if text.strip() else ()
        self._centers = centers or ()
        self.allow(centers is not None)

    def _load(self) -> None:
        path = prompts.existing_file(self, tr("Starting centers"))
        if path and (centers := self._read(Source.file(path))):
            self.editor.setPlainText(_spell(centers))


def _spell(centers: Sequence[Center]) -> str:
    return "\n".join(", ".join(map(_cell, center)) for center in centers)


def _cell(place: Place) -> str:
    """A blend of words is written as its commonest."""
    if isinstance(place, tuple):
        place = max(place, key=lambda pair: pair[1])[0]
    if isinstance(place, str):
        return '"' + place.replace('"', '""') + '"' if set(place) & set(',;"') else place
    return "" if place is None else f"{place:.15g}"
