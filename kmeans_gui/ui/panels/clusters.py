"""The result: sizes, names, centers and the error."""

import functools
from functools import partial

import numpy as np
import polars as pl
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QResizeEvent
from PySide6.QtWidgets import QHeaderView

from kmeans_gui.core import story
from kmeans_gui.core.arrays import Floats
from kmeans_gui.core.step import Step
from kmeans_gui.session.session import Session
from kmeans_gui.table import notes
from kmeans_gui.table.encoder import Encoder
from kmeans_gui.table.palette import colors_of, has_colors
from kmeans_gui.table.result import Result
from kmeans_gui.table.rows import SET_ASIDE
from kmeans_gui.table.sheets import Sheet
from kmeans_gui.table.spelling import center_texts
from kmeans_gui.text.formats import number
from kmeans_gui.text.language import say, tr
from kmeans_gui.ui import widgets as w
from kmeans_gui.ui.cluster_cells import NAME, SHARE, sizes_sheet, sizes_style
from kmeans_gui.ui.icons import swatch
from kmeans_gui.ui.panels.panel import Panel
from kmeans_gui.ui.panels.stale import stale_notes
from kmeans_gui.ui.sheet_model import HEADER, Role, Roles
from kmeans_gui.ui.sheet_view import Copy, SheetView

ROOMY = (
    460  # pixels of height; with fewer, the clusters need the room that hints and notes would take
)


