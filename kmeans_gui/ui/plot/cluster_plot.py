"""The plot with its mouse and keys: place, drag and remove centers; pan, zoom, select and hover."""

from collections.abc import Sequence
from functools import partial
from typing import Literal

import numpy as np
from PySide6.QtCore import (
    QEasingCurve,
    QEvent,
    QPoint,
    QPointF,
    QRect,
    Qt,
    QTimer,
    QVariantAnimation,
    Signal,
)
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QHideEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import QApplication, QRubberBand, QToolTip

from kmeans_gui.core.settings import MAX_K, Center
from kmeans_gui.plot.canvas import Canvas
from kmeans_gui.plot.painting import center_radius
from kmeans_gui.plot.scene import NAMED_ROWS
from kmeans_gui.plot.view import View
from kmeans_gui.session.session import Session
from kmeans_gui.text.language import tr
from kmeans_gui.ui.plot.brush import Brush
from kmeans_gui.ui.plot.hover import describe_row, spokes
from kmeans_gui.ui.widgets import popup_menu, tip

REACH = 7  # pixels within which the pointer is on a row
SLACK = 4  # pixels that it can move before a press is a drag
Key = Qt.Key
_BRUSHES = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
_BRUSH_KEYS = Key.Key_Return, Key.Key_Enter, Key.Key_Delete
_ARROWS = {Key.Key_Left: (-1, 0), Key.Key_Right: (1, 0), Key.Key_Up: (0, 1), Key.Key_Down: (0, -1)}


