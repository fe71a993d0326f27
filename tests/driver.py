"""Drives the real window with real events, for tests, benchmarks and screenshots."""

import time

import numpy as np
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog

from kmeans_gui.files.samples import SAMPLES
from kmeans_gui.plot.layer import to_pixels

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
PLAIN, SHIFT = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ShiftModifier


class Driver:
    def __init__(self, workspace):
        self.workspace, self.window, self.plot = workspace, workspace.window, workspace.plot
        self.session, self.document = workspace.session, workspace.session.document
        self.playback = workspace.session.playback

    def wait(self, until=None, seconds=60):
        """Until a condition holds or, without one, until all work is done."""
        deadline = time.monotonic() + seconds
        while True:
            QApplication.processEvents()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            if until() if until else not self.session.jobs.is_busy():
                return
            assert time.monotonic() < deadline, "timed out"
            time.sleep(0.001)

    def pause(self, seconds):
        end = time.monotonic() + seconds
        self.wait(lambda: time.monotonic() > end, seconds + 10)

    def open(self, item):
        """A path, text, or the name of a sample's file."""
        sample = next((sample for sample in SAMPLES if sample.file == item), None)
        self.workspace.files.open_sample(sample) if sample else self.workspace.files.take(item)
        self.wait()
        self.wait(lambda: True)  # lets the window lay itself out

    def can(self, action):
        return self.workspace.actions[action].isEnabled()

    def do(self, action):
        assert self.can(action), f"{action} is disabled"
        self.workspace.actions.trigger(action)

    def run(self, action="run"):
        self.do(action)
        self.session.runner.skip_to_end()
        self.wait()
        return self.document.result

    def show(self, place):
        self.do(f"show_{place}")
        self.wait()

    def dialog(self):
        return [each for each in self.window.findChildren(QDialog) if each.isVisible()][-1]

    def pixel(self, x, y):
        """Where a place in the data's units is on the plot."""
        return self.plot.box.mapToScene(
            QPointF(*to_pixels(self.plot.box, np.array([x, y])))
        ).toPoint()

    def click(self, x, y, button=LEFT):
        QTest.mouseClick(self.plot.viewport(), button, PLAIN, self.pixel(x, y))
        self.wait()

    def press(self, point, modifier=PLAIN):
        QTest.mousePress(self.plot.viewport(), LEFT, modifier, point)

    def move(self, point, held=LEFT):
        where, none = QPointF(point), Qt.MouseButton.NoButton
        event = QMouseEvent(
            QEvent.Type.MouseMove, where, self.plot.mapToGlobal(where), none, held, PLAIN
        )
        QApplication.sendEvent(self.plot.viewport(), event)

    def release(self, point):
        QTest.mouseRelease(self.plot.viewport(), LEFT, PLAIN, point)

    def drag(self, start, end, modifier=PLAIN):
        start, end = self.pixel(*start), self.pixel(*end)
        self.press(start, modifier)
        self.move(start + QPoint(9, 9))
        self.move(end)
        self.release(end)
        self.wait()

    def choose(self, combo, text):
        index = combo.findText(text)
        assert index >= 0, text
        combo.setCurrentIndex(index)
        combo.activated.emit(index)
        self.wait()

    def tick(self, position):
        """Clicks a column's box on the left."""
        view = self.workspace.data.columns
        area = view.visualRect(view.model().index(position, 0))
        QTest.mouseClick(view.viewport(), LEFT, PLAIN, QPoint(area.left() + 9, area.center().y()))
        self.wait()