class ClustersPanel(Panel):
    def __init__(self, session: Session, copy: Copy) -> None:
        super().__init__(session)
        self._highlight = session.highlight
        self.stale, self.notes = w.Notes(), w.Notes()
        self.empty = w.label(role="muted")
        self.sizes = SheetView(tr("Clusters"), copy, fitted=True, editable=True)
        self.sizes.show_bars(SHARE)
        self.sizes.edited.connect(lambda cluster, _, name: self.document.rename(cluster, name))
        self.sizes.selectionModel().selectionChanged.connect(self._select)
        self.centers = SheetView(tr("Centers"), copy, fitted=True)
        self._centers_title = w.label(role="heading", wrap=False)
        self.errors = w.label(role="strong", wrap=False), w.label(role="strong", wrap=False)
        for error in self.errors:
            error.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
            error.setAlignment(Qt.AlignmentFlag.AlignRight)
        titles = [
            w.label(tr("Sum of squared errors (SSE)"), wrap=False),
            w.label(tr("Total distance"), wrap=False),
        ]
        self._squares_title = titles[0]
        figures = w.grid(*zip(titles, self.errors, strict=True), gap=(8, 2))
        self._how = w.label(tr("Click a cluster to mark it. Double-click to name it."), "muted")
        self._facts = w.frame(w.column(self._how, figures, self.notes, gap=8))
        self._facts.setContentsMargins(0, 0, 0, 6)
        parts = self.stale, self.empty, self.sizes, self._facts, self._centers_title, self.centers
        self._centers_note = w.label(role="muted")
        self.setLayout(w.column(*parts, self._centers_note, w.STRETCH, margin=12, gap=4))
        self._highlight.changed.connect(self._drop_selection)
        self._selection: object = None
        self._listed: Result | None = None
        session.playback.rested.connect(self.follow)

    @property
    def _step(self) -> Step | None:
        playback = self.session.playback
        return playback.steps[playback.resting.shown] if playback.resting else None

    def subject(self) -> object:
        session = self.session
        return self.document.state, session.preparer.features, session.runner.is_running, self._step

    def redraw(self) -> None:
        state, running = self.document.state, self.session.runner.is_running
        result = None if running else state.latest
        stale = result is not None and state.result is None
        self.stale.show_notes(stale_notes(self.session))
        self.empty.setVisible(result is None)
        self.empty.setText(
            tr("The result appears when the run reaches its end.")
            if running
            else tr("The clusters will appear here after a run. Not sure how many? Try Choose k.")
        )
        for part in (self.sizes, self._facts):
            part.setVisible(result is not None)
            part.setEnabled(not stale)
        if result is not None and result is not self._listed:
            self._listed = result
            self._show_result(result)
        self._choose_centers(result, stale)

    def _show_result(self, result: Result) -> None:
        found = result.clustering
        marks = self._own_colors(result.encoder, found.centers)

        def style(line: int, column: int) -> Roles:
            roles = sizes_style(result, self.sizes.theme, line, column)
            if marks and Role.DecorationRole in roles:
                roles[Role.DecorationRole] = marks[line]
            if marks and Role.UserRole in roles:
                roles[Role.UserRole] = roles[Role.UserRole][0], marks[line]
            return roles

        self.sizes.show_sheet(sizes_sheet(result), style)
        self.sizes.horizontalHeader().setSectionResizeMode(NAME, QHeaderView.ResizeMode.Stretch)
        self._drop_own_selection()
        self.errors[0].setText(number(found.sse, 7))
        for part in (self._squares_title, self.errors[0]):
            part.setVisible(found.settings.distance == "euclidean")
        self.errors[1].setText(number(found.total_distance, 7))
        if result.encoder.scale == "none":
            switch = tr("Standardize instead"), partial(self._rescale, "zscore")
        else:
            switch = tr("Use their own units instead"), partial(self._rescale, "none")
        said: list[w.Note] = [] if found.converged else [(say(story.ending(found)), "caution", ())]
        if not result.table.grid.photo:
            said.append((say(result.encoder.scale_note()), "muted", [switch]))
        remarks = [*story.on_method(found.settings), *story.remarks(found)]
        if found.settings.trim:
            remarks.append(result.rows.note_on(SET_ASIDE))
        said += [(say(note), "muted", []) for note in remarks]
        self.notes.show_notes(said)

    def _choose_centers(self, result: Result | None, stale: bool) -> None:
        """Those of the step on screen, or those being placed, or else the result's."""
        features, colors = self.session.preparer.features, self.session.runner.colors
        placed = self.document.recipe.method.centers
        shown = True
        if features and self._step and self.session.playback.moment:
            self._show_centers(
                tr("Centers at this step"), features.encoder, self._step.centers, colors
            )
        elif features and placed and not self.document.result:
            start = features.place(placed)
            self._show_centers(tr("Starting centers"), features.encoder, start, colors)
        elif result and not stale:
            self._show_centers(tr("Centers"), result.encoder, result.clustering.centers, colors)
        else:
            shown = False
        self._centers_title.setVisible(shown)
        self.centers.setVisible(shown)
        self._show_hints()

    def resizeEvent(self, _: QResizeEvent) -> None:
        self._show_hints()

    def _show_hints(self) -> None:
        is_roomy = self.height() >= ROOMY
        has_note = not self.centers.isHidden() and bool(self._centers_note.text())
        self._how.setVisible(is_roomy)
        self.notes.setVisible(is_roomy)
        self._centers_note.setVisible(is_roomy and has_note)

    def _show_centers(
        self, title: str, encoder: Encoder, centers: Floats, colors: tuple[int, ...]
    ) -> None:
        def style(line: int, column: int) -> Roles:
            if line == HEADER:
                return {}
            if not column:
                return {
                    Role.DecorationRole: marks[line]
                    if marks
                    else swatch(colors[line], self.centers.theme)
                }
            return {Role.DisplayRole: texts(column - 1)[line]}

        @functools.cache
        def texts(column: int) -> list[str]:
            return center_texts(encoder.coders[column], centers[:, encoder.spans[column]])

        marks = self._own_colors(encoder, centers)
        numbers = pl.Series([str(n + 1) for n in range(len(centers))])
        cells = [numbers, *(pl.Series(values.tolist()) for values in encoder.decode(centers))]
        self._centers_title.setText(title)
        remarks = notes.center_notes(encoder, self.document.recipe.method)
        self._centers_note.setText(" ".join(map(say, remarks)))
        self.centers.show_sheet(Sheet("", ["", *encoder.names], cells), style)

    def _own_colors(self, encoder: Encoder, centers: Floats) -> list[QColor]:
        """In a picture, a center is known by the color that it is."""
        if not has_colors(self.document.state.table, encoder):
            return []
        return [QColor(*color) for color in colors_of(encoder, centers).tolist()]

    def _rescale(self, scale: str) -> None:
        self.document.edit(scale=scale)
        self.session.runner.run()

    def _select(self) -> None:
        result = self.document.result
        clusters = self.sizes.selected_rows()
        if result is not None and (len(clusters) or self._selection is self._highlight.selection):
            chosen = np.isin(np.arange(result.k), clusters)[result.clustering.labels]
            self._selection = result.rows.used[chosen]
            self._highlight.select(self._selection)

    def _drop_selection(self) -> None:
        if self._highlight.selection is not self._selection:
            self.sizes.clearSelection()

    def _drop_own_selection(self) -> None:
        if self._selection is not None and self._selection is self._highlight.selection:
            self._highlight.select(None)