class ClusterPlot(Canvas):
    region_selected = Signal(object)  # rows of the table

    def __init__(self, session: Session, magnification: float = 1) -> None:
        super().__init__(magnification=magnification)
        self.setObjectName("cluster_plot")
        self.setAccessibleName(tr("Plot"))
        self.setAcceptDrops(False)  # a dropped file is for the window
        self.setMinimumSize(360, 240)
        self._session = session
        self._document = session.document
        self._stage = session.stage
        self._gesture: Literal["click", "pan", "grab", "drag", "select", "brush"] | None = None
        self._pressed = self._pointer = QPointF()
        self._dragged: list[Center] = []
        self._grip = np.zeros(2)  # from the pointer to the middle of the center that it holds
        self._aiming = False
        self._resume = False  # the run was playing when a center was picked up
        self._band = QRubberBand(QRubberBand.Shape.Rectangle, self.viewport())
        self._path = self.places, self.places
        self._glide = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self._glide.setEasingCurve(QEasingCurve.Type.InOutCubic)
        self._glide.valueChanged.connect(self._on_glide)
        self._hover = QTimer(self, singleShot=True, interval=120)
        self._hover.timeout.connect(self._on_rest)
        # Moved centers wait this long for their rows' colors, which spares a painting in between.
        self._patience = QTimer(self, singleShot=True, interval=30)
        self._patience.timeout.connect(self.viewport().update)
        self._brush = Brush(session, self)
        self._stage.changed.connect(self._on_stage)
        session.editor.changed.connect(self._on_stage)
        self._document.opened.connect(self.fit)
        self._document.changed.connect(self._let_go)
        self._stage.refresh()

    @property
    def _view(self) -> View | None:
        """The view on show, if it is the one that the recipe asks for."""
        view = self.picture and self.picture.view
        return view if view and view.features is self._session.preparer.features else None

    @property
    def is_dragging(self) -> bool:
        return self._gesture == "drag"

    def zoom(self, factor: float) -> None:
        self.unfit()
        self.box.scaleBy((factor, factor))

    def remove_center(self, number: int | None = None) -> None:
        """Unless one is named: the one under the pointer, or else the last."""
        centers = self._stage.centers()
        if number is None:
            number = len(centers) - 1 if self.held is None else self.held
        if self.picture and 0 <= number < len(centers):
            colors = list(self.picture.colors)
            del centers[number], colors[number]
            self._place(centers, colors)

    def _place(self, centers: Sequence[Center], colors: Sequence[int]) -> None:
        self._session.highlight.select(None)
        self._document.place(centers, colors)

    def _on_stage(self) -> None:
        old, drawn, new = self.picture, self.places, self._stage.picture
        self.is_pinned = self._session.editor.is_drawing
        self.take_picture(new)
        awaits_colors = old and new and old.styles is new.styles and self._stage.is_coloring
        if not awaits_colors:
            self._patience.stop()
            self.viewport().update()
        elif not self._patience.isActive():
            self._patience.start()
        self._show_spokes(None)
        if self.held is not None and self.held >= len(self.places):
            self.held = None
        if old and new and old.centers is new.centers and self.is_gliding():
            self.places = drawn
            return
        self._glide.stop()
        same = old and new and old.view is new.view and old.trail and new.trail
        delay = self._session.playback.delay
        if same and delay and drawn.shape == self.places.shape and (drawn != self.places).any():
            self._path = (drawn, self.places)
            self.places = drawn
            self._glide.setDuration(min(int(0.9 * delay), 600))
            self._glide.start()

    def is_gliding(self) -> bool:
        return self._glide.state() == QVariantAnimation.State.Running

    def _on_glide(self, share: float) -> None:
        self.places = (1 - share) * self._path[0] + share * self._path[1]
        self.viewport().update()

    def _let_go(self) -> None:
        """A drag cannot outlive a change to the document, such as an undo by key."""
        if self._gesture in ("grab", "drag"):
            self._gesture = None
            self._stage.drag(None)

    def _local(self, event: QMouseEvent) -> QPointF:
        return QPointF(self.box.mapFromScene(event.position() / self.magnification))

    def _on_screen(self, point: QPointF) -> QPoint:
        return QPoint((self.box.mapToScene(point) * self.magnification).toPoint())

    def _point_at(self, view: View, pointer: QPointF) -> int | None:
        (point,), (pixels,) = view.nearest_rows(self.place_at(pointer), self.pixel_size(), 1)
        return int(point) if pixels <= REACH else None

    def _center_for(self, view: View, pointer: QPointF) -> Center:
        """Among few rows, a center that is put close to one snaps to it."""
        point = self._point_at(view, pointer) if len(view.x) <= NAMED_ROWS else None
        if point is not None:
            return view.center_on(point)
        return view.locate(self.place_at(pointer), self.pixel_size())

    def _center_at(self, point: QPointF) -> int | None:
        gaps = np.hypot(*(self.center_pixels() - (point.x(), point.y())).T)
        near = len(gaps) and gaps.min() <= center_radius(len(gaps)) + 4
        return int(gaps.argmin()) if near and self.box.rect().contains(point) else None

    def _hold(self, center: int | None) -> None:
        if center != self.held:
            self.held = center
            self.viewport().update()
        shapes = Qt.CursorShape
        free = shapes.CrossCursor if self._session.runner.takes_clicks else shapes.ArrowCursor
        self.viewport().setCursor(free if center is None else shapes.OpenHandCursor)

    def _click(self, view: View, point: QPointF) -> None:
        """Adds to a start. On a run or a result, it selects the row under the pointer."""
        centers = self._stage.centers()
        if not self._session.runner.takes_clicks:
            under = self._point_at(view, point)
            self.region_selected.emit(view.features.rows.used[[] if under is None else [under]])
        elif self.picture and len(centers) < MAX_K:
            self._place([*centers, self._center_for(view, point)], self.picture.colors)

    def _right_click(self, event: QMouseEvent) -> None:
        """Removes a center of a start. On a run or a result, that is only offered."""
        number = self.held
        if number is None:
            return
        if self._session.runner.takes_clicks:
            self.remove_center(number)
            self._hold(None)
            return
        menu = popup_menu(self)
        menu.addAction(tr("Remove center {n}", n=number + 1), partial(self.remove_center, number))
        menu.popup(event.globalPosition().toPoint())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed = self._pointer = self._local(event)
        self._aiming = False
        if self._gesture or not self.box.rect().contains(self._pressed):
            return
        is_shifted = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        if self._session.editor.is_drawing and event.button() in _BRUSHES and not is_shifted:
            self._gesture = "brush"
            self._brush.press(self._pressed, erases=event.button() == Qt.MouseButton.RightButton)
            return
        if not self._view:
            return
        self._hold(self._center_at(self._pressed))
        if event.button() == Qt.MouseButton.RightButton:
            self._right_click(event)
        elif event.button() != Qt.MouseButton.LeftButton:
            self._gesture = "pan"
        elif is_shifted:
            self._gesture = "select"
        else:
            self._gesture = "click" if self.held is None else "grab"
        if self.held is not None:
            self._grip = self.center_pixels()[self.held] - self._pressed.toTuple()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        before = self._pointer
        self._pointer = self._local(event)
        view, point = self._view, self._pointer
        # A shaky click still places its center, and a center follows the least pull.
        slack = QApplication.startDragDistance() if self._gesture == "click" else SLACK
        has_moved = (point - self._pressed).manhattanLength() >= slack
        if self._gesture == "brush" and (has_moved or self._brush.is_dragging):
            self._brush.drag(QPointF(*np.clip(point.toTuple(), 0, self.box.size().toTuple())))
        if self._session.editor.is_drawing and self._gesture in (None, "brush"):
            self._show_brush()
            return
        if view is None:
            return
        if has_moved:
            if self._gesture == "click":
                self._gesture = "pan"
                before = self._pressed
            elif self._gesture == "grab":
                self._gesture = "drag"
                self.viewport().setCursor(Qt.CursorShape.ClosedHandCursor)
                self._dragged = self._stage.centers()
                self._resume = self._session.playback.playing
                self._session.playback.pause()
        if self._gesture == "pan":
            self.unfit()
            self.box.translateBy(np.subtract(self.place_at(before), self.place_at(point)))
        elif self._gesture == "drag" and self.held is not None:
            inside = np.clip(point.toTuple() + self._grip, 0, self.box.size().toTuple())
            self._dragged[self.held] = self._center_for(view, QPointF(*inside))
            self._stage.drag(self._dragged)
        elif self._gesture == "select":
            corners = map(self._on_screen, (self._pressed, point))
            self._band.setGeometry(QRect(*corners).normalized())
            self._band.show()
        elif self._gesture is None:
            self._hold(self._center_at(point))
            self._hover.start()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        gesture = self._gesture
        self._gesture = None
        view = self._view
        self._band.hide()
        if gesture == "brush":
            self._brush.release()
            return
        if view is None or self.picture is None:
            return
        if gesture == "click":
            self._click(view, self._pressed)
        elif gesture == "grab" and (result := self._session.runner.result):
            self.region_selected.emit(result.rows.used[result.clustering.labels == self.held])
        elif gesture == "drag":
            self._drop_center(self.picture.colors)
        elif gesture == "select":
            corners = self.place_at(self._pressed), self.place_at(self._local(event))
            self.region_selected.emit(
                view.features.rows.used[view.rows_within(*zip(*corners, strict=True))]
            )

    def _drop_center(self, colors: Sequence[int]) -> None:
        """Within a run, that goes on from here. Otherwise the centers are a new start."""
        runner = self._session.runner
        if runner.can_steer() and self.held is not None:
            runner.steer(self.held, self._dragged[self.held])
        else:
            self._place(self._dragged, colors)
        self._stage.drag(None)
        if self._resume:
            runner.run()

    def _show_brush(self) -> None:
        is_held = self._gesture is None and self._brush.is_on_a_point(self._pointer)
        self.viewport().setCursor(
            Qt.CursorShape.OpenHandCursor if is_held else Qt.CursorShape.CrossCursor
        )

    def hideEvent(self, _: QHideEvent) -> None:
        """No release will come, as when Esc leaves the presentation in mid-drag."""
        self._let_go()
        self._brush.let_go()
        self._gesture = None

    def focusInEvent(self, event: QFocusEvent) -> None:
        reasons = Qt.FocusReason
        if event.reason() not in (reasons.ActiveWindowFocusReason, reasons.PopupFocusReason):
            self._aiming = event.reason() in (reasons.TabFocusReason, reasons.BacktabFocusReason)
        super().focusInEvent(event)
        self.viewport().update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.viewport().update()

    def paintEvent(self, event: QPaintEvent) -> None:
        """From the keyboard, a cross shows where Enter places a center."""
        super().paintEvent(event)
        if self._aiming and self.hasFocus():
            area = self.box.sceneBoundingRect()
            with QPainter(self.viewport()) as painter:
                painter.scale(self.magnification, self.magnification)
                painter.setPen(QColor(self.theme.accent))
                painter.drawRect(area)
                for arm in (QPointF(12, 0), QPointF(0, 12)):
                    painter.drawLine(area.center() - arm, area.center() + arm)

    def leaveEvent(self, _: QEvent) -> None:
        self._hover.stop()
        self._show_spokes(None)
        if self._gesture is None:
            self._hold(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The arrows pan, and Enter is a click in the middle."""
        if self._view and (arrow := _ARROWS.get(Key(event.key()))):
            self._aiming = True
            self.unfit()
            self.box.translateBy(np.multiply(arrow, self.pixel_size()) * 30)
        elif self._session.editor.is_drawing and event.key() in _BRUSH_KEYS:
            self._brush.press(self.box.rect().center(), erases=event.key() == Key.Key_Delete)
            self._brush.release()
        elif self._view and event.key() in (Key.Key_Return, Key.Key_Enter):
            self._click(self._view, self.box.rect().center())
        elif self._view and event.key() == Key.Key_Space:
            self._session.runner.run_or_pause()
        else:
            event.ignore()

    def _on_rest(self) -> None:
        """Tells of what is under the pointer, once that has stopped."""
        view, text, point = self._view, "", None
        if view and self._gesture is None and self.box.rect().contains(self._pointer):
            point = self._point_at(view, self._pointer)
            if self.held is not None:
                text = tr("Center {n}: drag to move it, right-click to remove it.", n=self.held + 1)
            elif point is not None:
                shown = self._session.runner.result if self._session.playback.is_at_end else None
                text = describe_row(view, point, shown)
        self._show_spokes(point)
        where = self.viewport().mapToGlobal(self._on_screen(self._pointer))
        QToolTip.showText(where, tip(text).replace("<qt>", "<qt style='white-space:pre'>"), self)

    def _show_spokes(self, point: int | None) -> None:
        old = self.spokes
        self.spokes = None
        if self._view and self.picture:
            self.spokes = spokes(self._session, self.picture, point)
        if old or self.spokes:
            self.viewport().update()
