"""The clusters that the plot shows: those of the result, of a step, or of the centers so far."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import QTimer
from PySide6.QtGui import QColor

from kmeans_gui.core import story
from kmeans_gui.core.arrays import Floats, Indices
from kmeans_gui.encoding.pixel_colors import colors_of, has_colors
from kmeans_gui.encoding.rows import SET_ASIDE
from kmeans_gui.findings import data_notes, sheets
from kmeans_gui.findings.number_formats import center_texts
from kmeans_gui.findings.sheets import Sheet
from kmeans_gui.plot.scene import Scene
from kmeans_gui.plot.view import View
from kmeans_gui.results.result import Result
from kmeans_gui.session.session import Session
from kmeans_gui.text.formats import aligner
from kmeans_gui.text.language import say, tr
from kmeans_gui.ui import widgets as w
from kmeans_gui.ui.panels.cluster_list import ClusterList, Entry
from kmeans_gui.ui.panels.panel import Panel
from kmeans_gui.ui.panels.stale import stale_notes
from kmeans_gui.ui.sheet_view import Copy

LISTED_COLUMNS, TOOLTIP_COLUMNS = 4, 24
COUNTED_AT_ONCE = 50_000  # rows; more are counted when the picture has stopped changing


class ClustersPanel(Panel):
    def __init__(self, session: Session, copy: Copy) -> None:
        super().__init__(session)
        self._highlight, self._copy = session.highlight, copy
        self._scene: Scene | None = None
        self._result: Result | None = None  # if that is what the scene shows
        self._sizes: Floats | None = None
        self._selection: Indices | None = None
        self.list = ClusterList(self._details)
        self.list.renamed.connect(self.document.rename)
        self.list.copied.connect(self._copy_centers)
        self.list.selectionModel().selectionChanged.connect(self._select)
        self.notes = w.Notes()
        self.notes.setContentsMargins(8, 0, 8, 4)
        layout = w.column(self.list, w.FittedArea(w.column(self.notes)), margin=8)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self._rest = QTimer(self, singleShot=True, interval=150)
        self._rest.timeout.connect(self._list_clusters)
        session.stage.changed.connect(self.follow)
        self._highlight.changed.connect(self._drop_selection)

    def subject(self) -> object:
        session = self.session
        return self.document.state, session.stage.picture, session.runner.is_running

    def redraw(self) -> None:
        scene = self.session.stage.picture
        if scene and len(scene.view.x) > COUNTED_AT_ONCE and not self._result_in(scene):
            self._rest.start()
        else:
            self._list_clusters()

    def _result_in(self, scene: Scene) -> Result | None:
        result = self.session.runner.result
        is_final = result and np.array_equal(scene.centers, result.clustering.centers)
        return result if is_final and self.session.playback.is_at_end else None

    def _list_clusters(self) -> None:
        self._rest.stop()
        before, scene = self._result, self.session.stage.picture
        self._scene, self._result = scene, self._result_in(scene) if scene else None
        if (before and before.clustering) is not (self._result and self._result.clustering):
            self.list.clearSelection()
        entries = self._entries(scene) if scene and len(scene.centers) else []
        waiting = range(len(entries), self.document.recipe.method.k)
        entries += [Entry(tr("Cluster {number}", number=cluster + 1)) for cluster in waiting]
        self.list.show_entries(entries)
        self.notes.show_notes(stale_notes(self.session) or self._remarks())

    def _entries(self, scene: Scene) -> list[Entry]:
        result = self._result
        self._sizes = sizes = (
            result.clustering.sizes.astype(float) if result else _count_rows(scene)
        )
        values = self._values(scene, _telling_columns(scene.view))
        names = scene.cluster_names or ("",) * len(scene.centers)
        write = aligner([] if sizes is None else sizes.tolist(), 3)
        return [
            Entry(
                names[cluster] or tr("Cluster {number}", number=cluster + 1),
                color,
                "" if sizes is None else write(sizes[cluster]),
                0 if sizes is None else sizes[cluster] / sizes.max(),
                [(name, texts[cluster]) for name, texts in values.items()],
                names[cluster] if result else None,
            )
            for cluster, color in enumerate(self._colors(scene))
        ]

    def _values(self, scene: Scene, columns: list[int]) -> dict[str, list[str]]:
        """By the column's name, a text for each center."""
        encoder = scene.view.features.encoder
        return {
            encoder.names[at]: center_texts(encoder.coders[at], scene.centers[:, encoder.spans[at]])
            for at in columns
        }

    def _colors(self, scene: Scene) -> list[QColor]:
        """In a picture, a center is known by the color that it is."""
        features = scene.view.features
        if has_colors(features.table, features.encoder):
            return [QColor(*rgb) for rgb in colors_of(features.encoder, scene.centers).tolist()]
        return [self.theme.cluster(color) for color in scene.colors]

    def _details(self, cluster: int) -> str:
        scene, sizes = self._scene, self._sizes
        if scene is None or cluster >= len(scene.centers):
            return ""
        encoder = scene.view.features.encoder
        values = self._values(scene, list(range(len(encoder.coders)))[:TOOLTIP_COLUMNS])
        lines = [tr("{name}: {value}", name=name, value=v[cluster]) for name, v in values.items()]
        if sizes is not None:
            lines.insert(0, tr("{share:.0%} of the rows", share=sizes[cluster] / sizes.sum()))
        lines += map(say, data_notes.center_notes(encoder, self.document.recipe.method))
        if self._result:
            lines.append(tr("Double-click to name it."))
        return "\n".join(lines)

    def _remarks(self) -> list[w.Notice]:
        if (result := self._result) is None:
            return []
        found = result.clustering
        told = replace(found, improved_from=None)  # the transport tells of that
        remarks = [*story.on_method(found.settings), *story.remarks(told)]
        if found.settings.trim:
            remarks.append(result.rows.note_on(SET_ASIDE))
        said: list[w.Notice] = [(say(remark), "muted", ()) for remark in remarks]
        if note := data_notes.unclustered_note(result):
            said.insert(0, (say(note), "caution", ()))
        return said

    def _copy_centers(self) -> None:
        if self._result:
            self._copy(sheets.centers(self._result))
        elif (scene := self._scene) and len(scene.centers):
            encoder = scene.view.features.encoder
            self._copy(Sheet("", list(encoder.names), sheets.places(encoder, scene.centers)))

    def _select(self) -> None:
        result, clusters = self._result, [index.row() for index in self.list.selectedIndexes()]
        if result and clusters:
            chosen = np.isin(np.arange(result.k), clusters)[result.clustering.labels]
            self._selection = result.rows.used[chosen]
            self._highlight.select(self._selection)
        elif self._selection is not None and self._selection is self._highlight.selection:
            self._highlight.select(None)

    def _drop_selection(self) -> None:
        if self._highlight.selection is not self._selection:
            self.list.clearSelection()


def _count_rows(scene: Scene) -> Floats | None:
    """None while the rows do not have the colors of these centers."""
    k, weights = len(scene.centers), scene.view.features.points.weights
    if not scene.shows_clusters or len(scene.styles.colors) != k:
        return None
    sizes = np.bincount(scene.styles.labels() + 1, weights, k + 1)[1:]
    return sizes.astype(np.float64) if sizes.any() else None


def _telling_columns(view: View) -> list[int]:
    """All of a few. Of more, the one that weighs most along each axis."""
    encoder = view.features.encoder
    if len(encoder.coders) <= LISTED_COLUMNS:
        return list(range(len(encoder.coders)))
    if view.axes:
        return list(view.axes)
    across, up = np.add.reduceat(view.basis**2, [span.start for span in encoder.spans], axis=1)
    up[first := int(across.argmax())] = -1
    return [first, int(up.argmax())]
