"""The mouse while points are edited: add, spray, move and erase them."""

from dataclasses import dataclass, field
from functools import partial
from typing import Literal

import numpy as np
from PySide6.QtCore import QObject, QPointF, QTimer

from kmeans_gui.encoding.treatments.category import Category
from kmeans_gui.encoding.treatments.number import Number
from kmeans_gui.plot.canvas import Canvas
from kmeans_gui.plot.layer import to_pixels
from kmeans_gui.plot.ticks import rounded
from kmeans_gui.plot.view import View
from kmeans_gui.session.editor import Change
from kmeans_gui.session.session import Session
from kmeans_gui.table import edits
from kmeans_gui.table.edits import Cell

REACH = 9  # pixels within which the pointer is on a point
SNAP = 5  # and on a line of the grid
Stroke = Literal["add", "move", "erase"]


@dataclass
class _Stroke:
    kind: Stroke
    view: View | None  # as it was when the stroke began
    pointer: QPointF
    is_dragged: bool = False
    rows: set[int] = field(default_factory=set)  # of the table, that are moved or erased
    added: list[dict[int, Cell]] = field(default_factory=list)


class Brush(QObject):
    def __init__(self, session: Session, plot: Canvas) -> None:
        super().__init__(plot)
        self._session = session
        self._editor = session.editor
        self._plot = plot
        self._stroke: _Stroke | None = None
        self._rng = np.random.default_rng()
        self._flow = QTimer(self, interval=30)  # a stroke is shown at this pace
        self._flow.timeout.connect(self._go_on)
        session.document.changed.connect(self.let_go)

    @property
    def is_dragging(self) -> bool:
        return bool(self._stroke and self._stroke.is_dragged)

    def is_on_a_point(self, pointer: QPointF) -> bool:
        return bool(self._rows_near(self._session.preparer.view, pointer, REACH))

    def press(self, pointer: QPointF, erases: bool) -> None:
        view = self._session.preparer.view
        under = self._rows_near(view, pointer, REACH)[:1]
        kind: Stroke = "erase" if erases else "move" if under else "add"
        self._stroke = _Stroke(kind, view, pointer, rows=set(under))

    def drag(self, pointer: QPointF) -> None:
        if stroke := self._stroke:
            stroke.pointer = pointer
            stroke.is_dragged = True
            if not self._flow.isActive():
                self._flow.start()
            if stroke.kind == "erase":
                stroke.rows.update(self._rows_near(stroke.view, pointer, self._editor.brush))

    def release(self) -> None:
        stroke = self._stroke
        self._stroke = None
        self._flow.stop()
        if stroke and stroke.kind == "add" and not stroke.added:
            stroke.added.append(self._cells_at(stroke.view, stroke.pointer))
        if stroke and (change := self._change(stroke)):
            self._editor.make(change)
        else:
            self._editor.preview(None)

    def let_go(self) -> None:
        if self._stroke:
            self._stroke = None
            self._flow.stop()
            self._editor.preview(None)

    def _go_on(self) -> None:
        if (stroke := self._stroke) is None:
            return
        if stroke.kind == "add":
            radius = self._editor.brush
            for offset in self._rng.normal(0, radius / 2, (1 + radius // 25, 2)).tolist():
                drop = stroke.pointer + QPointF(*offset)
                stroke.added.append(self._cells_at(stroke.view, drop, snaps=False))
        self._editor.preview(self._change(stroke))

    def _change(self, stroke: _Stroke) -> Change | None:
        if stroke.kind == "add":
            return partial(edits.adding, rows=stroke.added)
        if stroke.kind == "erase":
            return partial(edits.removing, rows=np.array([*stroke.rows])) if stroke.rows else None
        if not stroke.is_dragged or stroke.view is None or stroke.view.axes is None:
            return None
        cells = self._cells_at(stroke.view, stroke.pointer)
        positions = stroke.view.features.encoder.positions
        plotted = {positions[axis]: cells[positions[axis]] for axis in stroke.view.axes}
        return partial(edits.changing, row=min(stroke.rows), cells=plotted)

    def _rows_near(self, view: View | None, pointer: QPointF, reach: float) -> list[int]:
        """The nearest first."""
        if view is None:
            return []
        pixels = to_pixels(self._plot.box, np.column_stack([view.x, view.y]))
        gaps = np.hypot(*(pixels - pointer.toTuple()).T)
        near = np.flatnonzero(gaps <= reach)
        return list(view.features.rows.used[near[gaps[near].argsort()]].tolist())

    def _cells_at(self, view: View | None, pointer: QPointF, snaps: bool = True) -> dict[int, Cell]:
        """A new row. The rows drawn nearest lend what the plot does not show."""
        plot = self._plot
        place = np.array(plot.place_at(pointer))
        pixel = plot.pixel_size()
        if snaps and plot.has_graph_paper:
            for axis, ticks in enumerate(plot.ticks()):
                reach = SNAP * pixel[axis]
                if 4 * reach < 1:  # whole numbers are well apart, even where they have no line
                    ticks.append(round(place[axis]))
                near = [tick for tick in ticks if abs(tick - place[axis]) <= reach]
                place[axis] = near[0] if near else place[axis]
        if view is None:
            return {axis: rounded(place[axis], pixel[axis]) for axis in (0, 1)}
        center = view.locate((place[0], place[1]), pixel)
        cells: dict[int, Cell] = {}
        for coder, own in zip(view.features.encoder.coders, center, strict=True):
            if isinstance(coder, Category):
                cells[coder.position] = str(coder.decode(coder.encode_place(own)[None])[0])
            elif isinstance(coder.source, Number) and isinstance(own, float):
                is_lent = coder not in map(view.coder, (0, 1))
                cells[coder.position] = float(f"{own:.6g}") if is_lent else own
        return cells
