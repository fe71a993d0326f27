"""The result: sizes, names, centers and the error."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
import polars as pl
from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, Qt, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHeaderView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from kmeans_gui.core import story
from kmeans_gui.core.arrays import Floats
from kmeans_gui.core.step import Step
from kmeans_gui.session.playback import INSTANT
from kmeans_gui.session.session import Session
from kmeans_gui.table.exports import Sheet
from kmeans_gui.table.result import Run
from kmeans_gui.text.formats import digits_for, number
from kmeans_gui.text.language import say, tr
from kmeans_gui.ui import widgets as w
from kmeans_gui.ui.icons import swatch
from kmeans_gui.ui.panels.tab import Tab
from kmeans_gui.ui.sheet_view import Role, SheetView


class BarDelegate(QStyledItemDelegate):
    """Draws a bar behind cells whose user data is (share of the width, color)."""

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        super().paint(painter, option, index)
        if bar := index.data(Role.UserRole):
            area = QRectF(option.rect).adjusted(6, 7, -52, -7)
            area.setWidth(max(area.width() * bar[0], 1))
            enabled = option.state & QStyle.StateFlag.State_Enabled
            painter.fillRect(area, bar[1] if enabled else option.palette.mid())


class ClustersPanel(Tab):
    def __init__(self, session: Session, copy: Callable[[Sheet], None]) -> None:
        super().__init__(session)
        self.stale, self.notes = w.Notes(), w.Notes()
        self.empty = w.label(role="muted")
        self.sizes = SheetView(tr("Clusters"), copy, fitted=8, editable=True)
        self.sizes.setItemDelegateForColumn(2, BarDelegate(self.sizes))
        self.sizes.cells.edited.connect(self.document.rename, Qt.ConnectionType.QueuedConnection)
        self.sizes.selectionModel().selectionChanged.connect(self._select)
        self.centers = SheetView(tr("Centers"), copy, fitted=8)
        self._centers_title = w.label(role="heading")
        self.errors = w.label(role="strong", wrap=False), w.label(role="strong", wrap=False)
        for error in self.errors:
            error.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
            error.setAlignment(Qt.AlignmentFlag.AlignRight)
        titles = [
            w.label(tr("Sum of squared errors (SSE)"), wrap=False),
            w.label(tr("Total distance")),
        ]
        figures = w.grid(*zip(titles, self.errors, strict=True), gap=(8, 2))
        how = w.label(tr("Click a cluster to mark it. Double-click to name it."), "muted")
        self._result = w.frame(
            w.column(w.column(self.sizes, how, gap=3), figures, self.notes, gap=10)
        )
        self._centers = w.frame(w.column(self._centers_title, self.centers, gap=3))
        body = w.column(
            self.stale, self.empty, self._result, self._centers, w.STRETCH, margin=12, gap=10
        )
        self.setLayout(w.column(w.scrolled(body)))
        self.document.highlighted.connect(self._drop_selection)
        self._selection: object = None
        self._listed: Run | None = None
        self._step: Step | None = None
        self._pause = QTimer(self, singleShot=True, interval=60)
        self._pause.timeout.connect(self._follow_step)
        session.playback.moved.connect(self._on_moved)

    def subject(self) -> object:
        document, running = self.document, self.session.runner.is_running
        return document.last_run, document.recipe, document.features, running, self._step

    def _on_moved(self) -> None:
        """The centers of a step are listed once the cursor rests on it."""
        self._pause.start()
        if self.session.playback.moment is None or self.session.playback.is_at_end:
            self._follow_step()

    def _follow_step(self) -> None:
        playback = self.session.playback
        skip = playback.is_at_end or (playback.playing and playback.speed == INSTANT)
        self._step = playback.steps[playback.moment.shown] if playback.moment and not skip else None
        self.follow()

    def redraw(self) -> None:
        document, running = self.document, self.session.runner.is_running
        features, step = document.features, self._step if self.session.playback.moment else None
        placing = features and (step or (document.recipe.centers and not document.run))
        run = None if running else document.last_run
        stale = run is not None and document.run is None
        text = tr("Out of date: the settings have changed since this result. Run again.")
        self.stale.show_notes(
            [(text, "caution", [(tr("Go back to this result"), document.return_to_result)])] * stale
        )
        self.empty.setVisible(run is None)
        self.empty.setText(
            tr("The result appears when the run reaches its end.")
            if running
            else tr("The clusters will appear here after a run. Not sure how many? Try Choose k.")
        )
        self._result.setVisible(run is not None)
        self._result.setEnabled(not stale)
        self._centers.setVisible(bool(run or placing))
        self._centers.setEnabled(bool(placing) or not stale)
        if run is not None and run is not self._listed:
            self._listed = run
            self._show_result(run)
        if features and step:
            centers, colors = features.scaling.undo(step.centers), self.session.runner.colors
            self._show_centers(tr("Centers at this step"), features.names, centers, colors)
        elif features and placing:
            centers = features.scaling.undo(features.place(document.recipe.centers))
            self._show_centers(
                tr("Starting centers"), features.names, centers, document.recipe.palette
            )
        elif run is not None:
            self._show_centers(tr("Centers"), run.features.names, run.centers, run.recipe.palette)

    def _show_result(self, run: Run) -> None:
        sizes, colors = run.result.sizes, run.recipe.palette
        titles = [say(run.title(cluster)) for cluster in range(len(sizes))]
        shares = sizes / sizes.sum()

        def style(line: int, column: int) -> dict[int, Any]:
            theme = self.sizes.theme
            if line < 0:
                return {}
            styles: list[dict[int, Any]] = [
                {
                    Role.DecorationRole: swatch(colors[line], theme),
                    Role.EditRole: run.names[line] if run.names else "",
                },
                {Role.DisplayRole: f"{sizes[line]:,}"},
                {
                    Role.DisplayRole: f"{shares[line]:.1%}",
                    Role.UserRole: (sizes[line] / sizes.max(), theme.cluster(colors[line])),
                },
            ]
            return styles[column]

        headers = [tr("Cluster"), tr("Rows"), tr("Share")]
        cells = [pl.Series(titles), pl.Series(sizes), pl.Series(shares)]
        self.sizes.show_sheet(Sheet("", headers, cells), style)
        self.sizes.setColumnWidth(2, 115)
        self.sizes.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self._drop_own_selection()
        self.errors[0].setText(number(run.result.sse, 7))
        self.errors[1].setText(number(run.result.total_distance, 7))
        raw = run.features.scaling.kind == "none"
        other = tr("Standardize instead") if raw else tr("Use their own units instead")
        switch = other, partial(self._rescale, "zscore" if raw else "none")
        ending = [] if run.result.converged else [(say(story.ending(run.result)), "caution", ())]
        self.notes.show_notes(
            [
                *ending,
                (say(run.features.scale_note()), "muted", [switch]),
                *((say(note), "muted", []) for note in story.remarks(run.result)),
            ]
        )

    def _show_centers(
        self, title: str, names: tuple[str, ...], centers: Floats, colors: tuple[int, ...]
    ) -> None:
        def style(line: int, column: int) -> dict[int, Any]:
            if line < 0:
                return {}
            if column:
                values = centers[:, column - 1].tolist()
                return {Role.DisplayRole: number(values[line], digits_for(values))}
            return {Role.DecorationRole: swatch(colors[line], self.centers.theme)}

        numbers = pl.Series([str(n + 1) for n in range(len(centers))])
        self._centers_title.setText(title)
        self.centers.show_sheet(
            Sheet("", ["", *names], [numbers, *map(pl.Series, centers.T)]), style
        )

    def _rescale(self, scale: str) -> None:
        self.document.edit(scale=scale)
        self.session.runner.run_when_ready()

    def _select(self) -> None:
        run, clusters = self.document.run, self.sizes.selected_rows()
        if run is not None and (len(clusters) or self._selection is self.document.selection):
            chosen = np.isin(np.arange(run.recipe.k), clusters)[run.result.labels]
            self._selection = run.features.rows[chosen]
            self.document.select(self._selection)

    def _drop_selection(self) -> None:
        if self.document.selection is not self._selection:
            self.sizes.clearSelection()

    def _drop_own_selection(self) -> None:
        if self._selection is not None and self._selection is self.document.selection:
            self.document.select(None)
