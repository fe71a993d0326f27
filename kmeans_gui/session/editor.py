"""Edits a small table by hand, while its centers and result follow."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
from PySide6.QtCore import QObject, Signal

from kmeans_gui.core.methods.method import Method
from kmeans_gui.core.moments import Moment
from kmeans_gui.encoding.coders import Coder, NumberCoder
from kmeans_gui.encoding.fitting import prepare
from kmeans_gui.encoding.treatments.number import Number
from kmeans_gui.plot.scene import RowStyles, Scene, names_of, scene_at
from kmeans_gui.plot.view import make_view
from kmeans_gui.results.result import palette
from kmeans_gui.results.state import State
from kmeans_gui.results.table_edits import after_edit
from kmeans_gui.session.document import Document
from kmeans_gui.session.jobs import Job, Jobs
from kmeans_gui.session.playback import Playback
from kmeans_gui.session.preparer import Preparer
from kmeans_gui.session.runner import Runner
from kmeans_gui.session.staging import Stage
from kmeans_gui.table import edits
from kmeans_gui.table.coordinates import is_blank
from kmeans_gui.table.edits import Edit
from kmeans_gui.table.table import Table

Change = Callable[[Table], Edit]


class Editor(QObject):
    changed = Signal()

    def __init__(
        self,
        jobs: Jobs,
        document: Document,
        preparer: Preparer,
        playback: Playback,
        runner: Runner,
        stage: Stage,
    ) -> None:
        super().__init__(jobs)
        self._jobs, self._document, self._preparer = jobs, document, preparer
        self._playback, self._runner, self._stage = playback, runner, stage
        self._is_on = False
        self.brush = 24  # its radius, in pixels
        document.opened.connect(lambda: self.turn(is_blank(document.state.table)))

    @property
    def is_drawing(self) -> bool:
        """Whether the mouse works on the plot's points, rather than on its centers."""
        return self._is_on and self.can_draw()

    def can_edit(self) -> bool:
        return self._document.is_open and edits.can_edit(self._document.state.table)

    def can_draw(self) -> bool:
        """That needs plain numbers on the axes, or a blank table."""
        if not self.can_edit():
            return False
        if (view := self._preparer.view) is None:
            return is_blank(table := self._document.state.table) and table.grid.is_coordinates
        return all(_is_plain(view.coder(axis)) for axis in (0, 1))

    def can_turn_on(self) -> bool:
        return self.can_draw() or (self.can_edit() and len(self._plain_columns()) > 1)

    def _plain_columns(self) -> list[int]:
        view = self._preparer.view
        return (
            [coder.position for coder in view.features.encoder.coders if _is_plain(coder)]
            if view
            else []
        )

    def turn(self, on: bool) -> None:
        """If need be, it puts two columns of numbers on the axes."""
        if on and not self.can_draw() and self.can_turn_on():
            self._document.set_axes(tuple(self._plain_columns()[:2]))
        self._is_on = on
        self.changed.emit()

    def preview(self, change: Change | None) -> None:
        """Shows what would come of a change, or with None ends that."""
        if change is None:
            self._stage.preview(None)
            return
        self._playback.pause()
        job = Job(
            "edit",
            lambda: _scene_of(self._after(change)),
            self._stage.preview,
            failed=lambda _: None,
        )
        self._jobs.start(job, at_once=True)

    def make(self, change: Change) -> None:
        self._jobs.start(Job("edit", lambda: self._after(change), self._document.commit), True)
        self._stage.preview(None)

    def _after(self, change: Change) -> State:
        state, view, moment = self._document.state, self._preparer.view, self._playback.moment
        shown = []
        if view and moment:
            shown = view.features.encoder.decode_centers(self._playback.steps[moment.shown].centers)
        if view and view.axes:  # or a more telling pair might take their place
            positions = view.features.encoder.positions
            state = replace(state, axes=tuple(positions[axis] for axis in view.axes))
        return after_edit(state, change(state.table), shown, self._runner.colors)


def _is_plain(coder: Coder | None) -> bool:
    return isinstance(coder, NumberCoder) and isinstance(coder.source, Number)


def _scene_of(state: State) -> Scene:
    if result := state.result:
        end = Moment("end", len(result.clustering.steps) - 1)
        return scene_at(result, make_view(result.features(), state.plotted), end)
    features = prepare(state.table, *state.recipe.shaping)
    settings = state.recipe.method
    centers = features.place(settings.centers)
    colors = palette(state.colors, len(settings.centers))
    labels = np.full(len(features.points), -1, np.int32)
    method = Method.of(settings) if len(centers) == settings.k else Method.of(settings).unbound
    if len(centers):
        labels = method.assign(features.points, centers).labels
    view = make_view(features, state.plotted)
    return Scene(
        view, RowStyles.of(labels, colors), centers, colors, method=method, names=names_of(features)
    )
